//! The colour of a cover, by name or in hexadecimal.

use crate::input::{fold, unknown};
use crate::problem::Problem;
use crate::words::key;

const NAMED: [(&str, [u8; 3]); 13] = [
    ("navy", [0x14, 0x3d, 0x66]),
    ("blue", [0x1b, 0x62, 0xb0]),
    ("teal", [0x0b, 0x6b, 0x6b]),
    ("green", [0x24, 0x6b, 0x3a]),
    ("yellow", [0xf7, 0xc9, 0x31]),
    ("orange", [0xf2, 0x8c, 0x28]),
    ("red", [0xb3, 0x23, 0x28]),
    ("pink", [0xf2, 0xa0, 0xb8]),
    ("purple", [0x55, 0x2f, 0x7d]),
    ("brown", [0x63, 0x40, 0x2a]),
    ("grey", [0x4a, 0x50, 0x57]),
    ("black", [0x16, 0x16, 0x18]),
    ("white", [0xff, 0xff, 0xff]),
];

pub fn parse_colour(text: &str) -> Result<[u8; 3], Problem> {
    let name = fold(text).replace("gray", "grey");
    let digits: Option<Vec<u8>> =
        name.trim_start_matches('#').chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect();
    match digits.as_deref() {
        Some(&[r, g, b]) => Ok([r * 17, g * 17, b * 17]),
        Some(&[r1, r0, g1, g0, b1, b0]) => Ok([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0]),
        _ => NAMED.iter().find(|(known, _)| *known == name).map(|&(_, rgb)| rgb).ok_or_else(|| {
            unknown(key!("keyword-colour"), text, &NAMED.map(|(name, _)| name))
                .longer_hint(key!("layout-or_hex_colour"))
        }),
    }
}
