//! A simulation is a function of its content, its setup and its tic stream.

mod support;

mod simulation {
    mod determinism;
    mod host_commands;
    mod overflows;
    mod replays;
}
