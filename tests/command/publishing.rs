//! A publisher's own book: pages, pictures, codes and covers.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use lopdf::Object;

use crate::pdf::{Picture, Structure, render};
use crate::sandbox::{Sandbox, number, project};

const BOOK: &str = "title = 'Own'\ntemplate = 'kdp'\nlessons = false\n";
const SECTION: &str = "\n[[section]]\ncount = 20\nsize = 6\nper_page = 1\n";

fn png(width: u32, height: u32) -> Vec<u8> {
    // Red on the left, and nothing on the right.
    let image = RgbaImage::from_fn(width, height, |x, _| [200, 0, 0, if x < width / 2 { 255 } else { 0 }].into());
    let mut bytes = Vec::new();
    image.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png).unwrap();
    bytes
}

/// It lies on its side, with its black half on the left. Upright, that half is on top.
fn turned_jpeg() -> Vec<u8> {
    let samples: Vec<u8> = (0..2400 * 1600 * 3).map(|at| if at / 3 % 2400 < 1200 { 0 } else { 200 }).collect();
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 80);
    encoder
        .add_app_segment(1, b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into())
        .unwrap();
    encoder.encode(&samples, 2400, 1600, jpeg_encoder::ColorType::Rgb).unwrap();
    bytes
}

pub fn codes(picture: &Picture) -> Vec<String> {
    let grey = |x: usize, y: usize| picture.greys[y * picture.width + x];
    let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(picture.width, picture.height, grey);
    let mut texts: Vec<_> = prepared.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect();
    texts.sort();
    texts
}

fn objects<'a>(pdf: &'a Structure, subtype: &'a [u8]) -> impl Iterator<Item = &'a lopdf::Dictionary> {
    let streams = pdf.0.objects.values().filter_map(|object| Some(&object.as_stream().ok()?.dict));
    streams.filter(move |dict| dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|name| name == subtype))
}

#[test]
fn own_pages_are_in_order_in_the_contents_and_the_book_does_not_name_us() {
    let pages = "[[page]]\ntitle = 'Last'\ntext = 'Bye, \"*reader*\".'\n[[page]]\nwhere = 'front'\ntitle = 'First'\ntext = '# Hello'";
    let spec = format!(
        "{BOOK}series = 'Hot'\nvolume = 2\npublisher = 'Press'\ndedication = 'For you'\nshow_ids = false{SECTION}text = 'Go **on**.'\n{pages}"
    );
    let built = Sandbox::new().build(spec);
    let pdf = Structure::of(&built.pdf);
    let page_of = |text: &str| (1..=pdf.pages()).find(|&page| pdf.has(page, text)).unwrap_or_else(|| panic!("{text}"));
    let order =
        ["Hot · Volume 2", "Published by Press", "For you", "Contents", "First Hello", "Go on.", "Last Bye, “reader”."];
    assert!(order.map(page_of).is_sorted_by(|a, b| a < b));
    assert!(pdf.has(page_of("Contents"), &format!("Last {}", page_of("Bye"))));
    assert!((1..=pdf.pages()).all(|page| !pdf.has(page, "thermobook") && !pdf.has(page, "T1-")));
    assert!(!built.pdf.windows(10).any(|bytes| bytes == b"thermobook"));
}

#[test]
fn markdown_that_cannot_be_set_is_an_error_with_its_line_except_where_plain_text_once_stood() {
    let sandbox = Sandbox::new();
    sandbox.write("about.md", "One\r\n\r\n<table>\r\n");
    for (page, place) in [("file = 'about.md'", "about.md:3"), ("text = '''\nOne\n\n![](lost.png)'''", "book.toml:7")] {
        let run =
            sandbox.write("book.toml", format!("[[section]]\ncount = 1\n[[page]]\n{page}")).run("build book.toml");
        assert!(run.status == 2 && run.err.contains(place), "{}", run.err);
    }
    let built = sandbox.build("introduction = 'If a <b> c then 2 * 3'\n[[section]]\ncount = 1");
    assert!(Structure::of(&built.pdf).has(1, "If a <b> c then 2 * 3"));
}

