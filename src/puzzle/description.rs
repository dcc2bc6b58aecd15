//! What pages need to know of a puzzle, before it exists and whoever made it.

use crate::board::{ExtraRule, Frame, Kind, Level, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Description {
    pub kind: Kind,
    pub size: Size,
    /// As it is printed. A setter's puzzle may have none of ours.
    pub level: Option<Level>,
    /// The level of the logic that finishes it, if any does.
    pub logic: Option<Level>,
    pub frame: Frame,
    pub extra_rules: &'static [ExtraRule],
}
