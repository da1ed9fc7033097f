//! The picture while a throw plays or is replayed. With the camera still, only what moves is drawn.

use super::blast::Blast;
use super::playback::Playback;
use super::stamp::Stamp;
use crate::gfx::{Area, Camera, Canvas, Paint, Style, area, pixel};
use crate::kubb::lawn::Lawn;
use crate::math::{Fx, div};
use crate::ui::widgets::plaque;
use crate::views::lawn::view::{Cast, Still, VIEW, View};

const TIMELINE: Area = area(70, 193, 260, 20);

/// What is written over the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caption {
    /// The stamp, if any, and whether the result shows.
    Words(Option<Stamp>, bool),
    /// The replay's timeline.
    Timeline,
}

/// What was last drawn.
pub struct Film {
    shown: Option<(Fx, Caption)>,
    /// The area that the trail, the debris and the timeline took, and those that the bursts did.
    marks: Area,
    bursts: [Area; 2],
    without_baton: bool,
}

impl Film {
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
        (playback, cast): (&Playback, Cast),
        (caption, result): (Caption, &str),
        whole: bool,
    ) {
        // The baton would hide the chessmen that a result is about.
        let without_baton = cast.dressing.is_some() && matches!(caption, Caption::Words(_, true));
        let settled = core::mem::replace(&mut self.without_baton, without_baton) == without_baton
            && view.is_settled(Still::Scenery);
        let caption = match caption {
            // A new shot of a whole wave fills its frame, so the result follows in the next.
            Caption::Words(stamp, _) if !settled && cast.dressing.is_some() => {
                Caption::Words(stamp, false)
            }
            _ => caption,
        };
        let shown = self.shown.replace((playback.clock, caption)).filter(|_| !whole && settled);
        if shown == self.shown {
            return;
        }
        let (lawn, camera) = (cast.lawn, *view.camera());
        let mut cast = Cast { frame: Some(playback.clock), ..cast };
        if let Some(baton) = lawn.thrown().filter(|_| without_baton) {
            cast.absent.insert(baton);
        }
        if let Caption::Words(stamp, true) = caption
            && shown == Some((playback.clock, Caption::Words(stamp, false)))
            && cast.dressing.is_some()
        {
            return outcome(canvas, &camera, &cast, result);
        }
        // A replay draws every frame, and a crowd on the move leaves it no time for the bursts.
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
            Some((clock, old)) if old == caption => changed.union(&cast.stirred(&camera, clock)),
            _ => VIEW,
        };
        if !canvas.shows(changed) {
            return;
        }
        let painted = view.backdrop(canvas, &cast, Still::Scenery, changed);
        let canvas = &mut canvas.clipped(painted);
        trail.iter().for_each(|&dot| canvas.fill(dot, Paint::BLACK));
        blast.iter().for_each(|blast| blast.draw_ground(canvas));
        cast.draw_bare(canvas, &camera);
        blast.iter().for_each(|blast| blast.draw_chips(canvas));
        cast.draw_marks(canvas, &camera);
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
                    outcome(canvas, &camera, &cast, result);
                }
            }
        }
    }
}

/// What came of the throw, on the pieces and in words.
#[inline(never)]
fn outcome(canvas: &mut Canvas, camera: &Camera, cast: &Cast, result: &str) {
    if let Some(dressing) = cast.dressing {
        dressing.outcome(canvas, camera, cast);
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
