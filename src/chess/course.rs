//! The ways to play, and where the waves of each come from.

use super::champion::Champion;
use super::code::RunCode;
use super::generate::generate_wave;
use super::position::Wave;
use super::rule::Rule;
use super::story::{CHAPTERS, Chapter, LESSONS, SetWave};
use super::tuning;

/// The game that a set of runs and records belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Clockwork Waves.
    Chess,
    /// Siege.
    Siege,
}

impl Variant {
    /// The waves of a run of this mode that starts from a code.
    pub const fn course(self, mode: Mode, code: RunCode) -> Course {
        match (self, mode) {
            (Self::Siege, Mode::Campaign) => Course::Campaign(code.seed()),
            (Self::Siege, _) => Course::Siege(code.seed()),
            (Self::Chess, _) => Course::Survival(code.seed()),
        }
    }
}

/// The ways to play. Each can have one run in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mode {
    Lesson,
    Story,
    /// A Survival run or a Siege.
    Endless,
    Daily,
    Campaign,
}

impl Mode {
    /// How many there are.
    pub const COUNT: usize = 5;

    /// The mode of a run on this course.
    pub const fn of(course: Course, is_daily: bool) -> Self {
        match course {
            Course::Lesson(_) | Course::Workshop => Self::Lesson,
            Course::Story(_) => Self::Story,
            Course::Campaign(_) => Self::Campaign,
            _ if is_daily => Self::Daily,
            Course::Survival(_) | Course::Siege(_) => Self::Endless,
        }
    }
}

/// The source of a run's waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Endless waves, drawn from this seed.
    Survival(u32),
    /// This chapter of the story, from 0.
    Story(u8),
    /// This lesson or puzzle, as an index of [`LESSONS`].
    Lesson(u8),
    /// Endless and larger waves, drawn from this seed, with batons to throw at them.
    Siege(u32),
    /// Siege's campaign with this seed. The run waits in camp to be [given](super::Run::set_wave) each wave.
    Campaign(u32),
    /// One wave from the workshop, which is given to the run in camp.
    Workshop,
}

impl Course {
    /// Whether the waves are drawn, and never run out.
    pub const fn is_endless(self) -> bool {
        matches!(self, Self::Survival(_) | Self::Siege(_))
    }

    /// Whether it is Siege's campaign.
    pub const fn is_campaign(self) -> bool {
        matches!(self, Self::Campaign(_))
    }

    /// Whether batons are thrown on it.
    pub const fn has_batons(self) -> bool {
        matches!(self, Self::Siege(_) | Self::Campaign(_))
    }

    /// The chapter or lesson, unless the waves are drawn.
    pub fn chapter(self) -> Option<&'static Chapter> {
        match self {
            Self::Story(index) => CHAPTERS.get(usize::from(index)),
            Self::Lesson(index) => LESSONS.get(usize::from(index)),
            _ => None,
        }
    }

    /// Whose chapter it is.
    pub fn champion(self) -> Option<Champion> {
        self.chapter()?.champion
    }

    /// The rule that its waves land under.
    pub fn rule(self) -> Option<Rule> {
        self.champion().map(Champion::rule)
    }

    /// What menus call a run on it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Survival(_) => "Survival",
            Self::Siege(_) => "Endless",
            Self::Campaign(_) => "Campaign",
            Self::Workshop => "Workshop",
            Self::Story(_) | Self::Lesson(_) => self.chapter().map_or("", |it| it.title),
        }
    }

    /// The composed wave of this number, from 1.
    pub fn set_wave(self, number: u16) -> Option<&'static SetWave> {
        self.chapter()?.waves.get(usize::from(number).checked_sub(1)?)
    }

    /// Whether the player has the camp before the first wave. Otherwise that wave lands at once.
    pub fn opens_in_camp(self) -> bool {
        match self {
            Self::Survival(_) | Self::Workshop => false,
            Self::Story(_) | Self::Siege(_) | Self::Campaign(_) => true,
            Self::Lesson(_) => self.set_wave(1).is_some_and(|wave| !wave.camp.is_empty()),
        }
    }

    /// Fills `wave` with the wave of this number, or empties it if the course is shorter.
    pub fn wave(self, number: u16, wave: &mut Wave) {
        wave.clear();
        if let Self::Survival(seed) = self {
            generate_wave(seed, number, tuning::budget(number), wave);
        } else if let Self::Siege(seed) = self {
            generate_wave(seed, number, tuning::siege_budget(number), wave);
        } else if let Some(set) = self.set_wave(number) {
            wave.extend(set.enemies.iter().copied());
        }
    }
}
