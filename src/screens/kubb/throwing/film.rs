//! The picture while a throw plays or is replayed. With the camera still, only what moves is drawn.

use super::playback::Playback;
use crate::gfx::{Area, Canvas, Paint, Style, area, pixel};
use crate::kubb::lawn::Lawn;
use crate::kubb::throw::Verdict;
use crate::math::{Fx, div};
use crate::physics::Work;
use crate::screens::kubb::view::{Cast, Still, VIEW, View};
use crate::screens::widgets::plaque;

/// What is left of a frame once the controls, the playback and the display have had their share.
/// This and the costs that follow are modelled microseconds, fitted to the rig's profile.
const FRAME: Work = 6400;
/// Drawing anything at all.
const PICTURE: Work = 900;
/// Copying a row of scenery back.
const ROW: Work = 4;
/// Drawing the scenery and storing it, beyond what copying it costs, and a board upon it.
const SCENERY: Work = 1700;
const DRESSING: Work = 1000;
/// What a dressing draws over the pieces, and the code for their shapes.
const MARKS: Work = 600;
/// Drawing pieces, for each unit of their work.
const PIECES: Work = 5;
/// A burst, or words over the picture.
const OVERLAY: Work = 450;
/// Less than this is not worth loading the solver for.
const LEAST: Work = 1200;
/// A picture that leaves the simulation less than [`NEEDED`] is held one frame more for each of
/// these leads that the simulation lacks. A crowded throw then drops pictures and keeps its speed.
const SAFE_LEADS: [i32; 3] = [18, 10, 4];
const NEEDED: Work = 4200;

const STAMP: Area = area(306, 182, 86, 30);
const TIMELINE: Area = area(70, 193, 260, 20);

/// What is written over the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    /// The verdict, if any, and whether the result shows.
    Words(Option<Verdict>, bool),
    /// The replay's timeline.
    Timeline,
}

/// What was last drawn.
pub struct Film {
    shown: Option<(Fx, Caption)>,
    /// The area that moving things took.
    taken: Area,
    /// What the last frame's picture left of it.
    spare: Work,
    /// For how many frames a dear picture has been held, this one included.
    held: usize,
}

impl Film {
    pub const fn new() -> Self {
        Self { shown: None, taken: area(0, 0, 0, 0), spare: 0, held: 0 }
    }

    /// How much of this frame is left, now that it has been drawn.
    pub fn time_to_spare(&self) -> Work {
        if self.spare < LEAST { 0 } else { self.spare }
    }

    /// Draws what changed, or everything if `whole`.
    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        (playback, cast): (&Playback, Cast),
        (caption, result): (Caption, &str),
        whole: bool,
    ) {
        let lawn = cast.lawn;
        let lead = Playback::last_frame(lawn) - playback.clock;
        let left = core::mem::replace(&mut self.spare, FRAME);
        self.held = if left < NEEDED {
            1
        } else if self.held > 0 {
            self.held + 1
        } else {
            0
        };
        let lacks = |&safe: &i32| lead < safe && !lawn.at_rest();
        if !whole && self.held > 0 && SAFE_LEADS.get(self.held - 1).is_some_and(lacks) {
            return;
        }
        self.held = 0;
        let shown = self.shown.replace((playback.clock, caption));
        if !whole && view.is_settled(Still::Scenery) && shown == self.shown {
            return;
        }
        let (cast, camera) = (Cast { frame: Some(playback.clock), ..cast }, *view.camera());
        let bursts = playback.bursts(&camera, lawn);
        let mut taken =
            cast.cover(&camera, lawn.record().moved_by(playback.clock.to_num::<usize>() + 1));
        for (sprite, corner) in bursts.iter().flatten() {
            taken = taken.union(&sprite.area_at(*corner));
        }
        let trail = playback.trail(&camera, lawn);
        taken = trail.iter().fold(taken, |all, dot| all.union(dot));
        if caption == Caption::Timeline {
            taken = taken.union(&TIMELINE);
        }
        let changed = core::mem::replace(&mut self.taken, taken).union(&taken);
        let whole = whole || shown.is_none_or(|(_, old)| old != caption);
        let scenery = match cast.dressing {
            Some(_) if view.is_settled(Still::Scenery) => MARKS,
            None if view.is_settled(Still::Scenery) => 0,
            Some(_) => SCENERY + DRESSING + MARKS,
            None => SCENERY,
        };
        let painted =
            view.backdrop(canvas, &cast, Still::Scenery, if whole { VIEW } else { changed });

        let canvas = &mut canvas.clipped(painted);
        trail.iter().for_each(|&dot| canvas.fill(dot, Paint::BLACK));
        let pieces = cast.draw(canvas, &camera) as Work * PIECES;
        let overlays = bursts.iter().flatten().count() as Work
            + Work::from(caption != Caption::Words(None, false));
        let rows = canvas.bounds().height() as Work;
        self.spare =
            FRAME.saturating_sub(PICTURE + rows * ROW + scenery + pieces + overlays * OVERLAY);
        for (sprite, corner) in bursts.iter().flatten() {
            canvas.sprite(sprite, *corner);
        }
        match caption {
            Caption::Timeline => timeline(canvas, playback, lawn),
            Caption::Words(verdict, with_result) => {
                words(canvas, verdict, if with_result { result } else { "" })
            }
        }
    }
}

#[inline(never)]
fn words(canvas: &mut Canvas, verdict: Option<Verdict>, result: &str) {
    if let Some(verdict) = verdict.filter(|_| canvas.shows(STAMP.inflate(3, 3))) {
        let word = ["ON", "SHORT", "LONG", "LEFT", "RIGHT", "WEAK"][verdict as usize];
        let mut style = Style::DISPLAY.centred();
        plaque(canvas, STAMP);
        if verdict == Verdict::On {
            canvas.fill(STAMP.inflate(-4, -4), Paint::BLACK);
            style = style.white();
        }
        canvas.text(word, pixel(STAMP.center().x, STAMP.min.y + 8), style);
    }
    if !result.is_empty() {
        let board = area(6, 190, Style::TEXT.font.width(result) + 18, 22);
        plaque(canvas, board);
        canvas.text(result, pixel(board.min.x + 9, board.min.y + 6), Style::TEXT);
    }
}

/// A track with a notch at the moment of contact.
#[inline(never)]
fn timeline(canvas: &mut Canvas, playback: &Playback, lawn: &Lawn) {
    let track = area(134, 202, 186, 2);
    let at = |frame: Fx| {
        let share = div(frame, Playback::last_frame(lawn)).min(Fx::ONE);
        track.min.x + (share * track.width()).to_num::<i32>()
    };
    plaque(canvas, TIMELINE);
    canvas.text("Replay", pixel(TIMELINE.min.x + 8, TIMELINE.min.y + 5), Style::TEXT);
    canvas.fill(track, Paint::BLACK);
    canvas.fill(area(at(Fx::from_num(playback.contact())) - 1, 198, 2, 10), Paint::BLACK);
    canvas.disc(pixel(at(playback.clock), 203), 5, Paint::BLACK);
    canvas.disc(pixel(at(playback.clock), 203), 3, Paint::WHITE);
}
