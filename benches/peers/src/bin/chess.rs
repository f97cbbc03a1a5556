//! Chess beside gigachess, cozy-chess and shakmaty, and shatranj beside Fairy-Stockfish.
//!
//! The peers' rules are ours, and every perft count is checked. What differs is the work in a move:
//!
//! - gigachess's perft keeps no clocks. Elsewhere it plays its `_checkered` moves, which keep no hash
//!   and are the lightest after which it still lists the right moves.
//! - cozy-chess always keeps a hash, the checkers and the pins. Its halfmove clock stops at 100.
//!
//! With the variable `SHALLOW` set, every tree is one move less deep, for a quick look.

use std::{env, hint::black_box};

use ludorum::{Rng, chess, medieval_chess, prelude::*};
use ludorum_peers::{MAX_MOVES, Runner, compare, timed};
use shakmaty::Position as _;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const GAMES: u32 = 100;

/// One library, used as a program that lists moves and plays them would use it.
trait Library: Clone + 'static {
    const NAME: &str;
    type Move: Copy;

    fn read(fen: &str) -> Self;
    fn with_moves<T>(&self, work: impl FnOnce(&[Self::Move]) -> T) -> T;
    fn play_move<const CHECKED: bool>(&mut self, m: Self::Move);
    fn quiet_moves(&self) -> u32;
    /// The pawns, rooks and queens, then the knights, then the bishops.
    fn material(&self) -> [u64; 3];
    /// The library's fastest perft.
    fn count_leaves(&self, depth: u8) -> u64;
}

impl Library for chess::Position {
    const NAME: &str = "ludorum";
    type Move = chess::Move;

    fn read(fen: &str) -> Self {
        fen.parse().unwrap()
    }

    #[inline(always)]
    fn with_moves<T>(&self, work: impl FnOnce(&[chess::Move]) -> T) -> T {
        work(&self.legal_moves())
    }

    #[inline(always)]
    fn play_move<const CHECKED: bool>(&mut self, m: chess::Move) {
        if CHECKED { self.apply(m).unwrap() } else { self.apply_unchecked(m) }
    }

    fn quiet_moves(&self) -> u32 {
        self.halfmove_clock()
    }

    fn material(&self) -> [u64; 3] {
        let [p, n, b, r, q, _] =
            chess::Role::ALL.map(|role| u64::from(self.pieces_with_role(role)));
        [p | r | q, n, b]
    }

    fn count_leaves(&self, depth: u8) -> u64 {
        self.perft(depth)
    }
}

impl Library for gigachess::Board {
    const NAME: &str = "gigachess";
    type Move = gigachess::Move;

    fn read(fen: &str) -> Self {
        gigachess::fen::parse_fen(fen).unwrap()
    }

    #[inline(always)]
    fn with_moves<T>(&self, work: impl FnOnce(&[Self::Move]) -> T) -> T {
        let mut moves = gigachess::movegen::MoveList::new();
        self.generate_moves_into(&mut moves);
        work(moves.as_slice())
    }

    #[inline(always)]
    fn play_move<const CHECKED: bool>(&mut self, m: Self::Move) {
        _ = if CHECKED { self.play_checkered(m).unwrap() } else { self.make_move_checkered(m) };
    }

    fn quiet_moves(&self) -> u32 {
        self.halfmove_clock().into()
    }

    fn material(&self) -> [u64; 3] {
        use gigachess::{Color, Role};
        let both = |role| self.piece_bb(Color::White, role) | self.piece_bb(Color::Black, role);
        let mating = both(Role::Pawn) | both(Role::Rook) | both(Role::Queen);
        [mating, both(Role::Knight), both(Role::Bishop)]
    }

    fn count_leaves(&self, depth: u8) -> u64 {
        self.perft(depth.into())
    }
}

impl Library for cozy_chess::Board {
    const NAME: &str = "cozy-chess";
    type Move = cozy_chess::Move;

    fn read(fen: &str) -> Self {
        fen.parse().unwrap()
    }

    #[inline(always)]
    fn with_moves<T>(&self, work: impl FnOnce(&[Self::Move]) -> T) -> T {
        let mut moves = arrayvec::ArrayVec::<Self::Move, 256>::new();
        self.generate_moves(|piece| {
            moves.extend(piece);
            false
        });
        work(&moves)
    }

