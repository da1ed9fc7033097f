//! What the device binary does when things go wrong around it, or in it.

use crate::cpu::{REV_A, Watch};
use crate::device::{Device, Event, Work};
use crate::disk::Disk;
use crate::pdex::Program;
use anyhow::{Context, Result, bail, ensure};
use kingfall::{Buttons, Input, System};
use kingfall_script::{Console, Files, Player, Step};
use std::fs;

/// From the title, changes the volume and stays in the options.
const CHANGE_AN_OPTION: [Buttons; 4] = [Buttons::NONE, Buttons::UP, Buttons::A, Buttons::RIGHT];

/// Runs each trial, and says what it showed.
pub fn run(program: &Program) -> Result<()> {
    let message = panic(program).context("a panic")?;
    println!("A panic left the saves alone, and showed: {message}");
    slow_write(program).context("a slow write")?;
    println!("Two presses and a turn of the crank during a write all reached the game.");
    unreadable_saves(program).context("saves that cannot be opened")?;
    println!("Saves that could not be opened were not taken for missing.");
    Ok(())
}

/// The device and the host build, side by side.
struct Pair<'a> {
    device: Device<'a>,
    host: Console,
}

impl<'a> Pair<'a> {
    /// Both launched on good saves, with a change made that is not saved yet.
    fn with_a_change(program: &'a Program) -> Result<Self> {
        let mut pair = Self {
            device: Device::new(program, REV_A, Watch::Behaviour)?,
            host: Console::new(good_saves()),
        };
        pair.device.disk().files = pair.host.storage.clone();
        pair.step(Step::Start(System::default()))?;
        for pressed in CHANGE_AN_OPTION {
            pair.step(Step::Frame(Input { pressed, ..Input::default() }))?;
        }
        Ok(pair)
    }

    fn step(&mut self, step: Step) -> Result<Work> {
        self.host.apply(step);
        self.device.follow(step, &self.host)
    }
}

fn good_saves() -> Files {
    let mut player = Player::new(0);
    player.play("tap up a right\nrelaunch\ntap up a right\nlock");
    player.console().storage.clone()
}

/// The shell asserts that the system's frame buffer is aligned, so one that is not makes it panic.
fn panic(program: &Program) -> Result<String> {
    let Pair { mut device, mut host } = Pair::with_a_change(program)?;
    let saved = device.disk().files.clone();
    host.apply(Step::Quit);
    ensure!(host.storage != saved, "there is no change that could be saved");

    device.firmware().frame_offset = 1;
    let Err(error) = device.update(&mut Work::default()) else { bail!("it did not stop") };
    let message = device.firmware().error.take().ok_or(error)?;
    let place = message.split_whitespace().find_map(|word| word.split_once(".rs:"));
    let (file, line) = place.with_context(|| format!("`{message}` names no line"))?;
    let line: usize = line.trim_end_matches('.').parse()?;
    let paths = [format!("{file}.rs"), format!("shells/playdate/{file}.rs")];
    let source = paths.iter().find_map(|path| fs::read_to_string(path).ok()).unwrap_or_default();
    let named = source.lines().nth(line - 1).unwrap_or_default();
    ensure!(named.contains("is_aligned"), "`{message}` names the wrong line");

    device.firmware().frame_offset = 0;
    for event in [Event::LowPower, Event::Lock, Event::Terminate] {
        device.event(event as u32, &mut Work::default())?;
    }
    ensure!(device.disk().files == saved, "it saved after the panic");
    Ok(message)
}

/// The system reports all that was done during a write in one frame. The host is given it in four.
fn slow_write(program: &Program) -> Result<()> {
    let mut pair = Pair::with_a_change(program)?;
    let idle = Input::default();
    let mut frames = 0;
    while pair.step(Step::Frame(idle))?.files_written == 0 {
        frames += 1;
        ensure!(frames < 1_000, "the change was never saved");
    }
    pair.device.firmware().milliseconds += 95;
    let mut read = Input { pressed: Buttons::DOWN | Buttons::A, crank: 12_000, ..idle };
    for pressed in [Buttons::DOWN, Buttons::A, Buttons::NONE, Buttons::NONE] {
        pair.host.apply(Step::Frame(Input { pressed, crank: 3_000, ..idle }));
        pair.device.follow(Step::Frame(std::mem::take(&mut read)), &pair.host)?;
    }
    pair.step(Step::Quit).map(drop)
}

/// `open` and `stat` fail during the launch, first with the folder's list at hand and then without.
/// A launch that takes the saves for missing shows what a new player sees.
fn unreadable_saves(program: &Program) -> Result<()> {
    let first_frame = |disk: Disk| {
        let mut device = Device::new(program, REV_A, Watch::Behaviour)?;
        device.launch(disk, System::default(), &mut Work::default())?;
        device.update(&mut Work::default())?;
        anyhow::Ok(device.display().to_vec())
    };
    let new_player = first_frame(Disk::default())?;
    for lists in [true, false] {
        let mut disk = Disk::holding(good_saves());
        (disk.is_jammed, disk.cannot_list) = (true, !lists);
        ensure!(first_frame(disk)? != new_player, "the player was told nothing");
    }
    Ok(())
}
