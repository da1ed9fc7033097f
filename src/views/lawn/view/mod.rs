//! The lawn in three dimensions, shown from cached pictures.
//!
//! The camera only cuts, or scrolls by whole pixels. A shot's picture is drawn off the screen over
//! several frames, ahead of the cut where that can be foreseen and otherwise while the old picture
//! stays. From then on a frame restores only the rectangles that something has touched.
//!
//! Updating says where the camera is to be. Drawing calls [`View::begin`], marks what has changed,
//! calls [`View::repaint`], and gives the rest of its time to [`View::build`].

mod cast;
mod page;
mod parts;
mod scene;
mod scenery;
mod scuffs;
pub mod shots;
mod turf;
mod window;

pub use page::SKYLINE_X;
pub use scene::{Decoration, LawnScene, marks, solid};
pub use scenery::{Field, VIEW, ring, ring_area, sky_and_ground, skyline};
pub use shots::Shot;

use crate::gfx::{Area, Camera, Canvas, Damage, Offset, Pixel, offset, pixel};
use crate::physics::Work;
use page::{Key, Page};
use parts::Parts;
use scuffs::Scuffs;
use window::Window;

/// Outside a throw, no step of a new picture begins once a frame's drawing has taken this long.
pub const AT_LEISURE: Work = 1350;
/// While the screen waits for a picture, each frame gives it at least this long.
const LEAST_BUILDING: Work = 500;
/// What each rectangle takes besides its drawing.
const EACH_PART: Work = 70;
/// A scroll shows two pages and has one more to each side; the fifth is for the next shot.
const PAGES: usize = 5;
/// With more pieces out of place than this, a lost picture is baked again rather than repainted.
const MOST_LOOSE: usize = 2;

/// Draws what lies under or over the pieces.
type Layer<'a> = &'a dyn Fn(&mut Canvas);

/// What is to be repainted in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Nothing, since the picture is not ready. The screen keeps what it has.
    Waiting,
    /// Everything, or the rest of it, which leaves the frame little time for more.
    Whole,
    /// What has been marked.
    Changes,
}

/// What is worth drawing before it is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ahead {
    /// Nothing.
    Nothing,
    /// What a scroll either way would show.
    Sides,
    /// The shot that the next cut is to.
    Cut(Shot),
}

/// The camera, and the pictures that it has taken.
pub struct View {
    wanted: Window,
    shown: Window,
    /// The pages on the screen, each with how far across it lies.
    on_show: heapless::Vec<(u8, i32), 2, u8>,
    /// What was last drawn ahead, once it and the wanted pages are all done.
    stocked: Option<Ahead>,
    /// Whether this frame has no time to build, as when the lawn has just been rearranged.
    is_busy: bool,
    /// Whether something else has been drawn over the picture.
    is_lost: bool,
    /// What the latest frame left for the next, which paints nothing else.
    owed: Parts,
    gives_way: bool,
    due: Due,
    /// The pose of what moves in the skyline.
    pose: usize,
    damage: Damage,
    /// The pages, from the one that was wanted longest ago.
    by_use: [u8; PAGES],
    builds: u32,
    /// Where throws have landed.
    pub scuffs: Scuffs,
    pages: [Page; PAGES],
}

impl View {
    pub(super) const fn new() -> Self {
        let shot = Shot { camera: shots::WIDE, horizon: None };
        let window = Window { shot, arrangement: 0, scroll: 0, jolt: offset(0, 0) };
        Self {
            wanted: Window { arrangement: 1, ..window },
            shown: window,
            on_show: heapless::Vec::new(),
            stocked: None,
            is_busy: false,
            is_lost: true,
            owed: Parts::new(),
            gives_way: false,
            due: Due::Waiting,
            pose: 0,
            damage: Damage::new(),
            by_use: [0, 1, 2, 3, 4],
            builds: 0,
            scuffs: Scuffs::new(),
            pages: [const { Page::new() }; PAGES],
        }
    }

