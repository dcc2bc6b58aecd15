//! Whom a book speaks to.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Adults,
    Children,
}

/// Of the children whom a book or a topic is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ages {
    FourToSix,
    SevenToNine,
    TenToTwelve,
}
