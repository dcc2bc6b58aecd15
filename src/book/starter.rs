//! The commented specs that `init` writes.

use crate::board::Edition;
use crate::input::Keyword;
use crate::kinds;
use crate::kinds::vocabulary::Topic;
use crate::layout::{Ink, Template};
use crate::words::Language;

/// What people come to make.
#[derive(Clone, Copy, PartialEq)]
pub enum Starter {
    Variety,
    WordSearch,
    Activities,
    Worksheets,
    Dailies,
    Christmas,
    Crosswords,
    BrainGames,
}

impl Keyword for Starter {
    const WHAT: crate::words::Key = crate::key!("keyword-book");
    const NAMES: &'static [(&'static str, Self)] = &[
        ("variety", Self::Variety),
        ("word-search", Self::WordSearch),
        ("activities", Self::Activities),
        ("worksheets", Self::Worksheets),
        ("dailies", Self::Dailies),
        ("christmas", Self::Christmas),
        ("crosswords", Self::Crosswords),
        ("brain-games", Self::BrainGames),
    ];
    const ALIASES: &'static [(&'static str, Self)] = &[
        ("word searches", Self::WordSearch),
        ("activity", Self::Activities),
        ("children", Self::Activities),
        ("worksheet", Self::Worksheets),
        ("year", Self::Dailies),
        ("crossword", Self::Crosswords),
        ("brain game", Self::BrainGames),
        ("xmas", Self::Christmas),
    ];
}

/// Puzzles to a section at home, and at a shop: a spine with a title on it takes about a hundred pages.
const COUNTS: [usize; 2] = [6, 24];

impl Starter {
    /// For a computer with this locale. Where that names no country's English, a shop's largest market decides.
    pub fn usual_language(self, template: Option<&str>, locale: &str) -> Language {
        let american = Language::tagged("en-US").unwrap_or_default();
        let is_for_shop = Template::built_in(template.unwrap_or(self.usual_template())).shop.is_some();
        let is_american = if locale.starts_with("en-") { locale.starts_with("en-US") } else { is_for_shop };
        if is_american { american } else { Language::ENGLISH }
    }

    fn usual_template(self) -> &'static str {
        match self {
            Self::Variety | Self::Worksheets => "home",
            Self::WordSearch => "large-print",
            Self::Activities | Self::Dailies | Self::Christmas | Self::Crosswords | Self::BrainGames => "kdp",
        }
    }

    /// `template` must be the name of a built-in one. `year` is this one.
    pub fn text(self, template: Option<&str>, language: Language, seed: &str, year: i32) -> String {
        let template = template.unwrap_or(self.usual_template());
        let is_for_shop = Template::built_in(template).shop.is_some();
        let inks = Template::built_in(template).shop.map(|shop| shop.inks()).unwrap_or_default();
        let is_of_christmas = |topic: &&Topic| topic.collection == Some("christmas") && topic.ages.is_none();
        let christmas = if self == Self::Christmas {
            Topic::all(language, Edition::LATEST).iter().filter(is_of_christmas).count()
        } else {
            0
        };
        let (head, sections) = match self {
            Self::Variety => include_str!("starters/variety.toml"),
            Self::WordSearch => include_str!("starters/word-search.toml"),
            Self::Activities => include_str!("starters/activities.toml"),
            Self::Worksheets => include_str!("starters/worksheets.toml"),
            Self::Christmas => include_str!("starters/christmas.toml"),
            Self::Crosswords => include_str!("starters/crosswords.toml"),
            Self::BrainGames => include_str!("starters/brain-games.toml"),
            Self::Dailies => include_str!("starters/dailies.toml"),
        }
        .split_once("\n\n")
        .unwrap_or_default();
        let values = [
            ("$head", head.to_string()),
            ("$sections", sections.into()),
            ("$cover", if is_for_shop { include_str!("starters/cover.toml") } else { "" }.into()),
            ("$ink", inks.last().map_or(Ink::Colour, |&ink| ink).name().into()),
            ("$paper", if template == "kdp" { "paper = \"8.5x11in\"" } else { "# paper = \"letter\"" }.into()),
            // Below the rules on each sheet, large print has room for smaller grids only.
            ("$sized", if template == "large-print-home" { "# " } else { "" }.into()),
            ("$mixed", (2 * COUNTS[usize::from(is_for_shop)]).next_multiple_of(10).to_string()),
            ("$bleed", is_for_shop.to_string()),
            ("$christmas", christmas.min(COUNTS[usize::from(is_for_shop)]).to_string()),
            ("$edition", (Edition::LATEST as u8).to_string()),
            ("$kinds", textwrap::fill(&kinds::names().join(", "), 90).replace('\n', "\n# ")),
            ("$templates", Template::names().join(", ")),
            ("$template", template.into()),
            ("$count", COUNTS[usize::from(is_for_shop)].to_string()),
            ("$language", language.name().into()),
            ("$year", year.to_string()),
            ("$next_year", (year + 1).to_string()),
            ("$seed", seed.into()),
        ];
        values
            .iter()
            .fold(include_str!("starters/frame.toml").into(), |text: String, (name, value)| text.replace(name, value))
    }
}
