//! Where a section names no size, ours must fit the paper. Only a book that could else not be printed
//! gets a smaller one, so no other puzzle depends on the paper.

use super::assets::Assets;
use super::avoid::Series;
use super::{keys, puzzles};
use crate::book::Plan;
use crate::input::{Fields, Node};
use crate::layout::{Design, fit, shrunk_kinds};
use crate::problem::Problems;

/// The plan of the spec at the largest sizes that fit, if its own do not and its words have room in those.
/// `design` has the sections of `plan`.
pub fn refitted(root: &Node, plan: &Plan, design: &mut Design, assets: &Assets, series: &mut Series) -> Option<Plan> {
    let entries = plan.entries();
    if !entries.iter().any(|entry| entry.description.kind.can_shrink()) {
        return None;
    }
    // A smaller grid is better than a second page for each puzzle.
    for may_run_on in [false, true] {
        design.may_run_on = may_run_on;
        if fit(design, &entries, &[], 0.0).is_ok() {
            return None;
        }
        let (sides, mut problems) = (shrunk_kinds(design, &entries), Problems::default());
        let mut fields = Fields::new(root, &keys::BOOK.names(), &mut problems);
        let (plan, _) = puzzles::read(&mut fields, design.front.volume.as_deref(), &sides, assets, series);
        if problems.is_empty() && fit(design, &plan.entries(), &[], 0.0).is_ok() {
            return Some(plan);
        }
    }
    None
}
