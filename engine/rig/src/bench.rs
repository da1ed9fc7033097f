//! Plays the stored scripts on the device binary.

use crate::achievements::Grants;
use crate::cpu::{REV_A, REV_B, Watch};
use crate::device::Device;
use crate::figures::{Figures, Sample};
use crate::parallel::in_parallel;
use crate::pdex::Program;
use crate::profile::Profile;
use crate::soak;
use anyhow::{Context, Result, ensure};
use crankwork_app::{App, System};
use crankwork_script::{Console, Files, Observer, Player, Script, Soak, Step};
use std::fs;
use std::path::{Path, PathBuf};

/// From this mark the host plays alone, and the device takes over from its save at the next launch.
const HOST_ONLY: &str = "host-only";
/// How many sessions of random play a whole run has.
const RANDOM_SESSIONS: u32 = 4;

#[derive(clap::Args, Default)]
pub struct Options {
    /// Script files, or parts of the names of the game's own. All of those if none is given.
    scripts: Vec<String>,
    /// Shows where the time goes in the scenes whose names begin with this, or in `sound` or `system`.
    #[arg(long, value_name = "SCENE")]
    profile: Option<String>,
    /// Profiles the worst frame rather than the mean.
    #[arg(long, requires = "profile")]
    worst: bool,
    /// Profiles only the frames that take longer than this.
    #[arg(long, value_name = "MS", default_value_t = 0.0, requires = "profile")]
    over: f64,
    /// How many lines each table of the profile has.
    #[arg(long, default_value_t = 20)]
    top: usize,
    /// Prints the figures as JSON.
    #[arg(long, conflicts_with = "profile")]
    pub json: bool,
}

/// Runs the scripts, printing a profile if one is asked for.
pub fn run<A: App>(
    program: &Program,
    folder: &Path,
    elf: &Path,
    options: &Options,
) -> Result<Figures> {
    let scripts = find_scripts(folder, &options.scripts)?;
    // Costs are the same at both addresses, so they are counted at one.
    let jobs = match options.profile {
        None => vec![(REV_A, Watch::Cost), (REV_B, Watch::Behaviour)],
        Some(_) => vec![(REV_A, Watch::Profile)],
    };
    let jobs = jobs.into_iter().flat_map(|job| scripts.iter().map(move |path| (path, job)));
    let outcomes = in_parallel(jobs, |(path, (base, watch))| {
        let outcome = play::<A>(path, Device::new(program, base, watch)?, options);
        Ok((watch, outcome.with_context(|| format!("{}, at {base:#x}", path.display()))?))
    })?;

    let (mut figures, mut profile) = (Figures::default(), Profile::default());
    for (_, outcome) in outcomes.into_iter().filter(|it| it.0 != Watch::Behaviour) {
        figures.absorb(outcome.0);
        options.gather(&mut profile, outcome.1);
    }
    if options.scripts.is_empty() && options.profile.is_none() {
        soak::expect_every_scene::<A>(&figures.seen)?;
        figures.covers_the_game = true;
        let soak = Soak::<A>::from_scripts(folder)?;
        // Spread out, so that they begin in different games.
        let sessions = (0..RANDOM_SESSIONS)
            .map(|session| session * soak.scenes().max(RANDOM_SESSIONS) / RANDOM_SESSIONS);
        figures.absorb(soak::random_play(program, &soak, None, sessions)?.under("(random play)"));
    }
    if let Some(scene) = &options.profile {
        ensure!(
            profile.frames > 0,
            "no such frame was played in a scene that begins with `{scene}`"
        );
        println!("Profile of `{scene}`, per frame, over {} frames:", profile.frames);
        profile.print(&program.segment, elf, options.top)?;
        println!();
    } else {
        eprintln!(
            "Every frame and sample matched the host build's, at the Rev A and the Rev B address."
        );
    }
    Ok(figures)
}

/// What each frame of the scripts spent at each price, and how long it took.
pub fn samples<A: App>(program: &Program, folder: &Path, wanted: &[String]) -> Result<Vec<Sample>> {
    let runs = in_parallel(find_scripts(folder, wanted)?.iter(), |path| {
        let device = Device::new(program, REV_A, Watch::Cost)?;
        let outcome = play::<A>(path, device, &Options::default());
        Ok(outcome.with_context(|| path.display().to_string())?.0.samples)
    })?;
    Ok(runs.into_iter().flatten().filter(|sample| !sample.used_files).collect())
}

