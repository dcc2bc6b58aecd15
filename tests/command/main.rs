//! The program as its users meet it: arguments and files in, files and messages out.

mod books;
mod edition_1;
mod files;
mod forms;
mod messages;
mod pdf;
mod printing;
mod puzzles;
mod read_back;
mod sandbox;
mod sequence;
