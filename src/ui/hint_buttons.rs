//! Hints as buttons: a phrase that begins with a control's sign works that control when it is tapped.

use crate::Buttons;
use crate::gfx::{Area, Pixel, Printed, pixel};

/// Hints on one line are parted by two spaces or more.
const BETWEEN_HINTS: &str = "  ";

/// What a sign in a hint stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button(Buttons),
    /// Turned forward (1) or back (-1).
    Crank(i32),
    /// It names no direction, so a tap does nothing. It keeps that tap from the hints beside it.
    DPad,
}

/// The control that has this sign.
pub fn control_for(sign: char) -> Option<Control> {
    Some(match sign {
        'Ⓐ' => Control::Button(Buttons::A),
        'Ⓑ' => Control::Button(Buttons::B),
        '←' | '◀' => Control::Button(Buttons::LEFT),
        '→' | '▶' => Control::Button(Buttons::RIGHT),
        '↑' => Control::Button(Buttons::UP),
        '↓' => Control::Button(Buttons::DOWN),
        '↻' => Control::Crank(1),
        '↺' => Control::Crank(-1),
        '✚' => Control::DPad,
        _ => return None,
    })
}

/// The control in `line` that is nearest to a place, and how many pixels away it is.
pub fn nearest(line: &Printed, at: Pixel) -> Option<(i32, Control)> {
    let text = line.text.as_str();
    let x = |index: usize| line.area.min.x + line.font.width(&text[..index]);
    let controls = text.char_indices().filter_map(|(start, sign)| {
        let (control, after) = (control_for(sign)?, start + sign.len_utf8());
        let end = if "◀▶".contains(sign) { after } else { hint_end(text, start, after)? };
        let part = Area::new(pixel(x(start), line.area.min.y), pixel(x(end), line.area.max.y));
        let gap = at - at.clamp(part.min, part.max);
        // A lone sign is small, so it reaches further.
        let reach = if end == after { 4 } else { 0 };
        Some((gap.x.abs().max(gap.y.abs()) - reach, control))
    });
    controls.min_by_key(|it| it.0)
}

/// Where the hint ends whose sign lies from `start` to `after`, unless that sign is only part of a
/// sentence, as in `Pawn → e4`. Of a pair such as `←→ Wave`, the second has the words.
fn hint_end(text: &str, start: usize, after: usize) -> Option<usize> {
    let is_sign = |letter| control_for(letter).is_some();
    let before = text[..start].trim_end_matches(is_sign);
    let rest = &text[after..];
    if !before.is_empty() && !before.ends_with(BETWEEN_HINTS) {
        None
    } else if rest.starts_with(is_sign) {
        Some(after)
    } else if rest.starts_with(' ') || before.len() < start {
        Some(after + rest.find(BETWEEN_HINTS).unwrap_or(rest.len()))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn a_sign_is_a_button_only_at_the_head_of_a_hint() {
        let hints = |text: &'static str| -> Vec<_> {
            let signs = text.char_indices().filter(|it| control_for(it.1).is_some());
            signs
                .filter_map(|(at, it)| Some(&text[at..hint_end(text, at, at + it.len_utf8())?]))
                .collect()
        };
        assert_eq!(hints("←→ Wave   Ⓐ Go on"), ["←", "→ Wave", "Ⓐ Go on"]);
        assert_eq!(hints("↑↓22°"), ["↑", "↓22°"]);
        assert_eq!(hints("↻ or ✚ Tip it up   Ⓐ Best end"), ["↻ or ✚ Tip it up", "Ⓐ Best end"]);
        for sentence in ["Pawn → e4", "→e4", "Hold Ⓑ Walk", "↑"] {
            assert_eq!(hints(sentence), [""; 0]);
        }
    }
}
