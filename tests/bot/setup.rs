//! The bot's own fortress.

use ludorum::{
    bot, catalog,
    prelude::*,
    scene::{Describe, Figure},
};

#[test]
fn it_sets_up_its_whole_army_with_the_king_at_the_back_behind_cheaper_pieces() {
    let specs = [
        "fortress-chess",
        "double-fortress-chess",
        "fortress-chessers",
        "fortress-chess:blind=on",
        "fortress-chess:eggs=1",
    ];
    for spec in specs {
        let (mut game, mut rng) = (catalog::start(spec).unwrap(), SeededRng::new(1));
        while game.position().layout(Seat::SECOND).is_some() {
            let m = bot::choose(&game, 1, &mut rng).unwrap();
            assert!(m.to_string() != "ready" || game.legal_moves().len() == 1, "{spec}");
            game.apply(m).unwrap();
        }
        let (position, equipment) = (game.position(), game.position().equipment());
        let mut armies = [Vec::new(), Vec::new()];
        position.for_each_piece(|piece| {
            let (seat, [file, rank]) =
                (piece.seat.unwrap().index(), equipment.places[piece.place].grid.unwrap());
            let advance = if seat == 0 { i32::from(rank) } else { -i32::from(rank) };
            armies[seat].push((advance, file, &equipment.kinds[piece.kind]));
        });
        for army in armies {
            let back = army.iter().map(|piece| piece.0).min().unwrap();
            assert!(
                army.iter().any(|piece| piece.0 == back && piece.2.figure == Figure::King),
                "{spec}"
            );
            for file in 0..8 {
                let front = army
                    .iter()
                    .filter(|piece| piece.1 == file)
                    .max_by_key(|piece| piece.0)
                    .unwrap();
                assert!(front.0 > back && front.2.value < 500, "{spec}: {position}");
            }
        }
    }
}
