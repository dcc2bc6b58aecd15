//! The keys themselves.

use super::Change::*;
use super::Holds::{self, *};
use super::limits::*;
use super::{ANY, KeyTable, SpecKey};
use crate::board::{Level, Style, Takes};
use crate::book::{MOST_PUZZLES, Order};
use crate::import::word_lists::WordLayout;
use crate::input::Keyword;
use crate::kinds;
use crate::layout::decor::{Blank, Border};
use crate::layout::{End, Ink, Stock, Template, theme};
use crate::words::{Ages, Audience, Key, Language, key};

const TITLE: Holds = Text(LONGEST_TITLE);
const PASSAGE: Holds = Text(LONGEST_PASSAGE);
const PROSE: Holds = Text(LONGEST_PROSE);
const SOME_WORDS: Holds = List(&Word, 1, ANY);
const WORD_OR_NUMBER: Holds = Either(&[Word, AnyNumber]);
const FONTS: Holds = List(&Either(&[Word, Named("font", &FONT)]), 0, MOST_FONTS);

const NEEDS_ISBN: Key = key!("build-next_needs_isbn");
const SAME_PUZZLES: Key = key!("build-next_has_same_puzzles");
const SAME_WORDS: Key = key!("build-next_has_same_words");

pub const BOOK: KeyTable = KeyTable {
    keys: &[
        key("edition", Edition, "Of the generators. Absent means 1, for ever."),
        key("title", TITLE, "The book's title."),
        key("subtitle", TITLE, "Printed under the title."),
        key("author", TITLE, "The author or publisher."),
        key("publisher", TITLE, "On the title page, the copyright page and the cover."),
        key("series", TITLE, "Above the title."),
        key("volume", Either(&[Text(LONGEST_VOLUME), AnyNumber]), "Within the series; also on the spine."),
        key("logo", Word, "A PNG, JPEG or SVG file.").next(Path),
        key("dedication", PASSAGE, "On a page of its own."),
        key("seed", Either(&[Text(LONGEST_SEED), AnyNumber]), "Chooses the puzzles. Absent: \"daily\"."),
        key("seed_by_volume", Switch, "The puzzles follow from seed and volume, so each volume has its own."),
        key("theme", Choice(themes), "Typefaces, captions, openers and cover."),
        key("template", Either(&[Choice(templates), Word]), "A built-in template, or the path of a TOML file.")
            .next(TemplatePath),
        key(
            "paper",
            Either(&[Choice(usual_papers), Word]),
            "A name, or a measure such as \"148x210mm\". Absent: the template's.",
        ),
        key("language", Choice(languages), "Of every printed word."),
        key("start", Word, "Dates the book, one puzzle a day. Written as 2027-01-31.").next(FirstDay),
        key("avoid", List(&Word, 0, ANY), "Specs or manifests whose puzzles must not come again."),
        key(
            "redraw",
            List(&WORD_OR_NUMBER, 0, MOST_REDRAWS),
            "Numbers or IDs of puzzles to swap for others. One that comes twice is swapped twice.",
        )
        .next(Remove),
        key("year", Number(1900, 2999), "Of the copyright notice."),
        key("audience", Choice(names::<Audience>), "Whom the rules, lessons and hints speak to."),
        AGES,
        key("first_number", Number(1, HIGHEST_FIRST_NUMBER), "Of the first puzzle. It changes no puzzle.")
            .next(PuzzleNumber),
        key("copyright", PASSAGE, "Replaces the copyright notice."),
        key("isbn", WORD_OR_NUMBER, "Checked, then printed on the copyright page.").next(Remove).note(NEEDS_ISBN),
        key("introduction", PROSE, "Markdown."),
        key("font", FONTS, "Font files to try in turn, before the built-in ones.").next(Path),
        key("heading_font", FONTS, "Font files for titles and headings.").next(Path),
        key("digit_font", FONTS, "Font files for the digits in grids.").next(Path),
        key(
            "lessons",
            Either(&[Choice(lessons), Switch]),
            "rules: a solved example for each kind. true: every technique too. Absent: as the template says.",
        ),
        key("hints", Switch, "Three hints a puzzle, before the answers."),
        key("outline", Switch, "Draw with no grey."),
        key("ink", Choice(names::<Ink>), "Of the interior. Absent: black, but for your own pictures at home."),
        key("bleed", Switch, "The art of the interior runs off the page."),
        key("worksheet", Switch, "Every page of puzzles stands alone, with the rules and a line for name and date."),
        key(
            "one_sided",
            Switch,
            "Loose pages are printed on one side, so they take as few as they can, with no page for notes.",
        ),
        key("show_ids", Switch, "Print each puzzle's ID. Absent: true."),
        key("play_url", Word, "Prints a QR code of this address, # and the ID with each puzzle."),
        key("page", List(&Named("page", &PAGE), 0, MOST_PAGES), "Pages of your own, in order."),
        key("section", List(&Named("section", &SECTION), 1, ANY), "The sections, in order."),
        key("decor", Named("decor", &DECOR), "What the pages of puzzles have beside them."),
        key("answers", Table(&ANSWERS), "The pages of answers."),
        key("labels", Labels, "Replaces any printed word."),
        key("cover", Table(&COVER), "What `thermobook cover` prints."),
    ],
    needs: &["section"],
};

