//! Nothing is lost: files appear whole or not at all, and never in place of an input.

use std::io::Read;
use std::process::Stdio;

use crate::sandbox::{Sandbox, project};

/// Far too long to wait for, so a test that ends has been refused or stopped before the work.
const ENDLESS: &str = "[[section]]\ncount = 100000\nsize = 20\nlevel = 'expert'";

fn with_earlier_files(spec: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("book.toml", spec).write("book.pdf", "earlier").write("book.json", "earlier");
    sandbox
}

fn assert_untouched(sandbox: &Sandbox) {
    assert_eq!(sandbox.names(), ["book.json", "book.pdf", "book.toml"]);
    assert_eq!([sandbox.read("book.pdf"), sandbox.read("book.json")], [b"earlier"; 2]);
}

#[test]
fn a_bad_output_is_found_before_the_work() {
    let sandbox = with_earlier_files(ENDLESS);
    for (flags, status) in [
        ("-o gone/book.pdf", 1),
        ("--manifest gone/book.json", 1),
        ("-o book.json/inside", 1),
        ("-o .", 2),
        ("--manifest book.pdf", 2),
    ] {
        assert_eq!(sandbox.run(&format!("build book.toml {flags}")).status, status, "{flags}");
        assert_untouched(&sandbox);
    }
}

#[test]
fn no_output_replaces_a_spec_a_font_a_template_or_an_avoided_manifest() {
    let sandbox = Sandbox::new();
    sandbox.ok("week --from 2027-01-04 --manifest old.json");
    sandbox
        .write("own.ttf", std::fs::read(project("fonts/NotoSans-Bold.ttf")).unwrap())
        .write("base.toml", "")
        .write("own.toml", "extends = 'base.toml'");
    sandbox.write("book.toml", format!("font = 'own.ttf'\ntemplate = 'own.toml'\navoid = 'old.json'\n{ENDLESS}"));
    std::fs::hard_link(sandbox.path("book.toml"), sandbox.path("twin")).unwrap();
    for (name, flag) in ["./book.toml", "twin", "own.ttf", "own.toml", "base.toml", "old.json"]
        .into_iter()
        .zip(["-o", "--manifest"].into_iter().cycle())
    {
        let before = sandbox.read(name);
        let run = sandbox.run(&format!("build book.toml {flag} {name}"));
        assert!(
            run.status == 2 && run.err.contains("reads that file") && sandbox.read(name) == before,
            "{name}: {}",
            run.err
        );
    }
    sandbox.write("other.toml", "another book");
    assert!(sandbox.run("week -o other.toml").status == 2 && sandbox.read("other.toml") == b"another book");
}

