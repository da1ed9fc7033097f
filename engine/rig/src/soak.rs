//! Random players on the host build and on the device binary, and a disk that fails.

use crate::SaveTrials;
use crate::cpu::{REV_A, REV_B, Watch};
use crate::device::{Device, Event, Work};
use crate::disk::Disk;
use crate::figures::{Figures, Sample};
use crate::parallel::in_parallel;
use crate::pdex::Program;
use anyhow::{Context, Result, anyhow, ensure};
use crankwork_app::{App, System};
use crankwork_script::{Console, Observer, Soak, Step};
use std::collections::BTreeSet;
use std::path::Path;

const HOST_SESSION_FRAMES: u32 = 10_000;
const RIG_SESSION_FRAMES: u32 = 1_000;
/// Events that the game has no use for, among them some that only newer systems send.
const IDLE_EVENTS: [u32; 6] = [1, 7, 8, 10, 11, 255];

/// The step to profile, or `None` for whichever is slowest.
type Profiled = Option<u32>;

#[derive(clap::Args)]
pub struct Options {
    /// Frames to play on the host build, with overflow checks on.
    #[arg(long, default_value_t = 10_000_000)]
    host: u32,
    /// Frames to play on the device binary.
    #[arg(long, default_value_t = 200_000, value_parser = clap::value_parser!(u32).range(1..))]
    rig: u32,
    /// The number of the first session. Each number always plays the same way.
    #[arg(long, default_value_t = 0)]
    first: u32,
    /// Shows where the time goes in this step of the sessions on the rig, or else in the slowest.
    #[arg(long, value_name = "STEP")]
    profile: Option<Option<u32>>,
}

pub fn run<A: App>(
    program: &Program,
    scripts: &Path,
    trials: Option<&SaveTrials<A>>,
    options: &Options,
) -> Result<Figures> {
    let soak = Soak::<A>::from_scripts(scripts)?;
    let sessions = |frames: u32, each| (options.first..).take(frames.div_ceil(each) as usize);
    let seen = in_parallel(sessions(options.host, HOST_SESSION_FRAMES), |session| {
        let play = || Soak::play(&mut soak.prepare(session), session, HOST_SESSION_FRAMES, &mut ());
        let played = std::panic::catch_unwind(play).unwrap_or(Err("it panicked".into()));
        played.map_err(|cause| anyhow!("session {session} on the host: {cause}"))
    })?;
    let seen: BTreeSet<_> = seen.into_iter().flatten().collect();
    println!("{} frames on the host reached {} scenes.", options.host, seen.len());
    // A shorter run does not even start in every scene.
    if options.host >= soak.scenes() * HOST_SESSION_FRAMES {
        expect_every_scene::<A>(&seen)?;
        println!("That is every scene that the game lists.");
    }

    let on_rig = sessions(options.rig, RIG_SESSION_FRAMES);
    let figures = random_play(program, &soak, options.profile, on_rig)?;
    println!("{} frames on the rig matched the host build's.", options.rig);
    if let Some(trials) = trials {
        let calls = fail_each_file_call(program, trials)?;
        println!("Nothing was lost when each of {calls} file calls failed in turn.");
    }
    Ok(figures)
}

/// Fails unless the scenes `seen` are exactly those that the game lists.
pub fn expect_every_scene<A: App>(seen: &BTreeSet<&str>) -> Result<()> {
    let unlisted: Vec<_> = seen.iter().filter(|scene| !A::SCENES.contains(scene)).collect();
    ensure!(unlisted.is_empty(), "`App::SCENES` lacks {unlisted:?}");
    let missed: Vec<_> = A::SCENES.iter().filter(|scene| !seen.contains(*scene)).collect();
    ensure!(missed.is_empty(), "no player reached {missed:?}");
    Ok(())
}

