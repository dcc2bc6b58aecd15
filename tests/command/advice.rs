//! Following a hint to the letter mends the spec.

use crate::sandbox::{Sandbox, case, project};

/// The value of every line with this key becomes `value`. If there is none, the line is added.
fn set(spec: &str, key: &str, value: &str, is_for_section: bool) -> String {
    let kept: String = spec.lines().filter(|line| !line.starts_with(key)).map(|line| format!("{line}\n")).collect();
    if is_for_section {
        kept.replace("[[section]]\n", &format!("[[section]]\n{key} = {value}\n"))
    } else {
        format!("{key} = {value}\n{kept}")
    }
}

fn follow(spec: &str, advice: &str) -> String {
    let number: usize = advice.split(|c: char| !c.is_ascii_digit()).find_map(|run| run.parse().ok()).unwrap_or(0);
    let quoted = || format!("\"{}\"", advice.rsplit('"').nth(1).unwrap());
    let count = || spec.lines().find_map(|line| line.strip_prefix("count = ")?.parse::<usize>().ok()).unwrap();
    match advice.split(' ').take(2).collect::<Vec<_>>().join(" ").as_str() {
        "sizes up" => set(spec, "size", &number.to_string(), true),
        "per_page =" | "set per_page" => set(spec, "per_page", &number.to_string(), true),
        "remove per_page" => spec.replace("per_page", "# per_page"),
        "choose a" | "choose one" => set(spec, "paper", &format!("\"{}\"", advice.split('"').nth(1).unwrap()), false),
        "for a" => set(spec, "template", &quoted(), false),
        "split the" => set(spec, "count", &number.to_string(), true),
        _ if advice.starts_with("add ") => set(spec, "count", &(count() + number).to_string(), true),
        _ => panic!("no way to follow {advice:?}"),
    }
}

/// The hints of a spec that must fail, each as its alternatives.
fn hints(sandbox: &Sandbox, spec: &str) -> Vec<Vec<String>> {
    let run = sandbox.write("book.toml", spec).run("build book.toml");
    assert_ne!(run.status, 0, "{spec}");
    let hints = run.err.lines().filter_map(|line| line.split_once("= hint: "));
    hints.map(|(_, hint)| hint.split("; or ").map(String::from).collect()).collect()
}

#[test]
fn each_alternative_of_a_hint_mends_the_spec() {
    let sandbox = Sandbox::new();
    let mut followed = 0;
    for spec in [
        case("sudoku-16-on-a6"),
        case("too-few-pages"),
        case("lulu-too-long"),
        "paper = 'a6'\n[[section]]\ncount = 3\nsize = 20\nlevel = 'hard'".into(),
        "paper = 'a5'\n[[section]]\ncount = 9\nsize = 12\nper_page = 4".into(),
        "template = 'large-print'\npaper = '6x9in'\n[[section]]\ncount = 30\nsize = 20".into(),
        "template = 'kdp'\n[[section]]\ncount = 10".into(),
        "template = 'kdp'\npaper = 'a3'\n[[section]]\ncount = 60".into(),
        "template = 'lulu'\npaper = 'a3'\n[[section]]\ncount = 90\nper_page = 1".into(),
    ] {
        let [hint] = &hints(&sandbox, &spec)[..] else { panic!("{spec}") };
        for advice in hint {
            let mended = match advice.strip_prefix("use the template \"home\" and ") {
                Some(_) => set(&spec, "template", "'home'", false),
                None => follow(&spec, advice),
            };
            let run = sandbox.write("book.toml", &mended).run("build book.toml");
            assert_eq!(run.status, 0, "{advice}\n{mended}\n{}", run.err);
            followed += 1;
        }
    }
    assert!(followed >= 15, "{followed}");
}

#[test]
fn a_size_and_a_number_to_a_page_that_are_both_too_big_come_in_one_run() {
    let sandbox = Sandbox::new();
    let spec = "paper = 'a6'\n[[section]]\ncount = 6\nsize = 20\nper_page = 6";
    let hints = hints(&sandbox, spec);
    assert_eq!(hints.len(), 2);
    sandbox.build(hints.iter().fold(spec.to_string(), |spec, hint| follow(&spec, &hint[0])));
}

#[test]
fn a_band_that_cannot_be_solved_from_points_to_outline() {
    let sandbox = Sandbox::new();
    for name in ["band-0", "band-100"] {
        let run = sandbox.run(&format!("build {}", project(&format!("tests/cases/build/{name}.toml"))));
        assert!(run.status == 1 && run.err.contains("outline = true"), "{}", run.err);
        sandbox.write("own.toml", case(&format!("templates/{name}")));
        sandbox.build(format!("outline = true\n{}", set(&case(name), "template", "'own.toml'", false)));
    }
}
