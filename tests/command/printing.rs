//! What printers and print shops need, measured on the rendered ink.

use crate::pdf::{Structure, render};
use crate::sandbox::{Built, Sandbox, number};

const INCH: f64 = 72.0;
const MM: f64 = INCH / 25.4;

/// A book of exactly this many pages.
fn book_of(sandbox: &Sandbox, head: &str, pages: usize) -> Built {
    let mut count = pages * 3 / 4;
    for _ in 0..20 {
        let built =
            sandbox.build(format!("{head}\nlessons = false\n[[section]]\ncount = {count}\nsize = 6\nper_page = 1"));
        match pages as isize - number(&built.manifest["pages"]) as isize {
            0 => return built,
            missing => count = count.saturating_add_signed(missing * 3 / 4),
        }
    }
    panic!("no book has {pages} pages");
}

#[test]
fn the_inside_margin_grows_at_150_and_300_pages() {
    let sandbox = Sandbox::new();
    // With no margins of its own, the template leaves just what the shop demands.
    sandbox.write(
        "tight.toml",
        "extends = 'kdp'\n[margins]\ninside = '0in'\noutside = '0.25in'\ntop = '0.25in'\nbottom = '0.25in'",
    );
    for (pages, rule) in [(150, 0.375), (152, 0.5), (300, 0.5), (302, 0.625)] {
        let built = book_of(&sandbox, "template = 'tight.toml'", pages);
        let mut narrowest = f64::MAX;
        for page in (1..=8).chain(pages - 5..=pages) {
            let Some([left, top, right, bottom]) = render(&built.pdf, page, 2.0).margins() else { continue };
            let (inside, outside) = if page % 2 == 1 { (left, right) } else { (right, left) };
            assert!([outside, top, bottom].iter().all(|&margin| margin >= 0.25 * INCH), "page {page} of {pages}");
            narrowest = narrowest.min(inside);
        }
        assert!((rule * INCH..(rule + 0.125) * INCH).contains(&narrowest), "{pages} pages: {narrowest}");
    }
}

#[test]
fn a_home_page_prints_on_both_a4_and_letter() {
    let sandbox = Sandbox::new();
    for (paper, width, height) in [("a4", 210.0, 297.0), ("letter", 215.9, 279.4)] {
        let built = sandbox.build(format!("paper = '{paper}'\n[[section]]\ncount = 3\nsize = [20, 8]"));
        assert!(built.pdf.windows(18).any(|bytes| bytes == b"/PrintScaling/None"));
        for page in 1..=number(&built.manifest["pages"]) {
            let [left, top, right, bottom] = render(&built.pdf, page, 2.0).margins().unwrap().map(|margin| margin / MM);
            assert!(left.min(right) - (width - 210.0) / 2.0 > 6.5 && top.min(bottom) - (height - 279.4) / 2.0 > 6.5);
        }
    }
}

#[test]
fn each_number_of_puzzles_to_a_page_is_kept() {
    let sandbox = Sandbox::new();
    for per_page in [1, 2, 3, 4, 6] {
        let built = sandbox.build(format!("[[section]]\ncount = 12\nsize = [4, 7]\nper_page = {per_page}"));
        assert!(built.puzzles().chunk_by(|a, b| a["page"] == b["page"]).all(|page| page.len() == per_page));
        assert!(
            built
                .puzzles()
                .iter()
                .all(|puzzle| puzzle["box"][2].as_f64().unwrap() / puzzle["width"].as_f64().unwrap() >= 6.0 * MM)
        );
    }
}

