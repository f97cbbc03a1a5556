//! The rule sets that `RU` names.

use alloc::{
    format,
    string::{String, ToString},
};

use crate::{
    go::{Compensation, Ko, Rules, Scoring, Seki},
    records::encoding::normalized,
};

/// The options that `RU` decides.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RuleSet {
    scoring: Scoring,
    suicide: bool,
    ko: Ko,
    seki: Seki,
    compensation: Compensation,
}

const fn area(suicide: bool, ko: Ko, compensation: Compensation) -> RuleSet {
    RuleSet { scoring: Scoring::Area, suicide, ko, seki: Seki::Counted, compensation }
}

const JAPANESE: RuleSet = RuleSet {
    scoring: Scoring::Territory,
    seki: Seki::Neutral,
    ..area(false, Ko::Simple, Compensation::None)
};

/// The name that is written for each rule set, and how its other names start.
const NAMED: [(&str, &[&str], RuleSet); 6] = [
    ("Japanese", &["japan", "jp", "korea", "kr"], JAPANESE),
    ("Chinese", &["chin", "cn"], area(false, Ko::Positional, Compensation::All)),
    (
        "AGA",
        &["aga", "bga", "british", "french"],
        area(false, Ko::Situational, Compensation::AllButOne),
    ),
    ("NZ", &["nz", "newzealand"], area(true, Ko::Situational, Compensation::None)),
    ("Tromp-Taylor", &["tromp"], area(true, Ko::Positional, Compensation::None)),
    ("GOE", &["goe", "ing"], area(true, Ko::Simple, Compensation::None)),
];

/// The words of KataGo's rule strings, and the option that each stands for. A longer word comes
/// before one that it starts with.
const KATAGO: [(&str, &str); 15] = [
    ("kosimple", "ko=simple"),
    ("kopositional", "ko=positional"),
    ("kosituational", "ko=situational"),
    ("scorearea", "scoring=area"),
    ("scoreterritory", "scoring=territory"),
    ("taxnone", "seki=counted"),
    ("taxseki", "seki=neutral"),
    ("sui0", "suicide=off"),
    ("sui1", "suicide=on"),
    ("whb0", "compensation=none"),
    ("whbn1", "compensation=all-but-one"),
    ("whbn", "compensation=all"),
    ("button0", ""),
    // Whether it is polite to pass before capturing the dead stones changes no rule.
    ("fpok0", ""),
    ("fpok1", ""),
];

/// KataGo's rules that the library has no option for.
const UNPLAYABLE: [(&str, &str); 3] = [
    ("taxall", "there is no option for the group tax of `taxALL`"),
    ("button", "there is no option for a `button`"),
    ("kospight", "there is no option for the ko rule `koSPIGHT`"),
];

impl RuleSet {
    pub(super) const fn of(rules: Rules) -> Self {
        let Rules { scoring, suicide, ko, seki, compensation, .. } = rules;
        Self { scoring, suicide, ko, seki, compensation }
    }

    pub(super) const fn apply(self, rules: Rules) -> Rules {
        let Self { scoring, suicide, ko, seki, compensation } = self;
        Rules { scoring, suicide, ko, seki, compensation, ..rules }
    }

    /// The value of `RU`: the rule set's name or, where none fits, the options as a spec has them.
    pub(super) fn text(self) -> String {
        let options = self.apply(Rules::default()).to_string();
        match NAMED.iter().find(|known| known.2 == self) {
            Some(known) => known.0.into(),
            None if options.is_empty() => format!("scoring={}", self.scoring),
            None => options,
        }
    }

    pub(super) fn read(text: &str) -> Result<Self, &'static str> {
        let name = String::from_utf8_lossy(&normalized(text.as_bytes())).into_owned();
        let wanted = name.replace("button0", "");
        if let Some(&(_, why)) = UNPLAYABLE.iter().find(|(word, _)| wanted.contains(word)) {
            return Err(why);
        }
        let named = NAMED.iter().find(|known| known.1.iter().any(|start| name.starts_with(start)));
        let from_options = |options: &str| options.parse().ok().map(Self::of);
        named
            .map(|known| known.2)
            .or_else(|| from_options(text))
            .or_else(|| from_options(&katago_options(&name)?))
            .ok_or("it names no rule set that is known, such as Japanese, Chinese, AGA or NZ")
    }
}

fn katago_options(mut name: &str) -> Option<String> {
    let mut options = String::new();
    loop {
        let (rest, option) =
            KATAGO.iter().find_map(|(word, option)| Some((name.strip_prefix(word)?, option)))?;
        options.extend([option, ","]);
        name = rest;
        if name.is_empty() {
            return Some(options);
        }
    }
}
