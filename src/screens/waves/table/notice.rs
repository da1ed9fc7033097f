//! The left panel's slot: the wave's idea or the clockwork, and news as it happens.

use super::dial::polar;
use crate::chess::tuning::{self, Power};
use crate::chess::{Clear, Ending, Refusal, Role, SetWave};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Label, Paint, Pixel, Style, TEXT, area, offset, pixel};
use crate::label;
use crate::screens::waves::art;

const PANEL: Area = area(0, 95, 104, 145);
const SLOT: Area = area(2, 95, 100, 143);
const PICTURE: Pixel = pixel(52, 126);
/// How wide the slot's text may be.
pub const TEXT_WIDTH: i32 = 94;
/// News moves for this many frames, and stays for this many.
const LIVELY: u8 = 24;
const SHOWN: u8 = 110;

/// Something to tell the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Nothing,
    /// With so many legal moves.
    Check(u8),
    Cleared(Clear),
    /// The level, and the points paid.
    LevelGained(u16, u16),
    LevelLost,
    Drained(u16),
    IdleTripped,
    /// A second forfeit, or one whose cause was told before the game was put down.
    Owed,
    MustPass,
    Frenzy(Role),
    Promoted(Role),
    /// With a boss's lives left.
    Reforged(Role, Option<u8>),
    Shattered,
    Boss(Role),
    Withdrew,
    Refused(Refusal),
    Failed(Ending),
    /// A chapter, with the stars of its last wave, or a lesson.
    Won(u8),
}

/// The latest news, and how old it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Notice {
    pub news: News,
    age: u8,
    /// Whether it stays until it is replaced.
    held: bool,
}

impl Notice {
    pub const NONE: Self = Self { news: News::Nothing, age: SHOWN, held: false };

    pub fn post(&mut self, news: News) {
        let held = matches!(
            news,
            News::LevelLost
                | News::IdleTripped
                | News::Owed
                | News::MustPass
                | News::Failed(_)
                | News::Won(_)
        );
        *self = if news == News::Nothing { Self::NONE } else { Self { news, age: 0, held } };
    }

    pub fn tick(&mut self) {
        self.age = SHOWN.min(self.age + 1);
        if self.age == SHOWN && !self.held {
            *self = Self::NONE;
        }
    }
}

/// What the slot shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// News so many frames old, and whether stars are at stake.
    News(News, u8, bool),
    /// A composed wave's name and idea.
    Idea(&'static str, &'static str),
    /// Survival's clockwork, over the size of the next wave and the waves until a boss.
    Clockwork { next: usize, boss_in: u16 },
}

impl Slot {
    pub fn of_news(notice: &Notice, stars: bool) -> Option<Self> {
        (notice.news != News::Nothing).then_some(Self::News(
            notice.news,
            notice.age.min(LIVELY),
            stars,
        ))
    }

    pub fn of_wave(wave: &'static SetWave, in_camp: bool) -> Self {
        Self::Idea(wave.name, if in_camp && !wave.camp.is_empty() { wave.camp } else { wave.idea })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(PANEL, Paint::BLACK);
        canvas.rounded(SLOT, 3, Paint::WHITE);
        let canvas = &mut canvas.clipped(SLOT);
        let column = |y| area(5, y, TEXT_WIDTH, 0);
        match *self {
            Self::News(news, age, stars) => {
                let (word, caption) = words(news);
                draw_picture(canvas, news, i32::from(age), stars);
                art::stamp(canvas, word, pixel(52, 172), age);
                canvas.paragraph(&caption, column(194), Style::TEXT.centred());
            }
            Self::Idea(name, idea) => {
                let height = TEXT.wrap(name, TEXT_WIDTH).count() as i32 * TEXT.line_height() + 3;
                canvas.fill(area(2, 95, 100, height), Paint::BLACK);
                canvas.paragraph(name, column(97), Style::TEXT.white().centred());
                canvas.paragraph(idea, column(99 + height), Style::TEXT);
            }
            Self::Clockwork { next, boss_in } => {
                canvas.fill(area(2, 190, 100, 2), Paint::BLACK);
                let boss = match boss_in {
                    0 => label!("with a boss!"),
                    waves => label!("Boss in ", waves + 1),
                };
                let lines = label!("Next wave:\n", next, " pieces\n", boss);
                canvas.paragraph(&lines, column(197), Style::TEXT.centred());
            }
        }
    }
}

/// Survival's two gears, turned so many sixths of a tooth.
pub fn draw_gears(canvas: &mut Canvas, turned: usize) {
    canvas.fill(area(4, 110, 96, 64), Paint::WHITE);
    canvas.sprite(&clockwork::WHEEL[turned % 12], pixel(6, 112));
    canvas.sprite(&clockwork::PINION[turned % 6], pixel(60, 125));
}

