//! When the game loads and saves, and what it tells the player of that.

use super::Game;
use crate::physics::Work;
use crate::save::{self, FORMAT, PARTS};
use crate::screens::SaveStep;
use crate::screens::screen::Place;
use crate::store::{self, ImportError, Schedule, SpareFile, SpareFiles, Storage, Store, Trouble};
use crate::{FRAMES_PER_SECOND, Input};

/// The least time between two showings of "Saved".
const NOTICE_FRAMES: u32 = 5 * FRAMES_PER_SECOND;

/// A frame whose picture takes longer, in modelled microseconds, has no time to save as well.
const LIGHT_PICTURE: Work = 700;

pub struct Saving {
    store: Store,
    pub schedule: Schedule,
    /// The store's counter when the player was last shown that the game is saved.
    noticed: u32,
    frames_to_notice: u32,
    frames_to_retry: u32,
    has_just_loaded: bool,
    /// Which of the [`PARTS`] is next, while a whole save is put together a part to a frame.
    next_part: Option<usize>,
    /// Whether this frame writes what has been put together.
    is_ready: bool,
    /// The scene of the last frame in which a whole save was under way.
    scene: &'static str,
}

impl Saving {
    pub const fn new() -> Self {
        Self {
            store: Store::new(&FORMAT),
            schedule: Schedule::new(),
            noticed: 0,
            frames_to_notice: 0,
            frames_to_retry: 0,
            has_just_loaded: false,
            next_part: None,
            is_ready: false,
            scene: "",
        }
    }
}

impl Game {
    /// Loads what has been saved, changing no file. If anything is wrong, the game tells the player.
    #[inline(never)]
    pub fn load(&mut self, storage: &mut dyn Storage) {
        let (store, screens) = (&mut self.saving.store, &mut self.screens);
        // Each spare is read over the screens, there being no room for a second set.
        screens.saves.forget_spares();
        let mut spares = SpareFiles::default();
        while let Some(spare) = spares.read_next(store, storage, screens) {
            screens.saves.add(spare, screens.summary());
        }
        store.load(storage, screens);
        screens.saves.leave_out(|spare| store.is_using(spare));
        screens.clear_troubles();
        for trouble in store.troubles() {
            screens.tell(trouble);
            self.saving.schedule.stir();
        }
        self.saving.noticed = store.counter();
        self.saving.has_just_loaded = true;
    }

    /// Decides whether this frame saves, given what its `picture` took.
    #[inline(always)]
    pub(super) fn plan_save(&mut self, input: &Input, picture: Work) {
        let (saving, is_still) = (&mut self.saving, self.screens.is_still());
        let step = self.screens.save_step();
        let has_time = picture <= LIGHT_PICTURE && step.is_none();
        saving.has_just_loaded = false;
        saving.schedule.watch(input, is_still, has_time);
        if saving.schedule.is_due() && saving.next_part.is_none() {
            saving.schedule.rest();
            saving.next_part = Some(0);
        }
        // A change of scene takes time, though it may draw nothing.
        let is_settled = saving.next_part.is_some() && {
            let scene = self.screens.scene();
            core::mem::replace(&mut saving.scene, scene) == scene
        };
        match (step, saving.next_part) {
            (Some(SaveStep::Prepare(place)), _) => self.prepare(place),
            (Some(SaveStep::Write), _) => {
                saving.is_ready = true;
                // The settings say which game was played last.
                self.prepare(Place::Options);
            }
            (None, Some(part)) if has_time && is_settled && is_still && input.crank == 0 => {
                saving.is_ready = part == PARTS.len();
                saving.next_part = Some(part + 1).filter(|_| !saving.is_ready);
                PARTS.get(part).into_iter().for_each(|&place| self.prepare(place));
            }
            (None, _) => {}
        }
    }

    #[inline(never)]
    fn prepare(&mut self, place: Place) {
        let screens = &mut self.screens;
        self.saving.store.prepare(|image| save::write_part(screens, place, image, false));
    }

    /// Saves now, as when the device is locked or the game is about to end.
    pub fn save(&mut self, storage: &mut dyn Storage) {
        if !self.try_to_load_again(storage) {
            self.write(storage);
        }
    }

