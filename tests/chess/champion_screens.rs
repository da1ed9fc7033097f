//! The champions on the board's screen: their rules, and their own fights.

use kingfall::chess::*;
use kingfall::screens::chess::Entry;
use kingfall_chess_bots::{Action, WINNING_LINES};
use kingfall_players::{Thumbs, actions};
use kingfall_script::{Picture, assert_picture};

/// What the preview says when a chapter's rule acts. The other rules are not tied to one move.
fn forecast_of(rule: Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::Centre => "Arms a",
        Rule::Fightback => "Rouses",
        Rule::Endgame => "Pawn queens",
        Rule::Club => "defects",
        Rule::Gun => "The gun fires",
        Rule::Rebuild => "Rebuilt: a pawn",
        Rule::Harmony => "dodges",
        Rule::Sacrifice => "It blows up",
        Rule::Guard => "It is guarded",
        Rule::Universal => "Turns",
        Rule::NoRepeats | Rule::Clock => return None,
    })
}

/// A legal move in whose turn the rule acts, as the rules alone tell it.
fn move_that_shows_the_rule(run: &Run) -> Option<Move> {
    run.moves().iter().map(|(from, to)| Move::new(from, to)).find(|&mv| {
        let mut turn = SimulatedTurn::new();
        turn.set(run.position(), Some(mv));
        let play = turn.play.unwrap();
        let any = |test: fn(&Act) -> bool| turn.acts.iter().any(test);
        match run.position().rule.unwrap() {
            Rule::Fightback => play.roused.is_some(),
            Rule::Endgame => any(|it| it.enraged && it.after.square.rank() == 3),
            Rule::Gun => any(|it| it.from.rank() - it.after.square.rank() > 3),
            Rule::Rebuild => {
                play.revival.is_some() && play.blow.unwrap().victim.grade == Grade::Ordinary
            }
            Rule::Sacrifice => !play.blasted.is_empty(),
            Rule::Guard => play.blow.is_some_and(|blow| blow.guarded),
            Rule::NoRepeats | Rule::Clock => {
                run.position().resting().is_some() || run.idle_left() < 3
            }
            _ => any(|it| it.effect.is_some()),
        }
    })
}

#[test]
fn each_rule_is_worded_and_previewed_and_each_champion_speaks_through_their_fight() {
    let mut thumbs = Thumbs::new(1);
    thumbs.open(Entry::Story);
    for (champion, line) in Champion::ALL.into_iter().zip(WINNING_LINES) {
        let (name, rule) = (champion.name().to_lowercase(), champion.rule());
        let (mut is_worded, mut is_previewed, mut heard) = (false, false, String::new());
        thumbs.play("tap a a").settle();
        for action in actions(line) {
            let run = thumbs.run().clone();
            if run.phase() == Phase::Move && !is_worded {
                is_worded = thumbs.play("wait 30").player.words().contains(rule.line());
            }
            if let Some(mv) = (run.phase() == Phase::Move && !is_previewed)
                .then(|| move_that_shows_the_rule(&run))
                .flatten()
            {
                thumbs.play("wait 130");
                if let Some(forecast) = forecast_of(rule) {
                    let words = thumbs.propose(mv).play("wait 20").player.words();
                    assert!(words.contains(forecast), "{name}: {words}");
                }
                assert_picture(&format!("champions/rule-{name}"), thumbs.player.frame());
                thumbs.play(if forecast_of(rule).is_some() { "tap b b" } else { "" });
                is_previewed = true;
            }
            if thumbs.act(action).run().wave() == 10 {
                heard += &thumbs.play("wait 240").player.words();
            }
        }
        assert!(is_worded && is_previewed, "{name}: {is_worded} {is_previewed}");
        for cue in [Cue::Arrival, Cue::Phase(2), Cue::Phase(3), Cue::Fall] {
            assert!(heard.contains(champion.says(cue)), "{name} never says {cue:?}");
        }
        thumbs.expect("waves/play/won").play("tap a a");
    }
}

#[test]
fn a_champion_arrives_reacts_and_falls() {
    let mut thumbs = Thumbs::new(1);
    let (opening, fight) = WINNING_LINES[0].trim_end().rsplit_once('\n').unwrap();
    thumbs.open(Entry::Story).play("tap a a").settle().follow(opening).leisurely = true;
    let look = |thumbs: &mut Thumbs, frames: u32, name: &str| {
        assert_picture(
            &format!("champions/{name}"),
            thumbs.play(&format!("wait {frames}")).player.frame(),
        );
        Picture::from_fn(96, 88, |x, y| thumbs.player.frame().is_white(x, y + 66))
    };
    let mut faces = Vec::new();
    for action in actions(fight) {
        let position = thumbs.run().position();
        let blow = if let Action::Play(mv) = action { position.blow(mv.from, mv.to) } else { None };
        let lives =
            blow.filter(|it| it.kills() && it.victim.champion.is_some()).map(|it| it.victim.lives);
        thumbs.begin(action);
        if action == Action::Land {
            look(&mut thumbs, 30, "arrival");
            faces.push(look(&mut thumbs, 250, "at-rest"));
        } else if lives == Some(3) {
            faces.push(look(&mut thumbs, 70, "second-life"));
        } else if lives == Some(1) {
            faces.push(look(&mut thumbs, 85, "fall"));
        }
        thumbs.settle();
    }
    assert!(
        faces.len() == 3 && faces[0] != faces[1] && faces[1] != faces[2] && faces[0] != faces[2]
    );
}
