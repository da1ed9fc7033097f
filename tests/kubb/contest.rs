//! Whole matches, played by plain decisions.

use kingfall::kubb::contest::{Match, Need, Stance, Task, Terms};
use kingfall::kubb::ladder::LADDER;
use kingfall::kubb::lawn::Piece;
use kingfall::kubb::opponent::Opponent;
use kingfall::kubb::pitch::End;
use kingfall::kubb::referee::{Kubb, Opening, Referee, Role, Target};
use kingfall::kubb::series::{Length, Team};
use kingfall::kubb::throw::{Aim, Missile, Spin, Throw};
use kingfall::kubb::weather::{Ground, Wind};
use kingfall::math::{Fx, Random, Spot};
use kingfall::physics::overlap;

use crate::spot;
use kingfall_players::bell;

/// What a plain player would throw at, as the thrower sees it.
pub fn target(game: &Match, stance: &Stance) -> Spot {
    let first = |role| game.referee().with_role(stance.end.other(), role).next().unwrap().spot;
    match stance.task {
        Task::Toss => spot(0.3, -0.8),
        Task::ThrowIn => spot(1.2, 0.4),
        Task::Baton(Target::Field) => stance.end.view(first(Role::Field)),
        Task::Baton(Target::Base) => stance.end.view(first(Role::Base)),
        Task::Baton(Target::King) => stance.end.view(game.referee().king()),
    }
}

fn throw_at(target: Spot, stance: &Stance) -> Throw {
    let missile =
        if stance.task == Task::ThrowIn { Missile::Kubb(Spin::Back) } else { Missile::Baton };
    Throw::perfect(Aim::at(Spot::new(target.x, -stance.line), target, missile))
}

/// Every kubb that the referee has standing is on its feet there, and clear of the others.
fn assert_the_lawn_agrees(game: &Match) {
    let (lawn, world) = (game.lawn(), game.lawn().world());
    for (index, kubb) in (0..).zip(game.referee().kubbs()).filter(|(_, kubb)| kubb.stands()) {
        let id = lawn.body_of(Piece::Kubb(index)).unwrap();
        let rest = lawn.rest(id);
        assert!(rest.is_upright() && kubb.half.holds(kubb.spot), "{kubb:?} {rest:?}");
        assert!((rest.spot - kubb.spot).square_length() < 0.0001, "{kubb:?} {rest:?}");
        for other in world.bodies().filter(|&other| other != id) {
            assert!(overlap(world.body(id), world.body(other)) < 0.005);
        }
    }
}

#[test]
fn careless_matches_run_from_the_toss_to_a_winner() {
    let mut game = Box::new(Match::new());
    let (mut choices, mut punishments, mut advantages) = (0, 0, 0);
    for seed in 0..9 {
        let mut random = Random::new(seed);
        let (ground, wind) = (Ground::ALL[seed as usize % 3], Wind::ALL[seed as usize / 6]);
        let length = if seed == 0 { Length::BestOfThree } else { Length::OneGame };
        game.start(Terms { length, ground, wind, ..Terms::USUAL }, seed);
        let winner = (0..5000).find_map(|_| {
            match game.work_through() {
                Need::Throw(stance) => {
                    assert_the_lawn_agrees(&game);
                    advantages += u32::from(stance.line < 4);
                    let mut throw = throw_at(target(&game, &stance), &stance);
                    throw.swing.sway = Fx::from_num(0.008 * bell(&mut random));
                    throw.swing.backswing += Fx::from_num(9.0 * bell(&mut random));
                    game.throw(&throw);
                }
                Need::Judge => assert_eq!(game.foresee(), game.judge()),
                Need::Choose(_) => game.choose_to_start(seed % 2 == 0),
                Need::Raise(raising) => {
                    choices += u32::from(raising.spots[0] != raising.spots[1]);
                    game.raise(game.apart(&raising));
                }
                Need::Punish(_) => {
                    let at =
                        spot(random.between(-25, 25) as f64 / 10.0, random.between(-4, 4).into());
                    punishments += u32::from(game.punish(at));
                }
                Need::MatchOver(winner) => return Some(winner),
                _ => game.carry_on(),
            }
            None
        });
        assert_eq!(game.series().wins(winner.expect("a winner")), if seed == 0 { 2 } else { 1 });
    }
    assert!(
        choices > 0 && punishments > 0 && advantages > 0,
        "{choices} {punishments} {advantages}"
    );
}

