//! The `chonka` program.

fn main() -> std::process::ExitCode {
    chonka::run()
}
