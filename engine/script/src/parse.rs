//! Turns text into a [`Script`].

use crate::Crop;
use crate::command::{
    CRANK_CONTROLS, Capture, Command, DEVICES, Line, MAX_FRAMES, Medium, POINTER_PHASES, Script,
    too_many_frames,
};
use crate::text::{self, LineError};
use bitflags::Flags;
use crankwork_app::{BACKSPACE, Buttons, HEIGHT, Pointer, WIDTH};
use std::io::BufRead;
use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::str::SplitWhitespace;

const MAX_LINES: usize = 200_000;
/// Of commands, not counting comments. The longest way to write a million frames takes 13 MB.
const MAX_BYTES: usize = 16_000_000;
const MAX_NESTING: usize = 16;
const MAX_NAME_BYTES: usize = 64;
const MAX_STRIP_PICTURES: u32 = 200;
const MAX_FILM_FRAMES: u32 = 6_000;
const MAX_DEGREES_A_FRAME: i32 = 360;
/// How far from the screen's corner a pointer may be, in pixels.
const MAX_REACH: i32 = 10_000;
const MAX_TYPED: u32 = 64;
const DEFAULT_PATIENCE: u32 = 3_000;

/// What may stand round a label, as keyboards and word processors write it.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const COMMANDS: &str = "seed, reduce-flashing, tap, hold, release, blip, crank, dock, undock, control, \
    device, click, drag, pointer, type, erase, wait, select, expect, menu, lock, unlock, relaunch, power-cut, load, repeat, end, mark, unmark, \
    shot, menu-shot, strip, gif, wav, cut";

impl Script {
    /// Reads a whole script, or says which line is wrong. It stops at the first line that breaks
    /// a limit, so any input is refused in bounded memory.
    pub fn parse(reader: impl BufRead) -> Result<Self, LineError> {
        let mut parser = Parser::default();
        for line in text::every_line(reader) {
            let (number, text) = line?;
            parser.line(number, &text).map_err(|cause| LineError::new(number, cause))?;
            if parser.frames > u64::from(MAX_FRAMES) {
                let outermost = parser.open.first().map_or(number, |repeat| repeat.line);
                return Err(LineError::new(outermost, too_many_frames()));
            }
        }
        match parser.open.last() {
            Some(repeat) => Err(LineError::new(repeat.line, "`repeat` has no `end`")),
            None => Ok(Self(parser.block)),
        }
    }
}

#[derive(Default)]
struct Parser {
    /// The lines of the innermost `repeat`, or of the script itself.
    block: Vec<Line>,
    open: Vec<OpenRepeat>,
    bytes: usize,
    /// The fewest frames that the lines so far will play.
    frames: u64,
}

/// A `repeat` whose `end` is still to come.
struct OpenRepeat {
    line: usize,
    times: u32,
    outer_block: Vec<Line>,
}

impl Parser {
    fn line(&mut self, number: usize, text: &str) -> Result<(), String> {
        self.bytes += text.len();
        if number > MAX_LINES {
            return Err(format!("a script has at most {MAX_LINES} lines"));
        } else if self.bytes > MAX_BYTES {
            return Err(format!("a script has at most {MAX_BYTES} bytes of commands"));
        }
        let mut words = Words(text.split_whitespace().peekable());
        if words.accept("repeat") {
            if self.open.len() == MAX_NESTING {
                return Err(format!("`repeat` nests at most {MAX_NESTING} deep"));
            }
            let times = words.number("a count", 0..=MAX_FRAMES)?;
            let outer_block = std::mem::take(&mut self.block);
            self.open.push(OpenRepeat { line: number, times, outer_block });
        } else if words.accept("end") {
            let repeat = self.open.pop().ok_or("`end` has no `repeat`")?;
            let body = std::mem::replace(&mut self.block, repeat.outer_block);
            self.add(repeat.line, Command::Repeat(repeat.times, body));
        } else if !words.done() {
            self.add(number, words.command()?);
        }
        words.0.next().map_or(Ok(()), |extra| Err(format!("unexpected `{}`", shorten(extra))))
    }

    /// What is inside `repeat 0` is not kept, since no count of frames would bound it.
    fn add(&mut self, number: usize, command: Command) {
        let times = self.open.iter().map(|repeat| repeat.times.into()).fold(1, u64::saturating_mul);
        self.frames = self.frames.saturating_add(command.least_frames().saturating_mul(times));
        if times > 0 {
            self.block.push(Line { number, command });
        }
    }
}

struct Words<'a>(Peekable<SplitWhitespace<'a>>);