    /// The camera of the picture on the screen.
    pub fn camera(&self) -> Camera {
        let camera = self.shown.shot.camera;
        Camera { vanishing: camera.vanishing + self.shown.shift(), ..camera }
    }

    /// The shot that was last asked for.
    pub fn shot(&self) -> &Shot {
        &self.wanted.shot
    }

    /// Asks for a shot.
    pub fn cut_to(&mut self, shot: impl Into<Shot>) {
        self.look_through(&shot.into(), 0, Offset::zero());
    }

    /// Asks for a shot, scrolled to the right and shaken by even numbers of pixels.
    #[inline(never)]
    pub fn look_through(&mut self, shot: &Shot, scroll: i32, jolt: Offset) {
        let wanted = Window { shot: *shot, scroll, jolt, ..self.wanted };
        if wanted != self.wanted {
            self.wanted = wanted;
            self.stocked = None;
        }
    }

    /// Says that the lawn has been set afresh, so that no picture of it is any use.
    pub fn rearrange(&mut self) {
        self.wanted.arrangement = self.wanted.arrangement.wrapping_add(1);
        self.stocked = None;
        self.is_busy = true;
        self.due = Due::Waiting;
    }

    /// Says that something else has been drawn over the picture.
    pub fn cover(&mut self) {
        self.is_lost = true;
    }

    /// Whether the screen has the shot that was last asked for.
    pub fn is_showing(&self) -> bool {
        self.shown == self.wanted
    }

    /// What the latest frame repainted.
    pub fn due(&self) -> Due {
        self.due
    }

    /// Whether this frame has the rest of the last picture to paint.
    pub fn is_behind(&self) -> bool {
        !self.owed.is_empty()
    }

    /// Whether the latest frame has its whole picture.
    pub fn is_up_to_date(&self) -> bool {
        self.due != Due::Waiting && !self.is_behind()
    }

    /// How many pages have been drawn.
    pub fn builds(&self) -> u32 {
        self.builds
    }

    /// Begins a frame, with a cut or a scroll if its pages are ready. `whole` says that the picture was lost.
    #[inline(never)]
    pub fn begin(&mut self, scene: &LawnScene, whole: bool) -> Due {
        if whole {
            self.is_lost = true;
            if scene.frame.is_none() && self.shown_pages().any(|it| it.loose_pieces() > MOST_LOOSE)
            {
                self.rearrange();
            }
        }
        // The next step of a scroll waits until the last is all painted.
        let waits = (self.is_behind() || self.gives_way) && self.differs_only_in_scroll();
        if self.shown != self.wanted && !waits && !self.take_up_wanted() {
            // Whatever is shown next is painted whole.
            self.is_lost |= self.is_behind();
            self.owed.clear();
            self.due = Due::Waiting;
            return self.due;
        }
        self.due = if self.is_lost || self.is_behind() { Due::Whole } else { Due::Changes };
        if self.is_lost {
            self.is_lost = false;
            self.owed.clear();
            self.damage.add(VIEW);
        }
        if let Some(moving) = &scene.look().moving
            && moving.pose(scene.age) != self.pose
        {
            self.pose = moving.pose(scene.age);
            self.damage.add(moving.area(self.skyline_corner(scene)));
        }
        self.due
    }

    /// After [`Due::Waiting`], plays on in the old shot until the new is ready. False if that cannot be.
    pub fn linger(&mut self) -> bool {
        let can_linger = self.shown.arrangement == self.wanted.arrangement && !self.is_lost;
        if can_linger {
            self.due = Due::Changes;
        }
        can_linger
    }

    /// Shows the wanted pages if they are ready. False if the screen is not to be drawn on meanwhile.
    #[inline(never)]
    fn take_up_wanted(&mut self) -> bool {
        let mut pages = heapless::Vec::new();
        for key in self.wanted.keys(0) {
            match self.pages.iter().position(|page| page.is_for(&key) && page.is_done()) {
                Some(page) => _ = pages.push((page as u8, key.across)),
                // A scroll stops at the edge of what has been drawn, and play goes on there.
                None => return self.differs_only_in_scroll(),
            }
        }
        (self.shown, self.on_show, self.is_lost) = (self.wanted, pages, true);
        true
    }

