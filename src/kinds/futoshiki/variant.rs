//! The signs of a futoshiki, for all that is not its logic.

use super::KIND;
use crate::board::{Cell, Clue, Json, Kind, Ruling, Signature, Size};
use crate::canvas::{Colour, Drawing, Point};
use crate::kinds::latin::logic::Rules;
use crate::kinds::latin::rises::Rises;
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Variant, cell_names, square};
use crate::words::phrase;

// As shares of the distance from one cell to the next.
const CORNER: f64 = 0.04;
/// Half of a sign, along its way and across it.
const SIGN: Point = Point::new(0.06, 0.11);
/// Of the squares and of the signs, as shares of a heavy line.
const SQUARE_LINE: f64 = 0.55;
const SIGN_LINE: f64 = 0.75;

#[derive(Clone)]
pub struct Signs {
    pub side: usize,
    /// Each two neighbours, the smaller first.
    pub less: Vec<[Cell; 2]>,
}

impl Variant for Signs {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        Size::square(self.side)
    }

    fn logic(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn search(&self) -> Search {
        square::search(self.side).with(Rises::new(self.less.iter().map(|&[low, high]| (low, high)), self.side))
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let width = |share: f64| (share * ruling.heavy_line()).max(ruling.pen.line);
        drawing.stroke(Colour::BLACK, width(SQUARE_LINE), |path| {
            self.size().cells().for_each(|cell| path.rect(ruling.inner_square(cell), CORNER * ruling.cell));
        });
        drawing.round_stroke(Colour::BLACK, width(SIGN_LINE), |path| {
            for &[low, high] in &self.less {
                let (from, to) = (ruling.centre(low), ruling.centre(high));
                let (middle, way) = (from.between(to), to - from);
                let (along, across) = (way * SIGN.x, Point::new(way.y, way.x) * SIGN.y);
                path.move_to(middle + along + across).line_to(middle - along).line_to(middle + along - across);
            }
        });
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |&[low, high]: &[Cell; 2]| Clue::on_cells([low, high], phrase!("clue_less", low = low, high = high));
        self.less.iter().map(clue).collect()
    }

    fn signature(&self, signature: &mut Signature) {
        self.less.iter().for_each(|&[low, high]| signature.link(low, high));
    }

    fn json(&self, json: &mut Json) {
        json.insert("less".into(), self.less.iter().map(|pair| cell_names::json(pair)).collect());
    }

    fn clue_lines(&self) -> Vec<String> {
        self.less.iter().map(|[low, high]| format!("{low} < {high}")).collect()
    }
}
