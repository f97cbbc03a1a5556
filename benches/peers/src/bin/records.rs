//! Reading and replaying PGN, beside pgn-reader with shakmaty.
//!
//! It times each file named on the command line (a path needs a `/` or a `.`), or else games that
//! it generates, with and without a clock comment on every move. Both sides read from memory, check
//! every move of the main line and reach the last position. We also build each game's tree and keep
//! its tags, comments and side lines, which the peer is told to skip. Games that either side cannot
//! replay are left out, and the rest are checked to end on the same boards.

use std::{env, fs, hint::black_box, ops::ControlFlow};

use ludorum::{chess, prelude::*, records::pgn};
use ludorum_peers::{Runner, compare, is_path};
use pgn_reader::{RawTag, SanPlus, Visitor};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

struct Replayer {
    moves: u64,
}

impl Visitor for Replayer {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = Option<Chess>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(
        &mut self,
        start: &mut Self::Tags,
        name: &[u8],
        value: RawTag<'_>,
    ) -> ControlFlow<Self::Output> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).ok();
            *start = fen.and_then(|fen| fen.into_position(CastlingMode::Standard).ok());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<Self::Output, Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<Self::Output> {
        let Ok(m) = san.san.to_move(position) else { return ControlFlow::Break(None) };
        position.play_unchecked(m);
        self.moves += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) -> Self::Output {
        Some(position)
    }
}

/// Passes on the last position of each game, and returns how many moves were played.
fn theirs(file: &[u8], mut visit: impl FnMut(Option<Chess>)) -> u64 {
    let (mut reader, mut replayer) = (pgn_reader::Reader::new(file), Replayer { moves: 0 });
    while let Ok(Some(end)) = reader.read_game(&mut replayer) {
        visit(end);
    }
    replayer.moves
}

fn ours(file: &[u8], mut visit: impl FnMut(Option<chess::Position>)) {
    for record in pgn::Reader::new(file) {
        visit(record.and_then(|record| record.final_position()).ok());
    }
}

fn agree(file: &[u8]) -> bool {
    let (mut our_boards, mut their_boards) = (Vec::new(), Vec::new());
    ours(file, |end| {
        our_boards.push(end.and_then(|end| end.to_string().split(' ').next().map(String::from)))
    });
    theirs(file, |end| their_boards.push(end.map(|end| end.board().to_string())));
    our_boards == their_boards && our_boards.iter().all(Option::is_some)
}

/// The file as it is or, if the two sides differ on it, the games on which they agree.
fn common_ground(file: Vec<u8>) -> Vec<u8> {
    if agree(&file) {
        return file;
    }
    let games = pgn::Reader::new(&file[..]).flatten().map(|record| record.to_bytes());
    games.filter(|game| agree(game)).flatten().collect()
}

fn generate(comment: Option<&str>) -> Vec<u8> {
    let (mut file, mut rng) = (Vec::new(), SeededRng::new(1));
    for _ in 0..500 {
        let mut game =
            Game::with_limits(chess::Position::default(), Limits::NONE.with_max_moves(80));
        while let Some(m) = game.random_move(&mut rng) {
            game.apply(m).expect("a drawn move is legal");
        }
        let mut record = pgn::Record::from(&game);
        if let Some(comment) = comment {
            for id in Vec::from_iter(record.main_line().skip(1).map(|node| node.id())) {
                record.node_mut(id).unwrap().add_comment(comment).unwrap();
            }
        }
        file.extend(record.to_bytes());
    }
    file
}

fn main() {
    let paths = env::args().skip(1).filter(|word| is_path(word));
    let read = |path: String| {
        let file = fs::read(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        (path.rsplit('/').next().unwrap_or(&path).to_owned(), file)
    };
    let mut files = Vec::from_iter(paths.map(read));
    if files.is_empty() {
        files.push(("random games".into(), generate(None)));
        files.push(("random games with clocks".into(), generate(Some("[%clk 0:04:55]"))));
    }
    for (name, file) in files {
        let file = &common_ground(file)[..];
        let moves = theirs(file, drop);
        assert!(moves > 0, "{name} has no game that both sides replay");
        let ours = Runner::new("ludorum", || {
            ours(black_box(file), |end| _ = black_box(end));
            moves
        });
        let peer = Runner::new("pgn-reader + shakmaty", || {
            theirs(black_box(file), |end| _ = black_box(end))
        });
        compare(&format!("PGN, {name}"), 1.0, ours, vec![peer]);
    }
}