pub const SECTION: KeyTable = KeyTable {
    keys: &[
        key("title", TITLE, "The section's title."),
        key("text", PROSE, "Markdown, on the opener."),
        key("count", Number(1, MOST_PUZZLES), "How many puzzles."),
        key("until", Word, "The last day, inclusive. Written as 2027-01-31.").next(LastDay),
        key("start", Word, "The first day of this section. Written as 2027-01-31.").next(FirstDay),
        KIND,
        SIZE,
        STYLE,
        LEVEL,
        PREFILL,
        PER_PAGE,
        key(
            "order",
            Choice(names::<Order>),
            "Of an undated section. level: by level, then by effort. ramp: by effort alone.",
        ),
        key("ids", List(&Word, 1, MOST_PUZZLES), "Exactly these puzzles.").note(SAME_PUZZLES),
        key("weekday", Weekdays, "Overrides the section on those days."),
        key("days", List(&Word, 0, ANY), "Only these weekdays get a puzzle, as in [\"mon\", \"wed\"] or \"mon-fri\"."),
        SIGNS,
        COUNT_BY,
        key("decor", Named("decor", &DECOR), "Its keys take the place of those of the book's."),
        key(
            "story",
            Either(&[Switch, List(&List(&Word, 1, 3), 1, MOST_IN_TURN)]),
            "For mazes: a drawing at each end. Or your own pairs, in turn, each with a title if you like.",
        )
        .next(Path),
        key("effort", Either(&[List(&Number(0, MOST_EFFORT), 1, 2), Word]), "The least and the most, as in [4, 6]."),
        key("file", Word, "Puzzles of your own: any file that solve reads.").next(Path).note(SAME_PUZZLES),
        key("puzzle", List(&Named("puzzle", &PUZZLE), 1, ANY), "Puzzles of your own, one by one.").note(SAME_PUZZLES),
        AGES,
        key("by", TITLE, "The setter of the section's own puzzles."),
        key("topic", SOME_WORDS, "Topics or collections, from `thermobook topics`. Default: all in turn.")
            .takes(&[Takes::Topic])
            .note(SAME_WORDS),
        key("words", Either(&[SOME_WORDS, Clues]), "Your own words; for a crossword, each with its clue.")
            .takes(&[Takes::Words, Takes::Clues])
            .note(SAME_WORDS),
        key("word_file", SOME_WORDS, "Text, CSV or a workbook with your own lists of words.")
            .takes(&[Takes::Words, Takes::Clues])
            .next(Path)
            .note(SAME_WORDS),
        key("word_layout", Choice(names::<WordLayout>), "How your words are laid out, where they do not show it.")
            .takes(&[Takes::Words, Takes::Clues]),
        key("word_language", Word, "The language of your words, if it is not the book's: a tag such as sv or tr.")
            .takes(&[Takes::Words, Takes::Clues, Takes::Texts]),
        key("clue_file", Word, "For crosswords and arrowwords: a word and its clue in each row, in the place of ours.")
            .takes(&[Takes::Bank])
            .next(Path)
            .note(SAME_PUZZLES),
        key(
            "message",
            List(&Text(LONGEST_MESSAGE), 1, MOST_MESSAGES),
            "The letters left over in a word search begin with this, or with each of these in turn.",
        )
        .takes(&[Takes::Message])
        .note(SAME_WORDS),
        key("texts", List(&Text(LONGEST_NOTE), 1, MOST_MESSAGES), "For cryptograms: your own sentences, in turn.")
            .takes(&[Takes::Texts])
            .note(SAME_WORDS),
        key("text_file", Word, "The same in a file: one on each line, or in a column of a table.")
            .takes(&[Takes::Texts])
            .next(Path)
            .note(SAME_WORDS),
        key(
            "dictionary",
            Word,
            "For scrambles and cryptograms: a spelling list in the place of ours, a word on each line.",
        )
        .takes(&[Takes::Dictionary])
        .next(Path),
        key("categories", Holds::Categories, "For logic grids: the people, and then each category with its items.")
            .takes(&[Takes::Categories])
            .note(SAME_WORDS),
        key("shape", SOME_WORDS, "A name from `thermobook pictures`, or a file.")
            .takes(&[Takes::Shape, Takes::Layout])
            .next(Path),
        key("pictures", SOME_WORDS, "For nonograms and dot-to-dots: files, folders or built-in names.")
            .takes(&[Takes::Pictures])
            .next(Path)
            .note(SAME_PUZZLES),
    ],
    needs: &[
        "count",
        "until",
        "ids",
        "file",
        "puzzle",
        "words",
        "word_file",
        "message",
        "pictures",
        "texts",
        "text_file",
        "categories",
    ],
};

