//! Pictures from PNG, JPEG and SVG files.

mod bitmap;
mod decode;
mod ground;
mod profile;
mod raster;
mod shrink;
mod svg;

pub use bitmap::bitmap;

use sha2::{Digest, Sha256};

use crate::canvas::{Colours, Content, Picture, Point};
use crate::problem::Problem;
use crate::words::Phrase;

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

fn damaged(name: &str, cause: impl std::fmt::Display) -> Problem {
    Problem::new(format!("the picture {name} is damaged or cut short: {}", cause.to_string().trim()))
        .hint("open it in a picture editor, and save it again")
}

/// The picture, and what its owner should know about it. The format is told from the content.
pub fn picture(name: &str, bytes: Vec<u8>, setting: Setting) -> Result<(Picture, Option<Phrase>), Problem> {
    let digest =
        Sha256::new().chain_update(&bytes).chain_update([setting.colours as u8, setting.covers.into()]).finalize();
    let Read { size, content, note } = match decode::bitmap(name, &bytes, setting.colours)? {
        Some(bitmap) => raster::finish(name, bitmap, setting)?,
        None => svg::read(name, as_svg(name, bytes)?, setting)?,
    };
    Ok((Picture { name: name.into(), digest: std::array::from_fn(|at| digest[at]), size, content }, note))
}

/// For bytes that are no PNG or JPEG.
fn as_svg(name: &str, bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    let start: Vec<_> = bytes.iter().copied().filter(|&byte| byte != 0 && byte.is_ascii()).take(200).collect();
    if start.trim_ascii_start().starts_with(b"<") {
        return Ok(bytes);
    }
    let problem = Problem::new(format!("{name} is not a PNG, JPEG or SVG picture"));
    Err(problem.hint("save it in one of these formats; a new ending is not enough"))
}

fn pixels(name: &str, bytes: Vec<u8>) -> Result<decode::Bitmap, Problem> {
    match decode::bitmap(name, &bytes, Colours::Rgb)? {
        Some(bitmap) => Ok(bitmap),
        None => svg::small(name, as_svg(name, bytes)?, shrink::LONGEST_SIDE),
    }
}

#[cfg(test)]
mod tests;
