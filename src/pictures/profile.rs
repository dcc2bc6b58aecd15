//! From the colours of a camera, a screen or a press to sRGB.

use image::{DynamicImage, RgbImage};
use moxcms::{
    Chromaticity, CicpProfile, CmsError, ColorPrimaries, ColorProfile, DataColorSpace, Layout, MatrixCoefficients,
    TransformOptions, XyY, curve_from_gamma,
};

/// What programs write for sRGB's own curve.
const USUAL_GAMMA: std::ops::Range<f32> = 0.45..0.46;

/// What its chunks say, in the order of precedence that the format gives them. Nothing for sRGB.
pub fn of_png(info: &png::Info) -> Result<Option<ColorProfile>, CmsError> {
    if let Some(points) = info.coding_independent_code_points {
        return Ok(Some(ColorProfile::new_from_cicp(CicpProfile {
            color_primaries: points.color_primaries.try_into()?,
            transfer_characteristics: points.transfer_function.try_into()?,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        })));
    }
    if let Some(bytes) = &info.icc_profile {
        return ColorProfile::new_from_slice(bytes).map(Some);
    }
    let Some(gamma) = info.gama_chunk.map(png::ScaledFloat::into_value).filter(|&gamma| gamma > 0.0) else {
        return Ok(None);
    };
    if info.srgb.is_some() || USUAL_GAMMA.contains(&gamma) && info.chrm_chunk.is_none() {
        return Ok(None);
    }
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    if !USUAL_GAMMA.contains(&gamma) {
        for curve in [&mut profile.red_trc, &mut profile.green_trc, &mut profile.blue_trc] {
            *curve = Some(curve_from_gamma(1.0 / gamma));
        }
    }
    if let Some(corners) = info.chrm_chunk {
        let [white, red, green, blue] = [corners.white, corners.red, corners.green, corners.blue]
            .map(|(x, y)| Chromaticity::new(x.into_value(), y.into_value()));
        let white = XyY { x: white.x.into(), y: white.y.into(), yb: 1.0 };
        profile.update_rgb_colorimetry(white, ColorPrimaries { red, green, blue });
    }
    Ok(Some(profile))
}

fn converted(profile: &ColorProfile, samples: &[u8], from: Layout, to: Layout) -> Result<Vec<u8>, CmsError> {
    let transform = profile.create_transform_8bit(from, &ColorProfile::new_srgb(), to, TransformOptions::default())?;
    let mut out = vec![0; samples.len() / from.channels() * to.channels()];
    transform.transform(samples, &mut out)?;
    Ok(out)
}

/// `inks` are four to a pixel, with 255 for the most.
pub fn from_inks(profile: &ColorProfile, inks: &[u8], width: u32, height: u32) -> Result<DynamicImage, CmsError> {
    let samples = converted(profile, inks, Layout::Rgba, Layout::Rgb)?;
    RgbImage::from_raw(width, height, samples).map(DynamicImage::from).ok_or(CmsError::LaneSizeMismatch)
}

/// As in any viewer, a profile for other channels than the picture has does not count.
pub fn apply(profile: &ColorProfile, image: DynamicImage) -> Result<DynamicImage, CmsError> {
    let colour = image.color();
    match profile.color_space {
        DataColorSpace::Gray if !colour.has_color() => {
            let ramp = converted(profile, &Vec::from_iter(0..=u8::MAX), Layout::Gray, Layout::Rgb)?;
            let mut greys = image.into_luma_alpha8();
            greys.pixels_mut().for_each(|pixel| pixel[0] = ramp[3 * usize::from(pixel[0]) + 1]);
            Ok(greys.into())
        }
        // Dark tones of a linear picture need all their bits.
        DataColorSpace::Rgb if colour.bytes_per_pixel() > colour.channel_count() => {
            let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
            let mut pixels = image.into_rgba16();
            let transform = profile.create_transform_16bit(Layout::Rgba, &srgb, Layout::Rgba, options)?;
            transform.transform(&pixels.clone(), &mut pixels)?;
            Ok(pixels.into())
        }
        DataColorSpace::Rgb => {
            let mut pixels = image.into_rgba8();
            let samples = converted(profile, &pixels, Layout::Rgba, Layout::Rgba)?;
            pixels.copy_from_slice(&samples);
            Ok(pixels.into())
        }
        _ => Ok(image),
    }
}
