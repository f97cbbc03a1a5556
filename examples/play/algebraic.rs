//! Moves that are named by a piece and where it goes, as in `Nf3`, on any board.

use ludorum::{
    catalog::{AnyGame, AnyMove, AnyPosition},
    chess, chess960, medieval_chess,
    prelude::*,
    scene::{Describe, DescribeMoves, Figure, Kind, MoveInfo, MoveKind, Piece, PlaceRole, Scene},
};

use crate::words;

/// The move that `text` names, or why there is none. It is `None` if the text is not of this kind.
pub fn read(game: &AnyGame, seat: Seat, text: &str) -> Option<Result<AnyMove, String>> {
    standard(game.position(), text).or_else(|| on_any_board(game, seat, text))
}

/// As [`read`], for a piece that is named in full, as in `knight f3`.
pub fn read_named(
    game: &AnyGame,
    seat: Seat,
    name: &str,
    to: &str,
) -> Option<Result<AnyMove, String>> {
    let kinds = game.position().equipment().kinds;
    let kind = kinds.iter().find(|kind| kind.name.eq_ignore_ascii_case(name))?;
    on_any_board(game, seat, &format!("{}{to}", letter(kind)))
}

fn on_any_board(game: &AnyGame, seat: Seat, text: &str) -> Option<Result<AnyMove, String>> {
    // Only the seat's own view is asked, so that a refusal tells no secret.
    let view = game.view(seat);
    let scene = view.scene();
    if scene.places.iter().all(|place| place.role != PlaceRole::Cell) {
        return None;
    }
    let reader = Reader { game, seat, moves: view.move_infos(), scene };
    let text = text.trim_end_matches("e.p.").trim_end_matches(['+', '#', '!', '?']);
    let castling = match &*text.to_uppercase().replace('0', "O").replace('-', "") {
        "OO" => Some("g"),
        "OOO" => Some("c"),
        _ => None,
    };
    if let Some(file) = castling {
        let castles = reader.moves_where(|info| {
            info.kind == MoveKind::Castle && info.to.as_ref().is_some_and(|to| parts(to).1 == file)
        });
        return the_one(&castles).or(Some(Err("you cannot castle on that side now".into())));
    }
    // `bxc3` is a pawn's move before it is a bishop's.
    match reader.read(text, str::to_owned) {
        Some(Ok(m)) => Some(Ok(m)),
        exact => match reader.read(text, str::to_lowercase) {
            Some(Ok(m)) => Some(Ok(m)),
            loose => exact.or(loose),
        },
    }
}

/// The move, if just one fits what was typed.
pub fn the_one(moves: &[AnyMove]) -> Option<Result<AnyMove, String>> {
    match moves {
        [] => None,
        &[only] => Some(Ok(only)),
        several => Some(Err(format!("that could be {}", words::listed(several, "or")))),
    }
}

/// Reads SAN in the games for which the library does, since it knows why a move is refused.
fn standard(position: &AnyPosition, text: &str) -> Option<Result<AnyMove, String>> {
    let san = text.parse().ok()?;
    let resolved = if let Some(position) = position.downcast_ref::<chess::Position>() {
        position.resolve_san(san).map(AnyMove::of::<chess::Position>)
    } else if let Some(position) = position.downcast_ref::<chess960::Position>() {
        position.resolve_san(san).map(AnyMove::of::<chess960::Position>)
    } else {
        let position = position.downcast_ref::<medieval_chess::Position>()?;
        position.resolve_san(san).map(AnyMove::of::<medieval_chess::Position>)
    };
    Some(resolved.map_err(|why| why.to_string()))
}

/// The sector, file and rank of a square such as `Ae4`. Most boards have no sectors.
fn parts(name: &str) -> (&str, &str, &str) {
    let square = name.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let rank = square.trim_start_matches(|c: char| c.is_ascii_lowercase());
    (&name[..name.len() - square.len()], &square[..square.len() - rank.len()], rank)
}

/// Makes two texts comparable, with or without regard to case.
type Fold = fn(&str) -> String;

struct Reader<'a> {
    game: &'a AnyGame,
    seat: Seat,
    scene: Scene,
    moves: Vec<(AnyMove, MoveInfo<String>)>,
}