    #[inline(always)]
    fn play_move<const CHECKED: bool>(&mut self, m: Self::Move) {
        if CHECKED { self.play(m) } else { self.play_unchecked(m) }
    }

    fn quiet_moves(&self) -> u32 {
        self.halfmove_clock().into()
    }

    fn material(&self) -> [u64; 3] {
        let [p, n, b, r, q, _] = cozy_chess::Piece::ALL.map(|piece| self.pieces(piece).0);
        [p | r | q, n, b]
    }

    fn count_leaves(&self, depth: u8) -> u64 {
        let mut nodes = 0;
        self.generate_moves(|piece| {
            if depth == 1 {
                nodes += piece.len() as u64;
                return false;
            }
            for m in piece {
                let mut child = self.clone();
                child.play_unchecked(m);
                nodes += child.count_leaves(depth - 1);
            }
            false
        });
        nodes
    }
}

impl Library for shakmaty::Chess {
    const NAME: &str = "shakmaty";
    type Move = shakmaty::Move;

    fn read(fen: &str) -> Self {
        let fen: shakmaty::fen::Fen = fen.parse().unwrap();
        fen.into_position(shakmaty::CastlingMode::Standard).unwrap()
    }

    #[inline(always)]
    fn with_moves<T>(&self, work: impl FnOnce(&[Self::Move]) -> T) -> T {
        work(&self.legal_moves())
    }

    #[inline(always)]
    fn play_move<const CHECKED: bool>(&mut self, m: Self::Move) {
        assert!(!CHECKED || self.is_legal(m));
        self.play_unchecked(m);
    }

    fn quiet_moves(&self) -> u32 {
        self.halfmoves()
    }

    fn material(&self) -> [u64; 3] {
        let board = self.board();
        [board.pawns() | board.rooks_and_queens(), board.knights(), board.bishops()].map(u64::from)
    }

    fn count_leaves(&self, depth: u8) -> u64 {
        shakmaty::perft(self, depth.into())
    }
}

/// Perft by listing and playing, with every leaf played and passed to `black_box`.
fn walk<L: Library, const CHECKED: bool>(position: &L, depth: u8) -> u64 {
    position.with_moves(|moves| {
        let mut nodes = 0;
        for &m in moves {
            let mut child = position.clone();
            child.play_move::<CHECKED>(m);
            black_box(&child);
            nodes += if depth == 1 { 1 } else { walk::<L, CHECKED>(&child, depth - 1) };
        }
        nodes
    })
}

fn is_dead([mating, knights, bishops]: [u64; 3]) -> bool {
    const DARK: u64 = 0xaa55_aa55_aa55_aa55;
    let one_colour = bishops & DARK == 0 || bishops & !DARK == 0;
    mating == 0 && (knights == 0 && one_colour || bishops == 0 && knights.is_power_of_two())
}

/// Random games by listing and playing, which end as those of the `playouts` example do.
fn random_games<L: Library, const CHECKED: bool>() -> Runner<'static> {
    let (start, mut rng) = (L::read(START), SeededRng::new(1));
    Runner::new(L::NAME, move || {
        let mut played = 0;
        for _ in 0..GAMES {
            let mut position = black_box(&start).clone();
            let mut quiet = 0;
            for _ in 0..MAX_MOVES {
                let draw = |moves: &[_]| moves.get(rng.below(moves.len() as u32) as usize).copied();
                let Some(m) = position.with_moves(draw) else { break };
                position.play_move::<CHECKED>(m);
                played += 1;
                quiet = if position.quiet_moves() == 0 { 0 } else { quiet + 1 };
                if quiet == 150 || is_dead(position.material()) {
                    break;
                }
            }
        }
        played
    })
}

