//! Turns a save of version 1 into sections, each of its own version 1.
//!
//! Both formats are fixed, so this file uses no other stored or live type and never changes.
//! Version 1 is one run of postcard values. Most parts have the same bytes in a section, and their
//! types here serve only to find where they end.

use super::{Reader, Refusal, Section, Writer};
use crate::store::{Full, Image};
use serde::Deserialize;
use serde::de::DeserializeOwned;

// Version 1 knew these by their places.
const CHAPTERS: [&str; 6] = ["steinitz", "lasker", "capablanca", "alekhine", "tal", "fischer"];
const LESSONS: [&str; 16] = [
    "pawn",
    "crank",
    "knight",
    "bishop",
    "rook",
    "queen",
    "king",
    "order",
    "priority",
    "check",
    "frenzy",
    "xp",
    "armour",
    "elements",
    "aegis",
    "last-stand",
];
const OPPONENTS: [&str; 8] =
    ["pelle", "ebba", "otto", "runa", "sixten", "linnea", "ansgar", "tyra"];
const DRILLS: [&str; 9] = [
    "eight-metres",
    "the-group",
    "doubles",
    "king-shots",
    "to-the-mark",
    "round-the-pitch",
    "advantage-line",
    "crosswind",
    "the-heap",
];
const TRICKS: [&str; 12] = [
    "dominoes",
    "the-split",
    "kubb-on-kubb",
    "the-apple",
    "the-needle",
    "pyramid",
    "over-the-wall",
    "the-gale",
    "the-long-slide",
    "regicide",
    "bodyguards",
    "strike",
];
const TROPHIES: [&str; 24] = [
    "graduate",
    "usurper",
    "stargazer",
    "grandmaster",
    "cavalier",
    "stronghold",
    "clockstopper",
    "early-bird",
    "apprentice",
    "kingfall",
    "two-birds",
    "long-arm",
    "gold-standard",
    "magician",
    "climber",
    "champion",
    "squire",
    "timber",
    "skittles",
    "clean-sweep",
    "wrecker",
    "besieger",
    "conqueror",
    "court-fool",
];
const MATCHES: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

// An enum with no data is one byte, as a `u8` is.
type Name = heapless::String<10>;
type Options = [u8; 7];
type BestRun = (Name, u16, u32, u32);
type Score = (u32, u16, u16, u16);
type Enemy = [u8; 12];
type Feats = (u32, u8, u16, u16, bool);
type Statistics = [u32; 12];
type Player = (Name, u32, u32, Statistics);
type Terms = ([u8; 4], Option<u8>);
/// The aim, whether a kubb is thrown and with what spin, the swing and the difficulty.
type Throw = ([i32; 5], Option<u8>, [i32; 3], u8);
type Ticket = (u32, bool, bool, Option<Throw>);
type Series = [u8; 5];
type Kubb = (KubbRole, u8, [i32; 2]);
/// What follows the referee's ten kubbs.
type Referee = ([i32; 2], u8, u8, u16, u8, Option<u8>);
type TurnLine = (u16, [u8; 4], heapless::Vec<Mark, 6>);
type Pose = [i32; 7];
type PracticeState = ([u8; 3], [u32; 3], Option<(u8, [i32; 3])>);

#[derive(Deserialize)]
struct Camp {
    by_role: [u64; 6],
    _all: u64,
    element: u8,
    score: Score,
    wave: u16,
}

#[derive(Clone, Copy, Deserialize)]
enum Course {
    Survival(u32),
    Story(u8),
    Lesson(u8),
    Siege(u32),
}

#[derive(PartialEq, Deserialize)]
enum Phase {
    Camp,
    Thinking,
    Move,
    Pass,
    Forfeit,
    Over(u8),
}

#[derive(Clone, Copy, Deserialize)]
enum Seat {
    Player(u8),
    Computer(u8),
}

#[derive(Deserialize)]
enum Practice {
    Open,
    Lesson,
    Drill(usize),
    Trick(usize),
}

#[derive(PartialEq, Deserialize)]
enum MatchPart {
    Toss(Option<(u8, bool)>),
    Choice(u8),
    Game,
}