#[test]
fn outline_draws_with_no_grey() {
    let spec = "outline = true\n[[section]]\ncount = 2\nkind = ['thermometers', 'thermo-sudoku']\nprefill = true";
    let greys = |spec: &str| {
        let pdf = Structure::of(&Sandbox::new().build(spec).pdf).0;
        let operations = pdf
            .page_iter()
            .flat_map(|page| pdf.get_and_decode_page_content(page).unwrap().operations)
            .collect::<Vec<_>>();
        assert!(
            operations.iter().all(|operation| !["rg", "RG", "k", "K", "gs"].contains(&operation.operator.as_str()))
        );
        operations
            .iter()
            .filter(|operation| {
                operation.operator.eq_ignore_ascii_case("g") && operation.operands[0].as_float().unwrap().fract() != 0.0
            })
            .count()
    };
    assert_eq!(greys(spec), 0);
    assert!(greys(&spec.replace("outline = true", "")) > 0);
}

#[test]
fn a_booklet_has_each_page_unscaled_where_the_fold_puts_it() {
    let sandbox = Sandbox::new();
    let flat = sandbox.build("paper = '400x600pt'\n[[section]]\ncount = 5\nper_page = 1");
    let folded = sandbox.print("build book.toml --booklet");
    assert_eq!((number(&flat.manifest["pages"]), number(&folded.manifest["pages"])), (7, 4));
    assert_eq!(Structure::of(&folded.pdf).page_box(1, "MediaBox"), [0.0, 0.0, 800.0, 600.0]);
    for (side, pages) in (1..).zip([[8, 1], [2, 7], [6, 3], [4, 5]]) {
        let sheet = render(&folded.pdf, side, 1.0);
        for (half, page) in pages.into_iter().enumerate() {
            let seen = sheet.greys.chunks(400).skip(half).step_by(2).flatten();
            let expected = if page == 8 { vec![255; 400 * 600] } else { render(&flat.pdf, page, 1.0).greys };
            assert!(seen.zip(expected).all(|(seen, expected)| seen.abs_diff(expected) < 64), "page {page}");
        }
    }
    let x = |built: &Built| built.puzzles()[0]["box"][0].as_f64().unwrap();
    assert!((x(&folded) - x(&flat) - 400.0).abs() < 0.02);
}

#[test]
fn the_cover_fits_the_interior_and_keeps_its_barcode_clear() {
    let sandbox = Sandbox::new();
    for (template, stock, pages, spine) in [
        ("kdp", "white", 40, 40.0 * 0.002_252),
        ("kdp", "cream", 160, 0.4),
        ("lulu", "white", 160, 160.0 / 444.0 + 0.06),
    ] {
        book_of(
            &sandbox,
            &format!("title = 'Covered'\ntemplate = '{template}'\ncover = {{ stock = '{stock}' }}"),
            pages,
        );
        sandbox.ok("cover book.toml");
        let (bytes, width) = (sandbox.read("book-cover.pdf"), (12.25 + spine) * INCH);
        let pdf = Structure::of(&bytes);
        for (name, expected) in [("MediaBox", [0.0, 0.0, width, 666.0]), ("TrimBox", [9.0, 9.0, width - 9.0, 657.0])] {
            assert!(
                pdf.page_box(1, name).iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.02),
                "{name}"
            );
        }
        // On the front, on the back, and from 80 pages on the spine.
        assert_eq!(pdf.text(1).matches("Covered").count(), if pages < 80 { 2 } else { 3 });
        let picture = render(&bytes, 1, 2.0);
        let pixels = |from: f64, to: f64| (from * 144.0) as usize..(to * 144.0) as usize;
        let (barcode, clearance) = match template {
            "kdp" => ([pixels(3.875, 5.875), pixels(7.675, 8.875)], 0.0625),
            _ => ([pixels(2.125, 5.75), pixels(7.5, 8.75)], 0.125),
        };
        assert_eq!(picture.ink(barcode[0].clone(), barcode[1].clone(), 255), None);
        assert!(
            picture.grey(0.2, 0.2) < 200 && picture.grey(width - 1.0, 665.0) < 200,
            "the colour runs into the bleed"
        );
        for fold in [6.125, 6.125 + spine] {
            let beside = pixels(fold - clearance, fold + clearance);
            assert!(
                picture.greys.chunks(picture.width).all(|row| row[beside.clone()].iter().all(|&grey| grey < 128)),
                "no lettering near a fold"
            );
        }
    }
}
