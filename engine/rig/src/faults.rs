//! What the device binary does when things go wrong around it, or in it.

use crate::SaveTrials;
use crate::cpu::{REV_A, Watch};
use crate::device::{Device, Event, Work};
use crate::disk::Disk;
use crate::pdex::Program;
use anyhow::{Context, Result, bail, ensure};
use crankwork_app::{App, Buttons, Input, System};
use crankwork_script::{Console, Files, Player, Step};
use std::fs;

/// Runs each trial, and says what it showed.
pub fn run<A: App>(program: &Program, trials: &SaveTrials<A>) -> Result<()> {
    let message = panic(program, trials).context("a panic")?;
    println!("A panic left the saves alone, and showed: {message}");
    slow_write(program, trials).context("a slow write")?;
    println!("Two presses and a turn of the crank during a write all reached the game.");
    unreadable_saves(program, trials).context("saves that cannot be opened")?;
    println!("Saves that could not be opened were not taken for missing.");
    Ok(())
}

/// The device and the host build, side by side.
struct Pair<'a, A> {
    device: Device<'a>,
    host: Console<A>,
}

impl<'a, A: App> Pair<'a, A> {
    /// Both launched on good saves, with a change made that is not saved yet.
    fn with_a_change(program: &'a Program, trials: &SaveTrials<A>) -> Result<Self> {
        let mut pair = Self {
            device: Device::new(program, REV_A, Watch::Behaviour)?,
            host: Console::new(good_saves(trials)),
        };
        pair.device.disk().files = pair.host.storage.clone();
        pair.step(Step::Start(System::default()))?;
        for &pressed in trials.change {
            pair.step(Step::Frame(Input { pressed, ..Input::default() }))?;
        }
        Ok(pair)
    }

    fn step(&mut self, step: Step) -> Result<Work> {
        self.host.apply(step);
        self.device.follow(step, &self.host)
    }
}

fn good_saves<A: App>(trials: &SaveTrials<A>) -> Files {
    let mut player = Player::<A>::new(0);
    player.play(trials.saving_script);
    player.console().storage.clone()
}

/// The shell asserts that the system's frame buffer is aligned, so one that is not makes it panic.
fn panic<A: App>(program: &Program, trials: &SaveTrials<A>) -> Result<String> {
    let Pair { mut device, mut host } = Pair::with_a_change(program, trials)?;
    let saved = device.disk().files.clone();
    host.apply(Step::Quit);
    ensure!(host.storage != saved, "there is no change that could be saved");

    device.firmware().frame_offset = 1;
    let Err(error) = device.update(&mut Work::default()) else { bail!("it did not stop") };
    let message = device.firmware().error.take().ok_or(error)?;
    let place = message.split_whitespace().find_map(|word| word.split_once(".rs:"));
    let (file, line) = place.with_context(|| format!("`{message}` names no line"))?;
    let line: usize = line.trim_end_matches('.').parse()?;
    let source = fs::read_to_string(format!("{file}.rs")).unwrap_or_default();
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
fn slow_write<A: App>(program: &Program, trials: &SaveTrials<A>) -> Result<()> {
    let mut pair = Pair::with_a_change(program, trials)?;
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
fn unreadable_saves<A: App>(program: &Program, trials: &SaveTrials<A>) -> Result<()> {
    let first_frame = |disk: Disk| {
        let mut device = Device::new(program, REV_A, Watch::Behaviour)?;
        device.launch(disk, System::default(), &mut Work::default())?;
        device.update(&mut Work::default())?;
        anyhow::Ok(device.display().to_vec())
    };
    let new_player = first_frame(Disk::default())?;
    for lists in [true, false] {
        let mut disk = Disk::holding(good_saves(trials));
        (disk.is_jammed, disk.cannot_list) = (true, !lists);
        ensure!(first_frame(disk)? != new_player, "the player was told nothing");
    }
    Ok(())
}