#[derive(PartialEq, Deserialize)]
enum KubbRole {
    Base,
    Field,
    Fallen,
    InHand(u8),
    Landed([u8; 3]),
    Punished,
}

#[derive(PartialEq, Deserialize)]
enum Mark {
    Miss,
    Forfeit,
    Field(u8),
    Base(u8),
    King,
}

#[derive(PartialEq, Deserialize)]
enum Toss {
    Lies(i32),
    Toppled,
}

#[derive(PartialEq, Deserialize)]
enum Piece {
    Kubb(u8),
    King,
    Baton,
}

/// The save is not as version 1 wrote them.
struct Malformed;

impl From<Refusal> for Malformed {
    fn from(_: Refusal) -> Self {
        Self
    }
}

impl From<Full> for Malformed {
    fn from(_: Full) -> Self {
        Self
    }
}

type Done = Result<(), Malformed>;

pub fn migrate(contents: &[u8], image: &mut Image) -> bool {
    let mut old = Old { reader: Reader::new(contents, 1), image };
    old.everything().is_ok() && old.reader.is_empty()
}

/// What is left of the old save, and the sections made so far.
struct Old<'a, 'b> {
    reader: Reader<'a>,
    image: &'b mut Image,
}

impl<'a> Old<'a, '_> {
    fn everything(&mut self) -> Done {
        self.section("options", "", &mut copy::<Options>)?;
        self.section("spares", "", &mut |_, new| Ok(new.put_plain(&0_u8)?))?;
        self.career(true)?;
        self.club()?;
        self.matches()?;
        self.practice()?;
        let feats = self.career(false)?;
        self.section("siege/feats", "", &mut |old, new| {
            new.put_plain(&feats)?;
            copy::<bool>(old, new)
        })?;
        self.section("trophies", "", &mut |old, new| {
            let (earned, unseen): (u32, u32) = old.take_plain()?;
            new.put_plain(&(earned.count_ones() as u8))?;
            for trophy in (0..32).filter(|trophy| earned >> trophy & 1 == 1) {
                new.put_plain(&(id(&TROPHIES, trophy)?, unseen >> trophy & 1 == 1))?;
            }
            Ok(())
        })?;
        // The title and the options came before the three games.
        self.section("last-game", "", &mut |old, new| {
            Ok(new.put_plain(&old.take_plain::<u8>()?.wrapping_sub(2))?)
        })
    }

    fn section(
        &mut self,
        tag: &'static str,
        id: &'static str,
        convert: &mut dyn FnMut(&mut Reader<'a>, &mut Writer) -> Done,
    ) -> Done {
        let write = &mut |new: &mut Writer| convert(&mut self.reader, new).map_err(|_| Full);
        Ok(Section::new(tag, 1, "").of(id).write(self.image, write)?)
    }

    /// Siege had lessons and a story too, which stayed empty; and chess had feats.
    #[inline(never)]
    fn career(&mut self, is_chess: bool) -> Result<Feats, Malformed> {
        let tag = if is_chess { "chess/records" } else { "siege/records" };
        self.section(tag, "", &mut |old, new| {
            copy::<Name>(old, new)?;
            copy_list::<BestRun>(old, new)?;
            copy::<Option<(u32, u16)>>(old, new)
        })?;
        let lessons: heapless::Vec<bool, 16> = self.reader.take_plain()?;
        if is_chess {
            self.section("chess/lessons", "", &mut |_, new| {
                let done = || LESSONS.iter().zip(&lessons).filter(|it| *it.1);
                new.put_plain(&(done().count() as u8))?;
                Ok(done().try_for_each(|(lesson, _)| new.put_plain(lesson))?)
            })?;
        }
        for chapter in 0..self.reader.take_plain::<u8>()? {
            let id = id(&CHAPTERS, chapter.into())?;
            if is_chess {
                self.section("chess/story/", id, &mut chapter_stops)?;
            } else {
                span::<[(u8, Option<()>); 10]>(&mut self.reader)?;
            }
        }

        let (tag, modes): (_, &[_]) = match is_chess {
            true => ("chess/run/", &["survival", "daily", "story", "lesson"]),
            false => ("siege/run/", &["endless", "daily"]),
        };
        modes.iter().try_for_each(|mode| self.section(tag, mode, &mut |_, _| Ok(())))?;
        let ticket_at_table: Ticket = self.reader.take_plain()?;
        for place in 1..=3 {
            let run = Run::read(&mut self.reader)?;
            let ticket = self.reader.take_plain()?;
            self.run(tag, modes, place, &ticket, &run)?;
        }
        let (_best_before_this_run, feats): (u16, Feats) = self.reader.take_plain()?;
        let run = Run::read(&mut self.reader)?;
        self.run(tag, modes, 0, &ticket_at_table, &run).map(|()| feats)
    }

    #[inline(never)]
    fn run(
        &mut self,
        tag: &'static str,
        modes: &[&'static str],
        place: u8,
        ticket: &Ticket,
        run: &Run,
    ) -> Done {
        let mode = match run.course {
            _ if matches!(run.phase, Phase::Over(_)) => return Ok(()),
            Course::Survival(_) | Course::Siege(_) => usize::from(ticket.1),
            Course::Story(_) => 2,
            Course::Lesson(_) => 3,
        };
        self.section(tag, id(modes, mode)?, &mut |_, new| {
            new.put_plain(&(place, ticket))?;
            match run.course {
                Course::Survival(seed) => new.put_plain(&(0_u8, seed)),
                Course::Story(it) => new.put_plain(&(1_u8, id(&CHAPTERS, it.into())?)),
                Course::Lesson(it) => new.put_plain(&(2_u8, id(&LESSONS, it.into())?)),
                Course::Siege(seed) => new.put_plain(&(3_u8, seed)),
            }?;
            for part in [run.army, run.element, run.score_and_wave] {
                new.put_bytes(part)?;
            }
            new.put_plain(&(run.phase == Phase::Camp))?;
            Ok([run.counts, run.black_and_next].into_iter().try_for_each(|it| new.put_bytes(it))?)
        })
    }

    #[inline(never)]
    fn club(&mut self) -> Done {
        self.section("kubb/players", "", &mut |old, new| {
            copy_list::<Player>(old, new)?;
            let seats = copy_seats(old, new)?;
            copy::<(Terms, u8, bool)>(old, new)?;
            // The ladder was played by the first person in those seats.
            let challenger = match seats {
                [Seat::Player(player), _] | [_, Seat::Player(player)] => player,
                _ => 0,
            };
            Ok(new.put_plain(&challenger)?)
        })?;
        self.section("kubb/records", "", &mut |old, new| {
            let rungs_won: u8 = old.take_plain()?;
            new.put_plain(OPPONENTS.get(..rungs_won.into()).as_ref().ok_or(Malformed)?)?;
            for ids in [&DRILLS[..], &TRICKS] {
                let bests: heapless::Vec<Option<u8>, 12> = old.take_plain()?;
                new.put_plain(&(bests.iter().flatten().count() as u8))?;
                for (place, best) in bests.iter().enumerate() {
                    if let Some(best) = best {
                        new.put_plain(&(id(ids, place)?, best))?;
                    }
                }
            }
            copy::<bool>(old, new)
        })
    }

    #[inline(never)]
    fn matches(&mut self) -> Done {
        let count: u8 = self.reader.take_plain()?;
        for (place, id) in (0..).zip(MATCHES) {
            self.section("kubb/match/", id, &mut |old, new| {
                if place >= count {
                    return Ok(());
                }
                // The latest played came first, and now has the highest number.
                new.put_plain(&u32::from(count - place))?;
                copy_seats(old, new)?;
                copy::<(bool, Terms, MatchPart, Series)>(old, new)?;
                (0..10).try_for_each(|_| copy::<Kubb>(old, new))?;
                copy::<(Referee, [Statistics; 2])>(old, new)?;
                copy_list::<TurnLine>(old, new)?;
                copy::<(u8, Option<[Toss; 2]>, u32)>(old, new)?;
                copy_lawn_and_throw(old, new)
            })?;
        }
        Ok(())
    }

    #[inline(never)]
    fn practice(&mut self) -> Done {
        self.section("kubb/practices", "", &mut |old, new| {
            // Nothing is kept, or it is the latest thing played, or a match came after it.
            let kept: u8 = old.take_plain()?;
            new.put_plain(&(kept == 1, u8::from(kept > 0)))?;
            if kept == 0 {
                return Ok(());
            }
            match old.take_plain()? {
                Practice::Open => new.put_plain(&0_u8),
                Practice::Lesson => new.put_plain(&1_u8),
                Practice::Drill(it) => new.put_plain(&(2_u8, id(&DRILLS, it)?)),
                Practice::Trick(it) => new.put_plain(&(3_u8, id(&TRICKS, it)?)),
            }?;
            copy::<PracticeState>(old, new)?;
            copy_lawn_and_throw(old, new)
        })
    }
}

/// A run, with the parts that keep their bytes left as they are.
struct Run<'a> {
    course: Course,
    phase: Phase,
    army: &'a [u8],
    element: &'a [u8],
    black_and_next: &'a [u8],
    score_and_wave: &'a [u8],
    counts: &'a [u8],
}

