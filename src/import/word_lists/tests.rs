use super::*;

/// Lists as "Title: word=clue/word", or the error with its line.
fn said(name: &str, bytes: &[u8], layout: Option<WordLayout>, has_clues: bool) -> String {
    let entry = |entry: &Located<TypedWord>| match &entry.value.clue {
        Some(clue) if has_clues => format!("{}={clue}", entry.value.text),
        _ => entry.value.text.clone(),
    };
    let list = |list: &TypedList| {
        let words = list.entries.iter().map(entry).collect::<Vec<_>>().join("/");
        list.title.as_ref().map_or(words.clone(), |title| format!("{title}: {words}"))
    };
    match WordFile::open(name, bytes.into()).and_then(|file| file.read(layout, has_clues)) {
        Ok(reading) => reading.lists.iter().map(list).collect::<Vec<_>>().join(" | "),
        Err(problem) => format!("line {}: {problem}", problem.place.as_ref().map_or(0, Place::line)),
    }
}

/// Each case is a file's ending, a colon and its text.
fn assert_read(has_clues: bool, expected: &str, cases: &[&str]) {
    for (ending, text) in cases.iter().map(|case| case.split_once(':').unwrap()) {
        assert_eq!(said(&format!("a.{ending}"), text.as_bytes(), None, has_clues), expected, "{text}");
    }
}

fn assert_refused(has_clues: bool, cases: &[(&str, &str)]) {
    for (case, expected) in cases {
        let (ending, text) = case.split_once(':').unwrap();
        let said = said(&format!("a.{ending}"), text.as_bytes(), None, has_clues);
        assert!(said.starts_with("line ") && expected.split('*').all(|part| said.contains(part)), "{text}\n{said}");
    }
}

#[test]
fn several_lists_are_read_as_people_save_them() {
    let cases = [
        "txt:# Sea\notter\nsea lion\n# Land\nfox",
        "txt:#Sea \r\n\r\n • otter\r\n- sea   lion \r\n\r\n## Land\r\n1) fox\r\n",
        "md:# Week 3\n## Sea\n1 otter\n2 sea lion\n## Land\n* fox",
        "txt:# Sea\nWeek 12 spellings:\na) otter\nb. sea lion\n# Land\n(iv) fox",
        "txt:# Sea\nA. otter\nB. sea lion\n# Land\nBonus :\nfox",
        "txt:# Sea\notter; sea lion,\n# Land\nfox",
        "csv:# Sea\notter\nsea lion\n# Land\nfox",
        "csv:Sea,Land\notter,fox\nsea lion,",
        "csv:,Sea,,Land\n,otter,,fox\n,sea lion,,",
        "csv:#,Sea,Land\n1,otter,fox\n2,sea lion,",
        "CSV:sep=;\r\nWeek 3;;\r\n;;\r\nNo.;Sea;Land\r\n1;otter;\"fox\"\r\n2; sea lion ;\r\n;;\r\n",
        "txt:Sea\tLand\notter\tfox\nsea lion\t",
        "txt:Sea\tLand\n1. otter\t1. fox\n2. sea lion\t",
        "csv:Theme,Word\nSea,otter\nLand,fox\nSea,sea lion",
        "csv:Word;Category\notter;Sea\nsea lion;\nfox;Land",
        "csv:Title,Words\nSea,\"otter, sea lion\"\nLand,fox",
        "txt:Sea:\notter\nsea lion\n\nLand:\nfox",
        "txt:Sea\n1. otter\n2. sea lion\nLand\n1. fox",
        "txt:My lists\n\nSea\n• otter\n• sea lion\n\nLand\n• fox",
        "md:**Sea**\n- otter\n- **sea lion**\n\n**Land**\n- fox",
        "md:Sea\n---\notter\nsea lion\n\nLand\n====\nfox",
        "md:| Sea | Land |\n|---|:-:|\n| otter | fox |\n| sea lion | |",
        "csv:Topic,Word 1,Word 2\nSea,otter,sea lion\nLand,fox,",
    ];
    assert_read(false, "Sea: otter/sea lion | Land: fox", &cases);
    let cases = [
        "txt:Sea: otter, seal, eel\nLand: fox, hare, vole",
        "csv:Sea,\"otter, seal, eel\"\nLand,\"fox, hare, vole\"",
        "csv:Sea,otter\nSea,seal\nSea,eel\nLand,fox\nLand,hare\nLand,vole",
        "txt:Sea\notter\nseal\neel\n\nLand\nfox\nhare\nvole",
        "txt:Sea\notter, seal, eel\n\nLand\nfox, hare, and vole",
        "csv:Home,Animal\nSea,otter\nSea,seal\nSea,eel\nLand,fox\nLand,hare\nLand,vole",
    ];
    assert_read(false, "Sea: otter/seal/eel | Land: fox/hare/vole", &cases);
}

