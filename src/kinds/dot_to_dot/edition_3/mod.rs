//! Dots on the corners of a picture's outline, each with a place for its number. Nothing is left to chance. Frozen.

mod dots;
mod geometry;
mod numbers;
mod sketch;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use self::sketch::Sketch;
use super::board::DotToDot;
use super::{COUNTS, LETTERS};
use crate::board::Level::{Easy, Medium};
use crate::board::{Catalogue, Edition, Gallery, Made, Maker, Order, Random, Sizes, Style, Subject, Takes, Target};
use crate::kinds::icons;
use crate::kinds::packs::{PICTURES, Pack, Packed};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

const FEWEST: usize = 10;
const SIDES: [usize; 111] = {
    let (mut sides, mut at) = ([0; 111], 0);
    while at < sides.len() {
        sides[at] = FEWEST + at;
        at += 1;
    }
    sides
};

pub const CATALOGUE: Catalogue = Catalogue {
    edition: Edition::Three,
    sizes: Sizes::Squares(&SIDES),
    default_side: 30,
    styles: &[COUNTS[0].0, COUNTS[1].0, COUNTS[2].0, COUNTS[3].0, COUNTS[4].0, COUNTS[5].0],
    starters: None,
    levels: |size, style| if style == LETTERS && size.width > 26 { &[] } else { Medium.and_below() },
    week: [
        (20, Style::STANDARD, Easy),
        (25, Style::STANDARD, Easy),
        (30, Style::STANDARD, Easy),
        (40, Style::STANDARD, Easy),
        (50, Style::STANDARD, Medium),
        (60, Style::STANDARD, Medium),
        (80, Style::STANDARD, Medium),
    ],
    generate: |target, random| MAKER.generate(target, random),
};

pub const MAKER: Maker = Maker {
    gallery: Some(Gallery {
        edition: |edition, _| PACK.edition(PICTURES, edition),
        names: |edition, _| all(edition).iter().map(|picture| picture.name).collect(),
        style: None,
        is_needed: true,
        is_in_turn,
        is_used_up: true,
        credit: |_| Some(key!("drawings_credit")),
    }),
    ..Maker::new(&[Takes::Pictures, Takes::Counting], make)
};

/// How often dots whose numbers have no room are moved.
const ATTEMPTS: usize = 40;
/// How far the joined dots may stray from the outline of a picture that comes in turn.
const MOST_ASTRAY: i32 = 30;
/// With fewer dots than this, every outline strays more.
const FEW: usize = 20;

/// Of the numbers beside so many dots, in thousandths of the side.
pub fn type_size(dots: usize) -> i32 {
    match dots {
        ..=15 => 46,
        16..=30 => 37,
        31..=40 => 30,
        41..=50 => 26,
        51..=70 => 23,
        71..=95 => 20,
        _ => 17,
    }
}

struct Picture {
    name: &'static str,
    /// The name of the drawing that it is after.
    drawing: &'static str,
    pack: Pack,
    sketch: std::sync::OnceLock<Option<Sketch>>,
}

static PACK: Packed<Vec<Picture>> = Packed::new("dots.txt", |pack| {
    pack.entries().map(|(name, drawing)| Picture { name, drawing, pack, sketch: std::sync::OnceLock::new() }).collect()
});

fn all(edition: Edition) -> &'static [Picture] {
    PACK.get(PICTURES, edition).map_or(&[], Vec::as_slice)
}

fn of(subject: Subject) -> Option<&'static Picture> {
    let number = usize::from(subject.picture?);
    all(subject.edition).get(number)
}

pub fn name_of(subject: Subject) -> Option<&'static str> {
    Some(of(subject)?.name)
}

pub fn drawing_of(subject: Subject) -> Option<&'static str> {
    Some(of(subject)?.drawing)
}

pub fn known_name(name: &str) -> Option<&'static str> {
    all(Edition::Three).iter().map(|picture| picture.name).find(|&known| known == name)
}

impl Picture {
    /// Each has a file of its own, so that the player fetches just one.
    fn sketch(&self) -> Option<&Sketch> {
        let read = || Sketch::of(&icons::from_runs(self.pack.entries_of(&format!("dots/{}.txt", self.name)).next()?.1));
        self.sketch.get_or_init(read).as_ref()
    }
}

/// The first is for the solved example.
fn is_in_turn(target: Target, number: u16) -> bool {
    static KNOWN: LazyLock<Mutex<HashMap<Target, bool>>> = LazyLock::new(Mutex::default);
    let target = Target { subject: Subject { picture: Some(number), ..target.subject }, ..target };
    let most = MOST_ASTRAY + 3 * FEW.saturating_sub(target.size.width) as i32;
    let is_true = || {
        let puzzle = of(target.subject).and_then(Picture::sketch).and_then(|sketch| puzzle(sketch, target));
        puzzle.is_some_and(|(_, astray)| astray <= most)
    };
    number > 0 && *KNOWN.lock().unwrap_or_else(PoisonError::into_inner).entry(target).or_insert_with(is_true)
}

fn make(order: &Order, _: &mut Random) -> Result<Made, Problem> {
    let (target, own) = (order.target, order.material.picture.as_ref());
    let own_sketch = own.and_then(|own| Sketch::of(&own.bitmap));
    let (sketch, shown, name) = match (own, of(target.subject)) {
        (Some(own), _) => (own_sketch.as_ref(), own.name.as_str(), own.caption.clone()),
        (None, Some(picture)) => (picture.sketch(), picture.name, Some(picture.name.into())),
        (None, None) => (None, "", None),
    };
    let shown = Phrase::quoted(shown);
    let sketch = sketch.ok_or_else(|| problem!("material-no_outline", name = shown.clone()).about("pictures"))?;
    let Some((board, _)) = puzzle(sketch, target) else {
        let has_room =
            |&count: &usize| puzzle(sketch, Target { size: crate::board::Size::square(count), ..target }).is_some();
        let problem = problem!("material-no_room_for_dots", name = shown, count = target.size.width).about("pictures");
        let fewer = (FEWEST..target.size.width).step_by(5).rev().find(has_room);
        return Err(fewer
            .into_iter()
            .fold(problem, |problem, size| problem.hint(crate::words::phrase!("spec-size_works", size = size))));
    };
    let answer = vec![1; board.dots.len() - 1];
    Ok(Made { board: Arc::new(DotToDot { name, ..board }), answer, level: Some(target.level), note: None })
}

/// With how far its lines stray from the outline.
fn puzzle(sketch: &Sketch, Target { size, style, level, .. }: Target) -> Option<(DotToDot, i32)> {
    let (count, mut barred) = (size.width, Vec::new());
    for _ in 0..ATTEMPTS {
        let (mut dots, astray) = dots::choose(&sketch.outline, count, type_size(count), &barred)?;
        // An easy one starts at the top, and runs as a clock does.
        let top = (0..count).min_by_key(|&at| (dots[at][1], dots[at][0]))?;
        dots.rotate_left(top);
        if level > Easy {
            dots.reverse();
            dots.rotate_left(count / 3);
        }
        match numbers::place(&dots, &sketch.details, style) {
            Ok(numbers) => {
                return Some((DotToDot { dots, numbers, details: sketch.details.clone(), style, name: None }, astray));
            }
            Err(crowded) => barred.extend(crowded),
        }
    }
    None
}
