//! A built-in picture as it is, blurred noise, or the user's picture. Sweeps finish each. Frozen.

mod mend;
mod pattern;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::board::{Name, Nonogram};
use super::sweeps::Clues;
use super::{PATTERN, most_runs};
use crate::board::Level::{Easy, Hard, Medium};
use crate::board::{
    Bitmap, Catalogue, Edition, Gallery, Level, Made, Maker, Material, Order, OwnPicture, Random, Size, Sizes, Style,
    Takes, Target,
};
use crate::kinds::deduction::Deduced;
use crate::kinds::icons::{self, PICTURE};
use crate::kinds::likeness::Likeness;
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, phrase};

const SIDES: Sizes = Sizes::EachWay { shortest: 5, longest: 30 };

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Two,
    sizes: SIDES,
    default_side: 15,
    styles: &[PICTURE, PATTERN],
    starters: None,
    levels,
    week: [
        (10, PATTERN, Easy),
        (15, PICTURE, Easy),
        (10, PATTERN, Medium),
        (15, PICTURE, Medium),
        (20, PICTURE, Medium),
        (15, PICTURE, Hard),
        (20, PATTERN, Hard),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    gallery: Some(Gallery {
        edition: icons::edition,
        names: |edition, size| icons::all(edition, size).iter().map(|icon| icon.name).collect(),
        style: Some(PICTURE),
        is_needed: false,
        is_in_turn,
        is_used_up: true,
        credit: |target| icons::of(target)?.credit(),
    }),
    children_sides: Some([5, 10, 10]),
    sizes,
    ..Maker::new(&[Takes::Pictures], make)
};

pub fn levels(size: Size, style: Style) -> &'static [Level] {
    match size.shorter() {
        // A picture would be lost in a smaller grid, or leave most of a long one blank.
        shorter if style == PICTURE && (shorter < 15 || 3 * size.longer() > 4 * shorter) => &[],
        ..8 => Medium.and_below(),
        _ => Hard.and_below(),
    }
}

/// If it is finished by sweeps, and its clues keep to their room.
fn level_of(clues: &Clues) -> Option<Level> {
    let ([across, down], Size { width, height }) = (clues.longest(), clues.size());
    Some((across <= most_runs(width) && down <= most_runs(height)).then(|| clues.sweep())??.grade()?.level)
}

fn is_in_turn(Target { size, level, subject, .. }: Target, number: u16) -> bool {
    type Levels = HashMap<(Size, Edition, u16), Option<Level>>;
    static KNOWN: LazyLock<Mutex<Levels>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let icon = &icons::all(subject.edition, size)[usize::from(number)];
    *known.entry((size, subject.edition, number)).or_insert_with(|| level_of(&Clues::of(&icon.at_size(size))))
        == Some(level)
}

/// A picture that is drawn cell by cell keeps its cells. Any other gets the default on its shorter side.
fn sizes(material: &Material) -> Vec<Size> {
    let Some(picture) = material.picture.as_ref().map(|picture| &picture.bitmap) else { return Vec::new() };
    if SIDES.has(picture.size) {
        return vec![picture.size];
    }
    let size = picture.cropped().map_or(picture.size, |cropped| cropped.size);
    let longer = (CATALOGUE.default_side * size.longer() / size.shorter()).min(20);
    let side = |own: usize| ((2 * longer * own + size.longer()) / (2 * size.longer())).max(5);
    vec![Size { width: side(size.width), height: side(size.height) }]
}

fn make(order: &Order, random: &mut Random) -> Result<Made, Problem> {
    let Target { size, level, subject, .. } = order.target;
    let (picture, name, changed) = match (&order.material.picture, subject.picture) {
        (Some(own), _) => {
            let (picture, changed) = of_own(own, size)?;
            (picture, own.caption.clone().map(Name::Own), changed)
        }
        (None, Some(number)) => {
            let icon = &icons::all(subject.edition, size)[usize::from(number)];
            let (picture, changed) = mend::mended(icon.at_size(size), None, icon.name)?;
            (picture, Some(Name::BuiltIn(icon)), changed)
        }
        (None, None) => (pattern::draw(size, level, random).ok_or_else(|| problem!("material-no_pattern"))?, None, 0),
    };
    let board = Nonogram::new(Clues::of(&picture), name);
    let found = board.graded().map(|(grade, _)| grade.level);
    if let Some(found) = found.filter(|&found| order.is_level_asked && found != level) {
        return Err(
            problem!("material-picture_of_other_level", size = size, found = found, level = level).about("pictures")
        );
    }
    let note = (changed > 0).then(|| phrase!("material-cells_changed", count = changed));
    let answer = picture.ink.into_iter().map(u8::from).collect();
    Ok(Made { board: Arc::new(board), answer, level: found, note })
}

/// With the number of cells that had to be changed.
fn of_own(own: &OwnPicture, size: Size) -> Result<(Bitmap, usize), Problem> {
    let picture = own.bitmap.cropped().filter(|_| own.bitmap.size != size).unwrap_or_else(|| own.bitmap.clone());
    // A slight picture is made bolder, until it shades a quarter of the cells.
    let [tries @ .., boldest] = [50, 35, 20, 8].map(|percent| picture.fitted(size, percent));
    let covered = tries.into_iter().find(|covered| 4 * covered.count() >= size.area()).unwrap_or(boldest);
    let likeness = Likeness::new(&picture, size);
    if covered.count() == size.area() || likeness.traced.with(&covered).count() == 0 {
        return Err(
            problem!("material-picture_of_one_colour", size = size, name = Phrase::quoted(&own.name)).about("pictures")
        );
    }
    likeness.check(own)?;
    match mend::mended(covered, None, &own.name) {
        Ok(mended) if likeness.is_kept_by(&mended.0) => Ok(mended),
        _ => {
            // Thin slanting lines often leave two solutions, which bolder ones do not.
            let tries = [likeness.traced.clone(), likeness.traced.with(&likeness.touched)];
            let [fine, bold] = tries.map(|grid| mend::mended(grid, Some(&likeness.lines), &own.name));
            let changes =
                |mended: &Result<(Bitmap, usize), Problem>| mended.as_ref().map_or(usize::MAX, |mended| mended.1);
            if changes(&fine) <= changes(&bold).saturating_add(1) { fine } else { bold }
        }
    }
}
