//! Reads letters and rings, walls and the way, and a nonogram's clues.

use serde_json::{Value, json};

use super::glyphs::LETTERS;
use super::{Cell, DARK, DECORATED, Printed};
use crate::pdf::render;
use crate::sandbox::{Built, Sandbox, number};

impl Printed<'_> {
    fn letter(&self, (row, col): Cell) -> char {
        let (x, y) = (f64::from(col), f64::from(row));
        let found = self.text_among(&LETTERS, [x + 0.18, y + 0.2, x + 0.82, y + 0.84]);
        found.and_then(|(text, _)| text.chars().next()).unwrap_or('.')
    }

    /// Whether there is ink all round both ends of a line, and along its sides.
    fn is_ringed(&self, from: Cell, to: Cell) -> bool {
        let (down, right) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
        let scale = if down * right == 0.0 { 0.42 } else { 0.35 } / down.hypot(right);
        let (y, x) = (scale * down, scale * right);
        // A slanted hairline may miss one pixel.
        let is_inked = |(y, x): (f64, f64)| [-0.012, 0.0, 0.012].iter().any(|off| self.grey(from, (y + off, x)) < 160);
        let sides = (0..=8)
            .map(|at| f64::from(at) / 8.0)
            .flat_map(|at| [1.0, -1.0].map(|side| (at * down + side * x, at * right - side * y)));
        sides.chain([(-y, -x), (down + y, right + x)]).all(is_inked)
    }

    /// The pairs of cells side by side whose shared edge has this grey in its middle.
    fn edges(&self, is_it: impl Fn(u8) -> bool) -> Value {
        let room = |(row, col): Cell| row * self.size.1 + col;
        let pairs = self.cells().flat_map(|cell| [(cell, (0, 1)), (cell, (1, 0))]);
        let inner = pairs.filter(|(cell, step)| cell.0 + step.0 < self.size.0 && cell.1 + step.1 < self.size.1);
        let found =
            inner.filter(|&(cell, step)| is_it(self.grey(cell, (f64::from(step.0) / 2.0, f64::from(step.1) / 2.0))));
        found.map(|(cell, step)| json!([room(cell), room(cell) + room(step)])).collect()
    }

    /// From the grid outwards, until there is none.
    fn runs(&self, line: i32, is_row: bool) -> Vec<usize> {
        let (em, middle) = (0.62 * self.cell.min(36.0) / self.cell, f64::from(line) + 0.5);
        let run = |back: u8| {
            let pitch = if is_row { 1.4 } else { 1.15 };
            let [far, near] = [1.0, 0.0].map(|more| -em * (0.15 + pitch * (f64::from(back) + more)));
            let found = if is_row {
                self.number(far, middle - 0.4, near, middle + 0.4)
            } else {
                self.number(middle - 0.42, far, middle + 0.42, near)
            };
            Some(found?.0)
        };
        let mut runs: Vec<_> = (0..5).map_while(run).filter(|&run| run > 0).collect();
        runs.reverse();
        runs
    }
}

fn built(section: &str) -> Built {
    Sandbox::new().build(format!("seed = 'read back'\n[[section]]\n{section}\nper_page = 1\n[answers]\nper_page = 1"))
}

/// `check` gets each puzzle, and its grid among the puzzles and in the key.
fn each(section: &str, check: impl Fn(&Value, &Printed, &Printed)) {
    let built = built(section);
    for puzzle in built.puzzles() {
        let [page, key] = ["page", "answer_page"].map(|key| render(&built.pdf, number(&puzzle[key]), 5.0));
        let size = (number(&puzzle["height"]) as i32, number(&puzzle["width"]) as i32);
        let printed = |picture, key: &str| {
            let [x, y, width, _] = serde_json::from_value::<[f64; 4]>(puzzle[key].clone()).unwrap();
            Printed { picture, corner: (x, y), cell: width / f64::from(size.1), size }
        };
        check(puzzle, &printed(&page, "box"), &printed(&key, "answer_box"));
    }
}

