//! The colours of a cover and of pages, and which go on which.

use crate::canvas::Colour;

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [0xff; 3];
const DARK: Rgb = [0x1a, 0x1a, 0x1f];
/// Of 255: dark lettering reads better than white on what is brighter.
const LIGHT: u32 = 145;
/// Colours that differ by less, over their three parts, do not stand out from each other.
const DISTINCT: u32 = 170;

#[derive(Clone, Copy)]
pub struct Palette {
    pub ground: Rgb,
    /// Of the words on the ground.
    pub ink: Rgb,
    /// Of the copy of the title that lies behind it.
    pub shadow: Option<Rgb>,
    pub accent: Rgb,
    /// Under the author's name.
    pub foot: Rgb,
    /// Behind a puzzle.
    pub card: Rgb,
}

/// By the usual weights for brightness.
pub fn is_light([red, green, blue]: Rgb) -> bool {
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) > 1000 * LIGHT
}

pub fn lettering_on(ground: Rgb) -> Rgb {
    if is_light(ground) { DARK } else { WHITE }
}

/// `share` of the way from one colour to the other.
pub fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    std::array::from_fn(|at| (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share).round() as u8)
}

/// The first of two accents, unless it is too like the ground.
pub fn accent_on(ground: Rgb, [first, second]: [Rgb; 2]) -> Rgb {
    let distance: u32 = ground.iter().zip(first).map(|(&a, b)| u32::from(a.abs_diff(b))).sum();
    if distance < DISTINCT { second } else { first }
}

/// A dark shade of the colours that a spec names, if it names any.
pub fn darkest(ground: Option<Rgb>, accent: Option<Rgb>) -> Option<Rgb> {
    let named = accent.filter(|&accent| !is_light(accent)).or(ground).or(accent)?;
    Some(mix(named, [0; 3], if is_light(named) { 0.68 } else { 0.42 }))
}

/// Black and greys, in a book that has no colour.
#[derive(Clone, Copy, Debug)]
pub struct PageColours {
    /// Of headings and marks.
    pub strong: Colour,
    /// Of lesser ornaments.
    pub second: Colour,
    /// Behind words.
    pub pale: Option<Colour>,
    /// Of margins that run off the page.
    pub ground: Option<Colour>,
}

impl PageColours {
    pub fn in_black(ground: Option<Colour>) -> Self {
        Self { strong: Colour::BLACK, second: Colour::BLACK, pale: None, ground }
    }

    pub fn of([first, second]: [Rgb; 2]) -> Self {
        let strong = if is_light(first) { mix(first, [0; 3], 0.45) } else { first };
        let pale = |share: f64| Some(Colour::Rgb(mix(second, WHITE, share)));
        Self { strong: Colour::Rgb(strong), second: Colour::Rgb(second), pale: pale(0.88), ground: pale(0.72) }
    }
}

impl Palette {
    pub fn lettering_on(ground: Rgb) -> Colour {
        Colour::Rgb(lettering_on(ground))
    }

    /// For what is solved in a puzzle, dark enough to read on its card.
    pub fn solved(&self) -> Colour {
        let dark = [self.accent, self.ground].into_iter().find(|&colour| !is_light(colour));
        Colour::Rgb(dark.unwrap_or(mix(self.accent, DARK, 0.55)))
    }

    /// Under digits.
    pub fn tint(&self) -> Colour {
        Colour::Rgb(mix(self.accent, WHITE, if is_light(self.accent) { 0.45 } else { 0.7 }))
    }
}
