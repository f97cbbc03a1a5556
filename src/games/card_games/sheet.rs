//! The text and picture of a card game, which follow from its sheet: the piles, shown or face down.

/// Implements `Display` and `Draw` for a game's `Position` and `View`, and `ViewText` for the view. Both
/// have `sheet` and `table` methods, and the game has a `diagram::draw`.
macro_rules! shown_as_sheet {
    ($position:ident, $view:ident) => {
        shown_as_sheet!($position);
        shown_as_sheet!($view);

        impl $crate::engine::rulebook::ViewText for $view {
            type Of = $position;

            fn view_rules(&self) -> super::Rules {
                self.table().rules
            }

            #[inline]
            fn parse_view(
                text: &str,
                rules: super::Rules,
                observer: $crate::Observer,
            ) -> Result<Self, $crate::PositionError<super::SetupError>> {
                Self::parse(text, rules, observer)
            }
        }

        $crate::engine::rulebook::view_impls!($view);
    };
    ($type:ident) => {
        impl core::fmt::Display for $type {
            #[inline]
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.sheet().fmt(f)
            }
        }

        impl $crate::diagram::Draw for $type {
            #[inline]
            fn diagram(&self) -> $crate::diagram::Diagram {
                super::diagram::draw(self.table(), &self.sheet())
            }
        }
    };
}
pub(super) use shown_as_sheet;
