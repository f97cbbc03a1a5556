//! Batches, symmetries and rewards, and what an observation holds.

use ludorum::{
    catalog::{self, AnyGame, AnyPosition},
    chess,
    encoding::{Batch, Buffers, Encode, Encoder, EncodingError, reward},
    go, hearts, hnefatafl, nine_mens_morris,
    prelude::*,
    tablut,
};

use crate::common::{self, pick};

fn observe(encoder: &Encoder<AnyPosition>, game: &AnyGame, seat: Seat) -> Vec<f32> {
    let mut observation = vec![9.0; encoder.observation_len()];
    encoder.observe(&game.view(seat), &mut observation).unwrap();
    observation
}

#[test]
fn symmetries_commute_with_play() {
    let mut rng = SeededRng::new(1);
    let mut symmetric = Vec::new();
    for entry in common::games() {
        let start = catalog::start(entry.name()).unwrap();
        let encoder = Encoder::new(start.position());
        for symmetry in 1..encoder.symmetry_count() {
            let (mut game, mut image) = (start.clone(), start.clone());
            let mut mapped = vec![0.0; encoder.observation_len()];
            let at_start = observe(&encoder, &start, Seat::FIRST);
            encoder.map_observation(symmetry, &at_start, &mut mapped).unwrap();
            if mapped != at_start {
                // Both games begin at the start. The games on lined boards have a test that does not.
                assert_eq!(entry.family(), "alquerque-and-hunts", "{entry:?}");
                continue;
            }
            symmetric.extend((symmetry == 7).then_some(entry.name()));
            while let Some(m) = game.random_move(&mut rng).filter(|_| game.events().len() < 60) {
                let map = |action| encoder.map_action(symmetry, action).unwrap();
                let mut actions =
                    Vec::from_iter(encoder.legal_actions(game.position()).into_iter().map(map));
                actions.sort();
                assert_eq!(actions, encoder.legal_actions(image.position()), "{game:?}");
                let action = map(encoder.action(m).unwrap());
                image.apply(encoder.move_of(image.position(), action).unwrap()).unwrap();
                game.apply(m).unwrap();
                let observation = observe(&encoder, &game, Seat::FIRST);
                encoder.map_observation(symmetry, &observation, &mut mapped).unwrap();
                assert!(mapped == observe(&encoder, &image, Seat::FIRST), "{symmetry} of {game:?}");
            }
            assert_eq!(game.outcome(), image.outcome());
            assert_ne!(game.position(), image.position());
        }
        assert_eq!(encoder.map_action(encoder.symmetry_count(), 0), None);
    }
    for entry in common::games().filter(|entry| ["go", "tafl", "morris"].contains(&entry.family()))
    {
        assert!(symmetric.contains(&entry.name()), "{entry:?} has no symmetries");
    }
}

/// Each slot is followed by a game of its own, to which the batch's events are copied.
#[test]
fn a_batch_plays_as_its_games_do() {
    const LEN: usize = 2;
    let mut rng = SeededRng::new(2);
    for entry in common::games() {
        let start = catalog::start(&format!("{}:max-moves=110", entry.name())).unwrap();
        let mut batch = Batch::new(&start, LEN, &mut rng);
        let (encoder, seat_count) = (batch.encoder().clone(), start.position().seat_count());
        let (count, len) = (encoder.action_count(), encoder.observation_len());
        let mut masks = vec![true; if count < 50_000 { LEN * count } else { 0 }];
        let (mut observations, mut rewards) =
            (vec![9.0; LEN * len], vec![9.0; LEN * usize::from(seat_count)]);
        let (mut seats, mut ends, mut ended) = ([9; LEN], [true; LEN], 0);
        while ended < LEN + 1 {
            let before: [_; LEN] = std::array::from_fn(|slot| batch.game(slot).unwrap().clone());
            let actions = [0, 1].map(|slot| match batch.legal_actions(slot) {
                [] => 0,
                legal => pick(legal, &mut rng),
            });
            let buffers = Buffers::new()
                .with_masks(&mut masks)
                .with_observations(&mut observations)
                .with_rewards(&mut rewards)
                .with_seats(&mut seats)
                .with_ends(&mut ends);
            batch.step(&actions, buffers).unwrap();
            for (slot, mut expected) in before.into_iter().enumerate() {
                let game = batch.game(slot).unwrap();
                let rewards = rewards.chunks(seat_count.into()).nth(slot).unwrap();
                if !expected.is_over() {
                    expected
                        .apply(encoder.move_of(expected.position(), actions[slot]).unwrap())
                        .unwrap();
                }
                if ends[slot] {
                    ended += 1;
                    assert!(expected.is_over() || expected.turn() == Turn::Chance);
                    if let Some(outcome) = expected.outcome() {
                        let due = (0..seat_count)
                            .map(|seat| reward(outcome, Seat::new(seat), seat_count));
                        assert_eq!(rewards, Vec::from_iter(due));
                    }
                    expected = start.clone();
                } else {
                    assert!(rewards.iter().all(|&reward| reward == 0.0));
                }
                for &event in &game.events()[expected.events().len()..] {
                    assert_eq!(expected.turn(), Turn::Chance, "{entry:?}");
                    expected.apply_event(event).unwrap();
                }
                assert_eq!((game, game.position()), (&expected, expected.position()));
                let (Turn::Seat(seat), false) = (game.turn(), game.is_over()) else { continue };
                assert_eq!(seats[slot], seat.number());
                assert!(
                    observations[slot * len..][..len] == observe(&encoder, game, seat),
                    "{game:?}"
                );
                if let Some(mask) = masks.get(slot * count..(slot + 1) * count) {
                    let mut wanted = vec![true; count];
                    encoder.write_mask(&game.view(seat), &mut wanted).unwrap();
                    assert!(mask == wanted, "{game:?}");
                    assert_eq!(mask.iter().filter(|&&it| it).count(), game.legal_moves().len());
                }
            }
        }
    }
}

