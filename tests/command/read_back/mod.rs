//! Reads the printed grids back from the pixels, and compares them with the manifest.

mod glyphs;
mod material;
mod shelf;
mod variety;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use self::glyphs::{GLYPHS, Glyph, probe};
use crate::pdf::{Picture, render};
use crate::sandbox::{Built, Sandbox, number};

const DARK: u8 = 110;
type Cell = (i32, i32);

/// A grid on a rendered page. Positions are in cells from its top left corner.
struct Printed<'a> {
    picture: &'a Picture,
    corner: (f64, f64),
    cell: f64,
    size: Cell,
}

impl Printed<'_> {
    fn grey(&self, (row, col): Cell, (down, right): (f64, f64)) -> u8 {
        self.picture.grey(
            self.corner.0 + (f64::from(col) + 0.5 + right) * self.cell,
            self.corner.1 + (f64::from(row) + 0.5 + down) * self.cell,
        )
    }

    /// The size of type in cells. It is this share of one, but grows more slowly in large cells.
    fn em(&self, share: f64) -> f64 {
        (share * self.cell.min(self.cell.midpoint(36.0))).max(7.0) / self.cell
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = self.size;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// The number in a rectangle, and whether it is bold.
    fn number(&self, left: f64, top: f64, right: f64, bottom: f64) -> Option<(usize, bool)> {
        let (text, bold) = self.text(left, top, right, bottom)?;
        Some((text.parse().ok()?, bold))
    }

    fn text(&self, left: f64, top: f64, right: f64, bottom: f64) -> Option<(String, bool)> {
        self.text_among(&GLYPHS, [left, top, right, bottom])
    }

    fn text_among(&self, glyphs: &[Glyph], [left, top, right, bottom]: [f64; 4]) -> Option<(String, bool)> {
        let pixel = |start: f64, cells: f64| ((start + cells * self.cell) * self.picture.scale) as usize;
        let rows = pixel(self.corner.1, top)..pixel(self.corner.1, bottom);
        let cols: Vec<_> = (pixel(self.corner.0, left)..pixel(self.corner.0, right))
            .filter(|&col| self.picture.ink(col..col + 1, rows.clone(), DARK).is_some())
            .collect();
        let (mut text, mut bold) = (String::new(), false);
        for run in cols.chunk_by(|a, b| a + 1 == *b) {
            let (cols, rows) = self.picture.ink(run[0]..run[run.len() - 1] + 1, rows.clone(), DARK)?;
            let at = |range: &std::ops::Range<usize>, share: f64| range.start + (share * range.len() as f64) as usize;
            let seen = probe(|x, y| self.picture.greys[at(&rows, y) * self.picture.width + at(&cols, x)] < DARK);
            let best =
                glyphs.iter().min_by_key(|(.., shape)| shape.iter().zip(&seen).filter(|(a, b)| a != b).count())?;
            text.push(best.0);
            bold = best.1;
        }
        Some((text, bold))
    }

    /// Whether a thermometer's walls cross the edge between two cells.
    fn walls_cross(&self, cell: Cell, (down, right): Cell, wall: f64) -> bool {
        let (down, right) = (f64::from(down), f64::from(right));
        [-wall, wall].iter().all(|side| self.grey(cell, (down / 2.0 + side * right, right / 2.0 + side * down)) < DARK)
    }

    /// Whether a grey band leaves the cell in that direction. It is looked for just short of the grid line.
    fn band_leaves(&self, cell: Cell, (down, right): Cell) -> bool {
        let reach = if down != 0 && right != 0 { 0.33 } else { 0.425 };
        let is_band = |cell: Cell, sign: f64| {
            self.grey(cell, (sign * reach * f64::from(down), sign * reach * f64::from(right))) < 215
        };
        is_band(cell, 1.0) && is_band((cell.0 + down, cell.1 + right), -1.0)
    }

    /// Follows each thermometer from its bulb.
    fn tubes(&self, is_bulb: impl Fn(Cell) -> bool, joined: impl Fn(Cell, Cell) -> bool, diagonals: bool) -> Value {
        let steps: Vec<Cell> = (0..9)
            .map(|at| (at / 3 - 1, at % 3 - 1))
            .filter(|&step| step != (0, 0) && (diagonals || step.0 * step.1 == 0))
            .collect();
        let all: BTreeSet<_> = self.cells().collect();
        let follow = |bulb: Cell| {
            let mut tube = vec![bulb];
            loop {
                let end = tube[tube.len() - 1];
                let ways = steps.iter().map(|&step| (step, (end.0 + step.0, end.1 + step.1)));
                match ways
                    .into_iter()
                    .find(|(step, next)| all.contains(next) && !tube.contains(next) && joined(end, *step))
                {
                    Some((_, next)) => tube.push(next),
                    None => return json!(tube),
                }
            }
        };
        self.cells().filter(|&cell| is_bulb(cell)).map(follow).collect()
    }

    /// Whether all four corners of a cell are darker than `limit` at this distance from its centre.
    fn ringed(&self, cell: Cell, radius: f64, limit: u8) -> bool {
        let offset = radius / 2_f64.sqrt();
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]
            .iter()
            .all(|(y, x)| self.grey(cell, (y * offset, x * offset)) < limit)
    }

    fn rows(&self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.size.0).map(|row| (0..self.size.1).map(|col| symbol((row, col))).collect()).collect()
    }

    fn thermometers(&self) -> Value {
        let clue = |found: Option<(usize, bool)>| found.map(|(clue, _)| clue);
        let em = self.em(0.5);
        let (bulb, wall) = if self.cell >= 28.35 { (0.235, 0.115) } else { (0.385, 0.22) };
        let (near, above, beside) = (-0.3 * em, -1.4 * em, -1.8 * em);
        json!({
            "thermometers": self.tubes(|cell| self.ringed(cell, bulb, DARK), |cell, step| self.walls_cross(cell, step, wall), false),
            "rows": (0..self.size.0).map(f64::from).map(|row| clue(self.number(beside, row, near, row + 1.0))).collect::<Vec<_>>(),
            "cols": (0..self.size.1).map(f64::from).map(|col| clue(self.number(col, above, col + 1.0, near))).collect::<Vec<_>>(),
            "mercury": self.rows(|cell| if [(0.06, 0.0), (-0.06, 0.0), (0.0, 0.06), (0.0, -0.06)].iter().all(|&at| self.grey(cell, at) < 60) { '1' } else { '0' }),
            "tinted": self.cells().filter(|&cell| self.ringed(cell, 0.56, 235)).collect::<Vec<_>>(),
        })
    }

    fn sudoku(&self) -> Value {
        let digit = |(row, col): Cell| {
            self.number(f64::from(col) + 0.12, f64::from(row) + 0.14, f64::from(col) + 0.88, f64::from(row) + 0.86)
        };
        let symbol = |found: Option<(usize, bool)>| {
            found.map_or('.', |(digit, _)| char::from_digit(digit as u32, 36).unwrap_or('?').to_ascii_uppercase())
        };
        json!({
            "thermometers": self.tubes(|cell| self.ringed(cell, 0.38, 215) && self.ringed(cell, 0.33, 215), |cell, step| self.band_leaves(cell, step), true),
            "digits": self.rows(|cell| symbol(digit(cell))),
            "bold": self.rows(|cell| symbol(digit(cell).filter(|&(_, bold)| bold))),
        })
    }
}

