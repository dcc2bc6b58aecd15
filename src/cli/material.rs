//! `topics` and `pictures`: what is built in.

use super::console::print;
use super::{Stop, args};
use crate::board::{Edition, Size};
use crate::kinds::vocabulary::Topic;
use crate::kinds::{icons, thermo_sudoku};
use crate::puzzle::picture_named;

const LINE_WIDTH: usize = 80;

pub fn topics(args: &args::Topics) -> Result<(), Stop> {
    let language = args.language.for_words(true)?;
    let all = Topic::all(language, Edition::LATEST);
    let lines: Vec<_> = match &args.name {
        Some(name) => {
            all[usize::from(Topic::parse(name, language, Edition::LATEST)?)].texts().map(String::from).collect()
        }
        None => all
            .iter()
            .map(|topic| format!("{:<16}{:<26}{} words", topic.name, topic.title, topic.words().len()))
            .collect(),
    };
    print(lines.join("\n") + "\n")
}

pub fn pictures(args: &args::Pictures) -> Result<(), Stop> {
    if let Some(name) = &args.name {
        let picture = icons::all(Edition::LATEST)[usize::from(picture_named(&icons::SHAPES, name, Edition::LATEST)?)]
            .at_size(Size::square(15));
        let row = |row: &[bool]| row.iter().map(|&is_ink| if is_ink { "██" } else { "  " }).collect::<String>() + "\n";
        return print(picture.ink.chunks(picture.size.width).map(row).collect::<String>());
    }
    let parts = [
        ("For nonograms, and as the shape of a word search or a maze:", Some(&icons::SHAPES)),
        ("As the shape of a Thermo Sudoku:", thermo_sudoku::KIND.gallery()),
    ];
    let mut text = Vec::new();
    for (heading, gallery) in parts {
        let names = gallery.map(|gallery| (gallery.names)(Edition::LATEST)).unwrap_or_default();
        let options = textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        text.push(format!("{heading}\n{}\n", textwrap::fill(&names.join(" "), options)));
    }
    print(text.join("\n"))
}
