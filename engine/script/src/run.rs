//! Carries out a script's commands.

use crate::command::{CLICK_FRAMES, Capture, Command, Line, MAX_FRAMES, too_many_frames};
use crate::text::LineError;
use crate::{Console, Files, Player, Script, Step};
use crankwork_app::{App, Buttons, Input, MenuEntry, Pointer, PointerPhase, System};

/// Stops a `repeat` of commands that play no frame from running for ever.
const MAX_COMMANDS: u32 = 4 * MAX_FRAMES;
/// More than any menu has.
const MAX_ROWS: usize = 200;

/// Follows a script as it runs. An error from any call stops it on the current line.
pub trait Observer<A> {
    /// The game has just taken a step.
    fn step(&mut self, _step: Step, _console: &Console<A>) -> Result<(), String> {
        Ok(())
    }

    /// The game is about to be launched, and will find these files.
    fn launching(&mut self, _files: &Files) {}

    /// The script names the frames to come, or stops naming them.
    fn mark(&mut self, _name: Option<&str>) {}

    /// The script asks for a file.
    fn capture(&mut self, _capture: &Capture, _console: &Console<A>) -> Result<(), String> {
        Ok(())
    }

    /// The script ends every recording, by `cut` or by ending.
    fn cut(&mut self) -> Result<(), String> {
        Ok(())
    }
}

impl<A> Observer<A> for () {}

impl<A: App> Player<A> {
    /// Runs a script from where the game is now.
    pub fn run(
        &mut self,
        script: &Script,
        observer: &mut dyn Observer<A>,
    ) -> Result<(), LineError> {
        let mut run = Run { player: self, observer, frames: 0, commands: 0 };
        let played = run.block(&script.0);
        // Even after a failure, since the frames that led to it are worth seeing.
        let last_line = script.0.last().map_or(1, |line| line.number);
        played.and(observer.cut().map_err(|cause| LineError::new(last_line, cause)))
    }
}

struct Run<'a, A> {
    player: &'a mut Player<A>,
    observer: &'a mut dyn Observer<A>,
    frames: u32,
    commands: u32,
}

