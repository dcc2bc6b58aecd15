//! The font files that are compiled in.

#[derive(Clone, Copy)]
pub struct Family {
    /// Regular, bold, italic and bold italic.
    pub text: [&'static [u8]; 4],
    /// Without one, headings are bold.
    pub heading: Option<&'static [u8]>,
}

/// Every book falls back on these.
pub static NOTO_SANS: Family = Family {
    text: [
        include_bytes!("../../fonts/NotoSans-Regular.ttf"),
        include_bytes!("../../fonts/NotoSans-Bold.ttf"),
        include_bytes!("../../fonts/NotoSans-Italic.ttf"),
        include_bytes!("../../fonts/NotoSans-BoldItalic.ttf"),
    ],
    heading: None,
};

pub static PT_SERIF: Family = Family {
    text: [
        include_bytes!("../../fonts/PTSerif-Regular.ttf"),
        include_bytes!("../../fonts/PTSerif-Bold.ttf"),
        include_bytes!("../../fonts/PTSerif-Italic.ttf"),
        include_bytes!("../../fonts/PTSerif-BoldItalic.ttf"),
    ],
    heading: Some(include_bytes!("../../fonts/DMSerifDisplay-Regular.ttf")),
};

pub static BALSAMIQ_SANS: Family = Family {
    text: [
        include_bytes!("../../fonts/BalsamiqSans-Regular.ttf"),
        include_bytes!("../../fonts/BalsamiqSans-Bold.ttf"),
        include_bytes!("../../fonts/BalsamiqSans-Italic.ttf"),
        include_bytes!("../../fonts/BalsamiqSans-BoldItalic.ttf"),
    ],
    heading: Some(include_bytes!("../../fonts/LilitaOne-Regular.ttf")),
};

pub static MONO: &[u8] = include_bytes!("../../fonts/NotoSansMono-Regular.ttf");

/// Hearts, stars, ticks, arrows and the like, which text fonts lack.
pub static SYMBOLS: [&[u8]; 2] = [
    include_bytes!("../../fonts/NotoSansSymbols2-Regular.ttf"),
    include_bytes!("../../fonts/NotoSansSymbols-Regular.ttf"),
];
