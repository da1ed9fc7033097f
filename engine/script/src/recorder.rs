//! Writes what was played as a script.

use crate::Step;
use crate::command::{CRANK_CONTROLS, DEVICES, POINTER_PHASES};
use bitflags::Flags;
use crankwork_app::{BACKSPACE, Buttons, FRAMES_PER_SECOND, Input, Pointer, System};

const WORDS_A_LINE: usize = 12;

/// Turns steps into compact script text that plays the same steps again.
#[derive(Default)]
pub struct Recorder {
    entries: Vec<Entry>,
    /// As the entries that have been taken left it.
    writer: Writer,
}

enum Entry {
    Step(Step),
    Note(String),
    /// The command that makes the next launch.
    Launch(String),
}

impl Recorder {
    /// Adds a step. A launch replaces the first if nothing has been played.
    pub fn push(&mut self, step: Step) {
        if let (Step::Start(_), [Entry::Step(Step::Start(_))]) = (step, &self.entries[..]) {
            self.entries.pop();
        }
        self.entries.push(Entry::Step(step));
    }

    /// Adds a line of text as it is.
    pub fn note(&mut self, line: &str) {
        self.entries.push(Entry::Note(line.to_owned()));
    }

    /// Gives the command for the launch that comes next, where that is not `seed` or `relaunch`.
    pub(crate) fn name_launch(&mut self, command: &str) {
        self.entries.push(Entry::Launch(command.to_owned()));
    }

    /// The script so far, less any lines that have been taken.
    pub fn script(&self) -> String {
        let mut writer = self.writer.clone();
        writer.write(&self.entries);
        writer.flush();
        writer.text
    }

    /// Takes the lines that no later step can change.
    pub fn take_lines(&mut self) -> String {
        let may_begin_a_tap = matches!(
            self.entries.last(),
            Some(Entry::Step(Step::Frame(input))) if input.pressed != Buttons::NONE
        );
        let settled = self.entries.len() - usize::from(may_begin_a_tap);
        self.writer.write(self.entries.drain(..settled).as_slice());
        std::mem::take(&mut self.writer.text)
    }
}

/// Frames that will share a line.
#[derive(Clone, Default)]
enum Pending {
    #[default]
    Nothing,
    Wait(u32),
    Taps(Vec<(Buttons, u32)>),
    Turns(Vec<i32>),
}

#[derive(Clone, Default)]
struct Writer {
    text: String,
    pending: Pending,
    controls: Input,
    system: System,
    /// Frames since `system` was read.
    frames: u32,
    /// The command for the next launch, unless it is `seed`.
    launch: Option<String>,
}

impl Writer {
    fn write(&mut self, entries: &[Entry]) {
        let mut entries = entries.iter().peekable();
        while let Some(entry) = entries.next() {
            match *entry {
                Entry::Note(ref line) => self.line(line),
                Entry::Launch(ref command) => self.launch = Some(command.clone()),
                Entry::Step(Step::Frame(input)) => {
                    let next = entries.next_if(|next| self.is_tap(input, next));
                    self.frame(input, next.is_some());
                }
                Entry::Step(step) => self.event(step),
            }
        }
    }

    fn is_tap(&self, input: Input, next: &Entry) -> bool {
        let (held, docked) = (self.controls.held, input.docked);
        let after = Input { held: held.without(input.pressed), docked, ..Input::default() };
        input.pressed != Buttons::NONE
            && input.crank == 0
            && input.held == held | input.pressed
            && matches!(next, Entry::Step(Step::Frame(next)) if *next == after)
    }

    fn frame(&mut self, input: Input, tap: bool) {
        if input.docked != self.controls.docked {
            self.line(if input.docked { "dock" } else { "undock" });
        }
        let before = std::mem::replace(&mut self.controls, input).held;
        self.frames += 1 + u32::from(tap);
        if tap {
            self.controls.held = before.without(input.pressed);
            return self.tap(input.pressed);
        }
        let newly_held = input.held.without(before);
        for (command, buttons) in [
            ("release", before.without(input.held)),
            ("hold", newly_held),
            ("blip", input.pressed.without(newly_held)),
        ] {
            if buttons != Buttons::NONE {
                self.line(&format!("{command} {}", names(buttons)));
            }
        }
        match (&mut self.pending, input.crank) {
            (Pending::Wait(frames), 0) => *frames += 1,
            (_, 0) => self.begin(Pending::Wait(1)),
            (Pending::Turns(turns), turn) => turns.push(turn),
            (_, turn) => self.begin(Pending::Turns(vec![turn])),
        }
    }

