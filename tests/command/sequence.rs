//! Which puzzles a spec, a week and `generate` give.

use crate::sandbox::{Sandbox, json_lines, number};

fn generated(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let puzzles = json_lines(&sandbox.ok(&format!("generate --format json {flags}")));
    puzzles.iter().map(|puzzle| puzzle["id"].as_str().unwrap().to_string()).collect()
}

#[test]
fn weeks_agree_on_the_days_that_they_share_in_any_time_zone() {
    let sandbox = Sandbox::new();
    // A leap day, a New Year, and the nights on which clocks change in Europe and in America.
    for (first, later, last) in [
        ("2028-02-25", "2028-02-28", "2028-03-02"),
        ("2026-12-28", "2026-12-31", "2027-01-03"),
        ("2027-03-24", "2027-03-27", "2027-03-30"),
        ("2027-11-03", "2027-11-06", "2027-11-09"),
    ] {
        let week = sandbox.print(&format!("week --from {first}"));
        assert_eq!(week.puzzles()[6]["date"], last);
        assert_eq!(sandbox.print(&format!("week --from {later}")).ids()[..4], week.ids()[3..]);
        for zone in ["CET-1CEST,M3.5.0,M10.5.0/3", "EST5EDT,M3.2.0,M11.1.0", "LINT-14"] {
            let mut command = sandbox.command(&["week", "--from", first, "-q"]);
            assert!(command.env("TZ", zone).env("LC_ALL", "tr_TR.UTF-8").status().unwrap().success());
            assert!(sandbox.read("week.pdf") == week.pdf, "{first} in {zone}");
        }
    }
}

#[test]
fn a_spec_with_the_same_day_and_recipe_has_the_weeks_puzzle() {
    let sandbox = Sandbox::new();
    let monday = sandbox.build("start = 2027-01-04\n[[section]]\ncount = 1\nsize = 6\nstyle = 'straight'");
    assert_eq!(monday.ids(), sandbox.print("week --from 2027-01-04 --days 1").ids());
}

#[test]
fn a_seed_is_exact_but_for_its_unicode_form() {
    let sandbox = Sandbox::new();
    let first = |seed: &str| sandbox.build(format!("seed = {seed}\n[[section]]\ncount = 1")).ids();
    assert_eq!(first("7"), first("'7'"));
    assert_eq!(first("'caf\u{e9}'"), first("'cafe\u{301}'"));
    assert_eq!(first("7"), generated(&sandbox, "--kind thermometers --seed 7"));
    let all: std::collections::HashSet<_> = ["'7'", "'007'", "' 7'", "'a'", "'A'"].map(first).into();
    assert_eq!(all.len(), 5);
}

#[test]
fn looks_and_growth_change_no_puzzle() {
    let sandbox = Sandbox::new();
    let short = sandbox.build("[[section]]\ncount = 6\nsize = [5, 6]").ids();
    let long = sandbox
        .build(
            "title = 'Other'\npaper = 'a5'\ntemplate = 'screen'\n[[section]]\ncount = 9\nsize = [5, 6]\nper_page = 1",
        )
        .ids();
    assert_eq!(long[..6], short);
}

#[test]
fn ids_take_a_date_and_advance_no_count() {
    let sandbox = Sandbox::new();
    let other = generated(&sandbox, "--kind thermometers --seed other").remove(0);
    let sections = format!("[[section]]\ncount = 1\n[[section]]\nids = ['{other}']\n[[section]]\ncount = 1");
    let drawn = generated(&sandbox, "--kind thermometers --seed daily --count 2");
    assert_eq!(sandbox.build(&sections).ids(), [&drawn[0], &other, &drawn[1]].map(String::clone));
    assert_eq!(sandbox.build(format!("start = 2027-12-30\n{sections}")).puzzles()[2]["date"], "2028-01-01");
    let repeat = sandbox.write("book.toml", sections.replace(&other, &drawn[0])).run("build book.toml");
    assert!(repeat.status == 2 && repeat.err.contains("repeats puzzle 1"));
}

#[test]
fn an_avoided_puzzle_is_drawn_again_and_moves_no_other() {
    let sandbox = Sandbox::new();
    let plain = sandbox.build("[[section]]\ncount = 3").ids();
    sandbox.ok(&format!("reprint {} --manifest old.json", plain[1]));
    let new = sandbox.build("avoid = ['old.json']\n[[section]]\ncount = 3").ids();
    assert!(new[0] == plain[0] && new[1] != plain[1] && new[2] == plain[2]);
}

#[test]
fn a_rare_recipe_never_repeats_and_then_runs_out() {
    let sandbox = Sandbox::new();
    // `verify` refuses a manifest in which a puzzle comes twice, turned or mirrored.
    sandbox.build("[[section]]\ncount = 40\nsize = 4\nstyle = 'straight'\nlevel = 'medium'");
    assert!(sandbox.ok("verify out.json").starts_with("40 of 40"));
    let [one, two] = [1, 2].map(|jobs| {
        sandbox.run(&format!("generate --kind sudoku --size 4 --seed 1 --count 100000 --format json --jobs {jobs}"))
    });
    assert!(
        one.status == 2 && one.err.contains(&format!("run out of distinct puzzles after {}", one.out.lines().count()))
    );
    assert!(one.out == two.out);
}

#[test]
fn a_ramp_sorts_by_effort_and_then_by_order_of_drawing() {
    let sandbox = Sandbox::new();
    let mut drawn = sandbox.build("[[section]]\ncount = 20\nsize = 6").puzzles().to_vec();
    drawn.sort_by_key(|puzzle| number(&puzzle["effort"]));
    let ramp = sandbox.build("[[section]]\ncount = 20\nsize = 6\norder = 'ramp'");
    assert!(ramp.puzzles().iter().map(|puzzle| &puzzle["id"]).eq(drawn.iter().map(|puzzle| &puzzle["id"])));
}

#[test]
fn a_new_volume_has_new_puzzles_only_if_the_spec_says_so() {
    let sandbox = Sandbox::new();
    let ids = |keys: &str| sandbox.build(format!("seed = 's'\n{keys}\n[[section]]\ncount = 2\nsize = 6")).ids();
    let first = ids("");
    for keys in ["volume = 2", "seed_by_volume = true", "seed_by_volume = true\nvolume = 1"] {
        assert_eq!(ids(keys), first, "{keys}");
    }
    let by_volume = |volume: &str| ids(&format!("seed_by_volume = true\nvolume = {volume}"));
    assert_eq!(by_volume("2"), by_volume("' 02'"));
    assert_eq!(by_volume("'II'"), by_volume("'ii'"));
    assert!(by_volume("3").iter().chain(&by_volume("2")).all(|id| !first.contains(id)));
    // Permanent, like the IDs.
    assert_eq!([&by_volume("2")[0], &by_volume("'Winter'")[0]], ["T1-0606CE-20WBK62K4", "T1-0606CE-BP1HK3VCJ"]);
    sandbox.ok("init new.toml");
    assert!(String::from_utf8(sandbox.read("new.toml")).unwrap().contains("\nseed_by_volume = true"));
}
