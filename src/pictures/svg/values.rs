//! The values of today's CSS, in the older terms that the renderer knows. An error names what has none.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::str::FromStr;

use color::Srgb;
use svgtypes::{FilterValueListParser, Transform};

use super::css;
use super::marks::unmarked;
use crate::words::{Phrase, phrase};

pub const COLOURED: [&str; 7] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"];
/// Variables may name each other, in circles too.
const MOST_SUBSTITUTIONS: usize = 100;
const LONGEST_VARIABLE: usize = 1000;

/// What an element inherits, beyond what the renderer keeps track of.
#[derive(Clone, Default, PartialEq)]
pub struct Scope {
    pub variables: BTreeMap<String, String>,
    pub is_dark: bool,
}

impl Scope {
    /// Without `var()`, `light-dark()` and `icc-color()`.
    pub fn substitute(&self, value: &str) -> Result<String, Phrase> {
        self.substitute_within(value, &Cell::new(MOST_SUBSTITUTIONS))
    }

    fn substitute_within(&self, value: &str, left: &Cell<usize>) -> Result<String, Phrase> {
        css::replace_functions(value, |function, inside| {
            left.set(left.get().checked_sub(1).ok_or(phrase!("picture-endless_functions"))?);
            match function {
                "var" => {
                    let (name, fallback) =
                        inside.split_once(',').map_or((inside, None), |(name, rest)| (name, Some(rest)));
                    let value = self.variables.get(name.trim()).map(String::as_str).or(fallback);
                    let value = value.filter(|value| value.len() <= LONGEST_VARIABLE);
                    self.substitute_within(
                        value.ok_or_else(|| phrase!("picture-variable_without_value", variable = name.trim()))?,
                        left,
                    )
                }
                "light-dark" => match css::arguments(inside)[..] {
                    [light, dark] => self.substitute_within(if self.is_dark { dark } else { light }, left),
                    _ => Err(phrase!("picture-light_dark")),
                },
                // The colour before it is the same one in sRGB.
                "icc-color" => Ok(String::new()),
                _ => Ok(format!("{function}({})", self.substitute_within(inside, left)?)),
            }
        })
    }
}

/// Whether a browser would pass over it: scripts leave these behind.
pub fn is_void(value: &str) -> bool {
    ["", "undefined", "null"].contains(&value.trim())
}

/// For one of the `COLOURED` properties.
pub fn colour(property: &str, value: &str) -> Result<String, Phrase> {
    let lower = value.to_ascii_lowercase();
    match lower.as_str() {
        "none" | "inherit" | "context-fill" | "context-stroke" => return Ok(lower),
        "currentcolor" => return Ok("currentColor".into()),
        "unset" => return Ok("inherit".into()),
        "initial" => return Ok(if property == "stroke" { "none" } else { "black" }.into()),
        _ => {}
    }
    let parsed = color::parse_color(value).map_err(|_| phrase!("picture-colour", value = Phrase::quoted(value)))?;
    let [red, green, blue, alpha] = unmarked(parsed.to_alpha_color::<Srgb>().to_rgba8().to_u8_array());
    Ok(format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}"))
}

/// For any other property.
pub fn other(property: &str, value: String) -> Result<String, Phrase> {
    let is_known = match property {
        "transform" => return transform(&value),
        "filter" => FilterValueListParser::from(value.as_str()).all(|filter| filter.is_ok()),
        "clip-path" | "mask" | "marker" | "marker-start" | "marker-mid" | "marker-end" => {
            !value.contains('(') || css::address(&value).is_some()
        }
        "rotate" | "scale" | "translate" | "mask-image" | "text-shadow" | "text-transform" => value == "none",
        "d" => false,
        _ => !["calc(", "min(", "max(", "clamp("].iter().any(|function| value.contains(function)),
    };
    if is_known {
        Ok(value)
    } else {
        Err(phrase!("picture-style", style = Phrase::quoted(&format!("{property}: {value}"))))
    }
}

fn transform(value: &str) -> Result<String, Phrase> {
    let mut plain = value.replace("px", "").replace("deg", "").replace("none", "");
    for (css, svg) in
        [("translatex(", "translate("), ("translatey(", "translate(0 "), ("skewx", "skewX"), ("skewy", "skewY")]
    {
        plain = plain.replace(css, svg);
    }
    Transform::from_str(&plain).map(|_| plain).map_err(|_| phrase!("picture-transform", value = Phrase::quoted(value)))
}
