//! One sitting at the game, apart from the window that shows it.

use super::folder::Folder;
use super::menu::{Choice, SystemMenu};
use super::{Arguments, sound};
use crate::Failure;
use kingfall::{MenuItem, System};
use kingfall_controls::Controls;
use kingfall_script::{Console, Recorder, Step};
use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;

const UNIX_TIME_OF_2000: i64 = 946_684_800;

pub struct Session {
    pub console: Console<Folder>,
    pub controls: Controls,
    pub menu: Option<SystemMenu>,
    reduce_flashing: bool,
    recording: Option<(Recorder, File)>,
    _claim: Option<File>,
}

impl Session {
    pub fn start(Arguments { data, reduce_flashing, record }: Arguments) -> Result<Self, Failure> {
        let folder = data.map_or_else(Folder::usual, Folder);
        let claim = folder.claim()?;
        // The file is made now, so that a bad path does not cost a whole game.
        let file = record.map(|path| {
            File::create(&path)
                .map_err(|error| Failure::input(format!("{}: {error}", path.display())))
        });
        let mut session = Self {
            _claim: claim,
            console: Console::new(folder),
            controls: Controls::new(),
            menu: None,
            reduce_flashing,
            recording: file.transpose()?.map(|file| (Recorder::default(), file)),
        };
        session.apply(Step::Start(session.system()));
        Ok(session)
    }

    /// Plays a frame of the game or of the System Menu, and breaks if the player quits.
    pub fn tick(&mut self) -> ControlFlow<()> {
        let input = self.controls.frame();
        match self.menu.as_mut().map(|menu| menu.update(input.pressed)) {
            None => {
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

    pub fn toggle_menu(&mut self) {
        match self.menu {
            None => self.menu = Some(SystemMenu::new(&self.console.game().menu())),
            Some(_) => self.close_menu(None),
        }
    }

    pub fn save(&mut self) {
        self.apply(Step::Quit);
    }

    pub fn finish(self) -> Result<(), Failure> {
        if let Some((recorder, mut file)) = self.recording {
            file.write_all(recorder.script().as_bytes())?;
        }
        Ok(())
    }

    fn close_menu(&mut self, choice: Option<MenuItem>) {
        self.menu = None;
        self.controls.let_go();
        self.apply(Step::Menu(choice, self.system()));
    }

    fn apply(&mut self, step: Step) {
        if let Some((recorder, _)) = &mut self.recording {
            recorder.push(step);
        }
        self.console.apply(step);
    }

    fn system(&self) -> System {
        let local = chrono::Local::now().naive_local().and_utc().timestamp();
        System::new((local - UNIX_TIME_OF_2000) as u32, self.reduce_flashing)
    }
}
