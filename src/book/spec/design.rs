//! The keys of a spec that decide how the book looks and what it says.

use super::fonts;
use super::keys;
use super::keys::limits::LONGEST_PASSAGE;
use crate::board::Edition;
use crate::canvas::{Colours, Fonts, Point};
use crate::input::{Fields, Folder, Keyword, Node, fold, number};
use crate::layout::{Design, Ink, Lessons, Paper, Purpose, Stock, Template, parse_per_page, theme};
use crate::pictures::Setting;
use crate::problem;
use crate::problem::{Problem, Remedy, Reported};
use crate::words::{Audience, Language, Phrase, Words};

/// Text that will be printed: every character needs a glyph. Blank text counts as none.
pub fn printed(fields: &mut Fields, key: &str, longest: usize, fonts: Option<&Fonts>) -> Option<String> {
    let read = |node: &Node| {
        let text = node.text(longest)?;
        if text.contains(['\t', '\n'])
            && (looks_like_path(node.place.text()) || has_lost_command(node.place.text(), &text))
        {
            return Err(problem!("spec-backslash_in_text"));
        }
        fonts.map_or(Ok(()), |fonts| fonts.check(&text)).map(|()| text)
    };
    fields.get(key, read).map(|text| text.value).filter(|text| !text.trim().is_empty())
}

/// In double quotes, the start of \newpage is a line break.
fn has_lost_command(typed: &str, text: &str) -> bool {
    typed.contains("\\newpage") && text.contains("\newpage")
}

/// Whether typed text has a drive letter and a single backslash, as in "C:\new".
fn looks_like_path(typed: &str) -> bool {
    typed
        .as_bytes()
        .windows(5)
        .any(|five| matches!(five, [before, b'A'..=b'Z', b':', b'\\', b'n' | b't'] if !before.is_ascii_alphanumeric()))
}

pub struct Look {
    /// Without its own words and pictures.
    pub design: Design,
    pub has_all_fonts: bool,
    /// Whether the page and its fonts were read without a mistake.
    pub page_is_known: bool,
}

/// A shop prints the interior in black, unless it is told otherwise.
pub fn interior(template: &Template) -> Setting {
    let (paper, margins) = (template.paper, template.margins);
    let room = Point::new(paper.width - margins.inside - margins.outside, paper.height - margins.top - margins.bottom);
    let colours = if !template.is_in_colour() && (template.shop.is_some() || template.outline || template.ink.is_some())
    {
        Colours::Grey
    } else {
        Colours::Rgb
    };
    // A shared area can be a little larger than what the margins leave.
    let room = if template.shared_area.is_some() || room.x.min(room.y) <= 0.0 {
        Point::new(paper.width, paper.height)
    } else {
        room
    };
    Setting { colours, room, covers: false }
}

/// Of a picture that lies under a whole page.
pub fn ground(template: &Template) -> Setting {
    let sheet = template.sheet(0);
    Setting { room: Point::new(sheet.width, sheet.height), covers: true, ..interior(template) }
}

pub fn check_stock(fields: &mut Fields, design: &Design) {
    let is_in_colour = design.template.shop.is_some() && design.template.ink.is_some_and(|ink| ink != Ink::Black);
    if is_in_colour && design.cover.stock == Stock::Cream {
        fields.problems.add(problem!("spec-colour_on_cream").at(fields.node("ink").map(|node| &node.place)));
    }
}

pub fn cover(template: &Template) -> Setting {
    let around = template
        .shop
        .as_ref()
        .map_or(0.0, |shop| 2.0 * shop.bleed + shop.board_extra.height.max(shop.board_extra.width));
    Setting {
        colours: Colours::Rgb,
        room: Point::new(template.paper.width + around, template.paper.height + around),
        covers: true,
    }
}

