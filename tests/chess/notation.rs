//! Positions as text.

use kingfall::chess::*;
use proptest::prelude::*;

#[test]
fn each_mistake_is_named() {
    for (text, cause) in [
        ("Kg1 Bc8", "a slash"),
        ("Pa2 / Bc8", "no King"),
        ("Kg1 Kg2 /", "`Kg2`: White has one King"),
        ("Kg1 / Bg1", "`Bg1`: another piece"),
        ("Kg9 /", "a1 to h8"),
        ("Kg1 / Xa2", "starts with K, Q"),
        ("Kg1 Pa8 /", "promotes"),
        ("Kg1 / Pa1", "is a queen on rank 1"),
        ("Kg1:R /", "only Black"),
        ("Kg1 / Bc8:3", "no such beat"),
        ("Kg1 / Pc7:frenzy", "never in Frenzy"),
        ("Kg1 / Bc8:aegis", "only a queen"),
        ("Kg1 / Qc8:aegis@z9", "landing square"),
        ("Kg1 / Qc8:fire", "wears armour"),
        ("Kg1 / Rc8:fire:boss", "one of armour"),
        ("Kg1 / Bc8:wet", "a tag is"),
    ] {
        let error = Position::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let crowd: String = Squares(0x1FFFF << 40).map(|square| format!("N{square} ")).collect();
    assert!(Position::parse(&format!("Ka1 / {crowd}")).unwrap_err().cause.contains("16"));
}

proptest! {
    #[test]
    fn whatever_parses_can_be_played(
        text in "K[a-h][1-8]( [PNBRQ][a-h][1-8]){0,4} /( [PNBRQKé][a-h][1-8](:(L|R|2|frenzy|boss|aegis@d8|fire|é)){0,2}){0,5}"
    ) {
        if let Ok(position) = Position::parse(&text) {
            for (from, to) in LegalMoves::of(&position).iter() {
                let legal = |promotion| position.is_legal(Move { from, to, promotion });
                prop_assert!(Role::PROMOTIONS.into_iter().any(legal));
            }
        }
    }
}
