//! All that a loaded save holds, and where each game in it leads, as lines of text.

use kingfall::Game;
use kingfall::chess::{CHAPTERS, Camp, Enemy, Events, LESSONS, Run};
use kingfall::kubb::club::{Club, Seat};
use kingfall::kubb::contest::{self, Match, Need, Statistics};
use kingfall::kubb::ladder::LADDER;
use kingfall::kubb::lawn::Lawn;
use kingfall::kubb::opponent::{Level, Opponent};
use kingfall::kubb::practice::{self, DRILLS, Practice, TRICKS};
use kingfall::kubb::series::Team;
use kingfall::kubb::throw::Throw;
use kingfall::math::Random;
use kingfall::physics::Work;
use kingfall::screens::chess::Waves;
use kingfall::siege::{SiegeRecords, Yard};
use kingfall::trophies::TROPHIES;
use kingfall_chess_bots::Bot;

/// How many decisions a chess run is played on for.
const DECISIONS: usize = 40;

/// The facts, with `and then` before each result of playing on.
pub fn of(game: &Game) -> Vec<String> {
    list(game, true)
}

/// The facts alone.
pub fn held(game: &Game) -> Vec<String> {
    list(game, false)
}

fn list(game: &Game, plays_on: bool) -> Vec<String> {
    let screens = game.screens();
    let it = screens.shared.options;
    let mut facts = vec![format!(
        "options: sound {}, music {}, reduced motion {}, pace {:?}, cut-ins {:?}, propose {}, reverse {}",
        it.sound,
        it.music,
        it.reduced_motion,
        it.pace,
        it.cut_ins,
        it.propose_moves,
        it.reverse_crank
    )];
    facts.push(format!("last played: {:?}", screens.latest_game));
    let collection = &screens.cabinet.collection;
    for (index, trophy) in TROPHIES.iter().enumerate().filter(|it| collection.has(it.0)) {
        facts.push(format!("trophy {}: unseen {}", trophy.name, collection.is_new(index)));
    }
    chess(&screens.waves, &SiegeRecords::NONE, "chess", plays_on, &mut facts);
    chess(&screens.siege.waves, &screens.siege.records, "siege", plays_on, &mut facts);
    let feats = screens.siege.records.feats;
    facts.push(format!(
        "siege feats: toppled {}, best throw {}, sweeps {}, own King {}, schooled {}, half taught {}",
        feats.toppled,
        feats.best_throw,
        feats.sweeps,
        feats.regicides,
        feats.schooled,
        screens.siege.half_taught
    ));
    let kubb = &screens.kubb;
    club(&kubb.club, &mut facts);
    for (place, kept) in (1..).zip(kubb.contest.kept.matches()) {
        let name = format!("match {place}");
        facts.push(format!("{name}: {:?}, ladder {}", kept.seats.map(seat), kept.for_ladder));
        a_match(&kept.bookmark, &name, plays_on, &mut facts);
    }
    kubb.practice.kept.bookmarks().for_each(|it| a_practice(it, &mut facts));
    facts
}

