//! Markdown, as far as a page can show it.

mod attributes;
mod dialects;
mod foreign;
mod quotes;

use std::ops::Range;
use std::sync::Arc;

use data_url::DataUrl;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::canvas::{Align, Face, Picture};
use crate::layout::prose::{Paragraph, Passage, Prose, Span, Table};
use crate::problem;
use crate::problem::Problem;
use crate::words::Language;

/// Footnotes and strikes are switched on only to be refused by name.
const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH);
const MOST_COLUMNS: usize = 12;
/// In bytes. The pictures in a file may be far larger.
const MOST_TEXT: usize = 1 << 20;

/// What reading needs from outside.
pub trait Resources {
    fn language(&self) -> Language;
    /// Whether every character can be printed.
    fn check(&self, text: &str) -> Result<(), Problem>;
    fn picture(&self, path: &str) -> Result<Arc<Picture>, Problem>;
    /// One that stands in the text itself.
    fn embedded(&self, bytes: Vec<u8>) -> Result<Arc<Picture>, Problem>;
}

/// How much room a text has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Pages,
    /// It shares one with something else.
    PartOfAPage,
}

/// A mistake comes with the line that it is on, counted from zero.
pub fn read(text: &str, room: Room, resources: &dyn Resources) -> Result<Prose, (usize, Problem)> {
    let text = dialects::to_common(text)?;
    let mut reader = Reader { resources, room, source: &text, state: State::default() };
    for (event, range) in Parser::new_ext(&text, OPTIONS).into_offset_iter() {
        let start = range.start;
        reader.take(event, range).map_err(|problem| (text[..start].matches('\n').count(), problem))?;
    }
    reader.end_paragraph();
    Ok(Prose(reader.state.passages))
}

#[derive(Default)]
struct State {
    passages: Vec<Passage>,
    open: Paragraph,
    /// The next number of each list that is open, or nothing for bullets.
    lists: Vec<Option<u64>>,
    quotations: usize,
    bold: usize,
    italic: usize,
    pictures: usize,
    is_code: bool,
    /// Its address, and how much text the paragraph had before it.
    link: Option<(String, usize)>,
    /// The one that is open.
    table: Option<Table>,
    /// Where the last cell of a table ended, and the last attributes of a picture.
    cell_end: usize,
    attributes_end: usize,
    length: usize,
}

struct Reader<'a> {
    resources: &'a dyn Resources,
    room: Room,
    source: &'a str,
    state: State,
}

fn is_comment(html: &str) -> bool {
    let mut parts = html.trim().split_inclusive("-->");
    parts.all(|part| part.trim_start().starts_with("<!--") && part.ends_with("-->"))
}

/// As in "b) two".
fn starts_item(line: &str) -> bool {
    matches!(line.trim_start_matches(' ').as_bytes(), [b'a'..=b'z', b')', b' ', ..])
}

/// Whether it has signs that nobody means to be printed.
pub fn is_marked_up(text: &str) -> bool {
    let is_mark = |event: Event| match event {
        Event::Start(tag) => {
            matches!(tag, Tag::Heading { .. } | Tag::Strong | Tag::Image { .. } | Tag::Table(_) | Tag::Strikethrough)
        }
        _ => false,
    };
    Parser::new_ext(text, OPTIONS).any(is_mark)
}

/// Whether these signs mean no emphasis: they are blanks as in __:__, or say "about" as in ~5.
fn is_as_typed(tag: TagEnd, typed: &str) -> bool {
    match tag {
        TagEnd::Emphasis | TagEnd::Strong => typed.starts_with('_') && !typed.contains(char::is_alphanumeric),
        TagEnd::Strikethrough => !typed.starts_with("~~"),
        _ => false,
    }
}

