//! The runs in progress, a section for each mode. One with no run is empty.

use super::campaign;
use super::types::{self, ChapterId, LessonId, RunCounts};
use crate::chess::{Enemy, History, Mode, PastTurn, Phase, Position, Rule, Run, RunSetup, Session};
use crate::save::{Reader, Refusal, Section, Writer, require};
use crate::screens::chess::Waves;
use crate::siege::{Campaign, SiegeRecords, Visit};
use crate::store::{Full, Image, Sections};

crate::stored! {
    enum Course for crate::chess::Course {
        Survival(seed: u32),
        Story(chapter: ChapterId),
        Lesson(lesson: LessonId),
        Siege(seed: u32),
        Campaign(seed: u32),
        Workshop,
    }
}

pub const CHESS: &[(Mode, Section)] = &[
    (Mode::Lesson, section("chess/run/lesson", "the chess lesson in progress")),
    (Mode::Story, section("chess/run/story", "the story wave in progress")),
    (Mode::Endless, section("chess/run/survival", "the Survival run in progress")),
    (Mode::Daily, section("chess/run/daily", "the Daily run in progress")),
];
pub const SIEGE: &[(Mode, Section)] = &[
    (Mode::Endless, section("siege/run/endless", "the Siege in progress")),
    (Mode::Daily, section("siege/run/daily", "the Daily Siege in progress")),
    (Mode::Campaign, section("siege/run/campaign", "the campaign in progress")),
];

const fn section(tag: &'static str, name: &'static str) -> Section {
    Section::new(tag, 3, name)
}

/// Each run begins with its place in the order that Continue offers: 0 is at the table.
///
/// Every run has a visit to the lawn stored with it, which is empty unless `siege` gives one.
pub fn write(
    modes: &[(Mode, Section)],
    waves: &mut Waves,
    siege: Option<&SiegeRecords>,
    image: &mut Image,
    all: bool,
) -> Result<(), Full> {
    let have_moved = waves.career.set_aside.take_changed() || all;
    for (mode, section) in modes {
        let mut sessions = (0_u8..).zip(waves.career.sessions());
        match sessions.find(|(_, session)| session.is_live_in(*mode)) {
            None => section.write(image, &mut |_| Ok(()))?,
            Some((1.., _)) if !have_moved => {}
            Some((place, Session { run, setup, history })) => {
                section.write(image, &mut |writer| {
                    writer.put_plain(&place)?;
                    writer.put::<types::RunSetup, _>(setup)?;
                    writer
                        .put::<types::Visit, _>(siege.map_or(&Visit::NONE, |it| it.visit(*mode)))?;
                    write_run(run, writer)?;
                    write_history(history, *mode, writer)?;
                    match siege.filter(|_| *mode == Mode::Campaign) {
                        Some(siege) => writer.put::<campaign::Campaign, _>(&siege.campaign),
                        None => Ok(()),
                    }
                })?
            }
        }
    }
    Ok(())
}

#[inline(never)]
pub fn read(
    modes: &[(Mode, Section)],
    waves: &mut Waves,
    mut siege: Option<&mut SiegeRecords>,
    sections: &mut Sections,
) {
    waves.career.clear_runs();
    let mut session = Session::NONE;
    for (mode, section) in modes {
        let mut place = None;
        let (mut visit, mut campaign) = (Visit::NONE, None);
        let is_read = section.read(sections, &mut |reader| {
            place = None;
            if reader.is_empty() {
                return Ok(());
            }
            place = Some(reader.take_plain::<u8>()?);
            session.setup = reader.take::<types::RunSetup, RunSetup>()?;
            visit = reader.take::<types::Visit, _>()?;
            read_run(&mut session.run, reader)?;
            read_history(&mut session.history, *mode, reader)?;
            if *mode == Mode::Campaign {
                campaign = Some(reader.take::<campaign::Campaign, Campaign>()?);
            }
            let Session { run, setup, history } = &session;
            require(history.leads_to(run) && visit.fits(run, campaign.as_ref()))?;
            require(campaign.is_none_or(|it| it.fits(run)))?;
            require(setup.fits(run, waves.career.variant) && session.mode() == *mode)
        });
        if let Some(place) = place.filter(|_| is_read) {
            if let Some(siege) = &mut siege {
                *siege.visit_mut(*mode) = visit;
                siege.campaign = campaign.unwrap_or(siege.campaign);
            }
            waves.career.restore(place.into(), &mut session);
        }
    }
    waves.reopen_table();
}

