//! The campaign's rules: its offers, its throws and the relics that act on them.

use crate::relics::{at, board, with};
use kingfall::chess::Relic::*;
use kingfall::chess::*;
use kingfall::fx;
use kingfall::kubb::throw::{Aim, Missile, Throw};
use kingfall::math::{Random, Spot};
use kingfall::physics::Work;
use kingfall::siege::*;
use kingfall_chess_bots::{Action, Bot, campaign};

/// A campaign with these relics, this army, and this wave in view.
struct Game {
    run: Run,
    campaign: Campaign,
    yard: Box<Yard>,
}

impl Game {
    fn new(relics: &[Relic], text: &str) -> Self {
        let (position, mut run) = (with(relics, text), Run::new());
        let mut campaign = Campaign::start(&mut run, RunCode::new(1, 0), Handicap::None);
        // The first wave has rules of its own.
        let camp = Camp { wave: 3, ..Camp::new(position.army) };
        run.start(run.course(), &camp);
        campaign.choose_wave(&mut run, 0).unwrap();
        run.start(run.course(), &camp);
        *run.kit_mut() = position.kit;
        run.set_wave(position.enemies()).unwrap();
        Self { run, campaign, yard: Box::default() }
    }

    fn landed(relics: &[Relic], text: &str) -> Self {
        let mut game = Self::new(relics, text);
        game.play("land");
        game
    }

    fn play(&mut self, line: &str) -> &mut Self {
        for word in line.split(' ') {
            Action::parse(word).unwrap().apply(&mut self.run).expect(word);
        }
        self.campaign.pay(&mut self.run, &mut Events::new());
        self
    }

    fn throw(&mut self, aim: Aim) -> &mut Self {
        self.campaign.set_yard(&self.run, &mut self.yard);
        self.yard.throw(&Throw::perfect(aim));
        self.yard.advance(Work::MAX);
        self.campaign.apply_throw(&mut self.run, &self.yard, &mut Events::new()).unwrap();
        self.run.think(u32::MAX, &mut Events::new());
        self.campaign.pay(&mut self.run, &mut Events::new());
        self
    }

    /// A baton straight up the file of a square.
    fn throw_at(&mut self, name: &str) -> &mut Self {
        self.throw(straight_at(spot_of(at(name).file(), at(name).rank())))
    }

    fn lob(&mut self) -> &mut Self {
        self.campaign.set_yard(&self.run, &mut self.yard);
        self.throw(kingfall_chess_bots::best_aim(&self.yard).unwrap())
    }

    fn count(&self, role: Role) -> usize {
        self.run.position().army.of(role).len()
    }

    fn board(&self) -> String {
        board(self.run.position())
    }
}

fn straight_at(spot: Spot) -> Aim {
    Aim::at(Spot::new(spot.x, fx!(-4)), spot, Missile::Baton)
}

/// The fate of each piece if those on the squares `down` fall.
fn fates(relics: &[Relic], text: &str, down: &str) -> Vec<String> {
    let position = with(relics, &format!("Ka1 / {text}"));
    let wave = position.enemies();
    let knock = |it: &Enemy| Knock { is_down: down.contains(&it.square.to_string()), damage: 0 };
    let knocks: Vec<_> = wave.iter().map(knock).collect();
    let ruling = Ruling::of(wave, &knocks, position.kit.relics, true);
    let told = wave.iter().zip(ruling.fates).filter(|it| it.1 != Fate::Stands);
    told.map(|(enemy, fate)| format!("{} {fate:?}", enemy.square)).collect()
}

/// A heap on the right that a baton up the g-file puts three or more of out, and a pawn out of its way.
const HEAP: &str = "Ka1 Rb1 / Pg7 Pg8 Pf7 Ph7 Pf8 Ph8 Pg6 Pb7";

#[test]
fn a_piece_is_sheltered_while_the_one_in_front_stands() {
    assert_eq!(fates(&[], "Pd7 Nd8", "d8"), ["d8 Sheltered"]);
    assert_eq!(fates(&[], "Pd7 Nd8", "d7 d8"), ["d7 Out(5)", "d8 Out(15)"]);
    assert_eq!(fates(&[IronBaton], "Pd7 Nd8 Rh8:fire", "d8 h8"), ["d8 Out(15)", "h8 Out(50)"]);
    assert_eq!(fates(&[], "Rh8:fire", "h8"), [""; 0]);
}

