//! Standard input and output, a line at a time.

use crate::Failure;
use kingfall_script::text::{self, LineError};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};

/// Answers each line of standard input with a line of JSON, stopping at the first bad one.
pub fn answer_each<T: Serialize, E: Display>(
    mut answer: impl FnMut(&str) -> Result<T, E>,
) -> Result<(), Failure> {
    for line in text::lines(io::stdin().lock()) {
        let (number, text) = line?;
        print_json(&answer(&text).map_err(|cause| LineError::new(number, cause))?)?;
    }
    Ok(())
}

/// Prints a value as one line of JSON.
pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(Failure::other)?)
}

/// Prints a line. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: impl Display) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