#[test]
fn a_word_search_has_its_letters_and_a_ring_round_each_word() {
    each("kind = 'word-search'\nlevel = 'hard'\nsize = '15x12'\ncount = 1", |puzzle, page, key| {
        assert_eq!(json!(page.rows(|cell| page.letter(cell))), puzzle["letters"]);
        for word in puzzle["words"].as_array().unwrap() {
            let [from, to] = ["from", "to"].map(|end| serde_json::from_value::<Cell>(word[end].clone()).unwrap());
            let beyond = (to.0 + (to.0 - from.0).signum(), to.1 + (to.1 - from.1).signum());
            let before = (from.0 + to.0 - beyond.0, from.1 + to.1 - beyond.1);
            assert!(key.is_ringed(from, to) && !page.is_ringed(from, to), "{word}");
            assert!(!key.is_ringed(before, beyond), "{word}");
        }
    });
}

#[test]
fn a_decorated_word_search_has_its_letters() {
    let built =
        Sandbox::new().build(format!("edition = 3\n{DECORATED}\n[[section]]\nkind = 'word-search'\ncount = 18"));
    for puzzle in &built.puzzles()[..2] {
        let [x, y, width, _] = serde_json::from_value::<[f64; 4]>(puzzle["box"].clone()).unwrap();
        let picture = &render(&built.pdf, number(&puzzle["page"]), 5.0);
        let page = Printed { picture, corner: (x, y), cell: width / 15.0, size: (15, 15) };
        assert_eq!(json!(page.rows(|cell| page.letter(cell))), puzzle["letters"]);
    }
}

#[test]
fn a_word_fit_has_its_boxes_and_its_key_the_letters() {
    each("kind = 'word-fit'\ncount = 1", |puzzle, page, key| {
        // An enclosed gap is dark right into its corners.
        let letter = |cell| if key.grey(cell, (0.36, 0.36)) < 128 { '.' } else { key.letter(cell) };
        assert_eq!(json!(key.rows(letter)).to_string(), puzzle["solution"].to_string().replace('#', "."));
        for cell in page.cells().filter(|&cell| letter(cell) != '.') {
            assert!([(0.5, 0.0), (-0.5, 0.0), (0.0, 0.5), (0.0, -0.5)].iter().all(|&side| page.grey(cell, side) < 160));
            assert_eq!(page.letter(cell), '.');
        }
    });
}

#[test]
fn a_maze_has_its_walls_and_its_key_the_way() {
    each("kind = 'maze'\nlevel = 'hard'\nsize = '20x13'\ncount = 1", |puzzle, page, key| {
        assert_eq!(page.edges(|grey| grey > 240), puzzle["passages"]);
        let rooms: Vec<usize> = serde_json::from_value(puzzle["solution"].clone()).unwrap();
        let mut way: Vec<_> = rooms.windows(2).map(|step| [step[0].min(step[1]), step[0].max(step[1])]).collect();
        way.sort_unstable();
        let inked = key.edges(|grey| grey <= 240);
        let taken =
            puzzle["passages"].as_array().unwrap().iter().filter(|passage| inked.as_array().unwrap().contains(passage));
        assert_eq!(taken.cloned().collect::<Value>(), json!(way));
        assert!(page.grey((0, 0), (-0.5, 0.0)) > 240 && page.grey((12, 19), (0.5, 0.0)) > 240);
    });
}

#[test]
fn a_nonogram_has_its_clues_and_its_key_the_picture() {
    each("kind = 'nonogram'\nstyle = ['picture', 'pattern']\nlevel = 'medium'\ncount = 2", |puzzle, page, key| {
        for (name, is_row) in [("rows", true), ("cols", false)] {
            assert_eq!((0..15).map(|line| json!(page.runs(line, is_row))).collect::<Value>(), puzzle[name]);
        }
        assert_eq!(
            json!(key.rows(|cell| if key.grey(cell, (0.0, 0.0)) < DARK { '1' } else { '0' })),
            puzzle["solution"]
        );
    });
}

#[test]
fn a_dense_grid_has_its_blocks_and_its_key_the_letters() {
    each(
        "kind = ['crossword', 'codeword', 'word-fit']\nstyle = 'american'\nsize = 13\ncount = 3",
        |puzzle, page, key| {
            let is_block =
                |grid: &Printed, cell| grid.grey(cell, (0.36, 0.38)) < DARK && grid.grey(cell, (0.36, -0.38)) < DARK;
            assert_eq!(
                json!(key.rows(|cell| if is_block(key, cell) { '#' } else { key.letter(cell) })),
                puzzle["solution"]
            );
            assert!(page.cells().all(|cell| is_block(page, cell) == is_block(key, cell)));
        },
    );
}
