//! The picture while aiming: the pitch, the aim line over it, and the panels at its edges.
//!
//! Drawing every panel would take longer than a frame, so each is kept in a cache and only
//! one or two are drawn afresh at a time.

use super::aiming::Aiming;
use super::throw_view::ThrowView;
use super::{gauges, sights};
use crate::gfx::{Area, Cache, Canvas};
use crate::kubb::throw::{Aim, Missile, Swing};
use crate::math::{Fx, ZERO, to_degrees};
use crate::ui::effects::Needle;
use crate::views::lawn::view::{LawnScene, Still, VIEW, View};

/// The flag moves every so many frames.
const FLAG_BEAT: u32 = 5;

/// What a panel shows. It is drawn again when this changes.
#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Inset(Aim),
    /// The needle and the band's middle in half degrees, the loft and its arrow, and what is thrown.
    Gauge([i32; 2], (Fx, i32), Missile),
    /// The thrower and what is aimed at, in tenths of a metre.
    Map([i32; 3]),
    Note(&'static str),
    Warning(&'static str),
    Flag(u32),
}

const PANELS: usize = 6;

/// The panels as they were last drawn.
pub struct Panels {
    cache: Cache,
    drawn: [Option<(Panel, Area)>; PANELS],
    /// The panel to try first in the next frame, so that each gets a turn.
    turn: usize,
    /// The loft's arrow, in degrees.
    loft: Needle,
    /// The aim line as it was last drawn, and the area that it took.
    line: Option<((Aim, Option<Swing>), Area)>,
}

impl Panels {
    pub const fn new() -> Self {
        Self {
            cache: Cache::new(),
            drawn: [None; PANELS],
            turn: 0,
            loft: Needle::at(0),
            line: None,
        }
    }

    /// Swings the loft's arrow, and says whether the player has just moved it.
    pub fn follow_loft(&mut self, aiming: &Aiming) -> bool {
        self.line.is_some() && self.loft.follow(loft_of(aiming))
    }

    /// The words beside the inset, as they are on the screen.
    pub fn note(&self) -> Option<&'static str> {
        self.drawn.iter().flatten().find_map(|(panel, _)| match panel {
            Panel::Note(words) => Some(*words),
            _ => None,
        })
    }

    /// Forgets every panel.
    pub fn clear(&mut self) {
        self.drawn = [None; PANELS];
        self.line = None;
    }

    /// Draws what changed, or everything if `whole`.
    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        view: &mut View,
        aiming: &Aiming,
        throw_view: &ThrowView,
        mut whole: bool,
    ) {
        if self.line.is_none() {
            self.loft = Needle::at(loft_of(aiming));
        }
        let scene = &throw_view.scene;
        let wanted = wanted(aiming, throw_view, self.loft.seating());
        for (drawn, wanted) in self.drawn.iter_mut().zip(wanted) {
            // A panel that goes or changes its size uncovers some of the pitch.
            whole |= drawn.take_if(|(panel, _)| !wanted.is_some_and(|it| it.fits(panel))).is_some();
        }
        let settled = view.is_settled(Still::All);
        let line = (aiming.aim, aiming.swing());
        let mut overdrawn = Area::zero();
        let mut landing = None;
        if whole || !settled || self.line.is_none_or(|(drawn, _)| drawn != line) {
            let old = self.line.filter(|_| !whole).map_or(VIEW, |(_, taken)| taken);
            overdrawn = view.backdrop(canvas, scene, Still::All, old);
            let marks = *landing.insert(sights::Marks::of(aiming, scene));
            let taken = marks.draw(canvas, view.camera(), aiming);
            self.line = Some((line, taken));
            overdrawn = overdrawn.union(&taken);
        }

        // A frame has time for the pitch, or the inset, or two other panels.
        let mut allowed = if settled { 2 } else { 0 };
        let first = self.turn;
        for index in (first..first + PANELS).map(|index| index % PANELS) {
            let Some(panel) = wanted[index] else { continue };
            let is_inset = matches!(panel, Panel::Inset(_));
            let weight = if is_inset { 2 } else { 1 };
            match self.drawn[index] {
                drawn if allowed >= weight && drawn.is_none_or(|(drawn, _)| drawn != panel) => {
                    let taken = panel.draw(canvas, aiming, throw_view);
                    canvas.store(taken, &mut self.cache);
                    self.drawn[index] = Some((panel, taken));
                    self.turn = (index + 1) % PANELS;
                    allowed -= weight;
                }
                Some((_, taken))
                    if taken.intersects(&overdrawn) || is_inset && landing.is_some() =>
                {
                    canvas.restore(taken, &self.cache);
                }
                _ => continue,
            }
            if is_inset {
                landing
                    .unwrap_or_else(|| sights::Marks::of(aiming, scene))
                    .draw_in_inset(canvas, aiming);
            }
        }
    }
}

fn loft_of(aiming: &Aiming) -> i16 {
    to_degrees(aiming.aim.loft).round().to_num()
}

fn wanted(aiming: &Aiming, throw_view: &ThrowView, arrow: i32) -> [Option<Panel>; PANELS] {
    let aim = aiming.aim;
    let halves = |angle: Fx| (angle * 2).to_num::<i32>();
    let subject = aim.spot_at(aim.reach, Fx::ZERO);
    let warning =
        aiming.situation.hazard(&aim).map(|hazard| Panel::Warning(sights::warning_of(hazard)));
    [
        Some(Panel::Inset(aim)),
        Some(Panel::Gauge(
            [halves(aiming.needle()), halves(aim.band())],
            (aim.loft, arrow),
            aim.missile,
        )),
        // On a Siege's board it would hide the King.
        throw_view.scene.decoration.is_none().then(|| {
            Panel::Map([aim.from.x, subject.x, subject.y].map(|part| (part * 10).to_num()))
        }),
        throw_view.note.map(Panel::Note),
        warning,
        (aiming.situation.wind != ZERO).then_some(Panel::Flag(throw_view.frames / FLAG_BEAT)),
    ]
}

impl Panel {
    /// Whether it takes the same area as `other`.
    fn fits(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Gauge(.., a), Self::Gauge(.., b)) => {
                (*a == Missile::Baton) == (*b == Missile::Baton)
            }
            (Self::Note(_), _) => self == other,
            _ => true,
        }
    }

    fn draw(&self, canvas: &mut Canvas, aiming: &Aiming, throw_view: &ThrowView) -> Area {
        let scene: &LawnScene = &throw_view.scene;
        match *self {
            Self::Inset(_) => sights::inset(canvas, aiming, scene, throw_view.task),
            Self::Gauge(_, (_, arrow), _) => {
                gauges::gauge(canvas, aiming, throw_view.opponent, arrow)
            }
            Self::Map(_) => gauges::map(canvas, aiming, scene),
            Self::Note(words) => sights::note(canvas, words),
            Self::Warning(words) => sights::warning(canvas, words),
            Self::Flag(beat) => gauges::flag(canvas, aiming.situation.wind, beat),
        }
    }
}
