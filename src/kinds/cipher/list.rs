//! The spelling list that a puzzle is proved by.

use std::sync::Arc;

use super::spelling_list;
use crate::board::{Dictionary, Json, Material};
use crate::input::json::{Object, text};
use crate::problem::Problem;

#[derive(Clone)]
pub enum List {
    Ours,
    Own(Arc<Dictionary>),
    /// A user's, which a link or a manifest does not carry. The puzzle was proved by it when it was made.
    Absent,
}

impl List {
    pub fn of(material: &Material) -> Self {
        material.dictionary.clone().map_or(Self::Ours, Self::Own)
    }

    pub fn read(object: &Object) -> Result<Self, Problem> {
        Ok(object.optional("dictionary", text)?.map_or(Self::Ours, |_| Self::Absent))
    }

    pub fn write(&self, json: &mut Json) {
        json.extend((!matches!(self, Self::Ours)).then(|| ("dictionary".into(), "own".into())));
    }

    pub fn words(&self) -> Option<&Dictionary> {
        match self {
            Self::Ours => Some(spelling_list()),
            Self::Own(own) => Some(own),
            Self::Absent => None,
        }
    }
}

impl Material {
    pub fn spelling_list(&self) -> &Dictionary {
        self.dictionary.as_deref().unwrap_or_else(|| spelling_list())
    }
}
