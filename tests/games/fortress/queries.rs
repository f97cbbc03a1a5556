//! What a front end asks.

use ludorum::{
    chessers,
    fortress::{Cell, IllegalMove, Move, Piece, Role},
    grand_fortress_chessers,
    prelude::*,
    yalta,
};

use super::cells;
use crate::common::{after, read, texts, under};

fn path(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(read).collect()
}

#[test]
fn a_chain_tells_what_it_has_taken() {
    let start: chessers::Position = read("k7/8/5P2/8/3n4/2C5/8/7K w - -");
    assert!(start.is_compelled() && start.chain().is_none());
    assert_eq!(start.captures(read("c3e5")), cells("d4"));
    assert!(start.captures(read("c3b4")).is_empty());

    let game = after(start, "c3e5");
    assert_eq!(game.position().chain(), Some(read("e5")));
    let ludorum::fortress::Stage::Chain(chain) = game.position().stage() else {
        panic!("no chain")
    };
    assert_eq!((chain.cell(), chain.barred()), (read("e5"), cells("e5")));
    assert_eq!(chain.taken(), [(read("d4"), Piece::new(Role::Knight, Seat::SECOND))]);
    assert!(!game.position().is_compelled());
    let text = "k7/8/5P2/4C3/8/8/8/7K w - - chain=e5 barred=e5 taken=1:N@d4";
    assert_eq!(game.position().to_string(), text);

    let untaken: chessers::Position = read(text.trim_end_matches("taken=1:N@d4"));
    assert!(untaken != *game.position() && untaken.same_position(game.position()));
}

#[test]
fn a_whole_chain_is_played_from_its_landing_cells() {
    let start: chessers::Position = read("k7/8/5P2/8/3n4/2C5/8/7K w - -");
    let moves = |landings| start.chain_moves(read("c3"), &path(landings)).map(texts);
    assert_eq!(moves("e5").unwrap(), ["c3e5", "stop"]);
    assert_eq!(moves("e5 g7").unwrap(), ["c3e5", "e5g7"]);
    assert_eq!(moves("e5 g7 h8"), Err(IllegalMove::NoChain));
    assert_eq!(moves(""), Err(IllegalMove::NoChain));

    let mut game = Game::new(start.clone());
    assert!(game.apply_chain(read("c3"), &path("e5 c7")).is_err());
    assert_eq!(game.position(), &start);
    game.apply_chain(read("c3"), &path("e5")).unwrap();
    assert_eq!((game.moves().next_back(), game.turn()), (Some(Move::STOP), Seat::SECOND.into()));
}

#[test]
fn a_drafted_piece_has_an_army_and_a_controller() {
    let game =
        after(read::<yalta::Position>("K@Ah1,R@Ba3/K@Bh1,P@Bg2,P@Bh2/K@Cg1 0 - -"), "Ba3Ba1");
    let (position, pawn) = (game.position(), read("Bg2"));
    assert_eq!(
        position.piece_at(pawn),
        Some(Piece::new(Role::Pawn, Seat::SECOND).drafted_by(Seat::FIRST))
    );
    assert_eq!(position.pieces(Seat::FIRST), cells("Ah1 Ba1 Bg2 Bh2"));
    assert_eq!(position.seats_out(), Seat::SECOND.into());
    assert!(position.pieces(Seat::new(200)).is_empty() && !position.is_out(Seat::new(200)));
}

#[test]
fn a_king_may_be_attacked_out_of_turn() {
    let position: yalta::Position = read("K@Ah1,R@Ca1/K@Bg1/K@Ch1 1 - -");
    assert!(!position.is_check());
    assert_eq!(position.king_attackers(Seat::new(2)), cells("Ca1"));
}

#[test]
fn seats_are_put_out_in_order() {
    let text = "K@p1/K@a10/K@j24,R@k20/K@x15 2 - -";
    let game =
        after(under::<grand_fortress_chessers::Position>("mode=destruction", text), "k20k19");
    let stripped = [3, 0, 1].map(|seat| (Seat::new(seat), Reason::Stripped));
    assert_eq!(game.seats_put_out(), stripped);
    assert_eq!(game.outcome(), Some(Outcome::win(Seat::new(2), Reason::Stripped)));
}
