//! The designed page, its decor, colour and bleed, as a publisher meets them.

use lopdf::content::Operation;

use crate::pdf::{Structure, render};
use crate::sandbox::{Built, Sandbox, number};

const INCH: f64 = 72.0;
const WORDS: &str = "[[section]]\nkind = 'word-search'\n";

fn operations(built: &Built, page: usize) -> Vec<Operation> {
    let pdf = Structure::of(&built.pdf).0;
    pdf.get_and_decode_page_content(pdf.get_pages()[&(page as u32)]).unwrap().operations
}

/// How often type of each size is set, from the largest.
fn type_sizes(built: &Built, page: usize) -> Vec<(f32, usize)> {
    let (mut size, mut all) = (0.0, Vec::new());
    for operation in operations(built, page) {
        match operation.operator.as_str() {
            "Tf" => size = operation.operands[1].as_float().unwrap(),
            "Tj" | "TJ" => all.push(size),
            _ => {}
        }
    }
    all.sort_by(|a, b| b.total_cmp(a));
    all.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

fn has_colour(built: &Built) -> bool {
    built.pdf.windows(9).any(|bytes| bytes == b"DeviceRGB")
        || (1..=number(&built.manifest["pages"]))
            .any(|page| operations(built, page).iter().any(|operation| operation.operator.eq_ignore_ascii_case("rg")))
}

#[test]
fn large_print_has_large_letters_and_four_answers_to_a_page() {
    let sandbox = Sandbox::new();
    for theme in ["modern", "classic", "playful", "festive", "nostalgic"] {
        let head = format!("edition = 3\nlanguage = 'en-US'\ntemplate = 'large-print'\ntheme = '{theme}'");
        let built = sandbox.build(format!("{head}\n[decor]\npicture = true\n{WORDS}count = 100"));
        assert!(number(&built.manifest["pages"]) <= 136);
        let puzzle = &built.puzzles()[0];
        let sizes = type_sizes(&built, number(&puzzle["page"]));
        let words = puzzle["words"].as_array().unwrap().len();
        let size_of = |count: usize| sizes.iter().find(|&&(_, own)| own == count).unwrap().0;
        assert!(sizes[0].0 >= 26.0 && size_of(225) >= 24.0 && size_of(words) >= 18.0 && words >= 18, "{sizes:?}");
        assert!(built.puzzles().chunk_by(|a, b| a["answer_page"] == b["answer_page"]).all(|page| page.len() == 4));
        let sizes = type_sizes(&built, number(&puzzle["answer_page"]));
        // A theme's digits have the height of Noto's at 16, which may be a smaller size.
        assert!(sizes.iter().filter(|&&(size, _)| size < 16.0).map(|own| own.1).sum::<usize>() < 20, "{sizes:?}");
    }
    let built = sandbox.build(format!("edition = 3\ntemplate = 'large-print'\n{WORDS}size = 17\ncount = 24"));
    assert!(built.puzzles().windows(2).all(|pair| number(&pair[0]["page"]) + 1 == number(&pair[1]["page"])));
    assert!(built.puzzles().chunk_by(|a, b| a["answer_page"] == b["answer_page"]).all(|page| page.len() == 4));
}

#[test]
fn a_page_with_bleed_is_larger_on_three_sides_and_its_colour_runs_off() {
    let spec = "edition = 3\ntemplate = 'kdp'\nink = 'premium-color'\nbleed = true\ndecor.frame = 'line'\n";
    let built = Sandbox::new().build(format!("{spec}{WORDS}count = 24"));
    let pdf = Structure::of(&built.pdf);
    for page in 1..=pdf.pages() {
        let left = if page % 2 == 1 { 0.0 } else { 9.0 };
        assert_eq!(pdf.page_box(page, "MediaBox"), [0.0, 0.0, 6.125 * INCH, 9.25 * INCH]);
        assert_eq!(pdf.page_box(page, "TrimBox"), [left, 9.0, left + 6.0 * INCH, 9.0 + 9.0 * INCH]);
    }
    for puzzle in &built.puzzles()[..2] {
        let picture = render(&built.pdf, number(&puzzle["page"]), 1.0);
        assert!(picture.grey(0.0, 0.0) < 255 && picture.grey(440.0, 665.0) < 255);
    }
}

#[test]
fn an_ink_has_its_own_limits_and_spine_and_black_has_no_colour() {
    let sandbox = Sandbox::new();
    let run = |keys: &str| {
        let decor = "decor = { frame = 'pictures', picture = true }";
        sandbox.write("book.toml", format!("edition = 3\n{keys}\n{decor}\n{WORDS}count = 24")).run("build book.toml")
    };
    assert!(run("template = 'kdp'\nink = 'colour'").err.contains("72"));
    assert!(run("template = 'kdp-hardcover'\nink = 'colour'").err.contains("premium-colour"));
    assert_eq!(run("template = 'lulu'\nink = 'colour'").status, 2);
    assert_eq!(run("template = 'kdp'\nink = 'premium-colour'\ncover.stock = 'cream'").status, 2);

    run("template = 'kdp'");
    assert!(!has_colour(&sandbox.print("build book.toml")));
    run("template = 'kdp'\nink = 'premium-colour'");
    let built = sandbox.print("build book.toml");
    assert!(has_colour(&built));
    sandbox.ok("cover book.toml");
    let spine = Structure::of(&sandbox.read("book-cover.pdf")).page_box(1, "MediaBox")[2] / INCH - 12.25;
    assert!((spine - 0.002_347 * number(&built.manifest["pages"]) as f64).abs() < 0.000_3);
}

#[test]
fn decor_changes_no_puzzle_and_notes_come_in_turn() {
    let sandbox = Sandbox::new();
    sandbox.write("quotes.txt", "\u{feff}One *fine* day.\r\n\r\nTwo & <b>three</b>.\r\n");
    let sections = format!("{WORDS}count = 3\n{WORDS}count = 1\ndecor.note = true");
    let decor = "[decor]\nframe = 'corners'\nnote_file = 'quotes.txt'\nfields = ['done', 'time']\n";
    let (plain, built) = (
        sandbox.build(format!("edition = 3\n{}", sections.replace("decor.note = true", ""))),
        sandbox.build(format!("edition = 3\n{decor}{sections}")),
    );
    assert_eq!(plain.ids(), built.ids());
    let pdf = Structure::of(&built.pdf);
    let notes = ["One *fine* day.", "Two & <b>three</b>.", "One *fine* day.", "Did you know?"];
    for (puzzle, note) in built.puzzles().iter().zip(notes) {
        assert!([note, "Done", "Time"].iter().all(|text| pdf.has(number(&puzzle["page"]), text)), "{note}");
    }
}

#[test]
fn a_mistake_in_decor_has_its_line_and_a_way_out() {
    let sandbox = Sandbox::new();
    for (keys, said) in [
        ("decor.frame = 'cornrs'", "corners"),
        ("decor.picture = ['honeybe']", "honeybee"),
        ("decor.fields = ['tme']", "time"),
        ("decor.background = 'none.png'", "none.png"),
        ("story = true", "maze"),
        ("count_by = 2", "dot-to-dot"),
    ] {
        let run = sandbox.write("book.toml", format!("edition = 3\n{WORDS}count = 1\n{keys}")).run("build book.toml");
        assert!(run.status == 2 && run.err.contains("book.toml:5:") && run.err.contains(said), "{}", run.err);
    }
}

#[test]
fn each_drawing_is_embedded_once() {
    let head = "template = 'screen'\ndecor = { frame = 'pictures', picture = ['santa-claus', 'owl'] }";
    let forms = |count: usize| {
        let built = Sandbox::new().build(format!("{head}\n[[section]]\nsize = 5\nper_page = 1\ncount = {count}"));
        built.pdf.windows(5).filter(|bytes| bytes == b"/Form").count()
    };
    assert!(forms(2) >= 2 && forms(2) == forms(30));
}

#[test]
fn a_maze_tells_its_story() {
    let sandbox = Sandbox::new();
    let titles = |story: &str, titles: &[&str]| {
        let built =
            sandbox.build(format!("edition = 3\n[[section]]\nkind = 'maze'\nsize = 8\ncount = 2\nstory = {story}"));
        let pdf = Structure::of(&built.pdf);
        assert!(built.puzzles().iter().zip(titles).all(|(puzzle, title)| pdf.has(number(&puzzle["page"]), title)));
        assert!(pdf.has(1, "Fluent Emoji"));
    };
    titles("['honeybee', 'sunflower']", &["Help the bee find the", "Help the bee find the"]);
    titles("[['owl', 'house'], ['dog', 'bone', 'Fetch!']]", &["Help the owl find the house", "Fetch!"]);
}

#[test]
fn each_volume_has_its_own_cover_unless_a_colour_is_named() {
    let sandbox = Sandbox::new();
    let ground = |keys: String| {
        sandbox.write("book.toml", format!("template = 'kdp'\n{keys}\n[[section]]\nsize = 5\ncount = 1"));
        sandbox.ok("cover book.toml --pages 100 -o cover.pdf");
        render(&sandbox.read("cover.pdf"), 1, 0.2).grey(5.0, 300.0)
    };
    assert_ne!(ground("volume = 1".into()), ground("volume = 2".into()));
    assert_eq!(ground("volume = 1\ncover.colour = 'red'".into()), ground("volume = 2\ncover.colour = 'red'".into()));
}