pub fn read(fields: &mut Fields, folder: Folder) -> Look {
    let language = fields.value("language", Language::read).unwrap_or_default();
    let template = fields.unless_wrong(|fields| template(fields, folder, language));
    let theme = fields.value("theme", theme::parse).unwrap_or(theme::ALL[0]);
    let own_fonts = fonts::read(fields, folder);
    let has_all_fonts = own_fonts.is_ok();
    let page_is_known =
        template.is_ok() && has_all_fonts && !fields.is_broken("template") && !fields.is_broken("paper");
    let mut template = template.unwrap_or_else(|Reported| Template::built_in("home"));
    let fonts = Fonts::new(theme.family(), own_fonts.unwrap_or_default());
    let checked = has_all_fonts.then_some(&fonts);

    let audience = fields.value("audience", Audience::parse).or(has_ages(fields).then_some(Audience::Children));
    let mut words = Words::for_audience(language, audience.unwrap_or_default());
    let names = Words::keys();
    if let Some(mut labels) = fields.table("labels", &names) {
        for key in names {
            let Some(node) = labels.node(key) else { continue };
            let text = printed(&mut labels, key, LONGEST_PASSAGE, checked).unwrap_or_default();
            labels.problems.keep(check_placeholders(key, &text).map_err(|problem| problem.at(&node.place)));
            words.replace(key, text);
        }
    }
    let is_worksheet = fields.value("worksheet", number::boolean).unwrap_or(false);
    template.front_matter &= !is_worksheet;
    let is_bound = template.front_matter || template.facing_pages;
    let one_sided = fields.value("one_sided", |node| match number::boolean(node)? {
        true if is_bound => Err(problem!("spec-two_sided")),
        is_on => Ok(is_on),
    });
    let purpose = match one_sided {
        _ if is_worksheet => Purpose::Worksheets,
        Some(true) => Purpose::Sheet,
        _ => Purpose::Book,
    };
    let mut design = Design::new(purpose, template, theme, fonts, words);
    fields.set("hints", &mut design.hints, number::boolean);
    fields.set("show_ids", &mut design.shows_ids, number::boolean);
    design.answers_per_page =
        fields.table("answers", &keys::ANSWERS.names()).and_then(|mut table| table.word("per_page", parse_per_page));
    Look { design, has_all_fonts, page_is_known }
}

/// Whether the book names them, or each of its sections.
fn has_ages(fields: &Fields) -> bool {
    let names_them =
        |section: &Node| section.entries().is_ok_and(|all| all.iter().any(|entry| fold(&entry.key) == "ages"));
    fields.has("ages") || fields.node("section").is_some_and(|sections| sections.items().iter().all(names_them))
}

fn template(fields: &mut Fields, folder: Folder, language: Language) -> Template {
    let named =
        fields.node("template").and_then(|node| Template::named(node, folder, &mut Vec::new(), fields.problems));
    let mut template = named.unwrap_or_else(|| Template::built_in("home"));
    // The size of a grid can follow from the paper, so an earlier edition keeps its own.
    let is_of_edition_3 =
        fields.node("edition").and_then(|node| node.word(Edition::parse).ok()) >= Some(Edition::Three);
    let is_built_in = fields.node("template").is_none_or(|node| node.word(Template::built_in_name).is_ok());
    if is_of_edition_3 && is_built_in && template.shop.is_none() {
        template.paper = template.paper.for_readers_of(language);
    }
    fields.set("paper", &mut template.paper, Paper::parse);
    fields.set("lessons", &mut template.lessons, Lessons::parse);
    fields.set("outline", &mut template.outline, number::boolean);
    template.ink = fields.value("ink", |text| {
        let ink = Ink::parse(text)?;
        if template.outline && ink != Ink::Black {
            return Err(problem!("spec-colour_and_outline"));
        }
        template.shop.as_mut().map_or(Ok(()), |shop| shop.print_in(ink)).map(|()| ink)
    });
    let bleed = fields.value("bleed", |text| match (number::boolean(text)?, &template.shop) {
        (false, _) => Ok(0.0),
        (true, Some(shop)) if shop.page_bleed > 0.0 => Ok(shop.page_bleed),
        (true, _) => Err(problem!("spec-bleed_without_shop").hint(Remedy::PrintAtAShop)),
    });
    template.bleed = bleed.unwrap_or(0.0);
    if let Some(Err(problem)) = template.shop.as_ref().map(|shop| shop.check_trim(template.paper)) {
        let place = fields.node("paper").or(fields.node("template")).map(|node| &node.place);
        fields.problems.add(problem.at(place));
    }
    template
}

fn check_placeholders(label: &str, text: &str) -> Result<(), Problem> {
    let known = Words::placeholders(label);
    let names = crate::words::placeholders::names(text);
    let Some(stray) = names.iter().find(|name| !known.is_empty() && !known.contains(name)) else { return Ok(()) };
    let in_braces = |name: &&str| format!("{{{name}}}");
    let known = Phrase::all(known.iter().map(in_braces));
    Err(problem!("spec-unknown_placeholder", label = label, placeholder = in_braces(stray), known = known))
}
