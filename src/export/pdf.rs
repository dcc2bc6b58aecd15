//! A document as a PDF file. The same document always gives the same bytes.
//!
//! printpdf embeds the fonts. The pages are written here, a few at a time: printpdf would hold
//! every operation of the book in memory at once.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::sync::Arc;

use pdf_writer::types::PageMode;
use pdf_writer::{Name, Ref, TextStr};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::content::content;
use super::copy::copy;
use super::embed::Subset;
use super::file::{File, corners, deflate, one_line};
use super::navigation;
use crate::canvas::{Document, Fonts, Item, Link, Picture, Rect};
use crate::problem;
use crate::problem::Problem;

type Failure = Box<dyn Error + Send + Sync>;

/// Pages that are drawn at once, on all cores.
const BATCH: usize = 128;

/// The fonts are cut down to what `whole` uses. An extract that names its book there gets the very
/// same fonts and page streams, so no viewer can draw its pages differently.
pub fn pdf(document: &Document, whole: &Document, fonts: &Fonts) -> Result<Vec<u8>, Problem> {
    let mut sample = PdfDocument::new("");
    let mut subsets = Vec::new();
    let mut ops = vec![Op::StartTextSection];
    let used = used_glyphs(whole);
    for (number, typeface) in fonts.typefaces.iter().enumerate() {
        let glyphs: BTreeSet<_> =
            used.iter().filter(|&&(font, _)| usize::from(font) == number).map(|&(_, glyph)| glyph).collect();
        let subset = (!glyphs.is_empty()).then(|| Subset::embed(typeface, number, &glyphs, &mut sample, &mut ops));
        subsets.push(subset.transpose()?);
    }
    ops.push(Op::EndTextSection);
    sample.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));
    let sample = sample.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    write(sample, document, &subsets).map_err(|error| problem!("layout-pdf_failed", error = error.to_string()))
}

/// Each as (typeface, glyph).
fn used_glyphs(document: &Document) -> BTreeSet<(u8, u16)> {
    let add_page = |mut used: BTreeSet<_>, index| {
        for item in (document.draw)(index).items() {
            if let Item::Text(text) = item {
                used.extend(text.shaped.glyphs.iter().map(|glyph| (glyph.typeface, glyph.id)));
            }
        }
        used
    };
    (0..document.numbers.len()).into_par_iter().fold(BTreeSet::new, add_page).reduce(BTreeSet::new, |a, b| &a | &b)
}

/// Of printpdf's one page, only the fonts are kept. Its metadata vary within a process, and claim PDF/X.
fn copy_fonts(sample: lopdf::Document, file: &mut File) -> Result<Ref, Failure> {
    let page = sample.page_iter().next().ok_or(lopdf::Error::PageNumberNotFound(1))?;
    let resources = sample.get_dictionary(page)?.get_deref(b"Resources", &sample)?.as_dict()?;
    let fonts = resources.get_deref(b"Font", &sample)?.as_dict()?.clone();
    Ok(copy(sample, fonts, file)?)
}

fn write(sample: lopdf::Document, document: &Document, subsets: &[Option<Subset>]) -> Result<Vec<u8>, Failure> {
    let mut file = File::new();
    let fonts = copy_fonts(sample, &mut file)?;
    let resources = file.new_id();
    let mut pictures = BTreeMap::new();

    let tree = file.new_id();
    let pages: Vec<_> = document.numbers.iter().map(|_| file.new_id()).collect();
    file.pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
    let paper = Rect::new(0.0, 0.0, document.width, document.height);
    let mut digest = Sha256::new().chain_update(&document.title);
    for first in (0..pages.len()).step_by(BATCH) {
        let batch = first..pages.len().min(first + BATCH);
        let drawn: Vec<_> = batch.into_par_iter().map(|index| deflated(document, index, subsets)).collect();
        for ((&id, drawn), number) in pages[first..].iter().zip(drawn).zip(&document.numbers[first..]) {
            let Drawn { bytes, links, pictures: shown } = drawn?;
            pictures.extend(shown.into_iter().map(|picture| (super::pictures::name(&picture), picture)));
            digest.update(&bytes);
            let contents = file.add_deflated(&bytes);
            let links: Vec<_> =
                links.iter().map(|link| navigation::link(&mut file, link, document.height, &pages)).collect();
            let mut page = file.pdf.page(id);
            page.parent(tree).contents(contents).pair(Name(b"Resources"), resources);
            page.media_box(corners(paper, document.height)).bleed_box(corners(paper, document.height));
            let mut trim = paper.grown(-document.bleed);
            if document.is_cut_flush {
                trim.width += document.bleed;
                trim.x -= if number % 2 == 1 { document.bleed } else { 0.0 };
            }
            page.trim_box(corners(trim, document.height));
            if !links.is_empty() {
                page.annotations(links);
            }
        }
    }

    write_resources(&mut file, resources, fonts, &pictures)?;
    write_info(&mut file, document);
    write_catalogue(&mut file, document, tree, &pages);
    let id = digest.finalize()[..16].to_vec();
    file.pdf.set_file_id((id.clone(), id));
    Ok(file.finish())
}

struct Drawn {
    bytes: Vec<u8>,
    links: Vec<Link>,
    pictures: Vec<Arc<Picture>>,
}

fn deflated(document: &Document, index: usize, subsets: &[Option<Subset>]) -> Result<Drawn, Failure> {
    let page = (document.draw)(index);
    let pictures = page.pictures().map(|placement| placement.picture.clone()).collect();
    Ok(Drawn { bytes: deflate(content(&page, document, subsets)?.as_bytes()), links: page.links, pictures })
}

fn write_resources(
    file: &mut File,
    id: Ref,
    fonts: Ref,
    pictures: &BTreeMap<String, Arc<Picture>>,
) -> Result<(), Failure> {
    let mut objects = Vec::new();
    for (name, picture) in pictures {
        objects.push((Name(name.as_bytes()), super::pictures::embed(file, picture)?));
    }
    let mut resources = file.pdf.indirect(id).dict();
    resources.pair(Name(b"Font"), fonts);
    if !objects.is_empty() {
        resources.insert(Name(b"XObject")).dict().pairs(objects);
    }
    Ok(())
}

fn write_info(file: &mut File, document: &Document) {
    let id = file.new_id();
    let mut info = file.pdf.document_info(id);
    info.title(TextStr(&one_line(&document.title)));
    if let Some(author) = &document.author {
        info.author(TextStr(&one_line(author)));
    }
}

fn write_catalogue(file: &mut File, document: &Document, tree: Ref, pages: &[Ref]) {
    if document.actual_size || document.folded {
        file.need_version(7);
    }
    let outline = navigation::outline(file, &document.bookmarks, pages);
    let id = file.new_id();
    let mut catalogue = file.pdf.catalog(id);
    catalogue.pages(tree).lang(TextStr(document.language));
    navigation::labels(&mut catalogue, &document.numbers);
    if let Some(outline) = outline {
        catalogue.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    let mut preferences = catalogue.viewer_preferences();
    preferences.display_doc_title(true);
    if document.actual_size {
        preferences.pair(Name(b"PrintScaling"), Name(b"None"));
    }
    if document.folded {
        preferences.pair(Name(b"Duplex"), Name(b"DuplexFlipShortEdge"));
    }
}
