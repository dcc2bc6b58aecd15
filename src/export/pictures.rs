//! Pictures as objects of a PDF, which any number of pages can show.

use std::fmt;

use pdf_writer::{Filter, Ref};

use super::content;
use super::file::{File, corners, deflate};
use crate::canvas::{Colours, Content, Packing, Picture, Rect};

/// By which content streams call it.
pub fn name(picture: &Picture) -> String {
    format!("P{:016X}", u64::from_be_bytes(picture.digest))
}

pub fn embed(file: &mut File, picture: &Picture) -> Result<Ref, fmt::Error> {
    let id = file.new_id();
    match &picture.content {
        Content::Pixels(pixels) => {
            let mut image = file.pdf.image_xobject(id, &pixels.bytes);
            image.filter(if pixels.packing == Packing::Jpeg { Filter::DctDecode } else { Filter::FlateDecode });
            image.width(pixels.width as i32).height(pixels.height as i32).bits_per_component(8);
            match pixels.colours {
                Colours::Grey => image.color_space().device_gray(),
                Colours::Rgb => image.color_space().device_rgb(),
            }
        }
        Content::Shapes(shapes) => {
            let size = picture.size;
            let bytes = deflate(content::shapes(shapes, size.y)?.as_bytes());
            let mut form = file.pdf.form_xobject(id, &bytes);
            form.filter(Filter::FlateDecode);
            form.bbox(corners(Rect::new(0.0, 0.0, size.x, size.y), size.y)).resources();
        }
    }
    Ok(id)
}
