//! A place for each number: clear of all lines, dots and other numbers, and nearest to its own dot.

use super::geometry::{crosses, length, sides};
use super::type_size;
use crate::board::Style;
use crate::kinds::dot_to_dot::{SIDE, Spot, label};

// In hundredths of an em.
const DIGIT_WIDTH: i32 = 62;
const LETTER_WIDTH: i32 = 100;
const HEIGHT: i32 = 76;
/// From a number to a line, to another number, and to the middle of a dot.
const TO_LINE: i32 = 12;
const TO_NUMBER: i32 = 30;
const TO_DOT: i32 = 26;
/// The first has a ring.
const TO_FIRST_DOT: i32 = 40;
/// How much further than its own any other dot must be.
const PLAINLY: i32 = 15;

/// Around a box, in halves of its reach.
const WAYS: [Spot; 16] = [
    [0, -2],
    [1, -2],
    [2, -2],
    [2, -1],
    [2, 0],
    [2, 1],
    [2, 2],
    [1, 2],
    [0, 2],
    [-1, 2],
    [-2, 2],
    [-2, 1],
    [-2, 0],
    [-2, -1],
    [-2, -2],
    [-1, -2],
];

/// The middle of each. The error has the dots whose numbers find no place.
pub fn place(dots: &[Spot], details: &[Vec<Spot>], style: Style) -> Result<Vec<Spot>, Vec<Spot>> {
    let ems = |hundredths: i32| hundredths * type_size(dots.len()) / 100;
    let half = |dot: usize| {
        let label = label(style, dot);
        let width = label.bytes().map(|sign| if sign.is_ascii_digit() { DIGIT_WIDTH } else { LETTER_WIDTH });
        [ems(width.sum()) / 2, ems(HEIGHT) / 2]
    };
    let clearance = |dot: usize| ems(if dot == 0 { TO_FIRST_DOT } else { TO_DOT });
    let lines = Vec::from_iter(sides(dots).chain(details.iter().flat_map(|outline| sides(outline))));
    let is_near = |middle: Spot, half: Spot, spot: Spot, gap: i32| {
        (0..2).all(|axis| (middle[axis] - spot[axis]).abs() < half[axis] + gap)
    };
    let places = |dot: usize| {
        let (own, half) = (dots[dot], half(dot));
        let is_clear = |&middle: &Spot| {
            let reach = length(middle, own) + ems(PLAINLY);
            (0..2).all(|axis| (half[axis]..=SIDE - half[axis]).contains(&middle[axis]))
                && (0..dots.len()).all(|other| {
                    other == dot
                        || length(middle, dots[other]) > reach && !is_near(middle, half, dots[other], clearance(other))
                })
                && !lines.iter().any(|&line| crosses(middle, half.map(|half| half + ems(TO_LINE)), line))
                && !details.iter().fold(false, |is_inked, outline| is_inked != is_within(middle, outline))
        };
        let around = WAYS.map(|way| [0, 1].map(|axis| own[axis] + way[axis] * (half[axis] + clearance(dot)) / 2));
        let mut places = Vec::from_iter(around.into_iter().filter(is_clear));
        // Outside the figure, and away from both neighbours.
        let [before, after] = [dots.len() - 1, 1].map(|step| dots[(dot + step) % dots.len()]);
        let worth = |middle: Spot| length(middle, before).min(length(middle, after)) - 2 * length(middle, own);
        places.sort_by_cached_key(|&middle| (is_within(middle, dots), -worth(middle)));
        places
    };
    let mut all = Vec::from_iter((0..dots.len()).map(|dot| (dot, places(dot))));
    all.sort_by_key(|(_, places)| places.len());
    let (mut numbers, mut crowded) = (vec![None::<Spot>; dots.len()], Vec::new());
    let halves = Vec::from_iter((0..dots.len()).map(half));
    for (dot, places) in all {
        let touches = |middle: Spot, other: usize| {
            let both = [0, 1].map(|axis| halves[dot][axis] + halves[other][axis]);
            numbers[other].is_some_and(|spot| is_near(middle, both, spot, ems(TO_NUMBER)))
        };
        let found = places.into_iter().find(|&middle| !(0..dots.len()).any(|other| touches(middle, other)));
        numbers[dot] = found;
        crowded.extend(found.is_none().then_some(dots[dot]));
    }
    numbers.into_iter().collect::<Option<_>>().ok_or(crowded)
}

fn is_within([x, y]: Spot, outline: &[Spot]) -> bool {
    let passes_on_right = |&[from, to]: &[Spot; 2]| {
        (from[1] > y) != (to[1] > y) && x < from[0] + (y - from[1]) * (to[0] - from[0]) / (to[1] - from[1])
    };
    sides(outline).filter(passes_on_right).count() % 2 == 1
}
