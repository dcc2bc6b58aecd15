//! A kind's own text form, under a line with its name.

use crate::board::TextReader;
use crate::import::found::{Found, is_credit, note};
use crate::import::stars;
use crate::import::titles::labelled;
use crate::input::{Lines, is_dash};
use crate::kinds::{self, star_battle};
use crate::problem;
use crate::problem::Problem;
use crate::puzzle::Told;

/// In bytes.
const LONGEST_NAME: usize = 30;

struct Name {
    read: TextReader,
    takes_stars: bool,
    /// As in "Star Battle (2 stars)".
    stars: Option<u8>,
}

fn name(line: &str) -> Option<Name> {
    let line = Some(line.trim().trim_matches(['[', ']', ':'])).filter(|line| line.len() <= LONGEST_NAME)?;
    let (name, rest) = line.split_at(line.find(char::is_numeric).unwrap_or(line.len()));
    let stars = stars::count_alone(rest);
    let kind = kinds::find(name.trim_end_matches(|c| stars.is_some() && (" ([,:".contains(c) || is_dash(c))))?;
    let takes_stars = kind == star_battle::KIND;
    (rest.is_empty() || takes_stars && stars.is_some()).then_some(Name {
        read: kind.readers.text.after_name()?,
        takes_stars,
        stars,
    })
}

pub fn starts(lines: &Lines) -> bool {
    lines.peek().and_then(name).is_some()
}

pub fn read(lines: &mut Lines) -> Result<Vec<Found>, Problem> {
    let first = lines.next().unwrap_or_default();
    let Some(Name { read, takes_stars, stars }) = name(first) else { return Ok(Vec::new()) };
    let place = lines.place(first);
    let (mut stars, mut told) = (stars.map(|count| (count, first)), Told::default());
    while let Some(line) = lines.peek() {
        if let Some((key, value)) = labelled(line).filter(|(key, _)| is_credit(key)) {
            note(&mut told, key, &value.into());
        } else if let Some(count) = stars::count_alone(line).filter(|_| takes_stars) {
            if stars.replace((count, line)).is_some_and(|(earlier, _)| earlier != count) {
                return Err(problem!("import-stray_rule").at(&lines.place(line)));
            }
        } else {
            break;
        }
        lines.next();
    }
    let mut board = read(lines).map_err(|problem| problem.at(&place))?;
    if let Some((count, line)) = stars {
        board = stars::with_count(&board, count).map_err(|problem| problem.at(&lines.place(line)))?;
    }
    Ok(vec![Found::new(board, place).with(&told)])
}
