//! The moving picture over each piece of news.

use super::art;
use super::news::News;
use super::prize;
use super::twist::Twist;
use crate::chess::tuning::MAX_PIECES;
use crate::chess::{Relic, Role};
use crate::gfx::sprites::{campaign, chess, clockwork, feedback};
use crate::gfx::{Area, Canvas, Paint, Pixel, Sprite, Style, area, offset, pixel};
use crate::label;
use crate::ui::effects::{
    Allowed, Drum, Lamp, STAMP_FRAMES, fall, meter, noise, polar, ribbon, spring, typed,
};

/// Where it plays.
pub const PICTURE: Area = area(4, 96, 96, 58);
const MIDDLE: Pixel = pixel(52, 125);
/// The corner of a large piece in the middle, and of one that makes room for a gadget.
const ALONE: Pixel = pixel(29, 101);
const ASIDE: Pixel = pixel(6, 101);
const LAMP: Pixel = pixel(79, 125);
const PIVOT: Pixel = pixel(75, 143);

/// One frame of a picture.
pub struct NewsPicture {
    age: i32,
    /// What the player's settings allow.
    shakes: bool,
    flickers: bool,
}

impl NewsPicture {
    pub fn new(age: u8, allowed: Allowed) -> Self {
        Self { age: age.into(), shakes: allowed.motion, flickers: allowed.flashes }
    }

    pub fn draw(&self, canvas: &mut Canvas, news: News, stars: bool) {
        let canvas = &mut canvas.clipped(PICTURE);
        let risen = ALONE + offset(0, 3 * (6 - self.age).max(0));
        match news {
            News::Check(moves) => self.pulse(canvas, moves <= 2),
            News::Cleared(clear) => self.cleared_rings(canvas, stars.then(|| clear.stars())),
            News::Won(earned) => self.cleared_rings(canvas, stars.then_some(earned)),
            News::LevelGained(..) => self.level_card(canvas),
            News::LevelLost => {
                canvas.sprite(&feedback::MASCOT[2], ASIDE - offset(4, 0));
                meter(canvas, PIVOT, spring(40, -35, self.age - STAMP_FRAMES));
            }
            News::Frenzy(role) => self.frenzy_meter(canvas, role),
            News::Calmed => self.drain(canvas),
            News::Cracked(role, _) => self.x_ray(canvas, role),
            News::Refused(_) => self.refusal(canvas),
            News::Promoted(role) => self.weld(canvas, role),
            News::Chosen(role) => self.recruit_card(canvas, role),
            News::Recruited(role, army) => self.army_bar(canvas, role, army),
            News::ArmyReady(_) => {
                for (x, role) in [(2, Role::Knight), (56, Role::Rook), (29, Role::King)] {
                    art::large_white(canvas, role, pixel(x, 93));
                }
                if self.age >= 8 {
                    ribbon(canvas, "TO ARMS", pixel(52, 140), self.age - 8);
                }
            }
            News::Learnt => self.cleared_rings(canvas, None),
            News::Forfeited(role) => self.falling_parts(canvas, role),
            News::NextWave(wave, _) => self.next_wave_cart(canvas, wave),
            News::Fault(count) => {
                canvas.sprite(&clockwork::PINION, pixel(8, 107));
                canvas.rounded(area(52, 112, 44, 26), 3, Paint::BLACK);
                let drum = Drum::counting(count, self.age / 2 - 2);
                drum.draw(canvas, pixel(74, 118), Style::DISPLAY.white().centred());
            }
            News::Drained(_) => {
                art::large_black(canvas, Role::Pawn, ASIDE, 0);
                self.lamp(canvas, Lamp::Steadies, LAMP);
            }
            News::IdleTripped => {
                canvas.sprite(&feedback::MASCOT[2], ASIDE);
                self.lamp(canvas, Lamp::Dies, LAMP);
            }
            News::Failed(_) => {
                let lying = pixel(ASIDE.x, fall(ASIDE.y - 4, ASIDE.y + 4, self.age));
                canvas.sprite(&feedback::TOPPLED_KING_LARGE, lying);
                self.lamp(canvas, Lamp::Dies, LAMP);
            }
            News::Twist(Twist::Relic(relic), _) => {
                canvas.sprite(&campaign::RELIC_LARGE[relic as usize], risen)
            }
            News::Twist(Twist::Pushed(_), _) => canvas.sprite(&campaign::MACHINE_LARGE[0], risen),
            News::Twist(Twist::Burst, _) => canvas.sprite(&campaign::MACHINE_LARGE[1], risen),
            News::Thrown | News::BatonEarned => {
                canvas.sprite(&campaign::RELIC_LARGE[Relic::Whirl as usize], risen);
            }
            News::Prize(it) => self.prize_card(canvas, prize::describe(it).0),
            // Its gear runs backwards.
            News::Wound(role, _) => art::large_black(canvas, role, ALONE, 255 - self.age as usize),
            News::Reforged(role, _) | News::Boss(role) | News::Twist(_, role) => {
                art::large_black(canvas, role, risen, self.age as usize);
            }
            News::Shattered => art::large_black(canvas, Role::Queen, risen, 0),
            News::Owed => canvas.sprite(&feedback::MASCOT[2], risen - offset(4, 0)),
            News::MustPass | News::Withdrew => art::large_white(canvas, Role::King, risen),
            // A champion has a portrait instead.
            News::Nothing | News::Says(..) => {}
        }
    }

