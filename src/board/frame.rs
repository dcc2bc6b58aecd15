//! How much room a figure takes, known before there is a puzzle.

use super::{Pen, Size};
use crate::canvas::{Point, Rect};

/// The most that a border reaches outside the cells, in thinnest lines.
const RIM: f64 = 1.5;
/// The width of a digit and the room for its height, in ems.
const DIGIT_WIDTH: f64 = 0.572;
const DIGIT_HEIGHT: f64 = 0.75;
/// What a digit may overhang, in ems.
const OVERHANG: f64 = 0.02;
/// Beyond a cell of this side digits grow at half its pace, or they would shout.
const LARGE_CELL: f64 = 36.0;
/// The usual type of a label and the largest, as shares of a cell.
const LABEL: f64 = 0.26;
const LARGEST_LABEL: f64 = 0.305;
/// How much larger one can be that has a cell to itself.
const IN_OWN_CELL: f64 = 1.22;
/// The share of its place that a cell takes where cells stand apart.
const APART: f64 = 0.7;
/// How much larger a label can be in a cell that takes one letter.
const BESIDE_LETTER: f64 = 1.6;
/// What a cell that is only shaded needs, and one that is only passed through, as shares of one that is written in.
const TO_SHADE: f64 = 2.0 / 3.0;
const TO_PASS: f64 = 0.51;
/// The same for a letter on a blank, which has no walls to keep within.
const ON_A_BLANK: f64 = 0.85;
/// In points, of a clue in a cell.
const SMALLEST_CLUE: f64 = 7.0;
/// A heavy line, as a share of a cell.
const HEAVY_LINE: f64 = 0.065;

/// The usual size of digits, and the largest that still fits, as shares of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
struct TypeSize {
    usual: f64,
    largest: f64,
}

const CLUES: TypeSize = TypeSize { usual: 0.5, largest: 0.76 };
const ONE_DIGIT: TypeSize = TypeSize { usual: 0.62, largest: 0.76 };
const BELOW_LABEL: TypeSize = TypeSize { usual: 0.54, largest: 0.68 };
const LETTERS: TypeSize = TypeSize { usual: 0.56, largest: 0.7 };
/// With no lines between them, and nothing to be written.
const KEY_LETTERS: TypeSize = TypeSize { usual: 0.68, largest: 1.08 };
/// Between the lines of a key.
const SMALL_GRID: TypeSize = TypeSize { usual: 0.68, largest: 0.86 };
/// A line of text to each row.
const LINES: TypeSize = TypeSize { usual: 0.72, largest: 0.78 };
const RUNS: TypeSize = TypeSize { usual: 0.62, largest: 0.76 };
/// For a figure with no type, whose ems are only a measure.
const NO_TYPE: TypeSize = TypeSize { usual: 0.6, largest: f64::INFINITY };
const TWO_DIGITS: TypeSize = TypeSize { usual: 0.54, largest: 0.68 };

/// The room for clues on each side of the cells, in ems of the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Insets {
    pub const fn all(ems: f64) -> Self {
        Self { left: ems, top: ems, right: ems, bottom: ems }
    }
}

/// Small numbers inside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    None,
    /// In the corners of cells that are written in.
    AboveDigits,
    InOwnCells,
    /// Of a crossword's clues.
    Numbers,
    /// The clues themselves.
    Clues,
}

/// Where the words of a grid go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// In one block, where the page has more room for that.
    Block,
    /// The same, but beside it if it is narrow.
    Beside,
    /// In columns around it on a page of its own, and on the next if need be.
    Flowing,
}

/// The room for the words that go with a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Block {
    /// In points, with the space that keeps it from the grid.
    pub size: Point,
    pub columns: usize,
    /// Right of the grid, and not below it.
    pub is_beside: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub size: Size,
    type_size: TypeSize,
    pub insets: Insets,
    /// The share of its place that a cell takes, across and down.
    pub inner: f64,
    pub labels: Labels,
    /// Below 1 where the labels are long, and above where they have room.
    label_scale: f64,
    /// Room that a page keeps right of the cells and below them, in points.
    pub margin: Point,
    pub block: Block,
    pub wording: Wording,
    /// How small its cells may be, as a share of cells that are written in.
    fineness: f64,
    in_key: InKey,
}

/// How the key shows a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
enum InKey {
    AsItIs,
    /// With no clues.
    CellsAlone,
    /// In type that may be as small as a note's, and nearly fills its cells.
    CloseSet,
    /// With no clues, and in type that fills its cells well.
    Compact,
    /// As lines of text in a grid of this size.
    Lines(Size),
}

impl Frame {
    /// Between a clue and the grid, in ems.
    pub const GAP: f64 = 0.45;
    /// The side of a cell that holds two clues, in their ems.
    pub const CLUE_CELL: f64 = 6.55;
    /// The characters of a label that a cell has room for.
    const USUAL_LABEL: usize = 4;

