//! The engine alone, for Gomocup managers.

fn main() -> std::process::ExitCode {
    parlour::pbrain::main()
}