#[test]
fn long_words_are_hyphenated_and_lose_no_letter() {
    let text = "Donaudampfschifffahrt und Rätselveröffentlichungen ".repeat(30);
    let built = Sandbox::new()
        .build(format!("language = 'de'\npaper = 'a6'\n[[section]]\ncount = 1\n[[page]]\ntext = '{text}'"));
    let pdf = Structure::of(&built.pdf);
    let printed: String = (1..=pdf.pages()).map(|page| pdf.text(page)).filter(|text| text.contains("Donau")).collect();
    assert!(printed.matches('-').count() > 3);
    assert_eq!(printed.replace('-', "").matches("veröffentlichungen").count(), 30);
}

#[test]
fn pictures_are_upright_flat_grey_and_embedded_once() {
    let sandbox = Sandbox::new();
    sandbox.write("photo.jpg", turned_jpeg()).write("half.png", png(1600, 1600));
    sandbox.write("logo.svg", std::fs::read(project("books/imprint/logo.svg")).unwrap());
    let pages = ["photo.jpg", "half.png", "photo.jpg"]
        .map(|name| format!("[[page]]\nwhere = 'front'\nimage = '{name}'\n"))
        .concat();
    let built = sandbox.build(format!("{BOOK}logo = 'logo.svg'{SECTION}{pages}"));
    let pdf = Structure::of(&built.pdf);
    assert_eq!((objects(&pdf, b"Image").count(), objects(&pdf, b"Form").count()), (2, 1));
    assert!(
        objects(&pdf, b"Image")
            .all(|image| image.get(b"ColorSpace").unwrap().as_name().unwrap() == b"DeviceGray" && !image.has(b"SMask"))
    );
    let (photo, half) = (render(&built.pdf, 3, 1.0), render(&built.pdf, 4, 1.0));
    assert!(
        photo.grey(100.0, 150.0) < 10 && photo.grey(330.0, 150.0) < 10 && photo.grey(100.0, 500.0).abs_diff(200) < 10
    );
    assert_eq!((half.grey(100.0, 320.0), half.grey(330.0, 320.0)), (60, 255));
}

#[test]
fn a_picture_that_is_blurred_damaged_or_huge_is_named() {
    let sandbox = Sandbox::new();
    let mut huge = turned_jpeg();
    let frame = huge.windows(2).position(|bytes| bytes == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0xea, 0x60, 0xea, 0x60]);
    let text =
        b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\n<text y='8' font-family='Rare'>A</text></svg>"
            .to_vec();
    for (bytes, status, message) in [
        (png(300, 300), 1, "300 dpi needs"),
        (png(1600, 1600)[..2000].to_vec(), 2, "damaged"),
        (turned_jpeg()[..20_000].to_vec(), 2, "damaged"),
        (huge, 2, "64,000,000"),
        (text, 2, "outlines"),
        (b"GIF89a".to_vec(), 2, "not a PNG"),
    ] {
        sandbox.write("art.bin", bytes).write("book.toml", format!("{BOOK}{SECTION}[[page]]\nimage = 'art.bin'"));
        let run = sandbox.run("build book.toml");
        assert!(
            run.status == status && run.err.contains("art.bin") && run.err.contains(message),
            "{message}: {}",
            run.err
        );
    }
}