    /// A grid with numbers from 1 to `highest` in its cells.
    pub fn with_digits(size: Size, highest: usize) -> Self {
        Self {
            size,
            type_size: if highest >= 10 { TWO_DIGITS } else { ONE_DIGIT },
            insets: Insets::default(),
            inner: 1.0,
            labels: Labels::None,
            label_scale: 1.0,
            margin: Point::default(),
            block: Block::default(),
            wording: Wording::Block,
            fineness: 1.0,
            in_key: InKey::AsItIs,
        }
    }

    pub fn with_labels(size: Size) -> Self {
        Self { type_size: BELOW_LABEL, labels: Labels::AboveDigits, ..Self::with_digits(size, size.width) }
    }

    pub fn with_label_cells(size: Size) -> Self {
        Self { labels: Labels::InOwnCells, label_scale: IN_OWN_CELL, ..Self::with_digits(size, 9) }
    }

    /// `characters` are those of the longest label.
    pub fn with_longest_label(self, characters: usize) -> Self {
        Self { label_scale: Self::USUAL_LABEL as f64 / characters.max(Self::USUAL_LABEL) as f64, ..self }
    }

    pub fn has_labels(&self) -> bool {
        self.labels != Labels::None
    }

    /// With room for signs between the cells.
    pub fn with_cells_apart(size: Size) -> Self {
        let frame = Self::with_digits(size, size.width);
        let TypeSize { usual, largest } = frame.type_size;
        Self { type_size: TypeSize { usual: APART * usual, largest: APART * largest }, inner: APART, ..frame }
    }

    /// A grid with a count of cells beside each row and above each column.
    pub fn with_counts(size: Size) -> Self {
        let digits = if size.width >= 10 { 2.0 } else { 1.0 };
        let insets = Insets {
            left: Self::GAP + DIGIT_WIDTH * digits + OVERHANG,
            top: Self::GAP + DIGIT_HEIGHT,
            ..Insets::default()
        };
        Self::with_clues(size, insets)
    }

    /// A grid whose digits are all clues, and smaller than those that a reader writes.
    pub fn with_clues(size: Size, insets: Insets) -> Self {
        Self { type_size: CLUES, insets, ..Self::with_digits(size, 1) }
    }

    pub fn with_letters(size: Size) -> Self {
        Self { type_size: LETTERS, ..Self::with_digits(size, 1) }
    }

    /// Lines of blanks, each with its sign below.
    pub fn with_blanks(size: Size) -> Self {
        Self { fineness: ON_A_BLANK, ..Self::with_letters(size) }
    }

    /// A grid of letters and blocks.
    pub fn with_blocks(size: Size) -> Self {
        Self { in_key: InKey::Compact, ..Self::with_letters(size) }
    }

    /// The same with a list or clues, which are many unless the grid is small.
    pub fn with_many_words(size: Size) -> Self {
        Self { wording: if size.longer() > 8 { Wording::Flowing } else { Wording::Beside }, ..Self::with_blocks(size) }
    }

    /// The same with its clues in its blocks.
    pub fn with_clue_cells(size: Size) -> Self {
        Self { labels: Labels::Clues, ..Self::with_blocks(size) }
    }

    /// Where it shares a page, its words cannot flow.
    pub fn in_a_block(self) -> Self {
        if self.wording == Wording::Flowing { Self { wording: Wording::Block, ..self } } else { self }
    }

    /// Whether it is one of those.
    pub fn is_dense(&self) -> bool {
        self.in_key == InKey::Compact
    }

