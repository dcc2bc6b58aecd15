//! The keys `font`, `heading_font` and `digit_font`: the user's own fonts.

use super::keys;
use super::keys::limits::MOST_FONTS;
use crate::canvas::{OwnFonts, Typeface, face_names};
use crate::input::{Fields, Folder, Limit, Node, fold, number};
use crate::problem;
use crate::problem::{Problem, Problems, Reported};
use crate::words::{Phrase, key, phrase};

pub fn read(fields: &mut Fields, folder: Folder) -> Result<OwnFonts, Reported> {
    let [text, heading, digits] = ["font", "heading_font", "digit_font"].map(|key| listed(fields, key, folder));
    let digits = digits?;
    if let Some(lacking) = digits.iter().find(|typeface| !('0'..='9').all(|digit| typeface.has(digit))) {
        let problem = problem!("spec-font_lacks_digits", font = &lacking.name);
        return fields.problems.refuse(problem.at(fields.node("digit_font").map(|node| &node.place)));
    }
    Ok(OwnFonts { text: text?, heading: heading?, digits })
}

fn listed(fields: &mut Fields, key: &str, folder: Folder) -> Result<Vec<Typeface>, Reported> {
    if fields.is_broken(key) {
        return Err(Reported);
    }
    if let Some(list) = fields.node(key).filter(|list| list.items().len() > MOST_FONTS) {
        return fields.problems.refuse(problem!("spec-too_many_fonts", most = MOST_FONTS).at(&list.place));
    }
    let nodes = fields.node(key).map(Node::items).unwrap_or_default();
    let typefaces: Vec<_> = nodes.iter().map(|node| font(node, folder, fields.problems)).collect();
    Ok(typefaces.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

/// A path, or a table with a `file` and the `face` to take from it.
fn font(node: &Node, folder: Folder, problems: &mut Problems) -> Result<Vec<Typeface>, Reported> {
    if node.entries().is_err() {
        return load(node, None, folder).or_else(|problem| problems.refuse(problem.at(&node.place)));
    }
    let fields = Fields::new(node, &keys::FONT.names(), problems);
    let Some(file) = fields.node("file") else {
        return fields.problems.refuse(problem!("spec-font_without_file").at(&node.place));
    };
    load(file, fields.node("face"), folder).or_else(|problem| fields.problems.refuse(problem.at(&file.place)))
}

fn load(file: &Node, face: Option<&Node>, folder: Folder) -> Result<Vec<Typeface>, Problem> {
    let path = folder.find(file)?;
    let bytes = folder.files.bytes(&path, Limit::FONT);
    let bytes = bytes.map_err(|problem| problem.hint(key!("spec-give_font_path")))?;
    let names = face_names(&bytes);
    let index = match face {
        Some(face) if !names.is_empty() => face.word(|text| face_index(text, &names))?,
        _ => 0,
    };
    Typeface::styles(bytes, index as u32).map_err(|unfit| unfit.problem(&path.display().to_string()))
}

/// From a name, or a number counted from 1.
fn face_index(text: &str, names: &[[String; 2]]) -> Result<usize, Problem> {
    let named = names.iter().position(|names| names.iter().any(|name| fold(name) == fold(text)));
    let numbered = number::whole(text, 1..=names.len()).ok().map(|number| number - 1);
    named.or(numbered).ok_or_else(|| {
        let numbered = |(at, [name, _]): (usize, &[String; 2])| {
            phrase!("spec-numbered_face", number = at + 1, face = Phrase::quoted(name))
        };
        problem!(
            "spec-unknown_face",
            face = Phrase::quoted(text),
            faces = Phrase::any(names.iter().enumerate().map(numbered))
        )
    })
}
