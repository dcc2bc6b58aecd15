//! The built-in pictures. Their order and their bitmaps are frozen with edition 2.

use std::sync::LazyLock;

use crate::board::{Bitmap, Gallery, Order, Size, Style, StyleNames};
use crate::input::shipped;
use crate::problem::Problem;
use crate::words::{Language, key};

/// Of a puzzle that shows something.
pub const PICTURE: Style = Style(&StyleNames { is_showy: true, ..StyleNames::new("picture", b'F') });

/// The pictures as outlines for puzzles of any style.
pub const SHAPES: Gallery = Gallery {
    names: || all().iter().map(|icon| icon.name).collect(),
    style: None,
    is_in_turn: |_, _| false,
    is_used_up: false,
    credit: Some(key!("pictures_credit")),
};

/// Each has been drawn for this size, cell by cell.
const SMALL: Size = Size::square(15);

pub struct Icon {
    pub name: &'static str,
    /// In the order of the languages.
    titles: [&'static str; 4],
    /// Four hexadecimal digits for each row.
    small: &'static str,
    /// A width, a height, and the lengths of white and black runs in turn.
    large: &'static str,
}

pub fn all() -> &'static [Icon] {
    static ALL: LazyLock<Vec<Icon>> = LazyLock::new(|| {
        let icon = |line: &'static str| {
            let [name, en, de, fr, es, small, large] = line.split(" | ").collect::<Vec<_>>().try_into().ok()?;
            Some(Icon { name, titles: [en, de, fr, es], small, large })
        };
        shipped!("material/pictures.txt").lines().filter_map(icon).collect()
    });
    &ALL
}

pub fn numbered(number: u16) -> &'static Icon {
    &all()[usize::from(number)]
}

impl Icon {
    pub fn title(&self, language: Language) -> &'static str {
        self.titles[language as usize]
    }

    pub fn large(&self) -> Bitmap {
        let mut numbers = self.large.split(' ').filter_map(|number| number.parse().ok());
        let size = Size { width: numbers.next().unwrap_or(0), height: numbers.next().unwrap_or(0) };
        let runs = numbers.enumerate().flat_map(|(at, length)| std::iter::repeat_n(at % 2 == 1, length));
        Bitmap { size, ink: runs.collect() }
    }

    pub fn at_size(&self, size: Size) -> Bitmap {
        if size.shorter() > SMALL.width {
            return self.large().fitted(size, 50);
        }
        let bits = |row: usize| u16::from_str_radix(&self.small[4 * row..4 * row + 4], 16).unwrap_or(0);
        let small = Bitmap::new(SMALL, |row, col| bits(row) >> (SMALL.width - 1 - col) & 1 == 1);
        if size.shorter() < SMALL.width {
            return small.fitted(size, 50);
        }
        let (top, left) = ((size.height - SMALL.height) / 2, (size.width - SMALL.width) / 2);
        Bitmap::new(size, |row, col| small.at(row.wrapping_sub(top), col.wrapping_sub(left)))
    }
}

/// The cells of the shape that is ordered, if any is.
pub fn shape(Order { target, material, .. }: &Order) -> Result<Option<Bitmap>, Problem> {
    match &material.picture {
        Some(own) => super::likeness::shape(own, target.size).map(Some),
        None => Ok(target.subject.picture.map(|number| numbered(number).large().silhouette().fitted(target.size, 40))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_whole_picture() {
        assert_eq!(all().len(), shipped!("material/pictures.txt").lines().count());
        for icon in all() {
            let large = icon.large();
            assert!(large.ink.len() == large.size.area() && icon.at_size(SMALL).count() > 50, "{}", icon.name);
        }
    }
}
