//! The plywise program. All of it lives in the library.

fn main() -> std::process::ExitCode {
    plywise::main()
}
