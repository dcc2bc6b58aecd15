//! An exact example of each technique.

use super::variant::Killer;
use crate::board::Level;
use crate::input::Lines;
use crate::kinds::cages::Repeats;
use crate::kinds::cages::forms::Cages;
use crate::kinds::latin::logic::examples::found_with;
use crate::kinds::latin::{Boxes, Variant};
use crate::problem::Source;

fn found(level: Level, lines: &str, changes: &str) -> String {
    let mut cages = Cages::new(9, Repeats::Never);
    cages.add_lines(&mut Lines::new(&Source::new("test", lines))).unwrap();
    let logic = Killer { boxes: Boxes::NINE, cages: cages.finish().unwrap() }.logic();
    found_with(&*logic, |scan, out| logic.find(level, scan, out), changes)
}

#[test]
fn cage() {
    assert_eq!(
        found(Level::Easy, "5: r1c1 r1c2", "r1c12=12345 r1c2-3"),
        "cage, the 5 cage at r1c1: The 5 cage at r1c1 can only be 1+4 or 2+3. Keep what fits each of its \
         cells: strike 2 and 5 from r1c1; strike 5 from r1c2."
    );
}

#[test]
fn cage_claim() {
    assert_eq!(
        found(Level::Medium, "8: r1c3 r1c4 r1c5", "r1c345=12345 r1c1267-1"),
        "cage-claim, the 8 cage at r1c3: The 8 cage at r1c3 can only be 1+2+5 or 1+3+4, so it needs 1 in \
         r1c3, r1c4 or r1c5. No cell that sees it there, wherever it goes, can have it too: strike 1 from \
         r1c8 and r1c9."
    );
}

#[test]
fn rule_of_45_inside() {
    let cages = "10: r1c1 r1c2 r1c3\n20: r2c1 r2c2 r2c3\n8: r3c1 r3c2";
    assert_eq!(
        found(Level::Medium, cages, "r3c3=678"),
        "rule-of-45, box 1: The digits in box 1 add up to 45. The cages that lie wholly inside make 38, which \
         leaves 7 for r3c3. So strike 6 and 8 from r3c3."
    );
}

#[test]
fn rule_of_45_outside_with_two_cells_open() {
    let cages = "10: r1c1 r1c2 r1c3 r1c4\n20: r2c1 r2c2 r2c3 r2c4\n27: r3c1 r3c2 r3c3 r3c4";
    assert_eq!(
        found(Level::Hard, cages, "r1c4!1 r23c4=2345679"),
        "rule-of-45, box 1: The digits in box 1 add up to 45. The cages that reach in make 57, which leaves \
         12 for what sticks out: r1c4 to r3c4. Less the digits that are written, that is 11 for r2c4 \
         and r3c4. So strike 3 from r2c4 and r3c4."
    );
}