/// Plays these sessions on the device binary.
pub fn random_play(
    program: &Program,
    soak: &Soak<impl App>,
    profile: Option<Profiled>,
    sessions: impl Iterator<Item = u32> + Send,
) -> Result<Figures> {
    let on_rig = |session| {
        on_rig(program, soak, profile, session)
            .with_context(|| format!("session {session} on the rig"))
    };
    let mut figures = Figures::default();
    in_parallel(sessions, on_rig)?.into_iter().for_each(|more| figures.absorb(more));
    Ok(figures)
}

/// The device takes over from a save, which spares emulating the way there.
fn on_rig(
    program: &Program,
    soak: &Soak<impl App>,
    profile: Option<Profiled>,
    session: u32,
) -> Result<Figures> {
    let mut host = soak.prepare(session);
    let base = if session.is_multiple_of(2) { REV_A } else { REV_B };
    let watch = if profile.is_some() { Watch::Profile } else { Watch::Cost };
    let (device, profiled) = (Device::new(program, base, watch)?, profile.flatten());
    let mut run = Run { device, session, steps: 0, profiled, figures: Figures::default() };
    let start = Step::Start(System::new(session, false));
    host.apply(Step::Quit);
    run.device.disk().files = host.storage.clone();
    host.apply(start);
    run.follow(start, &host)?;
    Soak::play(&mut host, session, RIG_SESSION_FRAMES, &mut run).map_err(|cause| anyhow!(cause))?;
    Ok(run.figures)
}

struct Run<'a> {
    device: Device<'a>,
    session: u32,
    steps: u32,
    profiled: Profiled,
    figures: Figures,
}

impl Run<'_> {
    fn follow(&mut self, step: Step, host: &Console<impl App>) -> Result<()> {
        let spending = crankwork_cost::ledger::take();
        let (work, scene) = (self.device.follow(step, host), host.game().scene());
        self.steps += 1;
        let mut work = work.with_context(|| format!("step {}, in `{scene}`", self.steps))?;
        work.call.trace.take_if(|_| self.profiled.is_some_and(|step| step != self.steps));
        if matches!(step, Step::Frame(_)) {
            let place = (format!("session {}", self.session), self.steps, scene);
            self.figures.samples.push(Sample::of(&work, spending, place));
        }
        self.figures.add(step, (scene, None), &work, || {
            format!("session {}, step {}", self.session, self.steps)
        });
        if self.steps.is_multiple_of(97) {
            self.device.event(
                IDLE_EVENTS[self.steps as usize % IDLE_EVENTS.len()],
                &mut Work::default(),
            )?;
        }
        Ok(())
    }
}

impl<A: App> Observer<A> for Run<'_> {
    fn step(&mut self, step: Step, host: &Console<A>) -> Result<(), String> {
        self.follow(step, host).map_err(|error| format!("{error:#}"))
    }
}

/// Launches with one good copy and one damaged, and is told twice that the battery is low.
/// Returns how many calls that takes.
fn fail_each_file_call<A: App>(program: &Program, trials: &SaveTrials<A>) -> Result<u32> {
    let mut host = Console::<A>::default();
    host.storage.0.insert("save-a.bin".into(), std::fs::read(trials.full_save)?);
    host.storage.0.insert("save-b.bin".into(), b"damaged".into());
    for failing in 0.. {
        let mut device = Device::new(program, REV_A, Watch::Behaviour)?;
        let mut disk = Disk::holding(host.storage.clone());
        disk.failing_call = Some(failing);
        device.launch(disk, System::default(), &mut Work::default())?;
        for _ in 0..2 {
            device.event(Event::LowPower as u32, &mut Work::default())?;
        }
        let disk = device.disk();
        let kept = |file| disk.files.0.values().any(|other| other == file);
        ensure!(host.storage.0.values().all(kept), "a file was lost when call {failing} failed");
        let mut next_launch = Console::<A>::new(disk.files.clone());
        next_launch.apply(Step::Start(System::default()));
        let game = next_launch.game();
        ensure!(
            game.load_trouble().is_none() && (trials.has_progress)(game),
            "a bad save was left when call {failing} failed"
        );
        if disk.calls <= failing {
            return Ok(failing);
        }
    }
    unreachable!("the calls come to an end")
}
