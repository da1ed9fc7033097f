//! A Playdate running the packed game, step for step with the host build.

use crate::cpu::{Call, Cpu, Watch};
use crate::disk::Disk;
use crate::firmware::{Callback, Firmware};
use crate::pdex::Program;
use crate::sound::{AudioTask, SoundWork};
use crate::system_calls::{API, FRAME, JUNK, ROW_BYTES};
use anyhow::{Context, Result, bail, ensure};
use crankwork_app::Pacing;
use crankwork_app::{App, HEIGHT, MenuEntry, System, WIDTH};
use crankwork_script::{Console, Step};

#[derive(Clone, Copy)]
pub enum Event {
    Init = 0,
    Lock = 2,
    Unlock = 3,
    Pause = 4,
    Resume = 5,
    Terminate = 6,
    LowPower = 9,
}

/// What one step cost, over all the calls that it took.
#[derive(Default)]
pub struct Work {
    pub call: Call,
    pub allocations: u32,
    pub rows: usize,
    pub pacing: Option<Pacing>,
    pub files_written: u32,
    /// Whether the game loaded a save, as it does at a launch.
    pub has_loaded: bool,
    /// The image and the most of the heap that has been used.
    pub memory_bytes: u32,
    pub refresh_rate: f32,
    pub sound: SoundWork,
}

pub struct Device<'a> {
    program: &'a Program,
    base: u32,
    watch: Watch,
    cpu: Cpu,
    audio: AudioTask,
    /// What the player sees: only the rows that the game has marked reach it.
    display: Vec<u8>,
}

impl<'a> Device<'a> {
    /// A device with the program in memory. Its first step must be a start.
    pub fn new(program: &'a Program, base: u32, watch: Watch) -> Result<Self> {
        let cpu = Cpu::load(program, base, watch)?;
        Ok(Self {
            program,
            base,
            watch,
            cpu,
            audio: AudioTask::default(),
            display: vec![JUNK; ROW_BYTES * HEIGHT],
        })
    }

    /// Takes the step that `host` has just taken, and checks that the two still agree.
    /// A start finds the files that are on the device's own disk.
    pub fn follow(&mut self, step: Step, host: &Console<impl App>) -> Result<Work> {
        let mut work = Work::default();
        match step {
            Step::Start(system) => {
                let disk = std::mem::take(self.disk());
                self.launch(disk.relaunched(), system, &mut work)?;
            }
            Step::Frame(input) => {
                self.cpu.firmware().input = input;
                self.update(&mut work)?;
                self.compare_display(host)?;
                work.has_loaded = host.game().has_just_loaded();
                work.pacing = host.game().pacing();
                work.sound = self.audio.play_frame(&mut self.cpu, host.game())?;
            }
            Step::Menu(choice, system) => {
                self.event(Event::Pause as u32, &mut work)?;
                // A choice has changed the host's game already.
                if choice.is_none() {
                    self.compare_menu_picture(host)?;
                }
                if let Some(label) = choice {
                    let mut menu = self.cpu.firmware().menu.iter();
                    let entry = menu.find(|(title, _)| title == label);
                    let Callback { function, context } = entry.context("the entry is missing")?.1;
                    self.call(function, &[context], &mut work)?;
                }
                self.wake(Event::Resume, system, &mut work)?;
            }
            Step::Control(_) | Step::Device(_) | Step::Point(_) | Step::Type(_) => {
                bail!("a Playdate has only its buttons and its crank")
            }
            Step::Quit => self.event(Event::Terminate as u32, &mut work)?,
            Step::Lock => self.event(Event::Lock as u32, &mut work)?,
            Step::Unlock(system) => self.wake(Event::Unlock, system, &mut work)?,
        }
        let titles = self.cpu.firmware().menu.iter().map(|(title, _)| title.as_str());
        ensure!(
            titles.eq(host.game().menu().iter().map(|it| it.label())),
            "the System Menu differs"
        );
        ensure!(self.disk().files == host.storage, "the saves differ from the host build's");
        work.memory_bytes = self.cpu.firmware().heap.start - self.base;
        work.refresh_rate = self.cpu.firmware().refresh_rate;
        work.files_written = std::mem::take(&mut self.disk().files_written);
        work.allocations = std::mem::take(&mut self.cpu.firmware().allocations);
        Ok(work)
    }

