//! The tafl games beside the hnefatafl crate.
//!
//! The peer's rules are set to ours, which spares it its test for repetition and, except in hnefatafl,
//! that for enclosure. The two must agree on perft before anything is timed. Only a result differs: the peer gives
//! the defenders a win when the last attacker falls, where Brandubh here is drawn. The peer works out
//! the outcome on every move, and cannot draw a move without listing them all.

use std::hint::black_box;

use hnefatafl::{
    aliases::{MediumBasicBoardState, SmallBasicBoardState},
    board::state::BoardState,
    collections::pieceset::PieceSet,
    game::{GameStatus, logic::GameLogic, state},
    pieces::{KING, PieceType, Side},
    play::ValidPlay,
    preset::{boards, rules},
    rules::{HostilityRules, KingStrength, OccupyRules, PassRules, Ruleset},
};
use ludorum::{brandubh, prelude::*, tablut};
use ludorum_peers::{MAX_MOVES, Runner, compare};

const PEER: &str = "hnefatafl";

const BRANDUBH: Ruleset = Ruleset {
    king_strength: KingStrength::Weak,
    hostile_tiles: HostilityRules { throne: PieceSet::none(), ..rules::BRANDUBH.hostile_tiles },
    occupiable_tiles: OccupyRules { throne: PieceSet::none(), corners: PieceSet::from_piece(KING) },
    enclosure_win: None,
    repetition_rule: None,
    draw_on_no_plays: true,
    ..rules::BRANDUBH
};

const TABLUT: Ruleset = Ruleset {
    hostile_tiles: HostilityRules {
        throne: PieceSet::from_piece_type(PieceType::Soldier),
        ..rules::TABLUT.hostile_tiles
    },
    passable_tiles: PassRules { throne: PieceSet::all() },
    repetition_rule: None,
    draw_on_no_plays: false,
    linnaean_capture: false,
    ..rules::TABLUT
};

const COPENHAGEN: Ruleset = Ruleset { repetition_rule: None, ..rules::COPENHAGEN };

struct Peer<B: BoardState> {
    logic: GameLogic<B>,
    start: state::GameState<B>,
}

impl<B: BoardState> Peer<B> {
    fn new(rules: Ruleset, board: &str) -> Self {
        let start = state::GameState::<B>::new(board, Side::Attacker).unwrap();
        Self { logic: GameLogic::new(rules, start.board.side_len()), start }
    }

    fn for_each_play(&self, state: &state::GameState<B>, mut visit: impl FnMut(ValidPlay)) {
        if state.status == GameStatus::Ongoing {
            for tile in state.board.occupied_by_side(state.side_to_play) {
                self.logic.iter_plays(tile, state).unwrap().for_each(&mut visit);
            }
        }
    }

    fn perft(&self, state: &state::GameState<B>, depth: u8) -> u64 {
        let mut nodes = 0;
        if depth == 1 {
            self.for_each_play(state, |_| nodes += 1);
        } else {
            self.for_each_play(state, |play| {
                nodes += self.perft(&self.logic.do_valid_play(play, *state).new_state, depth - 1);
            });
        }
        nodes
    }

    fn playouts(&self) -> Runner<'_> {
        let (mut rng, mut plays) = (SeededRng::new(1), Vec::new());
        Runner::new(PEER, move || {
            let mut state = *black_box(&self.start);
            let moves = (0..MAX_MOVES).map_while(|_| {
                plays.clear();
                self.for_each_play(&state, |play| plays.push(play));
                let play = *plays.get(rng.below(plays.len() as u32) as usize)?;
                state = self.logic.do_valid_play(play, state).new_state;
                Some(())
            });
            moves.count() as u64
        })
    }
}

fn main() {
    let (small, peer) = (
        brandubh::Position::default(),
        Peer::<SmallBasicBoardState>::new(BRANDUBH, boards::BRANDUBH),
    );
    assert_eq!(small.perft(4), peer.perft(&peer.start, 4));
    compare(
        "brandubh perft 4, leaves counted",
        10.0,
        Runner::new("ludorum", || black_box(&small).perft(4)),
        vec![Runner::new(PEER, || peer.perft(black_box(&peer.start), 4))],
    );
    compare(
        "brandubh playouts",
        15.0,
        Runner::playouts("ludorum", small, 1000),
        vec![peer.playouts()],
    );

    let (large, peer) =
        (tablut::Position::default(), Peer::<MediumBasicBoardState>::new(TABLUT, boards::TABLUT));
    assert_eq!(large.perft(3), peer.perft(&peer.start, 3));
    compare(
        "tablut playouts",
        15.0,
        Runner::playouts("ludorum", large, 1000),
        vec![peer.playouts()],
    );

    let (ours, peer) = (
        ludorum::hnefatafl::Position::default(),
        Peer::<MediumBasicBoardState>::new(COPENHAGEN, boards::COPENHAGEN),
    );
    assert_eq!(ours.perft(3), peer.perft(&peer.start, 3));
    compare(
        "hnefatafl perft 3, leaves counted",
        30.0,
        Runner::new("ludorum", || black_box(&ours).perft(3)),
        vec![Runner::new(PEER, || peer.perft(black_box(&peer.start), 3))],
    );
    compare(
        "hnefatafl playouts",
        20.0,
        Runner::playouts("ludorum", ours, 100),
        vec![peer.playouts()],
    );
}
