//! XML, with the limits that its parser lacks.

use std::sync::Arc;

use roxmltree::Document;

use crate::problem;
use crate::problem::{Place, Problem, Source};

/// The parser recurses into each element.
const DEEPEST: usize = 100;

pub fn parse(source: &Arc<Source>) -> Result<Document<'_>, Problem> {
    let text = source.text.trim_start();
    if let Some(tag) = too_deep(text) {
        return Err(problem!("input-xml_too_deep", most = DEEPEST).at(&Place::of(source, tag)));
    }
    // Drawing programs start their files with a DOCTYPE.
    Document::parse_with_options(text, roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() }).map_err(
        |error| {
            let line = text.lines().nth(error.pos().row as usize - 1).unwrap_or(text);
            problem!("input-damaged_xml", error = error.to_string()).at(&Place::of(source, line))
        },
    )
}

/// The first tag that lies too deep. In doubt a tag counts as opening.
fn too_deep(text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        let skipped =
            [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")].into_iter().find(|(open, _)| rest.starts_with(open));
        if let Some((_, close)) = skipped {
            rest = &rest[rest.find(close)?..];
            continue;
        }
        let tag = &rest[..tag_length(rest)];
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.ends_with("/>") && !tag.starts_with("<!") {
            depth += 1;
        }
        if depth > DEEPEST {
            return Some(tag);
        }
        rest = &rest[tag.len()..];
    }
    None
}

/// Up to the first `>` outside quotes, or the next `<`.
fn tag_length(text: &str) -> usize {
    let mut quote = None;
    for (at, c) in text.char_indices().skip(1) {
        match (quote, c) {
            (_, '<') => return at,
            (None, '>') => return at + 1,
            (None, '"' | '\'') => quote = Some(c),
            (Some(open), _) if c == open => quote = None,
            _ => {}
        }
    }
    text.len()
}
