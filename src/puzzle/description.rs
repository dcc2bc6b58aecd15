//! What pages need to know of a puzzle, before it exists and whoever made it.

use crate::kind::{Frame, Kind, Level, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Description {
    pub kind: Kind,
    pub size: Size,
    pub level: Level,
    /// Whether some cells are done for the reader.
    pub has_starters: bool,
}

impl Description {
    pub fn frame(self) -> Frame {
        self.kind.frame(self.size)
    }
}
