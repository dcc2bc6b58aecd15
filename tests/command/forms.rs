//! Specs, templates and flags as people write them give the same bytes as the clean ones.

use crate::sandbox::Sandbox;

const CLEAN: &str = r#"title = "Crème"
seed = "7"
template = "own.toml"
paper = "5.5x8.5in"
language = "en"
hints = true
start = 2027-01-30
introduction = """
One.

Two.
"""

[[section]]
count = 3
size = "6x8"
level = "medium"
per_page = 1

[section.weekday]
sun = { kind = "thermo-sudoku", size = 6 }
"#;
const TEMPLATE: &str = "extends = \"home\"\n[margins]\ntop = \"0.5in\"\n[grid]\nlargest_cell = \"12.5mm\"\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", TEMPLATE);
    sandbox
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{feff}{text}"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        marked.clone().into(),
        windows.clone().into(),
        text.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ]
}

#[test]
fn any_encoding_and_line_end() {
    let sandbox = sandbox();
    let clean = sandbox.build(CLEAN);
    for (spec, template) in encodings(CLEAN).into_iter().zip(encodings(TEMPLATE)) {
        assert!(sandbox.write("own.toml", template).build(spec).pdf == clean.pdf);
    }
    for (name, command) in [("out.json", "verify"), ("out.json", "solve")] {
        let expected = sandbox.ok(&format!("{command} {name}"));
        for bytes in encodings(&String::from_utf8(sandbox.read(name)).unwrap()) {
            assert_eq!(sandbox.write("saved", bytes).ok(&format!("{command} saved")), expected);
        }
    }
}

#[test]
fn any_plain_way_to_write_a_key_or_a_value() {
    let forms: [(&str, &[&str]); 14] = [
        ("title = \"Crème\"", &["Title = 'Cre\u{300}me'", "  TITLE\u{a0}=\u{a0}\"Crème\"  # so"]),
        ("seed = \"7\"", &["seed = 7"]),
        ("\"own.toml\"", &["'.\\own.toml'", "own.toml", "' own.toml '"]),
        (
            "\"5.5x8.5in\"",
            &[
                "'5,5 X 8,5 IN'",
                "'5.5in × 8.5in'",
                "5,5x8,5in",
                "'Half Letter'",
                "'5½ x 8 1/2 in'",
                "'half_letter'",
                "'139.7x215.9mm'",
                "'13,97 x 21,59 cm'",
            ],
        ),
        ("\"en\"", &["' EN '", "'English'", "'en-GB'"]),
        ("hints = true", &["hints = 'Yes'", "hints = True"]),
        (
            "2027-01-30",
            &[
                "'2027-01-30'",
                "2027/01/30",
                "'2027/1/30'",
                "'30 January 2027'",
                "Jan 30, 2027",
                "'30/01/2027'",
                "2027-01-30T00:00:00",
            ],
        ),
        ("[[section]]", &["[section]", "[[ Section ]]", "[[sections]]"]),
        (
            "count = 3",
            &["count = '3'", "count = 3.0", "count = 03", "until = '1 Feb 2027'", "count = 3\nuntil = 2027-02-01"],
        ),
        ("\"6x8\"", &["'6 X 8'", "'6×8'", "6x8", "['6x8']"]),
        ("\"medium\"", &["' Medium '", "MEDIUM", "'medium, medium'", "medium, medium"]),
        ("per_page", &["per-page", "Per Page", "'per page'", "perPage"]),
        ("sun =", &["Sunday =", "SUN =", "sundays ="]),
        (
            "\"thermo-sudoku\", size = 6",
            &["'Thermo Sudoku', size = '6x6'", "thermo_sudoku, Size = '6'", "'thermo\u{2013}sudoku', size = 6,"],
        ),
    ];
    let sandbox = sandbox();
    let clean = sandbox.build(CLEAN);
    for (plain, others) in forms {
        assert!(CLEAN.contains(plain));
        for other in others {
            assert!(sandbox.build(CLEAN.replacen(plain, other, 1)).pdf == clean.pdf, "{other}");
        }
    }
    sandbox.write("own.toml", "Extends = ' HOME'\n[Margins]\nTop = '0,5 IN'\n[ grid ]\nlargest cell = 1,25 cm");
    assert!(sandbox.build(CLEAN).pdf == clean.pdf);
}

#[test]
fn any_plain_way_to_write_a_flag_or_an_id() {
    let sandbox = Sandbox::new();
    let clean = sandbox.print("week --from 2027-01-04 --kind thermo-sudoku --paper a5 --days 2");
    assert!(
        sandbox
            .print_with(&[
                "Week",
                "--FROM",
                "4 Jan 2027",
                "\u{2013}kind",
                " Thermo Sudoku",
                "--paper=14,8 × 21 cm",
                "-days",
                " 2 "
            ])
            .pdf
            == clean.pdf
    );
    let ids = clean.ids();
    let expected = sandbox.ok(&format!("show {} {}", ids[0], ids[1]));
    for typed in [
        ids.join(", "),
        ids.join(" ").replace('-', " "),
        ids.join(" ").replace('-', "\u{2011}").to_lowercase().replace('0', "o"),
        ids.join(" ").replace('-', ""),
    ] {
        assert_eq!(sandbox.ok(&format!("show {typed}")), expected, "{typed}");
    }
}
