//! The measures of a page that has a single puzzle under a heading. All are from the top of the page's area.

#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub head: Head,
    pub top: f64,
    pub list: Option<List>,
    /// The side of the drawings at the ends of a maze, or 0.
    pub ends: f64,
    pub blanks_top: f64,
    /// Where the ID and the page of the answer start, unless they stand beside the page's number.
    pub foot_top: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Head {
    /// The type of a title that has room, and the least that a long one shrinks to.
    pub title_size: [f64; 2],
    /// 0 if there is no title.
    pub title_height: f64,
    pub height: f64,
    /// The side of its picture, or 0.
    pub picture: f64,
    pub names_kind: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct List {
    pub top: f64,
    pub size: f64,
    pub leading: f64,
    pub columns: usize,
}

/// What a section's decor takes of a page.
#[derive(Clone, Copy, Debug)]
pub struct Dress {
    pub section: usize,
    /// On all sides, for a frame.
    pub inset: f64,
    /// At the foot, for a note and a picture.
    pub band: f64,
    pub has_picture: bool,
}