#[test]
fn qr_codes_lead_to_their_puzzles_and_pages() {
    let spec = "play_url = 'https://example.org/play/'\n[[section]]\ncount = 4\n[[section]]\ncount = 1\nsize = 20\n[[page]]\nqr = 'example.org/review'";
    let built = Sandbox::new().build(spec);
    for on_page in built.puzzles().chunk_by(|a, b| a["page"] == b["page"]) {
        let mut expected: Vec<_> = on_page
            .iter()
            .map(|puzzle| format!("https://example.org/play/#{}", puzzle["id"].as_str().unwrap()))
            .collect();
        expected.sort();
        assert_eq!(codes(&render(&built.pdf, number(&on_page[0]["page"]), 4.0)), expected);
    }
    assert_eq!(codes(&render(&built.pdf, number(&built.manifest["pages"]), 3.0)), ["https://example.org/review"]);
}

/// The digits of an EAN-13, from the widths of its bars and gaps along a line of pixels.
fn ean(pixels: &[u8]) -> String {
    const WIDTHS: [&str; 10] = ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    let runs: Vec<_> = pixels.chunk_by(|a, b| (*a < 128) == (*b < 128)).map(<[u8]>::len).collect();
    assert_eq!(runs.len(), 61);
    let module = runs[1..60].iter().sum::<usize>() as f64 / 95.0;
    assert!(runs[0].min(runs[60]) as f64 > 11.0 * module);
    let (mut digits, mut parities) = (String::new(), String::new());
    for symbol in runs[4..28].chunks(4).chain(runs[33..57].chunks(4)) {
        let widths: String = symbol.iter().map(|&run| (run as f64 / module).round().to_string()).collect();
        let find = |widths: &str| WIDTHS.iter().position(|known| *known == widths);
        parities.push(if find(&widths).is_some() { 'L' } else { 'G' });
        digits += &find(&widths).or(find(&widths.chars().rev().collect::<String>())).unwrap().to_string();
    }
    assert_eq!(parities, "LGGLGLLLLLLL");
    format!("9{digits}")
}

#[test]
fn the_barcode_holds_the_isbn() {
    let sandbox = Sandbox::new();
    for (isbn, expected) in [("979-10-90636-07-1", "9791090636071"), ("0-8044-2957-X", "9780804429573")] {
        sandbox
            .write("book.toml", format!("{BOOK}isbn = '{isbn}'{SECTION}[cover]\nbarcode = true"))
            .ok("cover book.toml");
        let picture = render(&sandbox.read("book-cover.pdf"), 1, 5.0);
        let row = (8.25 * 360.0) as usize * picture.width;
        assert_eq!(ean(&picture.greys[row + 1400..row + 2110]), expected);

        let pdf = Structure::of(&sandbox.read("book-cover.pdf"));
        assert!(pdf.text(1).replace('-', "").contains(&format!("ISBN{expected}")));
        let operations = pdf.0.get_and_decode_page_content(pdf.0.page_iter().next().unwrap()).unwrap().operations;
        let is_fill = |operation: &lopdf::content::Operation| ["g", "rg", "k"].contains(&operation.operator.as_str());
        // The 30 bars, the line above and the 13 digits follow each other in one colour.
        let count = |run: &[lopdf::content::Operation], name: &str| {
            run.iter().filter(|operation| operation.operator == name).count()
        };
        let mut runs = operations.chunk_by(|_, next| !is_fill(next));
        let bars = runs.find(|run| count(run, "h") == 30 && count(run, "TJ") == 14).unwrap();
        assert!(bars[0].operator == "g" && bars[0].operands[0].as_float().unwrap() == 0.0);
    }
}

