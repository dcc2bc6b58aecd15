//! A file for each puzzle, and lists that other programs read.

use crate::pdf::Structure;
use crate::sandbox::{Sandbox, json_lines};

const DAYS: &str = "start = 2027-01-01\n[[section]]\ncount = 3\nkind = 'sudoku'";

fn names(sandbox: &Sandbox, folder: &str) -> String {
    let mut names: Vec<_> =
        sandbox.path(folder).read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn each_format_has_the_width_and_the_names_that_were_asked_for() {
    let sandbox = Sandbox::new();
    sandbox
        .write("days.toml", DAYS)
        .ok("export days.toml --format png --dir out/png --name {date} --width 3in --dpi 200 --answers");
    assert!(names(&sandbox, "out/png").starts_with("2027-01-01-answer.png 2027-01-01.png 2027-01-02-answer.png"));
    let png = png::Decoder::new(std::io::Cursor::new(sandbox.read("out/png/2027-01-03.png"))).read_info().unwrap();
    assert_eq!((png.info().width, png.info().pixel_dims.unwrap().xppu), (600, 7874));

    sandbox.ok("export days.toml --format pdf --dir pdf --width 100mm --previous-answer");
    let [first, second] = ["pdf/1.pdf", "pdf/2.pdf"].map(|name| Structure::of(&sandbox.read(name)));
    assert!((second.page_box(1, "MediaBox")[2] - 283.46).abs() < 0.01);
    assert!(second.has(1, "Yesterday’s answer") && second.has(1, "2 January") && first.has(1, "Yesterday’s answer"));

    sandbox.ok("export C1-0909YE-16PXW4Z4E --format svg --dir svg --name {id} --bare");
    let svg = String::from_utf8(sandbox.read("svg/C1-0909YE-16PXW4Z4E.svg")).unwrap();
    assert!(svg.contains(r#"width="240.94pt""#) && !svg.contains("<text") && !svg.contains("font"));
}

#[test]
fn a_bad_name_or_width_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("days.toml", DAYS).write("undated.toml", "[[section]]\ncount = 2");
    for (arguments, message) in [
        ("days.toml --name ../{number}", "no plain name"),
        ("days.toml --name same", "both be written"),
        ("days.toml --name {day}", "placeholder"),
        ("undated.toml --name {date}", "has no {date}"),
        ("days.toml --width 40mm", "would fit"),
    ] {
        let run = sandbox.run(&format!("export --format svg --dir out {arguments}"));
        assert!(run.status == 2 && run.err.contains(message) && sandbox.names().len() == 2, "{}", run.err);
        if let Some((advice, _)) = run.err.split_once("hint: ").and_then(|(_, hint)| hint.split_once(" would fit")) {
            sandbox.ok(&format!("export days.toml --format svg --dir out {advice}"));
        }
    }
}

#[test]
fn solve_reads_back_lines_and_tables() {
    let sandbox = Sandbox::new();
    let kinds = "sudoku,sudoku --size 4,sudoku --size 16,thermo-sudoku,thermo-sudoku --size 4,thermometers --size 20 --prefill,killer,jigsaw,diagonal,samurai,futoshiki,calcudoku";
    for kind in kinds.split(',') {
        let generate =
            |format: &str| sandbox.run(&format!("generate --kind {kind} --count 4 --seed lists --format {format}"));
        let solutions =
            |text: &str| json_lines(text).iter().map(|puzzle| puzzle["solution"].clone()).collect::<Vec<_>>();
        for format in ["line", "csv"] {
            let run = generate(format);
            if format == "line" && !kind.contains("sudoku") {
                assert!(run.status == 2 && run.out.is_empty() && run.err.contains("csv"));
                continue;
            }
            assert_eq!(run.out.lines().count(), if format == "csv" { 5 } else { 4 });
            let solved = sandbox.write("list.txt", run.out).ok("solve list.txt --format json");
            assert_eq!(solutions(&solved), solutions(&generate("json").out), "{kind} {format}");
        }
    }
}

#[test]
fn a_column_keeps_to_its_days_its_numbers_and_one_height() {
    let sandbox = Sandbox::new();
    let spec = |top: &str, section: &str| {
        format!("{top}\n[[section]]\ndays = ['Mon', 'wednesday']\nweekday.wed.size = '6x9'\n{section}")
    };
    let whole = sandbox.build(spec("start = 2027-01-01", "until = 2027-01-19"));
    let dates: Vec<_> = whole.puzzles().iter().map(|puzzle| &puzzle["date"].as_str().unwrap()[8..]).collect();
    assert_eq!(dates, ["04", "06", "11", "13", "18"]);
    sandbox.write("whole.toml", spec("start = 2027-01-01", "count = 5"));
    sandbox.write("later.toml", spec("start = 2027-01-10\nfirst_number = 3", "count = 3"));
    for name in ["whole", "later"] {
        sandbox.ok(&format!("export {name}.toml --format png --dir {name} --previous-answer --rules --dpi 50"));
    }
    assert_eq!(names(&sandbox, "later"), "3.png 4.png 5.png");
    assert!(sandbox.read("later/3.png") == sandbox.read("whole/3.png"), "the day before is 6 January");
    let height = |day: usize| {
        png::Decoder::new(std::io::Cursor::new(sandbox.read(&format!("whole/{day}.png"))))
            .read_info()
            .unwrap()
            .info()
            .height
    };
    assert!((2..=5).all(|day| height(day) == height(1)));

    // With sizes in turn, only the spec before knows what yesterday was.
    sandbox.write("old.toml", "start = 2027-01-01\n[[section]]\ncount = 3\nsize = [5, 6]");
    for (avoid, has_answer) in [("", false), ("avoid = 'old.toml'", true)] {
        sandbox.write("new.toml", format!("{avoid}\nstart = 2027-01-04\n[[section]]\ncount = 1\nsize = [5, 6]"));
        sandbox.ok("export new.toml --format pdf --dir new --previous-answer --rules --force --width 2000mm");
        let pdf = Structure::of(&sandbox.read("new/1.pdf"));
        assert!(pdf.has(1, "Yesterday") == has_answer && pdf.has(1, "Fill each thermometer"));
    }
}

#[test]
fn with_no_width_a_picture_is_as_wide_as_its_puzzle_needs() {
    let sandbox = Sandbox::new();
    sandbox
        .write("book.toml", "[[section]]\nkind = 'word-search'\ncount = 1")
        .ok("export book.toml --format svg --dir out");
    assert_eq!(sandbox.run("export book.toml --format svg --dir narrow --width 85mm").status, 2);
}

#[test]
fn of_two_exports_at_once_one_fails_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let arguments = |seed: &str, folder: &str| format!("export {seed}.toml --format svg --dir {folder}");
    for seed in ["a", "b"] {
        sandbox
            .write(&format!("{seed}.toml"), format!("seed = '{seed}'\n[[section]]\nkind = 'word-search'\ncount = 60"))
            .ok(&arguments(seed, seed));
    }
    let start = |seed: &str| {
        sandbox
            .command(&Vec::from_iter(arguments(seed, "both").split(' ')))
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    let [a, b] = [start("a"), start("b")].map(|mut run| run.wait().unwrap().success());
    assert!(a != b && names(&sandbox, "both") == names(&sandbox, "a"));
    let file = |folder: &str, number: usize| sandbox.read(&format!("{folder}/{number}.svg"));
    assert!((1..=60).all(|number| file("both", number) == file(if a { "a" } else { "b" }, number)));
}