    fn differs_only_in_scroll(&self) -> bool {
        self.shown == Window { scroll: self.shown.scroll, ..self.wanted }
    }

    /// Marks a rectangle that something over the lawn has left, or is about to cover.
    pub fn spoil(&mut self, part: Area) {
        self.damage.add(part.intersection_unchecked(&VIEW));
    }

    /// Whether anything has been marked.
    pub fn is_spoilt(&self) -> bool {
        self.damage.is_due()
    }

    /// Marks where pieces have moved. Without this, they stay as they were when the lawn was rearranged.
    pub fn follow(&mut self, canvas: &mut Canvas, scene: &LawnScene) {
        for &(page, across) in &self.on_show {
            let shift = self.shown.shift() + offset(across * VIEW.width(), 0);
            // Gathered on the stack, where writing is cheap.
            let mut moved = Damage::new();
            self.pages[usize::from(page)].follow(canvas, scene, &mut moved);
            for part in moved {
                self.damage.add(part.translate(shift).intersection_unchecked(&VIEW));
            }
        }
    }

    /// Repaints each marked rectangle: the ground, what `under` draws within its area, the pieces, and `over`.
    /// A whole picture may take two frames.
    #[inline(never)]
    pub fn repaint(
        &mut self,
        canvas: &mut Canvas,
        scene: &LawnScene,
        under: Option<(Area, Layer)>,
        over: Layer,
    ) {
        if core::mem::take(&mut self.gives_way) && self.due == Due::Changes && scene.frame.is_none()
        {
            return;
        }
        let parts = self.take_parts(scene, under.is_some());
        canvas.add_work(EACH_PART * parts.len() as Work);
        if self.due == Due::Whole {
            parts.iter().for_each(|&part| canvas.assume_changed(part));
        }
        // Each pass goes through every part, since the code for all three does not fit the cache.
        for &(page, across) in &self.on_show {
            let page = &self.pages[usize::from(page)];
            let shift = self.shown.shift() + offset(across * VIEW.width(), 0);
            let canvas = &mut canvas.clipped(VIEW.translate(shift));
            let mut touched = [Area::zero(); Damage::MOST];
            for (&part, touched) in parts.iter().zip(&mut touched) {
                let canvas = &mut canvas.clipped(part);
                if canvas.bounds().is_empty() {
                    continue;
                }
                *touched = page.restore(&mut canvas.shifted(shift));
                if self.pose != 0 && part.min.y < page.field().horizon + shift.y {
                    *touched = touched.union(&self.animate(canvas, scene).translate(-shift));
                }
                if let Some((within, under)) = under.filter(|it| canvas.shows(it.0)) {
                    under(canvas);
                    *touched = touched.union(&within.translate(-shift));
                }
            }
            for (&part, touched) in parts.iter().zip(touched) {
                if canvas.shows(part) {
                    page.paint(&mut canvas.clipped(part).shifted(shift), scene, touched);
                }
            }
        }
        parts.iter().for_each(|&part| over(&mut canvas.clipped(part)));
    }

    /// Takes the rectangles to repaint now. Part of a large one waits, if it would take too long.
    #[inline(never)]
    fn take_parts(&mut self, scene: &LawnScene, has_effects: bool) -> Parts {
        if self.is_behind() {
            return core::mem::take(&mut self.owed);
        }
        let mut parts = Parts::new();
        parts.extend(&mut self.damage);
        let is_crowded = || self.shown_pages().any(|page| page.loose_pieces() > MOST_LOOSE);
        let is_whole_wave = self.due == Due::Whole && scene.decoration.is_some() && !has_effects;
        let cut = match scene.frame {
            None => parts::beyond_the_targets(self.shown.seam()),
            Some(_) if is_whole_wave && is_crowded() => pixel(VIEW.center().x, 0),
            Some(_) => return parts,
        };
        parts::put_off(&mut parts, cut, &mut self.owed);
        parts
    }