impl Reader<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) -> Result<(), Problem> {
        let typed = &self.source[range.clone()];
        let signs = |tag: TagEnd| &typed[..if tag == TagEnd::Strong { 2 } else { 1 }];
        match event {
            Event::Start(tag) if is_as_typed(tag.to_end(), typed) => return self.write_words(signs(tag.to_end())),
            Event::End(tag) if is_as_typed(tag, typed) => return self.write_words(signs(tag)),
            Event::Start(tag) => return self.start(tag, range),
            Event::End(tag) => return self.end(tag, range),
            // The description of a picture is for those who cannot see it.
            _ if self.state.pictures > 0 => {}
            Event::Text(_) if range.start < self.state.attributes_end => {
                return self.write_words(&self.source[self.state.attributes_end.min(range.end)..range.end]);
            }
            Event::TaskListMarker(is_done) => self.state.open.marker = Some(if is_done { "☑" } else { "☐" }.into()),
            Event::Html(_) if typed.trim() == dialects::NEW_PAGE => match self.room {
                Room::Pages => self.add(Passage::NewPage),
                Room::PartOfAPage => return Err(problem!("markdown-shared_page")),
            },
            Event::Text(text) if self.state.is_code => return self.write(&text.replace(' ', "\u{a0}"), Face::Mono),
            Event::Text(_) if typed.starts_with("![") => return Err(problem!("markdown-picture_without_address")),
            Event::Text(text) => return self.write_words(&text),
            Event::Code(text) => return self.write(&text, Face::Mono),
            Event::SoftBreak if starts_item(&self.source[range.end..]) => return self.write_words("\n"),
            Event::SoftBreak => return self.write_words(" "),
            Event::HardBreak => return self.write_words("\n"),
            Event::Rule => self.add(Passage::Rule),
            Event::InlineHtml(tag) if ["<br>", "<br/>", "<br />"].contains(&&*tag) => return self.write_words("\n"),
            Event::InlineHtml(_) if is_comment(typed) => {}
            // Its block has been found to be a comment.
            Event::Html(_) => {}
            Event::FootnoteReference(_) => return Err(problem!("markdown-footnote")),
            _ => return Err(problem!("markdown-html")),
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag, range: Range<usize>) -> Result<(), Problem> {
        match tag {
            Tag::Emphasis => self.state.italic += 1,
            Tag::Strong => self.state.bold += 1,
            Tag::Link { dest_url, .. } => self.state.link = Some((dest_url.to_string(), self.written().len())),
            Tag::Image { dest_url, .. } => return self.picture(&dest_url, range.end),
            Tag::Table(columns) if columns.len() > MOST_COLUMNS => {
                return Err(problem!("markdown-wide_table", most = MOST_COLUMNS));
            }
            Tag::Table(columns) => {
                self.end_paragraph();
                let align = |column: Alignment| match column {
                    Alignment::None | Alignment::Left => Align::Left,
                    Alignment::Center => Align::Centre,
                    Alignment::Right => Align::Right,
                };
                self.state.table = Some(Table { columns: columns.into_iter().map(align).collect(), rows: Vec::new() });
            }
            Tag::TableHead | Tag::TableRow => {
                self.state.bold += usize::from(tag == Tag::TableHead);
                self.state.table.iter_mut().for_each(|table| table.rows.push(Vec::new()));
            }
            Tag::HtmlBlock if !is_comment(&self.source[range]) => return Err(problem!("markdown-html")),
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) if language.starts_with("{=") => {
                return Err(problem!("markdown-raw_block"));
            }
            Tag::Strikethrough => return Err(problem!("markdown-struck_out")),
            Tag::FootnoteDefinition(_) => return Err(problem!("markdown-footnote")),
            Tag::Paragraph => {}
            block => {
                self.end_paragraph();
                self.start_block(block);
            }
        }
        Ok(())
    }

    /// `end` is where its attributes may start.
    fn picture(&mut self, address: &str, end: usize) -> Result<(), Problem> {
        if self.state.table.is_some() {
            return Err(problem!("markdown-picture_in_table"));
        }
        let picture = if let Ok(data) = DataUrl::process(address) {
            let damaged = |_| problem!("markdown-damaged_picture");
            self.resources.embedded(data.decode_to_vec().map_err(damaged)?.0)?
        } else if address.contains("://") {
            return Err(problem!("markdown-picture_from_web"));
        } else {
            self.resources.picture(&percent_encoding::percent_decode_str(address).decode_utf8_lossy())?
        };
        let attributes = attributes::at_start(&self.source[end..]).unwrap_or_default();
        self.state.attributes_end = if attributes.is_empty() { 0 } else { end + attributes.len() };
        self.add(Passage::Picture(picture, attributes::size(attributes)?));
        self.state.pictures += 1;
        Ok(())
    }

    fn start_block(&mut self, tag: Tag) {
        let state = &mut self.state;
        match tag {
            Tag::BlockQuote(_) => state.quotations += 1,
            // Writers indent a paragraph far more often than they mean code by it.
            Tag::CodeBlock(kind) => state.is_code = kind != CodeBlockKind::Indented,
            Tag::List(first) => state.lists.push(first),
            Tag::Item => {
                let number = state.lists.last_mut().and_then(Option::as_mut);
                state.open.marker =
                    Some(number.map_or("•".into(), |next| format!("{}.", std::mem::replace(next, *next + 1))));
            }
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd, range: Range<usize>) -> Result<(), Problem> {
        match tag {
            TagEnd::Emphasis => self.state.italic -= 1,
            TagEnd::Strong => self.state.bold -= 1,
            TagEnd::Image => self.state.pictures -= 1,
            // Paper cannot be clicked, so the address is printed too.
            TagEnd::Link => {
                let (address, start) = self.state.link.take().unwrap_or_default();
                let address = address.trim_start_matches("mailto:");
                let bare = address.split_once("://").map_or(address, |(_, rest)| rest).trim_end_matches('/');
                if !address.starts_with('#') && !self.written().get(start..).is_some_and(|shown| shown.contains(bare)) {
                    return self.write(&format!(" ({address})"), Face::Regular);
                }
            }
            TagEnd::Heading(level) => {
                let spans = self.take_spans();
                if !spans.is_empty() {
                    self.add(Passage::Heading(level as usize, spans));
                }
            }
            TagEnd::TableCell => {
                let cell = self.take_spans();
                self.state
                    .table
                    .iter_mut()
                    .flat_map(|table| table.rows.last_mut())
                    .for_each(|row| row.push(cell.clone()));
                self.state.cell_end = range.end;
            }
            TagEnd::TableHead => self.state.bold -= 1,
            // The parser would drop the cells that are too many.
            TagEnd::TableRow
                if self.source[self.state.cell_end.min(range.end)..range.end]
                    .contains(|c: char| c != '|' && !c.is_whitespace()) =>
            {
                return Err(problem!("markdown-long_row"));
            }
            TagEnd::Table => self.state.passages.extend(self.state.table.take().map(Passage::Table)),
            block => {
                self.end_paragraph();
                match block {
                    TagEnd::BlockQuote(_) => self.state.quotations -= 1,
                    TagEnd::List(_) => _ = self.state.lists.pop(),
                    _ => self.state.is_code = false,
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, passage: Passage) {
        self.end_paragraph();
        self.state.passages.push(passage);
    }

    /// With the language's own quotes in the place of straight ones.
    fn take_spans(&mut self) -> Vec<Span> {
        quotes::curled(std::mem::take(&mut self.state.open.spans), self.resources.language())
    }

    fn end_paragraph(&mut self) {
        let spans = self.take_spans();
        let state = &mut self.state;
        let paragraph =
            Paragraph { spans, depth: state.lists.len() + state.quotations, marker: state.open.marker.take() };
        if paragraph.marker.is_some() || paragraph.spans.iter().any(|span| !span.text.trim().is_empty()) {
            state.passages.push(Passage::Paragraph(paragraph));
        }
    }

    fn written(&self) -> String {
        self.state.open.spans.iter().map(|span| span.text.as_str()).collect()
    }

    fn write(&mut self, text: &str, face: Face) -> Result<(), Problem> {
        self.state.length += text.len();
        if self.state.length > MOST_TEXT {
            return Err(problem!("markdown-too_long"));
        }
        self.resources.check(text)?;
        match self.state.open.spans.last_mut() {
            Some(last) if last.face == face => last.text += text,
            _ if text.is_empty() => {}
            _ => self.state.open.spans.push(Span { text: text.into(), face }),
        }
        Ok(())
    }

    fn write_words(&mut self, text: &str) -> Result<(), Problem> {
        let is_after_space = self.state.open.spans.last().is_some_and(|span| span.text.ends_with(' '));
        // Bullets that are typed as such start lines of their own.
        let is_item = text.starts_with(['•', '–']) && text[3..].starts_with(' ') && is_after_space;
        let words = match text {
            "\n" => text.into(),
            _ => format!("{}{}", if is_item { "\n" } else { "" }, text.replace('\n', " ")),
        };
        self.write(&words, Face::with(self.state.bold > 0, self.state.italic > 0))
    }
}

#[cfg(test)]
mod tests;
