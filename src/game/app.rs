//! Kingfall as the engine's shells run it.

use crate::gfx::Canvas;
use crate::store::{ImportError, Trouble};
use crate::trophies::TROPHIES;
use crate::{
    ArmState, CrankControl, Frame, Game, Input, InputDevice, Menu, MenuItem, Pointer, SoundQueue,
    Storage, System,
};
use crankwork_app::achievements::Achievement;
use crankwork_app::{App, Code, Pacing};

impl App for Game {
    const NAME: &str = "Kingfall";
    const NEW: Self = Self::new();
    const READS_POINTER: bool = true;
    const CARRIES_SAVES: bool = true;
    const LINKS: &[&str] = &["run", "siege"];
    const SCENES: &[&str] = &[
        "title",
        "kubb/aim",
        "kubb/busy",
        "kubb/computer",
        "kubb/computer/thinking",
        "kubb/confirm",
        "kubb/drills",
        "kubb/finish",
        "kubb/flight",
        "kubb/friends",
        "kubb/hand-off",
        "kubb/ladder",
        "kubb/matches",
        "kubb/medal",
        "kubb/menu",
        "kubb/name",
        "kubb/party/score",
        "kubb/party/setup",
        "kubb/party/shot",
        "kubb/players",
        "kubb/practice",
        "kubb/punish",
        "kubb/raise/automatic",
        "kubb/raise/by-hand",
        "kubb/review",
        "kubb/rules",
        "kubb/setup",
        "kubb/sheet",
        "kubb/toss",
        "kubb/tricks",
        "kubb/visit",
        "options",
        "replay/code",
        "replay/flight",
        "replay/menu",
        "replay/review",
        "replay/throw",
        "replay/watch",
        "siege/aim",
        "siege/choose",
        "siege/collection",
        "siege/ending",
        "siege/finish",
        "siege/flight",
        "siege/muster",
        "siege/relic",
        "siege/review",
        "siege/swoop",
        "siege/waves",
        "title/saves",
        "trophies",
        "waves/best",
        "waves/champion",
        "waves/code",
        "waves/confirm",
        "waves/map",
        "waves/menu",
        "waves/name",
        "waves/play/camp",
        "waves/play/choose",
        "waves/play/fallen",
        "waves/play/forfeit",
        "waves/play/hold",
        "waves/play/pass",
        "waves/play/propose",
        "waves/play/recruit",
        "waves/play/scroll",
        "waves/play/survey",
        "waves/play/turn",
        "waves/play/wind",
        "waves/play/won",
        "waves/results",
        "workshop/aim",
        "workshop/code",
        "workshop/confirm",
        "workshop/creation",
        "workshop/edit",
        "workshop/enter",
        "workshop/flight",
        "workshop/move",
        "workshop/pick",
        "workshop/piece",
        "workshop/program",
        "workshop/qr",
        "workshop/review",
        "workshop/shelf",
    ];

    type MenuItem = MenuItem;

    #[inline(always)]
    fn update(&mut self, input: &Input, canvas: &mut Canvas) {
        self.play(input, canvas);
    }

    fn draw_menu_picture(&self, canvas: &mut Canvas) {
        self.screens.draw_menu_picture(canvas);
    }

    fn link_code(&self, kind: &str) -> Option<Code> {
        let code = if kind == "siege" { self.siege_code() } else { self.run_code() };
        code?.as_str().try_into().ok()
    }

    fn offer_link(&mut self, kind: &str, code: &str) {
        if kind == "siege" { self.offer_siege(code) } else { self.offer_run(code) }
    }

    fn has_progress(&self) -> bool {
        self.screens.summary().has_records()
    }

    fn export(&mut self) -> Option<&[u8]> {
        Self::export(self)
    }

    fn import(&mut self, file: &[u8], storage: &mut dyn Storage) -> Result<(), ImportError> {
        Self::import(self, file, storage)
    }

    fn achievement(&self, index: usize) -> Option<Achievement> {
        let trophy = TROPHIES.get(index)?;
        let is_earned = self.screens.cabinet.collection.has(index);
        Some(Achievement {
            id: trophy.id,
            name: trophy.name,
            description: trophy.condition,
            is_earned,
        })
    }

    fn fault(&self) -> Option<&'static str> {
        let screens = &self.screens;
        let tables =
            [&screens.waves.table, &screens.siege.waves.table, &screens.workshop.fight.table];
        let has_faulted = tables.iter().any(|table| table.faults() > 0);
        has_faulted.then_some("the chess board stamped a FAULT")
    }

    fn load_trouble(&self) -> Option<Trouble> {
        self.troubles().next()
    }

    fn pacing(&self) -> Option<Pacing> {
        self.screens.throw_showing()
    }

    fn load(&mut self, storage: &mut dyn Storage) {
        Self::load(self, storage);
    }

    fn start(&mut self, system: System) {
        Self::start(self, system);
    }

    fn send_sound(&self, queue: &SoundQueue) {
        Self::send_sound(self, queue);
    }

    fn save(&mut self, storage: &mut dyn Storage) {
        Self::save(self, storage);
    }

    fn save_if_due(&mut self, storage: &mut dyn Storage) {
        Self::save_if_due(self, storage);
    }

    fn resume(&mut self, system: System) {
        Self::resume(self, system);
    }

    fn wake(&mut self, system: System) {
        Self::wake(self, system);
    }

    fn menu(&self) -> Menu {
        Self::menu(self)
    }

    fn choose(&mut self, item: MenuItem) {
        Self::choose(self, item);
    }

    fn scene(&self) -> &'static str {
        Self::scene(self)
    }

    fn selected_label(&self) -> Option<crate::gfx::Label> {
        self.screens.selected()
    }

    fn set_crank_control(&mut self, control: CrankControl) {
        Self::set_crank_control(self, control);
    }

    fn set_input_device(&mut self, device: InputDevice) {
        Self::set_input_device(self, device);
    }

    fn point(&mut self, pointer: Pointer) {
        Self::point(self, pointer);
    }

    fn wants_text(&self) -> bool {
        Self::wants_text(self)
    }

    fn type_char(&mut self, letter: char) {
        Self::type_char(self, letter);
    }

    fn narrate(&mut self, frame: &Frame, in_full: bool, say: &mut dyn FnMut(&str)) {
        Self::narrate(self, frame, in_full, say);
    }

    fn arm(&self) -> Option<ArmState> {
        Self::arm(self)
    }

    fn wants_frame_time(&self) -> bool {
        Self::wants_frame_time(self)
    }

    fn note_frame_time(&mut self, microseconds: u32) {
        Self::note_frame_time(self, microseconds);
    }

    fn is_offering(&self) -> bool {
        Self::is_offering(self)
    }

    fn has_just_loaded(&self) -> bool {
        Self::has_just_loaded(self)
    }
}