#[test]
fn on_the_lawn_a_bomb_bursts_and_a_winder_rewinds() {
    assert_eq!(
        fates(&[], "Pd7:bomb Pe7:bomb Nf8 Rc8:fire Ph7", "d7"),
        ["d7 Out(15)", "e7 Out(15)", "f8 Out(15)", "c8 Dented(5)"]
    );
    assert_eq!(fates(&[], "Bc8:winder Pb7 Ph7", "b7 h7"), ["b7 Rewound", "h7 Out(5)"]);
    assert_eq!(fates(&[], "Bc8:winder Pb7", "b7 c8"), ["b7 Out(5)", "c8 Out(25)"]);
    for (relics, out) in [(&[Powder][..], 1), (&[IronBaton], 1), (&[Powder, IronBaton], 2)] {
        assert_eq!(fates(relics, "Pd7 Ne8", "d7").len(), out);
    }
}

#[test]
fn a_ram_falls_less_often_than_a_rook_and_whirl_sweeps_wider() {
    let toppled = |relics: &[Relic], wave: &str| {
        let throws = (-8..=8).filter(|&aside| {
            let mut game = Game::new(relics, &format!("Ka1 / Pa7 {wave}"));
            let spot = spot_of(6, 6) + kingfall::kubb::pitch::Vec2::new(fx!(0.02) * aside, fx!(0));
            game.throw(straight_at(spot)).run.preview().len() == 1
        });
        throws.count()
    };
    let rook = toppled(&[Lance], "Rg7");
    assert!(toppled(&[Lance], "Rg7:ram") < rook, "{rook}");
    assert!(toppled(&[Whirl], "Rg7") >= 2 * rook, "{rook}");
}

#[test]
fn par_counts_only_the_survivors() {
    let mut game = Game::new(&[Lance], HEAP);
    let left = game.throw_at("g7").run.preview().len() as u16;
    assert!(left <= 5);
    assert_eq!(game.play("land").run.par(), left + 1);
}

#[test]
fn the_kings_first_fall_costs_a_piece_and_his_second_the_run() {
    let aim = straight_at(Spot::new(spot_of(4, 0).x, fx!(1.1)));
    let mut game = Game::new(&[Lance], "Ke1 Pd2 Ra1 / Pa7");
    assert!(game.throw(aim).yard.king_fell());
    assert_eq!((game.board().as_str(), game.campaign.has_pardon), ("Ra1 Ke1 /", false));
    game.run.give_batons(1);
    assert_eq!(game.throw(aim).run.phase(), Phase::Over(Ending::Toppled));
    let mut game = Game::new(&[Sandbag], "Ke1 Pd2 Ra1 / Pa7");
    assert!(!game.throw(aim).yard.king_fell() && game.campaign.has_pardon);
}

#[test]
fn three_captures_in_a_row_earn_a_baton_and_a_quiet_move_ends_the_row() {
    let wave = "Kh1 Ra1 / Pa6 Pc7 Pe8 Pg8 Ph8";
    let mut game = Game::landed(&[Lance], wave);
    assert!(!game.play("a1a6 a6c6").run.can_throw_in_fight());
    assert!(game.play("c6e6").run.can_throw_in_fight());
    assert!(game.play("e6e1").run.can_throw_in_fight(), "an earned baton is kept");
    assert_eq!(Game::landed(&[Lance], wave).play("a1a6 a6c6 h1h2").run.streak(), 0);
    assert!(Game::landed(&[Drum], wave).play("a1a6 a6c6").run.can_throw_in_fight());
    assert!(Game::landed(&[Bandolier], wave).run.can_throw_in_fight());
}

