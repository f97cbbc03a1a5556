//! What a picture marks of the move that led to it.

use alloc::{string::String, vec::Vec};

use crate::scene::{Figure, MoveInfo, Piece, Scene};

#[derive(Clone, Debug, Default)]
pub(super) struct LastMove {
    /// The places that pieces left, crossed or reached.
    pub(super) route: Vec<String>,
    pub(super) captured: Vec<String>,
    cards: Vec<String>,
    /// Where the cards went, if that is known. With several decks, their like may lie elsewhere too.
    cards_on: Option<String>,
}

impl LastMove {
    #[inline]
    pub(super) fn of(info: &MoveInfo<String>) -> Self {
        let (mut route, mut captured) = (info.path.clone(), info.captured.clone());
        route.extend([&info.from, &info.to].into_iter().flatten().cloned());
        for change in &info.also {
            match (&change.before, &change.after) {
                (Some(before), Some(after)) if before.place != after.place => {
                    route.extend([before.place.clone(), after.place.clone()]);
                }
                // Where no piece moved or came, one that goes was spent and not taken.
                (Some(before), None) if info.to.is_none() && info.also.len() == 1 => {
                    route.push(before.place.clone());
                }
                // A whole army that leaves the board or changes hands would drown the move itself.
                (Some(before), None) if info.also.len() == 1 => captured.push(before.place.clone()),
                _ => {}
            }
        }
        Self { route, captured, cards: info.cards.clone(), cards_on: info.to.clone() }
    }

    #[inline]
    pub(super) fn named_in(text: &str, scene: &Scene) -> Self {
        let mut found = Self::default();
        for place in scene.places.iter().filter(|place| names(text, &place.name)) {
            found.route.push(place.name.clone());
        }
        for kind in &scene.kinds {
            if kind.figure == Figure::Card && names(text, &kind.name) {
                found.cards.push(kind.name.clone());
            }
        }
        found
    }

    #[inline]
    pub(super) fn moved_card(&self, card: &Piece<String>) -> bool {
        self.cards.contains(&card.kind) && self.cards_on.as_ref().is_none_or(|on| *on == card.place)
    }
}

/// Whether a move's text has this whole name in it: `a1` is in `a1a2`, and not in `a10a11`.
#[inline]
fn names(text: &str, name: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    !name.is_empty()
        && text.match_indices(name).any(|(start, _)| {
            let (before, after) = (&text[..start], &text[start + name.len()..]);
            !(name.ends_with(is_digit) && after.starts_with(is_digit)
                || name.starts_with(is_digit) && before.ends_with(is_digit))
        })
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn a_move_marks_only_the_whole_names_in_it() {
        assert!(names("a9a10", "a9") && names("a9a10", "a10") && names("9x18x27", "18"));
        assert!(!names("a9a10", "a1") && !names("9x18x27", "8") && !names("9x18x27", "2"));
        assert!(!names("e2e4", ""));
    }
}