#[test]
fn one_list_loses_its_marks_and_no_word() {
    let cases = [
        "txt:otter\nseal\nwhale\nshark",
        "txt:\u{f0b7}\totter\n\u{f0b7}\tseal\n\to\twhale\n\u{f0a7}\tshark",
        "txt:● otter\n○ seal\n■ whale\n➢ shark",
        "txt:-otter\n-seal\n-whale\n- shark",
        "txt:1. otter\t3. whale\n2. seal\t4. shark",
        "txt:1. otter\t2. seal\n3. whale\t4. shark",
        "txt:1.\totter\t3.\twhale\n2.\tseal\t4.\tshark",
        "csv:1,otter,3,whale\n2,seal,4,shark",
        "txt:1. otter\n2. seal\n4. whale\n7. shark",
        "txt:1. otter\n2. seal\nBonus words:\n1. whale\n2. shark",
        "txt:i. otter\nii. seal\niii. whale\niv. shark",
        "txt:otter, seal\nwhale; shark",
        "txt:o otter\no seal\no whale\no shark",
        "txt:otter    seal\nwhale    shark",
        "txt:otter, seal, whale, and shark.",
        "txt:otter\nseal\n\nChallenge words\nwhale\nshark",
        "txt:Name: ____  Date: ____\n1. otter\n2. seal\n3. whale\n4. shark",
        "csv:otter,seal,whale,shark",
        "csv:Word\notter\nseal\nwhale\nshark",
        "csv:No,Words\n1,otter\n2,seal\n3,whale\n4,shark",
        "txt:otter\tIt floats on its back\nseal\tIt barks, on the rocks\nwhale\tHuge\nshark\tIt has many teeth",
        "txt:otter - It floats on its back\nseal – It barks on rocks\nwhale - Huge\nshark - It has many teeth",
        "csv:Term,Definition\notter,Sleek\nseal,Grey\nwhale,Huge\nshark,Sharp",
    ];
    assert_read(false, "otter/seal/whale/shark", &cases);
    for text in [
        "7 dwarfs\nfox",
        "T. rex\nE. coli\na.m.",
        "e. coli\nt. rex\nvirus",
        "E. coli\ngerm\nvirus",
        "10 Things\n12 Angry Men\n101 Dalmatians",
        "term\nfactor\nproduct",
        "o gato\no lobo\na vaca",
        "USA\nFrance\nSpain",
        "Paris\nNew York City\nRome\nRio de Janeiro",
        "Hund\nKatze\nMaus",
        "word\nletter\nclue\nWord class",
    ] {
        let said = said("a.txt", text.as_bytes(), Some(WordLayout::OneList), false);
        assert_eq!(said, text.replace('\n', "/"));
        if !text.starts_with("word") {
            assert_read(false, &said, &[&format!("txt:{text}")]);
        }
    }
    assert_read(false, "Towns: Washington, DC/Paris", &["csv:Towns:\n\"Washington, DC\"\nParis"]);
}

#[test]
fn a_title_is_taken_only_where_the_file_shows_it() {
    let cases = [
        "txt:Week 12 Spelling Words\n1.\tbecause\n2.\tFriday",
        "txt:Week 12 Spelling Words\n\n• because\n• Friday",
        "txt:Week 12 Spelling Words\nbecause\nFriday",
        "txt:Week 12 Spelling Words:\nbecause, Friday",
        "csv:Week 12 Spelling Words,\n1,because\n2,Friday",
    ];
    assert_read(false, "Week 12 Spelling Words: because/Friday", &cases);
    assert_read(false, "Unit 4: sea, sky: otter/gull", &["txt:Unit 4: sea, sky\n1. otter\n2. gull"]);
    assert_read(false, "Sea: otter/seal", &["txt:Sea\notter\nseal", "csv:Sea\notter\nseal", "txt:Sea\notter, seal"]);
}

