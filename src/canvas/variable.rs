//! The styles of a variable font, each as a font file of its own. A PDF can hold no other.

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::tables::variable_fonts::OwnedTuple;
use allsorts::tables::variable_fonts::fvar::{FvarTable, VariationAxisRecord};
use allsorts::tables::{Fixed, FontTableProvider};
use allsorts::{tag, variations};

use super::font_file::Unfit;

const REGULAR: f32 = 400.0;
const BOLD: f32 = 700.0;
const NORMAL_WIDTH: f32 = 100.0;
/// The size of type, in points, that the letters are shaped for.
const TEXT_SIZE: f32 = 12.0;

pub struct Instance {
    pub bytes: Vec<u8>,
    /// Where it lies on the font's axes, on which its kerning still depends.
    pub place: OwnedTuple,
    pub is_bold: bool,
    pub is_slanted: bool,
}

/// Regular and bold, and their italics if an axis gives those. None for a font that is not variable.
pub fn instances(bytes: &[u8], index: u32) -> Result<Vec<Instance>, Unfit> {
    let provider =
        ReadScope::new(bytes).read::<FontData>().ok().and_then(|file| file.table_provider(index as usize).ok());
    let Some(provider) = provider.filter(|provider| provider.has_table(tag::FVAR)) else { return Ok(Vec::new()) };
    let table = provider.read_table_data(tag::FVAR).map_err(|_| Unfit::Damaged)?;
    let axes: Vec<_> = ReadScope::new(&table).read::<FvarTable>().map_err(|_| Unfit::Damaged)?.axes().collect();

    let mut places = Vec::new();
    let mut instances = Vec::new();
    for (is_bold, is_slanted) in [(false, false), (true, false), (false, true), (true, true)] {
        let place: Vec<_> = axes.iter().map(|axis| value(axis, is_bold, is_slanted)).collect();
        if !places.contains(&place) {
            let (bytes, normalised) = variations::instance(&provider, &place).map_err(|_| Unfit::Variable)?;
            instances.push(Instance { bytes, place: normalised, is_bold, is_slanted });
            places.push(place);
        }
    }
    Ok(instances)
}

/// A font's own default may be a hairline, so it counts only on axes that we do not know.
fn value(axis: &VariationAxisRecord, is_bold: bool, is_slanted: bool) -> Fixed {
    let wanted = match &axis.axis_tag.to_be_bytes() {
        b"wght" if is_bold => BOLD,
        b"wght" => REGULAR,
        b"wdth" => NORMAL_WIDTH,
        b"opsz" => TEXT_SIZE,
        b"ital" if is_slanted => 1.0,
        // Degrees, against the clock.
        b"slnt" if is_slanted => -12.0,
        b"ital" | b"slnt" => 0.0,
        _ => return axis.default_value,
    };
    Fixed::from(wanted.min(axis.max_value.into()).max(axis.min_value.into()))
}
