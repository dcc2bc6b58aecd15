//! Links, bookmarks and page labels.

use pdf_writer::types::{AnnotationType, NumberingStyle};
use pdf_writer::writers::{Catalog, Destination, PageLabel};
use pdf_writer::{Name, Ref, TextStr};

use super::file::{File, corners, one_line};
use crate::canvas::{Bookmark, Link};

/// On a page of this height.
pub fn link(file: &mut File, link: &Link, height: f64, pages: &[Ref]) -> Ref {
    let id = file.new_id();
    let mut annotation = file.pdf.annotation(id);
    annotation.subtype(AnnotationType::Link).rect(corners(link.area, height)).border(0.0, 0.0, 0.0, None);
    annotation.insert(Name(b"Dest")).start::<Destination>().page(pages[link.to]).fit();
    id
}

/// Only the top level is shown open.
pub fn outline(file: &mut File, bookmarks: &[Bookmark], pages: &[Ref]) -> Option<Ref> {
    if bookmarks.is_empty() {
        return None;
    }
    let root = file.new_id();
    let ids = items(file, root, bookmarks, pages);
    file.pdf.outline(root).first(ids[0]).last(ids[ids.len() - 1]).count(ids.len() as i32);
    Some(root)
}

fn items(file: &mut File, parent: Ref, bookmarks: &[Bookmark], pages: &[Ref]) -> Vec<Ref> {
    let ids: Vec<_> = bookmarks.iter().map(|_| file.new_id()).collect();
    for (at, bookmark) in bookmarks.iter().enumerate() {
        let children = items(file, ids[at], &bookmark.children, pages);
        let mut item = file.pdf.outline_item(ids[at]);
        item.title(TextStr(&one_line(&bookmark.title))).parent(parent);
        item.dest().page(pages[bookmark.page]).fit();
        if at > 0 {
            item.prev(ids[at - 1]);
        }
        if let Some(&next) = ids.get(at + 1) {
            item.next(next);
        }
        if let (Some(&first), Some(&last)) = (children.first(), children.last()) {
            item.first(first).last(last).count(-(children.len() as i32));
        }
    }
    ids
}

/// Makes a viewer show the printed page numbers, also in an extract.
pub fn labels(catalogue: &mut Catalog, numbers: &[usize]) {
    let mut tree = catalogue.insert(Name(b"PageLabels")).dict();
    let mut ranges = tree.insert(Name(b"Nums")).array();
    for (at, &number) in numbers.iter().enumerate() {
        if at == 0 || numbers[at - 1] + 1 != number {
            ranges.item(at as i32);
            ranges.push().start::<PageLabel>().style(NumberingStyle::Arabic).offset(number as i32);
        }
    }
}