    fn tap(&mut self, buttons: Buttons) {
        let Pending::Taps(taps) = &mut self.pending else {
            return self.begin(Pending::Taps(vec![(buttons, 1)]));
        };
        match taps.last_mut() {
            Some((last, times)) if *last == buttons => *times += 1,
            _ => taps.push((buttons, 1)),
        }
    }

    fn event(&mut self, step: Step) {
        if let Step::Start(system) | Step::Menu(_, system) | Step::Unlock(system) = step
            && system.reduce_flashing != self.system.reduce_flashing
        {
            self.system.reduce_flashing = system.reduce_flashing;
            self.line(if system.reduce_flashing {
                "reduce-flashing on"
            } else {
                "reduce-flashing off"
            });
        }
        let now = self.system.seconds.wrapping_add(self.frames / FRAMES_PER_SECOND);
        match step {
            Step::Quit => self.launch = Some("relaunch".into()),
            Step::Start(system) => {
                let command = self.launch.take();
                self.line(&command.unwrap_or_else(|| format!("seed {}", system.seconds)));
            }
            Step::Menu(Some(label), _) => self.line(&format!("menu {label}")),
            Step::Menu(None, _) => self.line("menu"),
            Step::Control(it) => self.line(&format!("control {}", name_in(&CRANK_CONTROLS, it))),
            Step::Device(it) => self.line(&format!("device {}", name_in(&DEVICES, it))),
            Step::Point(Pointer { phase, x, y }) => {
                self.line(&format!("pointer {} {x} {y}", name_in(&POINTER_PHASES, phase)));
            }
            Step::Type(BACKSPACE) => self.line("erase 1"),
            Step::Type(letter) => {
                // A script cannot hold every character: `#` would begin a comment.
                let is_plain = letter.is_alphanumeric() || " -_.,".contains(letter);
                self.line(&format!("type \"{}\"", if is_plain { letter } else { '?' }));
            }
            Step::Lock => self.line("lock"),
            Step::Unlock(system) => match system.seconds.wrapping_sub(now) {
                0 => self.line("unlock"),
                seconds => self.line(&format!("unlock after {seconds}")),
            },
            Step::Frame(_) => {}
        }
        if let Step::Start(system) | Step::Unlock(system) = step {
            (self.system, self.frames) = (system, 0);
        }
    }

    fn line(&mut self, line: &str) {
        self.flush();
        self.text.extend([line, "\n"]);
    }

    fn begin(&mut self, pending: Pending) {
        self.flush();
        self.pending = pending;
    }

    fn flush(&mut self) {
        let (command, words): (_, Vec<_>) = match std::mem::take(&mut self.pending) {
            Pending::Nothing => return,
            Pending::Wait(frames) => ("wait", vec![frames.to_string()]),
            Pending::Taps(taps) => {
                let word = |(buttons, times)| match times {
                    1 => names(buttons),
                    _ => format!("{}*{times}", names(buttons)),
                };
                ("tap", taps.into_iter().map(word).collect())
            }
            Pending::Turns(turns) => return self.turns(&turns),
        };
        self.wrap(command, &words);
    }

    /// A steady turn is written with `over`, and the rest as a list.
    fn turns(&mut self, turns: &[i32]) {
        let degrees = |hundredths: i64| (hundredths as f64 / 100.0).to_string();
        let mut list = Vec::new();
        for run in turns.chunk_by(|a, b| a == b) {
            if run.len() < 4 {
                list.extend(run.iter().map(|&turn| degrees(turn.into())));
            } else {
                self.wrap("crank", &std::mem::take(&mut list));
                let total = degrees(i64::from(run[0]) * run.len() as i64);
                self.line(&format!("crank {total} over {}", run.len()));
            }
        }
        self.wrap("crank", &list);
    }

    fn wrap(&mut self, command: &str, words: &[String]) {
        for words in words.chunks(WORDS_A_LINE) {
            self.line(&format!("{command} {}", words.join(" ")));
        }
    }
}

fn names(buttons: Buttons) -> String {
    buttons.iter_names().map(|(name, _)| name).collect::<Vec<_>>().join("+")
}

fn name_in<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|it| it.1 == value).map_or("", |it| it.0)
}
