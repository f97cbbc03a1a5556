//! Either game as a [`Rulebook`](crate::Rulebook).

macro_rules! rulebook {
    ($position:ident, $rules:ident, $about:expr) => {
        const _: () = {
            use core::fmt;

            use $crate::{
                MoveList, PositionError, Rulebook, RulesError,
                diagram::{Diagram, Draw},
                engine::rulebook::{Listed, no_secrets, position_impls},
            };

            use super::{Move, Setup, SetupError, rules::Variant};

            impl Listed for $position {
                const ABOUT: &'static About = &$about;

                #[cfg_attr(not(debug_assertions), inline(always))]
                fn legal_moves_as<T: Copy>(
                    &self,
                    convert: impl Fn(Move) -> T + Copy,
                ) -> MoveList<T> {
                    self.board.list_as(self.rules, u64::MAX, convert)
                }
            }

            impl Rulebook for $position {
                type Rules = $rules;
                type SetupError = SetupError;

                fn new(rules: $rules) -> Result<Self, RulesError> {
                    Ok(Self { board: super::setup::start(rules.has_castling()), rules })
                }

                fn parse(text: &str, rules: $rules) -> Result<Self, PositionError<SetupError>> {
                    Self::from_setup(&text.parse::<Setup>()?, rules)
                }

                #[inline]
                fn rules(&self) -> $rules {
                    self.rules
                }
            }

            impl Draw for $position {
                #[inline]
                fn diagram(&self) -> Diagram {
                    self.to_setup().diagram().with_note_if(self.is_check(), "Check.")
                }
            }

            impl fmt::Display for $position {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    self.to_setup().fmt(f)
                }
            }

            position_impls!($position);
            no_secrets!($position);
        };
    };
}
pub(super) use rulebook;
