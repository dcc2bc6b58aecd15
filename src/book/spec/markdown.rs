//! Markdown, as far as a page can show it.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::canvas::{Face, Picture};
use crate::layout::prose::{Paragraph, Passage, Prose, Span};
use crate::problem::Problem;
use crate::words::Language;

/// What reading needs from outside.
pub trait Resources {
    fn language(&self) -> Language;
    /// Whether every character can be printed.
    fn check(&self, text: &str) -> Result<(), Problem>;
    fn picture(&self, path: &str) -> Result<Arc<Picture>, Problem>;
}

/// A mistake comes with the line that it is on, counted from zero.
pub fn read(text: &str, resources: &dyn Resources) -> Result<Prose, (usize, Problem)> {
    let text = unindented(text);
    let mut reader = Reader { resources, state: State::default() };
    // These two are switched on only to be refused by name.
    for (event, range) in Parser::new_ext(&text, Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES).into_offset_iter()
    {
        let Range { start, .. } = range;
        reader.take(event, &text[range]).map_err(|problem| (text[..start].matches('\n').count(), problem))?;
    }
    reader.end_paragraph();
    Ok(Prose(reader.state.passages))
}

/// Text in a spec is often indented as a whole, which would make it a block of code.
fn unindented(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common = |skipped: usize| text.lines().skip(skipped).filter(|line| !line.trim().is_empty()).map(indent).min();
    // The first line may stand right behind the opening quotes.
    let starts_list = text.starts_with(['-', '*', '+']) || text.starts_with(|c: char| c.is_ascii_digit());
    let cut = common(0).filter(|&cut| cut > 0 || starts_list).or(common(1)).unwrap_or(0);
    text.lines().map(|line| format!("{}\n", &line[cut.min(indent(line))..])).collect()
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
    /// The single quotes that are open.
    inner_quotes: usize,
}

struct Reader<'a> {
    resources: &'a dyn Resources,
    state: State,
}

fn refuse(what: &str, hint: &str) -> Result<(), Problem> {
    Err(Problem::new(format!("{what} cannot be set in a book")).hint(hint))
}

