//! Playing from code, for tests and bots.

use crate::{Console, Files, Recorder, Script, Step};
use crankwork_app::{App, Buttons, CrankControl, FRAMES_PER_SECOND, Frame, Input, System};

/// Plays a game and remembers how, so that any session can be kept as a script.
pub struct Player<A> {
    pub(crate) console: Console<A>,
    pub(crate) recorder: Recorder,
    /// The controls as the next frame will find them.
    pub(crate) controls: Input,
    /// The system's settings, and its clock as it stood `frames` ago.
    pub(crate) system: System,
    pub(crate) frames: u32,
    pub(crate) locked: bool,
    /// What the game was last told stands in for the crank.
    crank_control: CrankControl,
}

impl<A: App> Player<A> {
    /// Launches the game with the clock, and so the random generator, at `seed`.
    pub fn new(seed: u32) -> Self {
        Self::with_saves(seed, Files::default())
    }

    /// Launches the game as [`new`](Self::new) does, on a device that holds these files.
    pub fn with_saves(seed: u32, files: Files) -> Self {
        let mut player = Self {
            console: Console::new(files),
            recorder: Recorder::default(),
            controls: Input::default(),
            system: System::default(),
            frames: 0,
            locked: false,
            crank_control: CrankControl::Crank,
        };
        player.apply(Step::Start(System::new(seed, false)));
        player
    }

    /// Plays some lines of script.
    ///
    /// # Panics
    /// If a line is wrong or an `expect` fails, for which [`run`](Self::run) returns an error instead.
    /// Like every call here that returns the player, also if [`Console::check`] fails.
    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        let script = Script::parse(lines.as_bytes());
        if let Err(error) = script.and_then(|script| self.run(&script, &mut ())) {
            panic!("{error}");
        }
        self.checked()
    }

    #[track_caller]
    fn checked(&mut self) -> &mut Self {
        if let Err(flaws) = self.console.check() {
            panic!("{flaws}");
        }
        self
    }

    /// Plays one frame. As on the device, a button that is newly held also counts as pressed.
    pub fn input(&mut self, input: Input) -> &mut Self {
        let pressed = input.pressed | input.held.without(self.controls.held);
        self.apply(Step::Frame(Input { pressed, ..input }));
        self.checked()
    }

    /// Presses buttons for one frame and lets go for another.
    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        for input in self.tap_inputs(buttons) {
            self.apply(Step::Frame(input));
        }
        self.checked()
    }

    /// Plays one frame in which the crank turns by hundredths of a degree.
    pub fn crank(&mut self, hundredths: i32) -> &mut Self {
        self.input(Input { crank: hundredths, ..self.controls })
    }

    /// Takes up another control in place of the crank, as `control` does in a script.
    pub fn take_up(&mut self, control: CrankControl) -> &mut Self {
        if self.crank_control != control {
            self.apply(Step::Control(control));
        }
        self
    }

    /// Plays frames with the controls as they are.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.crank(0);
        }
        self
    }

    /// Adds a line to the recording without playing it: a comment, a `mark`, an `expect` or a `shot`.
    pub fn note(&mut self, line: &str) -> &mut Self {
        self.recorder.note(line);
        self
    }

    /// Everything played so far, as a script.
    pub fn script(&self) -> String {
        self.recorder.script()
    }

    /// The console that is being played.
    pub fn console(&self) -> &Console<A> {
        &self.console
    }

    /// The console, to put it in a state that would take long to play to.
    pub fn console_mut(&mut self) -> &mut Console<A> {
        &mut self.console
    }

    /// The game.
    pub fn game(&self) -> &A {
        self.console.game()
    }

    /// What is on the screen.
    pub fn frame(&self) -> &Frame {
        self.console.frame()
    }

    /// The lines of text that can be read on the screen, joined by spaces.
    pub fn words(&self) -> String {
        self.console.proofreader().words(self.frame()).join(" ")
    }

    /// Whether the scene is `name`, or a part of it as `level/boss` is of `level`.
    pub fn is_in(&self, name: &str) -> bool {
        let rest = self.game().scene().strip_prefix(name);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    pub(crate) fn tap_inputs(&self, buttons: Buttons) -> [Input; 2] {
        let Input { held, pressed, .. } = self.controls;
        [
            Input { held: held | buttons, pressed: pressed | buttons, ..self.controls },
            Input { held: held.without(buttons), pressed: Buttons::NONE, ..self.controls },
        ]
    }

    /// The system as the game would find it now.
    pub(crate) fn now(&self) -> System {
        let seconds = self.system.seconds.wrapping_add(self.frames / FRAMES_PER_SECOND);
        System::new(seconds, self.system.reduce_flashing)
    }

    pub(crate) fn apply(&mut self, step: Step) {
        match step {
            Step::Frame(input) => {
                self.controls = Input { pressed: Buttons::NONE, crank: 0, ..input };
                self.frames += 1;
            }
            Step::Start(system) | Step::Unlock(system) => {
                self.system = system;
                self.frames = 0;
                self.locked = false;
                if let Step::Start(_) = step {
                    self.crank_control = CrankControl::Crank;
                }
            }
            Step::Lock => self.locked = true,
            Step::Control(control) => self.crank_control = control,
            Step::Menu(..) | Step::Quit | Step::Device(_) | Step::Point(_) | Step::Type(_) => {}
        }
        self.recorder.push(step);
        self.console.apply(step);
    }
}
