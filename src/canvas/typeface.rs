//! One font file: what it covers, how it shapes text, and a subset of it to embed.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use allsorts::binary::read::ReadScope;
use allsorts::error::ParseError;
use allsorts::font::MatchingPresentation;
use allsorts::font_data::FontData;
use allsorts::glyph_position::{GlyphLayout, TextDirection};
use allsorts::gsub::{Feature, FeatureMask, FeatureMaskExt};
use allsorts::subset::{CmapTarget, SubsetProfile, subset, whole_font};
use allsorts::tables::FontTableProvider;
use allsorts::tables::variable_fonts::OwnedTuple;

use super::font_file::{self, Embedding, Unfit};
use super::outline::Tracer;
use super::variable::{self, Instance};
use super::{Path, Point, Rect};

/// A glyph in a line of text, measured in ems from the start of the baseline.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// An index into `Fonts::typefaces`.
    pub typeface: u8,
    /// Zero if the font has no glyph for the character.
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// Its width without kerning, by which a PDF viewer moves on.
    pub width: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figures {
    /// As the font has them, which may rise and drop like small letters.
    Own,
    /// All as high as capitals.
    Lining,
}

/// A font's tables, owned, so that the shaper does not borrow from the struct that holds it.
struct Tables(BTreeMap<u32, Vec<u8>>);

impl FontTableProvider for Tables {
    fn table_data(&self, tag: u32) -> Result<Option<Cow<'_, [u8]>>, ParseError> {
        Ok(self.0.get(&tag).map(|table| Cow::Borrowed(&table[..])))
    }

    fn has_table(&self, tag: u32) -> bool {
        self.0.contains_key(&tag)
    }

    fn table_tags(&self) -> Option<Vec<u32>> {
        Some(self.0.keys().copied().collect())
    }
}

struct Shaper {
    font: allsorts::Font<Tables>,
    /// The text that each glyph has stood for, so that a PDF can be searched.
    meanings: BTreeMap<u16, String>,
}

pub struct Typeface {
    pub name: String,
    pub bold: bool,
    pub italic: bool,
    pub embedding: Embedding,
    bytes: Cow<'static, [u8]>,
    index: u32,
    /// On the axes of the variable font that it was made from.
    place: Option<OwnedTuple>,
    shaper: Mutex<Shaper>,
}

/// As a PDF can hold it.
fn plain_name(face: &ttf_parser::Face, id: u16) -> String {
    let name = font_file::name(face, id).unwrap_or_else(|| "Font".into());
    name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(50).collect()
}

impl Typeface {
    /// The font, or the styles of a variable one. `index` picks a font of a collection.
    pub fn styles(bytes: Vec<u8>, index: u32) -> Result<Vec<Self>, Unfit> {
        let instances = variable::instances(&bytes, index)?;
        if instances.is_empty() {
            return Ok(vec![Self::new(bytes.into(), index)?]);
        }
        let style = |Instance { bytes, place, is_bold, is_slanted }| {
            let own = Self::new(bytes.into(), 0)?;
            let italic = own.italic || is_slanted;
            let face = ttf_parser::Face::parse(&own.bytes, 0).map_err(|_| Unfit::Damaged)?;
            let family = plain_name(&face, ttf_parser::name_id::TYPOGRAPHIC_FAMILY);
            let name =
                format!("{family}-{}{}", if is_bold { "Bold" } else { "Regular" }, if italic { "Italic" } else { "" });
            Ok(Self { name, bold: is_bold, italic, place: Some(place), ..own })
        };
        instances.into_iter().map(style).collect()
    }

    pub(super) fn new(bytes: Cow<'static, [u8]>, index: u32) -> Result<Self, Unfit> {
        let face = match ttf_parser::Face::parse(&bytes, index) {
            Ok(face) => face,
            Err(_) if bytes.starts_with(b"wOF") => return Err(Unfit::Web),
            Err(ttf_parser::FaceParsingError::UnknownMagic) => return Err(Unfit::NoFont),
            Err(_) => return Err(Unfit::Damaged),
        };
        let embedding = font_file::check(&face)?;
        let tables = || {
            let provider = ReadScope::new(&bytes).read::<FontData>().ok()?.table_provider(index as usize).ok()?;
            let table = |tag: u32| Some((tag, provider.read_table_data(tag).ok()?.into_owned()));
            provider.table_tags()?.into_iter().map(table).collect::<Option<_>>().map(Tables)
        };
        let font = tables().and_then(|tables| allsorts::Font::new(tables).ok()).ok_or(Unfit::Damaged)?;
        let name = plain_name(&face, ttf_parser::name_id::POST_SCRIPT_NAME);
        let bold = face.weight().to_number() >= 600;
        let italic = face.is_italic() || face.is_oblique();
        let shaper = Mutex::new(Shaper { font, meanings: BTreeMap::new() });
        let typeface = Self { name, bold, italic, embedding, bytes, index, place: None, shaper };
        typeface.subset(&[0]).map(|_| typeface).ok_or(Unfit::Damaged)
    }

