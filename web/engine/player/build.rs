//! Takes the few signs that grids print out of the book's fonts, as Rust for `signs.rs`.

use std::error::Error;
use std::path::Path;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The first stands for any that is missing.
const SIGNS: &str = "\u{fffd}0123456789+-–−×÷/<>=?";

#[derive(Default)]
struct Steps(Vec<String>);

impl OutlineBuilder for Steps {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(format!("Move({:?})", [x, y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(format!("Line({:?})", [x, y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.push(format!("Bend({:?}, {:?})", [x1, y1], [x, y]));
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType has no cubic curves");
    }

    fn close(&mut self) {
        self.0.push("Close".into());
    }
}

fn font(name: &str) -> Result<String, Box<dyn Error>> {
    let path = format!("../../../fonts/{name}.ttf");
    println!("cargo::rerun-if-changed={path}");
    let bytes = std::fs::read(path)?;
    let face = Face::parse(&bytes, 0)?;
    let mut signs = Vec::new();
    for sign in SIGNS.chars() {
        let glyph = face.glyph_index(sign).unwrap_or(GlyphId(0));
        let mut steps = Steps::default();
        face.outline_glyph(glyph, &mut steps);
        let width = face.glyph_hor_advance(glyph).unwrap_or(0);
        signs.push(format!("Sign {{ name: {sign:?}, width: {width}, outline: &[{}] }}", steps.0.join(", ")));
    }
    let width = |sign: char| face.glyph_index(sign).and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or(0);
    let widths = Vec::from_iter((' '..='~').map(width));
    Ok(format!("Font {{ em: {}, widths: &{widths:?}, signs: &[{}] }}", face.units_per_em(), signs.join(",\n")))
}

fn main() -> Result<(), Box<dyn Error>> {
    let fonts = format!("[{}, {}]", font("NotoSans-Regular")?, font("NotoSans-Bold")?);
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("fonts.rs"), fonts)?)
}
