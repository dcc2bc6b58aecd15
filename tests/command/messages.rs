//! What the program says to each mistake. The snapshots are in snapshots/.

use crate::sandbox::{Sandbox, project};

const SECTION: &str = "[[section]]\ncount = 2\n";

/// Runs a command that must fail with `status`, and must write nothing.
fn refusal(sandbox: &Sandbox, line: &str, status: i32) -> String {
    let before = sandbox.names();
    let run = sandbox.run(line);
    assert_eq!((run.status, run.out.as_str(), sandbox.names()), (status, "", before), "{line}\n{}", run.err);
    run.err.replace(".exe", "")
}

fn specs(sandbox: &Sandbox, status: i32, cases: &[(&str, String)]) -> String {
    cases
        .iter()
        .map(|(name, spec)| {
            format!("## {name}\n{}", refusal(sandbox.write("book.toml", spec), "build book.toml", status))
        })
        .collect::<Vec<_>>()
        .join("\n")
}

fn head(lines: &str) -> String {
    format!("{lines}\n{SECTION}")
}

fn section(lines: &str) -> String {
    format!("{SECTION}{lines}\n")
}

#[test]
fn mistakes_in_a_spec() {
    let cases = [
        ("day and month could be swapped", head("start = \"03/04/2027\"")),
        ("no such day", head("start = 2027-02-30")),
        ("unknown key", head("titel = \"Puzzles\"")),
        ("unknown value", section("level = \"meduim\"")),
        ("keys in the wrong place", head("level = \"hard\"") + "author = \"Me\""),
        ("a key set twice", section("per_page = 1\n\"Per Page\" = 2\ncount = 3")),
        ("curly quotes", head("title = “Puzzles”\nauthor = \"Me”")),
        ("text without quotes", head("title = Puzzles #1\nseed = 007")),
        ("no closing quote", head("title = \"Puzzles")),
        ("broken heading", "[[section\ncount = 2".into()),
        ("Windows paths", head("font = \"C:\\Users\\me\\my.ttf\"\navoid = [\"books\\new.json\"]")),
        ("count and until disagree", head("start = 2027-01-01") + "until = 2027-01-31"),
        ("dates are missing", "[[section]]\nuntil = 2027-01-31\n[section.weekday]\nsat = { size = 10 }".into()),
        ("until before start", "start = 2027-02-01\n[[section]]\nuntil = 2027-01-31".into()),
        ("a dated ramp", head("start = 2027-01-01") + "order = \"ramp\""),
        ("a comma that groups no thousands", "[[section]]\ncount = \"0,012\"".into()),
        ("no section", "title = \"Puzzles\"".into()),
        ("no length", "[[section]]\nsize = 6".into()),
        ("no such recipes", section("size = [6, 21]\nlevel = \"expert\"") + &section("kind = \"thermo-sudoku\"\nstyle = \"pure\"\nlevel = \"easy\"")),
        ("a typo in an ID", "[[section]]\nids = [\"T1-0808CE-2YD4SK3NX\"]\nlevel = \"hard\"".into()),
        ("a later edition", head("edition = 9")),
("a size of a later edition", section("kind = \"sudoku\"\nsize = 8")),
        ("paper", head("paper = \"6x9\"")),
        ("a trim that the shop lacks", head("template = \"kdp\"\npaper = \"a3\"")),
        ("too many to a page", section("size = 14\nper_page = 6")),
        ("too large for the paper", head("paper = \"a6\"") + "size = 20"),
        ("ISBN", head("isbn = \"978-0-306-40615-8\"")),
        ("characters that cannot be set", head("title = \"数独\"\nsubtitle = \"שלום\"\nauthor = \"A\\u0007\"")),
        ("labels", section("[labels]\nanswer = \"Key\"\nanswer_on_page = \"See {pgae}\"")),
        ("limits", "start = 2999-12-01\n[[section]]\ncount = 40\n[[section]]\ncount = 100001".into()),
        ("deep nesting", head(&format!("avoid = {}{}", "[".repeat(100), "]".repeat(100)))),
        ("long text", head(&format!("title = \"{}\"", "long ".repeat(101)))),
        ("all mistakes in one run", "papr = \"a4\"\nlanguage = \"germen\"\n[[section]]\ncount = 0\n[[section]]\ncount = 4\nsize = 20\nper_page = 4\n[cover]\nstock = \"ivory\"".into()),
    ];
    insta::assert_snapshot!(specs(&Sandbox::new(), 2, &cases));
}

