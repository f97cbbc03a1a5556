//! What a view of one of the library's games has beyond [`View`](crate::View): text that reads back.

use alloc::vec::Vec;

use super::Rulebook;
use crate::{
    diagram::{Diagram, Draw},
    engine::{Observer, OpenView, Points, PositionError},
};

/// Reads back what a view's `Display` wrote, through the same validation as a position.
pub(crate) trait ViewText: Sized {
    type Of: Rulebook;

    /// The position's scores, where the view's scene does not count them.
    fn uncounted_scores(&self) -> Option<Vec<Points>> {
        None
    }

    fn view_rules(&self) -> <Self::Of as Rulebook>::Rules;

    fn parse_view(
        text: &str,
        rules: <Self::Of as Rulebook>::Rules,
        observer: Observer,
    ) -> Result<Self, PositionError<<Self::Of as Rulebook>::SetupError>>;
}

impl<P: Rulebook> ViewText for OpenView<P> {
    type Of = P;

    fn uncounted_scores(&self) -> Option<Vec<Points>> {
        self.position().scores()
    }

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

crate::text::serde_with!([P: Rulebook] OpenView<P>, super::stored::serialize_view, super::stored::deserialize_view);
