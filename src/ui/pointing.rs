//! Turns a mouse or a finger into buttons, the crank and a [`Gesture`], by what lies under it.

use super::gesture::{Gesture, Stroke};
use super::hint_buttons::{self, Control};
use crate::gfx::{Frame, Hotspot, Pixel, ScreenMap, Target, pixel};
use crate::{Buttons, Input, Pointer, PointerPhase};

/// A press that strays no further than this, in pixels, is still a tap.
const TAP_SLOP: i32 = 5;
/// A sideways drag becomes a turn of the crank once it has gone this far up or down.
const SLIDE_SLOP: i32 = 24;
/// A hint this near is hit before any hotspot, and one at the second distance if nothing else is.
const HINT_REACH: [i32; 2] = [3, 12];
/// A drag turns the crank a degree a pixel, but no faster than a hand can. The rest follows.
const DEGREE: i32 = 100;
const TOP_SPEED: i32 = 22 * DEGREE;
const LONGEST_BACKLOG: i32 = 360 * DEGREE;
/// A tap on a hint for the crank turns it this many degrees, which is one step of anything.
const HINT_DEGREES: i32 = 90;
const HINT_SPEED: i32 = 6 * DEGREE;
/// Held for this many frames, such a hint turns the crank until it is let go.
const HINT_HOLD_FRAMES: u8 = 15;
/// The second click of a double click must not choose on the page that the first one opened.
const NEW_PAGE_FRAMES: u8 = 10;
/// Places are clamped to this, so that no sum of them overflows.
const FURTHEST: i32 = 10_000;

/// What the pointer went down on, and has since become.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    Up,
    Hint(Control),
    Item(Hotspot),
    Surface,
    /// The bare picture, while it could still be a tap.
    Picture,
    Sliding,
    Cranking,
}

/// The pointer, from one frame to the next.
pub struct Pointing {
    events: heapless::Deque<(PointerPhase, Pixel), 16>,
    grip: Grip,
    start: Pixel,
    last: Pixel,
    /// What a tap presses in the next frame, once the cursor has moved.
    pending: Buttons,
    backlog: i32,
    /// What is left of the turn that a hint asked for.
    hint_turn: i32,
    press_age: u8,
    page_age: u8,
}

impl Pointing {
    /// A pointer that is up.
    pub const fn new() -> Self {
        Self {
            events: heapless::Deque::new(),
            grip: Grip::Up,
            start: pixel(0, 0),
            last: pixel(0, 0),
            pending: Buttons::NONE,
            backlog: 0,
            hint_turn: 0,
            press_age: 0,
            page_age: 0,
        }
    }

    /// Keeps an event for the frames to come. Of several moves in a row, only the last matters.
    pub fn push(&mut self, Pointer { phase, x, y }: Pointer) {
        let at = pixel(x.clamp(-FURTHEST, FURTHEST), y.clamp(-FURTHEST, FURTHEST));
        if phase == PointerPhase::Move && self.events.back().is_some_and(|it| it.0 == phase) {
            self.events.pop_back();
        }
        if self.events.push_back((phase, at)).is_err() {
            *self = Self::new();
        }
    }

    /// Another page is showing, so a press that began on an item of the last one chooses nothing.
    pub fn change_page(&mut self) {
        (self.pending, self.page_age) = (Buttons::NONE, 0);
        if matches!(self.grip, Grip::Item(_)) {
            self.grip = Grip::Up;
        }
    }

    /// Plays a frame, adding to its `input`. It takes one event at most, so that a screen sees each.
    pub fn update(&mut self, input: &mut Input, map: &ScreenMap, frame: &Frame) -> Gesture {
        let mut gesture = Gesture::NONE;
        self.page_age = self.page_age.saturating_add(1);
        self.press_age = self.press_age.saturating_add(1);
        if self.pending != Buttons::NONE {
            input.pressed |= core::mem::take(&mut self.pending);
        } else if let Some((phase, at)) = self.events.pop_front() {
            match phase {
                PointerPhase::Down => self.press(at, map, frame, input, &mut gesture),
                PointerPhase::Move => self.follow(at, map, &mut gesture),
                PointerPhase::Up => self.release(at, map, input, &mut gesture),
                PointerPhase::Cancel => self.grip = Grip::Up,
            }
        }
        match self.grip {
            Grip::Hint(Control::Button(button)) => input.held |= button,
            Grip::Hint(Control::Crank(way))
                if self.press_age >= HINT_HOLD_FRAMES && self.hint_turn == 0 =>
            {
                self.turn_by_hint(way);
            }
            _ => {}
        }
        if self.hint_turn != 0 {
            gesture.step_degrees = Some(HINT_DEGREES);
        }
        for (left, speed) in [(&mut self.backlog, TOP_SPEED), (&mut self.hint_turn, HINT_SPEED)] {
            let turn = (*left).clamp(-speed, speed);
            *left -= turn;
            input.crank = input.crank.saturating_add(turn);
        }
        gesture
    }

