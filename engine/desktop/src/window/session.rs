//! The game and its controls, apart from the window that shows it.

use super::folder::{Folder, Refusal};
use super::menu::{Choice, SystemMenu};
use super::recording::Recording;
use super::{Arguments, sound};
use crate::Failure;
use crankwork_app::{App, CrankControl, InputDevice, MenuEntry, Pointer, System};
use crankwork_controls::Controls;
use crankwork_script::{Console, Step};
use std::fs::File;
use std::ops::ControlFlow;

const UNIX_TIME_OF_2000: i64 = 946_684_800;

pub struct Session<A> {
    pub console: Console<A, Folder>,
    pub controls: Controls,
    pub menu: Option<SystemMenu>,
    /// The control that the game was last told of.
    named_control: CrankControl,
    named_device: InputDevice,
    reduce_flashing: bool,
    recording: Option<Recording>,
    _claim: Option<File>,
}

impl<A: App> Session<A> {
    pub fn start(Arguments { data, reduce_flashing, record }: Arguments) -> Result<Self, Failure> {
        let is_chosen = data.is_some();
        let folder = data.map_or_else(|| Folder::usual(A::NAME), Folder);
        let claim = match folder.claim() {
            // The usual folder is not the player's mistake, and the game says when it cannot save.
            Err(Refusal::Unwritable(_)) if !is_chosen => None,
            claim => Some(claim.map_err(|refusal| refusal.explain(&folder))?),
        };
        let mut session = Self {
            _claim: claim,
            console: Console::new(folder),
            controls: Controls::new(),
            menu: None,
            named_control: CrankControl::Crank,
            named_device: InputDevice::Playdate,
            reduce_flashing,
            recording: record.map(Recording::start).transpose()?,
        };
        session.console.has_stopwatch = true;
        session.apply(Step::Start(session.system()));
        Ok(session)
    }

    /// Plays a frame of the game or of the System Menu, and breaks if the player quits.
    pub fn tick(&mut self) -> ControlFlow<()> {
        let input = self.controls.frame(self.console.game().arm().filter(|_| self.menu.is_none()));
        match self.menu.as_mut().map(|menu| menu.update(input.pressed)) {
            None => {
                let control = self.controls.in_use();
                if std::mem::replace(&mut self.named_control, control) != control {
                    self.apply(Step::Control(control));
                }
                let device = self.controls.device();
                if std::mem::replace(&mut self.named_device, device) != device {
                    self.apply(Step::Device(device));
                }
                self.apply(Step::Frame(input));
                self.console.game().send_sound(&sound::QUEUE);
            }
            Some(None) => {}
            Some(Some(Choice::Resume)) => self.close_menu(None),
            Some(Some(Choice::Game(item))) => self.close_menu(Some(item)),
            Some(Some(Choice::Quit)) => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.controls.point(pointer, A::READS_POINTER);
        if A::READS_POINTER {
            self.apply(Step::Point(pointer));
        }
    }

    /// Whether letters are text, and not buttons.
    pub fn is_typing(&self) -> bool {
        self.menu.is_none() && self.console.game().wants_text()
    }

    pub fn type_char(&mut self, letter: char) {
        self.apply(Step::Type(letter));
    }

    pub fn toggle_menu(&mut self) {
        match self.menu {
            None => {
                self.menu = Some(SystemMenu::new(
                    self.console.game().menu().into_iter().map(MenuEntry::label),
                ))
            }
            Some(_) => self.close_menu(None),
        }
    }

    /// Saves now. A recording leaves it out, since it does not change the play.
    pub fn save(&mut self) {
        self.console.apply(Step::Quit);
    }

    /// Saves, and ends the recording.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.save();
        self.recording.take().map_or(Ok(()), |mut recording| recording.finish())
    }

    fn close_menu(&mut self, choice: Option<&'static str>) {
        self.menu = None;
        self.controls.let_go();
        self.apply(Step::Menu(choice, self.system()));
    }

    fn apply(&mut self, step: Step) {
        if let Some(recording) = &mut self.recording {
            recording.push(step);
        }
        self.console.apply(step);
    }

    fn system(&self) -> System {
        let local = chrono::Local::now().naive_local().and_utc().timestamp();
        System::new((local - UNIX_TIME_OF_2000) as u32, self.reduce_flashing)
    }
}
