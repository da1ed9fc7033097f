//! The picture while a throw plays or is replayed. With the camera still, only what moves is drawn.

use super::blast::Blast;
use super::playback::Playback;
use super::stamp::Stamp;
use crate::gfx::{Area, Camera, Canvas, Paint, Style, area, pixel};
use crate::kubb::lawn::Lawn;
use crate::math::{Fx, div};
use crate::ui::layout;
use crate::ui::widgets::plaque;
use crate::views::lawn::view::{LawnScene, Still, VIEW, View};

const TIMELINE: Area = layout::bottom(layout::inset(VIEW, 70, 7), 20);

/// What is written over the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    /// The stamp, if any, and whether the result shows.
    Words(Option<Stamp>, bool),
    /// The replay's timeline.
    Timeline,
}

/// What was last drawn.
pub struct FlightPicture {
    shown: Option<(Fx, Caption)>,
    /// The area that the trail, the debris and the timeline took, and those that the bursts did.
    marks: Area,
    bursts: [Area; 2],
    without_baton: bool,
}

impl FlightPicture {
    pub const fn new() -> Self {
        const NONE: Area = area(0, 0, 0, 0);
        Self { shown: None, marks: NONE, bursts: [NONE; 2], without_baton: false }
    }

    /// Draws what changed, or everything if `whole`.
    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        (playback, scene): (&Playback, LawnScene),
        (caption, result): (Caption, &str),
        whole: bool,
    ) {
        // The baton would hide the chessmen that a result is about.
        let without_baton =
            scene.decoration.is_some() && matches!(caption, Caption::Words(_, true));
        let settled = core::mem::replace(&mut self.without_baton, without_baton) == without_baton
            && view.is_settled(Still::Scenery);
        let caption = match caption {
            // Drawing a whole wave from a new camera takes the frame, so the result waits for the next.
            Caption::Words(stamp, _) if !settled && scene.decoration.is_some() => {
                Caption::Words(stamp, false)
            }
            _ => caption,
        };
        let shown = self.shown.replace((playback.clock, caption)).filter(|_| !whole && settled);
        if shown == self.shown {
            return;
        }
        let lawn = scene.lawn;
        let camera = *view.camera();
        let mut scene = LawnScene { frame: Some(playback.clock), ..scene };
        if let Some(baton) = lawn.thrown().filter(|_| without_baton) {
            scene.absent.insert(baton);
        }
        if let Caption::Words(stamp, true) = caption
            && shown == Some((playback.clock, Caption::Words(stamp, false)))
            && scene.decoration.is_some()
        {
            return outcome(canvas, &camera, &scene, result);
        }
        // A replay cannot skip frames, so with many pieces moving it omits the bursts to save time.
        let is_full = caption == Caption::Timeline && playback.crowded;
        let bursts = if is_full { [None; 2] } else { playback.bursts(&camera, lawn) };
        let trail = playback.trail(&camera, lawn);
        let timeline_area = if caption == Caption::Timeline { TIMELINE } else { Area::zero() };
        let marks = trail.iter().fold(timeline_area, |all, dot| all.union(dot));
        let blast = playback.blast(&camera, lawn);
        let marks = marks.union(&blast.as_ref().map_or(Area::zero(), Blast::area));
        let mut changed = core::mem::replace(&mut self.marks, marks).union(&marks);
        for (old, burst) in self.bursts.iter_mut().zip(bursts) {
            let new = burst.map_or(Area::zero(), |(sprite, corner)| sprite.area_at(corner));
            if *old != new {
                changed = changed.union(&core::mem::replace(old, new)).union(&new);
            }
        }
        let changed = match shown {
            Some((clock, old)) if old == caption => {
                changed.union(&scene.moved_area(&camera, clock))
            }
            _ => VIEW,
        };
        if !canvas.shows(changed) {
            return;
        }
        let painted = view.backdrop(canvas, &scene, Still::Scenery, changed);
        let canvas = &mut canvas.clipped(painted);
        trail.iter().for_each(|&dot| canvas.fill(dot, Paint::BLACK));
        blast.iter().for_each(|blast| blast.draw_ground(canvas));
        scene.draw_bare(canvas, &camera);
        blast.iter().for_each(|blast| blast.draw_chips(canvas));
        scene.draw_marks(canvas, &camera);
        for (sprite, corner) in bursts.iter().flatten() {
            canvas.sprite(sprite, *corner);
        }
        // A flash comes only with a shake, which redraws everything.
        if playback.flash {
            canvas.clear(Paint::INVERT);
        }
        match caption {
            Caption::Timeline => timeline(canvas, playback, lawn),
            Caption::Words(stamp, with_result) => {
                stamp.inspect(|stamp| stamp.draw(canvas));
                if with_result {
                    outcome(canvas, &camera, &scene, result);
                }
            }
        }
    }
}

/// What came of the throw, on the pieces and in words.
#[inline(never)]
fn outcome(canvas: &mut Canvas, camera: &Camera, scene: &LawnScene, result: &str) {
    if let Some(decoration) = scene.decoration {
        decoration.outcome(canvas, camera, scene);
    }
    if !result.is_empty() {
        let board = layout::left(
            layout::bottom(layout::inset(VIEW, 6, 8), 22),
            Style::TEXT.font.width(result) + 18,
        );
        plaque(canvas, board);
        canvas.text(result, layout::at(board, 9, 6), Style::TEXT);
    }
}

/// A track with a notch at the moment of contact.
#[inline(never)]
fn timeline(canvas: &mut Canvas, playback: &Playback, lawn: &Lawn) {
    let track = layout::right(layout::inset(TIMELINE, 10, 9), 186);
    let at = |frame: Fx| {
        let share = div(frame, Playback::last_frame(lawn)).min(Fx::ONE);
        track.min.x + (share * track.width()).to_num::<i32>()
    };
    plaque(canvas, TIMELINE);
    canvas.text("Replay", layout::at(TIMELINE, 8, 5), Style::TEXT);
    canvas.fill(track, Paint::BLACK);
    canvas
        .fill(area(at(Fx::from_num(playback.contact())) - 1, track.min.y - 4, 2, 10), Paint::BLACK);
    let knob = pixel(at(playback.clock), track.center().y);
    canvas.disc(knob, 5, Paint::BLACK);
    canvas.disc(knob, 3, Paint::WHITE);
}
