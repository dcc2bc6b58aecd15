//! What an exhaustive search finds.

/// A value for each of a board's slots, in their order. It is 0 where the grid has a gap.
pub type Answer = Vec<u8>;

/// The rules cannot all be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broken;

/// Whether a search may give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// After some seconds' work, for a puzzle from outside.
    Limited,
    /// For a generated puzzle: no change to a search may make a printed ID fail.
    Unlimited,
}

impl Budget {
    /// The units of work allowed, if `limit` of them take some seconds.
    pub fn work(self, limit: u64) -> u64 {
        match self {
            Self::Limited => limit,
            Self::Unlimited => u64::MAX,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Answer),
    /// Two of them.
    Several(Answer, Answer),
    /// The search passed its budget.
    Unknown,
}

impl Solutions {
    /// The verdict of a search that stops at its second find or at the end of its budget.
    pub fn of(found: Vec<Answer>, out_of_budget: bool) -> Self {
        let mut found = found.into_iter();
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Self::Several(first, second),
            _ if out_of_budget => Self::Unknown,
            (Some(only), _) => Self::One(only),
            _ => Self::None,
        }
    }

    /// 0, 1, or 2 for several.
    pub fn count(&self) -> Option<u8> {
        match self {
            Self::None => Some(0),
            Self::One(_) => Some(1),
            Self::Several(..) => Some(2),
            Self::Unknown => None,
        }
    }
}
