//! The fonts for an SVG's text: those embedded in it, and ours. Never the machine's, since a book
//! must come out the same everywhere.

use std::sync::Arc;

use data_url::DataUrl;
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, FontStyle};

use super::css::{self, Declaration};
use crate::canvas::built_in::{self, NOTO_SANS, PT_SERIF};
use crate::input::fold;

/// For text that names none.
pub const UNNAMED: &str = "PT Serif";
const BOLD: u16 = 600;

/// Everyday typefaces, by how their names start, and ours that is most like them. Any screen that
/// lacks one of these shows another in its place.
const LIKE: [(&[&str], &str); 3] = [
    (&["courier", "consolas", "menlo", "monaco", "lucidaconsole", "dejavusansmono", "liberationmono"], "notosansmono"),
    (&["times", "georgia", "cambria", "dejavuserif", "liberationserif", "notoserif"], "ptserif"),
    (
        &[
            "arial",
            "helvetica",
            "verdana",
            "tahoma",
            "calibri",
            "aptos",
            "segoeui",
            "trebuchet",
            "sans",
            "systemui",
            "applesystem",
            "inter",
            "roboto",
            "opensans",
            "myriad",
            "dejavusans",
            "liberationsans",
            "notosans",
        ],
        "notosans",
    ),
];

struct Face {
    /// Folded.
    family: String,
    is_bold: bool,
    is_italic: bool,
    source: Source,
}

enum Source {
    Embedded(FontData),
    BuiltIn(&'static built_in::Font),
}

pub struct Lettering(Vec<Face>);

/// How a list of families is met. The names are the list's first.
pub enum Match {
    Exact,
    Like(String),
    Lacking(String),
}

fn embedded(declarations: &[Declaration]) -> Option<Face> {
    let value = |name: &str| declarations.iter().rfind(|own| own.name == name).map(|own| own.value.as_str());
    let file = |source: &str| {
        let (bytes, _) = DataUrl::process(&css::address(source)?).ok()?.decode_to_vec().ok()?;
        ttf_parser::Face::parse(&bytes, 0).is_ok().then_some(bytes)
    };
    let bytes = css::arguments(value("src")?).into_iter().find_map(file)?;
    let is_bold = |weight: &str| weight == "bold" || weight.parse().is_ok_and(|weight: u16| weight >= BOLD);
    Some(Face {
        family: fold(value("font-family")?.trim_matches(['"', '\''])),
        is_bold: value("font-weight").is_some_and(is_bold),
        is_italic: value("font-style").is_some_and(|style| style != "normal"),
        source: Source::Embedded(FontData { data: Arc::new(bytes), index: 0 }),
    })
}

impl Lettering {
    pub fn new(font_faces: &[Vec<Declaration>]) -> Self {
        let mut faces: Vec<_> = font_faces.iter().filter_map(|declarations| embedded(declarations)).collect();
        let mut add = |family: &str, files: &[&'static built_in::Font]| {
            faces.extend(files.iter().enumerate().map(|(style, &file)| Face {
                family: fold(family),
                is_bold: style % 2 == 1,
                is_italic: style >= 2,
                source: Source::BuiltIn(file),
            }));
        };
        add("Noto Sans", &NOTO_SANS.text);
        add("PT Serif", &PT_SERIF.text);
        add("Balsamiq Sans", &built_in::BALSAMIQ_SANS.text);
        add("DM Serif Display", PT_SERIF.heading.as_slice());
        add("Lilita One", built_in::BALSAMIQ_SANS.heading.as_slice());
        add("Noto Sans Mono", &[built_in::MONO]);
        add("Noto Sans Symbols", &built_in::SYMBOLS);
        Self(faces)
    }

    /// The folded family that the text is set in.
    pub fn family(&self, font: &Font) -> (String, Match) {
        let ours = |family: &FontFamily| match family {
            FontFamily::Named(name) => {
                let name = fold(name);
                if self.0.iter().any(|face| face.family == name) {
                    return Some((name, true));
                }
                let like = LIKE.iter().find(|(starts, _)| starts.iter().any(|start| name.starts_with(start)));
                like.map(|&(_, ours)| (ours.into(), name == "sans"))
            }
            FontFamily::Serif => Some(("ptserif".into(), true)),
            FontFamily::SansSerif => Some(("notosans".into(), true)),
            FontFamily::Monospace => Some(("notosansmono".into(), true)),
            FontFamily::Cursive | FontFamily::Fantasy => Some(("balsamiqsans".into(), true)),
        };
        let first = font.families().first().map(ToString::to_string).unwrap_or_default();
        match font.families().iter().enumerate().find_map(|(at, family)| Some((at, ours(family)?))) {
            Some((0, (family, true))) => (family, Match::Exact),
            Some((_, (family, _))) => (family, Match::Like(first)),
            None => ("notosans".into(), Match::Lacking(first)),
        }
    }

    fn best(&self, font: &Font, is_fit: impl Fn(FontKey, &Face) -> bool) -> Option<FontKey> {
        // Illustrator names the style with the family: "Arial-BoldMT".
        let name = font.families().first().map(ToString::to_string).unwrap_or_default();
        let is_bold = font.weight() >= BOLD || name.contains("Bold") || name.contains("Black");
        let is_italic = font.style() != FontStyle::Normal || name.contains("Italic");
        let faces = (0..).map(FontKey).zip(&self.0).filter(|&(key, face)| is_fit(key, face));
        faces.min_by_key(|(_, face)| (face.is_italic != is_italic, face.is_bold != is_bold)).map(|(key, _)| key)
    }
}

impl FontResolver for Lettering {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let (family, _) = self.family(font);
        self.best(font, |_, face| face.family == family)
    }

    fn select_fallback(&self, c: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let has = |face: &Face, c: char| match &face.source {
            Source::Embedded(data) => {
                ttf_parser::Face::parse(data.as_bytes(), 0).is_ok_and(|face| face.glyph_index(c).is_some())
            }
            Source::BuiltIn(font) => font.has(c),
        };
        let is_fit = |key: FontKey, face: &Face| !used.contains(&key) && has(face, c);
        // A font that has all of the line would take over all of it, so one with no letters comes first.
        self.best(font, |key, face| is_fit(key, face) && !has(face, 'a')).or_else(|| self.best(font, is_fit))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.0.get(key.0 as usize).map(|face| match &face.source {
            Source::Embedded(data) => data.clone(),
            Source::BuiltIn(font) => FontData::new(font.bytes(), 0),
        })
    }
}