impl<'a> Words<'a> {
    fn command(&mut self) -> Result<Command, String> {
        Ok(match self.word("a command")?.to_ascii_lowercase().as_str() {
            "seed" => Command::Seed(self.number("a seed", 0..=u32::MAX)?),
            "reduce-flashing" if self.accept("on") => Command::ReduceFlashing(true),
            "reduce-flashing" if self.accept("off") => Command::ReduceFlashing(false),
            "reduce-flashing" => return Err("expected `on` or `off`".into()),
            "tap" => self.tap()?,
            "hold" => Command::Hold(self.buttons()?),
            "release" if self.done() => Command::Release(Buttons::from_bits(u8::MAX)),
            "release" => Command::Release(self.buttons()?),
            "blip" => Command::Blip(self.buttons()?),
            "crank" => self.crank()?,
            "dock" => Command::Dock(true),
            "undock" => Command::Dock(false),
            "control" => Command::Control(self.one_of(&CRANK_CONTROLS)?),
            "device" => Command::Device(self.one_of(&DEVICES)?),
            "pointer" => {
                let (phase, [x, y]) = (self.one_of(&POINTER_PHASES)?, self.place()?);
                Command::Point(Pointer { phase, x, y })
            }
            "click" if self.0.peek().is_some_and(|word| word.parse::<i64>().is_ok()) => {
                Command::Click(self.place()?)
            }
            "click" => Command::ClickWords(self.quoted("a place or some words")?),
            "drag" => {
                let from = self.place()?;
                self.one_of(&[("to", ())])?;
                let to = self.place()?;
                Command::Drag {
                    from,
                    to,
                    frames: self.option("over", 1..=MAX_FRAMES)?.unwrap_or(1),
                }
            }
            "type" => match self.quoted("some letters")? {
                text if text.chars().count() <= MAX_TYPED as usize => Command::Type(text),
                _ => return Err(format!("`type` takes at most {MAX_TYPED} letters")),
            },
            "erase" => {
                let count = self.number("a number of letters", 1..=MAX_TYPED)?;
                Command::Type(String::from(BACKSPACE).repeat(count as usize))
            }
            "wait" if self.accept("until") => Command::WaitUntil {
                scene: self.word("a scene")?.to_owned(),
                within: self.option("within", 0..=MAX_FRAMES)?.unwrap_or(DEFAULT_PATIENCE),
            },
            "wait" => Command::Wait(self.number("a number of frames", 0..=MAX_FRAMES)?),
            "select" => match self.rest("a label")?.trim_matches(QUOTES).trim() {
                "" => return Err("expected a label".into()),
                label => Command::Select(label.to_owned()),
            },
            "expect" => Command::Expect(self.word("a scene")?.to_owned()),
            "menu" if self.done() => Command::Menu(None),
            "menu" => Command::Menu(Some(self.rest("an entry")?)),
            "relaunch" => Command::Relaunch,
            "power-cut" => Command::PowerCut,
            "load" => Command::Load(self.rest("a save file")?),
            "lock" => Command::Lock,
            "unlock" => {
                Command::Unlock { seconds_later: self.option("after", 0..=u32::MAX)?.unwrap_or(0) }
            }
            "mark" => Command::Mark(Some(self.word("a name for the scene")?.to_owned())),
            "unmark" => Command::Mark(None),
            "shot" => self.capture(Medium::Shot)?,
            "menu-shot" => self.capture(Medium::MenuShot)?,
            "strip" => self.capture(Medium::Strip)?,
            "gif" => self.capture(Medium::Gif)?,
            "wav" => self.capture(Medium::Wav)?,
            "cut" => Command::Cut,
            other => {
                return Err(format!(
                    "unknown command `{}`; try one of: {COMMANDS}",
                    shorten(other)
                ));
            }
        })
    }

    fn tap(&mut self) -> Result<Command, String> {
        let taps = self.list("a button", |word| repeated(word, buttons))?;
        Ok(Command::Tap(taps.iter().copied().filter(|&(_, times)| times > 0).collect()))
    }

    fn crank(&mut self) -> Result<Command, String> {
        let too_fast = || format!("the crank turns at most {MAX_DEGREES_A_FRAME} degrees a frame");
        let limit = i64::from(MAX_DEGREES_A_FRAME) * 100;
        if self.0.clone().any(|word| word.eq_ignore_ascii_case("over")) {
            let hundredths = degrees(self.word("an angle")?)?;
            let frames = self.option("over", 1..=MAX_FRAMES)?.ok_or("`over` follows one angle")?;
            let possible = i64::from(hundredths).abs() <= limit * i64::from(frames);
            return possible
                .then_some(Command::CrankOver { hundredths, frames })
                .ok_or_else(too_fast);
        }
        let turns = self.list("an angle", degrees)?;
        let possible = turns.iter().all(|&turn| i64::from(turn).abs() <= limit);
        possible.then_some(Command::Crank(turns)).ok_or_else(too_fast)
    }