    pub fn resized(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn with_insets(self, insets: Insets) -> Self {
        Self { insets, ..self }
    }

    /// With an answer that is told in lines of text, which take a grid of this size.
    pub fn told_in_lines(self, size: Size) -> Self {
        Self { in_key: InKey::Lines(size), ..self }
    }

    pub fn is_told_in_lines(&self) -> bool {
        matches!(self.in_key, InKey::Lines(_))
    }

    /// Whether what stands beside its cells is as much a part of it as they are.
    pub fn is_whole_figure(&self) -> bool {
        self.is_told_in_lines() || self.wording == Wording::Beside
    }

    /// Whether it is read more than it is looked at. Its height then depends on its words, and its key says little.
    pub fn is_mostly_words(&self) -> bool {
        self.is_told_in_lines() || self.labels == Labels::Clues || self.wording != Wording::Block
    }

    /// What lies below a grid of letters and blocks is there for a pencil.
    pub fn on_screen(self) -> Self {
        if self.is_dense() { Self { insets: Insets::default(), ..self } } else { self }
    }

    /// With no lines between them.
    pub fn with_bare_letters(size: Size) -> Self {
        Self { in_key: InKey::CloseSet, ..Self::with_letters(size) }
    }

    /// A square drawing, whose size is a number of dots and whose type takes this share of its side.
    pub fn with_dots(size: Size, type_share: f64) -> Self {
        /// It needs the room of so many cells each way.
        const CELLS: f64 = 10.0;
        let dots = size.width as f64;
        let type_size = TypeSize { usual: type_share * dots, largest: type_share * dots };
        Self { type_size, fineness: CELLS / dots, in_key: InKey::CellsAlone, ..Self::with_digits(size, 1) }
    }

    /// In the corners of some cells.
    pub fn with_numbers(self) -> Self {
        Self { labels: Labels::Numbers, label_scale: BESIDE_LETTER, ..self }
    }

    /// A grid that is shaded, by clues that stand outside it.
    pub fn with_picture(size: Size, insets: Insets) -> Self {
        Self { type_size: RUNS, fineness: TO_SHADE, in_key: InKey::CellsAlone, ..Self::with_clues(size, insets) }
    }

    /// The same with words in the place of the clues, whose type takes at most this share of a cell.
    pub fn with_boxes(size: Size, insets: Insets, share: f64) -> Self {
        let type_size = TypeSize { usual: RUNS.usual.min(share), largest: RUNS.largest.min(share) };
        Self { type_size, wording: Wording::Beside, ..Self::with_picture(size, insets) }
    }

    /// A grid that is only drawn in, from clue to clue.
    pub fn with_islands(size: Size) -> Self {
        Self { fineness: TO_SHADE, ..Self::with_clues(size, Insets::default()) }
    }

    /// A grid of digits with one more on each side of every row and column.
    pub fn with_clues_around(size: Size) -> Self {
        Self { insets: Insets::all(Self::GAP + DIGIT_HEIGHT + OVERHANG), ..Self::with_digits(size, size.width) }
    }

    pub fn with_passages(size: Size, insets: Insets) -> Self {
        Self { type_size: NO_TYPE, fineness: TO_PASS, ..Self::with_clues(size, insets) }
    }

    /// What its answer takes.
    pub fn in_key(self) -> Self {
        match self.in_key {
            InKey::AsItIs => self,
            InKey::CellsAlone => Self { type_size: NO_TYPE, insets: Insets::default(), ..self },
            InKey::CloseSet => Self { type_size: KEY_LETTERS, ..self },
            InKey::Compact => Self { type_size: SMALL_GRID, insets: Insets::default(), labels: Labels::None, ..self },
            InKey::Lines(size) => Self { type_size: LINES, in_key: self.in_key, ..Self::with_letters(size) },
        }
    }

    pub fn is_close_set_in_key(&self) -> bool {
        self.in_key == InKey::CloseSet
    }

    fn smallest_type(&self, pen: &Pen) -> f64 {
        match self.type_size {
            KEY_LETTERS => pen.smallest_note.min(pen.smallest_digit),
            SMALL_GRID => pen.smallest_note.max(SMALLEST_CLUE).min(pen.smallest_digit),
            _ => pen.smallest_digit,
        }
    }

    /// The side of a cell to write in that is as easy to use as one of these, whose place has the side 1.
    pub fn ease(&self) -> f64 {
        self.inner / self.fineness
    }

    /// Whether the two should be printed at one size.
    pub fn is_like(&self, other: &Self) -> bool {
        let look = |frame: &Self| {
            (
                frame.size.width,
                (!frame.is_told_in_lines()).then_some(frame.size.height),
                frame.type_size,
                frame.labels,
                frame.fineness,
            )
        };
        look(self) == look(other)
    }

    pub fn needs_pencil_marks(&self) -> bool {
        matches!(self.labels, Labels::AboveDigits | Labels::InOwnCells)
    }

    pub fn digit_size(&self, cell: f64, pen: &Pen) -> f64 {
        let large_cell = LARGE_CELL.max(3.0 * pen.smallest_digit) / self.inner;
        (self.type_size.usual * cell.min(cell.midpoint(large_cell))).max(self.smallest_type(pen))
    }

    pub fn heavy_line(cell: f64, pen: &Pen) -> f64 {
        (HEAVY_LINE * cell).clamp(2.0 * pen.line, 2.0 * RIM * pen.line)
    }

    /// The smallest cell that holds the smallest digit.
    pub fn smallest_cell(&self, pen: &Pen) -> f64 {
        self.smallest_type(pen) / self.type_size.largest
    }

    /// The same for a puzzle, whose labels cannot be left out.
    pub fn smallest_puzzle_cell(&self, pen: &Pen) -> f64 {
        let for_labels = match self.labels {
            Labels::None => 0.0,
            Labels::Clues => Self::CLUE_CELL * pen.smallest_note.max(SMALLEST_CLUE),
            _ => pen.smallest_note / (LARGEST_LABEL * self.label_scale),
        };
        self.smallest_cell(pen).max(for_labels)
    }

    /// With two rows of pencil marks up to 6x6, and three above.
    pub fn smallest_cell_with_notes(&self, pen: &Pen) -> f64 {
        let ems = match (self.labels, self.size.width) {
            (Labels::None, ..=6) => 2.25,
            (Labels::None | Labels::InOwnCells | Labels::Numbers | Labels::Clues, _) => 3.0,
            (Labels::AboveDigits, ..=6) => 3.3,
            (Labels::AboveDigits, _) => 4.4,
        };
        ems * pen.smallest_note / self.inner
    }

    /// The type of the labels in the corners of cells, unless the cells are too small for them.
    pub fn label_size(&self, cell: f64, pen: &Pen) -> Option<f64> {
        let size = (LABEL * self.label_scale * cell.min(LARGE_CELL)).max(pen.smallest_note);
        (self.has_labels() && cell >= self.smallest_puzzle_cell(pen)).then_some(size)
    }

    pub fn cells(&self, cell: f64) -> Rect {
        Rect::new(0.0, 0.0, self.size.width as f64 * cell, self.size.height as f64 * cell)
    }

    /// All that is printed of it.
    pub fn outer(&self, cell: f64, pen: &Pen) -> Rect {
        let grid = self.grid(cell, pen);
        if self.block.columns == 0 { grid } else { grid.union(self.words(cell, pen)) }
    }

    /// Where its block lies. Below the grid, that is at least as wide as the cells.
    pub fn words(&self, cell: f64, pen: &Pen) -> Rect {
        let (grid, cells, size) = (self.grid(cell, pen), self.cells(cell), self.block.size);
        if self.block.is_beside {
            return Rect::new(grid.right(), if self.wording == Wording::Beside { grid.y } else { 0.0 }, size.x, size.y);
        }
        let above = if self.wording == Wording::Beside { grid } else { cells };
        let width = size.x.max(above.width);
        Rect::new(above.x + (above.width - width) / 2.0, grid.bottom(), width, size.y)
    }

    /// The cells with their clues and border.
    fn grid(&self, cell: f64, pen: &Pen) -> Rect {
        let em = self.digit_size(cell, pen);
        let cells = self.cells(cell).grown(RIM * pen.line);
        let Insets { left, top, right, bottom } = self.insets;
        let (width, height) = (cells.width + (left + right) * em, cells.height + (top + bottom) * em);
        Rect::new(cells.x - left * em, cells.y - top * em, width + self.margin.x, height + self.margin.y)
    }

    /// The bottom right corner of the cells and their clues, where the margin starts.
    pub fn far_corner(&self, cell: f64, pen: &Pen) -> Point {
        let cells = self.cells(cell);
        Point::new(cells.width, cells.height)
            + Point::new(self.insets.right, self.insets.bottom) * self.digit_size(cell, pen)
    }

    /// The largest cell with which `outer` is no larger than this.
    pub fn cell_within(&self, width: f64, height: f64, pen: &Pen) -> f64 {
        let along = |room: f64, cells: usize, clues: f64| {
            let room = room - 2.0 * RIM * pen.line;
            let cells = cells as f64;
            (room / (cells + clues * self.type_size.usual)).min((room - clues * pen.smallest_digit) / cells)
        };
        let Insets { left, top, right, bottom } = self.insets;
        let Block { size, is_beside, .. } = self.block;
        let taken = self.margin + if is_beside { Point::new(size.x, 0.0) } else { Point::new(0.0, size.y) };
        along(width - taken.x, self.size.width, left + right).min(along(
            height - taken.y,
            self.size.height,
            top + bottom,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Colour, Fonts};

    #[test]
    fn clues_on_four_sides_get_their_room() {
        let fonts = Fonts::new(None, Default::default());
        let (shade, written) = (Colour::BLACK, Colour::BLACK);
        let pen = Pen {
            fonts: &fonts,
            line: 0.0,
            smallest_digit: 0.0,
            smallest_note: 0.0,
            tint: 0.1,
            band: 0.1,
            outline: false,
            shade,
            written,
            surface: crate::board::Surface::Page,
        };
        let frame = Frame::with_clues(Size::square(5), Insets { left: 1.0, top: 2.0, right: 3.0, bottom: 4.0 });
        assert_eq!(frame.outer(20.0, &pen), Rect::new(-10.0, -20.0, 140.0, 160.0));
        assert_eq!(frame.far_corner(20.0, &pen), Point::new(130.0, 140.0));
        assert_eq!([frame.cell_within(140.0, 999.0, &pen), frame.cell_within(999.0, 160.0, &pen)], [20.0; 2]);
    }
}
