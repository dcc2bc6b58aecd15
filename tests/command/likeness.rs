//! A grid resembles the user's picture, or is refused.

use crate::sandbox::Sandbox;

const HOUSE: &str = "M50 10 90 50H78V90H22V50H10Z";

/// The rows of its nonogram, or the error.
fn grid(shapes: &str) -> Result<Vec<String>, String> {
    let sandbox = Sandbox::new();
    sandbox.write("a.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{shapes}</svg>"));
    let run = sandbox
        .write("book.toml", "[[section]]\nkind = 'nonogram'\npictures = 'a.svg'\nsize = 15")
        .run("build book.toml");
    if run.status != 0 {
        return Err(run.err);
    }
    Ok(serde_json::from_value(sandbox.print("build book.toml").puzzles()[0]["solution"].clone()).unwrap())
}

fn ground(fill: &str) -> String {
    format!("<rect width='100' height='100' fill='{fill}'/>")
}

fn house(fill: &str) -> String {
    format!("<path d='{HOUSE}' fill='{fill}'/>")
}

#[test]
fn the_figure_is_what_differs_from_its_ground() {
    let expected = grid(&house("black")).unwrap().concat();
    let shadow =
        "<linearGradient id='g'><stop stop-color='#eee'/><stop offset='1' stop-color='#555'/></linearGradient>";
    let eyes = "<path d='M35 55h6v6h-6zM59 55h6v6h-6z'/>";
    for shapes in [
        house("white"),
        house("gold") + eyes,
        ground("white") + &house("pink") + eyes,
        ground("black") + &house("white"),
        ground("#c81e1e") + &house("#14821e"),
        format!("{shadow}{}{}", ground("url(#g)"), house("#222")),
        format!("{}<g transform='scale(.4)'>{}</g><circle cx='95' cy='96' r='.5'/>", ground("#f5f5f5"), house("black")),
    ] {
        let differences = grid(&shapes).unwrap().concat().chars().zip(expected.chars()).filter(|(a, b)| a != b).count();
        assert!(differences <= 10, "{differences} cells differ for {shapes}");
    }
}

#[test]
fn a_thin_line_stays_unbroken() {
    for outline in [format!("path d='{HOUSE}'"), "circle cx='50' cy='50' r='40'".into()] {
        let rows = grid(&format!("<{outline} fill='none' stroke='black' stroke-width='.4'/>")).unwrap();
        // Water poured into the middle does not reach the edge.
        let (mut wet, mut waiting) = (Vec::new(), vec![(8, 7)]);
        while let Some((row, col)) = waiting.pop() {
            if rows[row].as_bytes()[col] == b'0' && !wet.contains(&(row, col)) {
                assert!(![row, col].iter().any(|at| [0, 14].contains(at)), "{rows:#?}");
                wet.push((row, col));
                waiting.extend([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]);
            }
        }
        assert!(wet.len() > 60, "{rows:#?}");
    }
}

#[test]
fn what_no_grid_can_resemble_is_refused() {
    let scribble: String = (0..90).map(|at| format!("L{} {}", 5 + at * 37 % 90, 5 + at * at * 13 % 89)).collect();
    assert!(
        grid(&format!("<path d='M5 5{scribble}' fill='none' stroke='black' stroke-width='.2'/>"))
            .unwrap_err()
            .contains("too fine")
    );
    let fade = "<linearGradient id='g'><stop/><stop offset='1' stop-color='white'/></linearGradient>";
    assert!(grid(&format!("{fade}{}", ground("url(#g)"))).unwrap_err().contains("no figure"));
}

#[test]
fn a_name_that_no_font_has_is_not_printed() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "猫.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{}</svg>", house("black")),
    );
    assert!(sandbox.build("[[section]]\nkind = 'nonogram'\npictures = '猫.svg'").puzzles()[0]["name"].is_null());
}
