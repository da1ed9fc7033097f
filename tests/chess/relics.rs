//! Each relic that acts on the board, and the pairs, by worked cases. Those of the lawn are in `campaign.rs`.

use kingfall::chess::Relic::*;
use kingfall::chess::*;

pub fn at(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub fn with(relics: &[Relic], text: &str) -> Position {
    let mut position = Position::parse(text).unwrap();
    position.kit.relics = relics.iter().copied().collect();
    position.kit.charges = 1;
    position
}

/// Both sides, with `z` after each Black piece that will miss its beat.
pub fn board(position: &Position) -> String {
    let white = position.army.pieces().map(|(role, square)| format!("{}{square}", role.letter()));
    let black = position.enemies().iter().map(|it| {
        format!("{}{}{}", it.role.letter(), it.square, if it.cooling { "z" } else { "" })
    });
    white.chain(["/".to_owned()]).chain(black).collect::<Vec<_>>().join(" ")
}

/// The board after a move, or `no` if the piece cannot go there.
fn after(relics: &[Relic], text: &str, mv: &str) -> String {
    let (mut position, mv) = (with(relics, text), Move::parse(mv).unwrap());
    if !position.is_legal(mv) {
        return "no".to_owned();
    }
    let again = position.play(mv).moves_again;
    board(&position) + if again { " again" } else { "" }
}

fn wound(relics: &[Relic], text: &str, square: &str) -> String {
    let mut position = with(relics, text);
    position.wind_back(at(square)).map_or("no".to_owned(), |_| board(&position))
}

#[test]
fn each_relic_changes_a_move_that_is_otherwise_plain() {
    let cases = [
        (Lance, "Kh1 Bc1 / Pf4 Ng5 Ph6", "c1f4", "Bf4 Kh1 / Ph6 Ng5", "Bf4 Kh1 / Ph6"),
        (Spur, "Kh1 Nb1 / Pc3 Ph7", "b1c3", "Nc3 Kh1 / Ph7", "Nc3 Kh1 / Ph7 again"),
        (Broadside, "Kh1 Rd1 / Pc6 Pd6 Ne6 Pf6", "d1d6", "Rd6 Kh1 / Pc6 Pf6 Ne6", "Rd6 Kh1 / Pf6"),
        (Pike, "Kh1 Pd2 / Pd5 Ph7", "d2d5", "no", "Pd5 Kh1 / Ph7"),
        (Ladder, "Kh1 Pd5 / Ph7", "d5d6", "Pd6 Kh1 / Ph7", "Qd6 Kh1 / Ph7"),
        (Saddle, "Kh1 / Pa7", "h1g3", "no", "Kg3 / Pa7"),
        (Bell, "Kh1 Rd1 / Pd6 Pe6 Pf7", "d1d6", "Rd6 Kh1 / Pe6 Pf7", "Rd6 Kh1 / Pe6z Pf7"),
        (Stilts, "Kh1 Rd1 Pd2 / Pd6 Ph7", "d1d6", "no", "Pd2 Rd6 Kh1 / Ph7"),
        (Mask, "Kh1 Pd4 / Re5 Ph7", "d4e5", "Pe5 Kh1 / Ph7", "Re5 Kh1 / Ph7"),
        (Acorn, "Kh1 Qd2 / Pd6 Ph7", "d2d6", "Qd6 Kh1 / Ph7", "Pd2 Qd6 Kh1 / Ph7"),
        (Hammer, "Kh1 Rd1 / Nd6:fire Ph7", "d1d6", "Rd1 Kh1 / Ph7 Nd6", "Rd6 Kh1 / Ph7"),
        (
            Powder,
            "Kh1 Rd1 Pc5 / Pd6 Pe7 Pf6 Nf8",
            "d1d6",
            "Pc5 Rd6 Kh1 / Pf6 Pe7 Nf8",
            "Pc5 Rd6 Kh1 / Nf8",
        ),
    ];
    for (relic, text, mv, plain, changed) in cases {
        assert_eq!(
            [after(&[], text, mv), after(&[relic], text, mv)],
            [plain, changed],
            "{relic:?}"
        );
    }
}

#[test]
fn a_blow_from_the_side_dents_armour_and_never_takes_a_life() {
    let mut position = with(&[Broadside], "Kh1 Rd1 / Nc6:fire Pd6 Re6:boss");
    position.play(Move::parse("d1d6").unwrap());
    let left: Vec<_> = position.enemies().iter().map(|it| (it.hp, it.lives)).collect();
    assert_eq!(left, [(4, 1), (4, 1)]);
}

#[test]
fn only_the_spurred_knight_moves_again_and_black_waits() {
    let mut position = with(&[Spur], "Kh1 Nb1 Ra1 / Pc3 Ph7");
    position.play(Move::parse("b1c3").unwrap());
    position.reply();
    assert_eq!(board(&position), "Nc3 Ra1 Kh1 / Ph7");
    assert!(LegalMoves::of(&position).iter().all(|(from, _)| from == at("c3")));
    position.play(Move::parse("c3d5").unwrap());
    position.reply();
    assert_eq!((board(&position).as_str(), position.kit.encore), ("Nd5 Ra1 Kh1 / Ph6", None));
    assert_eq!(after(&[Spur], "Kh1 Nb1 / Pc3 Pg2", "b1c3"), "no", "it does not answer a check");
}

#[test]
fn brambles_and_the_buckler_answer_a_capture() {
    let replied = |relics: &[Relic], text| {
        let mut position = with(relics, text);
        position.reply();
        board(&position)
    };
    assert_eq!(replied(&[], "Kh1 Pd4 / Rd6 Ph7"), "Kh1 / Ph6 Rd4");
    assert_eq!(replied(&[Brambles], "Kh1 Pd4 / Rd6 Ph7"), "Kh1 / Ph6");
    assert_eq!(replied(&[Brambles], "Kh1 Pd4 / Rd6:boss"), "Kh1 / Rd4");
    assert_eq!(replied(&[Buckler], "Kh1 Nd4 / Rd6"), "Nd4 Kh1 / Rd6");
    assert_eq!(replied(&[Buckler], "Kh1 Nd4 / Pc5 Rd6"), "Kh1 / Pc5 Rd4", "only the first");
}

#[test]
fn the_spare_key_charges_on_a_knight() {
    let charges = |text| {
        let mut position = with(&[SpareKey], text);
        position.play(Move::parse("d1d6").unwrap());
        position.kit.charges
    };
    assert_eq!([charges("Kh1 Rd1 / Pd6 Ph7"), charges("Kh1 Rd1 / Nd6 Ph7")], [1, 2]);
}

#[test]
fn winding_back_undoes_a_beat() {
    for piece in ["Pd7", "Nb8", "Bc8", "Ra8", "Rh8:2", "Rd7:ram", "Bc8:winder"] {
        let mut position = with(&[Lance], &format!("Kh1 / {piece}"));
        let before = position.enemies()[0];
        position.reply();
        position.wind_back(position.enemies()[0].square).unwrap();
        assert_eq!((position.enemies()[0], position.kit.charges), (before, 0), "{piece}");
    }
    assert_eq!(wound(&[], "Kh1 / Qd4", "d4"), "Kh1 / Qd6");
    assert_eq!(wound(&[], "Kh1 / Pd8", "d8"), "no");
    assert_eq!(wound(&[Pawl], "Kh1 / Pd4", "d4"), "Kh1 / Pd5z");
    assert_eq!(wound(&[Snap], "Kh1 / Pd4 Ph7", "d4"), "Kh1 / Ph7");
    assert_eq!(wound(&[Snap], "Kh1 / Qd4", "d4"), "Kh1 / Qd6");
}

#[test]
fn winding_back_may_parry_a_mate_and_may_not_give_check() {
    let moves = LegalMoves::of(&with(&[], "Ka1 / Qb2 Pc3"));
    assert_eq!((moves.count(), moves.windings()), (0, Squares::of(at("b2"))));
    assert!(!with(&[], "Ke4 / Pd4").can_wind_back(at("d4")));
}

#[test]
fn a_pair_does_what_neither_does_alone() {
    let moves = [
        (Lance, Powder, "Kh1 Bc1 / Nf4 Pg5 Ph5 Pa7", "c1f4", "Bf4 Kh1 / Pa7"),
        (Pike, Mask, "Kh1 Pd4 / Rd5 Ph7", "d4d5", "Rd5 Kh1 / Ph7"),
        (Spur, Saddle, "Kh1 / Pg3 Pa7", "h1g3", "Kg3 / Pa7 again"),
        (Acorn, Ladder, "Kh1 Qd6 / Pd7 Ph7", "d6d7", "Qd6 Qd7 Kh1 / Ph7"),
        (Bell, Broadside, "Kh1 Rd1 / Pd6 Pe6 Pf6", "d1d6", "Rd6 Kh1 / Pf6z"),
    ];
    for (first, second, text, mv, both) in moves {
        assert!(first.pair_in(Relics::NONE.with(second)).is_some());
        assert_eq!(after(&[first, second], text, mv), both);
        assert!([first, second].iter().all(|&it| after(&[it], text, mv) != both), "{first:?}");
    }
    let text = "Kh1 / Pd4 Pe4";
    assert_eq!(wound(&[Bell, Pawl], text, "d4"), "Kh1 / Pe4z Pd5z");
    assert_eq!(
        [wound(&[Bell], text, "d4"), wound(&[Pawl], text, "d4")],
        ["Kh1 / Pe4 Pd5", "Kh1 / Pe4 Pd5z"]
    );
}

#[test]
fn the_machines_push_burst_and_wind() {
    let replied = |text| {
        let mut position = with(&[], text);
        position.reply();
        board(&position)
    };
    assert_eq!(replied("Kh1 Nd4 / Rd5:ram"), "Nd3 Kh1 / Rd4");
    assert_eq!(replied("Kh1 Nd4 Pd3 / Rd5:ram"), "Pd3 Kh1 / Rd4");
    assert_eq!(replied("Kh1 Ne5 / Rd5:ram"), "Ne5 Kh1 / Rd4");
    assert_eq!(replied("Kd3 / Rd4:ram"), "Kd2 / Rd3");
    assert!(with(&[], "Kd1 / Rd2:ram").in_check());
    assert_eq!(replied("Kh1 Nd7 / Bc8:winder Pb7 Pg7"), "Nd7 Kh1 / Pb5 Pg6 Bd8");
    let text = "Kc7 Rd1 Pc5 / Pd6:bomb Pe7:bomb Nf8 Ph7";
    assert_eq!(after(&[], text, "d1d6"), "Rd6 Kc7 / Ph7");
}
