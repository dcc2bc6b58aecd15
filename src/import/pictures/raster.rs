//! PNG and JPEG: made upright, flattened onto white, and no larger than the page needs.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Read, Setting, damaged};
use crate::canvas::{Colours, Content, INCH, Packing, Picture, Pixels, Point};
use crate::problem::Problem;

const MOST_PIXELS: u64 = 64_000_000;
/// A JPEG can have no more.
const LONGEST_SIDE: u64 = 65_535;
const JPEG_QUALITY: u8 = 93;

fn check_size(name: &str, width: u64, height: u64) -> Result<(), Problem> {
    if width * height <= MOST_PIXELS && width.max(height) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Problem::new(format!("the picture {name} has {width} x {height} pixels"))
        .hint("scale it down: the limit is 64,000,000 pixels, and 65,535 a side"))
}

/// By the usual weights for brightness.
pub fn grey([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

pub fn jpeg(name: &str, bytes: &[u8], setting: Setting) -> Result<Read, Problem> {
    // A processor's own instructions could round differently, and change the book's bytes.
    let options = DecoderOptions::default().set_strict_mode(true).set_use_unsafe(false);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut head = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    head.decode_headers().map_err(|error| damaged(name, error))?;
    let (width, height) = head.dimensions().unwrap_or_default();
    check_size(name, width as u64, height as u64)?;
    let orientation = head.exif().and_then(|exif| Orientation::from_exif_chunk(exif));

    let has_luma = matches!(head.input_colorspace(), Some(ColorSpace::YCbCr | ColorSpace::Luma));
    let space = if has_luma && setting.colours == Colours::Grey { ColorSpace::Luma } else { ColorSpace::RGB };
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options.jpeg_set_out_colorspace(space));
    let samples = decoder.decode().map_err(|error| damaged(name, error))?;
    let samples = match (space, setting.colours) {
        (ColorSpace::RGB, Colours::Grey) => samples.as_chunks().0.iter().copied().map(grey).collect(),
        _ => samples,
    };
    finish(name, samples, (width as u32, height as u32), orientation, Packing::Jpeg, setting)
}

pub fn png(name: &str, bytes: &[u8], setting: Setting) -> Result<Read, Problem> {
    let mut decoder = PngDecoder::new(Cursor::new(bytes)).map_err(|error| damaged(name, error))?;
    let (width, height) = decoder.dimensions();
    check_size(name, width.into(), height.into())?;
    let orientation = decoder.orientation().ok();
    let image = DynamicImage::from_decoder(decoder).map_err(|error| damaged(name, error))?.into_rgba8();
    finish(name, flattened(&image, setting.colours), (width, height), orientation, Packing::Deflate, setting)
}

/// Pixels of red, green, blue and alpha, as they look on white.
pub fn flattened(rgba: &[u8], colours: Colours) -> Vec<u8> {
    let mut samples = Vec::new();
    for &[red, green, blue, alpha] in rgba.as_chunks().0 {
        let rgb = [red, green, blue].map(|part| 255 - (u16::from(255 - part) * u16::from(alpha) / 255) as u8);
        match colours {
            Colours::Grey => samples.push(grey(rgb)),
            Colours::Rgb => samples.extend(rgb),
        }
    }
    samples
}

/// Each square of `factor` pixels a side becomes one.
fn reduced(samples: &[u8], width: usize, channels: usize, factor: usize) -> Vec<u8> {
    let mut small = Vec::new();
    for band in samples.chunks_exact(factor * width * channels) {
        let mut sums = vec![0; width * channels];
        for row in band.chunks_exact(width * channels) {
            sums.iter_mut().zip(row).for_each(|(sum, &sample)| *sum += usize::from(sample));
        }
        for square in sums.chunks_exact(factor * channels) {
            let mean = |channel: usize| square[channel..].iter().step_by(channels).sum::<usize>() / (factor * factor);
            small.extend((0..channels).map(|channel| mean(channel) as u8));
        }
    }
    small
}

pub fn finish(
    name: &str,
    mut samples: Vec<u8>,
    (mut width, mut height): (u32, u32),
    orientation: Option<Orientation>,
    packing: Packing,
    setting: Setting,
) -> Result<Read, Problem> {
    use Orientation::{NoTransforms, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let colours = setting.colours;
    let is_on_side = matches!(orientation, Some(Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH));
    let [across, down] = if is_on_side { [height, width] } else { [width, height] };
    let size = Point::new(across.into(), down.into());
    // A PNG may be line art, which gains from twice the pixels.
    let wanted = Picture::DPI * if packing == Packing::Jpeg { 1.0 } else { 2.0 };
    let factor = ((INCH / setting.scale(size) / wanted) as u32).min(width).min(height);
    if factor > 1 {
        samples = reduced(&samples, width as usize, if colours == Colours::Grey { 1 } else { 3 }, factor as usize);
        (width, height) = (width / factor, height / factor);
    }
    let image = match colours {
        Colours::Grey => GrayImage::from_raw(width, height, samples).map(DynamicImage::from),
        Colours::Rgb => RgbImage::from_raw(width, height, samples).map(DynamicImage::from),
    };
    let mut image = image.filter(|_| width > 0 && height > 0).ok_or_else(|| damaged(name, "pixels are missing"))?;
    image.apply_orientation(orientation.unwrap_or(NoTransforms));
    let (width, height) = (image.width(), image.height());
    let mut bytes = Vec::new();
    if packing == Packing::Jpeg {
        let kind = if colours == Colours::Grey { jpeg_encoder::ColorType::Luma } else { jpeg_encoder::ColorType::Rgb };
        let encoder = jpeg_encoder::Encoder::new(&mut bytes, JPEG_QUALITY);
        encoder.encode(image.as_bytes(), width as u16, height as u16, kind).map_err(|error| damaged(name, error))?;
    } else {
        bytes = miniz_oxide::deflate::compress_to_vec_zlib(image.as_bytes(), 2);
    }
    Ok(Read { size, content: Content::Pixels(Pixels { width, height, colours, packing, bytes }), note: None })
}