    fn lamp(&self, canvas: &mut Canvas, lamp: Lamp, centre: Pixel) {
        lamp.draw(canvas, centre, self.age, self.flickers);
    }

    /// A number from -`size` to `size` that differs from frame to frame.
    fn noise(&self, salt: i32, size: i32) -> i32 {
        noise(self.age * 31 + salt, size)
    }

    /// A crack that runs down a large piece.
    fn fracture(&self, canvas: &mut Canvas, piece: Pixel) {
        let crack =
            [(27, 8), (19, 20), (28, 27), (18, 37), (23, 46)].map(|(x, y)| piece + offset(x, y));
        let canvas = &mut canvas.clipped(area(piece.x, piece.y, 46, 3 * self.age));
        for pair in crack.windows(2) {
            canvas.line(pair[0], pair[1], 3, Paint::BLACK);
        }
    }

    /// Sparks that fly for a few frames from the age of `start`.
    fn sparks(&self, canvas: &mut Canvas, centre: Pixel, start: i32) {
        let age = self.age - start;
        for angle in (20..360).step_by(72).filter(|_| (0..6).contains(&age)) {
            let [near, far] =
                [2 + 3 * age, 8 + 2 * age].map(|out| centre + polar(angle + start * 9, out));
            canvas.line(near, far, 2, Paint::BLACK);
        }
    }

    /// A heart trace, which beats with the sound. With few ways out it thins, stutters and flattens.
    fn pulse(&self, canvas: &mut Canvas, failing: bool) {
        const BEAT: [(i32, i32); 5] = [(0, 0), (4, -20), (10, 16), (14, -4), (17, 0)];
        /// Each beat's frame, and its height in tenths when the heart is failing.
        const BEATS: [(i32, i32); 4] = [(0, 10), (13, 6), (39, 3), (52, 1)];
        const PEN: i32 = 92;
        canvas.rounded(PICTURE.inflate(-1, -2), 4, Paint::BLACK);
        let screen = &mut canvas.clipped(area(8, 100, PEN - 8, 50));
        let mut last = pixel(0, MIDDLE.y);
        for (frame, tenths) in BEATS {
            let (tenths, weight) = if failing { (tenths, 1 + tenths / 6) } else { (10, 2) };
            for (x, y) in BEAT {
                let next = pixel(PEN - 8 + 2 * (frame - self.age) + x, MIDDLE.y + y * tenths / 10);
                screen.line(last, next, weight, Paint::WHITE);
                last = next;
            }
        }
        screen.line(last, pixel(PEN, MIDDLE.y), 2 - i32::from(failing), Paint::WHITE);
        for gap in [50, 58, 70, 98, 126].into_iter().filter(|_| failing) {
            screen.fill(area(PEN - 8 + gap - 2 * self.age, 120, 3, 10), Paint::BLACK);
        }
        let swollen = BEATS.iter().any(|(frame, _)| (0..5).contains(&(self.age - frame)));
        // The trace passes behind the heart.
        screen.fill(area(9, 100, 12, 13), Paint::BLACK);
        screen.text("♥", pixel(10, 102 - i32::from(swollen)), Style::TEXT.white());
    }

    /// Two rings come down round a tick or the stars, and the lamp goes steady.
    fn cleared_rings(&self, canvas: &mut Canvas, stars: Option<u8>) {
        let size = |rest: i32| fall(rest * 14 / 10, rest, self.age);
        let (centre, across) = if stars.is_some() { (MIDDLE, 48) } else { (pixel(34, 125), 28) };
        canvas.ellipse(centre, size(across), size(28), 3, Paint::BLACK);
        canvas.ellipse(centre, size(across - 5), size(23), 1, Paint::BLACK);
        if let Some(earned) = stars {
            return art::stars(canvas, MIDDLE + offset(0, 1), earned.min(self.age as u8 / 6));
        }
        let tick = [(-12, 0), (-4, 9), (12, -10)].map(|(x, y)| centre + offset(size(x), size(y)));
        canvas.line(tick[0], tick[1], 5, Paint::BLACK);
        canvas.line(tick[1], tick[2], 5, Paint::BLACK);
        self.lamp(canvas, Lamp::Steadies, LAMP + offset(4, 0));
    }

