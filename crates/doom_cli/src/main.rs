//! The entry point of `doom-cli`.

fn main() -> std::process::ExitCode {
    doom_cli::main()
}