/// Builds the book with files limited to a few kilobytes. `prelude` runs in the shell before it.
#[cfg(unix)]
fn build_with_small_files(sandbox: &Sandbox, prelude: &str) -> std::process::Output {
    let script = format!("{prelude} ulimit -c 0; ulimit -f 8; exec \"$0\" build book.toml --manifest book.json");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script]).arg(crate::sandbox::program()).current_dir(sandbox.path("")).output().unwrap()
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_in_the_middle_of_a_write_leaves_the_earlier_files() {
    use std::os::unix::process::ExitStatusExt;
    let sandbox = with_earlier_files("[[section]]\ncount = 20");
    // The system kills a program at the moment when it writes past the limit.
    assert!(build_with_small_files(&sandbox, "").status.signal().is_some());
    assert_eq!([sandbox.read("book.pdf"), sandbox.read("book.json")], [b"earlier"; 2]);

    let unfinished = sandbox.names().into_iter().find(|name| name.starts_with(".book.pdf.")).unwrap();
    let bytes = sandbox.read(&unfinished);
    assert!(bytes.starts_with(b"%PDF") && !bytes.trim_ascii_end().ends_with(b"%%EOF"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["generate", "--kind", "sudoku", "--seed", "1", "--count", "1000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_both_earlier_files() {
    let sandbox = with_earlier_files("[[section]]\ncount = 20");
    // With its signal ignored, the limit stands in for a full disk.
    let output = build_with_small_files(&sandbox, "trap '' XFSZ;");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("free some space"));
    assert_untouched(&sandbox);
}

#[cfg(target_os = "linux")]
#[test]
fn a_manifest_that_cannot_be_written_keeps_the_earlier_pdf() {
    let sandbox = with_earlier_files("[[section]]\ncount = 2");
    assert_eq!(sandbox.run("build book.toml --manifest /dev/full").status, 1);
    assert_untouched(&sandbox);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = with_earlier_files("[[section]]\ncount = 2");
    let set_mode = |mode| std::fs::set_permissions(sandbox.path("book.pdf"), PermissionsExt::from_mode(mode)).unwrap();
    set_mode(0o444);
    assert_eq!(sandbox.run("build book.toml").status, 1);
    set_mode(0o640);
    symlink("book.pdf", sandbox.path("link.pdf")).unwrap();
    sandbox.ok("build book.toml -o link.pdf");
    assert!(sandbox.path("link.pdf").is_symlink() && sandbox.read("book.pdf").starts_with(b"%PDF"));
    assert_eq!(sandbox.path("book.pdf").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_ending_that_names_another_format_is_refused_or_for_show_chooses_it() {
    let sandbox = with_earlier_files(ENDLESS);
    for flags in ["-o book.json", "-o new.svg", "-o new.PNG", "--manifest new.pdf", "-o - --manifest -"] {
        assert_eq!(sandbox.run(&format!("build book.toml {flags}")).status, 2, "{flags}");
        assert_untouched(&sandbox);
    }
    for (name, start) in [("one.svg", "<"), ("one.json", "{\"id\""), ("one.txt", "# T1")] {
        sandbox.ok(&format!("show T1-0808CE-2YD4SK3NY -o {name}"));
        assert!(sandbox.read(name).starts_with(start.as_bytes()), "{name}");
    }
    sandbox.ok("week --manifest stored");
    for line in
        ["week -o stored", "show T1-0808CE-2YD4SK3NY -o one.pdf", "show T1-0808CE-2YD4SK3NY --format svg -o one.json"]
    {
        assert_eq!(sandbox.run(line).status, 2, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn standard_output_by_its_path_adds_to_a_log() {
    let sandbox = Sandbox::new();
    let log = std::fs::File::options().append(true).open(sandbox.write("log", "earlier\n").path("log")).unwrap();
    assert!(sandbox.command(&["week", "-q", "-o", "/dev/stdout"]).stdout(log).status().unwrap().success());
    assert!(sandbox.read("log").starts_with(b"earlier\n%PDF"));
}

#[test]
fn a_closed_pipe_keeps_the_manifest() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["week", "-q", "--days", "200", "-o", "-", "--manifest", "week.json"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success() && sandbox.ok("verify week.json").starts_with("200 of 200"));
}

#[cfg(unix)]
#[test]
fn a_run_renames_nothing_while_another_has_its_turn() {
    let (sandbox, shared) = (with_earlier_files("[[section]]\ncount = 1"), Sandbox::new());
    let other_run = std::fs::File::create(shared.path("thermobook.lock")).unwrap();
    other_run.lock().unwrap();
    let mut command = sandbox.command(&["build", "book.toml", "-q", "--manifest", "book.json"]);
    let mut child = command.env("TMPDIR", shared.path("")).spawn().unwrap();
    while sandbox.names().len() < 5 {
        assert!(child.try_wait().unwrap().is_none(), "it did not wait");
    }
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert_eq!([sandbox.read("book.pdf"), sandbox.read("book.json")], [b"earlier"; 2]);
    other_run.unlock().unwrap();
    assert!(child.wait().unwrap().success() && sandbox.read("book.pdf").starts_with(b"%PDF"));
}

#[test]
fn each_output_of_a_spec_has_a_name_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("vol1.toml", "template = 'kdp'\n[[section]]\ncount = 20\nsize = 4\nper_page = 1");
    for (line, name) in [
        ("build vol1.toml", "vol1.pdf"),
        ("build vol1.toml --part answers", "vol1-answers.pdf"),
        ("build vol1.toml --part puzzles", "vol1-puzzles.pdf"),
        ("build vol1.toml --booklet", "vol1-booklet.pdf"),
        ("build vol1.toml --part puzzles --booklet", "vol1-puzzles-booklet.pdf"),
        ("cover vol1.toml", "vol1-cover.pdf"),
        ("cover vol1.toml --pages 300", "vol1-cover-300.pdf"),
        ("cover vol1.toml --guide", "vol1-cover-guide.pdf"),
        ("cover vol1.toml --guide --pages 300", "vol1-cover-guide-300.pdf"),
        ("reprint 3 --book vol1.toml", "vol1-reprint-3.pdf"),
        ("reprint 3 5 --book vol1.toml", "vol1-reprint-3_5.pdf"),
    ] {
        let before = sandbox.names();
        sandbox.ok(line);
        assert_eq!(sandbox.names().into_iter().filter(|name| !before.contains(name)).collect::<Vec<_>>(), [name]);
    }
    let key = sandbox.read("vol1-answers.pdf");
    sandbox.ok("answers vol1.toml");
    assert!(sandbox.read("vol1-answers.pdf") == key);
}

fn with_two_books() -> Sandbox {
    let sandbox = Sandbox::new();
    for seed in ["a", "b"] {
        sandbox.write(&format!("{seed}.toml"), format!("seed = '{seed}'\n[[section]]\ncount = 2\nsize = 4"));
    }
    sandbox
}

fn contents(sandbox: &Sandbox) -> Vec<(String, Vec<u8>)> {
    sandbox.names().into_iter().map(|name| (name.clone(), sandbox.read(&name))).collect()
}

#[test]
fn export_changes_no_file_that_is_there() {
    let sandbox = with_two_books();
    sandbox.write("2.png", "a photograph");
    let before = contents(&sandbox);
    let run = sandbox.run("export a.toml --format png --dir .");
    assert!(run.status == 2 && run.err.contains("2.png") && contents(&sandbox) == before, "{}", run.err);

    sandbox.ok("export a.toml --format svg --dir . --answers");
    let before = contents(&sandbox);
    for line in ["a.toml --format svg --answers", "a.toml --format svg"] {
        sandbox.ok(&format!("export {line} --dir ."));
    }
    for (line, named) in [("b.toml --format svg --answers", "1.svg"), ("b.toml --format pdf", "1-answer.svg")] {
        let run = sandbox.run(&format!("export {line} --dir ."));
        assert!(run.status == 2 && run.err.contains(named), "{}", run.err);
    }
    assert!(contents(&sandbox) == before);
    // These answers are right for it.
    sandbox.ok("export a.toml --format pdf --dir .");
}

#[test]
fn export_by_force_leaves_no_old_answer() {
    let (sandbox, fresh) = (with_two_books(), with_two_books());
    sandbox.ok("export a.toml --format svg --dir . --answers");
    for sandbox in [&sandbox, &fresh] {
        sandbox.ok("export b.toml --format svg --dir . --force");
    }
    assert!(contents(&sandbox) == contents(&fresh));
}

#[cfg(unix)]
#[test]
fn an_export_that_fails_or_is_interrupted_replaces_nothing() {
    let sandbox = with_two_books();
    sandbox.ok("export a.toml --format svg --dir . --answers");
    sandbox.write("b.toml", "[[section]]\ncount = 1\nsize = 4\n[[section]]\ncount = 300\nsize = 8");
    let before = contents(&sandbox);
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" export b.toml --format svg --dir . --force";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script]).arg(crate::sandbox::program()).current_dir(sandbox.path("")).output();
    assert!(output.unwrap().status.code() == Some(1) && contents(&sandbox) == before);

    let arguments = ["export", "b.toml", "--format", "png", "--dpi", "600", "--dir", ".", "--force"];
    let mut child = sandbox.command(&arguments).spawn().unwrap();
    while !sandbox.names().iter().any(|name| name.starts_with(".thermobook-")) {
        assert!(child.try_wait().unwrap().is_none());
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert!(child.wait().unwrap().code() == Some(130) && contents(&sandbox) == before);
}