impl Options {
    fn gather(&self, profile: &mut Profile, more: Profile) {
        if !self.worst {
            profile.absorb(&more);
        } else if more.cost.milliseconds() > profile.cost.milliseconds() {
            *profile = more;
        }
    }
}

/// The longest first, so that the threads finish together.
fn find_scripts(folder: &Path, wanted: &[String]) -> Result<Vec<PathBuf>> {
    let mut stored: Vec<_> = fs::read_dir(folder)
        .with_context(|| folder.display().to_string())?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    stored.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    stored.sort_by_key(|path| std::cmp::Reverse(fs::metadata(path).map_or(0, |it| it.len())));
    let mut found = if wanted.is_empty() { stored.clone() } else { Vec::new() };
    for name in wanted {
        let before = found.len();
        if Path::new(name).is_file() {
            found.push(name.into());
        } else {
            found.extend(stored.iter().filter(|path| stem(path).contains(name)).cloned());
        }
        ensure!(
            found.len() > before,
            "`{name}` is not a file, nor part of a name in {}",
            folder.display()
        );
    }
    Ok(found)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

fn play<A: App>(path: &Path, device: Device, options: &Options) -> Result<(Figures, Profile)> {
    let script = Script::parse(&fs::read(path)?[..])?;
    let mut run = Run {
        device,
        options,
        name: stem(path),
        frames: 0,
        mark: None,
        waiting: false,
        grants: Grants::default(),
        figures: Figures::default(),
        profile: Profile::default(),
    };
    let mut player = Player::<A>::new(0);
    run.follow(Step::Start(System::default()), player.console())?;
    player.run(&script, &mut run)?;
    ensure!(!run.waiting, "no launch follows `mark {HOST_ONLY}`, so the rig never took over");
    Ok((run.figures, run.profile))
}

struct Run<'a> {
    device: Device<'a>,
    options: &'a Options,
    name: String,
    frames: u32,
    mark: Option<String>,
    /// Whether the host is playing alone, until the next launch.
    waiting: bool,
    grants: Grants,
    figures: Figures,
    profile: Profile,
}

impl Run<'_> {
    fn follow(&mut self, step: Step, host: &Console<impl App>) -> Result<()> {
        self.frames += u32::from(matches!(step, Step::Frame(_)));
        self.waiting &= !matches!(step, Step::Start(_));
        let spending = crankwork_cost::ledger::take();
        if self.waiting {
            return Ok(());
        }
        let scene = self.mark.as_deref().unwrap_or(host.game().scene());
        let work = self.device.follow(step, host);
        let work = work.with_context(|| format!("frame {}, in `{scene}`", self.frames))?;
        if matches!(step, Step::Start(_) | Step::Lock | Step::Quit) {
            self.grants.check(&self.device.disk().shared, host.game())?;
        }
        if matches!(step, Step::Frame(_)) {
            let place = (self.name.clone(), self.frames, host.game().scene());
            self.figures.samples.push(Sample::of(&work, spending, place));
        }
        let place = || format!("{}, frame {}", self.name, self.frames);
        self.figures.add(step, (host.game().scene(), self.mark.as_deref()), &work, place);
        if let Some(wanted) = &self.options.profile {
            let scene = match step {
                Step::Frame(_) => scene,
                Step::Start(_) => return Ok(()),
                _ => "system",
            };
            if wanted == "sound" {
                self.options.gather(&mut self.profile, work.sound.profile);
            } else if scene.starts_with(wanted) && work.call.cost.milliseconds() > self.options.over
            {
                let (trace, cost) = (work.call.trace.unwrap_or_default(), work.call.cost);
                self.options.gather(&mut self.profile, Profile { trace, cost, frames: 1 });
            }
        }
        Ok(())
    }
}

impl<A: App> Observer<A> for Run<'_> {
    fn step(&mut self, step: Step, host: &Console<A>) -> Result<(), String> {
        self.follow(step, host).map_err(|error| format!("{error:#}"))
    }

    fn launching(&mut self, files: &Files) {
        self.device.disk().files = files.clone();
    }

    fn mark(&mut self, name: Option<&str>) {
        if name == Some(HOST_ONLY) {
            self.waiting = true;
        } else {
            self.mark = name.map(str::to_owned);
        }
    }
}