/// A weekday's entry.
pub const DAY: KeyTable = KeyTable { keys: &[KIND, SIZE, STYLE, LEVEL, PREFILL, SIGNS, COUNT_BY], needs: &[] };

const KIND: SpecKey = key("kind", List(&Choice(kinds::names), 1, ANY), "The kind of puzzle. Default: thermometers.");
const SIZE: SpecKey = key("size", List(&GridSize, 1, ANY), "A side, or width x height such as \"8x10\".");
const STYLE: SpecKey = key(
    "style",
    List(&Choice(styles), 1, ANY),
    "Default: the kind's first at that size, such as curved, symmetric, picture or square.",
);
const LEVEL: SpecKey = key("level", List(&Choice(names::<Level>), 1, ANY), "Default: the lowest that the recipe has.");
const PREFILL: SpecKey = key("prefill", Switch, "Reveal starter cells (thermometers only).");
const AGES: SpecKey = key("ages", Choice(names::<Ages>), "Of children: it chooses their words and the usual sizes.");
const SIGNS: SpecKey = key("signs", Word, "Of a calcudoku of 4 to 6: some of + - x /, with + or x among them.");
const COUNT_BY: SpecKey = key("count_by", WORD_OR_NUMBER, "Of a dot-to-dot: 1, 2, 3, 5, 10 or \"letters\".");
const PER_PAGE: SpecKey = key("per_page", Number(1, 100), "How many to a page. Absent: as many as stay comfortable.");

pub const PUZZLE: KeyTable = KeyTable {
    keys: &[
        key("file", Word, "Any file that solve reads.").next(Path),
        key("grid", Text(LONGEST_GRID), "The same text, in place of a file."),
        key("title", TITLE, "Printed above it."),
        key("by", TITLE, "Its setter."),
        key("level", Choice(names::<Level>), "Printed in place of ours."),
    ],
    needs: &["file", "grid"],
};

