//! An SVG is drawn as a browser draws it, or refused by name.

use std::sync::Mutex;

use image::RgbImage;

use super::{Setting, read, rendered, tiny_skia, tree};
use crate::canvas::{Colours, Content, Point};

const RED: [u8; 3] = [192, 32, 48];
const ALL: &str = r#"<rect width="100" height="100""#;
const SETTING: Setting = Setting { colours: Colours::Rgb, room: Point::new(30.0, 30.0), covers: false };

fn file(body: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{}</svg>"#, body.replace("<all", ALL))
        .into()
}

fn drawn(body: &str) -> RgbImage {
    let tree =
        tree(&"it".into(), file(body), 0, &Mutex::default()).unwrap_or_else(|problem| panic!("{body}: {problem}"));
    super::upright(rendered(&"it".into(), &tree, 1.0, tiny_skia::Color::WHITE).unwrap()).image.into_rgb8()
}

fn inked(picture: &RgbImage) -> usize {
    picture.pixels().filter(|pixel| pixel[1] < 128).count()
}

#[test]
fn each_way_to_say_red_is_red() {
    let png = crate::pictures::tests::png(RED, |_| {});
    let png = percent_encoding::percent_encode(&png, percent_encoding::NON_ALPHANUMERIC);
    for body in [
        "<g style='--a:#c02030'><all fill='var(--a)'/></g>",
        "<style>:root{--a:var(--b, #c02030)} @media (prefers-color-scheme: dark){:root{--a:#000}} .k{fill:var(--a)}</style><all class='k'/>",
        "<style>@supports (color: red) { #a { fill: #c02030 !important } } a:hover, rect {fill: blue}</style><all id='a' style='fill:green'/>",
        "<all style='fill:light-dark(rgb(192, 32, 48), #fff)'/>",
        "<all style='color-scheme:dark;fill:light-dark(#fff, #c02030)'/>",
        "<all style='fill:#000;fill:color(display-p3 0.6921 0.1993 0.2147)'/>",
        "<all fill='oklch(0.5223 0.1928 22.6)'/>",
        "<all fill='#c02030 icc-color(Press, 0.1, 0.9, 0.8, 0.1)'/>",
        "<g fill='#c02030'><all fill='undefined'/></g>",
        "<all color='rgb(192 32 48 / 100%)' fill='currentcolor'/>",
        "<linearGradient id='g'><stop stop-color='oklch(0.5223 0.1928 22.6)'/></linearGradient><all fill='url(#g)'/>",
        "<filter id='f'><feFlood flood-color='var(--no, #c02030)'/></filter><all filter='url(#f)'/>",
        "<mask id='m'><all fill='#fff'/></mask><all fill='#c02030' mask='url(#m)'/>",
        "<rect width='9' height='9' fill='#c02030' style='transform:translate(50px, 45px) rotate(45deg)'/>",
        &format!("<image width='100' height='100' href='data:image/png,{png}'/>"),
        // What is not drawn is no obstacle.
        "<all fill='#c02030'/><g display='none'><use href='b.svg#a'/><image href='a.png'/><text font-family='Rare'>a</text></g>",
        "<metadata><image href='a.png'/></metadata><defs><meshgradient id='m'/><all fill='url(#m)'/></defs><all fill='#c02030'/>",
        "<g fill='color-mix(in srgb, red, blue)'><all fill='#c02030'/></g><flowRoot><flowPara/></flowRoot>",
        "<switch><foreignObject requiredExtensions='x'/><all fill='#c02030'/></switch>",
        "<all fill='#c02030'/><switch><g requiredFeatures='x'/><all/></switch>",
    ] {
        let found = drawn(body)[(50, 50)].0;
        assert!(found.iter().zip(RED).all(|(found, red)| found.abs_diff(red) <= 2), "{body}: {found:?}");
    }
}

#[test]
fn a_stroke_that_does_not_scale_keeps_its_width() {
    let line = "<g stroke='#000' stroke-width='2'><path d='M0 2H5' transform='scale(20)' vector-effect='non-scaling-stroke'/></g>";
    assert_eq!(inked(&drawn(line)), 200);
}

#[test]
fn text_is_drawn_and_stays_vectors() {
    let text = |family: &str, weight: u16| {
        format!("<text y='50' font-size='30' font-family='{family}' font-weight='{weight}'>Hi ★</text>")
    };
    assert!((150..inked(&drawn(&text("sans-serif", 700)))).contains(&inked(&drawn(&text("sans-serif", 400)))));
    let note = |family: &str| {
        let read = read(&"it".into(), file(&text(family, 400)), SETTING).unwrap();
        assert!(matches!(read.content, Content::Shapes(shapes) if !shapes.is_empty()));
        read.note
    };
    assert!(note("PT Serif").is_none() && note("Helvetica").unwrap().to_string().contains("Helvetica"));
    let font = percent_encoding::percent_encode(
        include_bytes!("../../../tests/fonts/EBGaramond-Regular.otf"),
        percent_encoding::NON_ALPHANUMERIC,
    );
    let own = drawn(&format!(
        "<style>@font-face{{font-family:Own;src:url(data:font/otf,{font})}}</style>{}",
        text("Own", 400)
    ));
    assert!(inked(&own) > 100 && own != drawn(&text("serif", 400)));
}

#[test]
fn what_cannot_be_drawn_is_refused_by_name() {
    for (body, named) in [
        ("<meshgradient id='m'/><all fill='url(#m)'/>", "mesh gradient"),
        ("<all/><use href='other.svg#a'/>", "other.svg"),
        ("<all/><clipPath id='c'><use href='other.svg#a'/></clipPath><all clip-path='url(#c)'/>", "other.svg"),
        ("<all fill='url(other.svg#a)'/>", "other.svg"),
        ("<image width='9' height='9' href='Cargo.toml'/>", "Cargo.toml"),
        ("<image width='9' height='9' href='data:image/gif,GIF89a'/>", "image/gif"),
        ("<all stroke='color-mix(in srgb, red, blue)'/>", "color-mix"),
        (
            "<linearGradient id='g'><stop stop-color='var(--no)'/><stop offset='1'/></linearGradient><all fill='url(#g)'/>",
            "var(--no)",
        ),
        ("<all style='--a:var(--a);fill:var(--a)'/>", "var()"),
        ("<symbol id='s'><all fill='var(--c, red)'/></symbol><use href='#s' style='--c:blue'/>", "var()"),
        ("<all style='clip-path:circle(40%)'/>", "clip-path"),
        ("<style>rect:nth-child(2){fill:red}</style><all/>", "nth-child"),
        ("<path d='M0 2H5' stroke='#000' transform='scale(20 2)' vector-effect='non-scaling-stroke'/>", "non-scaling"),
        (
            "<switch><foreignObject><p>A long label</p></foreignObject><text y='9'>A lo...</text></switch>",
            "foreign object",
        ),
        ("<text y='50' font-family='Pacifico'>Hi</text>", "Pacifico"),
        ("<text y='50'>数</text>", "数"),
        ("<filter id='f'><feTurbulence numOctaves='99999999'/></filter><all filter='url(#f)'/>", "too long"),
    ] {
        let problem = read(&"it".into(), file(body), SETTING).err().unwrap_or_else(|| panic!("{body} was drawn"));
        assert!(problem.message.to_string().contains(named), "{body}: {problem}");
    }
}