impl Reader<'_> {
    /// `typed` is what the event was read from.
    fn take(&mut self, event: Event, typed: &str) -> Result<(), Problem> {
        match event {
            Event::Start(tag) => return self.start(tag),
            Event::End(tag) => return self.end(tag),
            // The description of a picture is for those who cannot see it.
            _ if self.state.pictures > 0 => {}
            Event::Text(text) if self.state.is_code => return self.write(&text.replace(' ', "\u{a0}"), Face::Mono),
            Event::Text(text) => return self.write_words(&text),
            Event::Code(text) => return self.write(&text, Face::Mono),
            Event::SoftBreak => return self.write_words(" "),
            Event::HardBreak => return self.write_words("\n"),
            Event::Rule => self.add(Passage::Rule),
            Event::InlineHtml(tag) if ["<br>", "<br/>", "<br />"].contains(&&*tag) => return self.write_words("\n"),
            Event::Html(_) | Event::InlineHtml(_)
                if typed.trim().starts_with("<!--") && typed.trim().ends_with("-->") => {}
            Event::FootnoteReference(_) => return refuse("a footnote", "put the remark in brackets"),
            _ => return refuse("HTML", "use Markdown, such as *italics* and **bold**; write \\< for the sign itself"),
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag) -> Result<(), Problem> {
        match tag {
            Tag::Emphasis => self.state.italic += 1,
            Tag::Strong => self.state.bold += 1,
            Tag::Link { dest_url, .. } => self.state.link = Some((dest_url.to_string(), self.written().len())),
            Tag::Image { dest_url, .. } => {
                if dest_url.contains("://") {
                    return refuse("a picture from the web", "save it beside the spec, and name that file");
                }
                let path = percent_encoding::percent_decode_str(&dest_url).decode_utf8_lossy();
                self.add(Passage::Picture(self.resources.picture(&path)?));
                self.state.pictures += 1;
            }
            Tag::Table(_) => return refuse("a table", "make it a list, or a picture"),
            Tag::FootnoteDefinition(_) => return refuse("a footnote", "put the remark in brackets"),
            Tag::Paragraph => {}
            block => {
                self.end_paragraph();
                self.start_block(block);
            }
        }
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

    fn end(&mut self, tag: TagEnd) -> Result<(), Problem> {
        match tag {
            TagEnd::Emphasis => self.state.italic -= 1,
            TagEnd::Strong => self.state.bold -= 1,
            TagEnd::Image => self.state.pictures -= 1,
            // Paper cannot be clicked, so the address is printed too.
            TagEnd::Link => {
                let (address, start) = self.state.link.take().unwrap_or_default();
                let address = address.trim_start_matches("mailto:");
                let bare = address.split_once("://").map_or(address, |(_, rest)| rest).trim_end_matches('/');
                if !self.written().get(start..).is_some_and(|shown| shown.contains(bare)) {
                    return self.write(&format!(" ({address})"), Face::Regular);
                }
            }
            TagEnd::Heading(level) => {
                let spans = std::mem::take(&mut self.state.open.spans);
                self.add(Passage::Heading(level as usize, spans));
            }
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

    fn end_paragraph(&mut self) {
        let state = &mut self.state;
        let paragraph = Paragraph { depth: state.lists.len() + state.quotations, ..std::mem::take(&mut state.open) };
        if paragraph.marker.is_some() || paragraph.spans.iter().any(|span| !span.text.trim().is_empty()) {
            state.passages.push(Passage::Paragraph(paragraph));
        }
        state.inner_quotes = 0;
    }

    fn written(&self) -> String {
        self.state.open.spans.iter().map(|span| span.text.as_str()).collect()
    }

    fn write(&mut self, text: &str, face: Face) -> Result<(), Problem> {
        self.resources.check(text)?;
        match self.state.open.spans.last_mut() {
            Some(last) if last.face == face => last.text += text,
            _ if text.is_empty() => {}
            _ => self.state.open.spans.push(Span { text: text.into(), face }),
        }
        Ok(())
    }

    /// With the language's own quotes in the place of straight ones.
    fn write_words(&mut self, text: &str) -> Result<(), Problem> {
        let [open, close, open_inner, close_inner] = self.resources.language().quotes();
        let mut before = self.state.open.spans.last().and_then(|span| span.text.chars().next_back());
        // Bullets that are typed as such start lines of their own.
        let is_item = text.starts_with(['•', '–']) && text[3..].starts_with(' ') && before == Some(' ');
        let mut words = String::from(if is_item { "\n" } else { "" });
        for (at, c) in text.char_indices() {
            let opens = before.is_none_or(|c| c.is_whitespace() || "([{—–/¿¡“„‘‚".contains(c));
            let after = text[at + c.len_utf8()..].chars().next();
            match c {
                '"' => words += if opens { open } else { close },
                '\'' if opens && !after.is_some_and(char::is_numeric) => {
                    self.state.inner_quotes += 1;
                    words += open_inner;
                }
                '\'' if self.state.inner_quotes > 0 && !after.is_some_and(char::is_alphanumeric) => {
                    self.state.inner_quotes -= 1;
                    words += close_inner;
                }
                '\'' => words.push('’'),
                '\n' if text.len() > 1 => words.push(' '),
                _ => words.push(c),
            }
            before = if c == '"' && opens { None } else { words.chars().next_back() };
        }
        self.write(&words, Face::with(self.state.bold > 0, self.state.italic > 0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Resources for Language {
        fn language(&self) -> Language {
            *self
        }

        fn check(&self, _: &str) -> Result<(), Problem> {
            Ok(())
        }

        fn picture(&self, path: &str) -> Result<Arc<Picture>, Problem> {
            Err(Problem::new(path))
        }
    }

    /// A line for each passage.
    fn outline(text: &str, language: Language) -> String {
        let spans = |spans: &[Span]| {
            let shown = |span: &Span| match span.face {
                Face::Regular => span.text.clone(),
                face => format!("{face:?}({})", span.text),
            };
            spans.iter().map(shown).collect::<String>()
        };
        let line = |passage: &Passage| match passage {
            Passage::Heading(level, own) => format!("H{level} {}", spans(own)),
            Passage::Paragraph(own) => {
                format!("{}{} {}", own.depth, own.marker.as_deref().unwrap_or(""), spans(&own.spans))
            }
            other => format!("{other:?}"),
        };
        read(text, &language).unwrap().0.iter().map(line).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn blocks_and_emphasis_are_kept() {
        let text = "    ## Head\n    One *two*\n    ***three***\\\n    `x`\n\n    9. a\n    10. b\n        - c\n\n    > [us](https://a.org)\n\n    ---";
        assert_eq!(
            outline(text, Language::English),
            "H2 Head|0 One Italic(two) BoldItalic(three)\nMono(x)|19. a|110. b|2• c|1 us (https://a.org)|Rule"
        );
    }

    #[test]
    fn quotes_are_the_languages_own() {
        let quoted = |language| outline("\"'It's' *so*\" in '27", language);
        assert_eq!(quoted(Language::English), "0 “‘It’s’ Italic(so)” in ’27");
        assert_eq!(quoted(Language::German), "0 „‚It’s‘ Italic(so)“ in ’27");
        assert_eq!(quoted(Language::French), "0 «\u{a0}“It’s” Italic(so)\u{a0}» in ’27");
    }

    #[test]
    fn what_cannot_be_set_is_refused_with_its_line() {
        for (text, what) in [
            ("<b>x</b>", "HTML"),
            ("a | b\n-|-\n1 | 2", "table"),
            ("![](http://a.org/b.png)", "web"),
            ("![](b%20c.png)", "b c.png"),
        ] {
            let (line, problem) = read(&format!("One\n\n{text}"), &Language::English).unwrap_err();
            assert!(line == 2 && problem.message.contains(what), "{problem}");
        }
    }
}
