//! Large tables that the program brings along: words, pictures, languages and Unicode's forms. The player,
//! which a phone must load quickly, gets them from the browser when it first needs them.

#[cfg(any(feature = "books", not(feature = "site")))]
mod source {
    pub use unicode_normalization::UnicodeNormalization;

    /// The text of a file, by its path from the top of the project.
    macro_rules! shipped {
        ($path:literal) => {
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
        };
    }
    pub(crate) use shipped;
}

#[cfg(all(feature = "site", not(feature = "books")))]
#[path = "shipped_by_browser.rs"]
pub(crate) mod source;

pub use source::UnicodeNormalization;
pub(crate) use source::shipped;
