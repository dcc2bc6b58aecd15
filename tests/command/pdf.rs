//! Looking at a PDF: its pages as pixels, by a renderer that shares no code with the program,
//! and its text and structure.

use std::ops::Range;
use std::sync::Arc;

use hayro::hayro_interpret::InterpreterSettings;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

#[derive(PartialEq)]
pub struct Picture {
    pub scale: f64,
    pub width: usize,
    pub height: usize,
    /// From 0 for black to 255 for white.
    pub greys: Vec<u8>,
}

/// A page, counted from 1, with `scale` pixels to the point. The renderer must not complain.
pub fn render(pdf: &[u8], page: usize, scale: f32) -> Picture {
    let pdf = hayro::hayro_syntax::Pdf::new(pdf.to_vec()).unwrap();
    let strict = InterpreterSettings { warning_sink: Arc::new(|warning| panic!("{warning:?}")), ..Default::default() };
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let pixmap = hayro::render(&pdf.pages()[page - 1], &RenderCache::new(), &strict, &RenderSettings::default(), &size);
    let greys = pixmap.data().iter().map(|pixel| pixel.g).collect();
    Picture { scale: scale.into(), width: pixmap.width().into(), height: pixmap.height().into(), greys }
}

impl Picture {
    /// At a position in points.
    pub fn grey(&self, x: f64, y: f64) -> u8 {
        self.greys[(y * self.scale) as usize * self.width + (x * self.scale) as usize]
    }

    /// The columns and rows, within those given, that span every pixel darker than `limit`.
    pub fn ink(&self, cols: Range<usize>, rows: Range<usize>, limit: u8) -> Option<(Range<usize>, Range<usize>)> {
        let is_dark = |col: usize, row: usize| self.greys[row * self.width + col] < limit;
        let span =
            |mut found: std::vec::IntoIter<usize>| found.next().map(|first| first..found.last().unwrap_or(first) + 1);
        let inked_cols: Vec<_> = cols.clone().filter(|&col| rows.clone().any(|row| is_dark(col, row))).collect();
        let inked_rows: Vec<_> = rows.filter(|&row| cols.clone().any(|col| is_dark(col, row))).collect();
        span(inked_cols.into_iter()).zip(span(inked_rows.into_iter()))
    }

    /// The white at the left, top, right and bottom, in points.
    pub fn margins(&self) -> Option<[f64; 4]> {
        let (cols, rows) = self.ink(0..self.width, 0..self.height, 250)?;
        Some(
            [cols.start, rows.start, self.width - cols.end, self.height - rows.end]
                .map(|pixels| pixels as f64 / self.scale),
        )
    }
}

pub struct Structure(pub lopdf::Document);

impl Structure {
    pub fn of(pdf: &[u8]) -> Self {
        Self(lopdf::Document::load_mem(pdf).unwrap())
    }

    pub fn pages(&self) -> usize {
        self.0.get_pages().len()
    }

    /// The text of a page, without white space.
    pub fn text(&self, page: usize) -> String {
        self.0.extract_text(&[page as u32]).unwrap().split_whitespace().collect()
    }

    pub fn has(&self, page: usize, text: &str) -> bool {
        self.text(page).contains(&text.split_whitespace().collect::<String>())
    }

    fn page(&self, page: usize) -> &lopdf::Dictionary {
        self.0.get_dictionary(self.0.get_pages()[&(page as u32)]).unwrap()
    }

    pub fn page_box(&self, page: usize, name: &str) -> Vec<f64> {
        self.page(page)
            .get(name.as_bytes())
            .unwrap()
            .as_array()
            .unwrap()
            .iter()
            .map(|value| value.as_float().unwrap().into())
            .collect()
    }

    fn target(&self, item: &lopdf::Dictionary) -> usize {
        let id = item.get(b"Dest").unwrap().as_array().unwrap()[0].as_reference().unwrap();
        1 + self.0.page_iter().position(|page| page == id).unwrap()
    }

    /// The pages that the links on a page lead to.
    pub fn links(&self, page: usize) -> Vec<usize> {
        let links = self.page(page).get(b"Annots").and_then(lopdf::Object::as_array).map_or(&[][..], Vec::as_slice);
        links.iter().map(|link| self.target(self.0.get_dictionary(link.as_reference().unwrap()).unwrap())).collect()
    }

    pub fn bookmarks(&self) -> Vec<(String, usize)> {
        let items = self
            .0
            .objects
            .values()
            .filter_map(|object| object.as_dict().ok())
            .filter(|item| item.has(b"Title") && item.has(b"Dest"));
        items.map(|item| (lopdf::decode_text_string(item.get(b"Title").unwrap()).unwrap(), self.target(item))).collect()
    }

    pub fn info(&self, key: &str) -> String {
        let info = self.0.trailer.get_deref(b"Info", &self.0).unwrap().as_dict().unwrap();
        lopdf::decode_text_string(info.get(key.as_bytes()).unwrap()).unwrap()
    }
}
