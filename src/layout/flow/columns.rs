//! Blocks of text in columns side by side.

use super::pager::Pager;
use super::rows::{Row, height};
use crate::canvas::Rect;

/// How often the height of the last columns is halved in on, to make them even.
const BISECTIONS: usize = 12;

/// How many of the blocks go into each of `count` columns of this height.
fn share_out(blocks: &[Vec<Row>], count: usize, room: f64) -> Vec<usize> {
    let mut rest = blocks;
    let mut shares = Vec::new();
    for _ in 0..count {
        let mut filled = -rest.first().map_or(0.0, |block| block[0].space);
        let fits = |block: &&Vec<Row>| {
            filled += height(block);
            filled <= room
        };
        let share = rest.iter().take_while(fits).count();
        shares.push(share);
        rest = &rest[share..];
    }
    shares
}

impl Pager<'_> {
    /// Sets a heading, and `gap` below it the blocks, each whole unless no page can hold it.
    pub fn columns(&mut self, heading: Vec<Row>, gap: f64, blocks: Vec<Vec<Row>>, count: usize, gutter: f64) {
        let room = self.full_height() - height(&heading) - gap;
        let whole_or_in_lines = |block: Vec<Row>| {
            if height(&block) <= room { vec![block] } else { block.into_iter().map(|row| vec![row]).collect() }
        };
        let blocks: Vec<_> = blocks.into_iter().flat_map(whole_or_in_lines).collect();
        let Some(first) = blocks.first() else { return };
        if height(&heading) + gap + height(first) > self.room() {
            self.turn();
        }
        self.flow(heading);
        self.skip(gap);
        let mut rest = &blocks[..];
        loop {
            rest = &rest[self.fill_columns(rest, count, gutter)..];
            if rest.is_empty() {
                return;
            }
            self.turn();
        }
    }

    /// Sets one row of blocks, each with its width and the gutter after it, below a heading if there is one.
    pub fn side_by_side(&mut self, heading: Vec<Row>, blocks: Vec<(f64, Vec<Row>)>) {
        let tallest = blocks.iter().map(|(_, block)| height(block)).fold(0.0, f64::max);
        if height(&heading) + tallest > self.room() {
            self.turn();
        }
        self.flow(heading);
        let mut top = self.filled();
        if self.last().rows.is_empty() {
            top -= blocks.first().map_or(0.0, |(_, block)| block[0].space);
        }
        let mut x = 0.0;
        for (pitch, block) in blocks {
            let mut y = top;
            for row in block {
                y += row.space + row.height;
                self.last().rows.push((Rect::new(x, y - row.height, pitch, row.height), row));
            }
            x += pitch;
        }
        self.skip(top + tallest - self.filled());
    }

    /// Fills the rest of the page, and says how many blocks that took.
    fn fill_columns(&mut self, blocks: &[Vec<Row>], count: usize, gutter: f64) -> usize {
        let takes_all = |room: f64| share_out(blocks, count, room).iter().sum::<usize>() == blocks.len();
        let mut room = self.room().max(height(&blocks[0][..1]));
        // What is left for the next page must be worth one.
        let shortened = room - self.least_fill();
        if !takes_all(room)
            && takes_all(room + self.least_fill())
            && shortened > height(&blocks[0]).max(self.least_fill())
        {
            room = shortened;
        }
        let mut step = room / 2.0;
        for _ in 0..BISECTIONS {
            if takes_all(room - step) {
                room -= step;
            }
            step /= 2.0;
        }
        let width = (self.area.width + gutter) / count as f64 - gutter;
        let top = self.filled();
        let mut bottom = top;
        let mut taken = 0;
        for (at, share) in share_out(blocks, count, room).into_iter().enumerate() {
            let mut y = top;
            for row in blocks[taken..taken + share].iter().flatten() {
                y += if y == top { 0.0 } else { row.space };
                self.last().rows.push((Rect::new(at as f64 * (width + gutter), y, width, row.height), row.clone()));
                y += row.height;
            }
            bottom = bottom.max(y);
            taken += share;
        }
        self.skip(bottom - top);
        taken
    }
}
