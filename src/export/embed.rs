//! Subsets of the fonts, which printpdf does not make without its own text layout.

use std::collections::{BTreeMap, BTreeSet};

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use sha2::{Digest, Sha256};

use crate::canvas::{Embedding, Typeface};
use crate::problem;
use crate::problem::Problem;

pub struct Subset {
    /// What stands for each glyph of the whole font in a content stream.
    codes: BTreeMap<u16, u16>,
}

impl Subset {
    pub fn code(&self, glyph: u16) -> u16 {
        self.codes.get(&glyph).copied().unwrap_or(0)
    }

    /// Adds the glyphs to the document as the font `F<number>`. printpdf embeds only what it sees
    /// in use, so `ops` gets text that shows each of them once.
    pub fn embed(
        typeface: &Typeface,
        number: usize,
        used: &BTreeSet<u16>,
        pdf: &mut PdfDocument,
        ops: &mut Vec<Op>,
    ) -> Result<Self, Problem> {
        let damaged = || problem!("font-not_embedded", name = &typeface.name);
        let glyphs: Vec<u16> = [0].into_iter().chain(used.iter().copied().filter(|&glyph| glyph != 0)).collect();
        // A subset numbers its glyphs afresh, and has a tag before its name.
        let (bytes, numbers): (_, Vec<u16>) = match typeface.embedding {
            Embedding::Subset => (typeface.subset(&glyphs), (0..).take(glyphs.len()).collect()),
            Embedding::Whole => (typeface.whole(), glyphs.clone()),
        };
        let bytes = bytes.ok_or_else(damaged)?;
        let mut font = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(damaged)?;
        let tag: String = Sha256::digest(&bytes)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        font.font_name = Some(match typeface.embedding {
            Embedding::Subset => format!("{tag}+{}", typeface.name),
            Embedding::Whole => typeface.name.clone(),
        });

        let id = FontId(format!("F{number}"));
        pdf.resources.fonts.map.insert(id.clone(), PdfFont::new(font));
        let shown = numbers
            .iter()
            .copied()
            .zip(&glyphs)
            .skip(1)
            .map(|(new, &old)| Codepoint::with_cid(new, 0.0, typeface.meaning(old)));
        ops.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
        ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(shown.collect())] });

        // A font with PostScript outlines may number its glyphs by a table of its own.
        let renumbered = printpdf::cff_charset_gid_to_cid_map(&bytes, 0).unwrap_or_default();
        Ok(Self {
            codes: numbers
                .into_iter()
                .zip(glyphs)
                .map(|(new, old)| (old, renumbered.get(&new).copied().unwrap_or(new)))
                .collect(),
        })
    }
}
