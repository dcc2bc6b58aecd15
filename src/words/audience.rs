//! Whom a book speaks to.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Adults,
    Children,
}
