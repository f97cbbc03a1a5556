//! Reports in plain English.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Effect, Equipment, Figure, MoveInfo, MoveKind, Piece, Report};
use crate::engine::{Event, Outcome, Points, Reason, Seat};

/// Writes sentences with the names that a game's equipment gives.
pub(super) struct English<'a>(pub(super) &'a Equipment);

/// `a`, `a and b`, or `a, b and c`.
fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn counted(points: Points) -> String {
    format!("{points} point{}", if points == Points::new(1) { "" } else { "s" })
}

fn in_counters(count: u32) -> String {
    format!("{count} counter{}", if count == 1 { "" } else { "s" })
}

fn capitalised(mut sentence: String) -> String {
    sentence.get_mut(..1).map(str::make_ascii_uppercase);
    sentence + "."
}

impl English<'_> {
    #[inline]
    pub(super) fn report(&self, report: &Report) -> String {
        let first = match (&report.event, &report.info) {
            (Event::Move(text), Some(info)) => self.play(report, info, text),
            (Event::Move(_), None) => match report.seat {
                Some(seat) if report.effects.contains(&Effect::Refused) => {
                    self.does(seat, "attempt a move")
                }
                Some(seat) => self.does(seat, "move"),
                None => "chance moves".into(),
            },
            (&Event::Foul(seat), _) => self.does(seat, "foul"),
            (&Event::Resignation(seat), _) => self.does(seat, "resign"),
            (&Event::Timeout(seat), _) => self.does(seat, "run out of time"),
            (Event::Agreement, _) => "a draw is agreed".into(),
            (Event::Claim, _) => "a draw is claimed".into(),
            (Event::Adjudication, _) => "the arbiter ends the game".into(),
            (Event::Settlement, _) => "the dead stones are agreed".into(),
        };
        let captured: Vec<_> = (report.effects.iter())
            .filter_map(|it| if let Effect::Captured(piece) = it { Some(piece) } else { None })
            .collect();
        let first = match captured.len() {
            0 => first,
            1..=3 => {
                let pieces = listed(captured.iter().map(|piece| self.piece(piece)).collect());
                format!("{first}, taking {pieces}")
            }
            count => format!("{first}, taking {count} pieces"),
        };
        let rest = report.effects.iter().filter(|effect| !matches!(effect, Effect::Captured(_)));
        rest.fold(capitalised(first), |text, effect| text + " " + &self.effect(effect))
    }

    #[inline]
    fn play(&self, report: &Report, info: &MoveInfo<String>, text: &str) -> String {
        let does = |verb: &str| match report.seat {
            Some(seat) if report.effects.contains(&Effect::Refused) => {
                self.does(seat, &format!("attempt to {verb}"))
            }
            Some(seat) => self.does(seat, verb),
            None => format!("chance {}", third_person(verb)),
        };
        let place = |name: &Option<String>| self.place(name.as_deref().unwrap_or_default());
        let (from, to, cards) = (place(&info.from), place(&info.to), self.cards(&info.cards));
        let amount = info.amount.map(|amount| format!(" {amount}")).unwrap_or_default();
        let kind = info.piece.as_deref().map(|kind| with_article(self.kind(kind)));
        let verb = |usual| does(info.word.as_deref().unwrap_or(usual));
        match info.kind {
            MoveKind::Move => {
                let piece = report.piece.as_ref().map_or("piece", |piece| self.kind(&piece.kind));
                let moves = verb("move");
                // Where moves name pieces by how far they have come, so does the sentence.
                let number = report.piece.as_ref().map(|piece| piece.number);
                let new_number = info.also.first().and_then(|it| it.after.as_ref()?.number);
                let mut text = match (number.flatten(), new_number) {
                    (Some(from), Some(to)) => return format!("{moves} from {from} to {to}"),
                    (None, Some(_)) => return format!("{} a {piece}", does("enter")),
                    _ if report.seat.is_some_and(|it| self.name(it).to_lowercase() == piece) => {
                        format!("{moves} from {from}")
                    }
                    _ => format!("{moves} the {piece} from {from}"),
                };
                if !info.path.is_empty() {
                    text += &format!(" by {}", listed(info.path.clone()));
                }
                text += &format!(" to {to}");
                text + &kind.map(|kind| format!(" and makes it {kind}")).unwrap_or_default()
            }
            MoveKind::Castle => format!("{}, with the king from {from} to {to}", verb("castle")),
            MoveKind::Place => format!("{} {} on {to}", verb("place"), kind.unwrap_or_default()),
            MoveKind::Remove => verb("capture"),
            MoveKind::Pass => verb("pass"),
            MoveKind::Roll => match (&info.word, info.amount) {
                (Some(word), Some(seat)) if word == "toss" => {
                    self.does(Seat::new(seat as u8), "win the toss")
                }
                (Some(word), _) => word.to_string(),
                (None, Some(amount)) => match self.seat_of(&info.from) {
                    Some(seat) => format!("{} die shows {amount}", self.owner(seat)),
                    None => format!("the die shows {amount}"),
                },
                (None, None) if !info.cards.is_empty() => format!("the dice show {cards}"),
                (None, None) => format!("chance gives {text}"),
            },
            MoveKind::Deal => format!("{cards} is dealt to {to}"),
            MoveKind::Play => format!("{} {cards}", verb("play")),
            MoveKind::Give => format!("{} {cards}", verb("pass")),
            MoveKind::Discard => format!("{} {cards}", verb("discard")),
            MoveKind::Bet => match info.to.as_deref() {
                None | Some("pot") => verb("bet") + &amount,
                Some(_) => format!("{}{amount} on {to}", verb("bet")),
            },
            MoveKind::Declare if info.word.as_deref() == Some("ready") => does("be ready"),
            MoveKind::Declare => match &info.from {
                Some(_) => format!("{} on {from}", verb("call")),
                None => verb("call") + &amount,
            },
        }
    }

    #[inline]
    pub(super) fn effect(&self, effect: &Effect) -> String {
        capitalised(match effect {
            Effect::Captured(piece) => format!("{} is taken", self.piece(piece)),
            Effect::ThrownOut(piece) => format!("{} is thrown out", self.piece(piece)),
            Effect::Check(seat) => format!("{} in check", self.does(*seat, "be")),
            Effect::CheckAlong { seat, line } => {
                format!("{} in check {}", self.does(*seat, "be"), line.phrase())
            }
            Effect::Refused => "the umpire refuses it".into(),
            Effect::CapturedOn(place) => format!("a piece is taken on {}", self.place(place)),
            Effect::MustCapture(seat) => format!("{} must capture", self.name(*seat)),
            Effect::PassedOver(seat) => format!("{} passed over", self.does(*seat, "be")),
            Effect::GapOpened => "two empty ranks are put between the armies".into(),
            Effect::PutOut { seat, reason: Reason::Other } => self.does(*seat, "be out"),
            Effect::PutOut { seat, reason } => {
                format!("{} out ({})", self.does(*seat, "be"), reason.as_str().replace('-', " "))
            }
            Effect::TakenOver { seat, by } => {
                format!("{} over {} pieces", self.does(*by, "take"), self.owner(*seat))
            }
            Effect::WonTrick { seat, points, .. } if *points == Points::new(0) => {
                format!("{} the trick", self.does(*seat, "win"))
            }
            Effect::WonTrick { seat, points, .. } => {
                format!("{} the trick, with {}", self.does(*seat, "win"), counted(*points))
            }
            Effect::TookPile { seat, place, cards } => {
                let took = format!("{} {}", self.does(*seat, "take"), self.place(place));
                if cards.is_empty() { took } else { format!("{took}: {}", self.cards(cards)) }
            }
            Effect::Received { seat, cards } => {
                format!("{} {}", self.does(*seat, "receive"), self.cards(cards))
            }
            Effect::Scored { seat, points, total } if points == total => {
                format!("{} {}", self.does(*seat, "score"), counted(*points))
            }
            Effect::Scored { seat, points, total } => {
                format!("{} {}, for {total} in all", self.does(*seat, "score"), counted(*points))
            }
            Effect::LastCard(seat) => self.does(*seat, "announce a last card"),
            Effect::Leads(seat) => self.does(*seat, "get the lead"),
            Effect::WonCounters { seat, place, counters } => {
                let (wins, place) = (self.does(*seat, "win"), self.place(place));
                format!("{wins} {} from {place}", in_counters(*counters))
            }
            Effect::PaidCounters { seat, to, counters } => {
                let to = to.map_or_else(|| "the pot".into(), |to| self.name(to));
                format!("{} {} to {to}", self.does(*seat, "pay"), in_counters(*counters))
            }
            Effect::Showed { seat, cards, hand } => {
                // A showdown has too many cards to spell out.
                let hand = hand.as_ref().map(|hand| format!("{hand}: {}", cards.join(" ")));
                let shown = hand.unwrap_or_else(|| self.cards(cards));
                format!("{} {shown}", self.does(*seat, "show"))
            }
            Effect::Threw { seat, throw } => format!("{} {throw}", self.does(*seat, "throw")),
            Effect::Totalled { seat, total, is_bust } => {
                let verb = if *is_bust { "be bust with" } else { "finish on" };
                format!("{} {total}", self.does(*seat, verb))
            }
            Effect::LeftMatch(seat) => self.does(*seat, "leave the match with an empty purse"),
            Effect::RoundBegan { number, eldest } => {
                format!("round {number} begins with {}", self.name(*eldest))
            }
            Effect::Ended(outcome) => self.ending(*outcome),
        })
    }

    #[inline]
    fn ending(&self, outcome: Outcome) -> String {
        let result = match outcome.winner() {
            _ if outcome.is_draw() => "the game is drawn".into(),
            Some(seat) => self.does(seat, "win"),
            None => listed(outcome.winners().iter().map(|seat| self.name(seat)).collect()) + " win",
        };
        let why = match outcome.reason() {
            Reason::Baremate => "only the king is left",
            Reason::NoPieces => "every piece is taken",
            Reason::Blocked => "the side to move has no move",
            Reason::Penned => "the hunter is penned in",
            Reason::TooFew => "too few are left to pen the hunter",
            Reason::TwoLeft => "the other side is down to two pieces",
            Reason::Escape => "the king has escaped",
            Reason::Home => "every piece is home",
            Reason::Out => "no cards left",
            Reason::DeadMaterial => "insufficient material",
            Reason::Quiet => "too many moves without progress",
            Reason::Perpetual => "perpetual repetition",
            other => &other.as_str().replace('-', " "),
        };
        format!("{result} ({why})")
    }

    fn name(&self, seat: Seat) -> String {
        self.0
            .players
            .get(seat.index())
            .map_or_else(|| format!("Seat {seat}"), |it| it.name.clone())
    }

    /// A seat's name and a verb that agrees with it: `White moves`, `Attackers move`.
    fn does(&self, seat: Seat, verb: &str) -> String {
        let name = self.name(seat);
        let is_plural = name.ends_with('s') || name == "Geese";
        match verb.strip_prefix("be").filter(|rest| rest.is_empty() || rest.starts_with(' ')) {
            Some(rest) => format!("{name} {}{rest}", if is_plural { "are" } else { "is" }),
            None if is_plural => format!("{name} {verb}"),
            None => format!("{name} {}", third_person(verb)),
        }
    }

    /// The seat that a place belongs to.
    fn seat_of(&self, place: &Option<String>) -> Option<Seat> {
        self.0.places[self.0.place_index(place.as_ref()?)?].seat
    }

    fn owner(&self, seat: Seat) -> String {
        let name = self.name(seat);
        if name.ends_with('s') { name + "'" } else { name + "'s" }
    }

    fn piece(&self, piece: &Piece<String>) -> String {
        let owner = piece.seat.filter(|_| self.0.players.len() > 2 || piece.number.is_some());
        let owner = owner.map_or_else(|| "the".into(), |seat| self.owner(seat));
        let place = piece.number.map_or_else(|| self.place(&piece.place), |it| it.to_string());
        format!("{owner} {} on {place}", self.kind(&piece.kind))
    }

    fn kind<'a>(&'a self, name: &'a str) -> &'a str {
        let kind = self.0.kinds.iter().find(|kind| kind.name == name);
        kind.and_then(|kind| kind.label.as_deref()).unwrap_or(name)
    }

    fn place(&self, name: &str) -> String {
        let place = self.0.places.iter().find(|place| place.name == name);
        match place.map(|place| (place.seat, &place.label)) {
            Some((Some(seat), Some(label))) => format!("{} {label}", self.owner(seat)),
            Some((None, Some(label))) => format!("the {label}"),
            _ => name.into(),
        }
    }

    fn cards(&self, cards: &[String]) -> String {
        let card = |name: &String| match self
            .0
            .kinds
            .iter()
            .find(|kind| kind.name == *name)
            .map(|kind| kind.figure)
        {
            Some(Figure::CardBack) => "a card".into(),
            Some(Figure::Die) => name.clone(),
            _ => format!("the {}", self.kind(name)),
        };
        listed(cards.iter().map(card).collect())
    }
}

fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// `passes` for `pass`, and `lays down` for `lay down`.
fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    let hisses = verb.ends_with(['s', 'x', 'o']) || verb.ends_with("sh") || verb.ends_with("ch");
    format!("{verb}{}{rest}", if hisses { "es" } else { "s" })
}
