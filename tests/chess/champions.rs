//! The champions' rules: worked cases, and that the preview of a turn is true under each.

use kingfall::chess::*;
use kingfall::math::Random;
use kingfall_chess_bots::{Action, Bot, WINNING_LINES, start};

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

fn squares(names: &str) -> Squares {
    names.split_whitespace().map(square).collect()
}

fn under(rule: Rule, text: &str) -> Position {
    let mut position = Position::parse(text).unwrap();
    position.rule = Some(rule);
    position
}

fn play(position: &mut Position, mv: &str) -> Play {
    position.play(Move::parse(mv).unwrap())
}

/// Plays Black's turn, and lists its pieces afterwards.
fn reply(position: &mut Position) -> String {
    assert!(position.reply());
    black(position)
}

fn black(position: &Position) -> String {
    let word = |it: &Enemy| format!("{}{}", it.as_it_lands(), if it.frenzy { "!" } else { "" });
    position.enemies().iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_centre_gives_armour_of_its_colour_to_ordinary_pieces() {
    let mut position = under(Rule::Centre, "Ka1 / Pc6 Pd6 Pe6 Nb6:fire:2");
    assert_eq!(reply(&mut position), "Pc5 Pd5:light Pe5:dark Na4:fire");
    assert_eq!(reply(&mut position), "Pc4 Pd4:light Pe4:dark Nb2:fire");
}

#[test]
fn a_capture_rouses_the_nearest_calm_officer_and_a_bounce_none() {
    let mut position = under(Rule::Fightback, "Ka1 Rd1 Rh1 / Pd5 Pe5 Qd6 Nb7 Rh8:fire");
    assert_eq!(play(&mut position, "h1h8").roused, None);
    assert_eq!(play(&mut position, "d1d5").roused, Some(square("b7")));
    assert_eq!(play(&mut position, "d5e5").roused, Some(square("h8")));
    assert_eq!(black(&position), "Nb7! Rh8:fire! Qd6!");
}

#[test]
fn in_the_endgame_a_pawn_queens_on_rank_4_even_by_capturing() {
    let mut position = under(Rule::Endgame, "Ka1 Ng4 / Pc6 Pd5 Ph5");
    assert_eq!(reply(&mut position), "Pc5 Qd4! Qg4!");
}

#[test]
fn a_piece_that_the_club_takes_changes_sides_and_waits() {
    let mut position = under(Rule::Club, "Ka1 Rd4 Nf5 / Pe5");
    assert_eq!(reply(&mut position), "Pd4 Re5");
    assert_eq!(position.army.at(square("f5")), Some(Role::Knight));
    assert_eq!(reply(&mut under(Rule::Club, "Ka8 Pg2 / Bh1:frenzy")), "Bg2! Qh1!");

    let full = "Kh1 Rb6 / Pa7 Pb7 Pc7 Pd7 Pe7 Pf7 Pg7 Ph7 Pa8 Pb8 Pc8 Pd8 Pe8 Pf8 Pg8 Ph8";
    let mut position = under(Rule::Club, full);
    reply(&mut position);
    assert_eq!((position.enemies().len(), position.black().len()), (16, 16));
}

#[test]
fn the_gun_fires_down_an_open_file_and_nowhere_else() {
    assert!(under(Rule::Gun, "Ke1 / Re8").in_check());
    assert!(under(Rule::Gun, "Ke1 / Qe8").in_check());
    for text in ["Ke1 / Re8 Pe7", "Ka8 / Rh8", "Ke8 / Re2", "Ke1 / Be8"] {
        assert!(!under(Rule::Gun, text).in_check(), "{text}");
    }
    assert_eq!(reply(&mut under(Rule::Gun, "Ke1 Pe2 / Re8")), "Re2");
    assert_eq!(reply(&mut under(Rule::Gun, "Ka1 / Qe8")), "Qc6!");
}

#[test]
fn a_piece_rests_after_a_move_or_a_bounce_but_the_king_does_not() {
    let mut position = under(Rule::NoRepeats, "Ka1 Rh1 / Nh8:fire");
    play(&mut position, "h1h2");
    assert_eq!(position.destinations(square("h2")), Squares::NONE);
    play(&mut position, "a1a2");
    assert_eq!(position.resting(), None);
    play(&mut position, "h2h8");
    assert_eq!(position.resting(), Some(square("h2")));
    position.pass();
    assert_eq!(position.resting(), None);
}

#[test]
fn an_officer_is_rebuilt_once_as_a_pawn_that_waits() {
    let mut position = under(Rule::Rebuild, "Ka1 Rd1 / Nd8");
    assert!(!play(&mut position, "d1d8").clears);
    assert_eq!(reply(&mut position), "Pd7");
    assert!(play(&mut position, "d8d7").clears);
    let wave = Position::parse("Ka1 / Nd8 Pa7").unwrap();
    assert_eq!([None, Some(Rule::Rebuild)].map(|rule| par(wave.enemies(), rule)), [6, 7]);
}

#[test]
fn harmony_skips_a_beat_under_fire_unless_all_are() {
    assert_eq!(reply(&mut under(Rule::Harmony, "Kh1 Re1 / Bc8")), "Ba6");
    assert_eq!(reply(&mut under(Rule::Harmony, "Kh1 Re1 Ra1 / Bc8")), "Be6");
    assert_eq!(reply(&mut under(Rule::Harmony, "Kh1 Re1 / Bc8:frenzy")), "Be6!");
}

#[test]
fn a_sacrifice_spares_the_king_and_the_taker_and_the_last_piece_is_no_bomb() {
    let mut position = under(Rule::Sacrifice, "Kc3 Rd1 Pe3 Ne5 Bf4 / Pd4 Pa7");
    assert_eq!(play(&mut position, "d1d4").blasted, squares("e3 e5"));
    assert_eq!(position.army.squares(), squares("c3 d4 f4"));
    let mut position = under(Rule::Sacrifice, "Ka1 Rh1 Pg4 / Ph4");
    assert_eq!(play(&mut position, "h1h4").blasted, Squares::NONE);
}

#[test]
fn a_guarded_piece_survives_one_blow_but_not_the_kings() {
    let mut position = under(Rule::Guard, "Kc4 Rd1 Re1 / Pd5 Pe6");
    assert!(position.blow(square("c4"), square("d5")).unwrap().kills());
    assert!(position.blow(square("e1"), square("e6")).unwrap().kills());
    let blow = play(&mut position, "d1d5").blow.unwrap();
    assert_eq!((blow.guarded, blow.hp_left(), blow.tier()), (true, 1, Tier::Bounce));
    assert!(!play(&mut position, "d1d5").bounced());
}

#[test]
fn a_universal_piece_changes_with_each_move_and_keeps_its_armour() {
    let mut position = under(Rule::Universal, "Kh1 / Nb8:fire Pa7");
    let turns = [(); 3].map(|()| reply(&mut position));
    assert_eq!(turns, ["Pa6 Bc6:fire", "Pa5 Re4:fire", "Pa4 Ne2:fire"]);
}

#[test]
fn the_short_clock_costs_a_piece_on_the_third_quiet_turn() {
    let chapter = Champion::Fischer as u8;
    let mut run = start(Course::Story(chapter), &Camp::new(Army::parse("Ka1 Pa2 Pb2").unwrap()));
    let left = ["land", "a1b1", "b1a1", "a1b1"].map(|word| {
        Action::parse(word).unwrap().apply(&mut run).unwrap();
        run.idle_left()
    });
    assert_eq!((left, run.phase()), ([3, 2, 1, 3], Phase::Forfeit));
}

#[test]
fn a_champion_returns_twice_in_new_armour_and_with_an_escort() {
    for champion in Champion::ALL {
        let mut position = Position::new(Army::EMPTY);
        position.add(Enemy::of_champion(champion, 1, square("d8")));
        let mut worn = Vec::new();
        for phase in 1..=Champion::PHASES {
            let boss = *position.boss().unwrap();
            assert!(boss.phase() == phase && boss.is_valid() && !worn.contains(&boss.element));
            worn.push(boss.element);
            // Only the King fells any armour at once.
            let from = position.free().nearest(boss.square).unwrap();
            position.army = Army::EMPTY.with(Role::King, from);
            let play = position.play(Move::new(from, boss.square));
            let called =
                champion.escorts_after(phase).count() - champion.escorts_after(phase + 1).count();
            assert_eq!(play.summoned.len(), called, "{champion:?}");
            assert_eq!(play.summoned & position.black(), play.summoned);
        }
        assert_eq!(position.boss(), None);
    }
}

fn moves(position: &Position) -> impl Iterator<Item = Move> {
    let pieces = position.army.squares();
    pieces.flat_map(|from| position.destinations(from).map(move |to| Move::new(from, to)))
}

/// On the winning line itself, some move must turn out otherwise than it would without the rule.
#[test]
fn the_rule_matters_in_each_of_the_nine_waves_before_the_boss() {
    for (chapter, line) in (0..).zip(WINNING_LINES) {
        let mut run = start(Course::Story(chapter), &CHAPTERS[usize::from(chapter)].camp);
        for (actions, name) in line.lines().filter_map(|row| row.split_once('#')).take(9) {
            let mut matters = false;
            for word in actions.split_whitespace() {
                let mut plain = run.position().clone();
                plain.rule = None;
                let outcome = |position: &Position, mv| {
                    let mut after = position.clone();
                    after.play(mv);
                    after.reply();
                    (after.army, black(&after), after.resting())
                };
                matters |= run.phase() == Phase::Move
                    && (run.idle_left() <= tuning::SHORT_IDLE_TURNS
                        || moves(&plain)
                            .any(|mv| outcome(&plain, mv) != outcome(run.position(), mv)));
                Action::parse(word).unwrap().apply(&mut run).unwrap();
            }
            assert!(matters, "chapter {}:{name}", chapter + 1);
        }
    }
}

/// Checks what the board would show for a move against what playing it does.
fn assert_preview_is_true(run: &Run, mv: Move) {
    let (mut turn, mut forecast) = (SimulatedTurn::new(), Forecast::new());
    turn.set(run.position(), Some(mv));
    forecast.begin(&turn, &run.standing());
    forecast.think(&turn, u32::MAX);
    let verdict = forecast.verdict(&turn).unwrap();
    let mut after = run.clone();
    let Ok(events) = Action::Play(mv).apply(&mut after) else {
        return assert!(matches!(verdict, Verdict::KingTaken(_)));
    };
    assert!(run.moves().choices(mv.from).legal.has(mv.to));
    if events.iter().any(|event| matches!(event, Event::Cleared(_))) {
        return assert_eq!((verdict, turn.losses().count()), (Verdict::Clear, 0));
    }

    // The board draws the position after White's move, changed only by what each act reports.
    let mut drawn = Position::new(turn.middle.army);
    turn.losses().for_each(|(_, square)| _ = drawn.army.take(square));
    for enemy in turn.acts.iter().flat_map(|act| act.convert().into_iter().chain([act.after])) {
        assert!(drawn.add(enemy) && enemy.is_valid());
    }
    assert_eq!((drawn.army, drawn.enemies()), (after.position().army, after.position().enemies()));

    let lost = after.losses() - run.losses();
    assert_eq!(usize::from(lost), run.position().army.squares().len() - drawn.army.squares().len());
    let is_true = match (verdict, after.phase()) {
        (Verdict::Checkmate, Phase::Over(Ending::Checkmate)) => true,
        (Verdict::CannotPay(_), Phase::Over(Ending::NothingToForfeit) | Phase::Forfeit) => true,
        (Verdict::Forfeit(owed, count), Phase::Forfeit) => count == lost + owed.forfeits(),
        (Verdict::Taken(_, count), Phase::Move | Phase::Pass) => count == lost,
        (Verdict::Safe | Verdict::Drained(_), Phase::Move | Phase::Pass) => lost == 0,
        _ => false,
    };
    assert!(is_true, "{mv} gives {verdict:?} in {run:?}");
}

#[test]
fn the_preview_of_every_move_is_true_in_every_wave() {
    for (chapter, story) in (0..).zip(&CHAPTERS) {
        for wave in 1..=WAVES_PER_CHAPTER as u16 {
            let mut random = Random::new(u32::from(chapter) << 8 | u32::from(wave));
            let mut run = start(Course::Story(chapter), &Camp { wave, ..story.camp });
            while run.is_live() && run.wave() == wave && run.turns() < 25 {
                if run.phase() == Phase::Move {
                    moves(run.position()).for_each(|mv| assert_preview_is_true(&run, mv));
                }
                let bot = [Bot::Careful, Bot::Greedy, Bot::Random][random.below(3) as usize];
                bot.decide(&run, &mut random).unwrap().apply(&mut run).unwrap();
            }
        }
    }
}
