//! The moves as data, and their action numbers.

use ludorum::{
    checkers::{Cell, Move, Position},
    encoding::Encoder,
    prelude::*,
    scene::DescribeMoves,
};

use crate::common::{after, read};

#[test]
fn a_chain_names_its_landings_its_captures_and_its_crown() {
    let position: Position = read("B:W18,27,29:B14");
    let info = position.move_info(read("14x23x32")).unwrap();
    assert_eq!((info.path, info.captured), (vec!["23".into()], vec!["18".into(), "27".into()]));
    assert_eq!(info.piece.as_deref(), Some("king"));
    assert_eq!(
        after(position, "14x23x32").reports(Observer::Spectator, 0)[0].text,
        "Black moves the man from 14 by 23 to 32 and makes it a king, taking the man on 18 and the man on 27."
    );
}

/// Adds each route that goes on from `route` without hopping a square twice, in dictionary order.
fn longer_routes(route: &[Cell], all: &mut Vec<Move>) {
    let between = |a: Cell, b: Cell| (a.file() + b.file(), a.rank() + b.rank());
    let at = route[route.len() - 1];
    for to in Cell::all() {
        let is_hop = at.file().abs_diff(to.file()) == 2 && at.rank().abs_diff(to.rank()) == 2;
        if is_hop && route.windows(2).all(|leg| between(leg[0], leg[1]) != between(at, to)) {
            let longer = [route, &[to]].concat();
            all.push(Move::from_route(&longer).unwrap());
            longer_routes(&longer, all);
        }
    }
}

#[test]
fn routes_are_numbered_in_dictionary_order_after_the_steps() {
    let (encoder, mut routes) = (Encoder::new(&Position::default()), Vec::new());
    Cell::all().for_each(|cell| longer_routes(&[cell], &mut routes));
    assert_eq!(encoder.action_count(), 128 + routes.len());
    for (index, &route) in routes.iter().enumerate() {
        assert_eq!(encoder.action(route), Some(128 + index), "{route}");
    }
    assert_eq!(routes[..2], [read("1x10"), read("1x10x3")]);
    let steps =
        ["10-6", "10-7", "10-14", "10-15", "1x32", "1x10x1"].map(|m| encoder.action(read(m)));
    assert_eq!(steps, [Some(36), Some(37), Some(38), Some(39), None, None]);
}
