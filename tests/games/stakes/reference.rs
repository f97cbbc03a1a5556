//! The rules as straight-line programs over texts. Each plays a random match, and holds the library's
//! turn, legal moves and scores to its own before every move.

use std::collections::HashSet;

use ludorum::{
    Points,
    catalog::{self, AnyPosition},
    prelude::*,
};

use super::ranking::{glic_rank, pack, primero_rank};
use crate::common::{pick, sorted_texts, texts};

struct Match {
    position: AnyPosition,
    rng: SeededRng,
    scores: Vec<i32>,
    pot: i32,
    /// The seats of this round, from the eldest.
    order: Vec<usize>,
    /// Every move that has been legal so far.
    seen: HashSet<String>,
}

/// The seat that decides, or `None` for chance.
type Mover = Option<usize>;

fn numbered(word: &str, numbers: impl IntoIterator<Item = i32>) -> Vec<String> {
    numbers.into_iter().map(|number| format!("{word}:{number}")).collect()
}

fn argument(m: &str) -> &str {
    m.split_once(':').map_or("", |(_, argument)| argument)
}

fn number(m: &str) -> i32 {
    argument(m).parse().unwrap()
}

impl Match {
    fn new(spec: &str, purse: i32, seed: u64) -> Self {
        let position = catalog::start(spec).unwrap().position().clone();
        let (scores, rng) = (vec![purse; position.seat_count().into()], SeededRng::new(seed));
        Self { position, rng, scores, pot: 0, order: Vec::new(), seen: HashSet::new() }
    }

    fn assert_scores(&self) {
        let scores = self.scores.iter().map(|&score| Points::new(score)).collect();
        assert_eq!(self.position.scores(), Some(scores), "{:?}", self.position);
    }

    /// Checks the library against the model, and plays one of the `legal` moves.
    fn ask(&mut self, mover: Mover, legal: Vec<String>) -> String {
        let position = &self.position;
        assert_eq!(position.turn().seat().map(Seat::index), mover, "{position:?}");
        assert_eq!(sorted_texts(position.legal_moves()), sorted_texts(&legal), "{position:?}");
        assert!(legal.len() <= 52 && position.outcome().is_none());
        self.assert_scores();
        if self.rng.below(16) == 0 {
            for text in &self.seen {
                let m = position.parse_move(text).unwrap();
                assert_eq!(position.is_legal(m), legal.contains(text), "{m} in {position:?}");
            }
        }
        let read = catalog::start_from(&position.spec(), &position.to_string());
        assert_eq!(read.unwrap_or_else(|why| panic!("{position:?}: {why}")).position(), position);

        // A call is one move among dozens, and a void frame would hardly ever let a side score.
        let is_favoured = legal.contains(&"call".into()) && self.rng.below(3) == 0;
        let mut choose = || pick(&Vec::from_iter(&legal), &mut self.rng).clone();
        let text = if is_favoured { "call".into() } else { choose() };
        let text = if text == "void" { choose() } else { text };
        self.position.apply(self.position.parse_move(&text).unwrap()).unwrap();
        self.seen.extend(legal);
        text
    }

    fn assert_over(&self) {
        self.assert_scores();
        let best = self.scores.iter().max();
        let seats = (0..).zip(&self.scores).filter(|&(_, score)| Some(score) == best);
        let winners: Seats = seats.map(|(seat, _)| Seat::new(seat)).collect();
        assert_eq!(self.position.outcome(), Some(Outcome::win(winners, Reason::Score)));
        assert!(self.position.legal_moves().is_empty());
        let read = catalog::start_from(&self.position.spec(), &self.position.to_string());
        assert_eq!(read.unwrap().position(), &self.position);
    }

    fn play_rounds(mut self, rounds: u32, mut round: impl FnMut(&mut Self)) {
        let (players, mut first) = (self.scores.len(), 0);
        for _ in 0..rounds {
            let seats = (0..players).map(|step| (first + step) % players);
            self.order = seats.filter(|&seat| self.scores[seat] > 0).collect();
            if self.order.len() < 2 {
                break;
            }
            for seat in 0..players {
                assert_eq!(
                    self.position.is_out(Seat::new(seat as u8)),
                    !self.order.contains(&seat)
                );
            }
            first = self.order[0] + 1;
            round(&mut self);
        }
        self.assert_over();
    }

