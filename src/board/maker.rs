//! Puzzles that are made from words or a picture: built-in ones, which an ID names, or the user's.

use std::sync::Arc;

use super::{
    Answer, AnyBoard, Bitmap, Catalogue, Dictionary, Edition, Frame, Level, Listing, Random, Size, Style, Target,
};
use crate::problem::Problem;
use crate::words::Phrase;
use crate::words::{Key, Language};

/// The built-in material of a puzzle, by its numbers. What a recipe needs and leaves open is taken in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    /// Of the packs that the numbers count in.
    pub edition: Edition,
    /// Of the words. It stays at the default for a kind that has none.
    pub language: Language,
    pub topic: Option<u16>,
    pub picture: Option<u16>,
    /// Of a kind that has stories in the place of topics.
    pub story: Option<u16>,
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            edition: Edition::FIRST_WITH_PACKS,
            language: Language::ENGLISH,
            topic: None,
            picture: None,
            story: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// As it is printed.
    pub text: String,
    /// As a grid has it.
    pub letters: Vec<char>,
    pub clue: Option<String>,
}

/// No two of its words have the same letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub title: Option<String>,
    pub words: Vec<Word>,
    /// Whose letters fill the cells between them.
    pub language: Language,
}

#[derive(Debug)]
pub struct OwnPicture {
    pub name: String,
    /// Its name, if that can be printed.
    pub caption: Option<String>,
    pub bitmap: Bitmap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub name: String,
    pub items: Vec<String>,
}

/// What the user has brought.
#[derive(Clone, Default)]
pub struct Material {
    pub words: Option<Arc<WordList>>,
    pub message: Option<Word>,
    pub picture: Option<Arc<OwnPicture>>,
    /// A puzzle whose clues are to be kept.
    pub layout: Option<AnyBoard>,
    /// Answers with their clues, in the place of ours. One may come with several.
    pub bank: Option<Arc<Vec<Word>>>,
    pub dictionary: Option<Arc<Dictionary>>,
    pub text: Option<Sentence>,
    pub categories: Option<Arc<Vec<Category>>>,
}

#[derive(Clone, Debug)]
pub struct Sentence {
    pub typed: String,
    /// With its letters as a grid has them, though not in capitals.
    pub plain: String,
}

/// A key of a section that names material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Topic,
    Words,
    /// Words, each with a clue.
    Clues,
    Message,
    /// A picture whose outline the puzzle has.
    Shape,
    /// A built-in drawing, or a puzzle's file.
    Layout,
    Pictures,
    /// A drawing at each end.
    Story,
    /// A step to count by. Its size is a number of dots.
    Counting,
    /// Ours, in every style.
    Answers,
    /// The user's, with their clues.
    Bank,
    /// A spelling list.
    Dictionary,
    Texts,
    Categories,
}

pub struct Order<'a> {
    pub target: Target,
    /// If not, the puzzle may have another than the target's.
    pub is_level_asked: bool,
    pub material: &'a Material,
    /// Whether words are to be packed as tightly as can be, which takes longer.
    pub is_tight: bool,
}

#[derive(Clone)]
pub struct Made {
    pub board: AnyBoard,
    pub answer: Answer,
    pub level: Option<Level>,
    /// What the user should know, as the end of a sentence about the puzzle.
    pub note: Option<Phrase>,
}

/// A kind's built-in pictures.
pub struct Gallery {
    /// That of the pack which an edition takes them from.
    pub edition: fn(Edition, Size) -> Option<Edition>,
    /// Those that a grid of this size can show, by their numbers in that pack.
    pub names: fn(Edition, Size) -> Vec<&'static str>,
    /// The style that shows them, in turn unless one is named. With none, a picture is a shape for any style.
    pub style: Option<Style>,
    /// Whether a puzzle of any style has one.
    pub is_needed: bool,
    /// Whether a picture may come in turn, at this size and level.
    pub is_in_turn: fn(Target, u16) -> bool,
    /// Whether a picture gives just one puzzle of a size.
    pub is_used_up: bool,
    /// For books that use one.
    pub credit: fn(Target) -> Option<Key>,
}

pub struct Maker {
    pub takes: &'static [Takes],
    pub gallery: Option<Gallery>,
    /// The usual side for each of the `Ages`, from edition 3.
    pub children_sides: Option<[usize; 3]>,
    /// Those to try, from the best, where the user names none. With none, it is the kind's default.
    pub sizes: fn(&Material) -> Vec<Size>,
    /// The error says what about the material cannot be met.
    pub make: fn(&Order, &mut Random) -> Result<Made, Problem>,
    /// For a puzzle that is not made yet: what `Board::listing` will take at the most, and what `Board::remark` will be.
    pub listing: fn(Target) -> Option<Listing>,
    pub remark: fn(Target, Language) -> Option<String>,
    /// Where a puzzle's own frame and listing take the place of those, once it is made: its likely frame.
    pub frame: fn(Target) -> Option<Frame>,
    /// Why its built-in material gives no such puzzle.
    pub check: fn(Target) -> Result<(), Problem>,
    /// The numbers of those that suit, and the title of one.
    pub stories: fn(Target) -> Vec<u16>,
    pub title: fn(Target) -> Option<String>,
    /// The sizes in which it lays out the user's words with no style, and with no recipe.
    pub free_form: Option<&'static Catalogue>,
    /// Whether its puzzles give hints, though the kind has no lessons.
    pub has_hints: bool,
}

impl Maker {
    /// With nothing else to it.
    pub const fn new(takes: &'static [Takes], make: fn(&Order, &mut Random) -> Result<Made, Problem>) -> Self {
        Self {
            takes,
            gallery: None,
            children_sides: None,
            sizes: |_| Vec::new(),
            make,
            listing: |_| None,
            remark: |_, _| None,
            frame: |_| None,
            check: |_| Ok(()),
            stories: |_| Vec::new(),
            title: |_| None,
            free_form: None,
            has_hints: false,
        }
    }

    /// From built-in material alone.
    pub fn make_built_in(&self, target: Target, random: &mut Random) -> Result<Made, Problem> {
        (self.make)(&Order { target, is_level_asked: true, material: &Material::default(), is_tight: false }, random)
    }

    /// The same, as a catalogue has it.
    pub fn generate(&self, target: Target, random: &mut Random) -> Option<(AnyBoard, Answer)> {
        self.make_built_in(target, random).ok().map(|made| (made.board, made.answer))
    }
}
