//! The built-in outlines of mazes and word searches. In edition 2 they are those of the nonograms' pictures.

use crate::board::{Bitmap, Edition, Gallery, Order, Size, Subject};
use crate::kinds::icons;
use crate::kinds::packs::{PICTURES, Pack, Packed};
use crate::problem::Problem;
use crate::words::{Key, key};

pub const GALLERY: Gallery = Gallery {
    edition: |edition, size| {
        if edition < Edition::Three { icons::edition(edition, size) } else { SHAPES.edition(PICTURES, edition) }
    },
    names: |edition, size| match all(edition) {
        Some(shapes) => {
            shapes.iter().take_while(|shape| shape.least <= size.shorter()).map(|shape| shape.name).collect()
        }
        None => icons::all(edition, size).iter().map(|icon| icon.name).collect(),
    },
    style: None,
    is_needed: false,
    is_in_turn: |_, _| false,
    is_used_up: false,
    credit: |target| Some(of(target.subject).map_or(key!("pictures_credit"), |shape| shape.credit)),
};

struct Shape {
    name: &'static str,
    /// The side from which it can be recognised. The pack is in this order.
    least: usize,
    credit: Key,
    runs: &'static str,
}

static SHAPES: Packed<Vec<Shape>> = Packed::new("shapes.txt", read);

fn read(pack: Pack) -> Vec<Shape> {
    let shape = |(name, rest): (&'static str, &'static str)| {
        let (least, rest) = rest.split_once(" | ")?;
        let (source, runs) = rest.split_once(" | ")?;
        let credit = if source == "fluent" { key!("drawings_credit") } else { key!("pictures_credit") };
        Some(Shape { name, least: least.parse().ok()?, credit, runs })
    };
    pack.entries().filter_map(shape).collect()
}

fn all(edition: Edition) -> Option<&'static Vec<Shape>> {
    (edition >= Edition::Three).then(|| SHAPES.get(PICTURES, edition))?
}

fn of(subject: Subject) -> Option<&'static Shape> {
    // First, so that the player fetches no shapes for a puzzle that has none.
    let number = usize::from(subject.picture?);
    all(subject.edition)?.get(number)
}

/// The cells of a built-in shape, if the subject has one. Fails if the size is too small for it.
pub fn built_in(subject: Subject, size: Size) -> Result<Option<Bitmap>, Problem> {
    let outline = match (of(subject), subject.picture) {
        (Some(shape), _) if shape.least > size.shorter() => {
            return GALLERY.named(shape.name, subject.edition, size).map(|_| None);
        }
        (Some(shape), _) => icons::from_runs(shape.runs),
        (None, Some(number)) => icons::all(subject.edition, size)[usize::from(number)].large().silhouette(),
        (None, None) => return Ok(None),
    };
    Ok(Some(outline.fitted(size, 40)))
}

/// The cells of the shape that is ordered, if any is.
pub fn ordered(Order { target, material, .. }: &Order) -> Result<Option<Bitmap>, Problem> {
    match &material.picture {
        Some(own) => crate::kinds::likeness::shape(own, target.size).map(Some),
        None => built_in(target.subject, target.size).map_err(|problem| problem.about("shape")),
    }
}
