//! The left panel's slot: the wave's idea or the clockwork, and news as it happens.

use super::showpiece::{STAGE, Showpiece};
use crate::chess::tuning::{self, Power};
use crate::chess::{Clear, Ending, Refusal, Role, SetWave};
use crate::fx::{Effect, STAMP_FRAMES, stamp};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Label, Paint, Style, TEXT, area, pixel};
use crate::label;
use crate::screens::Shared;

const PANEL: Area = area(0, 95, 104, 145);
const SLOT: Area = area(2, 95, 100, 143);
/// How wide the slot's text may be.
pub const TEXT_WIDTH: i32 = 94;
/// News moves for this many frames, and stays for this many.
const LIVELY: u8 = 60;
const SHOWN: u8 = 110;
/// It has this long before the next takes its place.
const ITS_TURN: u8 = 44;
const MAX_WAITING: usize = 3;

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
    /// The last piece in Frenzy has fallen.
    Calmed,
    /// A blow has bounced, and left so many HP.
    Cracked(Role, u8),
    Promoted(Role),
    /// A recruit is in hand.
    Chosen(Role),
    /// A run begins with this army.
    InService(u8),
    /// With the size of the army.
    Recruited(Role, u8),
    Forfeited(Role),
    /// The next wave's number and size.
    Filed(u16, u8),
    /// The watchdog has stepped in, for this many times in all.
    Fault(u16),
    /// With a boss's lives left.
    Reforged(Role, Option<u8>),
    Shattered,
    Boss(Role),
    Withdrew,
    Refused(Refusal),
    Failed(Ending),
    /// A chapter, with the stars of its last wave.
    Won(u8),
    /// A lesson.
    Learnt,
}

impl News {
    /// The effect that it shows, if it has one of its own.
    fn effect(self) -> Option<Effect> {
        Some(match self {
            Self::Check(..=2) => Effect::Flatline,

            Self::Cleared(_) => Effect::CaseClosed,
            Self::LevelGained(..) => Effect::LevelCard,
            Self::LevelLost | Self::IdleTripped => Effect::Reputation,
            Self::Drained(_) => Effect::WarmUp,
            Self::Frenzy(_) => Effect::Geiger,
            Self::Calmed => Effect::Drain,
            Self::Cracked(..) => Effect::XRay,
            Self::Promoted(_) => Effect::Weld,
            Self::Chosen(_) => Effect::CardSeat,
            Self::InService(_) => Effect::InService,
            Self::Recruited(..) => Effect::Flush,
            Self::Forfeited(_) => Effect::PartDrop,
            Self::Filed(..) => Effect::Filed,
            Self::Fault(_) => Effect::Fault,
            Self::Reforged(..) => Effect::Reforge,
            Self::Shattered => Effect::AuraLost,
            Self::Refused(_) => Effect::Clang,
            Self::Failed(_) => Effect::Filament,
            Self::Learnt => Effect::InkStamp,
            _ => return None,
        })
    }

    /// Whether it stays until it is replaced.
    fn is_held(self) -> bool {
        matches!(self, Self::LevelLost | Self::IdleTripped | Self::Owed | Self::MustPass)
            || self.is_an_ending()
    }

    fn is_an_ending(self) -> bool {
        matches!(self, Self::Failed(_) | Self::Won(_) | Self::Learnt)
    }

    /// Whether it can wait for older news. What answers a press, or plays on the board too, cannot.
    fn can_wait(self) -> bool {
        matches!(
            self,
            Self::Check(_)
                | Self::Cleared(_)
                | Self::LevelGained(..)
                | Self::Drained(_)
                | Self::Frenzy(_)
                | Self::Filed(..)
                | Self::Won(_)
                | Self::Learnt
        )
    }
}

/// The news on show, how old it is, and what is to follow.
pub struct Notice {
    pub news: News,
    age: u8,
    waiting: heapless::Deque<News, MAX_WAITING>,
}

