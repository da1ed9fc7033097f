//! The workshop: its rules, its codes and its screens.

mod codes;
mod programs;
mod screens;

use kingfall::chess::{Role, Square};
use kingfall::workshop::{Design, Token};

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// A wave with White's King on e1, from words such as `Qd1` for White and `rc8:07` for Black,
/// where the digits are a program's notches.
fn wave(words: &str) -> Design {
    let mut design = Design::new_wave();
    for word in words.split_whitespace() {
        let (letter, notches) = (word.chars().next().unwrap(), word.get(4..).unwrap_or(""));
        let role = Role::from_letter(letter.to_ascii_uppercase()).unwrap();
        let token = match letter.is_uppercase() {
            true => Token::White(role),
            false => Token::Black(role, notches.bytes().map(|digit| digit - b'0').collect()),
        };
        design.put(square(&word[1..3]), token).unwrap();
    }
    design
}