fn write_run(run: &Run, writer: &mut Writer) -> Result<(), Full> {
    writer.put::<Course, _>(&run.course)?;
    writer.put::<types::Camp, _>(&run.camp())?;
    writer.put_plain(&RunCounts {
        in_camp: run.phase == Phase::Camp,
        turns: run.turns,
        par: run.par,
        losses: run.losses,
        idle: run.idle,
        forfeits: run.forfeits,
        batons: run.batons,
        toppled: run.toppled,
        recruits: run.recruits.0,
    })?;
    writer.put::<Option<types::Withdrawal>, _>(&run.withdrawal)?;
    write_black(&run.position, writer)?;
    writer.put_list::<types::Enemy, Enemy>(run.preview.iter())?;
    if run.course.is_campaign() { campaign::write_run(run, writer) } else { Ok(()) }
}

#[inline(never)]
fn read_run(run: &mut Run, reader: &mut Reader) -> Result<(), Refusal> {
    run.abandon();
    run.course = reader.take::<Course, _>()?;
    run.set_camp(&reader.take::<types::Camp, _>()?);
    let counts: RunCounts = reader.take_plain()?;
    RunCounts {
        turns: run.turns,
        par: run.par,
        losses: run.losses,
        idle: run.idle,
        forfeits: run.forfeits,
        batons: run.batons,
        toppled: run.toppled,
        recruits: run.recruits.0,
        in_camp: _,
    } = counts;
    run.withdrawal = reader.take::<Option<types::Withdrawal>, _>()?;
    read_black(&mut run.position, reader)?;
    read_enemies(reader, &mut |it| run.preview.push(it).is_ok())?;
    if run.course.is_campaign() {
        campaign::read_run(run, reader)?;
    }
    require(run.resume(counts.in_camp))
}

/// The turns that a loss would rewind through and, if there are any, the position before them.
fn write_history(history: &History, mode: Mode, writer: &mut Writer) -> Result<(), Full> {
    writer.put_list::<types::PastTurn, PastTurn>(history.turns.iter())?;
    if history.turns.is_empty() {
        return Ok(());
    }
    writer.put::<types::Army, _>(&history.start.army)?;
    writer.put::<types::Element, _>(&history.start.element)?;
    if mode == Mode::Campaign {
        writer.put::<campaign::Kit, _>(&history.start.kit)?;
    }
    write_black(&history.start, writer)
}

/// Version 1 of the section had none.
#[inline(never)]
fn read_history(history: &mut History, mode: Mode, reader: &mut Reader) -> Result<(), Refusal> {
    history.clear();
    if reader.version() > 1 {
        reader.take_into::<types::PastTurn, _, _>(&mut history.turns)?;
    }
    if history.turns.is_empty() {
        return Ok(());
    }
    history.start = Position::new(reader.take::<types::Army, _>()?);
    history.start.element = reader.take::<types::Element, _>()?;
    if mode == Mode::Campaign {
        history.start.kit = campaign::read_kit(reader)?;
    }
    read_black(&mut history.start, reader)
}

/// Black's pieces, and the rule that they play by.
fn write_black(position: &Position, writer: &mut Writer) -> Result<(), Full> {
    writer.put::<Option<types::Rule>, _>(&position.rule)?;
    writer.put::<Option<u8>, _>(&position.resting)?;
    writer.put_list::<types::Enemy, Enemy>(position.enemies().iter())
}

/// Before version 3 there were no rules, so a wave from then is played to its end without one.
fn read_black(position: &mut Position, reader: &mut Reader) -> Result<(), Refusal> {
    if reader.version() > 2 {
        position.rule = reader.take::<Option<types::Rule>, _>()?;
        position.resting = reader.take::<Option<u8>, _>()?;
    }
    require(position.resting.is_none() || position.rule == Some(Rule::NoRepeats))?;
    read_enemies(reader, &mut |it| position.add(it))
}

fn read_enemies(reader: &mut Reader, add: &mut dyn FnMut(Enemy) -> bool) -> Result<(), Refusal> {
    let each = |it: Enemy| require(it.is_valid() && add(it));
    if reader.version() > 2 {
        reader.take_list::<types::Enemy, Enemy>(each)
    } else {
        reader.take_list::<types::EnemyV2, Enemy>(each)
    }
}
