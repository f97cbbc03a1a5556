//! The card games, and the cards that they share.

mod card;
mod counts;
#[doc(alias("big two", "big_two", "pusoy dos"))]
pub mod deuces;
pub mod hearts;
mod pile;
pub(crate) mod scene;
mod seating;
mod set;

/// Playing cards, as every card game uses them.
///
/// ```
/// use ludorum::cards::{Card, CardSet, Rank, Suit};
///
/// let queen = Card::new(Rank::Queen, Suit::Spades);
/// let hand: CardSet = "2c,10h,Qs".parse()?;
/// assert!(hand.contains(queen));
/// assert_eq!((hand & CardSet::of_suit(Suit::Hearts)).to_string(), "Th");
/// # Ok::<(), ludorum::ParseError>(())
/// ```
pub mod cards {
    pub use super::{
        card::{Card, Rank, Suit},
        counts::CardCounts,
        set::{CardIter, CardSet},
    };
}

use seating::{next_seat, seated, share};