    /// Saves if a move or a throw has been made, or play has come to a still moment. Call it once
    /// a frame.
    pub fn save_if_due(&mut self, storage: &mut dyn Storage) {
        let saving = &mut self.saving;
        if saving.store.is_waiting_to_read() {
            saving.frames_to_retry =
                saving.frames_to_retry.checked_sub(1).unwrap_or(FRAMES_PER_SECOND);
            if saving.frames_to_retry == FRAMES_PER_SECOND {
                self.try_to_load_again(storage);
            }
        }
        if let Some(spare) = self.screens.saves.take_choice() {
            self.switch_to(&spare, storage);
        } else if core::mem::take(&mut self.saving.is_ready)
            && !self.try_to_load_again(storage)
            && let Err(trouble) = self.saving.store.save_prepared(storage)
        {
            self.screens.tell(trouble);
        }
        let saving = &mut self.saving;
        saving.frames_to_notice = saving.frames_to_notice.saturating_sub(1);
        // Every move is saved, but saying so each time would cover the panels.
        if saving.schedule.is_in_a_lull()
            && saving.frames_to_notice == 0
            && core::mem::replace(&mut saving.noticed, saving.store.counter()) != saving.noticed
        {
            saving.frames_to_notice = NOTICE_FRAMES;
            self.screens.note_save();
        }
    }

    /// The save as a file, which the Playdate and the desktop load as `save-a.bin`.
    pub fn export(&mut self) -> Option<&[u8]> {
        self.saving.store.export(&mut self.screens).ok()
    }

    /// Stores a save from another device as a spare, and shows it beside the one in use. The player
    /// may then switch to it, which keeps the other. After an error the game is at its title.
    pub fn import(&mut self, file: &[u8], storage: &mut dyn Storage) -> Result<(), ImportError> {
        if !self.write(storage) {
            return Err(ImportError::Unwritten);
        }
        let spare = self.saving.store.inspect(file, &mut self.screens).and_then(|spare| {
            if self.screens.summary() == Default::default() {
                return Err(ImportError::Empty);
            }
            store::add_spare(storage, file).map(|()| spare)
        });
        self.load(storage);
        if let Ok(spare) = spare {
            self.screens.saves.seen.retain(|seen| seen.checksum != spare.checksum);
        }
        self.screens.open_after_loading();
        spare.map(drop)
    }

    /// What was wrong with the save that was loaded.
    #[doc(hidden)]
    pub fn troubles(&self) -> impl Iterator<Item = Trouble> {
        self.saving.store.troubles()
    }

    /// The version of the file that was loaded, if there was one.
    #[doc(hidden)]
    pub fn loaded_version(&self) -> Option<u16> {
        self.saving.store.loaded_version()
    }

    /// Whether a save has been loaded since the last frame began, which takes as long as a launch.
    #[doc(hidden)]
    pub fn has_just_loaded(&self) -> bool {
        self.saving.has_just_loaded
    }

    fn write(&mut self, storage: &mut dyn Storage) -> bool {
        self.saving.schedule.rest();
        let result = self.saving.store.save(storage, &mut self.screens);
        result.map_err(|trouble| self.screens.tell(trouble)).is_ok()
    }

    /// Loads a save that could not be read, if it now can. That waits for the title, so that no
    /// game changes under the player. What they did meanwhile stays, as a spare.
    #[inline(never)]
    fn try_to_load_again(&mut self, storage: &mut dyn Storage) -> bool {
        let can_load = self.screens.is_at_the_title() && self.saving.store.can_read_again(storage);
        let is_safe = can_load && self.write(storage);
        if is_safe {
            self.load(storage);
            self.screens.open_after_loading();
        }
        is_safe
    }

    #[inline(never)]
    fn switch_to(&mut self, spare: &SpareFile, storage: &mut dyn Storage) {
        if !self.write(storage) {
            return;
        }
        let switched = self.saving.store.switch_to(spare, storage, &mut self.screens).is_ok();
        // Both copies are written, so that neither can fall back on the other save.
        let is_written = switched && self.write(storage) && self.write(storage);
        self.load(storage);
        if is_written {
            self.screens.saves.answer(Some(spare));
            self.write(storage);
        } else {
            self.screens.tell(Trouble::Unwritten);
        }
        self.screens.open_after_loading();
    }
}