fn read(picture: &Picture, puzzle: &Value, answer: bool) -> Value {
    let place: Vec<f64> = serde_json::from_value(puzzle[if answer { "answer_box" } else { "box" }].clone()).unwrap();
    let rows = puzzle[if puzzle["kind"] == "bridges" { "givens" } else { "solution" }].as_array().unwrap();
    let size = (rows.len() as i32, rows[0].as_str().unwrap().len() as i32);
    let printed = Printed { picture, corner: (place[0], place[1]), cell: place[2] / f64::from(size.1), size };
    match puzzle["kind"].as_str().unwrap() {
        "thermometers" => printed.thermometers(),
        "sudoku" | "thermo-sudoku" => printed.sudoku(),
        "kakuro" => printed.kakuro(),
        "slitherlink" => printed.slitherlink(),
        "skyscrapers" => printed.skyscrapers(),
        "suguru" => printed.suguru(),
        "binary" => printed.binary(),
        "star-battle" => printed.star_battle(),
        "bridges" => printed.bridges(),
        kind => printed.variety(kind, answer),
    }
}

/// What `read` must find.
fn expected(puzzle: &Value, answer: bool) -> Value {
    let filled_with = |symbol: char| -> Vec<String> {
        puzzle["solution"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| symbol.to_string().repeat(row.as_str().unwrap().len()))
            .collect()
    };
    if puzzle["kind"] != "thermometers" {
        let (digits, bold) = if answer {
            (&puzzle["solution"], puzzle["givens"].clone())
        } else {
            (&puzzle["givens"], json!(filled_with('.')))
        };
        return json!({"thermometers": puzzle["thermometers"], "digits": digits, "bold": bold});
    }
    let tubes: Vec<Vec<(usize, usize)>> = serde_json::from_value(puzzle["thermometers"].clone()).unwrap();
    let revealed: Vec<(usize, usize, u8)> = serde_json::from_value(puzzle["revealed"].clone()).unwrap();
    let mut shown = filled_with('0');
    for tube in tubes {
        let top = tube.iter().rposition(|&(row, col)| revealed.contains(&(row, col, 1)));
        tube[..top.map_or(0, |top| top + 1)].iter().for_each(|&(row, col)| shown[row].replace_range(col..=col, "1"));
    }
    let tinted: Vec<_> = revealed.iter().filter(|_| !answer).map(|&(row, col, _)| (row, col)).collect();
    let mercury = if answer { puzzle["solution"].clone() } else { json!(shown) };
    json!({"thermometers": puzzle["thermometers"], "rows": puzzle["rows"], "cols": puzzle["cols"], "mercury": mercury, "tinted": tinted})
}

