//! The `thermobook` command.

fn main() -> std::process::ExitCode {
    thermobook::run()
}
