//! Pixels made upright, flattened onto white, and no more of them than the page needs.

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, RgbImage};

use super::decode::Bitmap;
use super::frozen::grey;
use super::{Read, Setting, damaged, undecodable};
use crate::canvas::{Colours, Content, INCH, Packing, Picture, Pixels, Point};
use crate::problem::Problem;
use crate::words::{Phrase, key};

const JPEG_QUALITY: u8 = 93;

/// Its samples, as it looks on white.
fn flattened(image: DynamicImage, colours: Colours) -> Vec<u8> {
    let rgba = match (image, colours) {
        (DynamicImage::ImageLuma8(greys), Colours::Grey) => return greys.into_raw(),
        (DynamicImage::ImageRgb8(pixels), Colours::Rgb) => return pixels.into_raw(),
        (image, _) => image.into_rgba8(),
    };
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
    name: &Phrase,
    Bitmap { image, orientation, packing }: Bitmap,
    setting: Setting,
) -> Result<Read, Problem> {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    let colours = setting.colours;
    let (mut width, mut height) = (image.width(), image.height());
    let mut samples = flattened(image, colours);
    let is_on_side = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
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
    let mut image =
        image.filter(|_| width > 0 && height > 0).ok_or_else(|| damaged(name, key!("picture-pixels_missing")))?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    let mut bytes = Vec::new();
    if packing == Packing::Jpeg {
        let kind = if colours == Colours::Grey { jpeg_encoder::ColorType::Luma } else { jpeg_encoder::ColorType::Rgb };
        let encoder = jpeg_encoder::Encoder::new(&mut bytes, JPEG_QUALITY);
        encoder
            .encode(image.as_bytes(), width as u16, height as u16, kind)
            .map_err(|error| undecodable(name, error))?;
    } else {
        bytes = miniz_oxide::deflate::compress_to_vec_zlib(image.as_bytes(), 2);
    }
    Ok(Read { size, content: Content::Pixels(Pixels { width, height, colours, packing, bytes }), note: None })
}
