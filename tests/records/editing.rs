//! An edited record reads back equal, and edits take no longer as it grows.

use ludorum::{
    chess, go,
    prelude::*,
    records::{NodeId, Notation, Record, native, pdn, pgn, sgf},
};

use crate::{common, play_on};

/// So many steps would take minutes if each went over the whole record.
const MANY: usize = 40_000;

#[track_caller]
fn assert_reads_back<F: Notation>(record: &Record<F>) {
    assert_eq!(Record::<F>::from_bytes(&record.to_bytes()).unwrap(), *record);
}

#[test]
fn new_text_outside_ascii_turns_a_latin_1_record_into_utf_8() {
    let old = pgn::Record::from_bytes(b"[White \"\xC9rable\"] 1. e4 {tr\xE8s} *").unwrap();
    let (mut tagged, mut commented, mut ascii) = (old.clone(), old.clone(), old);
    tagged.set_tag("Black", "Föhre").unwrap();
    commented.root_mut().add_comment("Föhre").unwrap();
    for record in [tagged, commented] {
        let text = String::from_utf8(record.to_bytes()).unwrap();
        assert!(["Érable", "très", "Föhre"].iter().all(|word| text.contains(word)), "{text}");
    }
    ascii.set_tag("Black", "Birch").unwrap();
    assert_eq!(ascii.tag("White").unwrap().as_bytes(), b"\xC9rable");
}

#[test]
fn a_tag_has_a_standard_name_and_a_result_agrees_with_its_marker() {
    let mut record = pgn::Record::default();
    for (name, value) in
        [("a:b", ""), ("a-b", ""), ("Result", "2-0"), ("result", "0-0"), ("Result", "won")]
    {
        record.set_tag(name, value).unwrap_err();
        assert_eq!(record, pgn::Record::default());
    }
    for (value, result) in [("½-½", "1/2-1/2"), (" 1-0", "1-0"), ("?", "*")] {
        record.set_tag("Result", value).unwrap();
        assert_eq!((record.result(), &*record.tag("Result").unwrap().decode()), (result, result));
    }
    let mut draughts = pdn::Record::default();
    draughts.set_tag("Result", "2-0").unwrap();
    assert_eq!(draughts.result(), "2-0");
}

#[test]
fn a_variation_that_becomes_the_main_line_keeps_its_first_comment() {
    let record: pgn::Record = "1. e4 ({Also good:} 1. d4) *".parse().unwrap();
    let [e4, d4] = [0, 1].map(|choice| record.root().children().nth(choice).unwrap().id());
    let (mut promoted, mut left) = (record.clone(), record);
    promoted.node_mut(d4).unwrap().promote();
    left.node_mut(e4).unwrap().remove();
    assert_eq!(promoted, "{Also good:} 1. d4 (1. e4) *".parse().unwrap());
    assert_eq!(left, "{Also good:} 1. d4 *".parse().unwrap());
}

#[test]
fn half_a_character_takes_no_later_property_with_it() {
    let mut record = sgf::Record::from_bytes(b"(;CA[SJIS]SZ[9]C[\x91];B[aa])").unwrap();
    record.root_mut().set_property("RE", "B+R").unwrap();
    assert_reads_back(&record);
}

/// Each node's children are also kept in a plain list, and positions are compared with a full replay.
#[test]
fn random_edits_agree_with_a_model() {
    let (mut rng, mut record) = (SeededRng::new(3), pgn::Record::default());
    let mut model: Vec<(NodeId, Vec<NodeId>)> = vec![(record.root().id(), Vec::new())];
    for round in 0..1500 {
        let place = if rng.below(4) == 0 {
            0
        } else {
            model.len() - 1 - rng.below(model.len().min(5) as u32) as usize
        };
        let (id, children) = &mut model[place];
        let (id, child) = (*id, (!children.is_empty()).then(|| common::pick(children, &mut rng)));
        match (rng.below(8), child) {
            (0, Some(child)) => {
                record.node_mut(child).unwrap().promote();
                children.sort_by_key(|&other| other != child);
            }
            (1, Some(child)) => {
                record.node_mut(child).unwrap().remove();
                children.retain(|&other| other != child);
            }
            (2, _) => record.set_tag(&format!("T{}", round % 90), &"x".repeat(round)).unwrap(),
            (3, _) => record.remove_tag(&format!("t{}", rng.below(200))),
            _ => {
                let position = record.node(id).unwrap().position().unwrap();
                let Some(m) = position.random_move(&mut rng) else { continue };
                let mut added = record.node_mut(id).unwrap().add_moves([m]).unwrap();
                added.add_comment("new").unwrap();
                assert_eq!(
                    added.as_node().move_text().unwrap(),
                    *position.san(m).unwrap().to_string()
                );
                children.push(added.as_node().id());
                model.push((added.as_node().id(), Vec::new()));
            }
        }
        let (node, children) = (record.node(id).unwrap(), &model[place].1);
        assert_eq!(&Vec::from_iter(node.children().map(|child| child.id())), children);
        let last = children.len().saturating_sub(1);
        assert_eq!(node.children().nth(last).map(|child| child.id()), children.last().copied());
        assert_eq!(record.end().id(), record.main_line().last().unwrap().id());
    }
    assert_reads_back(&record);
}

