//! Links, bookmarks and page labels.

use lopdf::{Dictionary, Document, Object, ObjectId, StringFormat, dictionary};

use crate::canvas::{Bookmark, Link, Rect};

/// Text as UTF-16 in hexadecimal, in which no character is special.
pub fn text(text: &str) -> Object {
    let one_line = text.replace(['\n', '\t'], " ");
    let units = [0xfeff].into_iter().chain(one_line.encode_utf16());
    Object::String(units.flat_map(u16::to_be_bytes).collect(), StringFormat::Hexadecimal)
}

/// A rectangle on a page of this height.
pub fn corners(rect: Rect, height: f64) -> Object {
    let corners = [rect.x, height - rect.bottom(), rect.right(), height - rect.y];
    Object::Array(corners.map(|value| Object::Real(((value * 100.0).round() / 100.0) as f32)).into())
}

fn destination(page: ObjectId) -> Object {
    Object::Array(vec![page.into(), "Fit".into()])
}

pub fn link(link: &Link, height: f64, pages: &[ObjectId]) -> Dictionary {
    dictionary! {
        "Type" => "Annot",
        "Subtype" => "Link",
        "Rect" => corners(link.area, height),
        "Border" => vec![0.into(), 0.into(), 0.into()],
        "Dest" => destination(pages[link.to]),
    }
}

/// Writes `node` as the parent of the bookmarks. Only the top level is shown open.
pub fn outline(pdf: &mut Document, id: ObjectId, mut node: Dictionary, children: &[Bookmark], pages: &[ObjectId]) {
    let ids: Vec<_> = children.iter().map(|_| pdf.new_object_id()).collect();
    for (at, child) in children.iter().enumerate() {
        let mut item =
            dictionary! { "Title" => text(&child.title), "Parent" => id, "Dest" => destination(pages[child.page]) };
        for (key, neighbour) in [("Prev", at.checked_sub(1).map(|at| &ids[at])), ("Next", ids.get(at + 1))] {
            neighbour.into_iter().for_each(|&neighbour| item.set(key, neighbour));
        }
        outline(pdf, ids[at], item, &child.children, pages);
    }
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
        node.set("First", first);
        node.set("Last", last);
        node.set("Count", if node.has(b"Parent") { -(ids.len() as i64) } else { ids.len() as i64 });
    }
    pdf.set_object(id, node);
}

/// Makes a viewer show the printed page numbers, also in an extract.
pub fn labels(numbers: &[usize]) -> Dictionary {
    let starts = numbers.iter().enumerate().filter(|&(at, &number)| at == 0 || numbers[at - 1] + 1 != number);
    let ranges = starts
        .flat_map(|(at, &number)| [Object::from(at as i64), dictionary! { "S" => "D", "St" => number as i64 }.into()]);
    dictionary! { "Nums" => ranges.collect::<Vec<_>>() }
}
