//! A replay as a GIF: the game's own viewer, filmed.

use crate::Failure;
use crate::lines::print;
use clap::value_parser;
use kingfall::gfx::{Area, SCREEN, area, pixel};
use kingfall::screens::Screen;
use kingfall::screens::replay::ReplayScreen;
use kingfall::{Buttons, FRAMES_PER_SECOND, Frame, HEIGHT, Input, System, WIDTH};
use kingfall_script::{Console, Step};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

/// The frames of play to each picture.
const EVERY: u32 = 2;
/// How long the last picture stays, in hundredths of a second.
const LAST_DELAY: u16 = 200;
/// The viewer has drawn a new moment within this many frames.
const SETTLING_FRAMES: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// The replay, or - for standard input.
    pub file: PathBuf,
    /// The GIF to write.
    out: PathBuf,
    /// The first wave to show.
    #[arg(long, value_name = "WAVE", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    from: u16,
    /// The last wave to show [default: the run's last].
    #[arg(long, value_name = "WAVE", value_parser = value_parser!(u16).range(1..))]
    to: Option<u16>,
    /// Enlarges the picture this many times.
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=4))]
    scale: u8,
}

pub fn write(text: &str, arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { out, from, to, .. } = arguments;
    if to.is_some_and(|to| to < *from) {
        return Err(Failure::input("--to is before --from"));
    }
    let console = &mut Console::default();
    console.apply(Step::Start(System::default()));
    console.game_mut().open_code(text).map_err(Failure::input)?;
    wind_to(*from, console)?;
    let failed = |error: &dyn std::fmt::Display| {
        Failure::other(format!("cannot write {}: {error}", out.display()))
    };
    let file = File::create(out).map_err(|error| failed(&error))?;
    film(console, arguments, BufWriter::new(file)).map_err(|error| failed(&error))?;
    print(out.display())
}

fn press(pressed: Buttons, console: &mut Console) {
    console.apply(Step::Frame(Input { pressed, ..Input::default() }));
}

fn viewer(console: &Console) -> &ReplayScreen {
    &console.game().screens().replay
}

/// Pauses, steps up through the waves, and plays again.
fn wind_to(first: u16, console: &mut Console) -> Result<(), Failure> {
    press(Buttons::A, console);
    loop {
        while !viewer(console).is_still() {
            press(Buttons::NONE, console);
        }
        if viewer(console).wave() >= first {
            break;
        } else if viewer(console).has_ended() {
            return Err(Failure::input(format!("the run ends in wave {}", viewer(console).wave())));
        }
        press(Buttons::UP, console);
    }
    if !viewer(console).has_ended() {
        press(Buttons::A, console);
    }
    (0..SETTLING_FRAMES).for_each(|_| press(Buttons::NONE, console));
    Ok(())
}

fn film(
    console: &mut Console,
    arguments: &Arguments,
    file: impl Write,
) -> Result<(), gif::EncodingError> {
    const BLACK_THEN_WHITE: [u8; 6] = [0, 0, 0, 255, 255, 255];
    let scale = i32::from(arguments.scale);
    let [width, height] = [WIDTH, HEIGHT].map(|side| side as u16 * scale as u16);
    let mut encoder = gif::Encoder::new(file, width, height, &BLACK_THEN_WHITE)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = console.frame().clone();
    // A picture is written when the next one comes, since only then is its delay known.
    let mut waiting = picture(&shown, SCREEN, scale);
    while !viewer(console).has_ended() && arguments.to.is_none_or(|to| viewer(console).wave() <= to)
    {
        (0..EVERY).for_each(|_| press(Buttons::NONE, console));
        waiting.delay = waiting.delay.saturating_add((100 * EVERY / FRAMES_PER_SECOND) as u16);
        if let Some(part) = difference(&shown, console.frame()) {
            shown.clone_from(console.frame());
            encoder.write_frame(&std::mem::replace(&mut waiting, picture(&shown, part, scale)))?;
        }
    }
    encoder.write_frame(&gif::Frame { delay: LAST_DELAY, ..waiting })?;
    Ok(encoder.into_inner()?.flush()?)
}

/// The rectangle, in whole bytes of a row, outside which two frames are the same.
fn difference(old: &Frame, new: &Frame) -> Option<Area> {
    const ROW_BYTES: i32 = 52;
    let changed = (0..).zip(old.bytes().zip(new.bytes())).filter(|(_, (old, new))| old != new);
    let corners = changed.map(|(at, _)| pixel(at % ROW_BYTES * 8, at / ROW_BYTES));
    let all = corners.map(|at| area(at.x, at.y, 8, 1)).reduce(|all, it| all.union(&it))?;
    all.intersection(&SCREEN)
}

fn picture(frame: &Frame, part: Area, scale: i32) -> gif::Frame<'static> {
    let part = part.scale(scale, scale);
    let is_white =
        |x: i32, y: i32| u8::from(frame.is_white((x / scale) as usize, (y / scale) as usize));
    let pixels: Vec<_> =
        part.y_range().flat_map(|y| part.x_range().map(move |x| is_white(x, y))).collect();
    let picture =
        gif::Frame::from_indexed_pixels(part.width() as u16, part.height() as u16, pixels, None);
    gif::Frame {
        left: part.min.x as u16,
        top: part.min.y as u16,
        dispose: gif::DisposalMethod::Keep,
        ..picture
    }
}
