//! Imports point one way, as docs/architecture.md says.

use std::{collections::BTreeMap, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};
use syn::{ItemMod, ItemUse, Macro, UseTree, visit, visit::Visit};

/// Each may import from the rows above its own. So may a family of games, but from no other family,
/// unless [`BUILT_ON`] has the pair.
const LAYERS: &[&[&str]] = &[
    &["text", "cpu"],
    &["board"],
    &["engine"],
    &["scene"],
    &["diagram", "encoding"],
    &["rulebook"],
    &["games", "bot", "tourney"],
    &["catalog"],
    &["records"],
];

const BUILT_ON: &[(&str, &str)] = &[
    ("medieval_chess", "chess"),
    ("chess960", "chess"),
    ("wrappers", "chess"),
    ("fortress", "chess"),
    ("fortress", "wrappers"),
    ("stakes", "card_games"),
];

type Segments = Vec<String>;

/// The paths that one file names, from the crate's root. Its unit tests are left out.
#[derive(Default)]
struct Paths {
    module: Segments,
    /// Those that start with `crate` or `super`.
    imported: Vec<Segments>,
    /// Those in macros, which belong to the files that call them.
    in_macros: Vec<Segments>,
    /// The modules that it declares, and what it imports from them.
    own: Vec<Segments>,
}

impl Paths {
    fn add(&mut self, segments: &[String]) {
        let mut path = self.module.clone();
        for segment in segments {
            match segment.as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.into()),
            }
        }
        match segments.first().map(String::as_str) {
            Some("crate" | "super") => self.imported.push(path),
            _ => self.own.push(path),
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let longer = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&longer(&path.ident), &path.tree),
            UseTree::Name(name) => self.add(&longer(&name.ident)),
            UseTree::Rename(rename) => self.add(&longer(&rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => group.items.iter().for_each(|it| self.add_tree(prefix, it)),
        }
    }

    /// A macro's body has no syntax tree, so its paths are the runs of names and colons after `crate`.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Vec::new();
        for token in tokens {
            match token {
                TokenTree::Ident(name) if name == "crate" || !path.is_empty() => {
                    path.push(name.to_string());
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => {}
                TokenTree::Group(group) => {
                    self.add(&std::mem::take(&mut path));
                    self.add_tokens(group.stream());
                }
                _ => self.add(&std::mem::take(&mut path)),
            }
        }
        self.add(&path);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.add(&[item.ident.to_string()]);
        if item.ident != "tests" {
            self.module.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
        if segments.len() > 1 && matches!(&*segments[0], "crate" | "super") {
            self.add(&segments);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        let before = self.imported.len();
        self.add_tokens(call.tokens.clone());
        self.in_macros.extend(self.imported.drain(before..));
    }
}

/// The paths of each file under `folder`, by the file's module.
fn read(folder: &Path, parent: &[String]) -> BTreeMap<Segments, Paths> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((name != "mod" && name != "lib").then(|| name.into()));
        if file.is_dir() {
            files.extend(read(&file, &module));
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            let mut paths = Paths { module: module.clone(), ..Paths::default() };
            paths.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
            files.insert(module, paths);
        }
    }
    files
}

/// The layer that defines what `path` names, and in `games` the family.
fn home<'a>(path: &'a [String], exports: &[&'a Segments]) -> Option<&'a [String]> {
    let path = match path {
        [games, rest @ ..] if games == "games" => rest,
        [layer, ..] if row(layer).is_some() => return Some(&path[..1]),
        _ => path,
    };
    let name = path.first()?;
    let export = exports.iter().find(|export| export.last() == Some(name))?;
    export.get(..if export[0] == "games" { 2 } else { 1 })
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

#[test]
fn imports_point_one_way() {
    let files = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    let is_index = |module: &[String]| module.is_empty() || module == ["games"];
    let exporters = files.iter().filter(|(module, _)| {
        is_index(module) || module.last().is_some_and(|name| name == "variants")
    });
    let exports = Vec::from_iter(exporters.flat_map(|(_, paths)| &paths.own));

    let (mut faults, mut crossings) = (Vec::new(), 0);
    for (module, paths) in files.iter().filter(|(module, _)| !is_index(module)) {
        let from = home(module, &exports).unwrap_or_else(|| panic!("{module:?} is in no layer"));
        for path in paths.imported.iter().chain(&paths.in_macros) {
            let Some(to) = home(path, &exports) else { continue };
            crossings += usize::from(from != to);
            if !may_import(from, to) {
                faults.push(format!("{} imports {}", module.join("::"), path.join("::")));
            }
        }
        // A module and its own parts may know each other, but two files side by side may not.
        for (other, theirs) in files.range(module.clone()..).filter(|it| !it.0.starts_with(module))
        {
            let imports =
                |paths: &Paths, module| paths.imported.iter().any(|it| it.starts_with(module));
            if imports(paths, other) && imports(theirs, module) {
                faults.push(format!(
                    "{} and {} import each other",
                    module.join("::"),
                    other.join("::")
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(crossings > 1000, "only {crossings} imports were understood");
}
