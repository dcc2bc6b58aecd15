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
        (variable, "is damaged"),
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

fn font_names(pdf: &[u8]) -> String {
    let pdf = Structure::of(pdf);
    let names =
        pdf.0.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"FontName").ok()?.as_name().ok());
    names.map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
}

fn with_test_font(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("own.ttf", std::fs::read(project(&format!("tests/fonts/{name}"))).unwrap());
    sandbox
}

#[test]
fn a_variable_font_gives_a_regular_and_a_real_bold() {
    let sandbox = with_test_font("Montserrat-Variable.ttf");
    let ink = |text: &str| {
        let pdf = sandbox.build(format!("font = 'own.ttf'\n{SPEC}\n[[page]]\ntext = '{text}'")).pdf;
        assert_eq!(font_names(&pdf).matches("+Montserrat").count(), 2);
        let page = crate::pdf::render(&pdf, Structure::of(&pdf).pages(), 4.0);
        let rows = (0..800).flat_map(|y| (0..800).map(move |x| (f64::from(x) / 4.0, f64::from(y) / 4.0)));
        rows.map(|(x, y)| 1.0 - f64::from(page.grey(x, y)) / 255.0).sum::<f64>() / 16.0
    };
    // In square points. Its default weight is a hairline, whose I would have under 2.
    let [regular, bold] = [ink("IIIIIIIIII"), ink("**IIIIIIIIII**")].map(|ink| ink / 10.0);
    assert!(regular > 4.5 && bold > 1.9 * regular, "{regular} {bold}");
}

#[test]
fn grids_take_the_lining_figures_of_a_font_with_postscript_outlines() {
    let spec = "title = 'Title'\nfont = 'own.ttf'\ndigit_font = 'own.ttf'\ntemplate = 'kdp'\n\
                [[section]]\ncount = 16\nkind = 'sudoku'\nper_page = 1";
    let built = with_test_font("EBGaramond-Regular.otf").build(spec);
    assert!(font_names(&built.pdf).contains("EBGaramond") && Structure::of(&built.pdf).has(1, "Title"));
    let puzzle = &built.puzzles()[0];
    let page = crate::pdf::render(&built.pdf, crate::sandbox::number(&puzzle["page"]), 2.0);
    let [x, y, side, _]: [f64; 4] = serde_json::from_value(puzzle["box"].clone()).unwrap();
    let inside = |start: f64, at: usize| {
        let [from, to] = [0.1, 0.9].map(|share| (2.0 * (start + (at as f64 + share) * side / 9.0)) as usize);
        from..to
    };
    let height = |at: usize| page.ink(inside(x, at % 9), inside(y, at / 9), 128).map(|(_, rows)| rows.len());
    let heights: Vec<_> = (0..81).filter_map(height).collect();
    assert!(heights.len() > 17 && heights.iter().max().unwrap() - heights.iter().min().unwrap() <= 4, "{heights:?}");
}

#[test]
fn a_title_may_have_hearts_stars_and_ticks() {
    for theme in ["modern", "classic", "playful"] {
        let built = Sandbox::new().build(format!("theme = '{theme}'\n{}", SPEC.replace("Title", "I♥it★✓→")));
        assert!(Structure::of(&built.pdf).has(1, "I♥it★✓→"));
    }
}
