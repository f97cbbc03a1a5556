//! The contract of a built-in game.
//!
//! A game supplies these, and [`game!`] derives its other public traits from them:
//!
//! | what | how |
//! | --- | --- |
//! | its options | [`rules!`](crate::engine::options::rules) |
//! | its moves and their results | [`GameState`], usually over a [`Generator`](crate::engine::generator::Generator) |
//! | its text | `Display` for the position and the move, and [`MoveCode`] |
//! | its board and what its moves do | [`Describe`](crate::scene::Describe) and [`DescribeMoves`] |
//! | its action numbers | [`Encode`], which may be empty |
//! | its name, its start and how to read it | [`Definition`] |

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::{
    encoding::Encode,
    engine::{GameState, MoveList, PositionError, Reason, RulesError},
    scene::DescribeMoves,
};

/// What the catalog says of a game.
#[derive(Debug)]
pub(crate) struct About {
    pub(crate) name: &'static str,
    /// Other names, each with the options that it sets.
    pub(crate) aliases: &'static [(&'static str, &'static str)],
    /// One line, with no full stop.
    pub(crate) summary: &'static str,
    /// The game's page in `docs/games/`, without `.md`.
    pub(crate) family: &'static str,
    pub(crate) seats: RangeInclusive<u8>,
    /// What players call each seat. Seats past its end go by their number.
    pub(crate) seat_names: &'static [&'static str],
    /// Every reason that a position's own outcome can give, under some options.
    pub(crate) reasons: &'static [Reason],
    /// Whether chance moves, under the default options.
    pub(crate) chance: bool,
    /// Whether views hide anything, under the default options.
    pub(crate) secrets: bool,
    /// Whether the seats arrange their own pieces before play.
    pub(crate) setup: bool,
    /// Whether `quiet` and `repetition` are options.
    pub(crate) repeats: bool,
    /// The names of its ready-made set-ups.
    pub(crate) layouts: &'static [&'static str],
}

impl About {
    /// What most games share: two seats, no chance and no secrets.
    pub(crate) const BOARD_GAME: Self = Self {
        name: "",
        aliases: &[],
        summary: "",
        family: "",
        seats: 2..=2,
        seat_names: &[],
        reasons: &[],
        chance: false,
        secrets: false,
        setup: false,
        repeats: true,
        layouts: &[],
    };
}

/// What a built-in game supplies to become a [`Rulebook`](super::Rulebook) and an entry of the catalog.
///
/// The two types are parameters, since associated ones would clash with `Rulebook`'s in users' code.
///
/// ```compile_fail,E0624
/// fn switches<P: ludorum::Rulebook>() {
///     P::switches();
/// }
/// ```
pub(crate) trait Definition<Rules, SetupError>: GameState {
    const ABOUT: &'static About;
    /// Whether views hide anything, which a wrapper can change.
    const HAS_SECRETS: bool = Self::ABOUT.secrets;

    /// The start of a game. Each option is in its range, and has passed [`check_rules`](Self::check_rules).
    fn start_position(rules: Rules) -> Self;

    /// Reads position text, under rules that are valid in the same way.
    fn read_position(text: &str, rules: Rules) -> Result<Self, PositionError<SetupError>>;

    fn rules_in_force(&self) -> Rules;

    /// Refuses options that are each in range, but do not go together.
    fn check_rules(_rules: Rules) -> Result<(), RulesError> {
        Ok(())
    }

    /// The options that this type stands for being `on`, as a wrapper does.
    fn switches() -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether chance moves under this position's options.
    fn has_chance(&self) -> bool {
        Self::ABOUT.chance
    }

    /// The legal moves, each passed through `convert`. A game may write them straight into the list.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        MoveList::mapped(&self.legal_moves(), convert)
    }

    /// The set-up of `seat` with what it has placed so far, if it has yet to finish one.
    #[cfg(feature = "catalog")]
    fn layout_builder(
        &self,
        _seat: crate::Seat,
    ) -> Option<alloc::boxed::Box<dyn crate::rulebook::LayoutBuilder>> {
        None
    }
}

/// A move as a number of at most 56 bits, for the catalog's handles.
pub(crate) trait MoveCode: Sized {
    fn code(self) -> u64;
    /// Only ever given what [`code`](Self::code) returned for a move of this type.
    fn from_code(code: u64) -> Self;
}

/// Implements `Ord` by [`MoveCode`], for a move whose parts have no order to derive it from.
macro_rules! order_by_code {
    ([$($generics:tt)*] $move:ty) => {
        /// The order is for sorting and for maps. It says nothing of the game, and may change in any release.
        impl<$($generics)*> Ord for $move {
            #[inline]
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                $crate::rulebook::MoveCode::code(*self).cmp(&$crate::rulebook::MoveCode::code(*other))
            }
        }

        impl<$($generics)*> PartialOrd for $move {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }
    };
}
pub(crate) use order_by_code;

