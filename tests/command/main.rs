//! The program as its users meet it: arguments and files in, files and messages out.

mod advice;
mod books;
mod classroom;
mod edition_1;
mod edition_2;
mod files;
mod fonts;
mod forms;
mod help;
mod material;
mod messages;
mod newsroom;
mod pages;
mod pdf;
mod printing;
mod publishing;
mod puzzles;
mod read_back;
mod readers;
mod reading;
mod sandbox;
mod sequence;
mod series;
mod setters;
mod told;
mod variety;
