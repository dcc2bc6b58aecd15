//! A spec's own fonts: collections, and what a font's maker allows.

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, project};

const SPEC: &str = "title = 'Title'\n[[section]]\ncount = 1";

fn font(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("fonts/{name}.ttf"))).unwrap()
}

/// Where each record of the table directory starts.
fn records(font: &[u8]) -> impl Iterator<Item = usize> + use<> {
    (0..usize::from(font[5])).map(|table| 12 + 16 * table)
}

fn offset(font: &[u8], record: usize) -> usize {
    u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize
}

fn record(font: &[u8], tag: &str) -> usize {
    records(font).find(|&at| font[at..].starts_with(tag.as_bytes())).unwrap()
}

fn with_terms(terms: u16) -> Vec<u8> {
    let mut bytes = font("NotoSansMono-Regular");
    let at = offset(&bytes, record(&bytes, "OS/2")) + 8;
    bytes[at..at + 2].copy_from_slice(&terms.to_be_bytes());
    bytes
}

fn collection(fonts: [Vec<u8>; 2]) -> Vec<u8> {
    let starts = [20, 20 + fonts[0].len()];
    let mut bytes = b"ttcf\0\x01\0\0\0\0\0\x02".to_vec();
    bytes.extend(starts.iter().flat_map(|&start| (start as u32).to_be_bytes()));
    for (mut font, start) in fonts.into_iter().zip(starts) {
        for record in records(&font) {
            let moved = (offset(&font, record) + start) as u32;
            font[record + 8..record + 12].copy_from_slice(&moved.to_be_bytes());
        }
        bytes.extend(font);
    }
    bytes
}

#[test]
fn a_face_of_a_collection_is_chosen_by_name_or_number() {
    let sandbox = Sandbox::new();
    sandbox.write("mono.ttf", font("NotoSansMono-Regular"));
    sandbox.write("both.ttc", collection([font("NotoSans-Regular"), font("NotoSansMono-Regular")]));
    let with = |font: &str| sandbox.build(format!("font = {font}\n{SPEC}")).pdf;
    let mono = with("'mono.ttf'");
    assert!(with("{ file = 'both.ttc', face = 2 }") == mono);
    assert!(with("[{ file = 'both.ttc', face = 'noto sans mono regular' }]") == mono);
    assert!(with("'both.ttc'") != mono);
    let run =
        sandbox.write("book.toml", format!("font = {{ file = 'both.ttc', face = 3 }}\n{SPEC}")).run("build book.toml");
    assert!(run.status == 2 && run.err.contains("2 for \"Noto Sans Mono Regular\""), "{}", run.err);
}

#[test]
fn a_font_that_would_misprint_or_may_not_be_embedded_is_refused_by_name() {
    let mut variable = font("NotoSansMono-Regular");
    let mut blank = variable.clone();
    let at = record(&variable, "gasp");
    variable[at..at + 4].copy_from_slice(b"fvar");
    let outlines = offset(&blank, record(&blank, "glyf"));
    blank[outlines..outlines + 100_000].fill(0);
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", format!("font = 'own.ttf'\n{SPEC}"));
    for (bytes, cause) in [
        (variable, "is a variable font"),
        (blank, "is damaged"),
        (with_terms(0x0002), "has a licence that forbids embedding it"),
        (with_terms(0x0204), "has a licence that forbids embedding its outlines"),
    ] {
        let run = sandbox.write("own.ttf", bytes).run("build book.toml");
        assert!(run.status == 2 && run.err.contains(&format!("own.ttf {cause}")), "{cause}: {}", run.err);
    }
}

#[test]
fn a_font_that_forbids_subsets_is_embedded_whole() {
    let sandbox = Sandbox::new();
    for (terms, is_whole) in [(0x0000, false), (0x0004, false), (0x0008, false), (0x0108, true)] {
        let pdf =
            Structure::of(&sandbox.write("own.ttf", with_terms(terms)).build(format!("font = 'own.ttf'\n{SPEC}")).pdf);
        let streams = pdf.0.objects.values().filter_map(|object| object.as_stream().ok()?.get_plain_content().ok());
        let longest = streams.map(|stream| stream.len()).max().unwrap();
        assert_eq!(longest > with_terms(terms).len() * 9 / 10, is_whole, "{terms}");
        assert!(pdf.has(1, "Title"));
    }
}