/// The five digits after the start of an add-on, if their sets suit their checksum.
fn add_on(pixels: &[u8]) -> Option<String> {
    const WIDTHS: [&str; 10] = ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
    const SETS: [u8; 10] = [0b11000, 0b10100, 0b10010, 0b10001, 0b01100, 0b00110, 0b00011, 0b01010, 0b01001, 0b00101];
    let runs: Vec<_> = pixels.chunk_by(|a, b| (*a < 128) == (*b < 128)).map(<[u8]>::len).collect();
    // A space, the 59 runs of the ISBN, a space, and the three of the start.
    let (mut digits, mut sets) = (Vec::new(), 0);
    for runs in runs[64..].chunks(6).take(5) {
        let all: usize = runs[..4].iter().sum();
        let widths: String = runs[..4].iter().map(|run| ((14 * run + all) / (2 * all)).to_string()).collect();
        let backwards = WIDTHS.iter().position(|known| known.chars().rev().eq(widths.chars()));
        sets = 2 * sets + u8::from(backwards.is_some());
        digits.push(backwards.or(WIDTHS.iter().position(|known| *known == widths))?);
    }
    let checksum = 3 * (digits[0] + digits[2] + digits[4]) + 9 * (digits[1] + digits[3]);
    (SETS[checksum % 10] == sets).then(|| digits.iter().map(usize::to_string).collect())
}

#[test]
fn a_price_of_each_checksum_scans() {
    let sandbox = Sandbox::new();
    for cent in 0..10 {
        let cover = format!("[cover]\nbarcode = true\nprice = '9.9{cent} USD'");
        sandbox.write("book.toml", format!("{BOOK}isbn = '978-0-306-40615-7'{SECTION}{cover}")).ok("cover book.toml");
        let picture = render(&sandbox.read("book-cover.pdf"), 1, 5.0);
        let row = (8.25 * 360.0) as usize * picture.width;
        assert_eq!(add_on(&picture.greys[row + 1400..row + 2110]), Some(format!("5099{cent}")));
    }
}

#[test]
fn a_hardcover_and_a_coil_have_their_own_sizes() {
    let sandbox = Sandbox::new();
    for (template, inches) in [("kdp-hardcover", [14.214, 10.417]), ("lulu-coil", [12.25, 9.25])] {
        sandbox.write("book.toml", format!("{}{SECTION}", BOOK.replace("kdp", template)));
        for (flag, name) in [("", "book-cover-200.pdf"), ("--guide", "book-cover-guide-200.pdf")] {
            sandbox.ok(&format!("cover book.toml --pages 200 {flag}"));
            let size = Structure::of(&sandbox.read(name)).page_box(1, "MediaBox");
            assert!((0..2).all(|side| (size[2 + side] / 72.0 - inches[side]).abs() < 0.001), "{size:?}");
        }
        assert_eq!(sandbox.run("cover book.toml --pages 600").status, 2);
    }
    let unlisted = format!("paper = '5x8in'\n{}{SECTION}", BOOK.replace("kdp", "kdp-hardcover"));
    assert_eq!(sandbox.write("book.toml", unlisted).run("build book.toml").status, 2);
}

#[test]
fn the_front_shows_a_puzzle_of_the_book_only_if_asked() {
    let sandbox = Sandbox::new();
    let front = |cover: &str| {
        let spec = format!("template = 'kdp'\n[[section]]\nids = ['C1-0909YE-16PXW4Z4E']\n[cover]\n{cover}");
        sandbox.write("book.toml", spec).ok("cover book.toml --pages 30");
        let picture = render(&sandbox.read("book-cover-30.pdf"), 1, 1.0);
        picture.greys.chunks(picture.width).flat_map(|row| row[450..].to_vec()).collect::<Vec<_>>()
    };
    assert!(front("") != front("puzzle = 1"));
}

#[test]
fn each_theme_has_its_own_typefaces_and_own_fonts_replace_them() {
    let sandbox = Sandbox::new();
    for name in ["LilitaOne-Regular", "NotoSansMono-Regular"] {
        sandbox.write(&format!("{name}.ttf"), std::fs::read(project(&format!("fonts/{name}.ttf"))).unwrap());
    }
    let own = "heading_font = 'LilitaOne-Regular.ttf'\ndigit_font = 'NotoSansMono-Regular.ttf'\nshow_ids = false";
    for (keys, fonts) in [
        ("theme = 'classic'", ["PTSerif", "DMSerif"]),
        ("theme = 'playful'", ["Balsamiq", "Lilita"]),
        (own, ["Lilita", "SansMono"]),
    ] {
        let built = sandbox.build(format!("{keys}\n{BOOK}{SECTION}"));
        assert!(fonts.iter().all(|font| built.pdf.windows(font.len()).any(|bytes| bytes == font.as_bytes())), "{keys}");
        sandbox.ok("cover book.toml");
    }
}

