//! What a view of one of the library's games has beyond [`View`](crate::View): text that reads back.

use super::Rulebook;
use crate::{
    diagram::{Diagram, Draw},
    engine::{Observer, OpenView, PositionError},
};

/// Reads back what a view's `Display` wrote, through the same validation as a position.
pub(crate) trait ViewText: Sized {
    type Of: Rulebook;

    fn view_rules(&self) -> <Self::Of as Rulebook>::Rules;

    fn parse_view(
        text: &str,
        rules: <Self::Of as Rulebook>::Rules,
        observer: Observer,
    ) -> Result<Self, PositionError<<Self::Of as Rulebook>::SetupError>>;
}

/// Gives a view type the serde form that follows from [`ViewText`].
macro_rules! view_impls {
    ($([$($generics:tt)*])? $view:path) => {
        $crate::text::serde_with!(
            [$($($generics)*)?] $view,
            $crate::engine::stored::serialize_view,
            $crate::engine::stored::deserialize_view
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

impl<P: Rulebook> ViewText for OpenView<P> {
    type Of = P;

    fn view_rules(&self) -> P::Rules {
        self.position().rules()
    }

    fn parse_view(
        text: &str,
        rules: P::Rules,
        observer: Observer,
    ) -> Result<Self, PositionError<P::SetupError>> {
        Ok(Self::new(P::parse(text, rules)?, observer))
    }
}

impl<P: Draw> Draw for OpenView<P> {
    fn diagram(&self) -> Diagram {
        self.position().diagram()
    }
}

view_impls!([P: Rulebook] OpenView<P>);
