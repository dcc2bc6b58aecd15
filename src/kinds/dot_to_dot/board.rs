//! A dot-to-dot as the rest of the program sees it, and as JSON.

use serde_json::{Value, json};

use super::edition_3::{CATALOGUE, known_name};
use super::{KIND, SIDE, Spot, count_by, figure, label, parse_count_by};
use crate::board::{
    Board, Budget, Cell, Holding, Input, Json, Kind, Logic, Mark, Notation, Ruling, Signature, Size, Slot, Slots,
    Solutions, Style, View,
};
use crate::canvas::{Drawing, Point};
use crate::input::json::{Object, each, expected, text};
use crate::kinds::icons;
use crate::problem::Problem;
use crate::words::{Language, Phrase, key, phrase};

pub struct DotToDot {
    /// In the order in which they are joined. The line from the last to the first is printed.
    pub dots: Vec<Spot>,
    /// The middle of each one's number.
    pub numbers: Vec<Spot>,
    /// Outlines of what is printed. A hole runs the other way round.
    pub details: Vec<Vec<Spot>>,
    pub style: Style,
    pub name: Option<String>,
}

fn spots(value: &Value) -> Result<Vec<Spot>, Problem> {
    let share = |value: &Value| {
        let share = value.as_f64().filter(|share| (0.0..=1.0).contains(share));
        share.map(|share| (share * f64::from(SIDE)).round() as i32).ok_or_else(|| expected(key!("kind-a_spot")))
    };
    each(value, |spot| each(spot, share)?.try_into().map_err(|_| expected(key!("kind-a_spot"))))
}

fn as_shares(spots: &[Spot]) -> Value {
    spots.iter().map(|spot| json!(spot.map(|along| f64::from(along) / f64::from(SIDE)))).collect()
}

impl DotToDot {
    pub fn read(object: &Object) -> Result<Self, Problem> {
        let style = object.optional("count_by", |value| parse_count_by(&text(value)?))?.unwrap_or(Style::STANDARD);
        let dots = object.required("dots", |value| {
            let dots = spots(value)?;
            let size = Size::square(dots.len());
            let is_known = CATALOGUE.sizes.has(size) && !(CATALOGUE.levels)(size, style).is_empty();
            let are_apart = crate::board::distinct(dots.iter().copied()).len() == dots.len();
            if is_known && are_apart { Ok(dots) } else { Err(expected(key!("kind-enough_dots"))) }
        })?;
        let numbers = object.required("numbers", |value| {
            Some(spots(value)?)
                .filter(|all| all.len() == dots.len())
                .ok_or_else(|| expected(key!("kind-a_spot_for_each_dot")))
        })?;
        ["width", "height"].into_iter().for_each(|key| object.pass_over(key));
        let details = object.optional("details", |value| each(value, spots))?.unwrap_or_default();
        Ok(Self { dots, numbers, details, style, name: object.optional("name", text)? })
    }

    /// In cells, of which there are as many each way as there are dots.
    pub fn place(&self, [x, y]: Spot) -> Point {
        Point::new(x.into(), y.into()) * (self.dots.len() as f64 / f64::from(SIDE))
    }
}

impl Board for DotToDot {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        Size::square(self.dots.len())
    }

    fn input(&self) -> Input<'_> {
        Input::Trace { start: self.place(self.dots[0]) }
    }

    /// A dot is the cell of its number in the first row.
    fn slots(&self) -> Slots {
        let link = |to: usize| Slot::Link([Cell::new(0, to - 1), Cell::new(0, to)]);
        Slots::new((1..self.dots.len()).map(|to| (link(to), Holding::Open { lowest: 0, highest: 1 })).collect())
    }

    /// The numbers leave no choice.
    fn solutions(&self, _: Budget) -> Solutions {
        Solutions::One(vec![1; self.dots.len() - 1])
    }

    fn logic(&self) -> Option<&dyn Logic> {
        None
    }

    fn opening(&self) -> Vec<Mark> {
        self.slots().open().take(self.dots.len() * 3 / 4).map(|slot| Mark { slot, value: 1 }).collect()
    }

    fn draw(&self, view: View, ruling: &Ruling) -> Drawing {
        figure::draw(self, view, ruling)
    }

    fn ends(&self, slot: Slot) -> [Point; 2] {
        slot.link().map_or(slot.ends(), |dots| dots.map(|dot| self.place(self.dots[usize::from(dot.col)])))
    }

    fn slot_name(&self, slot: Slot) -> Phrase {
        let [from, to] = slot.link().unwrap_or_default().map(|dot| label(self.style, dot.col.into()));
        phrase!("from_to", from = from, to = to)
    }

    fn remark(&self, language: Language) -> Option<String> {
        let name = self.name.as_ref()?;
        Some(known_name(name).map_or(name.as_str(), |known| icons::title(known, language)).into())
    }

    /// The same dots in another order are the same picture.
    fn signature(&self, signature: &mut Signature) {
        let dots = crate::board::distinct(self.dots.iter().copied());
        signature.as_it_stands(dots.as_flattened().iter().flat_map(|&along| (along as u16).to_le_bytes()));
    }
}

impl Notation for DotToDot {
    fn json(&self) -> Json {
        let mut json = Json::from_iter([
            ("width".into(), self.dots.len().into()),
            ("height".into(), self.dots.len().into()),
            ("count_by".into(), count_by(self.style).into()),
            ("dots".into(), as_shares(&self.dots)),
            ("numbers".into(), as_shares(&self.numbers)),
            ("details".into(), self.details.iter().map(|outline| as_shares(outline)).collect()),
        ]);
        json.extend(self.name.clone().map(|name| ("name".into(), name.into())));
        json
    }

    fn solution(&self, _: &[u8]) -> Value {
        (0..self.dots.len()).collect()
    }

    fn text(&self) -> Vec<String> {
        vec![format!("A dot-to-dot of {} dots: `show --format svg` draws it.", self.dots.len())]
    }

    fn text_rows(&self, _: &[u8]) -> Vec<String> {
        self.remark(Language::ENGLISH).into_iter().collect()
    }
}
