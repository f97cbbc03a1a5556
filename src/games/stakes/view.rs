//! What one observer knows of Glic or Primero.

use core::fmt;

use crate::Seat;

/// A move of Glic or Primero as one observer saw it. `M` is the game's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Binary formats store a variant by its index, so these keep their order.
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum SeenMove<M> {
    /// The observer saw the whole move.
    Whole(M),
    /// This seat was dealt a card face down: `deal:??`.
    Deal(Seat),
    /// This seat passed, and discarded so many cards face down: `pass:??+??`.
    Discard(Seat, u8),
}

impl<M: fmt::Display> fmt::Display for SeenMove<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(m) => m.fmt(f),
            Self::Deal(_) => f.write_str("deal:??"),
            Self::Discard(_, count) => {
                write!(f, "pass:{}", crate::text::joined((0..*count).map(|_| "??"), "+"))
            }
        }
    }
}

/// Defines the `View` of the card game in whose module it stands, with all that follows from it.
///
/// A view is a position with the secret cards turned face down, so the two share their text, scene and
/// move generator. The position supplies `hidden_from`, `seen_by`, `determinize`, `read` and `check_open`.
/// The queries that are listed hold no secret, and both types get them.
macro_rules! card_view {
    (
        $(#[$doc:meta])* pub struct View;
        $($(#[$query_doc:meta])* pub fn $query:ident(&$this:ident $(, $argument:ident: $type:ty)?) -> $answer:ty $body:block)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        #[doc(alias("observation", "information set"))]
        pub struct View {
            pub(super) position: Position,
            observer: Observer,
        }

        impl Position {
            $($(#[$query_doc])* #[inline] pub fn $query(&$this $(, $argument: $type)?) -> $answer $body)*
        }

        impl View {
            /// Reads the text of `observer`'s view under `rules`.
            ///
            /// # Errors
            /// If the rules are not valid, the text is malformed, or no position gives `observer` this view.
            #[inline]
            pub fn parse(
                text: &str,
                rules: Rules,
                observer: impl Into<Observer>,
            ) -> Result<Self, $crate::PositionError<SetupError>> {
                <Self as $crate::rulebook::ViewText>::parse_view(text, rules, observer.into())
            }

            /// The observer's cards: none for a spectator.
            pub fn hand(&self) -> CardSet {
                self.observer.seat().map_or(CardSet::EMPTY, |seat| self.position.hand(seat))
            }

            $($(#[$query_doc])* #[inline] pub fn $query(&self $(, $argument: $type)?) -> $answer {
                self.position.$query($($argument)?)
            })*
        }

        impl $crate::rulebook::ViewText for View {
            type Of = Position;

            fn view_rules(&self) -> Rules {
                $crate::Rulebook::rules(&self.position)
            }

            #[inline]
            fn parse_view(
                text: &str,
                rules: Rules,
                observer: Observer,
            ) -> Result<Self, $crate::PositionError<SetupError>> {
                let position = <Position as $crate::Rulebook>::new(rules)?.read(text, true)?;
                position.check_open().map_err($crate::PositionError::Invalid)?;
                let witness = position.determinize(&mut $crate::SeededRng::new(0));
                let view = witness.map(|witness| $crate::Secrets::view(&witness, observer));
                view.filter(|view| view.position == position)
                    .ok_or($crate::PositionError::Invalid(SetupError::ImpossibleView))
            }
        }

        impl $crate::Secrets for Position {
            type View = View;
            type SeenMove = SeenMove;

            #[inline]
            fn view(&self, observer: impl Into<Observer>) -> View {
                let observer = observer.into();
                View { position: self.hidden_from(observer.seat()), observer }
            }

            #[inline]
            fn seen_move(&self, m: Move, observer: Observer, _: &Self) -> Option<SeenMove> {
                Some(self.seen_by(m, observer.seat()))
            }
        }

        impl $crate::View for View {
            type Position = Position;

            fn observer(&self) -> Observer {
                self.observer
            }

            fn turn(&self) -> $crate::Turn {
                self.position.turn()
            }

            fn outcome(&self) -> Option<$crate::Outcome> {
                self.position.outcome()
            }

            #[inline]
            fn legal_moves(&self) -> $crate::MoveList<Move> {
                let is_to_move = self.observer.is_on(self.position.turn());
                if is_to_move { self.position.legal_moves() } else { $crate::MoveList::new() }
            }

            /// Deals the cards that the observer has not seen at random, so that each position
            /// that gives this view is as likely as any other.
            fn sample<R: $crate::Rng + ?Sized>(&self, rng: &mut R) -> Option<Position> {
                self.position.determinize(&mut $crate::SeededRng::new(rng.next_u64()))
            }
        }

        impl $crate::scene::Describe for View {
            $crate::scene::describe_as!(|view| &view.position);
        }

        impl $crate::scene::DescribeMoves<Move> for View {
            #[inline]
            fn offered_moves(&self) -> $crate::MoveList<Move> {
                $crate::View::legal_moves(self)
            }

            #[inline]
            fn describe_move(&self, m: Move) -> $crate::scene::MoveInfo {
                $crate::scene::DescribeMoves::describe_move(&self.position, m)
            }
        }

        impl core::fmt::Display for View {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&self.position, f)
            }
        }

        impl core::fmt::Debug for View {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "View({}, {self})", self.observer)
            }
        }
    };
}
pub(super) use card_view;
