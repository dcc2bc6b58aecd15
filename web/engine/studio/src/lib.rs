//! What the studio asks of the engine. Answers are JSON, of the types in web/src/studio/types.ts.
//!
//! The crate's own folders are compiled in by their paths, so nothing is made public for the site.

mod blanks;
mod catalogue;
mod dropped;
mod edit;
mod findings;
mod memory;
mod offers;
mod outline;
mod press;
mod preview;
#[path = "../../screen.rs"]
mod screen;
mod starts;

#[allow(dead_code, unused_imports)]
#[path = "../../../../src/board/mod.rs"]
mod board;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/book/mod.rs"]
mod book;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/canvas/mod.rs"]
mod canvas;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/export/mod.rs"]
mod export;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/import/mod.rs"]
mod import;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/input/mod.rs"]
mod input;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/kinds/mod.rs"]
mod kinds;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/layout/mod.rs"]
mod layout;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/pictures/mod.rs"]
mod pictures;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/problem/mod.rs"]
mod problem;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/puzzle/mod.rs"]
mod puzzle;
#[allow(dead_code, unused_imports)]
#[path = "../../../../src/words/mod.rs"]
mod words;
