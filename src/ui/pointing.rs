//! Turns a mouse or a finger into buttons, the crank and a [`Gesture`], by what lies under it.

use super::gesture::{Gesture, Stroke};
use super::hint_buttons;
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
/// The second click of a double click must not choose on the page that the first one opened.
const NEW_PAGE_FRAMES: u8 = 10;
/// Places are clamped to this, so that no sum of them overflows.
const FURTHEST: i32 = 10_000;

/// What the pointer went down on, and has since become.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    Up,
    Button(Buttons),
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
        if let Grip::Button(button) = self.grip {
            input.held |= button;
        }
        let turn = self.backlog.clamp(-TOP_SPEED, TOP_SPEED);
        self.backlog -= turn;
        input.crank = input.crank.saturating_add(turn);
        gesture
    }

    fn press(
        &mut self,
        at: Pixel,
        map: &ScreenMap,
        frame: &Frame,
        input: &mut Input,
        gesture: &mut Gesture,
    ) {
        (self.start, self.last) = (at, at);
        let hints = map.lines(frame).filter_map(|line| hint_buttons::nearest(line, at));
        let hotspot = map.hotspot_at(at);
        let reach = HINT_REACH[usize::from(hotspot.is_none())];
        self.grip = match (hints.min_by_key(|it| it.0), hotspot) {
            (Some((distance, button)), _) if distance <= reach => Grip::Button(button),
            (_, None) => Grip::Picture,
            (_, Some(hotspot)) => match hotspot.target {
                Target::Button(sign) => {
                    Grip::Button(hint_buttons::button_for(sign).unwrap_or_default())
                }
                Target::Surface => Grip::Surface,
                _ => Grip::Item(hotspot),
            },
        };
        match self.grip {
            Grip::Button(button) => input.pressed |= button,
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
            Grip::Picture if way.y > TAP_SLOP => Grip::Cranking,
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
