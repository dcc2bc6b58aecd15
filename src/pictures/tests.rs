//! Pixels come out in the colours that a screen shows.

use std::io::Cursor;

use jpeg_encoder::{ColorType, Encoder};
use moxcms::ColorProfile;

use super::decode::bitmap;
use crate::canvas::Colours;

const GREEN: [u8; 3] = [68, 138, 68];

fn jpeg(pixel: &[u8], kind: ColorType, profile: Option<Vec<u8>>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 100);
    profile.iter().for_each(|profile| encoder.add_icc_profile(profile).unwrap());
    encoder.encode(&pixel.repeat(256), 16, 16, kind).unwrap();
    bytes
}

pub fn png(pixel: [u8; 3], describe: impl FnOnce(&mut png::Info)) -> Vec<u8> {
    let mut info = png::Info::with_size(1, 1);
    info.color_type = png::ColorType::Rgb;
    describe(&mut info);
    let mut bytes = Vec::new();
    png::Encoder::with_info(Cursor::new(&mut bytes), info)
        .unwrap()
        .write_header()
        .unwrap()
        .write_image_data(&pixel)
        .unwrap();
    bytes
}

#[track_caller]
fn assert_shows(bytes: &[u8], expected: [u8; 3]) {
    let found = bitmap(&"it".into(), bytes, Colours::Rgb).unwrap().unwrap().image.into_rgb8()[(0, 0)].0;
    assert!(found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) <= 3), "{found:?}");
}

/// Of a press on which any cyan is a grey of half lightness, and no other ink shows.
fn press_profile() -> Vec<u8> {
    let mut table = b"mft1\0\0\0\0\x04\x03\x02\0".to_vec();
    table.extend((0..9).flat_map(|at| (u32::from(at % 4 == 0) << 16).to_be_bytes()));
    table.extend((0..4).flat_map(|_| 0..=255));
    table.extend((0..16).flat_map(|corner| [if corner < 8 { 255 } else { 128 }, 128, 128]));
    table.extend((0..3).flat_map(|_| 0..=255));
    let mut profile = ColorProfile::new_srgb().encode().unwrap()[..128].to_vec();
    profile[8..24].copy_from_slice(b"\x02\x10\0\0prtrCMYKLab ");
    profile
        .extend([1, u32::from_be_bytes(*b"A2B0"), 144, table.len() as u32].iter().flat_map(|word| word.to_be_bytes()));
    profile.extend(table);
    let length = profile.len() as u32;
    profile[..4].copy_from_slice(&length.to_be_bytes());
    profile
}

#[test]
fn profiles_and_gamma_are_applied() {
    let [p3, adobe] =
        [ColorProfile::new_display_p3(), ColorProfile::new_adobe_rgb()].map(|profile| profile.encode().ok());
    assert_shows(&jpeg(&GREEN, ColorType::Rgb, None), GREEN);
    assert_shows(&jpeg(&[128, 100, 60], ColorType::Rgb, p3.clone()), [133, 99, 52]);
    assert_shows(&jpeg(&[128, 100, 60], ColorType::Rgb, adobe), [139, 100, 55]);
    assert_shows(&png(GREEN, |info| info.icc_profile = p3.map(Into::into)), [31, 140, 58]);
    assert_shows(&png([55; 3], |info| info.source_gamma = Some(png::ScaledFloat::new(1.0))), [128; 3]);
    assert_shows(&png([9; 3], |info| info.source_gamma = Some(png::ScaledFloat::new(0.45455))), [9; 3]);
    for kind in [ColorType::Cmyk, ColorType::CmykAsYcck] {
        assert_shows(&jpeg(&[255, 0, 0, 0], kind, Some(press_profile())), [119; 3]);
        assert_shows(&jpeg(&[0, 255, 0, 0], kind, Some(press_profile())), [255; 3]);
        assert_shows(&jpeg(&[255, 0, 0, 0], kind, None), [0, 255, 255]);
    }
}

#[test]
fn a_sloppy_jpeg_opens_and_one_that_lacks_pixels_does_not() {
    let whole = jpeg(&GREEN, ColorType::Rgb, None);
    assert_shows(&whole[..whole.len() - 2], GREEN);
    assert_shows(&[&whole[..20], &[0; 7], &whole[20..], b"trailer"].concat(), GREEN);
    for is_progressive in [false, true] {
        let noise: Vec<_> = (0..3 * 64 * 64_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, 90);
        encoder.set_progressive(is_progressive);
        encoder.encode(&noise, 64, 64, ColorType::Rgb).unwrap();
        assert!(bitmap(&"it".into(), &bytes[..bytes.len() - 2], Colours::Rgb).is_ok());
        for tenths in [3, 6, 9] {
            assert!(
                bitmap(&"it".into(), &bytes[..bytes.len() * tenths / 10], Colours::Rgb).is_err(),
                "{is_progressive} {tenths}"
            );
        }
    }
}
