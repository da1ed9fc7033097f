//! Plays the worked positions of cases.txt, and writes each turn as that file does.

use kingfall::chess::*;

fn status(position: &Position) -> String {
    let legal = LegalMoves::of(position).count();
    let state = match (position.in_check(), legal) {
        (true, 0) => "checkmate",
        (true, _) => "check",
        (false, _) => "no check",
    };
    format!("{state}, {legal} legal moves")
}

fn describe_act(before: &Enemy, act: &Act) -> String {
    let (piece, after) = (format!("{}{}", before.role.letter(), act.from), act.after);
    if !act.moved() {
        return format!("{piece} stuck");
    }
    let note = match before.role {
        _ if act.takes_king() => "(KING)".into(),
        Role::Pawn if act.enraged => "=Q".into(),
        _ if act.enraged => "(Frenzy)".into(),
        role if role == Role::Pawn || after.frenzy => String::new(),
        _ => format!("(next beat {})", after.beat + 1),
    };
    format!("{piece}{}{}{note}", if act.captured.is_some() { 'x' } else { '-' }, after.square)
}

fn describe_turn(position: &mut Position, mv: Option<Move>) -> String {
    let mut parts = Vec::new();
    let legal = mv.map(|mv| LegalMoves::of(position).choices(mv.from).legal.has(mv.to));
    if let Some(play) = mv.map(|mv| position.play(mv)) {
        if let Some(blow) = play.blow.filter(|_| play.bounced()) {
            parts.push(format!("[bounce, {} damage, {} HP left]", blow.damage, blow.hp_left()));
        }
        parts.extend(play.revival.map(|revival| match revival {
            Revival::Reforged(queen) => format!("[AEGIS reforges on {}]", queen.square),
            Revival::Shattered => "[AEGIS shatters]".into(),
        }));
    }
    let (before, mut acts) = (position.clone(), Reply::new());
    let stands = position.reply_into(&mut acts);
    assert!(legal.is_none_or(|legal| legal == stands), "the list of moves disagrees on {mv:?}");
    parts.extend(before.enemies().iter().zip(&acts).map(|(enemy, act)| describe_act(enemy, act)));
    let verdict = match () {
        () if !stands => "ILLEGAL",
        () if acts.is_empty() => "CLEARED",
        () if !acts.iter().any(Act::moved) => "DRAIN",
        () => "",
    };
    format!("{} {verdict}", parts.join(", ")).trim().into()
}

#[test]
fn every_worked_position_plays_as_written() {
    let (mut diagram, mut position) = (Position::default(), Position::default());
    let (mut case, mut cases, mut turns) = ("", 0, 0);
    let lines = include_str!("cases.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("case", name) => (case, cases) = (name, cases + 1),
            ("white", pieces) => diagram = Position::new(Army::parse(pieces).unwrap()),
            ("black", pieces) => {
                diagram.add_enemies(pieces).unwrap();
                position = diagram.clone();
            }
            ("restart", _) => position = diagram.clone(),
            ("element", name) => position.element = Element::parse(name).unwrap(),
            ("status", expected) => assert_eq!(status(&position), expected, "case {case}"),
            (mv, expected) => {
                let mv = (mv != "pass").then(|| Move::parse(mv).unwrap());
                let played = describe_turn(&mut position, mv);
                assert_eq!(format!("=> {played}"), expected, "case {case}");
                turns += 1;
            }
        }
    }
    assert_eq!((cases, turns), (15, 43));
}