/// Gives the library the scene of any [`Rulebook`](super::Rulebook) or its view.
///
/// As a public supertrait, `DescribeMoves` would bring its method names into users' generic code,
/// where they can clash with the users' own.
pub(crate) trait Described<M: Copy + Eq> {
    fn described(&self) -> &impl DescribeMoves<M>;
}

impl<M: Copy + Eq, T: DescribeMoves<M>> Described<M> for T {
    #[inline]
    fn described(&self) -> &impl DescribeMoves<M> {
        self
    }
}

/// Gives the library the actions of any [`Rulebook`](super::Rulebook), for the same reason as [`Described`].
pub(crate) trait Encoded<M> {
    fn encoded(&self) -> &impl Encode<Move = M>;
}

impl<P: Encode> Encoded<P::Move> for P {
    #[inline]
    fn encoded(&self) -> &impl Encode<Move = P::Move> {
        self
    }
}

/// Derives a position's public traits from its [`Definition`]: `Rulebook`, `Default`, `FromStr`, `Debug`,
/// `Draw`, serde and, in a game with no secrets, `Secrets`.
///
/// A game with secrets implements `Secrets` and [`ViewText`](super::ViewText) itself, and names its view:
/// `game!(Position, Rules, SetupError, view: View)`. Generics come first: `game!([V: Variant] Position<V>, …)`.
macro_rules! game {
    ([$($generics:tt)*] $position:path, $rules:ty, $error:ty) => {
        $crate::rulebook::game!(@position [$($generics)*] $position, $rules, $error);

        impl<$($generics)*> $crate::Secrets for $position {
            type View = $crate::OpenView<Self>;
            type SeenMove = <Self as $crate::GameState>::Move;

            fn view(&self, observer: impl Into<$crate::Observer>) -> Self::View {
                $crate::OpenView::new(self.clone(), observer)
            }

            #[inline]
            fn seen_move(&self, m: Self::SeenMove, _: $crate::Observer, _: &Self) -> Option<Self::SeenMove> {
                Some(m)
            }
        }
    };
    ([$($generics:tt)*] $position:path, $rules:ty, $error:ty, view: $view:path) => {
        $crate::rulebook::game!(@position [$($generics)*] $position, $rules, $error);
        $crate::rulebook::game!(@draw [$($generics)*] $view);
        $crate::text::serde_with!(
            [$($generics)*] $view,
            $crate::rulebook::stored::serialize_view,
            $crate::rulebook::stored::deserialize_view
        );
    };
    (@draw [$($generics:tt)*] $type:path) => {
        impl<$($generics)*> $crate::diagram::Draw for $type {
            #[inline]
            fn diagram(&self) -> $crate::diagram::Diagram {
                $crate::scene::Describe::scene(self).into()
            }
        }
    };
    (@position [$($generics:tt)*] $position:path, $rules:ty, $error:ty) => {
        impl<$($generics)*> $crate::Rulebook for $position {
            type Rules = $rules;
            type SetupError = $error;

            #[inline]
            fn new(rules: $rules) -> Result<Self, $crate::RulesError> {
                $crate::rulebook::check_rules::<Self>(rules)?;
                Ok($crate::rulebook::Definition::start_position(rules))
            }

            #[inline]
            fn parse(text: &str, rules: $rules) -> Result<Self, $crate::PositionError<$error>> {
                $crate::rulebook::check_rules::<Self>(rules)?;
                $crate::rulebook::Definition::read_position(text, rules)
            }

            #[inline]
            fn rules(&self) -> $rules {
                $crate::rulebook::Definition::rules_in_force(self)
            }
        }

        impl<$($generics)*> Default for $position {
            #[inline]
            fn default() -> Self {
                $crate::rulebook::Definition::start_position(<$rules>::default())
            }
        }

        impl<$($generics)*> core::str::FromStr for $position {
            type Err = $crate::PositionError<$error>;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::rulebook::Definition::read_position(text, <$rules>::default())
            }
        }

        impl<$($generics)*> core::fmt::Debug for $position {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "Position({}, {self})", $crate::Rulebook::spec(self))
            }
        }

        $crate::rulebook::game!(@draw [$($generics)*] $position);
        $crate::text::serde_with!(
            [$($generics)*] $position,
            $crate::rulebook::stored::serialize_position,
            $crate::rulebook::stored::deserialize_position
        );
    };
    ($position:path, $($rest:tt)*) => {
        $crate::rulebook::game!([] $position, $($rest)*);
    };
}
pub(crate) use game;