    /// The mascot springs up before a sunburst, and the XP bar sweeps and starts again.
    fn level_card(&self, canvas: &mut Canvas) {
        const SWEEP_FRAMES: i32 = 20;
        let turned = if self.shakes { self.age } else { 0 };
        for ray in 0..8 {
            let edge = |degrees| MIDDLE + polar(ray * 45 + degrees + turned, 60);
            canvas.convex(&[MIDDLE, edge(0), edge(18)]);
        }
        let mascot = &feedback::MASCOT[self.age as usize / 8 % 2];
        canvas.sprite(mascot, pixel(25, spring(126, 100, self.age)));
        let bar = area(PICTURE.min.x, 146, PICTURE.width(), 8);
        canvas.fill(bar.inflate(0, 1), Paint::WHITE);
        let filled = if self.age <= SWEEP_FRAMES {
            self.age
        } else {
            (2 * SWEEP_FRAMES + 8 - 2 * self.age).clamp(0, SWEEP_FRAMES)
        };
        art::gauge(canvas, bar, filled as u32, SWEEP_FRAMES as u32);
    }

    /// The needle leaps and chatters, the mark stamps on, and the air crackles for a second.
    fn frenzy_meter(&self, canvas: &mut Canvas, role: Role) {
        let live = self.age < 50;
        let chatter = if live && self.shakes { self.noise(0, 14) } else { 0 };
        art::large_black(canvas, role, ASIDE - offset(2, 0), self.age as usize);
        meter(canvas, PIVOT, spring(-45, 30, self.age) + chatter);
        let mark = pixel(42, 107);
        canvas.ring(mark, fall(24, 9, self.age), 2, Paint::BLACK);
        if self.age >= 5 {
            canvas.disc(mark, 7, Paint::WHITE);
            canvas.sprite(&clockwork::FRENZY, clockwork::FRENZY.centred_on(mark));
        }
        for speck in (1..24).step_by(2).filter(|_| live && self.flickers) {
            let at = MIDDLE + offset(self.noise(speck, 47), self.noise(speck + 1, 28));
            canvas.fill(area(at.x, at.y, 2, 2), Paint::INVERT);
        }
    }

    /// A sight glass bubbles down.
    fn drain(&self, canvas: &mut Canvas) {
        const GLASS: Area = area(38, 99, 28, 52);
        canvas.rounded(GLASS, 6, Paint::BLACK);
        let inside = GLASS.inflate(-3, -3);
        let air = area(inside.min.x, inside.min.y, inside.width(), self.age.min(41));
        canvas.rounded(air, 3.min(air.height() / 2), Paint::WHITE);
        for (x, lead) in [(45, 0), (52, 13), (59, 6)].into_iter().filter(|_| self.age < 41) {
            canvas.disc(pixel(x, 146 - (3 * self.age + 3 * lead) % 42), 2, Paint::WHITE);
        }
        for y in (105..150).step_by(10) {
            canvas.fill(area(GLASS.max.x + 2, y, 7, 2), Paint::BLACK);
        }
        canvas.sprite(&clockwork::FRENZY, pixel(22, 102 + self.age.min(38)));
    }

    /// The piece as a negative, on which the fracture draws itself and stays.
    fn x_ray(&self, canvas: &mut Canvas, role: Role) {
        let plate = PICTURE.inflate(-10, -1);
        canvas.rounded(plate, 4, Paint::BLACK);
        canvas.border(plate.inflate(-2, -2), 1, Paint::CHECKER);
        canvas.sprite_inverted(&chess::BLACK_LARGE[role as usize], ALONE);
        self.fracture(canvas, ALONE);
        if self.age < 2 && self.flickers {
            canvas.fill(plate, Paint::INVERT);
        }
    }

