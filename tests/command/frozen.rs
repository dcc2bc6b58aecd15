//! What printed IDs and links rest on can be seen from its path, and the docs list just that.

use std::collections::BTreeSet;
use std::path::Path;

use walkdir::WalkDir;

use crate::sandbox::project;

/// Up to the part of it that says so, with `*` for what any edition or language has.
fn frozen_part(path: &str) -> Option<String> {
    let parts = Vec::from_iter(path.split('/'));
    let at = parts.iter().position(|part| part.starts_with("edition_") || part.split('.').next() == Some("frozen"))?;
    Some(match parts[0] {
        top if parts[at].starts_with("edition_") => format!("{top}/**/edition_*"),
        "languages" => format!("languages/*/{}", parts[at]),
        _ => parts[..=at].join("/"),
    })
}

#[test]
fn the_docs_list_what_is_frozen() {
    let mut found = BTreeSet::new();
    for entry in ["src", "languages", "material"].into_iter().flat_map(|top| WalkDir::new(project(top))) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(Path::new(&project(""))).unwrap().to_str().unwrap().replace('\\', "/");
        if let Some(part) = frozen_part(&name) {
            found.insert(part);
        } else if name.ends_with(".rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let mut head = text.lines().filter(|line| line.starts_with("//!"));
            assert!(!head.any(|line| line.contains("Frozen") || line.contains("Permanent")), "{name}");
        }
    }
    let docs = std::fs::read_to_string(project("docs/editions.md")).unwrap();
    let section = docs.split("## What is frozen").nth(1).unwrap();
    let rows = section.lines().filter_map(|line| line.strip_suffix(" |")?.rsplit(" | ").next());
    let listed: BTreeSet<_> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).map(String::from).collect();
    assert_eq!(listed, found);
}
