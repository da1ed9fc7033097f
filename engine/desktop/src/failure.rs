//! Why the program stopped, and the exit status that says so.

use crankwork_script::text::LineError;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// A reason to stop early.
#[derive(Debug)]
pub enum Failure {
    /// The input is wrong: exit status 2.
    Input(String),
    /// Something else is: exit status 1.
    Other(String),
    /// The reader of our output has seen enough, as `head` does.
    BrokenPipe,
}

impl Failure {
    /// The input is wrong.
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    /// Something else is wrong.
    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// Prints the cause, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Self::Input(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
            Self::BrokenPipe => return ExitCode::SUCCESS,
        };
        // There is nowhere left to report a failure to report.
        let _ = writeln!(io::stderr(), "{}: {cause}", crate::program_name());
        ExitCode::from(status)
    }
}

impl From<LineError> for Failure {
    fn from(error: LineError) -> Self {
        Self::input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            _ => Self::other(error),
        }
    }
}
