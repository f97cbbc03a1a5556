//! What the positions of both games have in common.

/// Defines a game's position type: a [`Board`](super::board::Board) and its rules.
macro_rules! position {
    ($(#[$doc:meta])* $position:ident, $rules:ident, $about:expr) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $position {
            pub(super) board: super::board::Board,
            rules: $rules,
        }

        super::queries::queries!($position, $rules);
        super::state::state!($position, $rules);
        super::rulebook::rulebook!($position, $rules, $about);
    };
}
pub(super) use position;
