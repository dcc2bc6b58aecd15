//! Edition 2, with pictures at 5x5 and 10x10 too. Frozen.

use super::{PATTERN, edition_2};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{Catalogue, Edition, Size};
use crate::kinds::icons::PICTURE;

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    levels: |size, style| {
        let has_both = [5, 10].map(Size::square).contains(&size);
        edition_2::levels(size, if has_both { PATTERN } else { style })
    },
    week: [
        (10, PICTURE, Easy),
        (15, PICTURE, Easy),
        (10, PICTURE, Medium),
        (15, PICTURE, Medium),
        (20, PICTURE, Medium),
        (15, PICTURE, Hard),
        (20, PATTERN, Hard),
    ],
    ..edition_2::CATALOGUE
};