#[test]
fn moves_are_added_to_the_position_that_the_last_edit_left() {
    let mut record = pgn::Record::default();
    record.root_mut().add_moves(["e2e4".parse().unwrap()]).unwrap();
    record.set_tag("fen", "4k3/8/8/8/8/8/8/4K3 w - - 0 1").unwrap();
    record.root_mut().add_moves(["d2d4".parse().unwrap()]).unwrap_err();

    let game = play_on(Game::new(go::Position::default()), 40, 1);
    let mut record = sgf::Record::from(&game);
    let end = record.end().id();
    record.node_mut(end).unwrap().add_moves([]).unwrap();
    record.root_mut().set_property("SZ", "2").unwrap();
    record.node_mut(end).unwrap().add_moves([]).unwrap_err();
}

#[test]
fn a_long_game_is_built_a_move_at_a_time() {
    let shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"].map(|m| m.parse::<chess::Move>().unwrap());
    let mut record = pgn::Record::default();
    for &m in shuffle.iter().cycle().take(MANY) {
        let end = record.end().id();
        record.node_mut(end).unwrap().add_moves([m]).unwrap();
    }
    assert_eq!(record.final_position().unwrap().fullmove_number() as usize, MANY / 2 + 1);
}

#[test]
fn many_tags_are_set_and_one_is_set_often() {
    let mut record: pgn::Record = "[A \"a\"]\n[a \"b\"]\n1. e4 *".parse().unwrap();
    let mut own = native::Record::from(&Game::<chess::Position>::default());
    for number in 0..MANY {
        record.set_tag(&format!("T{number}"), "x").unwrap();
        own.set_tag(&format!("T{number}"), "x");
    }
    record.remove_tag("A");
    assert_eq!((record.tags().count(), own.tags().count()), (MANY, MANY));

    let mut small: sgf::Record = "(;SZ[5]\n;B[aa])".parse().unwrap();
    let long = "x".repeat(1 << 16);
    for _ in 0..20 {
        small.root_mut().set_property("C", &long).unwrap();
    }
    assert_eq!(small.end().line_number(), Some(2));
    assert_reads_back(&small);
}

#[test]
fn many_siblings_are_entered_numbered_and_removed() {
    let mut record: pgn::Record =
        format!("1. e4\n{}*", "(1. d4)\r\n".repeat(MANY)).parse().unwrap();
    let root = record.cursor().unwrap();
    let mut ids = Vec::new();
    for choice in 0..=MANY {
        let mut cursor = root.clone();
        assert!(cursor.enter(choice).unwrap());
        assert_eq!(cursor.node().line_number(), Some(choice as u64 + 1));
        ids.push(cursor.node().id());
    }
    assert!(!root.clone().enter(MANY + 1).unwrap() && !root.clone().enter(usize::MAX).unwrap());
    ids.into_iter().rev().for_each(|id| record.node_mut(id).unwrap().remove());
    assert_eq!(record.to_string(), "*\n\n");
}

#[test]
fn an_unknown_word_that_is_glued_to_a_check_by_a_dot_reads_back() {
    assert_reads_back(&pgn::Record::from_bytes("1. e4 f5 2. Qh5+.ход *".as_bytes()).unwrap());
    assert_reads_back(&pdn::Record::from_bytes("1. 11-15 23-19+.ход *".as_bytes()).unwrap());
}