#[test]
fn missing_and_damaged_files() {
    let sandbox = Sandbox::new();
    sandbox
        .write("cut.ttf", &std::fs::read(project("fonts/NotoSans-Bold.ttf")).unwrap()[..200_000])
        .write("cut.json", "{\"format\":1,\"puzzles\":[{\"id\"");
    sandbox
        .write("a.toml", "extends = \"b.toml\"")
        .write("b.toml", "extends = \"a.toml\"")
        .write("odd.toml", "[margins]\ntop = 12\nleft = \"1in\"");
    let cases = [
        ("fonts", head("font = [\"gone.ttf\", \"cut.ttf\", \"a.toml\"]")),
        ("manifests", head("avoid = [\"gone.json\", \"cut.json\", \"a.toml\"]")),
        ("unknown template", head("template = \"kpd\"")),
        ("missing template", head("template = \"gone.toml\"")),
        ("damaged template", head("template = \"odd.toml\"")),
        ("a circle", head("template = \"a.toml\"")),
    ];
    let mut messages = specs(&sandbox, 2, &cases);
    for bytes in [b"# Mine\ntitle = \"Cr\xe8me\"\n".to_vec(), b"%PDF-1.4".to_vec(), vec![b'#'; 1_048_577]] {
        messages += &format!("\n{}", refusal(sandbox.write("book.toml", bytes), "build book.toml", 2));
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn breaches_of_a_shops_rules() {
    let sandbox = Sandbox::new();
    let lax = "extends = 'kdp'\n[margins]\noutside = '0.1in'\n[type]\ncaption = '6pt'\nsmallest = '6pt'\n[grid]\nline = '0.3pt'\ntint = '5%'\n[pdf]\nlinks = true\n[shop]\nblank_run = 0";
    sandbox.write("lax.toml", lax);
    let cases = [
        ("too few pages", head("template = 'kdp'")),
        ("a lax template", "template = 'lax.toml'\n[[section]]\ncount = 40".into()),
        ("too many pages", "template = 'kdp'\n[[section]]\ncount = 900\nper_page = 1".into()),
    ];

    insta::assert_snapshot!(specs(&sandbox, 1, &cases));
}

#[test]
fn malformed_puzzles() {
    let sandbox = Sandbox::new();
    let files = [
        "1..4..2.3......1\nr1c1 r1c3",
        "1..4..2.3......1\nr1c4 r1c5",
        "1..4\n..2\n3...\n...1",
        "1..4\n..2.\n3..7\n...1",
        "1..4\n..2.",
        "12345678.12345678.12345678.12345678.12345678.12345678.12345678.12345678.12345678",
        "2 2\n1 2 0\n2 1\n1.1 1.2\n2.2 2.1",
        "2 2\n1 2\n2 1\n1.1 2.1\n2.2 1.2",
        "2 2\n1 2\n2 1\n1.1 1.3\n2.2 2.1",
        "{\"kind\":\"thermometers\",\"width\":2,\"height\":2,\"rows\":[1,1],\"cols\":[1,1],\n\"thermometers\":[[[0,0],[0,1]],[[1,1],[0,1]]]}",
        "{\"kind\":\"thermometers\",\"width\":2,\"height\":2,\"rows\":[1],\"cols\":[1,1],\"thermometers\":[]}",
        "{“kind”: 1}",
        "# nothing",
    ];
    insta::assert_snapshot!(
        files.map(|file| refusal(sandbox.write("puzzle.txt", file), "solve puzzle.txt", 2)).join("\n")
    );
}

#[test]
fn mistakes_on_the_command_line() {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", SECTION);
    let lines = [
        "init",
        "build gone.toml",
        "build book.toml -o book.toml",
        "build book.toml -o same --manifest ./same",
        "cover book.toml",
        "week --from 03/04/2027",
        "week --paper a44",
        "generate --kind sudoku --size 6 --level hard",
        "reprint T1-0808CE-2YD4SK3N",
        "reprint T1-0808CE-2YD4SK3NY --book book.toml",
        "show T1-0808CE-2YD4SK3NY --format link",
        "verify book.toml --count 5",
    ];
    insta::assert_snapshot!(
        lines.map(|line| format!("$ thermobook {line}\n{}", refusal(&sandbox, line, 2))).join("\n")
    );
}

#[test]
fn help_version_completions_and_colour() {
    let sandbox = Sandbox::new();
    for command in [
        "",
        "init",
        "build",
        "week",
        "reprint",
        "answers",
        "cover",
        "generate",
        "show",
        "solve",
        "verify",
        "study",
        "schema",
        "completions",
    ] {
        assert!(sandbox.ok(&format!("{command} --help")).contains("Examples:"), "{command}");
    }
    assert!(
        sandbox.ok("--version").contains("(editions 1 to 3)") && sandbox.ok("completions bash").contains("--booklet")
    );
    let is_coloured = |variables: &[(&str, &str)]| {
        let output = sandbox
            .command(&["build", "gone.toml"])
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        output.stderr.contains(&0x1b)
    };
    assert!(
        is_coloured(&[("CLICOLOR_FORCE", "1")])
            && !is_coloured(&[])
            && !is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
    );
    assert!(sandbox.run("week --quiet").err.is_empty());
}