#[test]
fn a_perfect_opener_with_six_batons_wins_in_one_turn() {
    let mut game = Box::new(Match::new());
    game.start(Terms { opening: Opening::Six, opener: Some(Team::Two), ..Terms::USUAL }, 0);
    while let Need::Throw(stance) = game.work_through() {
        game.throw(&throw_at(target(&game, &stance), &stance));
        game.work_through();
        game.judge();
    }
    assert_eq!(game.need(), Need::MatchOver(Team::Two));
    let tally = game.sheet().tally(Team::Two);
    assert_eq!((tally.base.hits, tally.base.tries, tally.king.hits, tally.turns), (5, 5, 1, 1));
}

#[test]
fn toppling_the_king_loses_only_the_toss() {
    let mut game = Box::new(Match::new());
    game.start(Terms::USUAL, 0);
    for target in [spot(0.0, 0.0), spot(2.0, 2.0)] {
        let Need::Throw(stance) = game.work_through() else { panic!() };
        game.throw(&throw_at(target, &stance));
        game.work_through();
        game.judge();
    }
    assert_eq!(game.need(), Need::Choose(Team::Two));
    game.choose_to_start(false);
    assert!(matches!(game.need(), Need::Throw(Stance { team: Team::One, .. })));
}

#[test]
fn ten_kubbs_thrown_onto_one_spot_are_all_raised_clear_of_each_other() {
    let mut game = Box::new(Match::new());
    game.start(Terms { ground: Ground::Sand, ..Terms::USUAL }, 0);
    let in_hand = Kubb { role: Role::InHand { tries: 2 }, half: End::North, spot: spot(0.0, 0.0) };
    game.set_game(Referee::with_kubbs(End::South, [in_hand; 10]));
    loop {
        match game.work_through() {
            Need::Throw(stance @ Stance { task: Task::ThrowIn, .. }) => {
                game.throw(&throw_at(spot(1.0, 1.0), &stance));
            }
            Need::Judge => _ = game.judge(),
            Need::Raise(_) => game.raise(0),
            _ => break,
        }
    }
    assert_eq!(game.referee().with_role(End::North, Role::Field).count(), 10);
    assert_the_lawn_agrees(&game);
}

#[test]
fn the_ladder_gets_harder() {
    const GAMES: u32 = 48;
    let mut game = Box::new(Match::new());
    for rung in 0..LADDER.len() - 2 {
        let wins = (0..GAMES).filter(|&seed| {
            let mut sides = [(rung, seed), (rung + 2, !seed)]
                .map(|(rung, seed)| Opponent::new(LADDER[rung].style, seed));
            game.start(Terms::USUAL, seed);
            loop {
                let team = match game.work_through() {
                    Need::MatchOver(winner) => return winner == Team::Two,
                    Need::Throw(Stance { team, .. }) | Need::Choose(team) | Need::Punish(team) => {
                        team
                    }
                    Need::Raise(raising) => raising.team,
                    _ => {
                        game.judge();
                        game.carry_on();
                        continue;
                    }
                };
                if let Some(decision) = sides[team.index()].think(&game) {
                    decision.apply(&mut game);
                }
            }
        });
        let wins = wins.count() as u32;
        println!("{} beat {} in {wins} of {GAMES}", LADDER[rung + 2].name, LADDER[rung].name);
        assert!(wins > GAMES / 2);
    }
}