fn chess(waves: &Waves, siege: &SiegeRecords, game: &str, plays_on: bool, facts: &mut Vec<String>) {
    let (career, records) = (&waves.career, &waves.career.records);
    facts.push(format!(
        "{game}: name {:?}, daily best {}",
        records.name,
        records.latest_daily_best()
    ));
    for run in records.best_runs() {
        let (code, is_daily) = (run.code.text(), records.is_daily(run.code));
        facts.push(format!(
            "{game} best run: {}, wave {}, {} XP, {code}, daily {is_daily}",
            run.name, run.wave, run.xp
        ));
    }
    let done = LESSONS.iter().zip(records.lessons()).filter(|it| *it.1);
    facts.extend(done.map(|(lesson, _)| format!("{game} lesson done: {}", lesson.title)));
    for (index, chapter) in (0..).zip(&CHAPTERS) {
        for wave in 1..=chapter.waves.len() as u16 {
            let stars = records.stars(index, wave);
            let reached = records.camp(index, wave).filter(|_| wave > 1).map(|it| camp(&it));
            if stars > 0 || reached.is_some() {
                let reached = reached.unwrap_or_default();
                facts.push(format!("{game} {} {wave}: {stars} stars; {reached}", chapter.title));
            }
        }
    }
    let aside = career.set_aside.iter().map(|it| (&it.run, &it.setup));
    let all = [(waves.run(), &career.current.setup)].into_iter().chain(aside);
    for (place, (run, setup)) in (1..).zip(all.filter(|(run, _)| run.is_live())) {
        let (name, mut run) = (format!("{game} run {place}"), run.clone());
        run.think(u32::MAX, &mut Events::new());
        let course =
            run.course().chapter().map_or(format!("{:?}", run.course()), |it| it.title.into());
        facts.push(format!(
            "{name}: {course}, code {}, daily {}, on the lawn {}",
            setup.code.text(),
            setup.is_daily,
            siege.visit(kingfall::chess::Mode::of(run.course(), setup.is_daily)).on_lawn
        ));
        facts.push(format!("{name}: {}", standing(&run)));
        facts.push(format!("{name} black: {}", enemies(run.position().enemies())));
        facts.push(format!("{name} next wave: {}", enemies(run.preview())));
        if run.course().is_campaign() {
            let (kit, campaign) = (run.position().kit, siege.campaign);
            let relics: Vec<_> = kit.relics.iter().map(|it| it.name()).collect();
            facts.push(format!(
                "{name}: {relics:?}, {} charges, {} in a row",
                kit.charges,
                run.streak()
            ));
            facts.push(format!(
                "{name}: {:?}, {:?}, {:?}",
                campaign.handicap,
                campaign.step(),
                campaign.prize()
            ));
            facts.push(format!("{name}: {} relics found", siege.collection.found.len()));
            continue;
        }
        if let Some(thrown) =
            siege.visit(kingfall::chess::Mode::of(run.course(), setup.is_daily)).in_the_air
        {
            facts.push(format!("{name} {}", throw(&thrown)));
            let mut yard = Box::<Yard>::default();
            yard.set(run.preview(), run.position().army.king().file());
            yard.throw(&thrown);
            yard.advance(Work::MAX);
            run.apply_throw(&yard.result(), &mut Events::new()).unwrap();
        }
        if !plays_on {
            continue;
        }
        let mut random = Random::new(1);
        for _ in 0..DECISIONS {
            let Some(action) = Bot::Careful.decide(&run, &mut random) else { break };
            action.apply(&mut run).unwrap();
        }
        facts.push(format!("{name} and then: {}", standing(&run)));
    }
}

fn camp(camp: &Camp) -> String {
    let army: Vec<_> =
        camp.army.pieces().map(|(role, at)| format!("{}{at}", role.letter())).collect();
    let score = camp.score;
    format!(
        "wave {}, {}, {:?}, {} XP, level {} (best {}), {} points",
        camp.wave,
        army.join(" "),
        camp.element,
        score.xp,
        score.level,
        score.best_level,
        score.points
    )
}

fn standing(run: &Run) -> String {
    format!(
        "{:?}, {}, turn {} of {}, {} lost, idle {}, {} batons, recruits {:?}",
        run.phase(),
        camp(&run.camp()),
        run.turns(),
        run.par(),
        run.losses(),
        run.idle_left(),
        run.batons(),
        run.recruits().collect::<Vec<_>>()
    )
}

fn enemies(enemies: &[Enemy]) -> String {
    let one = |it: &Enemy| {
        format!(
            "{}{} ({}{} {:?} {:?} hp {} lives {} in {} beat {}{}{})",
            it.role.letter(),
            it.square,
            it.landed_as.letter(),
            it.home,
            it.grade,
            it.element,
            it.hp,
            it.lives,
            it.inward,
            it.beat,
            if it.frenzy { " frenzy" } else { "" },
            if it.cooling { " cooling" } else { "" },
        )
    };
    enemies.iter().map(one).collect::<Vec<_>>().join(" ")
}

fn seat(seat: Seat) -> String {
    seat.rung().map_or(format!("{seat:?}"), |rung| LADDER[usize::from(rung)].name.into())
}

fn tally(it: &Statistics) -> String {
    let rates = [it.base, it.field, it.king].map(|rate| (rate.hits, rate.tries));
    let counts = [it.doubles, it.triples, it.thrown_in, it.rethrows, it.penalties, it.turns];
    format!("base, field and king {rates:?}, counts {counts:?}")
}

fn terms(it: &contest::Terms) -> String {
    format!("{:?}", (it.length, it.opening, it.ground, it.wind, it.opener))
}