    fn pay(&mut self, seat: usize, counters: i32) {
        assert!(self.scores[seat] >= counters);
        self.scores[seat] -= counters;
        self.pot += counters;
    }

    fn ante(&mut self) {
        self.order.clone().into_iter().for_each(|seat| self.pay(seat, 1));
    }

    fn divide(&mut self, winners: &[usize]) {
        let share = self.pot / winners.len() as i32;
        winners.iter().for_each(|&seat| self.scores[seat] += share);
        self.pot %= winners.len() as i32;
    }

    fn divide_among_highest(&mut self, totals: &[(usize, i32)]) {
        let best = totals.iter().map(|&(_, total)| total).max().unwrap();
        self.divide(&Vec::from_iter(totals.iter().filter(|it| it.1 == best).map(|it| it.0)));
    }

    fn die(&mut self) -> i32 {
        number(&self.ask(None, numbered("roll", 1..=6)))
    }

    fn card(&mut self, stock: &mut Vec<String>) -> String {
        let dealt = self.ask(None, stock.iter().map(|card| format!("deal:{card}")).collect());
        stock.retain(|card| card != argument(&dealt));
        argument(&dealt).into()
    }

    fn deal(&mut self, stock: &mut Vec<String>) -> Vec<Vec<String>> {
        let mut hands = vec![Vec::new(); self.scores.len()];
        for seat in self.order.repeat(4) {
            hands[seat].push(self.card(stock));
        }
        hands
    }

    /// The seats after `seat` round the table, with itself last.
    fn after(&self, seat: usize) -> Vec<usize> {
        let mut seats = self.order.clone();
        seats.rotate_left(self.order.iter().position(|&other| other == seat).unwrap() + 1);
        seats
    }

    /// Gives the pot to the earliest of the best of `seats`.
    fn showdown<R: Ord>(&mut self, seats: &[usize], rank: impl Fn(usize) -> R) -> usize {
        let winner = *seats.iter().rev().max_by_key(|&&seat| rank(seat)).unwrap();
        self.divide(&[winner]);
        winner
    }
}

fn in_and_in(table: &mut Match) {
    table.ante();
    for seat in table.order.clone().into_iter().cycle() {
        let mut dice = [(); 4].map(|()| table.die());
        dice.sort();
        let [a, b, c, d] = dice;
        if a == b && c == d {
            return table.divide(&[seat]);
        } else if a < b && b < c && c < d || table.scores[seat] == 0 {
            return table.divide(&table.after(seat)[..table.order.len() - 1]);
        }
        table.pay(seat, 1);
    }
}

fn thirty_one(table: &mut Match) {
    table.ante();
    let mut stood = Vec::new();
    for seat in table.order.clone() {
        if stood.is_empty() && table.order.last() == Some(&seat) {
            return table.divide(&[seat]);
        }
        let mut total = 0;
        while total <= 25
            || total <= 30 && table.ask(Some(seat), texts(["throw", "stand"])) == "throw"
        {
            total += table.die();
        }
        match total {
            31 => return table.divide(&[seat]),
            ..31 => stood.push((seat, total)),
            _ => {}
        }
    }
    table.divide_among_highest(&stood);
}

fn three_throws(table: &mut Match) {
    table.ante();
    let seats = table.order.clone().into_iter();
    let totals = Vec::from_iter(seats.map(|seat| (seat, (0..9).map(|_| table.die()).sum())));
    table.divide_among_highest(&totals);
}

struct Betting {
    put_in: Vec<i32>,
    folded: Vec<usize>,
    bets: u8,
    /// The seats that have yet to take a turn, in order.
    queue: Vec<usize>,
}

impl Betting {
    fn new(table: &Match, laps: usize) -> Self {
        let is_skipped = table.order.iter().any(|&seat| table.scores[seat] == 0);
        let queue = table.order.repeat(if is_skipped { 0 } else { laps });
        Self { put_in: vec![0; table.scores.len()], folded: Vec::new(), bets: 0, queue }
    }

    fn owed(&self, seat: usize) -> i32 {
        self.put_in.iter().max().unwrap() - self.put_in[seat]
    }

    fn allowed_bets(&self, table: &Match) -> Vec<String> {
        let is_allowed = |bet: &i32| {
            let mut seats = table.order.iter().filter(|seat| !self.folded.contains(seat));
            self.bets < 4 && seats.all(|&seat| table.scores[seat] >= self.owed(seat) + bet)
        };
        numbered("bet", (1..=4).filter(is_allowed))
    }

