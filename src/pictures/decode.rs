//! The pixels of a PNG or a JPEG, in sRGB.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, RgbImage};
use moxcms::{CmsError, ColorProfile, DataColorSpace};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{damaged, profile, undecodable};
use crate::canvas::{Colours, Packing};
use crate::problem;
use crate::problem::Problem;
use crate::words::{Phrase, key};

const MOST_PIXELS: u64 = 64_000_000;
/// A JPEG can have no more.
const LONGEST_SIDE: u64 = 65_535;
const END_OF_JPEG: &[u8] = &[0xff, 0xd9];

pub struct Bitmap {
    pub image: DynamicImage,
    /// What would make it upright.
    pub orientation: Orientation,
    pub packing: Packing,
}

/// Nothing if it is in neither format. `wanted` may spare it the work of decoding colour.
pub fn bitmap(name: &Phrase, bytes: &[u8], wanted: Colours) -> Result<Option<Bitmap>, Problem> {
    match bytes {
        [0xff, 0xd8, ..] => jpeg(name, bytes, wanted).map(Some),
        [0x89, b'P', b'N', b'G', ..] => png(name, bytes).map(Some),
        _ => Ok(None),
    }
}

fn check_size(name: &Phrase, width: u64, height: u64) -> Result<(), Problem> {
    if width * height <= MOST_PIXELS && width.max(height) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(problem!(
        "picture-too_many_pixels",
        name = name.clone(),
        width = width.to_string(),
        height = height.to_string()
    ))
}

fn unknown_colours(name: &Phrase, error: CmsError) -> Problem {
    problem!("picture-unusable_profile", name = name.clone(), error = error.to_string())
}

fn jpeg(name: &Phrase, bytes: &[u8], wanted: Colours) -> Result<Bitmap, Problem> {
    // A processor's own instructions could round differently, and change the book's bytes.
    let options = DecoderOptions::default().set_use_unsafe(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Viewers forgive sloppy headers and a missing end. Missing pixels are not to be forgiven.
    let mut decoder =
        JpegDecoder::new_with_options(Cursor::new([bytes, END_OF_JPEG].concat()), options.set_strict_mode(false));
    decoder.decode_headers().map_err(|error| undecodable(name, error))?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    check_size(name, width as u64, height as u64)?;
    let (width, height) = (width as u32, height as u32);
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let profile = decoder.icc_profile().map(|bytes| ColorProfile::new_from_slice(&bytes)).transpose();
    let profile = profile.map_err(|error| unknown_colours(name, error))?;

    let space = match (decoder.input_colorspace(), profile.as_ref().map(|profile| profile.color_space)) {
        (Some(ColorSpace::CMYK | ColorSpace::YCCK), Some(DataColorSpace::Cmyk)) => ColorSpace::CMYK,
        (Some(ColorSpace::Luma), _) => ColorSpace::Luma,
        (Some(ColorSpace::YCbCr), None) if wanted == Colours::Grey => ColorSpace::Luma,
        _ => ColorSpace::RGB,
    };
    let options = options.jpeg_set_out_colorspace(space);
    decoder.set_options(options.set_strict_mode(true));
    let mut samples = decoder.decode().map_err(|error| undecodable(name, error))?;
    let missing = || damaged(name, key!("picture-pixels_missing"));
    // The decoder does not notice that a progressive one is cut short. But a whole one needs nothing that follows it.
    if !bytes.ends_with(END_OF_JPEG) && decoder.info().is_some_and(|info| info.sof.is_progressive()) {
        let padded = Cursor::new([bytes, &[0xa5; 256], END_OF_JPEG].concat());
        if !JpegDecoder::new_with_options(padded, options.set_strict_mode(false))
            .decode()
            .is_ok_and(|other| other == samples)
        {
            return Err(missing());
        }
    }
    let image = match (space, &profile) {
        (ColorSpace::CMYK, Some(profile)) => {
            // A JPEG stores how much of each ink is left out.
            samples.iter_mut().for_each(|ink| *ink = !*ink);
            profile::from_inks(profile, &samples, width, height).map_err(|error| unknown_colours(name, error))?
        }
        (ColorSpace::Luma, _) => GrayImage::from_raw(width, height, samples).ok_or_else(missing)?.into(),
        _ => RgbImage::from_raw(width, height, samples).ok_or_else(missing)?.into(),
    };
    finish(name, image, profile, orientation, Packing::Jpeg)
}

fn png(name: &Phrase, bytes: &[u8]) -> Result<Bitmap, Problem> {
    let mut decoder = PngDecoder::new(Cursor::new(bytes)).map_err(|error| undecodable(name, error))?;
    let (width, height) = decoder.dimensions();
    check_size(name, width.into(), height.into())?;
    let orientation = decoder.orientation().ok();
    let chunks = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(|error| undecodable(name, error))?;
    let profile = profile::of_png(chunks.info()).map_err(|error| unknown_colours(name, error))?;
    let image = DynamicImage::from_decoder(decoder).map_err(|error| undecodable(name, error))?;
    finish(name, image, profile, orientation, Packing::Deflate)
}

fn finish(
    name: &Phrase,
    image: DynamicImage,
    profile: Option<ColorProfile>,
    orientation: Option<Orientation>,
    packing: Packing,
) -> Result<Bitmap, Problem> {
    let image = match profile {
        Some(profile) => profile::apply(&profile, image).map_err(|error| unknown_colours(name, error))?,
        None => image,
    };
    Ok(Bitmap { image, orientation: orientation.unwrap_or(Orientation::NoTransforms), packing })
}
