//! An empty folder to run the program in.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// What `build` wrote.
pub struct Built {
    pub pdf: Vec<u8>,
    pub manifest: Value,
}

impl Built {
    pub fn puzzles(&self) -> &[Value] {
        self.manifest["puzzles"].as_array().unwrap()
    }

    pub fn ids(&self) -> Vec<String> {
        self.puzzles().iter().map(|puzzle| puzzle["id"].as_str().unwrap().to_string()).collect()
    }
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A file of the project.
pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A spec in tests/cases/build/.
pub fn case(name: &str) -> String {
    std::fs::read_to_string(project(&format!("tests/cases/build/{name}.toml"))).unwrap()
}

/// `THERMOBOOK` names another build of the program to test.
pub fn program() -> PathBuf {
    std::env::var_os("THERMOBOOK").unwrap_or(env!("CARGO_BIN_EXE_thermobook").into()).into()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> =
            self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(program());
        command.args(arguments).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run_with(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    /// The arguments are the words of `line`.
    pub fn run(&self, line: &str) -> Run {
        self.run_with(&line.split_whitespace().collect::<Vec<_>>(), "")
    }

    /// Runs a command that must succeed, and returns its standard output.
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{line}\n{}", run.err);
        run.out
    }

    /// Runs a command that writes a PDF and a manifest.
    pub fn print_with(&self, arguments: &[&str]) -> Built {
        let run = self.run_with(&[arguments, &["-o", "out.pdf", "--manifest", "out.json"]].concat(), "");
        assert_eq!(run.status, 0, "{arguments:?}\n{}", run.err);
        Built { pdf: self.read("out.pdf"), manifest: serde_json::from_slice(&self.read("out.json")).unwrap() }
    }

    pub fn print(&self, line: &str) -> Built {
        self.print_with(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn build(&self, spec: impl AsRef<[u8]>) -> Built {
        self.write("book.toml", spec).print("build book.toml")
    }
}

/// What `solve` has found, without the rules that it names.
pub fn findings(text: &str) -> Vec<Value> {
    let found = |line: Value| {
        ["solutions", "solution", "level", "effort"].map(|key| (key, line[key].clone())).into_iter().collect()
    };
    json_lines(text).into_iter().map(found).collect()
}
