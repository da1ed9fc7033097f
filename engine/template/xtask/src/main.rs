fn main() -> std::process::ExitCode {
    crankwork_pack::main(crankwork_pack::Task::perform)
}
