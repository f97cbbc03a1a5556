//! Which names are one player, and which probably are.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::cells::{key, quoted, tidy};

/// What may stand before a name at one event and not at the next.
const TITLES: &str = "the honorable honourable thl lord lady sir dame master mistress baron baroness viscount \
    viscountess count countess earl duke duchess prince princess king queen mr mrs ms miss dr";
/// Each name is compared with so many that follow it, in the order of their starts and in that of
/// their ends. Comparing every pair would take too long in a very large sheet.
const NEIGHBOURS: usize = 40;

/// A spelling of a name, and the row that first has it.
pub type Spelling<'a> = (&'a str, usize);

/// The name that each spelling in a sheet counts as.
pub struct Names<'a> {
    usual: HashMap<&'a str, &'a str>,
    players: Vec<Spelling<'a>>,
    /// One for each spelling that was taken for another without being asked.
    pub notes: Vec<String>,
}

impl<'a> Names<'a> {
    /// Takes every row's name, and pairs of names of which the first is to count as the second.
    pub fn new(
        rows: impl Iterator<Item = Spelling<'a>>,
        same: &[[String; 2]],
    ) -> Result<Self, String> {
        let mut uses = HashMap::<&str, (Reverse<usize>, usize)>::new();
        for (name, row) in rows {
            uses.entry(name).or_insert((Reverse(0), row)).0.0 += 1;
        }
        // The most used spelling comes first, or else the earliest.
        let mut spellings = Vec::from_iter(uses);
        spellings.sort_by_key(|&(_, rank)| rank);
        let (mut players, mut notes) = (BTreeMap::<String, Vec<Spelling>>::new(), BTreeMap::new());
        for (name, (_, row)) in spellings {
            let known = players.entry(key(name)).or_default();
            if let Some((usual, _)) = known.first() {
                notes.insert(
                    row,
                    format!("row {row}: {} counts as {}", quoted(name), quoted(usual)),
                );
            }
            known.push((name, row));
        }
        for pair in same {
            let find = |name: &String| {
                let wanted = key(&tidy(name));
                let found = players
                    .iter()
                    .find(|(_, known)| known.iter().any(|other| key(other.0) == wanted));
                found
                    .map(|(key, _)| key.clone())
                    .ok_or_else(|| format!("--same: no row has {}", quoted(name)))
            };
            let (from, to) = (find(&pair[0])?, find(&pair[1])?);
            let moved = players.remove(&from).unwrap_or_default();
            players.entry(to).or_default().extend(moved);
        }
        let usual = players
            .values()
            .flat_map(|known| known.iter().map(|other| (other.0, known[0].0)))
            .collect();
        let players = players.values().map(|known| known[0]).collect();
        Ok(Self { usual, players, notes: notes.into_values().collect() })
    }

    pub fn usual(&self, spelling: &str) -> &'a str {
        self.usual[spelling]
    }

    /// A warning for each two players who are probably one. Two who `have_met` in a tourney are not,
    /// unless only accents, marks or titles tell them apart.
    pub fn warnings(&self, have_met: impl Fn(&str, &str) -> bool) -> Vec<String> {
        let mut names: Vec<_> =
            self.players.iter().map(|&player| (Bare::of(player.0), player)).collect();
        let mut pairs = BTreeSet::new();
        for order in [
            |bare: &Bare| bare.text.clone(),
            |bare: &Bare| bare.text.chars().rev().collect::<String>(),
        ] {
            names.sort_by_cached_key(|(bare, _)| order(bare));
            for (index, (bare, one)) in names.iter().enumerate() {
                for (other_bare, other) in names[index + 1..].iter().take(NEIGHBOURS) {
                    if bare.words == other_bare.words
                        || (bare.is_like(other_bare) && !have_met(one.0, other.0))
                    {
                        let (one, other) = ((one.1, one.0), (other.1, other.0));
                        pairs.insert((one.max(other), one.min(other)));
                    }
                }
            }
        }
        let warning = |((row, name), (first_row, first)): ((usize, &str), (usize, &str))| {
            let (name, first) = (quoted(name), quoted(first));
            format!(
                "row {row}: {name} is scored apart from {first} in row {first_row}; if they are one player, name both after --same"
            )
        };
        pairs.into_iter().map(warning).collect()
    }
}

/// A name without its titles, accents, marks and capitals.
struct Bare {
    text: String,
    /// Sorted, so that `Lee, Jo` is `Jo Lee`.
    words: Vec<String>,
    digits: String,
}

impl Bare {
    fn of(name: &str) -> Self {
        let letters: String =
            key(name).nfd().filter(|&c| !is_combining_mark(c) && c != '\'').collect();
        let all: Vec<_> =
            letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let titles =
            all.iter().take_while(|word| TITLES.split(' ').any(|title| title == **word)).count();
        let mut words: Vec<String> = all[if titles < all.len() { titles } else { 0 }..]
            .iter()
            .map(|&word| word.into())
            .collect();
        if words.is_empty() {
            words.push(letters);
        }
        let text = words.concat();
        words.sort();
        Self { digits: text.matches(char::is_numeric).collect(), text, words }
    }

    /// Whether one is a part of the other, or a slip or two of the pen from it.
    fn is_like(&self, other: &Self) -> bool {
        let is_within = |a: &Self, b: &Self| a.words.iter().all(|word| b.words.contains(word));
        // A short name with one other letter is most likely another name, as `Ada` and `Ava` are.
        let slips = || match self.text.chars().count().max(other.text.chars().count()) {
            ..5 => 0,
            5..14 => 1,
            _ => 2,
        };
        // Numbers are there to tell players apart.
        self.digits == other.digits
            && (is_within(self, other)
                || is_within(other, self)
                || strsim::osa_distance(&self.text, &other.text) <= slips())
    }
}