#[test]
fn a_baton_in_the_fight_is_the_move_and_fells_both_sides() {
    let text = "Ka1 Rb1 Ng7 / Pg6 Pb7";
    let mut game = Game::landed(&[Bandolier], text);
    game.throw_at("g6");
    assert_eq!((game.board().as_str(), game.run.phase()), ("Rb1 Ka1 / Pb7", Phase::Pass));
    assert_eq!(game.play("pass").board(), "Rb1 Ka1 / Pb6");
    assert_eq!(Game::landed(&[Bandolier, Sandbag], text).throw_at("g6").count(Role::Knight), 1);
    let checked = Game::landed(&[Bandolier], "Kd6 / Pe7 Pb7");
    assert!(checked.run.has_fight_baton() && !checked.run.can_throw_in_fight());
}

#[test]
fn a_shoved_piece_stays_where_it_ends() {
    let mut game = Game::landed(&[Bandolier], "Ka1 / Rg5:boss Pb7");
    let low = straight_at(spot_of(6, 4));
    game.throw(Aim { loft: fx!(0), ..low });
    let boss = game.run.position().boss().unwrap();
    assert!(boss.square.rank() > 4 && boss.home == at("g5"), "{boss:?}");
}

#[test]
fn relics_carry_a_throw_to_the_board() {
    let thrown = |relics: &[Relic]| {
        let mut game = Game::new(relics, HEAP);
        game.throw_at("g7");
        game
    };
    let plain = thrown(&[Lance]);
    assert_eq!(
        (plain.run.batons(), plain.run.position().kit.charges, plain.run.streak()),
        (0, 1, 0)
    );
    assert_eq!(thrown(&[Boomerang]).run.batons(), 1);
    assert_eq!(
        thrown(&[Flywheel]).run.position().kit.charges as usize,
        5.min(9 - plain.run.preview().len())
    );
    assert!(thrown(&[Notch]).play("land").run.can_throw_in_fight());
    assert!(thrown(&[Gong]).run.preview().iter().all(|it| it.cooling));
    let joined = |relics| [Role::Pawn, Role::Knight].map(|role| thrown(relics).count(role));
    assert_eq!(
        [joined(&[Bugle]), joined(&[Gilding]), joined(&[Bugle, Gilding])],
        [[1, 0], [0, 0], [0, 1]]
    );
    let batons = |relics| Game::landed(relics, "Kh1 Ra1 / Ra6 Ph7").play("a1a6").run.batons();
    assert_eq!([batons(&[Lance]), batons(&[Lathe])], [1, 2]);
}

#[test]
fn pairs_link_the_throw_to_the_board() {
    // Gong and Notch: a second baton, with Black where the first left it.
    let unanswered = |relics: &[Relic]| {
        let mut game = Game::landed(&[relics, &[Bandolier]].concat(), HEAP);
        let black = game.throw_at("g6").run.position().black();
        game.play("pass").run.can_throw_in_fight() && game.run.position().black() == black
    };
    assert_eq!(
        [unanswered(&[Gong]), unanswered(&[Notch]), unanswered(&[Gong, Notch])],
        [false, false, true]
    );
    // Spur and Drum: a baton with no Black move made.
    let at_once = |relics| {
        let mut game = Game::landed(relics, "Kh1 Nb1 / Pc3 Pd5 Ph7");
        let second = Action::parse("c3d5").unwrap().apply(&mut game.play("b1c3").run);
        second.is_ok() && game.run.has_fight_baton() && game.run.position().black().has(at("h7"))
    };
    assert_eq!([at_once(&[Spur]), at_once(&[Drum]), at_once(&[Spur, Drum])], [false, false, true]);
    // Flywheel and Snap: more broken than there were charges.
    let broken = |relics: &[Relic]| {
        let mut game = Game::new(relics, &format!("{HEAP} Pa7 Pc7 Pd7"));
        let landed = game.throw_at("g7").play("land").run.position().enemies().len();
        while let Some(square) = game.run.moves().windings().next() {
            game.run.wind_back(square, &mut Events::new()).unwrap();
            game.run.think(u32::MAX, &mut Events::new());
        }
        landed - game.run.position().enemies().len()
    };
    assert_eq!([broken(&[Flywheel]), broken(&[Snap])], [0, 1]);
    assert!(broken(&[Flywheel, Snap]) >= 4);
}