    fn shaper(&self) -> MutexGuard<'_, Shaper> {
        self.shaper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has(&self, c: char) -> bool {
        self.shaper().font.lookup_glyph_index(c, MatchingPresentation::NotRequired, None).0 != 0
    }

    /// Sets text of one script at `pen`, and moves the pen on. Gives each glyph with its ink.
    pub(super) fn shape(
        &self,
        text: &str,
        script: u32,
        figures: Figures,
        typeface: u8,
        pen: &mut f64,
    ) -> Vec<(Glyph, Option<Rect>)> {
        let Ok(face) = ttf_parser::Face::parse(&self.bytes, self.index) else { return Vec::new() };
        let em = f64::from(face.units_per_em());
        let Shaper { font, meanings } = &mut *self.shaper();
        let raw = font.map_glyphs(text, script, MatchingPresentation::NotRequired);
        // Without optional ligatures every viewer finds "fill" when it is searched for.
        let mut features = FeatureMask::default_mask() & !(Feature::LIGA | Feature::CLIG);
        if figures == Figures::Lining {
            features |= Feature::LNUM;
        }
        let place = self.place.as_ref().map(OwnedTuple::as_tuple);
        let shaped = font.shape(raw, script, None, features, &[], place, true).unwrap_or_else(|(_, partly)| partly);
        let positions = GlyphLayout::new(font, &shaped, TextDirection::LeftToRight, false).glyph_positions();
        let mut glyphs = Vec::new();
        for (at, info) in shaped.iter().enumerate() {
            let position = positions.as_ref().ok().map(|positions| positions[at]);
            // A glyph that cannot be positioned counts as missing, which is an error later on.
            let (id, position) =
                position.map_or((0, Default::default()), |position| (info.glyph.glyph_index, position));
            // The least of several meanings, so that the order of shaping does not matter.
            let meaning: String = info.glyph.unicodes.iter().collect();
            meanings.entry(id).and_modify(|known| *known = known.clone().min(meaning.clone())).or_insert(meaning);
            let origin = Point::new(*pen + f64::from(position.x_offset) / em, -f64::from(position.y_offset) / em);
            let corner = |x: i16, y: i16| origin + Point::new(x.into(), -f64::from(y)) * (1.0 / em);
            let ink = face.glyph_bounding_box(ttf_parser::GlyphId(id));
            let ink = ink.map(|ink| Rect::spanning(corner(ink.x_min, ink.y_min), corner(ink.x_max, ink.y_max)));
            let width = f64::from(font.horizontal_advance(id).unwrap_or(0)) / em;
            glyphs.push((Glyph { typeface, id, x: origin.x as f32, y: origin.y as f32, width: width as f32 }, ink));
            *pen += f64::from(position.hori_advance) / em;
        }
        glyphs
    }

    /// In ems.
    pub(super) fn outline(&self, glyph: u16) -> Path {
        let mut tracer = Tracer::default();
        if let Ok(face) = ttf_parser::Face::parse(&self.bytes, self.index) {
            face.outline_glyph(ttf_parser::GlyphId(glyph), &mut tracer);
            tracer.path.change(|point| point * (1.0 / f64::from(face.units_per_em())));
        }
        tracer.path
    }

    pub fn meaning(&self, glyph: u16) -> String {
        self.shaper().meanings.get(&glyph).cloned().unwrap_or_default()
    }

    /// The font as a file of its own, also if it came from a collection.
    pub fn whole(&self) -> Option<Vec<u8>> {
        let shaper = self.shaper();
        let tables = &shaper.font.font_table_provider;
        whole_font(tables, &tables.table_tags()?).ok()
    }

    /// A font of these glyphs alone, numbered in this order. The first must be glyph 0.
    pub fn subset(&self, glyphs: &[u16]) -> Option<Vec<u8>> {
        subset(&self.shaper().font.font_table_provider, glyphs, &SubsetProfile::Pdf, CmapTarget::Unicode).ok()
    }
}