    fn pay(&mut self, table: &mut Match, seat: usize, bet: i32) {
        let counters = self.owed(seat) + bet;
        table.pay(seat, counters);
        self.put_in[seat] += counters;
        if bet > 0 {
            self.bets += 1;
            self.queue = table.after(seat);
            self.queue.retain(|other| *other != seat && !self.folded.contains(other));
        }
    }

    fn contenders(&self, table: &Match) -> Vec<usize> {
        table.order.iter().copied().filter(|&seat| self.owed(seat) == 0).collect()
    }
}

const POOLS: [(&str, &str); 7] = [
    ("ace", "A"),
    ("king", "K"),
    ("queen", "Q"),
    ("jack", "J"),
    ("ten", "T"),
    ("marriage", "KQ"),
    ("sequence", "987"),
];

fn glic(table: &mut Match, pools: &mut [i32; 7]) {
    for seat in table.order.clone() {
        let ante = table.ask(Some(seat), texts(POOLS.map(|(pool, _)| format!("ante:{pool}"))));
        table.scores[seat] -= 1;
        pools[POOLS.iter().position(|(pool, _)| *pool == argument(&ante)).unwrap()] += 1;
    }
    let mut stock = pack("23456789TJQKA");
    let mut hands = table.deal(&mut stock);
    let trumps = table.card(&mut stock).remove(1);
    for ((pool, ranks), counters) in POOLS.into_iter().zip(pools) {
        let holds = |seat: &&usize| {
            ranks.chars().all(|it| hands[**seat].contains(&format!("{it}{trumps}")))
        };
        let is_flush =
            |seat: &&usize| hands[**seat].iter().all(|it| it[1..] == hands[**seat][0][1..]);
        let flush = table.order.iter().find(is_flush).filter(|_| pool == "sequence");
        if let Some(&seat) = table.order.iter().find(holds).or(flush) {
            table.scores[seat] += std::mem::take(counters);
        }
    }

    let mut betting = Betting::new(table, 1);
    while !betting.queue.is_empty() {
        let seat = betting.queue.remove(0);
        let plain = if betting.owed(seat) == 0 { vec!["check"] } else { vec!["call", "fold"] };
        match &*table.ask(Some(seat), [texts(plain), betting.allowed_bets(table)].concat()) {
            "check" => {}
            "fold" => betting.folded.push(seat),
            "call" => betting.pay(table, seat, 0),
            bet => betting.pay(table, seat, number(bet)),
        }
    }
    let winner = table.showdown(&betting.contenders(table), |seat| glic_rank(&hands[seat], trumps));

    let pips = |card: &String| "A23456789".find(&card[..1]).map_or(10, |index| index + 1);
    let (mut player, mut sum) = (winner, 0);
    loop {
        let fitting = hands[player].iter().filter(|card| sum + pips(card) <= 31);
        let card = table.ask(Some(player), texts(fitting));
        sum += pips(&card);
        hands[player].retain(|held| *held != card);
        let can_play = |seat: &usize| hands[*seat].iter().any(|card| sum + pips(card) <= 31);
        let Some(next) = table.after(player).into_iter().find(can_play) else { break };
        player = next;
    }
    for seat in table.order.clone() {
        let paid = table.scores[seat].min(1);
        table.scores[seat] -= paid;
        table.scores[player] += paid;
    }
}

const KINDS: [(&str, i32, i32); 5] = [
    ("numerus", 20, 54),
    ("primero", 40, 81),
    ("supremus", 55, 55),
    ("fluxus", 42, 70),
    ("chorus", 40, 84),
];

