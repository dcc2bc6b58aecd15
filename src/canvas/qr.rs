//! QR codes, as vectors.

use qrcode::bits::Bits;
use qrcode::{Color, EcLevel, QrCode, Version};

use super::drawing::{Colour, Drawing};
use super::geometry::Rect;

/// The side of a module: 0.42 mm, which a phone reads from ordinary paper.
pub const MODULE: f64 = 1.2;
/// The white around a code, in modules.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Copy)]
pub enum Packing {
    /// Texts of one length give codes of one size.
    Even,
    /// Runs of capitals and digits take less room.
    Tight,
}

fn bits(text: &str, packing: Packing) -> Option<Bits> {
    (1..=40).find_map(|version| {
        let mut bits = Bits::new(Version::Normal(version));
        let pushed = match packing {
            Packing::Even => bits.push_byte_data(text.as_bytes()),
            Packing::Tight => bits.push_optimal_data(text.as_bytes()),
        };
        pushed.and_then(|()| bits.push_terminator(EcLevel::M)).ok().map(|()| bits)
    })
}

/// In modules, with its quiet zone. Nothing if no code holds the text.
pub fn side(text: &str, packing: Packing) -> Option<f64> {
    Some(f64::from(bits(text, packing)?.version().width()) + 2.0 * QUIET_ZONE as f64)
}

/// With its quiet zone, from the origin. Empty for a text of over 2,331 bytes.
pub fn draw(text: &str, module: f64) -> Drawing {
    draw_packed(text, Packing::Even, module)
}

pub fn draw_packed(text: &str, packing: Packing, module: f64) -> Drawing {
    let mut drawing = Drawing::default();
    let Some(code) = bits(text, packing).and_then(|bits| QrCode::with_bits(bits, EcLevel::M).ok()) else {
        return drawing;
    };
    let side = (code.width() + 2 * QUIET_ZONE) as f64 * module;
    drawing.fill(Colour::WHITE, |path| path.rect(Rect::new(0.0, 0.0, side, side), 0.0));
    drawing.fill(Colour::BLACK, |path| {
        for (row, modules) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
            let mut col = QUIET_ZONE;
            for run in modules.chunk_by(|a, b| a == b) {
                if run[0] == Color::Dark {
                    let [x, y, width] = [col, row, run.len()].map(|modules| modules as f64 * module);
                    path.rect(Rect::new(x, y, width, module), 0.0);
                }
                col += run.len();
            }
        }
    });
    drawing
}
