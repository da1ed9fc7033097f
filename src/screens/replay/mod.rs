//! One run's replay: what it is, watching it, and its QR code.

mod reel;
mod summary;
mod viewer;

use super::screen::{Place, Screen};
use super::siege::Lawn;
use crate::audio::{MENU_MUSIC, Music, Sound};
use crate::chess::Run;
use crate::gfx::{Canvas, Label};
use crate::physics::Work;
use crate::replay::{Header, Kept, Replay};
use crate::share::Bytes;
use crate::ui::widgets::{ListEvent, QrPage};
use crate::ui::{Controls, Shared};
use crate::{Buttons, Menu, MenuItem, label};
use summary::{CHOICES, Summary};
use viewer::Viewer;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Summary,
    Viewer,
    QrCode,
}

/// A copy of the replay, so that nothing changes under the viewer.
struct Copied {
    bytes: Bytes,
    wave: u16,
    xp: u32,
}

impl Copied {
    #[inline(never)]
    fn kept(&self) -> Option<Kept<'_>> {
        Some(Kept { replay: Replay::from_bytes(&self.bytes).ok()?, wave: self.wave, xp: self.xp })
    }
}

/// The pages of a replay.
pub struct ReplayScreen {
    showing: Showing,
    /// Where B leads: the page that it was opened from, or the title after a link or a file.
    back: Place,
    /// The run whose waves the player has asked to face.
    wanted: Option<Header>,
    copied: Copied,
    summary: Summary,
    qr: QrPage,
    viewer: Viewer,
}

impl ReplayScreen {
    pub(super) const fn new() -> Self {
        Self {
            showing: Showing::Summary,
            back: Place::Title,
            wanted: None,
            copied: Copied { bytes: Bytes::new(), wave: 0, xp: 0 },
            summary: Summary::new(),
            qr: QrPage::new(),
            viewer: Viewer::new(),
        }
    }

    /// Opens on one of the player's own runs, which may have no replay.
    #[inline(never)]
    pub(super) fn open(&mut self, kept: Option<Kept>, back: Place) {
        self.copied.bytes.clear();
        if let Some(Kept { replay, wave, xp }) = kept {
            let _ = self.copied.bytes.extend_from_slice(replay.bytes);
            (self.copied.wave, self.copied.xp) = (wave, xp);
        }
        (self.showing, self.back, self.summary) = (Showing::Summary, back, Summary::new());
    }

    /// Begins to show a replay from elsewhere.
    pub(super) fn watch(&mut self, kept: Kept) {
        self.open(Some(kept), Place::Title);
        self.viewer.open(&kept.replay);
        self.showing = Showing::Viewer;
    }

    /// Whether the replay came from a link or a file.
    pub(super) fn is_from_elsewhere(&self) -> bool {
        self.back == Place::Title
    }

    pub(super) fn take_wanted(&mut self) -> Option<Header> {
        self.wanted.take()
    }

    /// The run as the viewer shows it.
    pub fn run(&self) -> &Run {
        self.viewer.table.run()
    }

    /// The wave of the decision on show.
    pub fn wave(&self) -> u16 {
        self.viewer.wave()
    }

    /// How many decisions come before the moment on show.
    pub fn played(&self) -> u16 {
        self.viewer.played()
    }

    /// Whether the viewer shows the end, and nothing is still moving.
    pub fn has_ended(&self) -> bool {
        self.viewer.has_ended() && self.viewer.is_at_rest()
    }

    /// Whether a whole QR code is on the screen.
    pub fn shows_a_qr_code(&self) -> bool {
        self.showing == Showing::QrCode && self.qr.is_printed()
    }