    fn turn_by_hint(&mut self, way: i32) {
        let turn = self.hint_turn + way * HINT_DEGREES * DEGREE;
        self.hint_turn = turn.clamp(-LONGEST_BACKLOG, LONGEST_BACKLOG);
    }

    fn press(
        &mut self,
        at: Pixel,
        map: &ScreenMap,
        frame: &Frame,
        input: &mut Input,
        gesture: &mut Gesture,
    ) {
        (self.start, self.last, self.press_age) = (at, at, 0);
        let hints = map.lines(frame).filter_map(|line| hint_buttons::nearest(line, at));
        let hotspot = map.hotspot_at(at);
        let reach = HINT_REACH[usize::from(hotspot.is_none())];
        self.grip = match (hints.min_by_key(|it| it.0), hotspot) {
            (Some((distance, control)), _) if distance <= reach => Grip::Hint(control),
            (_, None) => Grip::Picture,
            (_, Some(hotspot)) => match hotspot.target {
                Target::Button(sign) => {
                    hint_buttons::control_for(sign).map_or(Grip::Up, Grip::Hint)
                }
                Target::Surface => Grip::Surface,
                _ => Grip::Item(hotspot),
            },
        };
        match self.grip {
            Grip::Hint(Control::Button(button)) => input.pressed |= button,
            Grip::Surface => gesture.stroke = Some(Stroke::Down(at)),
            Grip::Item(item) if !item.scrolls => gesture.pointed = index_of(item),
            _ => {}
        }
    }

    fn follow(&mut self, at: Pixel, map: &ScreenMap, gesture: &mut Gesture) {
        let is_drum = |item: Hotspot| matches!(item.target, Target::Letter(_));
        let way = (at - self.start).abs();
        self.grip = match self.grip {
            Grip::Item(item) if (item.scrolls || is_drum(item)) && way.y > TAP_SLOP => {
                Grip::Cranking
            }
            Grip::Picture if way.x > TAP_SLOP.max(2 * way.y) => Grip::Sliding,
            Grip::Picture | Grip::Hint(Control::Crank(_) | Control::DPad) if way.y > TAP_SLOP => {
                Grip::Cranking
            }
            Grip::Sliding if way.y > SLIDE_SLOP => Grip::Cranking,
            grip => grip,
        };
        match (self.grip, map.hotspot_at(at)) {
            (Grip::Surface, _) => gesture.stroke = Some(Stroke::Drag(at)),
            (Grip::Up, Some(Hotspot { target: Target::Surface, .. })) => {
                gesture.stroke = Some(Stroke::Hover(at));
            }
            (Grip::Up | Grip::Item(_), Some(item)) if !item.scrolls && !is_drum(item) => {
                gesture.pointed = index_of(item);
            }
            (Grip::Sliding, _) => gesture.slide = at.x - core::mem::replace(&mut self.last, at).x,
            (Grip::Cranking, _) => {
                let up = core::mem::replace(&mut self.last, at).y - at.y;
                self.backlog =
                    (self.backlog + up * DEGREE).clamp(-LONGEST_BACKLOG, LONGEST_BACKLOG);
            }
            _ => {}
        }
    }

    fn release(&mut self, at: Pixel, map: &ScreenMap, input: &mut Input, gesture: &mut Gesture) {
        if self.grip != Grip::Up {
            self.follow(at, map, gesture);
        }
        let is_settled = self.page_age > NEW_PAGE_FRAMES;
        match core::mem::replace(&mut self.grip, Grip::Up) {
            Grip::Surface => gesture.stroke = Some(Stroke::Up(at)),
            Grip::Hint(Control::Crank(way)) if self.press_age <= HINT_HOLD_FRAMES => {
                self.turn_by_hint(way);
            }
            Grip::Item(item) if item.area.inflate(TAP_SLOP, TAP_SLOP).contains(at) => {
                gesture.pointed = index_of(item);
                self.pending = match item.target {
                    Target::Choice(_) if is_settled => Buttons::A,
                    Target::Setting(_) if at.x > item.area.center().x => Buttons::RIGHT,
                    _ => Buttons::NONE,
                };
            }
            Grip::Picture if is_settled && map.hotspots().is_empty() => {
                gesture.tap = Some(at);
                input.pressed |= Buttons::A;
            }
            _ => {}
        }
    }
}

impl Default for Pointing {
    fn default() -> Self {
        Self::new()
    }
}

fn index_of(hotspot: Hotspot) -> Option<usize> {
    use Target::{Choice, Letter, Look, Setting};
    match hotspot.target {
        Choice(index) | Setting(index) | Look(index) | Letter(index) => Some(index),
        Target::Button(_) | Target::Surface => None,
    }
}