#[test]
fn grids_on_one_page_line_up() {
    let built = Sandbox::new()
        .build("[[section]]\ncount = 4\nper_page = 4\nkind = ['thermometers', 'sudoku', 'sudoku', 'thermometers']");
    let boxes: Vec<[f64; 4]> =
        built.puzzles().iter().map(|puzzle| serde_json::from_value(puzzle["box"].clone()).unwrap()).collect();
    for (first, second, part) in [(0, 2, 0), (1, 3, 0), (0, 1, 1), (2, 3, 1), (0, 1, 2), (0, 2, 3)] {
        assert!((boxes[first][part] - boxes[second][part]).abs() < 0.3, "{boxes:?}");
    }
}

#[test]
fn an_address_with_umlauts_is_encoded_for_its_code() {
    let built = Sandbox::new().build("[[section]]\ncount = 1\n[[page]]\nqr = 'rätsel.example/lösung?für=1'");
    let last = number(&built.manifest["pages"]);
    assert_eq!(codes(&render(&built.pdf, last, 3.0)), ["https://xn--rtsel-gra.example/l%C3%B6sung?f%C3%BCr=1"]);
    assert!(Structure::of(&built.pdf).has(last, "rätsel.example/lösung"));
}

#[test]
fn markdown_is_set_the_same_from_a_file_and_from_text() {
    let sandbox = Sandbox::new();
    sandbox
        .write("my map.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 1'><path d='M0 0H9V1H0z'/></svg>");
    let names: String = (1..=60).map(|number| format!("## Name {number}\n")).collect();
    let text = format!(
        "---\ndraft: no\n---\n| Level | Minutes |\n|-|-:|\n| Easy | 5 |\n\n\\newpage\n![](my map.svg){{width=50%}}\n\n\\newpage\n{names}"
    );
    let with = |key: &str| sandbox.build(format!("[[section]]\ncount = 1\n[[page]]\ntitle = 'Own'\n{key}")).pdf;
    let bytes = with(&format!("text = '''\n{text}'''"));
    sandbox.write("own.md", &text);
    assert!(with("file = 'own.md'") == bytes);
    let pdf = Structure::of(&bytes);
    let first = (1..=pdf.pages()).find(|&page| pdf.has(page, "Minutes")).unwrap();
    assert!(!pdf.has(first, "draft") && pdf.has(first + 2, "Name 1") && pdf.has(pdf.pages(), "Name 60"));
    let picture = render(&bytes, first + 1, 1.0);
    let width = |rows| picture.ink(0..picture.width, rows, 240).unwrap().0.len() as f64;
    // The rule under the running head is as wide as the text.
    let (_, rows) = picture.ink(0..picture.width, 0..400, 240).unwrap();
    assert!((width(rows.end - 5..400) / width(0..400) - 0.5).abs() < 0.02);
}

#[test]
fn a_bare_title_may_stand_before_a_front_page() {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", "[[page]]\nwhere = 'front'\ntext = 'Hello'\n[[section]]\ncount = 1");
    sandbox.ok("build book.toml");
}

#[test]
fn an_introduction_in_markdown_is_never_printed_as_source() {
    let run = |text: &str| {
        Sandbox::new()
            .write("book.toml", format!("introduction = '{text}'\n[[section]]\ncount = 1"))
            .run("build book.toml")
    };
    assert!(run("Hello **you** and <b>me</b>").err.contains("HTML cannot be set"));
    assert_eq!([run("Hello **you** and <b>me</b>").status, run("Write to <the author>").status], [2, 0]);
}
