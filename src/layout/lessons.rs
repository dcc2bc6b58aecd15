//! How-to-solve pages, for the kinds and levels that a book holds.

use super::Slot;
use super::design::kinds;
use super::examples::{Example, LESSONS, Lesson, sample};
use super::leaves::Leaves;
use super::rows::{Column, Piece, Row, height};
use crate::basics::Cell;
use crate::canvas::{Align, Drawing, Face, Point, Style};
use crate::figure::{self, Frame, View};
use crate::puzzle::{Board, Kind};

impl Leaves<'_> {
    pub fn lessons(&mut self, slots: &[Slot]) -> usize {
        let (design, words) = (self.design, &self.design.words);
        let mut column = self.column(Align::Left);
        column
            .heading(words.get("lessons"))
            .text(&words.fill("lesson_intro", &[("cell", &words.cell(Cell::new(1, 2)))]), design.body());
        let mut taught = Vec::new();
        for kind in kinds(slots) {
            let top = slots
                .iter()
                .map(|slot| slot.id.recipe)
                .filter(|recipe| recipe.kind() == kind)
                .map(|recipe| recipe.level())
                .max();
            let first = column.rows.len();
            column.gap(2.0).title(words.kind(kind), design.heading(6.0), self.full_height() / 4.0).gap(0.4);
            let sample = sample(kind);
            let side = sample.as_ref().map(|(board, _)| board.size().width);
            column.text(&design.rules(kind, slots, side), design.body()).keep(first, true).gap(0.9);
            if let Some((board, answer)) = sample {
                let panels = [("lesson_puzzle", View::Puzzle), ("lesson_answer", View::Answer(&answer))];
                column.panels(
                    &board,
                    panels,
                    &[],
                    self.full_height(),
                    5.0 * design.template.text + height(&column.rows[first..]),
                );
            }
            if kind == Kind::Thermometers {
                column.gap(0.9).text(words.get("lesson_thermometers"), design.body());
            } else if !taught.iter().any(|lesson: &&Lesson| lesson.kinds.contains(&kind)) {
                column
                    .gap(0.9)
                    .text(&format!("{} {}", words.get("lesson_sudoku"), words.get("boxes_intro")), design.body());
            }
            for lesson in LESSONS.iter().filter(|lesson| lesson.kinds.contains(&kind) && Some(lesson.level) <= top) {
                if !taught.iter().any(|known| known.technique == lesson.technique) {
                    column.lesson(lesson, self.full_height());
                    taught.push(lesson);
                }
            }
        }
        let page = self.start(words.get("lessons"));
        self.flow(column.rows);
        page
    }
}

impl Column<'_> {
    fn lesson(&mut self, lesson: &Lesson, page_height: f64) {
        let (design, words) = (self.design, &self.design.words);
        let first = self.rows.len();
        self.gap(1.6).title(words.technique(lesson.technique), design.heading(2.0), page_height / 4.0).gap(0.2);
        self.text(words.lesson(lesson.technique), design.body()).gap(0.8);
        let Some(Example { board, steps, shown, marked, noted, struck }) = lesson.example() else { return };
        let before = View::Solving { steps: &steps[..shown], noted: &noted, struck: &[] };
        let after = View::Solving { steps: &steps, noted: &noted, struck: &struck };
        let example = format!("{} {}", words.get("lesson_example"), words.step(&board, &steps[shown]));
        let text_height = height(&self.rows[first..])
            + height(&Column::new(design, self.width, Align::Left).text(&example, design.body()).rows);
        self.panels(&board, [("lesson_before", before), ("lesson_after", after)], &marked, page_height, text_height);
        self.gap(0.6).text(&example, design.body()).keep(first, false);
    }

    /// Two views of a board, side by side if they fit, each under its name. They shrink if
    /// that lets them and `text_height` of words keep to half a page, and else grow.
    fn panels(
        &mut self,
        board: &Board,
        panels: [(&str, View); 2],
        marked: &[Cell],
        page_height: f64,
        text_height: f64,
    ) {
        let (design, frame, mut pen) = (self.design, Frame::of_board(board), self.design.pen());
        let (label, solving) = (design.quiet(design.small()), matches!(panels[0].1, View::Solving { .. }));
        // Beside and below the grid stand the names of its rows and columns.
        let marks = if solving { Point::new(2.0, 1.5) * label.size } else { Point::default() };
        let with_notes = matches!(panels[0].1, View::Solving { noted: [_, ..], .. });
        let least = frame.smallest_cell(&pen).max(1.6 * label.size).max(if with_notes {
            2.25 * pen.smallest_note
        } else {
            0.0
        });
        let em = design.template.text.max(page_height / 56.0);
        let usual = least.max(em * if with_notes { 2.35 } else { 1.9 });
        let half_page = page_height / 2.0 - text_height - marks.y - 1.4 * label.size - 1.2 * design.template.text;
        let sharing = frame.cell_within(self.width, half_page, &pen).min(usual);
        let wanted = if sharing >= least.max(0.72 * usual) { sharing } else { least.max(3.0 * em) };
        // Pencil marks need a paler ground than digits do.
        pen.band = if with_notes { pen.band.min(pen.tint) } else { pen.band };
        let cell_in =
            |width: f64| frame.cell_within(width - marks.x - 0.5 * label.size, 0.6 * page_height, &pen).min(wanted);
        let across = if cell_in(self.width / 2.0) >= least { 2 } else { 1 };
        let (width, cell) = (self.width / across as f64, cell_in(self.width / across as f64).max(least));
        let outer = frame.outer(cell, &pen);
        for panels in panels.chunks(across) {
            let (mut names, mut figures) =
                (Row { keep: true, ..Row::default() }, Row { height: outer.height + marks.y, ..Row::default() });
            for (at, &(name, view)) in panels.iter().enumerate() {
                // A pair stands closer together than the middles of the two halves.
                let spare = width - outer.width - marks.x;
                let x = at as f64 * width - outer.x + spare * if across == 1 { 0.5 } else { [0.65, 0.35][at] };
                let mut drawing = figure::draw(board, view, marked, cell, &pen);
                if solving {
                    drawing.add(self.coordinates(&frame, cell, label));
                }
                figures.pieces.push(Piece::Drawing(drawing.moved(Point::new(x, -outer.y))));
                names = names.with_text(
                    &design.fonts,
                    design.words.get(name),
                    Style { face: Face::Bold, ..label },
                    Align::Left,
                    x,
                );
            }
            self.push(names).gap(0.25).push(figures).gap(0.5);
        }
    }

    fn coordinates(&self, frame: &Frame, cell: f64, style: Style) -> Drawing {
        let (design, cells) = (self.design, frame.cells(cell));
        let mark = |key: &str, at: usize| design.fonts.text(&design.words.numbered(key, at), style);
        let middle = |at: usize| (at as f64 + 0.5) * cell;
        let mut drawing = Drawing::default();
        for row in 0..frame.rows {
            drawing.text(mark("row_mark", row).placed(
                Align::Left,
                cells.width + 0.6 * style.size,
                middle(row) + style.cap_height() / 2.0,
            ));
        }
        for col in 0..frame.cols {
            drawing.text(mark("column_mark", col).placed(Align::Centre, middle(col), cells.height + 1.3 * style.size));
        }
        drawing
    }
}
