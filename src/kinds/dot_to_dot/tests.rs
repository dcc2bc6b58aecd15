use super::*;
use crate::board::{Edition, Level, Pen, Random, Size, Subject, Surface, Target, View};
use crate::canvas::{Colour, Fonts, Item, Rect};

fn target(dots: usize, style: Style) -> Target {
    let subject = Subject { edition: Edition::Three, ..Subject::default() };
    Target { size: Size::square(dots), style, level: Level::Easy, prefill: false, subject }
}

fn in_turn(target: Target) -> impl Iterator<Item = Target> {
    let gallery = KIND.gallery().unwrap();
    let numbers = (0..(gallery.names)(Edition::Three, target.size).len() as u16)
        .filter(move |&number| (gallery.is_in_turn)(target, number));
    numbers.map(move |number| Target { subject: Subject { picture: Some(number), ..target.subject }, ..target })
}

#[test]
fn there_are_a_hundred_pictures_with_titles() {
    let names = (KIND.gallery().unwrap().names)(Edition::Three, Size::square(30));
    assert!(names.len() >= 100);
    assert!(
        names.iter().all(|name| crate::words::Language::all().all(|language| icons::title(name, language) != *name))
    );
}

/// It looks at the type as it is set, and not at the boxes that the generator had in mind.
#[test]
fn no_number_touches_anything_and_each_is_nearest_to_its_dot() {
    let fonts = Fonts::new(None, Default::default());
    let pen = Pen {
        fonts: &fonts,
        line: 1.0,
        smallest_digit: 0.0,
        smallest_note: 0.0,
        tint: 0.1,
        band: 0.1,
        outline: false,
        shade: Colour::BLACK,
        written: Colour::BLACK,
        surface: Surface::Page,
    };
    for (dots, style) in [(10, COUNTS[0].0), (26, LETTERS), (30, COUNTS[1].0), (60, COUNTS[4].0), (120, COUNTS[0].0)] {
        let targets = Vec::from_iter(in_turn(target(dots, style)).take(6));
        assert_eq!(targets.len(), 6, "{dots}");
        for target in targets {
            let made = edition_3::MAKER.make_built_in(target, &mut Random::new("")).unwrap();
            let cell = f64::from(SIDE) / dots as f64;
            let figure = made.board.figure(View::Puzzle, &[], cell, &pen);
            let numbers = Vec::from_iter(
                figure.0.iter().filter_map(|item| if let Item::Text(text) = item { text.ink() } else { None }),
            );
            let lines =
                Vec::from_iter(made.board.slots().open().map(|slot| made.board.ends(slot).map(|end| end * cell)));
            let spots = Vec::from_iter(lines.iter().map(|line| line[0]).chain([lines[dots - 2][1]]));
            assert_eq!(numbers.len(), dots);
            for (at, number) in numbers.iter().enumerate() {
                let apart = |spot: &usize| (spots[*spot] - number.centre()).dot(spots[*spot] - number.centre());
                assert_eq!((0..dots).min_by(|a, b| apart(a).total_cmp(&apart(b))), Some(at), "{target:?}");
                assert!(numbers[..at].iter().all(|other| !other.overlaps(*number)), "{target:?}");
                let mut along = lines
                    .iter()
                    .flat_map(|&[from, to]| (0..=200).map(move |step| from + (to - from) * (f64::from(step) / 200.0)));
                assert!(along.all(|spot| !number.contains(Rect::spanning(spot, spot))), "{target:?}");
            }
        }
    }
}
