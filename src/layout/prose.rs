//! A publisher's own words, with their emphasis, lists and pictures.

use std::sync::Arc;

use crate::canvas::{Align, Face, Picture};

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// A line break in it stays one.
    pub text: String,
    pub face: Face,
}

#[derive(Clone, Debug)]
pub enum Passage {
    /// Of a level from 1.
    Heading(usize, Vec<Span>),
    Paragraph(Paragraph),
    Picture(Arc<Picture>, PictureSize),
    Table(Table),
    Rule,
    NewPage,
}

/// What a writer asks for. A picture keeps its shape, within both.
#[derive(Clone, Copy, Debug, Default)]
pub struct PictureSize {
    pub width: Option<Side>,
    pub height: Option<Side>,
}

#[derive(Clone, Copy, Debug)]
pub enum Side {
    /// Of the room that there is.
    Share(f64),
    Points(f64),
}

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Align>,
    /// Of cells. The first is the head.
    pub rows: Vec<Vec<Vec<Span>>>,
}

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub spans: Vec<Span>,
    /// How many lists and quotations it lies in.
    pub depth: usize,
    /// The bullet or the number, if it starts an item.
    pub marker: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Prose(pub Vec<Passage>);

impl Prose {
    /// Text in which no sign means anything. An empty line starts a paragraph, and a line break
    /// that only wraps a sentence is not kept.
    pub fn plain(text: &str) -> Self {
        let mut joined = String::new();
        for line in text.trim().lines().map(str::trim) {
            let starts_item = line.starts_with(['-', '*', '•', '–'])
                || line.split_once(". ").is_some_and(|(number, _)| number.parse::<u8>().is_ok());
            let runs_on = !line.is_empty() && !starts_item && !joined.ends_with(['.', '!', '?', ':', '。', '\n']);
            joined.push(if runs_on { ' ' } else { '\n' });
            joined.push_str(line);
        }
        let paragraph = |text: &str| {
            let spans = vec![Span { text: text.into(), face: Face::Regular }];
            Passage::Paragraph(Paragraph { spans, ..Paragraph::default() })
        };
        Self(joined.split("\n\n").map(str::trim).filter(|text| !text.is_empty()).map(paragraph).collect())
    }
}