    /// Starts the game afresh.
    pub fn launch(&mut self, disk: Disk, system: System, work: &mut Work) -> Result<()> {
        *self = Self::new(self.program, self.base, self.watch)?;
        *self.disk() = disk;
        self.wake(Event::Init, system, work)
    }

    pub fn firmware(&mut self) -> &mut Firmware {
        self.cpu.firmware()
    }

    pub fn display(&self) -> &[u8] {
        &self.display
    }

    pub fn disk(&mut self) -> &mut Disk {
        &mut self.cpu.firmware().disk
    }

    /// Sends any event, known or not.
    pub fn event(&mut self, event: u32, work: &mut Work) -> Result<()> {
        self.call(self.base + self.program.entry, &[API, event, 0], work)
    }

    fn compare_menu_picture(&mut self, host: &Console<impl App>) -> Result<()> {
        let pixels = self.cpu.firmware().menu_picture.take().context("the menu has no picture")?;
        let (shown, expected) = (self.cpu.read(pixels, ROW_BYTES * HEIGHT)?, host.menu_picture());
        let expected: Vec<u8> = expected.bytes().collect();
        let mut rows = shown.chunks(ROW_BYTES).zip(expected.chunks(ROW_BYTES));
        let visible = ..crankwork_app::MENU_PICTURE.width() as usize / 8;
        ensure!(rows.all(|(a, b)| a[visible] == b[visible]), "the System Menu's picture differs");
        Ok(())
    }

    /// Hands the game a display that the system has been drawing on.
    fn wake(&mut self, event: Event, system: System, work: &mut Work) -> Result<()> {
        self.display.fill(JUNK);
        self.cpu.firmware().system = system;
        self.event(event as u32, work)
    }

    /// Calls the game for one frame.
    pub fn update(&mut self, work: &mut Work) -> Result<()> {
        let update = self.cpu.firmware().update.context("the game set no update callback")?;
        self.call(update.function, &[update.context], work)?;
        if work.call.result != 0 {
            for rows in std::mem::take(&mut self.cpu.firmware().marked_rows) {
                let bytes = rows.start * ROW_BYTES..rows.end * ROW_BYTES;
                let sent = self.cpu.read(FRAME + bytes.start as u32, bytes.len())?;
                self.display[bytes].copy_from_slice(&sent);
                work.rows += rows.len();
            }
        }
        Ok(())
    }

    fn call(&mut self, function: u32, arguments: &[u32], work: &mut Work) -> Result<()> {
        let mut call = self.cpu.call(function, arguments)?;
        call.cost += work.call.cost;
        if let (Some(trace), Some(earlier)) = (&mut call.trace, &work.call.trace) {
            trace.absorb(earlier);
        }
        call.stack_bytes = call.stack_bytes.max(work.call.stack_bytes);
        work.call = call;
        Ok(())
    }

    fn compare_display(&self, host: &Console<impl App>) -> Result<()> {
        let expected: Vec<_> = host.frame().bytes().collect();
        let rows = self.display.chunks(ROW_BYTES).zip(expected.chunks(ROW_BYTES));
        for (y, (ours, theirs)) in rows.enumerate() {
            if ours[..WIDTH / 8] != theirs[..WIDTH / 8] {
                let x = 8 * ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
                let drawn = self.cpu.read(FRAME + (y * ROW_BYTES) as u32, WIDTH / 8)?;
                ensure!(drawn != theirs[..WIDTH / 8], "row {y} changed, but was not marked");
                bail!("the frame differs from the host build's, first near {x}, {y}");
            }
        }
        Ok(())
    }
}