impl<A: App> Run<'_, A> {
    fn block(&mut self, lines: &[Line]) -> Result<(), LineError> {
        for line in lines {
            let at = |cause| LineError::new(line.number, cause);
            self.command(&line.command).map_err(at)?;
            if let Command::Repeat(times, body) = &line.command {
                for _ in 0..*times {
                    self.count_command().map_err(at)?;
                    self.block(body)?;
                }
            }
        }
        Ok(())
    }

    fn command(&mut self, command: &Command) -> Result<(), String> {
        self.count_command()?;
        let now = self.player.now();
        let controls = &mut self.player.controls;
        match *command {
            Command::Seed(seed) => {
                self.player.console.storage = Files::default();
                self.step(Step::Start(System::new(seed, now.reduce_flashing)))?
            }
            Command::ReduceFlashing(on) => self.player.system.reduce_flashing = on,
            Command::Tap(ref taps) => {
                for &(buttons, times) in taps {
                    (0..times).try_for_each(|_| self.tap(buttons))?;
                }
            }
            Command::Select(ref label) => self.select(label)?,
            Command::Hold(buttons) => {
                controls.pressed |= buttons.without(controls.held);
                controls.held |= buttons;
            }
            Command::Release(buttons) => controls.held = controls.held.without(buttons),
            Command::Blip(buttons) => controls.pressed |= buttons,
            Command::Dock(docked) => controls.docked = docked,
            Command::Control(control) => self.step(Step::Control(control))?,
            Command::Device(device) => self.step(Step::Device(device))?,
            Command::Point(pointer) => self.step(Step::Point(pointer))?,
            Command::Click(at) => self.drag(at, at, 0)?,
            Command::ClickWords(ref words) => {
                let console = &self.player.console;
                let at = console.proofreader().find(words, console.frame()).ok_or_else(|| {
                    format!("the screen has no `{words:.40}`; it has: {}", self.player.words())
                })?;
                self.drag(at.to_array(), at.to_array(), 0)?;
            }
            Command::Drag { from, to, frames } => self.drag(from, to, frames)?,
            Command::Type(ref text) => text.chars().try_for_each(|it| self.step(Step::Type(it)))?,
            Command::Crank(ref turns) => turns.iter().try_for_each(|&turn| self.frame(turn))?,
            Command::CrankOver { hundredths, frames } => {
                let turned = |frame| i64::from(hundredths) * i64::from(frame) / i64::from(frames);
                (0..frames).try_for_each(|at| self.frame((turned(at + 1) - turned(at)) as i32))?;
            }
            Command::Wait(frames) => (0..frames).try_for_each(|_| self.frame(0))?,
            Command::WaitUntil { ref scene, within } => {
                for _ in 0..within {
                    if self.player.is_in(scene) {
                        break;
                    }
                    self.frame(0)?;
                }
                self.expect(scene).map_err(|cause| format!("after {within} frames, {cause}"))?;
            }
            Command::Expect(ref scene) => self.expect(scene)?,
            Command::Menu(ref label) => {
                let choice = label.as_deref().map(|label| self.menu_item(label)).transpose()?;
                self.step(Step::Menu(choice, now))?;
            }
            Command::Relaunch => {
                self.step(Step::Quit)?;
                self.step(Step::Start(now))?;
            }
            Command::PowerCut => {
                self.player.recorder.name_launch("power-cut");
                self.step(Step::Start(now))?;
            }
            Command::Load(ref path) => {
                self.player.console.storage = Files::at(path.as_ref())
                    .map_err(|error| format!("cannot load {path}: {error}"))?;
                self.player.recorder.name_launch(&format!("load {path}"));
                self.step(Step::Start(now))?;
            }
            Command::Lock => self.step(Step::Lock)?,
            Command::Unlock { seconds_later } => {
                let seconds = now.seconds.wrapping_add(seconds_later);
                self.step(Step::Unlock(System::new(seconds, now.reduce_flashing)))?;
            }
            Command::Repeat(..) => {}
            Command::Mark(ref name) => self.observer.mark(name.as_deref()),
            Command::Capture(ref capture) => {
                self.observer.capture(capture, &self.player.console)?
            }
            Command::Cut => self.observer.cut()?,
        }
        Ok(())
    }

    fn tap(&mut self, buttons: Buttons) -> Result<(), String> {
        self.player.tap_inputs(buttons).into_iter().try_for_each(|it| self.step(Step::Frame(it)))
    }

    /// Puts the pointer down, moves it steadily over so many frames, and lifts it.
    fn drag(&mut self, from: [i32; 2], to: [i32; 2], frames: u32) -> Result<(), String> {
        let event = |phase, [x, y]: [i32; 2]| Step::Point(Pointer { phase, x, y });
        self.step(event(PointerPhase::Down, from))?;
        self.frame(0)?;
        for frame in 1..=i64::from(frames) {
            let part = |axis: usize| i64::from(to[axis] - from[axis]) * frame / i64::from(frames);
            self.step(event(PointerPhase::Move, [0, 1].map(|it| from[it] + part(it) as i32)))?;
            self.frame(0)?;
        }
        self.step(event(PointerPhase::Up, to))?;
        (1..CLICK_FRAMES).try_for_each(|_| self.frame(0))
    }

    /// Goes down the list, and then up it, since not every list wraps round.
    fn select(&mut self, wanted: &str) -> Result<(), String> {
        if self.selected_cell().is_some() {
            let scene = self.player.game().scene();
            let goal = grid_cell(wanted).ok_or(format!("`{scene}` shows no menu"))?;
            return self.steer(goal).map_err(|cause| format!("`{wanted}`: {cause}"));
        }
        let beginning = format!("{} ", wanted.to_lowercase());
        let mut all = Vec::new();
        for direction in [Buttons::DOWN, Buttons::UP] {
            let mut passed = Vec::new();
            while passed.len() < MAX_ROWS {
                let (game, scene) = (self.player.game(), self.player.game().scene());
                let label = game.selected_label().ok_or(format!("`{scene}` shows no menu"))?;
                if format!("{} ", label.to_lowercase()).starts_with(&beginning) {
                    return Ok(());
                } else if passed.contains(&label) {
                    break;
                }
                all.extend(Some(label.to_string()).filter(|label| !all.contains(label)));
                passed.push(label);
                self.tap(direction)?;
            }
        }
        Err(format!("the menu has no `{wanted:.40}`; it has [{}]", all.join(", ")))
    }

    fn selected_cell(&self) -> Option<[i32; 2]> {
        grid_cell(&self.player.game().selected_label()?)
    }

    /// Taps the way that a cell mostly lies until the cursor is on it, as a person would.
    fn steer(&mut self, goal: [i32; 2]) -> Result<(), String> {
        let mut passed = Vec::new();
        while let Some(cell) = self.selected_cell().filter(|cell| !passed.contains(cell)) {
            passed.push(cell);
            self.tap(match [goal[0] - cell[0], goal[1] - cell[1]] {
                [0, 0] => return Ok(()),
                [right, up] if right >= up.abs() => Buttons::RIGHT,
                [right, up] if -right >= up.abs() => Buttons::LEFT,
                [_, up] if up > 0 => Buttons::UP,
                _ => Buttons::DOWN,
            })?;
        }
        Err(format!("the cursor does not stop there in `{}`", self.player.game().scene()))
    }

    fn frame(&mut self, crank: i32) -> Result<(), String> {
        self.step(Step::Frame(Input { crank, ..self.player.controls }))
    }

    fn step(&mut self, step: Step) -> Result<(), String> {
        match (step, self.player.locked) {
            (Step::Unlock(_), false) => return Err("the device is not locked".into()),
            (Step::Frame(_) | Step::Menu(..) | Step::Lock, true) => {
                return Err("the device is locked; `unlock` it first".into());
            }
            _ => {}
        }
        self.frames += 1;
        if self.frames > MAX_FRAMES {
            return Err(too_many_frames());
        }
        if let Step::Start(_) = step {
            self.observer.launching(&self.player.console.storage);
        }
        self.player.apply(step);
        self.observer.step(step, &self.player.console)
    }

    fn expect(&self, scene: &str) -> Result<(), String> {
        if self.player.is_in(scene) {
            return Ok(());
        }
        Err(format!("the scene is `{}`, not `{scene}`", self.player.game().scene()))
    }

    fn menu_item(&self, label: &str) -> Result<&'static str, String> {
        let labels: Vec<_> = self.player.game().menu().iter().map(|item| item.label()).collect();
        let found = labels.iter().copied().find(|known| known.eq_ignore_ascii_case(label));
        found.ok_or_else(|| {
            format!("the System Menu has no `{label}`; it has [{}]", labels.join(", "))
        })
    }

    fn count_command(&mut self) -> Result<(), String> {
        self.commands += 1;
        if self.commands > MAX_COMMANDS {
            return Err(format!("a script runs at most {MAX_COMMANDS} commands"));
        }
        Ok(())
    }
}

/// The column and row of a label such as `e2`, counted as on a chess board.
fn grid_cell(label: &str) -> Option<[i32; 2]> {
    let (letter, number) = label.split_at_checked(1)?;
    let column = letter.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
    Some([column.into(), number.parse::<u8>().ok()?.into()])
}
