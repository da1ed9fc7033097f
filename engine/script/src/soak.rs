//! Lets a [`Monkey`] loose from anywhere that a stored script goes.

use crate::{Console, Files, Monkey, Observer, Player, Script, Step};
use crankwork_app::{App, Buttons, Input, System};
use crankwork_math::Random;
use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;
use std::path::Path;
use std::{fs, io};

/// One session in so many starts with the options as the script left them.
const KEEPS_DEFAULTS_EVERY: u32 = 5;

/// The places to start from.
pub struct Soak<A> {
    /// Each launch in the scripts: the files that it found, and the steps from its start.
    launches: Vec<(Files, Vec<Step>)>,
    /// For each scene, every launch and step at which it begins.
    entrances: BTreeMap<&'static str, Vec<(usize, usize)>>,
    scene: &'static str,
    game: PhantomData<fn() -> A>,
}

impl<A: App> Observer<A> for Soak<A> {
    fn step(&mut self, step: Step, console: &Console<A>) -> Result<(), String> {
        let launch = self.launches.len() - 1;
        let steps = &mut self.launches[launch].1;
        steps.push(step);
        let scene = console.game().scene();
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.entrances.entry(scene).or_default().push((launch, steps.len()));
        }
        Ok(())
    }

    fn launching(&mut self, files: &Files) {
        self.launches.push((files.clone(), Vec::new()));
    }
}

impl<A: App> Soak<A> {
    /// Plays each script in a folder, to learn the way to its scenes.
    pub fn from_scripts(folder: impl AsRef<Path>) -> io::Result<Self> {
        let mut paths =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
        paths.sort();
        let mut soak =
            Self { launches: Vec::new(), entrances: BTreeMap::new(), scene: "", game: PhantomData };
        for path in paths {
            soak.launches.push((Files::default(), vec![Step::Start(System::default())]));
            let played = Script::parse(&fs::read(&path)?[..])
                .and_then(|it| Player::new(0).run(&it, &mut soak));
            played.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        }
        Ok(soak)
    }

    /// How many scenes the scripts reach. So many sessions in a row start in each once.
    pub fn scenes(&self) -> u32 {
        self.entrances.len() as u32
    }

    /// As [`prepare`](Self::prepare), but only if the session's scene begins with `prefix`.
    pub fn prepare_in(&self, session: u32, prefix: &str) -> Option<Console<A>> {
        let scene = self.entrances.keys().nth((session % self.scenes()) as usize)?;
        scene.starts_with(prefix).then(|| self.prepare(session))
    }

    /// A console that a script has played to where this session starts.
    pub fn prepare(&self, session: u32) -> Console<A> {
        let mut console = Console::default();
        let entrances = self.entrances.values().nth((session % self.scenes()) as usize);
        if let Some(&(launch, count)) = entrances.and_then(|all| Random::new(session).pick(all)) {
            let (files, steps) = &self.launches[launch];
            console.storage = files.clone();
            steps[..count].iter().for_each(|&step| console.apply(step));
        }
        console
    }

    /// Plays at random, and returns the scenes seen. It is an error if [`Console::check`] fails,
    /// if the game refuses a save of its own, or if there is no way home at the end.
    pub fn play(
        console: &mut Console<A>,
        session: u32,
        frames: u32,
        observer: &mut dyn Observer<A>,
    ) -> Result<BTreeSet<&'static str>, String> {
        let (mut monkey, mut seen, mut played) = (Monkey::new(session), BTreeSet::new(), 0);
        if !session.is_multiple_of(KEEPS_DEFAULTS_EVERY) {
            monkey.shuffle_options(console.game());
        }
        while played < frames {
            seen.insert(console.game().scene());
            let step = monkey.step(console.game());
            played += u32::from(matches!(step, Step::Frame(_)));
            console.apply(step);
            observer.step(step, console)?;
            if matches!(step, Step::Menu(..)) {
                console.menu_picture();
            }
            console.check()?;
            if step == Step::Lock || matches!(step, Step::Start(_)) {
                check_save::<A>(&console.storage)?;
            }
        }
        leave(console).map(|()| seen)
    }
}

fn check_save<A: App>(files: &Files) -> Result<(), String> {
    let mut fresh = Console::<A>::new(files.clone());
    fresh.apply(Step::Start(System::default()));
    let trouble = fresh.game().load_trouble();
    trouble.map_or(Ok(()), |it| Err(format!("the game refused a save of its own: {it:?}")))
}

/// B goes back, and where that is not enough the System Menu does.
fn leave<A: App>(console: &mut Console<A>) -> Result<(), String> {
    let start = console.game().scene();
    for frame in 0..200 {
        if console.game().scene() == A::SCENES[0] {
            return Ok(());
        }
        let pressed = if frame % 10 == 0 { Buttons::B } else { Buttons::NONE };
        console.apply(match frame {
            150 => Step::Menu(Some(A::SCENES[0]), System::default()),
            _ => Step::Frame(Input { pressed, ..Input::default() }),
        });
    }
    Err(format!("there is no way out of `{start}`"))
}