pub const PAGE: KeyTable = KeyTable {
    keys: &[
        key("where", Choice(names::<End>), "Absent: back."),
        key("title", TITLE, "Listed in the contents."),
        key("text", PROSE, "Markdown."),
        key("file", Word, "A Markdown file, in place of text.").next(Path),
        key("image", Word, "A PNG, JPEG or SVG file. Alone, it fills the page.").next(Path),
        key("qr", Word, "An address to print as a QR code."),
    ],
    needs: &["text", "file", "image", "qr"],
};

pub const FONT: KeyTable = KeyTable {
    keys: &[
        key("file", Word, "A font file.").next(Path),
        key("face", WORD_OR_NUMBER, "Of a collection (.ttc): its name, or its number from 1."),
    ],
    needs: &["file"],
};

pub const DECOR: KeyTable = KeyTable {
    keys: &[
        key(
            "frame",
            Either(&[Choice(names::<Border>), Word]),
            "Around each page, or a file that is stretched over it.",
        )
        .next(Path),
        key("background", Word, "A PNG, JPEG or SVG file, behind each page.").next(Path),
        key(
            "picture",
            Either(&[Switch, List(&Word, 1, MOST_IN_TURN)]),
            "true: the topic's own. Or files and names from `thermobook pictures --art`, in turn.",
        )
        .next(Path),
        key(
            "note",
            Either(&[Switch, List(&Text(LONGEST_NOTE), 1, MOST_IN_TURN)]),
            "true: the topic's fact. Or your own texts, in turn.",
        ),
        key("note_file", Word, "A text file with a note on each line.").next(Path).note(SAME_WORDS),
        key("fields", List(&Choice(names::<Blank>), 0, 4), "For the reader to fill in, with each puzzle."),
        key("colour", Word, "Of headings and frames in a book in colour: a name such as teal, or such as \"#1b62b0\"."),
    ],
    needs: &[],
};

pub const ANSWERS: KeyTable = KeyTable { keys: &[PER_PAGE], needs: &[] };

pub const COVER: KeyTable = KeyTable {
    keys: &[
        key("stock", Choice(names::<Stock>), "The paper, which decides the spine."),
        key("colour", Word, "A name such as navy, or such as \"#1b62b0\"."),
        key("accent", Word, "A second colour."),
        key("blurb", PASSAGE, "Markdown, for the back."),
        key("puzzle", Number(1, 10 * MOST_PUZZLES), "The number of the puzzle on the front.").next(PuzzleNumber),
        key("image", Word, "Fills the front with its bleed.").next(Path),
        key("back_image", Word, "Fills the back with its bleed.").next(Path),
        key("lettering", Switch, "false if the art has the title already."),
        key("badge", Text(LONGEST_BADGE), "A few words in a disc on the front."),
        key("barcode", Switch, "Print an EAN-13 of the ISBN.").next(SwitchOff),
        key("price", Word, "Such as \"12.99 USD\", for the five digits beside the barcode."),
    ],
    needs: &[],
};

const fn key(name: &'static str, holds: Holds, description: &'static str) -> SpecKey {
    SpecKey { name, holds, description, takes: &[], change: None, note: None }
}

fn names<K: Keyword>() -> Vec<&'static str> {
    K::all().map(K::name).collect()
}

fn styles() -> Vec<&'static str> {
    kinds::styles().into_iter().map(Style::name).collect()
}

fn themes() -> Vec<&'static str> {
    theme::ALL.map(|theme| theme.name()).into()
}

fn templates() -> Vec<&'static str> {
    Template::names().into()
}

fn languages() -> Vec<&'static str> {
    Language::all().map(Language::name).collect()
}

fn lessons() -> Vec<&'static str> {
    vec!["rules"]
}

fn usual_papers() -> Vec<&'static str> {
    vec!["a4", "a5", "letter", "half-letter", "6x9in", "7x10in", "8.5x11in"]
}