impl Notice {
    pub const NONE: Self =
        Self { news: News::Nothing, age: SHOWN, waiting: heapless::Deque::new() };

    /// Shows news now or in its turn, and gives the effect that has begun.
    pub fn post(&mut self, news: News) -> Option<Effect> {
        if news.can_wait() && self.age < ITS_TURN && self.waiting.push_back(news).is_ok() {
            return None;
        }
        self.waiting.clear();
        self.show(news)
    }

    fn show(&mut self, news: News) -> Option<Effect> {
        (self.news, self.age) = (news, if news == News::Nothing { SHOWN } else { 0 });
        news.effect()
    }

    /// Drops what the next turn makes untrue.
    pub fn move_on(&mut self) {
        self.waiting.clear();
        if matches!(self.news, News::Check(_) | News::MustPass) {
            self.show(News::Nothing);
        }
    }

    /// Whether older news is keeping newer waiting.
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether all news has had its time.
    pub fn is_over(&self) -> bool {
        self.age == SHOWN && !self.is_behind()
    }

    /// Goes straight to the newest.
    pub fn catch_up(&mut self) -> Option<Effect> {
        let newest = self.waiting.pop_back()?;
        self.waiting.clear();
        self.show(newest)
    }

    /// Frames since the end of the run was shown, until that grows old.
    pub fn age_of_ending(&self) -> Option<i32> {
        self.news.is_an_ending().then_some(self.age.into())
    }

    /// Ages a frame, unless it is new and not yet `drawn`. Gives the effect that has begun.
    pub fn tick(&mut self, drawn: bool) -> Option<Effect> {
        self.age = SHOWN.min(self.age + u8::from(self.age > 0 || drawn));
        match self.age {
            ITS_TURN.. if self.is_behind() => {
                self.waiting.pop_front().and_then(|next| self.show(next))
            }
            SHOWN if !self.news.is_held() => self.show(News::Nothing),
            _ => None,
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

    /// Draws it over what was `drawn`. Once the stamp is down, only the picture moves.
    pub fn draw(&self, canvas: &mut Canvas, drawn: Option<Self>, shared: &Shared) {
        if let (Self::News(news, age, stars), Some(Self::News(old, old_age, _))) = (*self, drawn)
            && news == old
            && i32::from(old_age.min(age)) >= STAMP_FRAMES
        {
            canvas.fill(STAGE, Paint::WHITE);
            return Showpiece::new(age, shared.allowed()).draw(canvas, news, stars);
        }
        canvas.fill(PANEL, Paint::BLACK);
        canvas.rounded(SLOT, 3, Paint::WHITE);
        let canvas = &mut canvas.clipped(SLOT);
        let column = |y| area(5, y, TEXT_WIDTH, 0);
        match *self {
            Self::News(news, age, stars) => {
                let (word, caption) = words(news);
                Showpiece::new(age, shared.allowed()).draw(canvas, news, stars);
                stamp(canvas, word, pixel(52, 172), age.into());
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
        News::Calmed => ("CALM", label!("No piece is in Frenzy now.")),
        News::Cracked(_, hp) => ("CRACK", label!("Its armour holds, with ", hp, " HP left.")),
        News::Recruited(role, army) => {
            ("HIRED", label!("A ", role.name(), " joins.\nArmy of ", army, '.'))
        }
        News::Chosen(role) => ("PLACE", label!("Find a square for your ", role.name(), '.')),
        News::InService(army) => {
            ("ARMY", label!(tuning::ARMIES[usize::from(army)].name, "\ntakes the field."))
        }
        News::Learnt => ("LEARNT", label!("The lesson is done.")),
        News::Forfeited(role) => ("GONE", label!("Your ", role.name(), " is given up.")),
        News::Filed(wave, pieces) => ("NEXT", label!("Wave ", wave, '\n', pieces, " pieces")),
        News::Fault(_) => ("FAULT", label!("A piece stuck, and was set on its square.")),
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