#[test]
fn headings_and_headers_are_no_words() {
    let weeks = ["txt:Week 1\n1. cat\n2. hat\n\nWeek 2\n1. dog\n2. log", "csv:Week 1;cat;hat\nWeek 2;dog;log"];
    assert_read(false, "Week 1: cat/hat | Week 2: dog/log", &weeks);
    assert_read(false, "FARM ANIMALS: Cow/Goat", &["txt:FARM ANIMALS\nCow\nGoat"]);
    assert_read(false, "Ann/Bob/Eve/Ian/Joe/Sue", &["txt:Ann\nBob\nEve\n\nIan\nJoe\nSue"]);
    assert_read(false, "word/work/worm", &["txt:word\nwork\nworm"]);
    assert_refused(false, &[("txt:red, blue and yellow", "one entry or two")]);
    assert_read(false, "pizza/fish and chips", &["txt:pizza, fish and chips,"]);
    assert_read(false, "salt and pepper/fish and chips", &["txt:salt and pepper, fish and chips"]);
    assert_read(true, "France=Paris/Spain=Madrid", &["csv:Country,Capital\nFrance,Paris\nSpain,Madrid"]);
    assert_read(true, "Käse=Aus Milch; oft gelb", &["csv:Wort;Hinweis\nKäse;Aus Milch; oft gelb"]);
    for title in ["Unit 4: Sea life", "Topic: Sea life"] {
        let text = format!("txt:{title}\notter: It floats\nseal: It barks");
        assert_read(true, &format!("{title}: otter=It floats/seal=It barks"), &[&text]);
    }
    assert_read(true, "Title=The name of a book/plot=Its events", &["txt:Title: The name of a book\nplot: Its events"]);
    let groups = b"Fruit:\nfig\npear\n\nPets:\ncat\ndog";
    assert_eq!(said("a.txt", groups, Some(WordLayout::Columns), false), "Fruit: fig/pear | Pets: cat/dog");
    assert_eq!(said("a.txt", groups, Some(WordLayout::OneList), false), "fig/pear/cat/dog");
}

#[test]
fn where_two_readings_remain_both_are_shown() {
    assert_refused(
        false,
        &[
            (
                "csv:apple\nbanana\ncherry",
                "\"one-list\" gives \"apple\", *\"columns\" gives \"banana\", \"cherry\" under the title \"apple\"",
            ),
            ("csv:Tiere,Obst\nHund,Apfel\nMaus,Birne", "\"one-list\"*\"columns\""),
            ("txt:Tiere\n\nHund\nMaus\nKatze", "\"one-list\"*\"columns\""),
            ("txt:apple\tpear\tfig\ngrape\tlemon\tmelon", "\"one-list\"*\"columns\"*\"rows\""),
            ("txt:el perro\tdog\nel gato\tcat", "\"pairs\" gives \"el perro\", \"el gato\""),
            ("txt:perro, dog\ngato, cat\nvaca, cow", "\"one-list\"*\"pairs\""),
            ("txt:perro = dog\ngato = cat", "\"pairs\""),
            ("csv:Fruit,apple,pear\nPets,dog,cat", "\"rows\" gives \"apple\", \"pear\" under the title \"Fruit\""),
            ("txt:Fruit,apple,pear\nPets,dog,cat", "\"rows\""),
            ("txt:der Hund, die Hunde\ndas Kind, die Kinder\ndas Bild, -er", "line 3*\"-er\" is an ending"),
            ("txt:walk\ntalk\n-ed", "line 3*an ending"),
            ("txt:Fruit\nfig\npear\n\nTowns\nRome\nOslo", "\"one-list\"*\"Oslo\" under the title \"Towns\""),
            ("txt:NASA\nMars\nVenus", "\"one-list\"*\"columns\""),
            ("txt:Word\nWork\nWorm", "\"one-list\"*\"columns\""),
            ("csv:word\nwork\nworm", "\"one-list\"*\"columns\""),
            ("txt:cat dog hen\npig cow fox", "line 1*one phrase, or 3 words"),
            ("txt:cat\ndog\nhen\n\nTest on Friday!", "line 5*a remark"),
            ("txt:Name\nClass\n1. cat\n2. dog", "line 2*several lines"),
        ],
    );
    let table = b"Fruit,apple\nPets,dog";
    let all: Vec<_> = WordLayout::all().map(|layout| said("a.csv", table, Some(layout), false)).collect();
    let by_row = "Fruit: apple | Pets: dog";
    assert_eq!(all, ["Fruit/apple/Pets/dog", "Fruit: Pets | apple: dog", by_row, by_row, "Fruit/Pets"]);
}

