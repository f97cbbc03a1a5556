//! The default `parse_move`, in a user's game whose moves differ only in letter case.

use std::convert::Infallible;

use ludorum::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Choice(Option<&'static str>);

impl GameState for Choice {
    type Move = &'static str;
    type IllegalMove = Infallible;

    fn seat_count(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn {
        Seat::FIRST.into()
    }

    fn legal_moves(&self) -> MoveList<Self::Move> {
        ["s", "S", "ab", "Ab", "wait"].into_iter().filter(|_| self.0.is_none()).collect()
    }

    fn check_move(&self, _: Self::Move) -> Result<(), Infallible> {
        Ok(())
    }

    fn apply_unchecked(&mut self, m: Self::Move) {
        self.0 = Some(m);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.map(|_| Outcome::draw(Reason::Other))
    }
}

#[test]
fn an_exact_match_comes_first_and_case_is_forgiven_only_if_one_move_is_left() {
    for (text, m) in [("s", "s"), ("S", "S"), (" S\n", "S"), ("Ab", "Ab"), (" WAIT", "wait")] {
        assert_eq!(Choice(None).parse_move(text), Ok(m));
    }
    assert!(Choice(None).parse_move("AB").unwrap_err().to_string().contains("exact case"));
    assert!(Choice(None).parse_move("x").is_err());
}
