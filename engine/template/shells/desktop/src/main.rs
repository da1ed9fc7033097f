fn main() -> std::process::ExitCode {
    crankwork_desktop::main::<game::Game>()
}