#[test]
fn the_best_toppled_piece_is_lobbed_back_and_stands_where_it_stops() {
    let swept = |relics| {
        let mut game = Game::new(relics, "Ka1 / Ng7 Pg8");
        assert!(game.throw_at("g7").run.awaits_wave());
        assert_eq!(game.campaign.step(), Step::Lob(Role::Knight));
        game.lob();
        game
    };
    let game = swept(&[Lance]);
    assert_eq!(game.run.position().army.at(game.yard.lobbed_to().unwrap()), Some(Role::Knight));
    assert_eq!(game.campaign.step(), Step::Choose);
    assert_eq!(swept(&[Gilding]).count(Role::Rook), 1);
    assert_eq!(swept(&[Lasso]).campaign.step(), Step::Lob(Role::Pawn));
    let mut missed = Game::new(&[Lance], "Ka1 / Ng7");
    let wide = Aim::at(
        Spot::new(fx!(2), fx!(-4)),
        Spot::new(fx!(2), fx!(1)),
        Missile::Kubb(kingfall::kubb::throw::Spin::Flat),
    );
    assert_eq!(missed.throw_at("g7").throw(wide).count(Role::Knight), 0);
}

#[test]
fn every_offer_can_land_and_each_act_ends_with_two_champions() {
    for (seed, handicap) in (0..45).zip(Handicap::ALL.into_iter().cycle()) {
        let (mut run, code) = (Run::new(), RunCode::new(seed, 0));
        let campaign = Campaign::start(&mut run, code, handicap);
        for wave in 1..=tuning::CAMPAIGN_WAVES {
            run.start(run.course(), &Camp { wave, ..code.camp() });
            let offers = [0, 1].map(|nth| campaign.offer(&run, nth));
            let champions = offers.each_ref().map(|it| it.wave.iter().find_map(|it| it.champion));
            assert_eq!(champions[0] != champions[1], wave % WAVES_PER_ACT == 0);
            assert_ne!(offers[0].formation, offers[1].formation);
            for Offer { wave, .. } in offers {
                let mut position = Position::new(code.camp().army);
                assert!(
                    wave.len() >= 3 && wave.iter().all(|&it| it.is_valid() && position.add(it))
                );
            }
        }
    }
}

/// The squares of both sides once all that a preview shows has happened.
fn as_previewed(turn: &SimulatedTurn) -> [Squares; 2] {
    let (mut white, mut black) = (turn.middle.army.squares(), turn.middle.black());
    for act in turn.acts.iter().filter(|act| act.moved()) {
        black.remove(act.from);
        white.remove(act.after.square);
        match act.upset {
            Some(Upset::Pushed(_)) => white.insert(act.after.square.offset(0, -1).unwrap()),
            Some(Upset::Felled) => assert!(act.captured.is_some()),
            _ => {}
        }
        black |= act.convert().map(|it| it.square).into_iter().collect();
        black |=
            (act.upset != Some(Upset::Felled)).then_some(act.after.square).into_iter().collect();
    }
    [white, black]
}