fn primero(table: &mut Match) {
    table.ante();
    let whole_pack = pack("234567JQKA");
    let mut stock = whole_pack.clone();
    let mut hands = table.deal(&mut stock);
    let (mut betting, mut named, mut bidder) = (Betting::new(table, 2), None, None);
    while !betting.queue.is_empty() {
        let seat = betting.queue.remove(0);
        let points = |kind: usize| {
            (KINDS[kind].1..=KINDS[kind].2).filter(move |&points| Some((kind, points)) > named)
        };
        let bets = betting.allowed_bets(table);
        let kinds = (0..5).filter(|&kind| !bets.is_empty() && points(kind).count() > 0);
        let mut legal = texts(kinds.map(|kind| format!("bid:{}", KINDS[kind].0)));
        legal.extend((betting.owed(seat) > 0).then(|| "call".into()));
        if stock.is_empty() || named.is_some() && betting.queue.is_empty() {
            legal.push("pass".into());
        } else {
            let held = Vec::from_iter(whole_pack.iter().filter(|card| hands[seat].contains(card)));
            for (index, first) in held.iter().enumerate() {
                legal.push(format!("pass:{first}"));
                let seconds = held[index + 1..].iter().filter(|_| stock.len() > 1);
                legal.extend(seconds.map(|second| format!("pass:{first}+{second}")));
            }
        }
        let m = table.ask(Some(seat), legal);
        if let Some(kind) = KINDS.iter().position(|kind| kind.0 == argument(&m)) {
            let points = number(&table.ask(Some(seat), numbered("points", points(kind))));
            (named, bidder) = (Some((kind, points)), Some(seat));
            let bet = number(&table.ask(Some(seat), bets));
            betting.pay(table, seat, bet);
        } else if m == "call" {
            betting.pay(table, seat, 0);
        } else {
            hands[seat].retain(|card| !argument(&m).contains(card));
            while hands[seat].len() < 4 {
                hands[seat].push(table.card(&mut stock));
            }
        }
    }
    let rank = |seat: usize| Some(primero_rank(&hands[seat]));
    table.showdown(&betting.contenders(table), |seat| {
        rank(seat).filter(|_| bidder != Some(seat) || rank(seat) >= named)
    });
}

/// Plays a frame, and returns the side that scored.
fn frame(court: &mut Match, starter: usize) -> Option<usize> {
    let (mut left, mut side) = ([4, 4], starter);
    loop {
        left[side] -= 1;
        let mut legal = numbered("nearest", (0..2).filter(|&side| left[side as usize] < 4));
        legal.push("nearest:none".into());
        let report = court.ask(Some(side), [legal, texts(["void"])].concat());
        if report == "void" {
            return None;
        }
        let nearest = argument(&report).parse::<usize>().ok();
        if left == [0, 0] {
            let points = number(&court.ask(Some(nearest?), numbered("score", 1..=4)));
            court.scores[nearest?] += points;
            return nearest;
        }
        side = nearest.map_or(side, |nearest| 1 - nearest);
        side = if left[side] == 0 { 1 - side } else { side };
    }
}

/// Matches for every number of seats, with purses that run out and purses that last.
fn each_match(game: &str, most_players: u64, play: impl Fn(Match, u32)) {
    for players in 2..=most_players {
        for (purse, rounds) in [(1, 6), (2, 20), (5, 12), (40, 5)] {
            for seed in 0..12 / most_players {
                let spec = format!("{game}:players={players},purse={purse},rounds={rounds}");
                play(Match::new(&spec, purse, 100 * players + seed), rounds);
            }
        }
    }
}

#[test]
fn in_and_in_agrees_with_the_model() {
    each_match("in-and-in", 3, |table, rounds| table.play_rounds(rounds, in_and_in));
}

#[test]
fn thirty_one_agrees_with_the_model() {
    each_match("thirty-one", 8, |table, rounds| table.play_rounds(rounds, thirty_one));
}

#[test]
fn three_throws_agrees_with_the_model() {
    each_match("three-throws", 8, |table, rounds| table.play_rounds(rounds, three_throws));
}

#[test]
fn glic_agrees_with_the_model() {
    each_match("glic", 6, |table, rounds| {
        let mut pools = [0; 7];
        table.play_rounds(rounds, |table| glic(table, &mut pools));
    });
}

#[test]
fn primero_agrees_with_the_model() {
    each_match("primero", 6, |table, rounds| table.play_rounds(rounds, primero));
}

#[test]
fn bowles_agrees_with_the_model() {
    let mut scored = 0;
    for (seed, (target, rounds)) in (0..).zip([(3, 1000), (16, 50), (16, 5), (100, 1)].repeat(2)) {
        let spec = format!("bowles:target={target},rounds={rounds}");
        let (mut court, mut starter) = (Match::new(&spec, 0, seed), 0);
        for _ in 0..rounds {
            starter = frame(&mut court, starter).inspect(|_| scored += 1).unwrap_or(starter);
            if court.scores.iter().any(|&score| score >= target) {
                break;
            }
        }
        court.assert_over();
    }
    assert!(scored >= 5, "only {scored} frames were scored");
}