const SPEC: &str = "seed = 'read back'
[[section]]\ncount = 6\nsize = [4, '12x7', 20]\nstyle = ['straight', 'curved']
[[section]]\ncount = 2\nsize = 10\nprefill = true
[[section]]\ncount = 4\nkind = 'thermo-sudoku'\nsize = [6, 9]\nstyle = ['curved', 'pure']
[[section]]\ncount = 2\nkind = ['sudoku', 'thermo-sudoku']\nsize = 16
[answers]\nper_page = 2";

#[test]
fn every_printed_grid_is_the_puzzle_or_the_answer_that_it_claims_to_be() {
    assert_eq!(read_all(&Sandbox::new().build(SPEC)), 2 * 14);
}

/// Whose bleed moves every left-hand page.
const DECORATED: &str = "template = 'kdp'\npaper = '8.5x11in'\nink = 'premium-colour'\nbleed = true
decor = { frame = 'pictures', picture = ['owl'], note = 'Take your time.', fields = ['done', 'time'] }";

#[test]
fn so_is_every_decorated_one() {
    let sections = "[[section]]\ncount = 16\nkind = ['thermometers', 'sudoku']\nsize = [8, 9]\nper_page = 1";
    assert_eq!(read_all(&Sandbox::new().build(format!("{DECORATED}\n{sections}\n[answers]\nper_page = 2"))), 2 * 16);
}