impl<'a> Run<'a> {
    #[inline(never)]
    fn read(old: &mut Reader<'a>) -> Result<Self, Malformed> {
        let (course, phase) = old.take_plain()?;
        let army = span::<[u64; 6]>(old)?;
        let _all_of_the_army: u64 = old.take_plain()?;
        Ok(Self {
            course,
            phase,
            army,
            element: span::<u8>(old)?,
            black_and_next: span::<[heapless::Vec<Enemy, 16>; 2]>(old)?,
            score_and_wave: span::<(Score, u16)>(old)?,
            counts: span::<([u16; 2], [u8; 5], u64, Option<(u8, u64)>)>(old)?,
        })
    }
}

fn chapter_stops(old: &mut Reader, new: &mut Writer) -> Done {
    new.put_plain(&10_u8)?;
    for _ in 0..10 {
        let (stars, camp): (u8, Option<Camp>) = old.take_plain()?;
        new.put_plain(&(stars, camp.map(|it| (it.by_role, it.element, it.score, it.wave))))?;
    }
    Ok(())
}

fn copy_seats(old: &mut Reader, new: &mut Writer) -> Result<[Seat; 2], Malformed> {
    let seats: [Seat; 2] = old.take_plain()?;
    for seat in seats {
        match seat {
            Seat::Player(player) => new.put_plain(&(0_u8, player)),
            Seat::Computer(rung) => new.put_plain(&(1_u8, id(&OPPONENTS, rung.into())?)),
        }?;
    }
    Ok(seats)
}