fn club(club: &Club, facts: &mut Vec<String>) {
    for it in &club.players {
        let figures = tally(&it.tally);
        facts.push(format!("player {}: won {} of {}, {figures}", it.name, it.wins, it.matches));
    }
    facts.push(format!(
        "club: {:?}, {}, {:?}, raise by hand {}, {} rungs won, taught {}",
        club.seats.map(seat),
        terms(&club.terms),
        club.difficulty,
        club.raise_by_hand,
        club.rungs_won,
        club.taught
    ));
    let bests = DRILLS.iter().zip(club.bests.iter()).chain(TRICKS.iter().zip(club.tricks.iter()));
    facts.extend(bests.filter_map(|(it, best)| Some(format!("best {}: {}", it.name, (*best)?))));
}

fn throw(Throw { aim, swing, difficulty }: &Throw) -> String {
    let aim = (aim.from.x, aim.from.y, aim.heading, aim.loft, aim.reach, aim.missile);
    let swing = (swing.backswing, swing.sway, swing.tempo);
    format!("in the air: aim {aim:?}, swing {swing:?}, {difficulty:?}")
}

/// The count of pieces, and a checksum of exactly how they lie.
fn lawn(lawn: &Lawn) -> String {
    let world = lawn.world();
    let pose = |id| {
        let pose = world.body(id).pose();
        (
            id.index(),
            lawn.piece(id),
            pose.position.to_array(),
            pose.rotation.v.to_array(),
            pose.rotation.w,
        )
    };
    let poses: Vec<_> = world.bodies().map(pose).collect();
    let sum = kingfall::store::checksum(format!("{poses:?}").as_bytes());
    format!(
        "{} pieces ({sum:08x}) on {:?}, wind {:?}",
        poses.len(),
        lawn.ground(),
        world.wind.to_array()
    )
}

fn score(game: &Match) -> String {
    let (series, referee) = (game.series(), game.referee());
    let turns = game.sheet().turns();
    let turns =
        turns.map(|it| (it.number, it.team, it.thrown_in, it.penalties, it.advantage, &it.batons));
    let turns: Vec<_> = turns.collect();
    format!(
        "game {}, wins {:?}, turn {}, {} batons left, {:?}, {} turns on the sheet ({:08x}), {:?}, {}",
        series.game(),
        Team::BOTH.map(|team| series.wins(team)),
        referee.turn(),
        referee.batons_left(),
        referee.step(),
        turns.len(),
        kingfall::store::checksum(format!("{turns:?}").as_bytes()),
        Team::BOTH.map(|team| tally(game.sheet().tally(team))),
        lawn(game.lawn())
    )
}

fn a_match(bookmark: &contest::Bookmark, name: &str, plays_on: bool, facts: &mut Vec<String>) {
    let mut game = Box::<Match>::default();
    game.return_to(bookmark);
    facts.push(format!("{name}: {}, toss {:?}", terms(game.terms()), game.toss()));
    facts.push(format!("{name}: {}", score(&game)));
    if let Some(thrown) = bookmark.throw {
        facts.push(format!("{name} {}", throw(&thrown)));
        game.work_through();
        game.throw(&thrown);
    }
    if !plays_on {
        return;
    }
    let mut player = Opponent::new(Level::Pro.style(), 1);
    let winner = loop {
        match game.work_through() {
            Need::MatchOver(winner) => break winner,
            Need::Judge => _ = game.judge(),
            Need::TurnOver | Need::GameOver(_) => game.carry_on(),
            _ => player.think(&game).iter().for_each(|decision| decision.apply(&mut game)),
        }
    };
    facts.push(format!("{name} and then: {winner:?} wins, {}", score(&game)));
}

fn a_practice(bookmark: &practice::Bookmark, facts: &mut Vec<String>) {
    let mut practice = Box::<Practice>::default();
    practice.return_to(bookmark);
    let name = format!("practice {}", practice.exercise().name);
    let standing = |it: &Practice| {
        let (targets, lawn) = (it.situation().targets.len(), lawn(it.lawn()));
        format!(
            "round {}, {} thrown, score {}, {targets} targets, {lawn}",
            it.round(),
            it.thrown(),
            it.score()
        )
    };
    facts.push(format!("{name}: {}", standing(&practice)));
    if let Some(thrown) = bookmark.throw {
        facts.push(format!("{name} {}", throw(&thrown)));
        practice.throw(&thrown);
        practice.work(Work::MAX);
        practice.judge();
        facts.push(format!("{name} and then: {}", standing(&practice)));
    }
}