#[test]
fn clues_are_read_with_one_separator() {
    let cases = [
        "csv:word,clue\notter,\"Sleek, wet and quick\"\nred fox,It has a brush",
        "csv:Clue;Word\nSleek, wet and quick;otter\nIt has a brush;red fox",
        "csv:Question,Answer\n\"Sleek, wet and quick\",otter\nIt has a brush,red fox",
        "csv:No.,Word,Level,Clue\n1,otter,easy,\"Sleek, wet and quick\"\n2,red fox,hard,It has a brush",
        "csv:otter,Sleek, wet and quick\nred fox,It has a brush",
        "csv:Animal,Fact\notter,\"Sleek, wet and quick\"\nred fox,It has a brush",
        "txt:Term\tDefinition\notter\tSleek, wet and quick\nred fox\tIt has a brush",
        "txt:1.\totter: Sleek, wet and quick\n2.\tred fox : It has a brush",
        "txt:otter- Sleek, wet and quick\nred fox – It has a brush",
        "txt:otter\nSleek, wet and quick\n\nred fox\nIt has a brush",
        "txt:otter      Sleek, wet and quick\nred fox    It has a brush",
        "txt:Across\n1. otter - Sleek, wet and quick\nDown\n2. red fox - It has a brush",
        "md:| Beast | Looks |\n|---|---|\n| otter | Sleek, wet and quick |\n| red fox | It has a brush |",
        "csv:Vocabulary Word,What it means\notter,Sleek, wet and quick\nred fox,It has a brush",
        "csv:# Made: today\n# From: Zoo\nword,clue\notter,\"Sleek,\twet and quick\"\nred fox,\u{1b}[32mIt has a brush\u{1b}[0m",
        "txt:otter=Sleek, wet and quick\nred fox = It has a brush",
        "txt:otter, Sleek, wet and quick\nred fox, It has a brush",
        "txt:otter,Sleek, wet and quick;red fox,It has a brush;",
        "txt:#separator:tab\n#html:false\notter\tSleek, wet and quick\nred fox\tIt has a brush",
        "txt:#separator:tab\n#deck column:1\nZoo\totter\tSleek, wet and quick\nZoo\tred fox\tIt has a brush",
        "txt:otter\tSleek,&nbsp;wet<br>and <b>qu</b>ick[sound:a.mp3]\tzoo\nred fox\t<div>It has a brush</div>\t",
        "txt:otter\t\"Sleek, wet\nand quick\"\nred fox\tIt has a brush",
    ];
    assert_read(true, "otter=Sleek, wet and quick/red fox=It has a brush", &cases);
    assert_read(
        true,
        "auld=\"___ Lang Syne\"/bold=What <b> makes: 1 < 2",
        &["txt:auld\t\"___ Lang Syne\"\nbold\tWhat <b> makes: 1 < 2"],
    );
    assert_read(true, "crab=It has two \"hands\"/eel=Long", &["txt:crab\t\"It has two \"\"hands\"\"\"\neel\tLong"]);
    assert_refused(
        true,
        &[
            ("txt:mammal\tHas fur\nwarm blood, live young\nreptile\tHas scales", "line 2*has no clue"),
            ("txt:otter - Sleek\nExample: it floats\nseal - Grey", "line 2*separator"),
            ("txt:otter Sleek, and it floats\nseal Grey, and it barks", "line 1*the start of its clue"),
            ("txt:otter, It floats\nseal Grey, and it barks\neel, Long", "line 2*the start of its clue"),
            ("csv:word,clue\notter,Sleek,wet", "line 2*more cells*a comma"),
            ("csv:word;clue\notter;Sleek;wet", "line 2*more cells*a semicolon"),
            ("csv:word,clue", "line 1*a header and no words"),
            ("txt:It floats on water - otter\nIt has claws - crab", "add the first line \"clue - word\""),
            (
                "csv:Planet,Looks\nMars,It is all red\nEarth,It is mostly blue\nVenus,It has thick clouds",
                "may name the columns",
            ),
            ("csv:word,clue\notter,\"Sleek\nseal,Grey", "line 2*never closed"),
            ("txt:otter\tn.\tIt floats on its back\nseal\tn.\tIt barks on rocks", "line 1*more than two columns"),
            ("txt:What floats on its back?\totter\nWhat barks at sea?\tseal", "line 1*before the words"),
        ],
    );
}

#[test]
fn each_sheet_of_a_workbook_is_read() {
    for ending in ["xlsx", "xls", "ods"] {
        let bytes = std::fs::read(format!("tests/cases/words/lists.{ending}")).unwrap();
        assert_eq!(said("lists", &bytes, None, false), "Sea: otter/sea lion | Land: fox/Löwe");
        assert!(said("lists", &bytes[..bytes.len() / 4], None, false).contains("no workbook"));
    }
}