/// Plays a game in a batch of one. At each step the batch must write what the encoder writes from the view, in
/// bytes and in floats, and must refuse the actions that were legal a step before and are no longer.
fn assert_batch_encodes_as_views_do<P: Encode>(start: &Game<P>, steps: usize) {
    let mut rng = SeededRng::new(3);
    let mut batch = Batch::new(start, 1, &mut rng);
    let encoder = batch.encoder().clone();
    let (count, len) = (encoder.action_count(), encoder.observation_len());
    let mut earlier = Vec::new();
    for _ in 0..steps {
        let action = pick(batch.legal_actions(0), &mut rng);
        let (mut mask, mut floats) = (vec![true; count], vec![9.0_f32; len]);
        let buffers = Buffers::new().with_masks(&mut mask).with_observations(&mut floats);
        batch.step(&[action], buffers).unwrap();
        let (mut observed_mask, mut bytes) = (vec![true; count], vec![9_u8; len]);
        let buffers = Buffers::new().with_masks(&mut observed_mask).with_observations(&mut bytes);
        batch.observe(buffers).unwrap();

        let game = batch.game(0).unwrap();
        let view = game.view(game.turn().seat().unwrap());
        let (mut due_floats, mut due_bytes) = (vec![7.0; len], vec![7; len]);
        encoder.observe(&view, &mut due_floats).unwrap();
        encoder.observe(&view, &mut due_bytes).unwrap();
        assert!(floats == due_floats && bytes == due_bytes, "{game:?}");
        let mut legal = Vec::from_iter(game.legal_moves().iter().flat_map(|&m| encoder.action(m)));
        assert_eq!(batch.legal_actions(0), legal, "{game:?}");
        legal.sort();
        assert!(mask == observed_mask && (0..count).filter(|&it| mask[it]).eq(legal.clone()));

        for action in earlier.into_iter().filter(|&action: &usize| !mask[action]) {
            let refusal = batch.step(&[action], Buffers::new());
            assert_eq!(refusal, Err(EncodingError::IllegalAction { slot: 0, action }));
        }
        earlier = legal;
    }
}

/// These games write bitboards or remember their actions in a batch, where a view is written piece by piece.
#[test]
fn a_batch_encodes_as_views_do_on_every_board_and_table() {
    for size in 2..=19 {
        let rules = format!("size={size}").parse().unwrap();
        assert_batch_encodes_as_views_do(&Game::new(go::Position::new(rules).unwrap()), 40 * size);
    }
    for rules in ["players=3", "players=4", "passing=off"] {
        let start = hearts::Position::new(rules.parse().unwrap()).unwrap();
        assert_batch_encodes_as_views_do(&Game::new(start), 600);
    }
    assert_batch_encodes_as_views_do(&Game::<chess::Position>::default(), 1000);
    assert_batch_encodes_as_views_do(&Game::<tablut::Position>::default(), 300);
    assert_batch_encodes_as_views_do(&Game::<hnefatafl::Position>::default(), 300);
    for spec in ["go:size=3,ko=positional", "chess960", "nine-mens-morris", "fortress-chess"] {
        assert_batch_encodes_as_views_do(&catalog::start(spec).unwrap(), 200);
    }
}

#[test]
fn a_refused_step_names_its_cause_and_changes_nothing() {
    fn is_send(_: &impl Send) {}
    let start = Game::<nine_mens_morris::Position>::default();
    let mut batch = Batch::new(&start, 3, &mut SeededRng::new(1));
    is_send(&batch);
    let (legal, mut seats) = (batch.legal_actions(0)[0], [7; 3]);
    for action in [0, batch.encoder().action_count(), usize::MAX] {
        let buffers = Buffers::new().with_seats(&mut seats);
        let refusal = batch.step(&[legal, legal, action], buffers);
        assert_eq!(refusal, Err(EncodingError::IllegalAction { slot: 2, action }));
    }
    let mut rewards = [0.0; 3];
    let buffers = Buffers::new().with_seats(&mut seats).with_rewards(&mut rewards);
    let refusal = batch.step(&[legal; 3], buffers).unwrap_err();
    assert_eq!(refusal.to_string(), "`rewards` has 3 elements, and needs 6");
    assert!(batch.step(&[legal], Buffers::new()).is_err());
    assert!(seats == [7; 3] && (0..3).all(|slot| batch.game(slot) == Some(&start)));
}

#[test]
fn an_observation_has_the_planes_that_it_names() {
    let position: nine_mens_morris::Position = "3/3/3/6/3/1w1/3 b 8 9".parse().unwrap();
    let encoder = Encoder::new(&position);
    let (mut bytes, mut floats) =
        (vec![0_u8; encoder.observation_len()], vec![0.0; encoder.observation_len()]);
    encoder.observe(&position.view(Seat::SECOND), &mut bytes).unwrap();
    encoder.observe(&position.view(Seat::SECOND), &mut floats).unwrap();
    let start = |name: &str| 49 * encoder.names().iter().position(|it| it == name).unwrap();
    let sum = |name| bytes[start(name)..][..49].iter().map(|&it| u32::from(it)).sum::<u32>();
    assert_eq!(encoder.shape(), [9, 7, 7]);
    assert_eq!((sum("man of seat 0"), bytes[start("man of seat 0") + 7 + 3]), (1, 1));
    assert_eq!(
        ["man of seat 1", "absent", "seat 0 to move", "seat 1 observes"].map(sum),
        [0, 25, 0, 49]
    );
    assert_eq!((bytes[start("in hand of seat 0")], floats[start("in hand of seat 1")]), (8, 1.0));
}
