//! The older way to define a game, for those that do not use `game!` yet.
#![allow(dead_code, unused_imports, unused_macros)]

use alloc::vec::Vec;

use super::{GameState, MoveList, Rng};
pub(crate) use crate::rulebook::{About, MoveCode, ViewText, spec_of};

pub(crate) trait Listed: GameState {
    const ABOUT: &'static About;
    /// Whether views hide anything, which a wrapper can change.
    const HAS_SECRETS: bool = Self::ABOUT.secrets;

    /// The options that this type stands for being `on`, as a wrapper does.
    fn switches() -> Vec<&'static str> {
        Vec::new()
    }

    /// Whether chance moves under this position's options.
    fn has_chance(&self) -> bool {
        Self::ABOUT.chance
    }

    /// The image of each legal move, in their order. A game may write them straight into the list.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> MoveList<T> {
        MoveList::mapped(&self.legal_moves(), convert)
    }
}

/// Gives a position type what follows from [`Rulebook`]: `Default`, `FromStr`, `Debug` and serde.
macro_rules! position_impls {
    ($([$($generics:tt)*])? $position:path) => {
        impl<$($($generics)*)?> Default for $position {
            fn default() -> Self {
                <Self as $crate::Rulebook>::new(Default::default()).expect("the default rules are valid")
            }
        }

        impl<$($($generics)*)?> core::str::FromStr for $position {
            type Err = $crate::PositionError<<Self as $crate::Rulebook>::SetupError>;

            #[inline]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::Rulebook>::parse(text, Default::default())
            }
        }

        impl<$($($generics)*)?> core::fmt::Debug for $position {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "Position({}, {self})", $crate::Rulebook::spec(self))
            }
        }

        impl<$($($generics)*)?> $crate::rulebook::Definition<<$position as $crate::Rulebook>::Rules, <$position as $crate::Rulebook>::SetupError> for $position {
            const ABOUT: &'static $crate::rulebook::About = <Self as $crate::engine::rulebook::Listed>::ABOUT;
            const HAS_SECRETS: bool = <Self as $crate::engine::rulebook::Listed>::HAS_SECRETS;
            fn start_position(rules: <Self as $crate::Rulebook>::Rules) -> Self {
                $crate::Rulebook::new(rules).unwrap()
            }
            fn read_position(text: &str, rules: <Self as $crate::Rulebook>::Rules) -> Result<Self, $crate::PositionError<<Self as $crate::Rulebook>::SetupError>> {
                $crate::Rulebook::parse(text, rules)
            }
            fn rules_in_force(&self) -> <Self as $crate::Rulebook>::Rules {
                $crate::Rulebook::rules(self)
            }
            fn check_rules(rules: <Self as $crate::Rulebook>::Rules) -> Result<(), $crate::RulesError> {
                <Self as $crate::Rulebook>::new(rules).map(drop)
            }
            fn switches() -> alloc::vec::Vec<&'static str> {
                <Self as $crate::engine::rulebook::Listed>::switches()
            }
            fn has_chance(&self) -> bool {
                $crate::engine::rulebook::Listed::has_chance(self)
            }
            #[inline]
            fn legal_moves_as<T: Copy>(&self, convert: impl Fn(Self::Move) -> T + Copy) -> $crate::MoveList<T> {
                $crate::engine::rulebook::Listed::legal_moves_as(self, convert)
            }
        }
        $crate::engine::rulebook::undescribed!([$($($generics)*)?] $position);
        impl<$($($generics)*)?> $crate::encoding::Encode for $position where Self: $crate::Secrets<View: $crate::scene::DescribeMoves<Self::Move>> {}

        $crate::text::serde_with!(
            [$($($generics)*)?] $position,
            $crate::rulebook::stored::serialize_position,
            $crate::rulebook::stored::deserialize_position
        );
    };
}
pub(crate) use position_impls;

/// Gives a view type the serde form that follows from [`ViewText`].
macro_rules! view_impls {
    ($([$($generics:tt)*])? $view:path) => {
        $crate::engine::rulebook::undescribed!([$($($generics)*)?] $view);
        $crate::text::serde_with!(
            [$($($generics)*)?] $view,
            $crate::rulebook::stored::serialize_view,
            $crate::rulebook::stored::deserialize_view
        );
    };
}
pub(crate) use view_impls;

/// Implements [`Secrets`] for a game that has none.
macro_rules! no_secrets {
    ($([$($generics:tt)*])? $position:path) => {
        impl<$($($generics)*)?> $crate::Secrets for $position {
            type View = $crate::OpenView<Self>;
            type SeenMove = <Self as $crate::GameState>::Move;

            fn view(&self, observer: impl Into<$crate::Observer>) -> Self::View {
                $crate::OpenView::new(self.clone(), observer)
            }

            fn seen_move(&self, m: Self::SeenMove, _: $crate::Observer, _: &Self) -> Option<Self::SeenMove> {
                Some(m)
            }
        }
    };
}
pub(crate) use no_secrets;

macro_rules! undescribed {
    ([$($generics:tt)*] $type:path) => {
        impl<$($generics)*> $crate::scene::Describe for $type {
            fn equipment(&self) -> $crate::scene::Equipment {
                Default::default()
            }
            fn for_each_piece(&self, _: impl FnMut($crate::scene::Piece)) {}
            fn for_each_detail(&self, _: &mut dyn FnMut($crate::scene::Detail<'_>)) {}
        }
        impl<AnyMove: Copy + Eq, $($generics)*> $crate::scene::DescribeMoves<AnyMove> for $type {
            fn offered_moves(&self) -> $crate::MoveList<AnyMove> {
                $crate::MoveList::new()
            }
            fn describe_move(&self, _: AnyMove) -> $crate::scene::MoveInfo {
                $crate::scene::MoveInfo::new($crate::scene::MoveKind::Pass)
            }
        }
    };
}
pub(crate) use undescribed;
