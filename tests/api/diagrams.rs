//! What diagrams show, in every game and for a scene of a user's own.

use ludorum::{
    Seats, catalog,
    catalog::AnyGame,
    diagram::Diagram,
    prelude::*,
    scene::{
        Counter, CounterRole, Describe, Detail, Equipment, Figure, Kind, Mark, Paint, Piece, Place,
        PlaceRole, Player, Zone, ZoneStyle,
    },
};

fn played(spec: &str, moves: &str) -> AnyGame {
    let mut game = catalog::start(spec).unwrap();
    for m in moves.split_whitespace() {
        game.apply_text(m).unwrap();
    }
    game
}

fn marked(game: &AnyGame) -> Diagram {
    let last = game.reports(Observer::Spectator, 0).pop().unwrap();
    game.position().diagram().with_report(&last)
}

/// The markup of one place, from its title on.
fn group<'a>(svg: &'a str, place: &str) -> &'a str {
    let (_, rest) = svg.split_once(&format!(r#"<g data-place="{place}">"#)).unwrap();
    rest.lines().next().unwrap()
}

#[test]
fn a_report_marks_the_move_and_what_it_took() {
    let game = played("nine-mens-morris", "a1 a7 d1 d7 g1xa7");
    let text = marked(&game).to_string();
    assert!(text.contains(" 7  *-----------b") && text.contains("w----------[w]"), "{text}");
    assert!(text.ends_with("in hand: White 6, Black 7"), "{text}");
}

#[test]
fn castling_marks_the_rook_too_and_the_board_turns() {
    let diagram = marked(&played("chess", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"));
    assert!(diagram.to_string().contains(" 1  R N B Q[.|R|K|.]\n    a b c"), "{diagram}");
    let turned = diagram.turned_to(Seat::SECOND).to_string();
    assert!(turned.starts_with(" 1 [.|K|R|.]Q B N R\n") && turned.ends_with("h g f e d c b a"));
}

#[test]
fn blind_play_marks_a_capture_but_not_a_refused_attempt() {
    let seen = |moves, seat| {
        let game = played("kriegspiel", moves);
        let last = game.reports(seat, 0).pop().unwrap();
        game.view(seat).diagram().with_report(&last).to_string()
    };
    assert!(seen("e2e4 d7d5 e4d5", Seat::SECOND).contains(" 5  . . . * . . . ."));
    assert!(!seen("e2e4 e7e5 e4e5", Seat::FIRST).contains('['));
}

#[test]
fn a_piece_that_is_spent_is_not_marked_as_captured() {
    let diagram = marked(&played("bowles", "nearest:0"));
    assert!(!diagram.to_string().contains('*') && diagram.to_string().contains('['), "{diagram}");
    assert!(diagram.to_svg().contains(">balls left<"));
}

#[test]
fn a_legend_names_only_unusual_pieces() {
    let legend = |spec| played(spec, "").position().diagram().with_legend().to_string();
    assert_eq!(legend("chess"), played("chess", "").position().diagram().to_string());
    assert!(legend("chessers").ends_with("\nC checker"), "{}", legend("chessers"));
    let colored = |spec| played(spec, "").position().diagram().with_legend().to_ansi();
    assert!(colored("tablut").contains("black ● attacker, white ● guard"), "{}", colored("tablut"));
    assert!(!colored("checkers").contains("man"));
}

#[test]
fn a_part_of_a_board_is_drawn_alone() {
    let mut scene = played("chess", "").position().scene();
    scene.places.retain(|place| ["g7", "h7", "g8", "h8"].contains(&&*place.name));
    let diagram = Diagram::from(scene);
    assert_eq!(diagram.to_string(), " 8  n r\n 7  p p\n    g h");
    assert_eq!(diagram.turned_to(Seat::SECOND).to_string(), " 7  p p\n 8  r n\n    h g");
}

#[test]
fn every_game_names_its_places_and_fits_a_terminal() {
    let others = ["grand-fortress-chessers:players=3", "deuces:players=16,decks=4"];
    for spec in catalog::games().iter().map(|entry| entry.name()).chain(others) {
        let (mut game, mut rng) = (played(spec, ""), SeededRng::new(1));
        while let Some(moves) = game.position().setup_moves(None, &mut rng) {
            moves.into_iter().try_for_each(|m| game.apply(m)).unwrap();
        }
        game.play_chance(&mut rng);
        let scene = game.view(Seat::SECOND).scene();
        let diagram = Diagram::from(scene.clone()).turned_to(Seat::SECOND).with_legend();
        let (text, svg) = (diagram.to_string(), diagram.to_svg());
        assert!(text.is_ascii() && text.lines().all(|line| line.len() <= 80), "{spec}\n{text}");
        // Only a board of 24 ranks, or a crowd, leaves a terminal no rows for the last moves.
        let is_large = scene.places.len() == 320 || scene.players.len() > 8;
        assert!(is_large || text.lines().count() <= 20, "{spec}\n{text}");
        for place in &scene.places {
            assert!(group(&svg, &place.name).starts_with("<title>"), "{spec} {}", place.name);
        }
    }
}

#[test]
fn a_table_shows_a_seat_only_its_own_cards() {
    let mut game = played("hearts", "");
    game.play_chance(&mut SeededRng::new(1));
    let seat = Seat::new(2);
    let (view, all) = (game.view(seat), game.position().scene());
    let (text, svg) = (view.diagram().to_string(), view.diagram().turned_to(seat).to_svg());
    for card in &all.pieces {
        let is_own = card.place == "hand2";
        assert_eq!(text.split_whitespace().any(|word| word == card.kind), is_own, "{text}");
        assert_eq!(svg.contains(&format!(r#"data-kind="{}""#, card.kind)), is_own);
    }
    assert!(group(&svg, "hand1").starts_with("<title>hand of Seat 1</title>"));
}

#[test]
fn a_note_stays_text() {
    let diagram = played("nine-mens-morris", "").position().diagram().with_note("<b>&\"\x1b[2J");
    assert!(diagram.to_string().ends_with("\n<b>&\" [2J"));
    assert!(diagram.to_svg().contains(">&lt;b&gt;&amp;&quot; [2J<"));
}

/// A game that gets everything wrong, by the throws of a generator.
struct Odd(u64);

const WORDS: [&str; 6] =
    ["", "a1", "\"><script>", "\x1b[2J\n\0", "é♞ & \u{ffff}", "a very long name"];

fn pick<T: Copy>(rng: &mut SeededRng, items: &[T]) -> T {
    items[rng.below(items.len() as u32) as usize]
}

fn any_seat(rng: &mut SeededRng) -> Seat {
    Seat::new(pick(rng, &[0, 0, 1, 2, 255]))
}

impl Describe for Odd {
    fn equipment(&self) -> Equipment {
        use {Figure::*, PlaceRole::*, ZoneStyle::*};
        let rng = &mut SeededRng::new(self.0);
        let lengths = [0.0, 1.0, 2.0, -3.5, 1e30, -1e30, f32::NAN, f32::INFINITY];
        let mut equipment = Equipment::default();
        for _ in 0..rng.below(4) {
            let player = Player::new(pick(rng, &WORDS), Paint::Red);
            equipment.players.push(player.with_angle(pick(rng, &[0, 90, 45, 180, 270, u16::MAX])));
        }
        for _ in 0..rng.below(4) {
            let style = pick(rng, &[Squares, Lines, Goban, Track, Table]);
            let zone = Zone::new(pick(rng, &WORDS), style).with_file_letters(pick(rng, &WORDS));
            let zone = zone.with_caption(pick(rng, &WORDS));
            let places = (0..rng.below(6)).map(|_| {
                let [x, y, width, height] = [(); 4].map(|()| pick(rng, &lengths));
                let [file, rank] = [(); 2].map(|()| pick(rng, &[0, 0, 1, 1, 2, 3, 11, 255]));
                let (name, role) = (pick(rng, &WORDS), pick(rng, &[Cell, Hand, Pile, Play]));
                let mut place = match rng.below(4) {
                    0 => Place::area(name, role, [x, y], [width, height]),
                    1 => Place::cell(name, file, rank).with_outline(&[[x, y], [width, height]]),
                    2 => Place::cell(name, file, rank).with_outline(&[]),
                    _ => Place::cell(name, file, rank).chequered(),
                };
                place.seat = Some(any_seat(rng)).filter(|_| rng.below(2) == 0);
                place.with_label(pick(rng, &WORDS))
            });
            equipment = equipment.with_zone(zone, Vec::from_iter(places));
        }
        for _ in 0..4 {
            let figure = pick(rng, &[King, Disc, Fox, Card, CardBack, Die]);
            let kind = Kind::new(pick(rng, &WORDS), figure, pick(rng, &WORDS), Seats::all(2));
            let role = if rng.below(2) == 0 { CounterRole::Die } else { CounterRole::Score };
            let mut counter = Counter::new(pick(rng, &WORDS), 0..=1).with_role(role);
            counter.seat = Some(any_seat(rng)).filter(|_| rng.below(2) == 0);
            equipment = equipment
                .with_kinds([kind])
                .with_counter(counter)
                .with_mark(Mark::new(pick(rng, &WORDS)))
                .with_lines([[pick(rng, &WORDS), pick(rng, &WORDS)]]);
        }
        equipment
    }

    fn for_each_piece(&self, mut visit: impl FnMut(Piece)) {
        let rng = &mut SeededRng::new(!self.0);
        for _ in 0..pick(rng, &[0, 3, 40]) {
            let mut piece = Piece::new(rng.below(6) as usize, rng.below(5) as usize, any_seat(rng));
            piece.army = Some(any_seat(rng)).filter(|_| rng.below(3) == 0);
            piece.number = Some(255).filter(|_| rng.below(3) == 0);
            visit(piece);
        }
    }

    fn for_each_detail(&self, visit: &mut dyn FnMut(Detail<'_>)) {
        for (index, value) in [0, 3, i64::MIN, i64::MAX].into_iter().enumerate() {
            visit(Detail::Counter(index, value));
            visit(Detail::Mark(index, 3 * index));
            visit(Detail::Note(&WORDS[index]));
        }
    }
}

#[test]
fn an_odd_scene_is_drawn_and_its_text_stays_text() {
    let is_text = |c: char| c == '\n' || !c.is_control() && c != '\u{ffff}';
    for seed in 0..150 {
        let diagram = Diagram::from(Odd(seed).scene()).turned_to(Seat::new(seed as u8 % 3));
        let diagram = diagram.with_last_move(WORDS.concat()).with_legend();
        assert!(diagram.to_string().chars().all(is_text), "{seed}");
        assert!(!diagram.to_ansi().contains("\x1b[2J"), "{seed}");
        let svg = diagram.to_svg();
        assert!(svg.chars().all(is_text) && !svg.contains("<script"), "{seed}");
        assert_eq!(svg.matches("<g ").count(), svg.matches("</g>").count(), "{seed}");
    }
}
