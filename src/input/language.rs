//! Languages and audiences, as people name them.

use super::{Keyword, fold, unknown};
use crate::problem::Problem;
use crate::words::{Ages, Audience, Language, key};

impl Keyword for Audience {
    const WHAT: crate::words::Key = crate::key!("keyword-audience");
    const NAMES: &'static [(&'static str, Self)] = &[("adults", Self::Adults), ("children", Self::Children)];
    const ALIASES: &'static [(&'static str, Self)] =
        &[("adult", Self::Adults), ("child", Self::Children), ("kids", Self::Children)];
}

impl Keyword for Ages {
    const WHAT: crate::words::Key = crate::key!("keyword-ages");
    const NAMES: &'static [(&'static str, Self)] =
        &[("4-6", Self::FourToSix), ("7-9", Self::SevenToNine), ("10-12", Self::TenToTwelve)];
    const ALIASES: &'static [(&'static str, Self)] = &[
        ("4 to 6", Self::FourToSix),
        ("4", Self::FourToSix),
        ("5", Self::FourToSix),
        ("6", Self::FourToSix),
        ("7 to 9", Self::SevenToNine),
        ("7", Self::SevenToNine),
        ("8", Self::SevenToNine),
        ("9", Self::SevenToNine),
        ("10 to 12", Self::TenToTwelve),
        ("10", Self::TenToTwelve),
        ("11", Self::TenToTwelve),
        ("12", Self::TenToTwelve),
    ];
}

impl Language {
    /// By its tag or one of its names.
    pub fn find(text: &str) -> Option<Self> {
        let folded = fold(text);
        Self::all().find(|language| language.names().any(|name| fold(name) == folded))
    }

    /// Also takes a region that has no folder of its own, as in "en-GB".
    pub fn read(text: &str) -> Result<Self, Problem> {
        let without_region = || Self::find(text.trim().split_once(['-', '_'])?.0);
        Self::find(text).or_else(without_region).ok_or_else(|| {
            let tags = Vec::from_iter(Self::all().map(Self::name));
            unknown(key!("keyword-language"), text, &tags).longer_hint(key!("input-other_language"))
        })
    }
}
