//! The user's material for the kinds with no grid of words: sentences, a spelling list, and categories.

use std::sync::Arc;

use super::assets::Assets;
use super::keys;
use super::keys::limits::{LONGEST_NOTE, MOST_MESSAGES};
use super::material::SectionMaterial;
use crate::board::{Category, Dictionary};
use crate::import::word_lists;
use crate::input::{Fields, Limit, Node, UnicodeNormalization};
use crate::kinds::vocabulary::{self, Spelling};
use crate::kinds::{cryptogram, logic_grid};
use crate::problem;
use crate::problem::{Located, Problem};

/// `spelling` is there if `word_language` names it.
pub fn read(fields: &mut Fields, spelling: Option<Spelling>, assets: &Assets, material: &mut SectionMaterial) {
    let typed = fields.each("texts", |node| node.text(LONGEST_NOTE));
    let bare = word_lists::without_numbering(&Vec::from_iter(typed.iter().map(|text| text.value.as_str())));
    let located =
        |(typed, text): (&Located<String>, &str)| Located { value: text.to_string(), place: typed.place.clone() };
    let mut texts = Vec::from_iter(typed.iter().zip(bare).map(located));
    texts.extend(fields.get("text_file", |node| lines(node, assets)).into_iter().flat_map(|lines| lines.value));
    if let Some(extra) = texts.get(MOST_MESSAGES) {
        return fields.problems.add(problem!("spec-too_many_texts", most = MOST_MESSAGES).at(&extra.place));
    }
    for Located { value, place } in texts {
        let text = String::from_iter(Vec::from_iter(value.split_whitespace()).join(" ").nfc());
        let spelling = spelling.unwrap_or(Spelling::of([text.as_str()].into_iter(), assets.language));
        let checked = cryptogram::sentence(&text, spelling)
            .and_then(|own| assets.check(&format!("{text} {}", own.plain.to_uppercase())).map(|()| own));
        let kept = fields.problems.keep(checked.map_err(|problem| problem.at(&place)));
        material.texts.extend(kept.map(|value| Located { value, place }));
    }
    material.dictionary =
        fields.get("dictionary", |node| dictionary(node, spelling, assets)).map(|list| Arc::new(list.value));
    material.categories = fields.get("categories", |node| categories(node, assets)).map(|all| Arc::new(all.value));
}

fn lines(node: &Node, assets: &Assets) -> Result<Vec<Located<String>>, Problem> {
    let path = assets.folder.find(node)?;
    let name = path.display().to_string();
    let lines = word_lists::sentences(&name, assets.folder.files.bytes(&path, Limit::WORDS)?)?;
    if lines.is_empty() { Err(problem!("lists-no_words", file = name)) } else { Ok(lines) }
}

/// A word on each line, or in the first column. What follows a slash is a spelling checker's own.
fn dictionary(node: &Node, spelling: Option<Spelling>, assets: &Assets) -> Result<Dictionary, Problem> {
    let source = assets.folder.files.text(&assets.folder.find(node)?, Limit::SCORED_WORDS)?;
    let entries = source.text.split(['\n', '\r']).filter_map(|line| line.split(['/', ',', ';', '\t']).next());
    // A few borrowed words must not decide how all the others are spelt.
    let spelling = spelling.unwrap_or(Spelling::Custom(assets.language));
    let words = entries
        .filter(|entry| !entry.contains(['\'', '’']))
        .filter_map(|entry| vocabulary::letters(entry, spelling).ok());
    let words = Vec::from_iter(words.filter(|letters| (1..=40).contains(&letters.len())).map(String::from_iter));
    if words.is_empty() {
        return Err(problem!("lists-no_words", file = source.name.as_str()));
    }
    Dictionary::new(words.iter().map(String::as_str).collect())
        .ok_or_else(|| problem!("material-too_many_letters", most = Dictionary::MOST_LETTERS - 26))
}

/// Each with a list of its items, or with one text that has them between commas.
fn categories(node: &Node, assets: &Assets) -> Result<Vec<Category>, Problem> {
    let mut all = Vec::new();
    for entry in node.entries()? {
        let mut items = entry
            .node
            .items()
            .iter()
            .map(|item| item.word(|text| Ok(text.to_string())))
            .collect::<Result<Vec<_>, _>>()?;
        if let [only] = &items[..] {
            items = only.split([',', ';']).map(String::from).collect();
        }
        if items.len() == 1 && keys::SECTION.find(&entry.key).is_some() {
            return Err(problem!("spec-key_among_categories").at(&entry.place));
        }
        let tidy = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        let category = Category {
            name: tidy(&entry.key.replace('_', " ")),
            items: items.iter().map(|item| tidy(item)).filter(|item| !item.is_empty()).collect(),
        };
        assets
            .check(&format!("{} {}", category.name, category.items.join(" ")))
            .map_err(|problem| problem.at(&entry.place))?;
        all.push(category);
    }
    logic_grid::check(&all).map(|()| all)
}