    fn capture(&mut self, medium: Medium) -> Result<Command, String> {
        let name = self.word("a file name")?;
        let plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if !plain || name.len() > MAX_NAME_BYTES {
            return Err(format!(
                "`{}` is not a name: use up to {MAX_NAME_BYTES} letters, digits, - and _",
                shorten(name)
            ));
        }
        let counted = self.0.peek().is_some_and(|word| !word.starts_with(char::is_alphabetic));
        let count = match medium {
            Medium::Shot | Medium::MenuShot => 1,
            Medium::Strip => self.number("a number of pictures", 1..=MAX_STRIP_PICTURES)?,
            _ if counted => self.number("a length", 1..=MAX_FILM_FRAMES)?,
            _ => MAX_FILM_FRAMES,
        };
        let every = match medium {
            Medium::Strip | Medium::Gif => self.option("every", 1..=1_000)?.unwrap_or(1),
            _ => 1,
        };
        let crop =
            if medium != Medium::Wav && self.accept("crop") { self.crop()? } else { Crop::SCREEN };
        Ok(Command::Capture(Capture { medium, name: name.to_owned(), count, every, crop }))
    }

    fn one_of<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T, String> {
        let found = choices.iter().find(|(name, _)| self.accept(name));
        let names = || choices.iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
        found.map(|it| it.1).ok_or_else(|| format!("expected one of: {}", names()))
    }

    fn place(&mut self) -> Result<[i32; 2], String> {
        let mut coordinate = |what| {
            let word = self.word(what)?;
            let found = word.parse().ok().filter(|it| (-MAX_REACH..=MAX_REACH).contains(it));
            found.ok_or_else(|| {
                format!("expected {what} within {MAX_REACH} pixels, found `{}`", shorten(word))
            })
        };
        Ok([coordinate("an x")?, coordinate("a y")?])
    }

    /// The rest of the line, without any quotes round it.
    fn quoted(&mut self, what: &str) -> Result<String, String> {
        match self.rest(what)?.trim_matches(QUOTES) {
            "" => Err(format!("expected {what}")),
            text => Ok(text.to_owned()),
        }
    }

    fn crop(&mut self) -> Result<Crop, String> {
        let x = self.number("a left edge", 0..=WIDTH as u32 - 1)?;
        let y = self.number("a top edge", 0..=HEIGHT as u32 - 1)?;
        let width = self.number("a width", 1..=WIDTH as u32 - x)? as usize;
        let height = self.number("a height", 1..=HEIGHT as u32 - y)? as usize;
        Ok(Crop { x: x as usize, y: y as usize, width, height })
    }

    fn buttons(&mut self) -> Result<Buttons, String> {
        Ok(self.list("a button", buttons)?.into_iter().fold(Buttons::NONE, |all, one| all | one))
    }

    /// The rest of the line as one text, which may not be empty.
    fn rest(&mut self, what: &str) -> Result<String, String> {
        Ok(self.list(what, |word| Ok(word.to_owned()))?.join(" "))
    }

    /// The rest of the line, which may not be empty.
    fn list<T>(
        &mut self,
        what: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let first = self.word(what)?;
        std::iter::once(first).chain(&mut self.0).map(read).collect()
    }

    fn option(&mut self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, String> {
        self.accept(key).then(|| self.number(&format!("a number after `{key}`"), range)).transpose()
    }

    fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
        number(self.word(what)?, what, range)
    }

    fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("expected {what}"))
    }

    fn accept(&mut self, keyword: &str) -> bool {
        self.0.next_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    fn done(&mut self) -> bool {
        self.0.peek().is_none()
    }
}

fn number(word: &str, what: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    word.parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        format!(
            "expected {what} from {} to {}, found `{}`",
            range.start(),
            range.end(),
            shorten(word)
        )
    })
}

/// `thing` or `thing*3`.
fn repeated<T>(word: &str, read: fn(&str) -> Result<T, String>) -> Result<(T, u32), String> {
    let (thing, times) = word.split_once('*').unwrap_or((word, "1"));
    Ok((read(thing)?, number(times, "a count", 0..=MAX_FRAMES)?))
}

/// `a` or `b+left`.
fn buttons(word: &str) -> Result<Buttons, String> {
    word.split('+').try_fold(Buttons::NONE, |all, name| {
        match Buttons::from_name(&name.to_ascii_lowercase()) {
            Some(button) => Ok(all | button),
            None => Err(format!(
                "`{}` is not a button; try a, b, left, right, up or down",
                shorten(name)
            )),
        }
    })
}

/// An angle in degrees, as hundredths.
fn degrees(word: &str) -> Result<i32, String> {
    match word.parse::<f64>() {
        Ok(degrees) if degrees.abs() <= 1e7 => Ok((degrees * 100.0).round() as i32),
        _ => Err(format!("expected an angle in degrees, found `{}`", shorten(word))),
    }
}

/// Enough of a word to recognise it in a message.
fn shorten(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}
