//! Lists the data and the fonts that the program brings along, and the English entries with their placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use walkdir::WalkDir;

type Outcome<T> = Result<T, Box<dyn Error>>;

const SHIPPED: [&str; 2] = ["languages", "material"];
/// A language and its pack that only the library's own tests have.
const ADDED_IN_TESTS: &str = "tests/added";

/// The files in a folder, by their paths from `top`.
fn files(top: &Path, folder: &str) -> Outcome<BTreeMap<String, PathBuf>> {
    println!("cargo::rerun-if-changed={}", top.join(folder).display());
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(top.join(folder)) {
        let path = entry?.into_path();
        let name = path.strip_prefix(top)?.to_string_lossy().replace('\\', "/");
        // The pages of the site read their own words.
        if path.is_file() && !name.contains("/site/") {
            files.insert(name, path);
        }
    }
    Ok(files)
}

fn shipped(top: &Path) -> Outcome<String> {
    let mut rust = String::from("&[");
    for (top, condition) in [(top.into(), ""), (top.join(ADDED_IN_TESTS), "#[cfg(test)]")] {
        for folder in SHIPPED {
            for (name, path) in files(&top, folder)? {
                // The player shows no drawing, and their many names would weigh on it.
                let books = if name.starts_with("material/drawings/") { "#[cfg(feature = \"books\")]" } else { "" };
                writeln!(rust, "{condition} {books} file!({name:?}, {path:?}),")?;
            }
        }
    }
    Ok(rust + "]")
}

/// The characters that a font has, as runs.
fn coverage(face: &ttf_parser::Face) -> Vec<[u32; 2]> {
    let mut codes = BTreeSet::new();
    for table in face.tables().cmap.iter().flat_map(|cmap| cmap.subtables).filter(|table| table.is_unicode()) {
        table.codepoints(|code| codes.extend(table.glyph_index(code).filter(|glyph| glyph.0 != 0).map(|_| code)));
    }
    let codes = Vec::from_iter(codes);
    codes.chunk_by(|code, next| code + 1 == *next).map(|run| [run[0], run[run.len() - 1]]).collect()
}

/// A static for each, such as `NOTOSANS_BOLD`.
fn fonts(top: &Path) -> Outcome<String> {
    let mut rust = String::new();
    for (name, path) in files(top, "fonts")? {
        let Some(stem) = name.strip_prefix("fonts/").and_then(|name| name.strip_suffix(".ttf")) else { continue };
        let bytes = std::fs::read(&path)?;
        let coverage = coverage(&ttf_parser::Face::parse(&bytes, 0)?);
        let constant = stem.to_uppercase().replace('-', "_");
        writeln!(rust, "static {constant}: Font = font!({name:?}, {path:?}, &{coverage:?});")?;
    }
    Ok(rust)
}

fn add_placeholders(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name.into());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_placeholders(&variant.value, names));
        }
    }
}

/// In the order of their keys. An attribute is an entry of its own, as in `key.hint`.
fn entries(top: &Path) -> Outcome<String> {
    let mut entries = BTreeMap::<String, BTreeSet<String>>::new();
    for (name, path) in files(top, "languages/en")?.into_iter().filter(|(name, _)| name.ends_with(".ftl")) {
        let text = std::fs::read_to_string(path)?;
        let resource = fluent_syntax::parser::parse(text.as_str())
            .map_err(|(_, errors)| format!("{name}:{}: {}", text[..errors[0].pos.start].lines().count(), errors[0]))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            if let Some(value) = &message.value {
                add_placeholders(value, entries.entry(message.id.name.into()).or_default());
            }
            for attribute in &message.attributes {
                let key = format!("{}.{}", message.id.name, attribute.id.name);
                add_placeholders(&attribute.value, entries.entry(key).or_default());
            }
        }
    }
    let mut rust = String::from("&[");
    for (key, placeholders) in entries {
        writeln!(rust, "({key:?}, &{:?}),", Vec::from_iter(placeholders))?;
    }
    Ok(rust + "]")
}

fn main() -> Outcome<()> {
    let top = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(out.join("shipped.rs"), shipped(&top)?)?;
    std::fs::write(out.join("fonts.rs"), fonts(&top)?)?;
    Ok(std::fs::write(out.join("entries.rs"), entries(&top)?)?)
}
