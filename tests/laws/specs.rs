//! The specs that the laws are run under, made from what the catalog says of each option.

use ludorum::{
    Points, RulesError, Values,
    catalog::{self, Entry, GameOption},
};
use proptest::{prelude::*, sample::select};

/// The options that end a game early, and so would cut every walk short.
const LIMITS: [&str; 3] = ["quiet", "repetition", "max-moves"];

/// Every word, and for a number both ends of its range, its low values and its default.
fn settings(option: &GameOption) -> Vec<String> {
    let mut values: Vec<String> = match option.values() {
        Values::Words(words) => words.iter().map(ToString::to_string).collect(),
        Values::Whole(range) => {
            let numbers = [0, 1, 2, 3, 7].map(|step| range.start() + step).into_iter();
            numbers
                .chain([*range.end()])
                .filter(|n| range.contains(n))
                .map(|n| n.to_string())
                .collect()
        }
        Values::Halves(range) => {
            [*range.start(), Points::ZERO, *range.end()].map(|n| n.to_string()).into()
        }
        other => panic!("the laws cannot yet try {other:?}"),
    };
    values.dedup();
    values.iter().map(|value| format!("{}={value}", option.name())).collect()
}

/// Only options that conflict with each other may keep a spec from starting.
fn is_valid(spec: &str) -> bool {
    match catalog::start(spec) {
        Ok(_) => true,
        Err(RulesError::Conflict { .. }) => false,
        Err(why) => panic!("{spec} is refused: {why}"),
    }
}

/// The game by each of its names, and with each option changed alone.
pub fn one_option_each(entry: &Entry) -> Vec<String> {
    let mut changes = Vec::new();
    for option in entry.options() {
        let mut settings = settings(&option);
        if LIMITS.contains(&option.name()) {
            settings.retain(|setting| setting.ends_with("=2"));
        }
        settings.retain(|setting| !setting.ends_with(&format!("={}", option.default_value())));
        let tried = settings.len();
        settings.retain(|setting| is_valid(&format!("{}:{setting}", entry.name())));
        assert!(tried == 0 || !settings.is_empty(), "{entry:?}: no value of {option:?} starts");
        changes.extend(settings);
    }
    // The deepest stack of wrappers, on the most seats.
    let has = |name| entry.options().iter().any(|option| option.name() == name);
    if has("blind") {
        changes.push("progressive=on,blind=on,umpire=berkeley".into());
        changes.extend(has("mode").then(|| "mode=destruction,progressive=on,blind=on".into()));
    }
    let changed = changes.iter().map(|options| format!("{}:{options}", entry.name()));
    entry.aliases().chain([entry.name()]).map(String::from).chain(changed).collect()
}

/// The game with any of its own options changed together.
pub fn any_options(entry: &'static Entry) -> impl Strategy<Value = String> {
    let options = entry.options().into_iter();
    let options = options.filter(|option| !LIMITS.contains(&option.name()));
    Vec::from_iter(options.map(|option| proptest::option::of(select(settings(&option)))))
        .prop_map(|chosen| {
            format!("{}:{}", entry.name(), Vec::from_iter(chosen.into_iter().flatten()).join(","))
        })
        .prop_filter("the options conflict", |spec| is_valid(spec))
}