/// Says how many grids it has compared.
fn read_all(built: &Built) -> usize {
    let mut checked = 0;
    for page in 1..=number(&built.manifest["pages"]) {
        let picture = render(&built.pdf, page, 5.0);
        for (key, answer) in [("page", false), ("answer_page", true)] {
            for puzzle in built.puzzles().iter().filter(|puzzle| puzzle[key] == page) {
                let seen = read(&picture, puzzle, answer);
                for (what, expected) in expected(puzzle, answer).as_object().unwrap() {
                    assert_eq!(
                        seen[what].to_string(),
                        expected.to_string(),
                        "{what} of {} on page {page}",
                        puzzle["id"]
                    );
                }
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn reading_back_notices_a_wrong_answer_and_a_turned_thermometer() {
    let built = Sandbox::new().build(
        "[[section]]\ncount = 4\nkind = ['thermometers', 'thermo-sudoku']\nsize = [6, 6]\n[answers]\nper_page = 4",
    );
    let picture = render(&built.pdf, number(&built.puzzles()[0]["answer_page"]), 5.0);
    for pair in built.puzzles().chunks(2) {
        let seen = read(&picture, &pair[0], true);
        assert_eq!(seen, expected(&pair[0], true));
        let (mut swapped, mut turned) = (pair[0].clone(), pair[0].clone());
        swapped["solution"] = pair[1]["solution"].clone();
        turned["thermometers"][0].as_array_mut().unwrap().reverse();
        assert_ne!(seen, expected(&swapped, true));
        assert_ne!(seen, expected(&turned, true));
    }
}

#[test]
fn a_setters_thermometers_with_a_shared_bulb_are_printed_as_they_were_given() {
    let grid = "..34\n34..\n2.43\n4321\nr1c1 r1c2 r2c2\nr1c1 r2c1\nr3c2 r3c1 r4c2";
    let built = Sandbox::new().build(format!("[[section]]\n[[section.puzzle]]\ngrid = '''\n{grid}'''"));
    let puzzle = &built.puzzles()[0];
    let picture = render(&built.pdf, 1, 5.0);
    let place: Vec<f64> = serde_json::from_value(puzzle["box"].clone()).unwrap();
    let printed = Printed { picture: &picture, corner: (place[0], place[1]), cell: place[2] / 4.0, size: (4, 4) };
    let bulbs: Vec<_> =
        printed.cells().filter(|&cell| printed.ringed(cell, 0.38, 215) && printed.ringed(cell, 0.33, 215)).collect();
    assert_eq!(bulbs, [(0, 0), (2, 1)]);
    let onwards = printed.cells().flat_map(|cell| [(0, 1), (1, -1), (1, 0), (1, 1)].map(|step| (cell, step)));
    let within = onwards.filter(|(cell, step)| cell.0 + step.0 < 4 && (0..4).contains(&(cell.1 + step.1)));
    let steps: Vec<_> = within.filter(|&(cell, step)| printed.band_leaves(cell, step)).collect();
    assert_eq!(steps, [((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 1), (1, 0)), ((2, 0), (0, 1)), ((2, 0), (1, 1))]);
    assert_eq!(printed.sudoku()["digits"], puzzle["givens"]);
}

#[test]
fn an_exported_png_is_its_puzzle() {
    let sandbox = Sandbox::new();
    let id = "S2-0909CE-3FZJR8XMN";
    sandbox.ok(&format!("export {id} --format png --dir . --bare --answers --dpi 400"));
    let mut puzzle: Value = serde_json::from_str(&sandbox.ok(&format!("show {id} --format json"))).unwrap();
    for (name, key, is_answer) in [("1.png", "box", false), ("1-answer.png", "answer_box", true)] {
        let image = image::load_from_memory(&sandbox.read(name)).unwrap().into_luma8();
        let (width, height) = (image.width() as usize, image.height() as usize);
        let picture = Picture { scale: 1.0, width, height, greys: image.into_raw() };
        let (cols, rows) = picture.ink(0..width, 0..height, DARK).unwrap();
        assert!(cols.len() + 10 > width && rows.len() + 10 > height, "it is tight");
        // The cells start in the middle of the border.
        let border =
            (cols.start..).take_while(|&col| picture.grey(col as f64, height as f64 / 2.0) < DARK).count() as f64;
        puzzle[key] =
            json!([cols.start as f64 + border / 2.0, rows.start as f64 + border / 2.0, cols.len() as f64 - border, 0]);
        assert_eq!(read(&picture, &puzzle, is_answer), expected(&puzzle, is_answer));
    }
}
