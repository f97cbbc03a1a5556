//! Actions stand for moves, and an observation holds what a view does.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use ludorum::{
    catalog::{AnyMove, AnyPosition, AnyView},
    encoding::Encoder,
    prelude::*,
};

use crate::common::some;

/// What has been seen of one game under one set of rules.
pub struct Encoded {
    encoder: Encoder<AnyPosition>,
    /// The move that each action has stood for.
    moves: HashMap<usize, AnyMove>,
    /// For the hash of each observation, that of its legal actions and the view's text.
    legal: HashMap<u64, (u64, String)>,
}

fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

pub fn observation(encoder: &Encoder<AnyPosition>, view: &AnyView) -> Vec<u8> {
    let mut observation = vec![1; encoder.observation_len()];
    encoder.observe(view, &mut observation).unwrap();
    observation
}

impl Encoded {
    pub fn new(position: &AnyPosition) -> Self {
        let encoder = Encoder::new(position);
        assert_eq!(encoder.names().len(), encoder.shape()[0]);
        Self { encoder, moves: HashMap::new(), legal: HashMap::new() }
    }

    pub fn check(&mut self, position: &AnyPosition, legal: &[AnyMove], rng: &mut SeededRng) {
        let Turn::Seat(seat) = position.turn() else {
            return assert!(self.encoder.legal_actions(position).is_empty(), "chance has actions");
        };
        let view = position.view(seat);
        let actions = self.encoder.legal_actions(&view);
        assert_eq!(actions.len(), legal.len(), "a move has no action");
        assert!(actions.is_sorted_by(|a, b| a < b), "two moves share an action");
        for m in some(legal, 64, rng) {
            let action = self.encoder.action(m).unwrap();
            // AlphaZero's planes make a pawn's move to the last rank a promotion to a queen.
            let squares = |m: AnyMove| {
                let m = m.downcast::<ludorum::chess::Position>()?;
                matches!(m.promotion(), None | Some(ludorum::chess::Role::Queen))
                    .then(|| (m.from(), m.to()))
            };
            let earlier = *self.moves.entry(action).or_insert(m);
            let is_same = earlier == m || squares(m).is_some() && squares(m) == squares(earlier);
            assert!(is_same, "action {action} means both {earlier} and {m}");
        }
        for m in some(legal, 2, rng) {
            assert_eq!(self.encoder.move_of(&view, self.encoder.action(m).unwrap()), Some(m));
        }
        self.note(&view, &actions);

        // A position and its children are the likeliest to be mistaken for one another.
        for m in some(legal, 3, rng) {
            let mut child = position.clone();
            child.apply(m).unwrap();
            if let (Turn::Seat(seat), false) = (child.turn(), child.is_over()) {
                let view = child.view(seat);
                self.note(&view, &self.encoder.legal_actions(&view));
            }
        }
        if let Some(twin) = view.sample(rng) {
            assert!(
                observation(&self.encoder, &twin.view(seat)) == observation(&self.encoder, &view)
            );
        }
    }

    /// Views with different legal moves have different observations.
    fn note(&mut self, view: &AnyView, actions: &[usize]) {
        let seen = self.legal.entry(hash(observation(&self.encoder, view)));
        let (earlier, text) = seen.or_insert_with(|| (hash(actions), view.to_string()));
        assert_eq!(*earlier, hash(actions), "`{view}` and `{text}` have one observation");
    }
}
