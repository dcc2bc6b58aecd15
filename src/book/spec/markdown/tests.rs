use super::*;

impl Resources for Language {
    fn language(&self) -> Language {
        *self
    }

    fn check(&self, _: &str) -> Result<(), Problem> {
        Ok(())
    }

    fn picture(&self, path: &str) -> Result<Arc<Picture>, Problem> {
        let content = crate::canvas::Content::Shapes(Vec::new());
        Ok(Arc::new(Picture { name: path.into(), digest: [0; 8], size: Default::default(), content }))
    }

    fn embedded(&self, bytes: Vec<u8>) -> Result<Arc<Picture>, Problem> {
        self.picture(&String::from_utf8(bytes).unwrap())
    }
}

/// A line for each passage.
fn outline(text: &str, language: Language) -> String {
    let spans = |spans: &[Span]| {
        let shown = |span: &Span| match span.face {
            Face::Regular => span.text.clone(),
            face => format!("{face:?}({})", span.text),
        };
        spans.iter().map(shown).collect::<String>()
    };
    let line = |passage: &Passage| match passage {
        Passage::Heading(level, own) => format!("H{level} {}", spans(own)),
        Passage::Paragraph(own) => {
            format!("{}{} {}", own.depth, own.marker.as_deref().unwrap_or(""), spans(&own.spans))
        }
        Passage::Picture(picture, size) => {
            format!("<{}> {:?}", picture.name, [size.width, size.height].iter().flatten().collect::<Vec<_>>())
        }
        Passage::Table(table) => {
            let rows = table.rows.iter().map(|row| row.iter().map(|cell| spans(cell)).collect::<Vec<_>>().join(","));
            format!("{:?} {}", table.columns, rows.collect::<Vec<_>>().join(";"))
        }
        other => format!("{other:?}"),
    };
    read(text, Room::Pages, &language).unwrap().0.iter().map(line).collect::<Vec<_>>().join("|")
}

#[test]
fn blocks_and_emphasis_are_kept() {
    let text = "    ## Head\n    One *two*\n    ***three***\\\n    `x`\n\n    9. a\n    10. b\n        - c\n\n    > [us](https://a.org)\n\n    ---";
    assert_eq!(
        outline(text, Language::ENGLISH),
        "H2 Head|0 One Italic(two) BoldItalic(three)\nMono(x)|19. a|110. b|2• c|1 us (https://a.org)|Rule"
    );
}

#[test]
fn quotes_are_the_languages_own() {
    let quoted = |language| outline("\"'It's' *so*\" in '27", language);
    assert_eq!(quoted(Language::ENGLISH), "0 “‘It’s’ Italic(so)” in ’27");
    assert_eq!(quoted(Language::tagged("de").unwrap()), "0 „‚It’s‘ Italic(so)“ in ’27");
    assert_eq!(quoted(Language::tagged("fr").unwrap()), "0 «\u{a0}“It’s” Italic(so)\u{a0}» in ’27");
}

#[test]
fn quotes_face_the_right_way() {
    for (typed, printed) in [
        ("Rock 'n' roll, 'cause it is 'fun'.", "Rock ’n’ roll, ’cause it is ‘fun’."),
        ("'Tis the '90s, and the dogs' day", "’Tis the ’90s, and the dogs’ day"),
        ("'Rock 'n' roll' and 'cause'", "‘Rock ’n’ roll’ and ‘cause’"),
        ("go get 'im", "go get ’im"),
        ("\"Wait—\" she said—\"now\"", "“Wait—” she said—“now”"),
        ("6\" by 9\", \"No. 9\"", "6\" by 9\", “No. 9”"),
        ("'5 a day' (\"so\")", "‘5 a day’ (“so”)"),
    ] {
        assert_eq!(outline(typed, Language::ENGLISH), format!("0 {printed}"));
    }
    assert_eq!(
        outline("L'\"ami\" d'*\"ici\"*", Language::tagged("fr").unwrap()),
        "0 L’«\u{a0}ami\u{a0}» d’Italic(«\u{a0}ici\u{a0}»)"
    );
    assert_eq!(
        outline("So 'ne Sache, geht's `'a'`", Language::tagged("de").unwrap()),
        "0 So ’ne Sache, geht’s Mono('a')"
    );
}