    /// A weight lands on a beam, which sags and rebounds.
    fn refusal(&self, canvas: &mut Canvas) {
        let shake =
            if self.shakes && (5..11).contains(&self.age) { self.age % 2 * 4 - 2 } else { 0 };
        let canvas = &mut canvas.shifted(offset(shake, 0));
        let sag = 3 * (spring(0, 9, self.age - 3) - 7).max(0);
        let middle = pixel(MIDDLE.x, 133 + sag);
        for (x, speck) in [(12, -1), (92, 1)] {
            canvas.line(pixel(x, 133), middle, 4, Paint::BLACK);
            canvas.polygon(&[pixel(x, 134), pixel(x + 7, 153), pixel(x - 7, 153)], Paint::BLACK);
            if (6..24).contains(&self.age) {
                canvas.disc(middle + offset(speck * self.age, self.age - 2), 1, Paint::BLACK);
            }
        }
        let foot = middle - offset(0, 3 + 8 * (4 - self.age).max(0));
        let weight = [(-16, 0), (-11, -22), (11, -22), (16, 0)];
        canvas.polygon(&weight.map(|(x, y)| foot + offset(x, y)), Paint::BLACK);
        canvas.ring(foot - offset(0, 25), 6, 3, Paint::BLACK);
        canvas.sprite_inverted(&clockwork::COIN, clockwork::COIN.centred_on(foot - offset(0, 11)));
    }

    /// Sparks run up the new piece, then its tag is typed and torn off.
    fn weld(&self, canvas: &mut Canvas, role: Role) {
        const TORN_AT: i32 = 36;
        art::large_white(canvas, role, ASIDE - offset(2, 0));
        for start in [0, 5, 10] {
            self.sparks(canvas, pixel(27, 142 - 3 * start), start);
        }
        let tag = area(52, fall(104, 132, self.age - TORN_AT), 47, 17);
        canvas.fill(area(50, 99, 50, 5), Paint::BLACK);
        canvas.border(tag, 1, Paint::BLACK);
        canvas.text(typed(role.name(), (self.age - 14) / 3), tag.min + offset(4, 4), Style::TEXT);
    }

    /// The recruit's card drops, bounces and sparks twice.
    fn recruit_card(&self, canvas: &mut Canvas, role: Role) {
        let card = area(25, fall(88, 97, self.age), 54, 56);
        canvas.border(card, 2, Paint::BLACK);
        art::large_white(canvas, role, card.min + offset(4, 4));
        self.sparks(canvas, pixel(card.min.x, 146), 5);
        self.sparks(canvas, pixel(card.max.x, 146), 11);
    }

    /// The prize drops in a ring, which sparks.
    fn prize_card(&self, canvas: &mut Canvas, picture: &Sprite) {
        let middle = pixel(MIDDLE.x, fall(MIDDLE.y - 6, MIDDLE.y, self.age));
        canvas.ring(middle, 23, 3, Paint::BLACK);
        canvas.sprite(picture, picture.centred_on(middle));
        self.sparks(canvas, middle - offset(28, 0), 5);
        self.sparks(canvas, middle + offset(28, 0), 11);
    }

    /// The army's bar refills, and a plus blinks twice.
    fn army_bar(&self, canvas: &mut Canvas, role: Role, army: u8) {
        art::large_white(canvas, role, ASIDE + offset(8, 3));
        let bar = area(74, 115, 16, 38);
        canvas.border(bar, 1, Paint::BLACK);
        let height = 34 * i32::from(army).min(self.age) / MAX_PIECES as i32;
        canvas.fill(area(76, 151 - height, 12, height), Paint::BLACK);
        if !self.flickers || self.age >= 32 || self.age / 8 % 2 == 0 {
            canvas.fill(area(76, 103, 12, 4), Paint::BLACK);
            canvas.fill(area(80, 99, 4, 12), Paint::BLACK);
        }
    }

    /// The piece comes apart in three, and each part bounces.
    fn falling_parts(&self, canvas: &mut Canvas, role: Role) {
        for (rows, aside, delay) in [(35..48, 0, 0), (23..35, 29, 4), (0..23, -29, 8)] {
            let age = self.age - delay;
            let moved = offset(aside * age.clamp(0, 10) / 10, fall(0, 52 - rows.end, age));
            let band =
                area(ALONE.x, ALONE.y + rows.start, 46, rows.end - rows.start).translate(moved);
            art::large_white(&mut canvas.clipped(band), role, ALONE + moved);
        }
    }

    /// A cart rolls in along a rack with the next wave's number, and the lamp warms.
    fn next_wave_cart(&self, canvas: &mut Canvas, wave: u16) {
        const STOP: i32 = 6;
        let cart = pixel(spring(-58, STOP, self.age), 104);
        canvas.sprite(&feedback::RACK, pixel(4, 146));
        canvas.sprite(&feedback::CART, cart);
        let number = cart + offset(feedback::CART.width / 2, 11);
        canvas.cutting_text(cart.x < STOP).text(&label!(wave), number, Style::DISPLAY.centred());
        self.lamp(canvas, Lamp::Warms, LAMP + offset(4, 0));
    }
}
