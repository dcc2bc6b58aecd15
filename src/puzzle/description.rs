//! What pages need to know of a puzzle, before it exists and whoever made it.

use crate::board::{Frame, Kind, Level, Oddities, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub kind: Kind,
    pub size: Size,
    /// As it is printed. A setter's puzzle may have none of ours.
    pub level: Option<Level>,
    /// The level of the logic that finishes it, if any does.
    pub logic: Option<Level>,
    pub oddities: Oddities,
}

impl Description {
    pub fn frame(self) -> Frame {
        self.kind.frame(self.size).with_longest_label(self.oddities.longest_label)
    }
}
