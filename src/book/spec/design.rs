//! The keys of a spec that decide how the book looks and what it says.

use super::{fonts, isbn};
use crate::book::MOST_PUZZLES;
use crate::canvas::Fonts;
use crate::input::{Fields, Folder, Keyword, Node, number};
use crate::layout::{Cover, Design, FrontMatter, Paper, Purpose, Stock, Template, parse_colour, parse_per_page};
use crate::problem::{Problem, Reported};
use crate::words::{Language, Words, key};

// In characters.
pub const LONGEST_TITLE: usize = 500;
pub const LONGEST_PASSAGE: usize = 5000;
pub const LONGEST_INTRODUCTION: usize = 100_000;

pub(super) const COVER_KEYS: &[&str] = &["stock", "colour", "blurb", "puzzle"];

/// Text that will be printed: every character needs a glyph. Blank text counts as none.
pub fn printed(fields: &mut Fields, key: &str, longest: usize, fonts: Option<&Fonts>) -> Option<String> {
    let read = |node: &Node| {
        let text = node.text(longest)?;
        if text.contains(['\t', '\n']) && looks_like_path(node.place.text()) {
            return Err(Problem::new("a backslash in this text was read as an escape")
                .hint("write it twice, or put the text in single quotes"));
        }
        fonts.map_or(Ok(()), |fonts| fonts.check(&text)).map(|()| text)
    };
    fields.get(key, read).map(|text| text.value).filter(|text| !text.trim().is_empty())
}

/// Whether typed text has a drive letter and a single backslash, as in "C:\new".
fn looks_like_path(typed: &str) -> bool {
    typed
        .as_bytes()
        .windows(5)
        .any(|five| matches!(five, [before, b'A'..=b'Z', b':', b'\\', b'n' | b't'] if !before.is_ascii_alphanumeric()))
}

/// Also says whether the page and its fonts were read without a mistake.
pub fn read(fields: &mut Fields, folder: Folder) -> (Design, bool) {
    let template = fields.unless_wrong(|fields| template(fields, folder));
    let own_fonts = fonts::read(fields, folder);
    let has_all_fonts = own_fonts.is_ok();
    let page_is_known =
        template.is_ok() && has_all_fonts && !fields.is_broken("template") && !fields.is_broken("paper");
    let template = template.unwrap_or_else(|Reported| Template::built_in("home"));
    let fonts = Fonts::new(own_fonts.unwrap_or_default());
    // Without one of its fonts, a spec would be blamed for characters that are in that font.
    let checked = has_all_fonts.then_some(&fonts);

    let mut words = Words::new(fields.value("language", Language::read).unwrap_or_default());
    let keys = Words::keys();
    if let Some(mut labels) = fields.table("labels", &keys) {
        for key in keys {
            let Some(node) = labels.node(key) else { continue };
            let text = printed(&mut labels, key, LONGEST_PASSAGE, checked).unwrap_or_default();
            labels.problems.keep(words.replace(key, text).map_err(|problem| problem.at(&node.place)));
        }
    }
    let front = FrontMatter {
        title: printed(fields, "title", LONGEST_TITLE, checked).unwrap_or_else(|| words.get(key!("puzzles")).into()),
        subtitle: printed(fields, "subtitle", LONGEST_TITLE, checked),
        author: printed(fields, "author", LONGEST_TITLE, checked),
        copyright: printed(fields, "copyright", LONGEST_PASSAGE, checked),
        isbn: fields.value("isbn", isbn::parse),
        introduction: printed(fields, "introduction", LONGEST_INTRODUCTION, checked),
    };
    let hints = fields.value("hints", number::boolean).unwrap_or(false);
    let answers_per_page =
        fields.table("answers", &["per_page"]).and_then(|mut table| table.word("per_page", parse_per_page));
    let cover = fields.table("cover", COVER_KEYS).map(|mut table| Cover {
        stock: table.value("stock", Stock::parse).unwrap_or_default(),
        colour: table.value("colour", parse_colour),
        blurb: printed(&mut table, "blurb", LONGEST_PASSAGE, checked),
        puzzle: table.word("puzzle", |text| number::whole(text, 1..=MOST_PUZZLES)),
    });
    let design = Design {
        purpose: Purpose::Book,
        template,
        fonts,
        words,
        front,
        sections: Vec::new(),
        hints,
        coordinates: hints,
        answers_per_page,
        cover: cover.unwrap_or_default(),
    };
    (design, page_is_known)
}

fn template(fields: &mut Fields, folder: Folder) -> Template {
    let named =
        fields.node("template").and_then(|node| Template::named(node, folder, &mut Vec::new(), fields.problems));
    let mut template = named.unwrap_or_else(|| Template::built_in("home"));
    fields.set("paper", &mut template.paper, Paper::parse);
    fields.set("lessons", &mut template.lessons, number::boolean);
    fields.set("outline", &mut template.outline, number::boolean);
    if let Some(Err(problem)) = template.shop.as_ref().map(|shop| shop.check_trim(template.paper)) {
        let place = fields.node("paper").or(fields.node("template")).map(|node| &node.place);
        fields.problems.add(problem.at(place));
    }
    template
}