#[test]
fn blanks_and_sums_print_as_typed() {
    for typed in [
        "Time: ___:___ and 2*3*4 is 24.",
        "__/__/____ and (__,__) and _._",
        "___ing and walk___",
        "a*b*c, 5*x + 3*y, (1+2)*3*(4), 2**3**2, ___*___=12",
        "____________",
        "the set {1, 2, 3} or {x=1}, ~5 or ~6~, 5%% in C:\\books",
        "[[1,2],[3,4]]",
        "3*_=12, 4*_=8 and ½*4*½",
        "__at, __og, ca__, do__",
        "$5 or $6, 2 == 2 == 2, 2 ^3",
    ] {
        assert_eq!(outline(typed, Language::ENGLISH), format!("0 {typed}"));
    }
    assert_eq!(
        outline("*so 2*3* __b__ *n*th _**c**_", Language::ENGLISH),
        "0 Italic(so 2*3) Bold(b) Italic(n)th BoldItalic(c)"
    );
}

#[test]
fn other_programs_marks_do_what_they_mean() {
    for (typed, meant) in [
        ("---\ntitle: About\ntags:\n  - a\n---\nText", "0 Text"),
        ("\n  +++\n  title = 'About'\n  +++\n  Text", "0 Text"),
        ("---\nA motto.\n\n---\nText", "Rule|0 A motto.|Rule|0 Text"),
        ("---\n\ntitle: x\n---\nText ^3fa2b1", "0 Text"),
        ("a) one\nb) two", "0 a) one\nb) two"),
        ("One\n\n---\nkey: kept\n\n---", "0 One|Rule|0 key: kept|Rule"),
        ("![a](my map (2).png \"Title\")", "<my map (2).png> []"),
        ("![](b%20c.png) ![[d e.png]] ![[f.png|200]]", "<b c.png> []|<d e.png> []|<f.png> [Points(150.0)]"),
        ("![](a___b.png){ #fig width=50% } so", "<a___b.png> [Share(0.5)]|0  so"),
        (
            "![][1]{width=\"2in\" height=\"1in\"}\n\n[1]: <data:image/png;base64,YWJj>",
            "<abc> [Points(144.0), Points(72.0)]",
        ),
        ("## Thanks {#thanks .big}\n[up](#thanks)", "H2 Thanks|0 up"),
        ("One.\n\\newpage\nTwo. `\\newpage`", "0 One.|NewPage|0 Two. Mono(\\newpage)"),
        ("- [ ] a\n- [x] b\n\n<!-- two\nlines -->", "1☐ a|1☑ b"),
        ("a | b\n-|-:\n*1* | 2\n3 |", "[Left, Right] Bold(a),Bold(b);Italic(1),2;3,"),
    ] {
        assert_eq!(outline(typed, Language::ENGLISH), meant);
    }
}

#[test]
fn what_cannot_be_set_is_refused_with_its_line() {
    for (text, what) in [
        ("\n\n<b>x</b>", "HTML"),
        ("\n\n<!-- a --> <div>", "HTML"),
        ("a | b\n-|-\n1 | 2 | 3", "more cells"),
        ("\n\n![](http://a.org/b.png)", "web"),
        ("\n\n![](a.png){float=left}", "float"),
        ("\n\n![](a.png){width=0%}", "no size"),
        ("\n\n\\vspace{1cm}", "vspace"),
        ("\n\nso \\newpage then", "among other text"),
        ("\n\n\\newpage", "shares its page"),
        ("\n\n[x]{.underline}", "underline"),
        ("\n\n~~x~~", "struck"),
        ("\n\n%% private %%", "comment"),
        ("\n\n::: note", "fenced"),
        ("\n\nSee [[Other note|this]]", "another note"),
        ("\n\nSo ==very== good", "highlighted"),
        ("\n\n+---+---+", "drawn borders"),
        ("\na     b\n----  ----", "without bars"),
        ("\n\n```{=latex}\n\\newpage\n```", "another program"),
        ("\n\nText^[a note]", "footnote"),
        ("\n\nText[^1]", "footnote"),
        ("\n\nSo $x^2$", "formula"),
        ("\nTerm\n:   Its meaning", "definitions"),
        ("\n\n![][image1]", "address of this picture"),
    ] {
        let (line, problem) =
            read(&format!("---\na: b\n---\n{text}"), Room::PartOfAPage, &Language::ENGLISH).unwrap_err();
        assert!(line == 5 && problem.message.to_string().contains(what), "{text}: {line} {problem}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::input::mutations::config(2000))]

    #[test]
    fn no_text_panics(text in r#"(é|a|1|'|"|_|\*|\\|\{|\}|#|=|!\[|\[|\]|\(|\)|\||-|---|~|`|<|>| |\n|\.|width=5){0,30}"#) {
        if let Err((line, _)) = read(&text, Room::Pages, &Language::tagged("fr").unwrap()) {
            proptest::prop_assert!(line < text.lines().count());
        }
    }
}
