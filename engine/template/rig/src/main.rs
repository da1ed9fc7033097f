fn main() -> std::process::ExitCode {
    crankwork_rig::main::<game::Game>("scripts", None)
}
