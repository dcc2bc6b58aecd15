//! The fonts of a book, tried in turn for each character.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use unicode_segmentation::UnicodeSegmentation;

use super::built_in::Family;
use super::family::{LazyTypeface, OwnFonts};
use super::text::CAP_HEIGHT;
use super::typeface::Figures;
use super::{Face, Glyph, Point, Rect, script};
use crate::input::is_invisible;
use crate::problem;
use crate::problem::{Problem, Remedy};
use crate::words::key;

/// The widest digit that grids have room for, in ems.
const WIDEST_DIGIT: f64 = 0.574;
/// What round digits reach above the height of capitals, in ems.
const OVERSHOOT: f64 = 0.016;

/// A line of text as glyphs, measured in ems.
#[derive(Clone, Debug, Default)]
pub struct Shaped {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    /// Its glyphs are placed and drawn in ems of this many.
    pub scale: f64,
    pub width: f64,
    pub ink: Option<Rect>,
}

pub struct Fonts {
    /// The built-in ones, then the user's.
    pub typefaces: Vec<LazyTypeface>,
    /// For each face, the typefaces to try.
    order: [Vec<u8>; Face::COUNT],
    scales: [f64; Face::COUNT],
    /// For each face, the words shaped so far.
    words: [RwLock<HashMap<String, Arc<Shaped>>>; Face::COUNT],
}

/// Characters that steer shaping or line breaks, and need no glyph.
fn is_control(c: char) -> bool {
    is_invisible(c) || matches!(c, '\u{fe00}'..='\u{fe0f}')
}

impl Fonts {
    /// The user's own fonts come first, then the family, then those that every book has.
    pub fn new(family: Option<Family>, own: OwnFonts) -> Self {
        let (typefaces, order) = super::family::arrange(family, own);
        let mut fonts = Self { typefaces, order, scales: [1.0; Face::COUNT], words: Default::default() };
        for face in [Face::Digits, Face::BoldDigits] {
            let digits: Vec<_> = ('0'..='9').map(|digit| fonts.shape_word(&digit.to_string(), face)).collect();
            let room = |digit: &Shaped| {
                (WIDEST_DIGIT / digit.width).min((CAP_HEIGHT + OVERSHOOT) / -digit.ink.unwrap_or_default().y)
            };
            let scale = digits.iter().map(room).fold(f64::MAX, f64::min);
            // What is right within a hair stays as it was designed.
            fonts.scales[face as usize] = if (0.99..1.01).contains(&scale) { 1.0 } else { scale.clamp(0.25, 2.0) };
        }
        fonts
    }

    fn typeface_for(&self, cluster: &str, face: Face) -> Option<u8> {
        let covers = |&at: &u8| cluster.chars().all(|c| is_control(c) || self.typefaces[usize::from(at)].has(c));
        self.order[face as usize].iter().copied().find(covers)
    }

    /// Names the first character that would not be printed properly.
    pub fn check(&self, text: &str) -> Result<(), Problem> {
        if let Some(obstacle) = text.chars().find_map(script::obstacle) {
            return Err(Problem::new(obstacle).hint(key!("font-use_other_script")));
        }
        if let Some(c) = text.chars().find(|&c| c.is_control() && c != '\n' && c != '\t') {
            return Err(problem!("font-control_character", character = script::describe(c)));
        }
        let covered =
            |cluster: &str| [Face::Regular, Face::Bold].iter().all(|&face| self.typeface_for(cluster, face).is_some());
        let mut clusters = text.split(['\n', '\t']).flat_map(|part| part.graphemes(true));
        let Some(cluster) = clusters.find(|cluster| !covered(cluster)) else { return Ok(()) };
        let lacking = cluster.chars().find(|c| !covered(&c.to_string())).or(cluster.chars().next()).unwrap_or_default();
        Err(problem!("font-character_lacking", character = script::describe(lacking)).hint(Remedy::AddFont))
    }

    /// One line of text. Words are shaped one by one and remembered.
    pub fn shape(&self, text: &str, face: Face) -> Arc<Shaped> {
        if !text.contains([' ', '\t', '\n']) {
            return self.word(text, face);
        }
        let scale = self.scales[face as usize];
        let mut line = Shaped { text: text.to_string(), scale, ..Shaped::default() };
        for word in spaced(text).map(|word| self.word(word, face)) {
            line.glyphs
                .extend(word.glyphs.iter().map(|&glyph| Glyph { x: glyph.x + (line.width / scale) as f32, ..glyph }));
            line.ink = line
                .ink
                .into_iter()
                .chain(word.ink.map(|ink| ink.moved(Point::new(line.width, 0.0))))
                .reduce(Rect::union);
            line.width += word.width;
        }
        Arc::new(line)
    }

    fn word(&self, word: &str, face: Face) -> Arc<Shaped> {
        let words = &self.words[face as usize];
        if let Some(known) = words.read().unwrap_or_else(PoisonError::into_inner).get(word) {
            return known.clone();
        }
        let shaped = Arc::new(self.shape_word(word, face));
        words.write().unwrap_or_else(PoisonError::into_inner).insert(word.to_string(), shaped.clone());
        shaped
    }

    fn shape_word(&self, word: &str, face: Face) -> Shaped {
        // Runs of one typeface and one script.
        let mut runs: Vec<(u8, u32, String)> = Vec::new();
        for cluster in word.graphemes(true) {
            let typeface = self.typeface_for(cluster, face).unwrap_or(0);
            let script =
                cluster.chars().find_map(script::tag).or(runs.last().map(|run| run.1)).unwrap_or(script::LATIN);
            // Only the two joiners mean anything to the shaper.
            let shown = cluster
                .chars()
                .filter(|&c| !is_control(c) || matches!(c, '\u{200c}' | '\u{200d}') && script != script::LATIN);
            match runs.last_mut() {
                Some(run) if (run.0, run.1) == (typeface, script) => run.2.extend(shown),
                _ => runs.push((typeface, script, shown.collect())),
            }
        }
        let scale = self.scales[face as usize];
        let figures = if matches!(face, Face::Digits | Face::BoldDigits) { Figures::Lining } else { Figures::Own };
        let mut shaped = Shaped { text: word.to_string(), scale, ..Shaped::default() };
        for (typeface, script, text) in runs {
            for (glyph, ink) in
                self.typefaces[usize::from(typeface)].shape(&text, script, figures, typeface, &mut shaped.width)
            {
                shaped.glyphs.push(glyph);
                shaped.ink = shaped.ink.into_iter().chain(ink).reduce(Rect::union);
            }
        }
        shaped.width *= scale;
        shaped.ink =
            shaped.ink.map(|ink| Rect::new(ink.x * scale, ink.y * scale, ink.width * scale, ink.height * scale));
        shaped
    }
}

/// The words of a line, and a space for each gap between them.
fn spaced(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', '\n']).flat_map(|word| [" ", word]).skip(1).filter(|part| !part.is_empty())
}