/// Times `count`, which must agree with our perft.
fn tree<L: Library>(fen: &'static str, depth: u8, count: fn(&L, u8) -> u64) -> Runner<'static> {
    let (position, mut expected) = (L::read(fen), None);
    Runner::self_timed(L::NAME, move || {
        let (nodes, seconds) = timed(|| count(black_box(&position), depth));
        assert_eq!(nodes, *expected.get_or_insert_with(|| chess::Position::read(fen).perft(depth)));
        (nodes, seconds)
    })
}

type Ours = chess::Position;
type Giga = gigachess::Board;
type Cozy = cozy_chess::Board;
type Shak = shakmaty::Chess;

fn plain<const CHECKED: bool>(apply: &str, depth: u8) {
    compare(
        &format!("legal_moves + {apply}, Kiwipete {depth}"),
        1.0,
        tree(KIWIPETE, depth, walk::<Ours, CHECKED>),
        vec![
            tree(KIWIPETE, depth, walk::<Giga, CHECKED>),
            tree(KIWIPETE, depth, walk::<Cozy, CHECKED>),
            tree(KIWIPETE, depth, walk::<Shak, CHECKED>),
        ],
    );
    compare(
        &format!("legal_moves + {apply}, random games"),
        1.0,
        random_games::<Ours, CHECKED>(),
        vec![
            random_games::<Giga, CHECKED>(),
            random_games::<Cozy, CHECKED>(),
            random_games::<Shak, CHECKED>(),
        ],
    );
}

/// Reads random games from SAN and plays them.
fn replaying_san() {
    let mut rng = SeededRng::new(1);
    let mut record = || {
        let mut position = Ours::default();
        let moves = std::iter::from_fn(|| {
            let m = position.random_move(&mut rng)?;
            let san = position.san(m).unwrap().to_string();
            position.apply_unchecked(m);
            Some(san)
        });
        Vec::from_iter(moves.take(100))
    };
    let games = Vec::from_iter((0..5 * GAMES).map(|_| record()));
    fn replay<L: Library>(games: &[Vec<String>], read: impl Fn(&L, &str) -> L::Move) -> u64 {
        let start = L::read(START);
        for game in games {
            let mut position = start.clone();
            for san in game {
                let m = read(&position, san);
                position.play_move::<false>(m);
            }
            black_box(&position);
        }
        games.iter().map(|game| game.len() as u64).sum()
    }
    let theirs = |position: &Shak, san: &str| {
        shakmaty::san::SanPlus::from_ascii(san.as_bytes()).unwrap().san.to_move(position).unwrap()
    };
    compare(
        "SAN, read and played",
        1.0,
        Runner::new(Ours::NAME, || replay(&games, |at: &Ours, san| at.parse_san(san).unwrap())),
        vec![Runner::new(Shak::NAME, || replay(&games, theirs))],
    );
}

fn main() {
    let less = u8::from(env::var_os("SHALLOW").is_some());
    for (name, fen, depth, target) in [("start", START, 6, 2.0), ("Kiwipete", KIWIPETE, 5, 1.8)] {
        let depth = depth - less;
        compare(
            &format!("perft {depth}, {name}, leaves counted"),
            target,
            tree(fen, depth, Ours::count_leaves),
            vec![
                tree(fen, depth, Giga::count_leaves),
                tree(fen, depth, Cozy::count_leaves),
                tree(fen, depth, Shak::count_leaves),
            ],
        );
    }
    let depth = 6 - less;
    compare(
        &format!("perft {depth}, start, leaves applied"),
        3.0,
        tree(START, depth, Ours::perft_applied),
        vec![
            tree(START, depth, walk::<Shak, false>),
            tree(START, depth, walk::<Giga, false>),
            tree(START, depth, walk::<Cozy, false>),
        ],
    );
    compare(
        "random playouts",
        2.0,
        Runner::playouts(Ours::NAME, Ours::default(), GAMES),
        vec![
            random_games::<Giga, false>(),
            random_games::<Cozy, false>(),
            random_games::<Shak, false>(),
        ],
    );
    plain::<true>("apply", 4 - less);
    plain::<false>("apply_unchecked", 4 - less);
    replaying_san();

    let shatranj = medieval_chess::Position::new(medieval_chess::Rules::SHATRANJ).unwrap();
    let Some(peer) = Runner::fairy_stockfish(5, shatranj.perft(5)) else {
        return println!("shatranj: install Debian's fairy-stockfish");
    };
    let ours = Runner::new(Ours::NAME, || black_box(&shatranj).perft(5));
    compare("perft 5, shatranj, leaves counted", 60.0, ours, vec![peer]);
}