impl Reader<'_> {
    fn moves_where(&self, is_wanted: impl Fn(&MoveInfo<String>) -> bool) -> Vec<AnyMove> {
        self.moves.iter().filter(|(_, info)| is_wanted(info)).map(|&(m, _)| m).collect()
    }

    fn read(&self, text: &str, fold: Fold) -> Option<Result<AnyMove, String>> {
        let body = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let promotion = text[body.len()..].trim_matches(['=', '(', ')', '/']).to_uppercase();
        let promotion = self.scene.kinds.iter().find(|kind| letter(kind) == promotion);
        if promotion.is_none() && body != text {
            return None;
        }
        let routes = self.routes(&fold(body), fold);
        let moves = self.moves_where(|info| {
            let is_route = |(piece, to): &(&Piece<String>, &String)| {
                (info.from.as_ref(), info.to.as_ref()) == (Some(&piece.place), Some(to))
            };
            routes.iter().any(is_route)
                && promotion.is_none_or(|kind| info.piece.as_ref() == Some(&kind.name))
        });
        if let Some(choice) = the_one(&moves) {
            return Some(choice);
        }
        let &(piece, to) = routes.first()?;
        let reason = self.game.position().parse_move(&format!("{}{to}", piece.place)).ok();
        let reason =
            reason.and_then(|m| self.game.check_move(m).err()).filter(|_| routes.len() == 1);
        let is_one_kind = routes.iter().all(|(other, _)| other.kind == piece.kind);
        let kind = if is_one_kind { &piece.kind } else { "piece" };
        let to =
            if routes.iter().all(|route| route.1 == to) { to } else { &to[parts(to).0.len()..] };
        Some(
            Err(reason.map_or(format!("no {kind} of yours can move to {to}"), |it| it.to_string())),
        )
    }

    /// Each piece of the seat and place to go that `text` could name, whether or not the move is legal.
    fn routes(&self, text: &str, fold: Fold) -> Vec<(&Piece<String>, &String)> {
        let mut routes = Vec::new();
        for to in self.scene.places.iter().map(|place| &place.name) {
            let short = &to[parts(to).0.len()..];
            for head in [to, short].iter().filter_map(|name| text.strip_suffix(&fold(name))) {
                let own = self.scene.pieces.iter().filter(|piece| piece.seat == Some(self.seat));
                routes.extend(own.filter(|it| self.names(head, it, to, fold)).map(|it| (it, to)));
            }
        }
        routes.dedup();
        routes
    }

    /// Whether `head`, which is what stands before the destination, names this piece.
    fn names(&self, head: &str, piece: &Piece<String>, to: &str, fold: Fold) -> bool {
        let Some(kind) = self.scene.kind(&piece.kind) else { return false };
        let (sector, file, rank) = parts(&piece.place);
        let is_pawn = kind.figure == Figure::Pawn;
        if head.is_empty() {
            // A square alone is a pawn's push, unless there are no pawns or only one piece may move.
            let is_push = (parts(to).1 == file) == (parts(to).0 == sector);
            let starts = self.moves.iter().filter_map(|(_, info)| info.from.as_ref());
            let mut starts = starts.peekable();
            let is_alone = starts.peek().is_some() && starts.all(|from| *from == piece.place);
            let has_pawns = self.scene.kinds.iter().any(|kind| kind.figure == Figure::Pawn);
            return if is_pawn { is_push } else { is_alone || !has_pawns };
        }
        let square = &piece.place[sector.len()..];
        let origins = ["", file, rank, square, &piece.place, &format!("{sector}{file}")].map(fold);
        let is_origin = |text: &str| {
            let unmarked = text.strip_suffix(['x', '-', ':']).unwrap_or(text);
            origins.iter().any(|origin| origin == text || origin == unmarked)
        };
        let is_whole = |text: &str| [square, &piece.place].map(fold).contains(&text.to_owned());
        head.strip_prefix(&fold(&letter(kind))).is_some_and(is_origin)
            || (is_pawn && is_origin(head))
            || is_whole(head.trim_end_matches(['x', '-']))
    }
}

fn letter(kind: &Kind) -> String {
    kind.letters.chars().take(1).flat_map(char::to_uppercase).collect()
}
