//! Values that no picture has, which carry a number through the renderer's parser. That parser
//! knows what is drawn, so only marks that come out of it count.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use resvg::usvg::{Color, Stroke};
use roxmltree::{Node, NodeId};

use crate::problem;
use crate::problem::{Place, Problem, Source};
use crate::words::{Phrase, phrase};

/// The red of a mark. A real colour that has it gets none, which no eye can tell.
const RED: u8 = 1;
/// The mitre limit of the first stroke that does not scale. It changes nothing that the survey looks at.
const FIRST_MITRE: usize = 1_000_000;

/// What cannot be drawn as a browser would.
#[derive(Clone)]
pub struct Refusal {
    what: Phrase,
    range: Range<usize>,
}

impl Refusal {
    pub fn new(what: Phrase, node: Node) -> Self {
        Self { what, range: node.range() }
    }
}

/// In the units of its element.
#[derive(Clone, PartialEq)]
pub struct FixedStroke {
    pub width: f32,
    pub dashes: Vec<f32>,
    pub offset: f32,
}

pub struct Marks<'a> {
    name: &'a Phrase,
    source: &'a Arc<Source>,
    refusals: Vec<Refusal>,
    strokes: Vec<(NodeId, Refusal)>,
    fixed: HashMap<NodeId, FixedStroke>,
}

pub fn unmarked([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    [if red == RED { 0 } else { red }, green, blue, alpha]
}

impl<'a> Marks<'a> {
    pub fn new(name: &'a Phrase, source: &'a Arc<Source>) -> Self {
        Self { name, source, refusals: Vec::new(), strokes: Vec::new(), fixed: HashMap::new() }
    }

    pub fn problem(&self, Refusal { what, range }: &Refusal) -> Problem {
        let text = self.source.text.trim_start();
        problem!("picture-cannot_draw", name = self.name.clone(), what = what.clone())
            .at(&Place::of(self.source, text.get(range.clone()).unwrap_or(text)))
    }

    /// A colour that stands for the refusal.
    pub fn colour(&mut self, refusal: Refusal) -> String {
        let number = u16::try_from(self.refusals.len()).unwrap_or(u16::MAX);
        self.refusals.push(refusal);
        format!("#{RED:02x}{number:04x}")
    }

    pub fn check(&self, colour: Color) -> Result<(), Problem> {
        let refusal = self.refusals.get(usize::from(u16::from_be_bytes([colour.green, colour.blue])));
        refusal.filter(|_| colour.red == RED).map_or(Ok(()), |refusal| Err(self.problem(refusal)))
    }

    /// A mitre limit that stands for the element.
    pub fn mitre(&mut self, node: Node) -> String {
        self.strokes.push((node.id(), Refusal::new(phrase!("picture-stretched_stroke"), node)));
        (FIRST_MITRE + self.strokes.len() - 1).to_string()
    }

    /// Notes how a marked stroke comes out. `scales` are the pixels to one of its units, across and down.
    pub fn fix(&mut self, stroke: &Stroke, (across, down): (f32, f32)) -> Result<(), Problem> {
        let number = (stroke.miterlimit().get() as usize).checked_sub(FIRST_MITRE);
        let Some((node, refusal)) = number.and_then(|number| self.strokes.get(number)) else { return Ok(()) };
        let fixed = FixedStroke {
            width: stroke.width().get() / across,
            dashes: stroke.dasharray().unwrap_or_default().iter().map(|dash| dash / across).collect(),
            offset: stroke.dashoffset() / across,
        };
        let is_even = (0.95..1.05).contains(&(across / down));
        if is_even && *self.fixed.entry(*node).or_insert(fixed.clone()) == fixed {
            Ok(())
        } else {
            Err(self.problem(refusal))
        }
    }

    pub fn has_fixed_strokes(&self) -> bool {
        !self.fixed.is_empty()
    }

    pub fn fixed_stroke(&self, node: Node) -> Option<&FixedStroke> {
        self.fixed.get(&node.id())
    }
}
