//! The tables `[decor]` and `[section.decor]`, and the key `story`. They change no puzzle.

use std::sync::Arc;

use super::assets::Assets;
use super::keys::limits::{LONGEST_NOTE, MOST_IN_TURN};
use super::keys::{DECOR, SECTION};
use crate::board::{Random, Takes};
use crate::book::Plan;
use crate::input::{Fields, Keyword, Limit, Node, UnicodeNormalization, number};
use crate::kinds::drawings;
use crate::layout::decor::{Blank, Border, Decor, Motif, Story, Supply};
use crate::layout::{Design, Entry, Ink, Section, parse_colour};
use crate::problem;
use crate::problem::{Place, Problem, Problems};
use crate::words::{Words, key, phrase};

/// Pictures are read for the room that they can get.
pub struct Readers<'a> {
    pub figures: &'a Assets<'a>,
    pub grounds: &'a Assets<'a>,
}

/// Gives the book's own. A section that has a mistake is not among `sections`.
pub fn read(fields: &mut Fields, readers: &Readers, sections: &mut [Section], words: &Words, plan: &Plan) -> Decor {
    let book = table(fields, Decor::default(), readers);
    let nodes = fields.node("section").map(Node::items).unwrap_or_default();
    let is_whole = nodes.len() == sections.len();
    let mut stories_told = 0;
    for (at, node) in nodes.iter().enumerate() {
        // The section's other keys have been reported on.
        let mut others = Problems::default();
        let own = Fields::new(node, &SECTION.names(), &mut others);
        let mut own = own.reporting_to(fields.problems);
        let decor = table(&mut own, book.clone(), readers);
        let mut stories = own.get("story", |node| stories(node, readers.figures, words, plan));
        let Some(section) = sections.get_mut(at).filter(|_| is_whole) else { continue };
        section.decor = decor;
        if let Some(stories) = stories.as_mut().filter(|stories| !stories.value.0.is_empty()) {
            own.problems.keep(check_story(section, plan).map_err(|problem| problem.at(&stories.place)));
            let (all, are_ours) = &mut stories.value;
            if *are_ours {
                let told = stories_told % all.len();
                all.rotate_left(told);
                stories_told += section.entries.len();
            }
            section.stories = std::mem::take(all);
        }
    }
    book
}

/// At home, a colour that is named is printed.
pub fn settle_ink(design: &mut Design) {
    let has_colour = design.sections.iter().any(|section| section.decor.colour.is_some());
    if has_colour && design.template.shop.is_none() {
        design.template.ink.get_or_insert(Ink::Colour);
    }
    if has_colour && !design.template.is_in_colour() {
        design.notes.push(key!("spec-colour_in_black").into());
    }
}

/// For decor that asks topics for what none of the book's has.
pub fn note_on_topics(design: &mut Design, entries: &[Entry]) {
    let asks = |section: &Section| {
        matches!(section.decor.picture, Supply::OfTopic) || matches!(section.decor.note, Supply::OfTopic)
    };
    let has_any = |section: &Section| {
        entries[section.entries.clone()].iter().any(|entry| entry.topic.is_some_and(|topic| topic.picture.is_some()))
    };
    if design.sections.iter().any(asks) && !design.sections.iter().any(|section| asks(section) && has_any(section)) {
        design.notes.push(key!("spec-decor_without_topics").into());
    }
}

/// Its keys take the place of those in `decor`.
fn table(fields: &mut Fields, mut decor: Decor, readers: &Readers) -> Decor {
    let Some(node) = fields.node("decor") else { return decor };
    let mut table = Fields::new(node, &DECOR.names(), fields.problems);
    decor.place = Some(node.place.clone());
    let frame = |node: &Node| match is_file(node)? {
        true => Ok((Border::None, Some(readers.grounds.picture_at(node)?))),
        false => {
            Ok((node.word(Border::parse).map_err(|problem| problem.longer_hint(key!("spec-or_picture_file")))?, None))
        }
    };
    if let Some(frame) = table.get("frame", frame) {
        (decor.border, decor.own_border) = frame.value;
    }
    let background = |node: &Node| if is_off(node) { Ok(None) } else { readers.grounds.picture_at(node).map(Some) };
    if let Some(background) = table.get("background", background) {
        decor.background = background.value;
    }
    if let Some(picture) = table.get("picture", |node| supply(node, |item| motif(item, readers.figures))) {
        decor.picture = picture.value;
    }
    let note = |item: &Node| item.text(LONGEST_NOTE).and_then(|text| readers.figures.check(&text).map(|()| text));
    if let Some(note) = table.get("note", |node| supply(node, note)) {
        decor.note = note.value;
    }
    let has_note = table.has("note");
    let from_file =
        |node: &Node| if has_note { Err(problem!("spec-note_twice")) } else { notes(node, readers.figures) };
    if let Some(notes) = table.get("note_file", from_file) {
        decor.note = Supply::InTurn(notes.value);
    }
    if let Some(blanks) = table.get("fields", blanks) {
        decor.blanks = blanks.value;
    }
    decor.colour = table.value("colour", parse_colour).or(decor.colour);
    decor
}