#[test]
fn with_any_relics_the_preview_is_what_then_happens() {
    let (mut turn, mut forecast) = (SimulatedTurn::new(), Forecast::new());
    let (mut upsets, mut credited) = (std::collections::BTreeSet::new(), Relics::NONE);
    for seed in 0..400 {
        let (mut run, mut random) = (Run::new(), Random::new(seed));
        let code = RunCode::new(seed, seed as usize);
        let mut campaign = Campaign::start(&mut run, code, Handicap::Plate);
        run.start(run.course(), &Camp { wave: 2 + seed as u16 % 14, ..code.camp() });
        run.kit_mut().relics = (0..8).map(|_| *random.pick(&Relic::ALL).unwrap()).collect();
        campaign.choose_wave(&mut run, 1).unwrap();
        Action::Land.apply(&mut run).unwrap();
        while run.phase() == Phase::Move && run.moves().count() > 0 {
            let bot = if random.below(3) == 0 { Bot::Random } else { Bot::Greedy };
            let Some(action @ Action::Play(mv)) = bot.decide(&run, &mut random) else { break };
            turn.set(run.position(), Some(mv));
            forecast.begin(&turn, &run.standing());
            forecast.think(&turn, u32::MAX);
            let (lost, is_doomed) = (run.losses(), run.moves().choices(mv.from).doomed.has(mv.to));
            let events = action.apply(&mut run).unwrap();
            let acts = events
                .iter()
                .filter_map(|it| if let Event::Acted(act) = it { Some(act) } else { None });
            assert!(acts.eq(&turn.acts), "seed {seed}");
            let verdict = forecast.verdict(&turn).unwrap();
            let is_clear = events.iter().any(|it| matches!(it, Event::Cleared(_)));
            assert_eq!(verdict == Verdict::Clear, is_clear, "seed {seed}");
            assert_eq!(
                verdict == Verdict::Checkmate,
                run.phase() == Phase::Over(Ending::Checkmate)
            );
            if is_clear {
                break;
            }
            let position = run.position();
            assert_eq!(
                as_previewed(&turn),
                [position.army.squares(), position.black()],
                "seed {seed}"
            );
            assert_eq!(turn.losses().count(), usize::from(run.losses() - lost), "seed {seed}");
            let play = turn.play.unwrap();
            assert_eq!(play.felled & turn.before.black(), play.felled);
            let is_pushed = turn.acts.iter().any(|it| matches!(it.upset, Some(Upset::Pushed(_))));
            if !is_pushed && play.promoted.is_none() {
                assert_eq!(is_doomed, !position.army.squares().has(play.rests_on()), "seed {seed}");
            }
            upsets.extend(
                turn.acts.iter().filter_map(|it| Some(format!("{:?}", it.upset?)[..4].to_owned())),
            );
            credited = credited.union(play.relic.into_iter().collect());
        }
    }
    assert_eq!((upsets.len(), credited.len()), (4, 7), "{upsets:?} {credited:?}");
}

#[test]
fn the_bots_use_every_action_and_none_stalls() {
    let play =
        |seed: u32| campaign(Bot::Careful, RunCode::new(seed, seed as usize), Handicap::None);
    let outcomes: Vec<_> = (0..4).map(play).collect();
    assert!(outcomes.iter().all(|it| it.ending.is_some()));
    let used = |count: fn(&kingfall_chess_bots::Counts) -> u32| {
        outcomes.iter().any(|it| count(&it.counts) > 0)
    };
    assert!(used(|it| it.batons_in_fights) && used(|it| it.lobs_won) && used(|it| it.windings));
}

#[test]
fn the_default_aim_is_on_a_piece_on_every_ground() {
    let mut yard = Box::<Yard>::default();
    for wave in [3, 8, 13] {
        let is_on_a_piece = |&seed: &u32| {
            let (mut run, code) = (Run::new(), RunCode::new(seed, 0));
            let mut campaign = Campaign::start(&mut run, code, Handicap::None);
            run.start(run.course(), &Camp { wave, ..code.camp() });
            campaign.choose_wave(&mut run, seed as usize % 2).unwrap();
            campaign.set_yard(&run, &mut yard);
            let situation = &yard.situation();
            let thrower = kingfall::kubb::default_aim::Thrower {
                situation,
                place: None,
                loft: situation.usual_loft(Missile::Baton),
                last_target: Spot::zero(),
                sway: Campaign::DIFFICULTY.widest_sway(),
            };
            yard.piece_at(thrower.default_aim().spot).is_some()
        };
        let count = (0..100).filter(is_on_a_piece).count();
        assert!(count >= 90, "{count} of 100 in wave {wave}");
    }
}

#[test]
fn a_baton_that_falls_short_carries_on_furthest_over_snow_and_least_over_grass() {
    use kingfall::kubb::weather::Ground;
    let (mut yard, wave) = (Box::<Yard>::default(), with(&[], "Ka1 / Pf7 Pg7 Ph7"));
    let hits = Ground::ALL.map(|ground| {
        let throws = (2..40).filter(|&short| {
            yard.set_wave(wave.enemies(), 0, Terms { ground, ..Terms::PLAIN });
            let spot = spot_of(6, 6) - kingfall::kubb::pitch::Vec2::new(fx!(0), fx!(0.07) * short);
            yard.throw(&Throw::perfect(Aim { loft: fx!(0.14), ..straight_at(spot) }));
            yard.advance(Work::MAX);
            yard.count_out() > 0
        });
        throws.count()
    });
    assert!(hits[0] < hits[1] && hits[1] < hits[2], "{hits:?}");
}
