//! Imports point one way, as docs/architecture.md says.

use std::{fs, path::Path};

/// Each may import from the rows above its own. So may a family of games, but from no other family,
/// unless [`BUILT_ON`] has the pair.
const LAYERS: [&[&str]; 9] = [
    &["text", "cpu"],
    &["board"],
    &["engine"],
    &["scene"],
    &["diagram"],
    &["rulebook"],
    &["games", "bot", "tourney"],
    &["catalog"],
    &["records"],
];

const BUILT_ON: [(&str, &str); 5] = [
    ("chess960", "chess"),
    ("medieval_chess", "chess"),
    ("wrappers", "chess"),
    ("fortress", "chess"),
    ("fortress", "wrappers"),
];

type Segments = Vec<String>;

/// The words and marks of a source file, without its comments and unit tests.
fn tokens(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let text = text.split("#[cfg(test)]\nmod tests").next().unwrap();
    let code = text.lines().flat_map(|line| line.split("//").next().unwrap().chars().chain([' ']));
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let spaced: String =
        code.flat_map(|c| if is_word(c) { vec![c] } else { vec![' ', c, ' '] }).collect();
    spaced.replace(":  :", "::").split_whitespace().map(String::from).collect()
}

/// Every path of the tree that `tokens` starts with, such as `a::{b, c::d}`, read inside `module`.
fn paths(module: &[String], tokens: &mut &[String]) -> Vec<Segments> {
    let mut path = module.to_vec();
    match tokens.split_off_first().unwrap().as_str() {
        "{" => {
            let mut all = Vec::new();
            while tokens[0] != "}" {
                all.extend(paths(module, tokens));
                let rest = tokens.iter().position(|token| token == "," || token == "}").unwrap();
                *tokens = &tokens[rest + usize::from(tokens[rest] == ",")..];
            }
            *tokens = &tokens[1..];
            return all;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name.into()),
    }
    if tokens[0] != "::" {
        return vec![path];
    }
    *tokens = &tokens[1..];
    paths(&path, tokens)
}

/// The paths in a file that start at a token for which `starts` holds, given the token before it.
fn paths_in(file: &Path, module: &[String], starts: fn(&str, &str) -> bool) -> Vec<Segments> {
    let tokens = tokens(file);
    let found = (1..tokens.len()).filter(|&i| starts(&tokens[i - 1], &tokens[i]));
    found.flat_map(|i| paths(module, &mut &tokens[i..])).collect()
}

/// The layer that defines what `path` names, and in `games` the family.
fn home<'a>(path: &'a [String], exports: &'a [Segments]) -> Option<&'a [String]> {
    let path = match path {
        [games, rest @ ..] if games == "games" => rest,
        [layer, ..] if row(layer).is_some() => return Some(&path[..1]),
        _ => path,
    };
    let name = path.first()?;
    let export = exports.iter().find(|export| export.last() == Some(name))?;
    Some(&export[..if export[0] == "games" { 2 } else { 1 }])
}

fn row(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&layer))
}

fn may_import(from: &[String], to: &[String]) -> bool {
    match (from, to) {
        _ if from == to => true,
        ([_, from], [_, to]) => BUILT_ON.contains(&(from, to)),
        _ => row(&to[0]) < row(&from[0]),
    }
}

fn modules(folder: &Path, parent: &[String], visit: &mut dyn FnMut(&Path, Segments)) {
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((name != "mod" && name != "lib").then(|| name.into()));
        if file.is_dir() { modules(&file, &module, visit) } else { visit(&file, module) }
    }
}

#[test]
fn imports_point_one_way() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_used = |before: &str, token: &str| before == "use" && token != "crate";
    let mut exports = paths_in(&src.join("lib.rs"), &[], is_used);
    for (file, module) in
        [("games/mod.rs", "games"), ("games/fortress/variants/mod.rs", "games fortress")]
    {
        let module: Segments = module.split(' ').map(String::from).collect();
        exports.extend(paths_in(&src.join(file), &module, |before, _| {
            before == "use" || before == "mod"
        }));
    }

    let (mut faults, mut crossings) = (Vec::new(), 0);
    modules(&src, &[], &mut |file, module| {
        if module.is_empty() || module == ["games"] {
            return;
        }
        let from = home(&module, &exports).unwrap_or_else(|| panic!("{file:?} is in no layer"));
        let is_rooted =
            |before: &str, token: &str| before != "::" && matches!(token, "crate" | "super");
        for path in paths_in(file, &module, is_rooted) {
            let Some(to) = home(&path, &exports) else { continue };
            crossings += usize::from(from != to);
            if !may_import(from, to) {
                faults.push(format!("{} imports {}", file.display(), path.join("::")));
            }
        }
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(crossings > 1000, "only {crossings} imports were understood");
}