fn is_file(node: &Node) -> Result<bool, Problem> {
    Ok(node.path()?.contains(['.', '/', '\\']))
}

fn is_off(node: &Node) -> bool {
    node.word(|text| Ok(Border::parse(text).ok() == Some(Border::None) || number::boolean(text).ok() == Some(false)))
        .unwrap_or(false)
}

fn in_turn<T>(node: &Node, read: impl Fn(&Node) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
    match node.items() {
        [] => Err(problem!("spec-empty_list")),
        items if items.len() > MOST_IN_TURN => Err(problem!("spec-too_many_in_turn", most = MOST_IN_TURN)),
        items => items.iter().map(|item| read(item).map_err(|problem| problem.at(&item.place))).collect(),
    }
}

fn supply<T>(node: &Node, read: impl Fn(&Node) -> Result<T, Problem>) -> Result<Supply<T>, Problem> {
    match node.word(number::boolean) {
        _ if is_off(node) => Ok(Supply::None),
        Ok(_) => Ok(Supply::OfTopic),
        Err(_) => in_turn(node, read).map(|all| Supply::InTurn(all.into())),
    }
}

fn motif(node: &Node, assets: &Assets) -> Result<Motif, Problem> {
    if is_file(node)? { assets.picture_at(node).map(Motif::Own) } else { node.word(drawings::parse).map(Motif::Art) }
}

/// One on each line.
fn notes(node: &Node, assets: &Assets) -> Result<Arc<[String]>, Problem> {
    let source = assets.folder.files.text(&assets.folder.find(node)?, Limit::WORDS)?;
    let note = |line: &str| {
        let text: String = line.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let checked = match text.chars().count() {
            length @ LONGER.. => Err(problem!("input-text_too_long", length = length, most = LONGEST_NOTE)),
            _ => assets.check(&text),
        };
        checked.map(|()| text).map_err(|problem| problem.at(&Place::of(&source, line)))
    };
    const LONGER: usize = LONGEST_NOTE + 1;
    let lines = Vec::from_iter(source.text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()));
    match lines.len() {
        0 => Err(problem!("spec-no_notes", file = &source.name)),
        1..=MOST_IN_TURN => lines.into_iter().map(note).collect(),
        _ => Err(problem!("spec-too_many_in_turn", most = MOST_IN_TURN)),
    }
}

fn blanks(node: &Node) -> Result<Vec<Blank>, Problem> {
    let mut all = Vec::new();
    for item in node.items().iter().filter(|item| !is_off(item)) {
        for blank in item.word(|text| text.split(',').map(Blank::parse).collect::<Result<Vec<_>, _>>())? {
            all.extend((!all.contains(&blank)).then_some(blank));
        }
    }
    Ok(all)
}

/// And whether they are the built-in ones.
fn stories(node: &Node, assets: &Assets, words: &Words, plan: &Plan) -> Result<(Vec<Story>, bool), Problem> {
    let known = drawings::stories(words.language);
    if let Ok(is_on) = node.word(number::boolean) {
        let story =
            |&(ends, title): &([drawings::Art; 2], &str)| Story { title: title.into(), ends: ends.map(Motif::Art) };
        let mut all = Vec::from_iter(known.iter().filter(|_| is_on).map(story));
        Random::new(&format!("stories\n{}", plan.seed.text())).shuffle(&mut all);
        return Ok((all, true));
    }
    let story = |pair: &Node| {
        let (from, to, own) = match pair.items() {
            [from, to] => (from, to, None),
            [from, to, title] => (from, to, Some(title.text(LONGEST_NOTE)?)),
            _ => return Err(problem!("spec-not_a_story")),
        };
        let ends = [motif(from, assets)?, motif(to, assets)?];
        let arts = if let [Motif::Art(from), Motif::Art(to)] = ends { Some([from, to]) } else { None };
        let told = known.iter().find(|&&(ends, _)| Some(ends) == arts).map(|&(_, title)| title.to_string());
        let names = arts.and_then(|[from, to]| from.word(words.language).zip(to.word(words.language)));
        let title = own.or(told).unwrap_or_else(|| match names {
            Some((from, to)) => words.say(&phrase!("story_of_two", from = from, to = to)),
            None => words.get(key!("story_plain")).into(),
        });
        assets.check(&title).map(|()| Story { title, ends })
    };
    // One pair needs no list around it.
    let is_one = node.items().iter().all(|item| item.word(|_| Ok(())).is_ok()) && !node.items().is_empty();
    Ok((if is_one { vec![story(node)?] } else { in_turn(node, story)? }, false))
}

fn check_story(section: &Section, plan: &Plan) -> Result<(), Problem> {
    let has_maze = plan.puzzles[section.entries.clone()].iter().any(|planned| planned.kind().takes(Takes::Story));
    if !has_maze {
        return Err(problem!("spec-kind_takes_none", key = "story", kinds = crate::kinds::maze::KIND.name));
    }
    if section.per_page.as_ref().is_some_and(|asked| asked.value > 1) {
        return Err(problem!("spec-story_needs_page"));
    }
    Ok(())
}