    /// Draws nothing ahead in the next frame, so that something else has time to be drawn.
    pub fn pause_building(&mut self) {
        self.is_busy = true;
    }

    /// Leaves the next repainting for a frame later, so that something else has time to be drawn.
    pub fn give_way(&mut self) {
        self.gives_way = true;
        self.is_busy = true;
    }

    /// Draws more of the wanted picture, and then of what lies `ahead`, until the frame has taken `limit`.
    #[inline(never)]
    pub fn build(&mut self, canvas: &mut Canvas, scene: &LawnScene, ahead: Ahead, limit: Work) {
        if self.is_busy {
            self.is_busy = false;
        } else if self.stocked != Some(ahead) && self.due != Due::Whole && !self.is_behind() {
            // A toast may have taken all that there is, and the screen must not wait for it to go.
            let least =
                if self.due == Due::Waiting { canvas.time_taken() + LEAST_BUILDING } else { 0 };
            let (wanted, limit) = (self.wanted, limit.max(least));
            let later = match ahead {
                Ahead::Nothing => wanted.keys(0),
                Ahead::Sides => wanted.keys(VIEW.width() / 2),
                Ahead::Cut(shot) => Window { shot, scroll: 0, ..wanted }.keys(0),
            };
            let mut keys = wanted.keys(0).chain(later);
            self.stocked =
                keys.all(|key| self.build_page(canvas, scene, key, limit)).then_some(ahead);
        }
    }

    /// Shows a lawn on which nothing moves, for a card to be drawn over once the answer is [`Due::Changes`].
    pub fn backdrop(&mut self, canvas: &mut Canvas, scene: &LawnScene, whole: bool) -> Due {
        let due = self.begin(scene, whole);
        if due != Due::Waiting {
            self.repaint(canvas, scene, None, &|_| {});
        }
        self.build(canvas, scene, Ahead::Nothing, AT_LEISURE);
        due
    }

    /// Goes on with one page, in place of the one least lately wanted if it is new. True once it is done.
    #[inline(never)]
    fn build_page(
        &mut self,
        canvas: &mut Canvas,
        scene: &LawnScene,
        key: Key,
        limit: Work,
    ) -> bool {
        let found = self.by_use.iter().position(|&page| self.pages[usize::from(page)].is_for(&key));
        let is_free = |page: &u8| self.on_show.iter().all(|(shown, _)| shown != page);
        let place = found.or_else(|| self.by_use.iter().position(is_free)).unwrap_or(0);
        let page = self.by_use[place];
        self.by_use.copy_within(place + 1.., place);
        self.by_use[PAGES - 1] = page;
        let page = &mut self.pages[usize::from(page)];
        if found.is_none() {
            page.start(key, scene);
            self.builds += 1;
        }
        page.build(canvas, scene, &self.scuffs, limit);
        page.is_done()
    }

    fn shown_pages(&self) -> impl Iterator<Item = &Page> {
        self.on_show.iter().map(|&(page, _)| &self.pages[usize::from(page)])
    }

    /// Draws what moves in the skyline, and returns what that covers.
    #[inline(never)]
    fn animate(&self, canvas: &mut Canvas, scene: &LawnScene) -> Area {
        let Some(moving) = &scene.look().moving else { return Area::zero() };
        let corner = self.skyline_corner(scene);
        if !canvas.shows(moving.area(corner)) {
            return Area::zero();
        }
        moving.draw(canvas, corner, scene.age);
        moving.area(corner)
    }

    /// The corner of the copy of the skyline whose moving thing, near its middle, may be on the screen.
    #[inline(never)]
    fn skyline_corner(&self, scene: &LawnScene) -> Pixel {
        const LEFTMOST: i32 = -312;
        let (look, shift) = (scene.look(), self.shown.shift());
        let x = (SKYLINE_X + shift.x - LEFTMOST).rem_euclid(look.skyline.width) + LEFTMOST;
        let page = self.shown_pages().next();
        page.map_or(Pixel::zero(), |page| page.field().corner(look, x)) + offset(0, shift.y)
    }
}