    #[inline(never)]
    fn choose_row(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let kept = self.copied.kept();
        let rows = kept.map_or(1, |kept| summary::choices(&kept.replay.header).len());
        match (self.summary.page.update(rows, controls, &mut shared.cues)?, kept) {
            (ListEvent::Chosen(0), Some(kept)) => {
                self.viewer.open(&kept.replay);
                self.showing = Showing::Viewer;
            }
            (ListEvent::Chosen(1), Some(_)) => {
                self.qr.open();
                self.showing = Showing::QrCode;
            }
            (ListEvent::Chosen(_) | ListEvent::Back, None) | (ListEvent::Back, _) => {
                return Some(self.back);
            }
            (ListEvent::Chosen(_), Some(kept)) => {
                self.wanted = Some(kept.replay.header);
                return Some(self.back);
            }
            (ListEvent::Moved | ListEvent::Nudged(..), _) => {}
        }
        None
    }
}

impl Screen for ReplayScreen {
    fn enter(&mut self, _: &mut Shared) {}

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        let has_left = match self.showing {
            Showing::Summary => return self.choose_row(controls, shared),
            Showing::QrCode => {
                self.qr.update(&self.copied.kept()?.replay.code(), controls, &mut shared.cues)
            }
            Showing::Viewer => {
                controls.pressed(Buttons::B).then(|| shared.cues.play(Sound::Back)).is_some()
            }
        };
        if has_left {
            self.showing = Showing::Summary;
            self.summary.page.redraw.request_all();
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, whole: bool) {
        match (self.showing, &self.copied.kept()) {
            (Showing::QrCode, Some(kept)) => draw_qr_code(&mut self.qr, canvas, whole, kept),
            (_, kept) => self.summary.draw(canvas, whole, kept.as_ref()),
        }
    }

    fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Options, MenuItem::Title])
    }

    fn is_still(&self) -> bool {
        match self.showing {
            Showing::Summary => true,
            Showing::QrCode => self.qr.is_printed(),
            Showing::Viewer => self.viewer.is_at_rest(),
        }
    }

    fn is_at_rest(&self) -> bool {
        self.is_still()
    }

    fn has_idle_motion(&self) -> bool {
        false
    }

    fn has_side_panels(&self) -> bool {
        self.showing == Showing::Viewer && !self.viewer.is_on_the_lawn()
    }

    fn selected(&self) -> Option<Label> {
        let has_rows = self.showing == Showing::Summary && !self.copied.bytes.is_empty();
        has_rows.then(|| label!(CHOICES[self.summary.page.cursor()]))
    }

    fn music(&self, last: Music) -> Music {
        if self.showing == Showing::Viewer { self.viewer.music(last) } else { MENU_MUSIC }
    }

    fn scene(&self) -> &'static str {
        match self.showing {
            Showing::Summary => "replay/menu",
            Showing::QrCode => "replay/code",
            Showing::Viewer => self.viewer.scene(),
        }
    }
}

/// The screen with the lawn that its viewer needs. Alone, it plays and draws only the other pages.
pub(super) struct WithLawn<'a> {
    pub screen: &'a mut ReplayScreen,
    pub lawn: &'a mut Lawn,
}

impl WithLawn<'_> {
    #[inline(never)]
    pub fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        if self.screen.showing == Showing::Viewer && !controls.pressed(Buttons::B) {
            self.screen.viewer.update(controls, shared, self.lawn);
            return None;
        }
        self.screen.update(controls, shared)
    }

    #[inline(never)]
    pub fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        match self.screen.showing {
            Showing::Viewer => self.screen.viewer.draw(canvas, shared, whole, self.lawn),
            _ => self.screen.draw(canvas, shared, whole),
        }
    }

    #[inline(never)]
    pub fn work(&mut self, picture: Work) {
        if let (Showing::Viewer, Some(kept)) = (self.screen.showing, self.screen.copied.kept()) {
            self.screen.viewer.work(picture, &kept.replay, self.lawn);
        }
    }
}

/// Not inlined, so that its label is on the stack only for this page.
#[inline(never)]
fn draw_qr_code(page: &mut QrPage, canvas: &mut Canvas, whole: bool, kept: &Kept) {
    let title = summary::title(&kept.replay.header);
    page.draw(canvas, whole, &kept.replay.code(), title, &summary::subject(kept));
}
