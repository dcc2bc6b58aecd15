//! A document as a PDF file. The same document always gives the same bytes.
//!
//! printpdf embeds the fonts and starts the file. The pages are written here, straight into
//! compressed streams: printpdf would hold every operation of the book in memory at once.

use std::collections::BTreeSet;
use std::error::Error;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary};
use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfSaveOptions};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::content::content;
use super::embed::Subset;
use super::navigation::{self, corners, text};
use crate::canvas::{Document, Fonts, Item, Link, Rect};
use crate::problem::Problem;

type Failure = Box<dyn Error + Send + Sync>;

/// The fonts are cut down to what `whole` uses. An extract that names its book there gets the very
/// same fonts and page streams, so no viewer can draw its pages differently.
pub fn pdf(document: &Document, whole: &Document, fonts: &Fonts) -> Result<Vec<u8>, Problem> {
    let mut start = PdfDocument::new("");
    let (mut subsets, mut ops) = (Vec::new(), vec![Op::StartTextSection]);
    let used = used_glyphs(whole);
    for (number, typeface) in fonts.typefaces.iter().enumerate() {
        let glyphs: BTreeSet<_> =
            used.iter().filter(|&&(font, _)| usize::from(font) == number).map(|&(_, glyph)| glyph).collect();
        subsets.push(
            (!glyphs.is_empty()).then(|| Subset::embed(typeface, number, &glyphs, &mut start, &mut ops)).transpose()?,
        );
    }
    ops.push(Op::EndTextSection);
    start.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), ops));
    let file = start.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
    finish(file, document, &subsets).map_err(|error| {
        Problem::new(format!("the PDF could not be put together: {error}"))
            .hint("this is a fault in thermobook; please report it with the spec")
    })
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

/// Replaces printpdf's one page, its catalogue and its metadata, and keeps its fonts.
fn finish(mut file: lopdf::Document, document: &Document, subsets: &[Option<Subset>]) -> Result<Vec<u8>, Failure> {
    let sample = file.page_iter().next().ok_or("it has no first page")?;
    let resources = file.get_dictionary(sample)?.get_deref(b"Resources", &file)?.as_dict()?;
    let resources = dictionary! { "Font" => resources.get(b"Font")?.clone() };
    file.trailer = Dictionary::new();
    file.trailer.set("Root", resources.clone());
    file.prune_objects();
    file.compress();
    file.version = "1.4".into();

    let streams = (0..document.numbers.len()).into_par_iter().map(|index| compressed(document, index, subsets));
    let streams: Vec<_> = streams.collect::<Result<_, _>>()?;
    let mut digest = Sha256::new().chain_update(&document.title);
    let (tree, resources) = (file.new_object_id(), file.add_object(resources));
    let pages: Vec<_> = streams.iter().map(|_| file.new_object_id()).collect();
    let paper = Rect::new(0.0, 0.0, document.width, document.height);
    for (&id, (bytes, links)) in pages.iter().zip(streams) {
        digest.update(&bytes);
        let mut page = dictionary! {
            "Type" => "Page",
            "Parent" => tree,
            "Resources" => resources,
            "MediaBox" => corners(paper, document.height),
            "BleedBox" => corners(paper, document.height),
            "TrimBox" => corners(paper.grown(-document.bleed), document.height),
            "Contents" => file.add_object(Stream::new(dictionary! { "Filter" => "FlateDecode" }, bytes)),
        };
        if !links.is_empty() {
            let links =
                links.iter().map(|link| file.add_object(navigation::link(link, document.height, &pages)).into());
            page.set("Annots", links.collect::<Vec<Object>>());
        }
        file.set_object(id, page);
    }
    let kids: Vec<Object> = pages.iter().map(|&page| page.into()).collect();
    file.set_object(tree, dictionary! { "Type" => "Pages", "Count" => pages.len() as i64, "Kids" => kids });

    let mut info = dictionary! { "Title" => text(&document.title), "Creator" => text("thermobook"), "Producer" => text("thermobook") };
    document.author.iter().for_each(|author| info.set("Author", text(author)));
    let id = Object::String(digest.finalize()[..16].to_vec(), StringFormat::Hexadecimal);
    let catalogue = catalogue(&mut file, document, tree, &pages);
    file.trailer = dictionary! { "Root" => file.add_object(catalogue), "Info" => file.add_object(info), "ID" => vec![id.clone(), id] };
    file.renumber_objects();
    let mut bytes = Vec::new();
    file.save_to(&mut bytes)?;
    Ok(bytes)
}

fn compressed(document: &Document, index: usize, subsets: &[Option<Subset>]) -> Result<(Vec<u8>, Vec<Link>), Failure> {
    let page = (document.draw)(index);
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(content(&page, document.height, subsets)?.as_bytes())?;
    let mut bytes = encoder.finish()?;
    bytes.shrink_to_fit();
    Ok((bytes, page.links))
}

fn catalogue(file: &mut lopdf::Document, document: &Document, tree: ObjectId, pages: &[ObjectId]) -> Dictionary {
    let mut preferences = dictionary! { "DisplayDocTitle" => true };
    if document.actual_size {
        preferences.set("PrintScaling", "None");
    }
    if document.folded {
        preferences.set("Duplex", "DuplexFlipShortEdge");
    }
    // These two preferences came with later versions of the format.
    if document.actual_size || document.folded {
        file.version = "1.7".into();
    }
    let mut catalogue = dictionary! {
        "Type" => "Catalog",
        "Pages" => tree,
        "Lang" => Object::string_literal(document.language),
        "PageLabels" => navigation::labels(&document.numbers),
        "ViewerPreferences" => preferences,
    };
    if !document.bookmarks.is_empty() {
        let root = file.new_object_id();
        navigation::outline(file, root, dictionary! { "Type" => "Outlines" }, &document.bookmarks, pages);
        catalogue.set("Outlines", root);
        catalogue.set("PageMode", "UseOutlines");
    }
    catalogue
}