fn words(news: News) -> (&'static str, Label) {
    let plural = |count: u16| if count == 1 { "" } else { "s" };
    match news {
        News::Nothing => ("", Label::new()),
        News::Check(moves) => ("CHECK", label!(moves, " legal move", plural(moves.into()))),
        News::Cleared(Clear { turns, par, losses, .. }) => {
            let bonus = tuning::clear_bonus(turns, par);
            ("CLEAR", label!(turns, " of par ", par, '\n', losses, " lost\n+", bonus, " XP"))
        }
        News::LevelGained(level, points) => {
            ("LEVEL", label!("Level ", level, "\n+", points, " point", plural(points)))
        }
        News::LevelLost => ("DROP", label!("A level lost. Give up a piece.")),
        News::Drained(xp) => ("DRAIN", label!("No Black piece moved: -", xp, " XP")),
        News::IdleTripped => ("IDLE", label!("Too long with no strike. Give up a piece.")),
        News::Owed => ("OWED", label!("Give up a piece. Any but the King.")),
        News::MustPass => ("STUCK", label!("No legal move, so you pass.")),
        News::Frenzy(Role::Queen) => ("QUEEN", label!("A pawn got through.")),
        News::Frenzy(role) => ("FRENZY", label!("The ", role.name(), " hunts your King.")),
        News::Promoted(role) => ("RISEN", label!("Your pawn is now a ", role.name(), '.')),
        News::Reforged(_, None) => ("AEGIS", label!("She reforges, and acts at once.")),
        News::Reforged(_, Some(1)) => ("AGAIN", label!("It reforges. One life left.")),
        News::Reforged(_, Some(lives)) => ("AGAIN", label!("It reforges. ", lives, " lives left.")),
        News::Shattered => ("AEGIS", label!("Her aura shatters.")),
        News::Boss(role) => {
            ("BOSS", label!(tuning::boss(role).name, '\n', power(tuning::boss(role).power)))
        }
        News::Withdrew => ("SAVED", label!("Your King steps out of a mate.")),
        News::Refused(Refusal::TooDear) => {
            ("SHORT", label!("Too few points. Each new level pays 3."))
        }
        News::Refused(_) => ("FULL", label!("No room for another piece.")),
        News::Won(_) => ("DONE", label!("Every wave is cleared.")),
        News::Failed(Ending::NothingToForfeit) => ("FAILED", label!("No piece left to give up.")),
        News::Failed(_) => ("FAILED", label!("Checkmate. Wind back to see why.")),
    }
}

/// A boss's power in a few words.
pub fn power(power: Power) -> Label {
    match power {
        Power::LongReach => label!("Reach ", tuning::LONG_REACH),
        Power::InstantFrenzy => label!("Instant Frenzy"),
        Power::Mending => label!("Mends ", tuning::MENDED_HP, " HP"),
    }
}

fn draw_picture(canvas: &mut Canvas, news: News, age: i32, stars: bool) {
    // A piece slides up into place.
    let seat = PICTURE + offset(-23, -25 + 3 * (6 - age).max(0));
    match news {
        News::Check(moves) => draw_pulse(canvas, age, moves <= 2),
        News::Cleared(clear) if stars => {
            art::stars(canvas, PICTURE + offset(0, 3), clear.stars().min(age as u8 / 6))
        }
        News::Won(earned) if stars => art::stars(canvas, PICTURE + offset(0, 3), earned),
        News::Cleared(_) | News::Won(_) => {
            canvas.ring(PICTURE, 28, 3, Paint::BLACK);
            canvas.ring(PICTURE, 23, 1, Paint::BLACK);
            let tick = [(-12, 0), (-4, 9), (12, -10)].map(|(x, y)| PICTURE + offset(x, y));
            canvas.line(tick[0], tick[1], 5, Paint::BLACK);
            canvas.line(tick[1], tick[2], 5, Paint::BLACK);
        }
        News::LevelGained(..) => {
            let sky = &mut canvas.clipped(area(2, 95, 100, 60));
            for ray in 0..10 {
                let edge = |degrees| PICTURE + polar(ray * 36 + degrees + 2 * age, 60);
                sky.polygon(&[PICTURE, edge(0), edge(15)], Paint::BLACK);
            }
            art::large_white(sky, Role::Pawn, seat - offset(0, 3));
        }
        News::Frenzy(role) => {
            let chatter = if age < i32::from(LIVELY) { age % 3 * 2 - 2 } else { 0 };
            art::large_black(canvas, role, seat + offset(chatter, 0), age as usize);
            canvas.sprite(&clockwork::FRENZY, seat + offset(50, 4));
            canvas.sprite(&clockwork::FRENZY, seat + offset(-13, 14));
        }
        News::Reforged(role, _) | News::Boss(role) => {
            art::large_black(canvas, role, seat, age as usize)
        }
        News::Shattered => art::large_black(canvas, Role::Queen, seat, 0),
        News::Drained(_) => art::large_black(canvas, Role::Pawn, seat, 0),
        News::Promoted(role) => art::large_white(canvas, role, seat),
        News::LevelLost | News::IdleTripped | News::Owed | News::Refused(_) => {
            art::large_white(canvas, Role::Pawn, seat)
        }
        News::Failed(_) => {
            art::large_white(canvas, Role::King, seat);
            let crack = [(27, 12), (19, 24), (27, 30), (17, 46)].map(|(x, y)| seat + offset(x, y));
            for pair in crack.windows(2).take(age as usize / 4) {
                canvas.line(pair[0], pair[1], 3, Paint::BLACK);
            }
        }
        News::MustPass | News::Withdrew => art::large_white(canvas, Role::King, seat),
        News::Nothing => {}
    }
}

/// A heart trace that draws itself, and all but flatlines when the King has few ways out.
fn draw_pulse(canvas: &mut Canvas, age: i32, faint: bool) {
    const TRACE: [(i32, i32); 11] = [
        (0, 0),
        (14, 0),
        (20, -20),
        (27, 18),
        (32, 0),
        (50, 0),
        (55, -14),
        (61, 12),
        (66, 0),
        (80, 0),
        (88, 0),
    ];
    canvas.rounded(area(6, 100, 92, 52), 3, Paint::BLACK);
    let screen = &mut canvas.clipped(area(8, 100, (5 * age).min(88), 52));
    let point = |(x, y): (i32, i32)| pixel(8 + x, PICTURE.y + if faint { y / 4 } else { y });
    for pair in TRACE.windows(2) {
        screen.line(point(pair[0]), point(pair[1]), if faint { 1 } else { 2 }, Paint::WHITE);
    }
}
