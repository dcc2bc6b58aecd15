//! Thermometers as hooks into what grids of digits share.

use super::{KIND, denial, order, tangles};
use crate::board::{Broken, Cell, Clue, ExtraRule, Json, Kind, Level, Ruling, Signature, Size, Surface};
use crate::canvas::{Colour, Drawing, Ground, Path, Tube};
use crate::kinds::latin::logic::{Findings, Rules, Scan};
use crate::kinds::latin::rises::Rises;
use crate::kinds::latin::search::Search;
use crate::kinds::latin::{Boxes, Digits, PerCell, Shape, Variant, cell_names};
use crate::kinds::tubes;
use crate::words::key;

/// As shares of a cell.
pub struct Proportions {
    pub width: f64,
    pub bulb: f64,
    bend: f64,
    /// How far the line reaches beyond the middle of its last cell.
    pub tip: f64,
}

const BAND: Proportions = Proportions { width: 0.34, bulb: 0.41, bend: 0.3, tip: 0.26 };
const SLIM: Proportions = Proportions { width: 0.22, bulb: 0.36, ..BAND };
/// Wider than a band, to pass around a digit and not through it.
const OUTLINE: Proportions = Proportions { width: 0.58, bulb: 0.43, bend: 0.38, tip: 0.36 };

#[derive(Clone, Debug)]
pub struct Thermo {
    pub boxes: Boxes,
    /// Each runs from its bulb. Those of other setters may share cells.
    pub tubes: Vec<Vec<Cell>>,
}

impl Rules for Thermo {
    fn shape(&self) -> &Shape {
        self.boxes.shape()
    }

    fn find(&self, level: Level, scan: &Scan, out: &mut Findings) {
        match level {
            Level::Starter | Level::Easy => order::order(&self.tubes, scan, out),
            Level::Expert => denial::denial(&self.tubes, scan, out),
            Level::Medium | Level::Hard => {}
        }
    }

    fn find_named(&self, scan: &Scan, out: &mut Findings) {
        order::window(&self.tubes, scan, out);
        order::wall(&self.tubes, scan, out);
        order::ordered_sets(&self.tubes, scan, out);
    }

    fn narrow(&self, candidates: &mut PerCell<Digits>) -> Result<bool, Broken> {
        order::narrow(&self.tubes, candidates)
    }
}

impl Variant for Thermo {
    fn kind(&self) -> Kind {
        KIND
    }

    fn size(&self) -> Size {
        self.boxes.size()
    }

    fn logic(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }

    fn boxes(&self) -> Option<Boxes> {
        Some(self.boxes)
    }

    fn search(&self) -> Search {
        self.boxes.search().with(Rises::new(tubes::neighbours(&self.tubes), self.boxes.side()))
    }

    fn draw(&self, drawing: &mut Drawing, ruling: &Ruling) {
        let pen = ruling.pen;
        let shape = match (pen.outline, pen.surface) {
            (true, _) => OUTLINE,
            (_, Surface::Cover) => SLIM,
            _ => BAND,
        };
        if !tangles::is_tidy(&self.tubes) {
            tangles::draw(drawing, &self.tubes, &shape, ruling);
            return self.boxes.draw(drawing, ruling);
        }
        let Proportions { width, bulb, bend, tip } = shape;
        let cell = ruling.cell;
        let tube = Tube { half: width * cell / 2.0, bulb: Some(bulb * cell), bend: bend * cell, round_tip: false };
        let trace = |path: &mut Path| {
            for cells in &self.tubes {
                tube.trace(path, &ruling.course(cells, tip));
            }
        };
        if pen.outline {
            drawing.hollow(pen.line, trace);
        } else {
            drawing.fill(Colour::Ground(Ground::Band, pen.band), trace);
        }
        if pen.surface == Surface::Cover {
            drawing.stroke(pen.shade, pen.line, |path| {
                self.tubes.iter().for_each(|cells| tubes::scale(path, cells, tube.half, ruling))
            });
        }
        self.boxes.draw(drawing, ruling);
    }

    fn clues(&self) -> Vec<Clue> {
        tubes::clues(&self.tubes)
    }

    fn signature(&self, signature: &mut Signature) {
        tubes::signature(&self.tubes, signature);
    }

    fn json(&self, json: &mut Json) {
        json.insert("thermometers".into(), tubes::json(&self.tubes));
    }

    fn line(&self, givens: String) -> Option<String> {
        let tubes: Vec<_> = self.tubes.iter().map(|tube| cell_names::text(tube)).collect();
        Some(format!("{givens} {}", tubes.join("; ")))
    }

    fn extra_rules(&self) -> &'static [ExtraRule] {
        const TANGLED: ExtraRule = ExtraRule::plain(key!("rules_tangled"));
        if tangles::is_tidy(&self.tubes) { &[] } else { &[TANGLED] }
    }

    fn text(&self, givens: Vec<String>) -> Vec<String> {
        givens.into_iter().chain(self.tubes.iter().map(|tube| cell_names::text(tube))).collect()
    }
}
