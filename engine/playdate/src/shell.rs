//! Carries input to the game and its picture to the display.

use crate::achievements::SharedAchievements;
use crate::disk::Disk;
use crate::hands::Hands;
use crate::menu::SystemMenu;
use crate::picture::MenuPicture;
use crate::{offered, sound};
use anyhow::Result;
use core::ffi::c_void;
use crankstart::{display::Display, graphics::Graphics, system::System};
use crankstart_sys::{PlaydateAPI, playdate_file, playdate_sys};
use crankwork_app::{App, Cache, FRAMES_PER_SECOND, Frame, RowWatch, play_frame};

/// A game, with what it holds of the system.
pub struct Shell<A: App> {
    game: A,
    rows: RowWatch,
    hands: Hands,
    achievements: SharedAchievements,
    menu: SystemMenu<A::MenuItem>,
    picture: Option<MenuPicture>,
    covered: Cache,
    system: Option<&'static playdate_sys>,
    files: Option<&'static playdate_file>,
}

impl<A: App> Shell<A> {
    /// A shell that has not started.
    pub const NEW: Self = Self {
        game: A::NEW,
        rows: RowWatch::new(),
        hands: Hands::new(),
        achievements: SharedAchievements::new(),
        menu: SystemMenu::new(),
        picture: None,
        covered: Cache::new(),
        system: None,
        files: None,
    };

    pub(crate) fn start(
        &mut self,
        api: &'static PlaydateAPI,
        choose: unsafe extern "C" fn(*mut c_void),
    ) -> Result<()> {
        self.menu.callback = Some(choose);
        // SAFETY: the system's tables outlive the game.
        let (system, files, sound, graphics) = unsafe {
            (api.system.as_ref(), api.file.as_ref(), api.sound.as_ref(), api.graphics.as_ref())
        };
        (self.system, self.files) = (system, files);
        sound::start(offered(sound)?)?;
        self.picture = MenuPicture::new(offered(graphics)?)?;
        Display::get().set_refresh_rate(FRAMES_PER_SECOND as f32)?;
        self.game.load(&mut Disk(offered(files)?));
        clear_screen()?;
        self.carry_on(A::start)
    }

    /// Plays a frame, and says whether there is anything new to show.
    pub(crate) fn update(&mut self) -> Result<bool> {
        let is_timed = self.game.wants_frame_time();
        if is_timed {
            System::get().reset_elapsed_time()?;
        }
        let input = self.hands.read()?;
        let changed =
            with_screen(|screen| play_frame(&mut self.game, &input, screen, &mut self.rows))?;
        self.game.send_sound(&sound::QUEUE);
        if is_timed {
            self.game.note_frame_time((System::get().get_elapsed_time()? * 1e6) as u32);
        }
        self.game.save_if_due(&mut Disk(offered(self.files)?));
        for rows in changed.runs() {
            Graphics::get().mark_updated_rows(*rows.start() as i32..=*rows.end() as i32)?;
        }
        self.show_menu()?;
        Ok(changed.count() > 0)
    }

    pub(crate) fn pause(&mut self) -> Result<()> {
        let system = offered(self.system)?;
        let Some(picture) = &mut self.picture else { return Ok(()) };
        with_screen(|screen| picture.show(&self.game, screen, &mut self.covered, system))?
    }

    /// Takes over from the launcher, the System Menu or the lock screen.
    pub(crate) fn carry_on(&mut self, tell: fn(&mut A, crankwork_app::System)) -> Result<()> {
        self.hands.reset()?;
        self.rows.forget();
        let settings = self.settings()?;
        tell(&mut self.game, settings);
        self.show_menu()
    }

    pub(crate) fn save(&mut self) -> Result<()> {
        let disk = &mut Disk(offered(self.files)?);
        self.game.save(disk);
        self.achievements.update(&self.game, disk, utc()?);
        Ok(())
    }

    pub(crate) fn share_achievements(&mut self, pdxinfo: &'static str) -> Result<()> {
        self.achievements.open(pdxinfo, &self.game, &mut Disk(offered(self.files)?), utc()?);
        Ok(())
    }

    pub(crate) fn choose(&mut self, entry: usize) -> Result<()> {
        if let Some(item) = self.menu.item(entry) {
            self.game.choose(item);
        }
        Ok(())
    }

    fn show_menu(&mut self) -> Result<()> {
        self.menu.show(self.game.menu(), offered(self.system)?)
    }

    fn settings(&self) -> Result<crankwork_app::System> {
        let system = offered(self.system)?;
        // SAFETY: both are the system's own functions, and take nothing.
        let (offset, reduce_flashing) = unsafe {
            (offered(system.getTimezoneOffset)?(), offered(system.getReduceFlashing)?() != 0)
        };
        Ok(crankwork_app::System::new(utc()?.wrapping_add_signed(offset), reduce_flashing))
    }
}

/// In seconds since 2000.
fn utc() -> Result<u32> {
    Ok(System::get().get_seconds_since_epoch()?.0 as u32)
}

/// A game may hold its first picture, which must not be whatever the launcher left.
#[cold]
#[inline(never)]
fn clear_screen() -> Result<()> {
    with_screen(|screen| *screen = const { Frame::new() })
}

fn with_screen<T>(draw: impl FnOnce(&mut Frame) -> T) -> Result<T> {
    let bytes = Graphics::get().get_frame()?;
    let frame = bytes.as_mut_ptr().cast::<Frame>();
    assert!(frame.is_aligned() && bytes.len() == size_of::<Frame>());
    // SAFETY: a `Frame` is laid out as the system's, any bits make a valid one, its size
    // and alignment have been checked, and the system leaves it alone during a callback.
    Ok(draw(unsafe { &mut *frame }))
}
