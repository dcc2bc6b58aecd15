//! Pictures from PNG, JPEG and SVG files.

mod decode;
mod frozen;
mod profile;
mod raster;
mod svg;

use sha2::{Digest, Sha256};

use self::frozen::Shapeless;
use crate::board::Bitmap;
use crate::canvas::{Colours, Content, Picture, Point};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

/// Where a picture is to be printed.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub colours: Colours,
    /// The most room that it can get, in points.
    pub room: Point,
    /// Whether it covers that room, and does not just fit within it.
    pub covers: bool,
}

impl Setting {
    /// The points to a unit of a picture of this size, at the most.
    fn scale(self, size: Point) -> f64 {
        let (across, down) = (self.room.x / size.x, self.room.y / size.y);
        if self.covers { across.max(down) } else { across.min(down) }
    }
}

struct Read {
    size: Point,
    content: Content,
    note: Option<Phrase>,
}

fn damaged(name: &Phrase, cause: impl Into<Phrase>) -> Problem {
    problem!("picture-damaged", name = name.clone(), cause = cause.into())
}

/// In the words of the library that gave up on it.
fn undecodable(name: &Phrase, error: impl ToString) -> Problem {
    damaged(name, error.to_string().trim())
}

/// The picture, and what its owner should know about it. The format is told from the content.
pub fn picture(file: &str, bytes: Vec<u8>, setting: Setting) -> Result<(Picture, Option<Phrase>), Problem> {
    let name = &Phrase::from(file);
    let digest =
        Sha256::new().chain_update(&bytes).chain_update([setting.colours as u8, setting.covers.into()]).finalize();
    let Read { size, content, note } = match decode::bitmap(name, &bytes, setting.colours)? {
        Some(bitmap) => raster::finish(name, bitmap, setting)?,
        None => svg::read(name, as_svg(name, bytes)?, setting)?,
    };
    Ok((Picture { name: file.into(), digest: std::array::from_fn(|at| digest[at]), size, content }, note))
}

/// For bytes that are no PNG or JPEG.
fn as_svg(name: &Phrase, bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    let start: Vec<_> = bytes.iter().copied().filter(|&byte| byte != 0 && byte.is_ascii()).take(200).collect();
    if start.trim_ascii_start().starts_with(b"<") {
        return Ok(bytes);
    }
    Err(problem!("picture-unknown_format", name = name.clone()))
}

/// As black and white, for a puzzle to be made from.
pub fn bitmap(file: &str, bytes: Vec<u8>) -> Result<Bitmap, Problem> {
    let name = &Phrase::from(file);
    let decode::Bitmap { mut image, orientation, .. } = match decode::bitmap(name, &bytes, Colours::Rgb)? {
        Some(bitmap) => bitmap,
        None => svg::small(name, as_svg(name, bytes)?, frozen::LONGEST_SIDE)?,
    };
    image.apply_orientation(orientation);
    frozen::bitmap(&image.into_rgba8()).map_err(|shapeless| {
        let problem = match shapeless {
            Shapeless::Blank => problem!("picture-blank", name = file),
            Shapeless::NoFigure => problem!("picture-no_figure", name = file),
        };
        problem.hint(key!("picture-choose_bolder"))
    })
}

#[cfg(test)]
mod tests;