fn copy_lawn_and_throw(old: &mut Reader, new: &mut Writer) -> Done {
    copy::<u32>(old, new)?;
    copy_list::<Pose>(old, new)?;
    copy::<([u32; 2], [i32; 3])>(old, new)?;
    copy_list::<Piece>(old, new)?;
    copy::<Option<Throw>>(old, new)
}

fn id(ids: &[&'static str], place: usize) -> Result<&'static str, Malformed> {
    ids.get(place).copied().ok_or(Malformed)
}

/// The bytes of the next value.
#[inline(never)]
fn span<'a, T: DeserializeOwned>(old: &mut Reader<'a>) -> Result<&'a [u8], Malformed> {
    let before = old.rest;
    old.take_plain::<T>()?;
    Ok(&before[..before.len() - old.rest.len()])
}

fn copy<T: DeserializeOwned>(old: &mut Reader, new: &mut Writer) -> Done {
    Ok(new.put_bytes(span::<T>(old)?)?)
}

/// No list had as many as 128 values, so its length is one byte.
fn copy_list<T: DeserializeOwned>(old: &mut Reader, new: &mut Writer) -> Done {
    let count: u8 = old.take_plain()?;
    new.put_plain(&count)?;
    (0..count).try_for_each(|_| copy::<T>(old, new))
}
