//! The workshop as a player meets it.

use crate::codes::EXAMPLE;
use crate::{square, wave};
use kingfall::chess::Role;
use kingfall::views::board::grid;
use kingfall::workshop::{MAX_CREATIONS, Stack, Token};
use kingfall_chess_bots::Bot;
use kingfall_players::workshop::{Maker, code_for, code_of, heaviest_tricks, heaviest_wave};
use kingfall_script::assert_picture;

#[easy_ext::ext]
impl Maker {
    fn picture(&mut self, name: &str) -> &mut Self {
        assert_picture(&format!("workshop/{name}"), self.play("wait 12").player.frame());
        self
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Self {
        let all = self.play("wait 12").player.words();
        assert!(all.contains(words), "{all}");
        self
    }

    fn open(&mut self, code: &str) -> &mut Self {
        self.player.console_mut().game_mut().open_code(code).unwrap();
        self.play("wait 12")
    }

    fn code(&self) -> Option<String> {
        let creation = self.player.game().screens().creation_on_show().unwrap();
        creation.makers_score().map(|_| code_of(creation))
    }

    fn click(&mut self, name: &str) -> &mut Self {
        let at = grid::centre(square(name));
        self.play(&format!("click {} {}\nwait 14", at.x, at.y))
    }

    fn focus(&mut self) -> String {
        let (frame, mut said) = (self.player.frame().clone(), String::new());
        self.player.console_mut().game_mut().narrate(&frame, true, &mut |it| said += it);
        said
    }
}

#[test]
fn a_wave_is_made_won_and_passed_to_a_friend_who_dials_it() {
    let mut maker = Maker::new(1);
    maker.picture("shelf-empty").go("New wave").picture("new-wave");
    maker.put("White Queen", "d1").play("select c8\ntap a\nselect \"Black Rook\"").picture("pick");
    maker.play("tap a").dial_beats("c8", &[1, 6]).picture("program").play("tap a");
    assert_eq!(*maker.workshop().design(), wave("Qd1 rc8:16"));
    maker.play("tap a").picture("piece").play("tap b b").picture("draft");
    assert_eq!(maker.code(), None);

    maker.go("Play").settle().play("select c8").picture("card");
    assert!(maker.focus().contains("Its program: 2 down, then 1 right. Beat 1 is next."));
    let turns = maker.fight(Bot::Search, 20).expect("waves/play/won").run().turns();
    let code = maker.play("wait 20\ntap a").picture("won").code().unwrap();
    let shown = maker.go("Code").picture("code").player.words().replace(' ', "");
    assert!(shown.contains(&code["KINGFALL-W1-".len()..]), "{shown}");
    maker.play("tap b").go("QR code").play("wait 30").picture("qr");

    let mut friend = Maker::new(2);
    friend.go("Enter a code").dial_code(&code).picture("enter").play("tap a");
    friend.says(&format!("Its maker took {turns} turn")).picture("friends");
    assert_eq!(
        (friend.workshop().design(), friend.code()),
        (maker.workshop().design(), Some(code))
    );
    assert_eq!(friend.go("Play").settle().run().par(), turns);
}

#[test]
fn a_jam_is_shown_and_is_never_played() {
    let mut maker = Maker::new(1);
    maker.go("New wave").put("Black Rook", "c8").dial_beats("c8", &[0, 7]).picture("jam");
    maker.says("Beat 2 leaves the board from g5.").play("tap a\nselect a2\ntap b");
    maker.says("Not ready").go("Play").expect("workshop/edit").says("Jam: Rook c8");
    maker.play("tap a").go("Remove").put("Black Pawn", "d5").dial_beats("d5", &[0, 6, 4, 2]);
    maker.says("loops for ever").picture("loop").play("tap b\nwait 5\ntap b").says("Not won yet");
}

#[test]
fn with_the_crank_docked_the_d_pad_dials_beats_and_letters() {
    let mut maker = Maker::new(1);
    maker.play("dock").go("New wave").put("White Queen", "d1").put("Black Rook", "c8");
    maker.play("tap a").go("Program").says("↑↓ Dial");
    maker.play("tap down*2 right up*2 right down right left*3 right*3 left up a");
    assert_eq!(*maker.workshop().design(), wave("Qd1 rc8:16"));
    maker.play("tap b b").go("Enter a code");
    for letter in EXAMPLE["KINGFALL-W1-".len()..].chars() {
        maker.play(&format!(
            "tap down*{} right",
            kingfall::chess::RunCode::digit(letter).unwrap() + 1
        ));
    }
    maker.play("tap a").says("Its maker took 3 turns");
}

#[test]
fn a_pointer_sets_out_carries_and_programs_a_piece() {
    let mut maker = Maker::new(1);
    maker.go("New wave").click("b8").expect("workshop/pick").play("click 280 20\nwait 14");
    let [from, to] = ["b8", "c8"].map(|name| grid::centre(square(name)));
    maker.play(&format!("drag {} {} to {} {} over 6\nwait 14", from.x, from.y, to.x, to.y));
    maker.click("c8").play("click \"Program\"\nwait 14").click("c6").click("d6");
    assert_eq!(*maker.play("click \"Ⓐ Done\"\nwait 5").workshop().design(), wave("rc8:16"));
    maker.expect("workshop/edit");
}

#[test]
fn what_does_not_fit_is_refused_in_words() {
    let mut maker = Maker::new(1);
    maker.go("New wave").put("Black Pawn", "a1").says("Black cannot start on rank 1.");
    maker.play("tap b\nselect e1\ntap a up a\nwait 5");
    assert_eq!(maker.workshop().design().at(square("e2")), Some(Token::White(Role::King)));
    maker.open(&code_for(&heaviest_wave(), 9)).go("Copy").put("White Pawn", "a4");
    maker.says("16 pieces at most").play("tap b\nselect d8").picture("heaviest");
    maker.open(&code_for(&heaviest_tricks()[0], 9)).picture("heaviest-trick").go("Copy");
    maker.put("Kubb", "a1").says("only ten kubbs");
}

#[test]
fn a_mistyped_code_is_refused_with_its_cause_and_can_be_mended() {
    let mut maker = Maker::new(1);
    let (most, last) = EXAMPLE.split_at(EXAMPLE.len() - 1);
    maker.go("Enter a code").play(&format!("type \"code={}\"\ntap a", most.to_lowercase()));
    maker.says("The code is cut short by 1 letter.").picture("refused");
    maker.play("type \"u\"\ntap a").says(&format!("Letter {} is not one", most.len() - 11));
    maker.play(&format!("tap left\ntype \"{}\"\ntap a", if last == "2" { 3 } else { 2 }));
    maker.says("fails its checksum").play(&format!("tap left\ntype \"{last}\"\ntap a\nwait 5"));
    assert_eq!(maker.code().as_deref(), Some(EXAMPLE));
    assert_eq!(maker.open(EXAMPLE).workshop().shelf.0.len(), 1);
    assert!(maker.player.game().is_offering() && !maker.play("tap b").player.game().is_offering());
}

#[test]
fn the_longest_link_can_be_pasted_in_one_frame() {
    let (mut maker, code) = (Maker::new(1), code_for(&heaviest_wave(), 9));
    maker.go("Enter a code");
    let link = format!("https://{}.example/#code={code}", "x".repeat(80));
    link.chars().for_each(|it| maker.player.console_mut().game_mut().type_char(it));
    assert_eq!(maker.play("wait 2\ntap a\nwait 5").code(), Some(code));
}

#[test]
fn editing_takes_the_win_away_after_asking() {
    let mut maker = Maker::new(1);
    maker.open(EXAMPLE).go("Edit").expect("workshop/confirm").picture("confirm").play("tap a");
    assert_eq!(maker.code().as_deref(), Some(EXAMPLE));
    maker.go("Edit/Edit it").expect("workshop/edit").play("tap b").says("Not won yet");
    assert_eq!(maker.code(), None);
    assert!(!maker.player.words().contains("QR code"));
}

#[test]
fn whatever_would_end_a_fight_in_progress_says_so_first() {
    let mut maker = Maker::new(1);
    maker.open(&code_for(&heaviest_wave(), 9)).go("Play").fight(Bot::Greedy, 1);
    maker.play("wait 30\ntap b\nwait 12");
    for row in ["Delete", "Edit"] {
        maker.go(row).says("in progress").play("tap b\nwait 12");
    }
    // With its scores gone, the fight is all that is left to lose.
    maker.go("Edit/Edit it").play("tap b").says("Continue");
    maker.go("Edit").says("Any change ends your fight").play("tap a").says("Continue");
    maker.go("Edit/Edit it").play("select d8\ntap a").go("Remove").play("tap b").says("Play");
    maker.go("Edit").expect("workshop/edit");
}

#[test]
fn the_longest_code_is_shown_whole() {
    let (mut maker, code) = (Maker::new(1), code_for(&heaviest_wave(), 9));
    let shown = maker.open(&code).go("Code").picture("code-longest").player.words();
    assert!(shown.replace(' ', "").contains(&code["KINGFALL-W1-".len()..]), "{shown}");
}

#[test]
fn a_trick_shot_is_shared_once_it_is_made() {
    let mut maker = Maker::new(1);
    maker.go("New trick shot").put("Spared king", "h8").play("tap b").says("Not ready").go("Play");
    maker.put("Kubb", "d4").put("The apple", "a8").says("only one such king").play("tap b");
    assert_eq!(maker.workshop().design().at(square("d4")), Some(Token::Stack(Stack::Kubb)));
    maker.play("select d4").picture("trick").play("tap b\nselect \"Distance\"\ntap left*5");
    maker.picture("terms").go("Play").play("wait 30").picture("aim");
    maker.throw(60.0).play("wait until workshop/review").says("Nothing fell").play("tap a");
    maker.throw(0.0).play("wait until workshop/review").says("Made it!");
    maker.play("power-cut\nwait 12").go("Workshop").play("tap up a").says("Won in 2 throws");
    let friends = Maker::new(2).open(&maker.code().unwrap()).workshop().design().clone();
    assert_eq!((friends.terms.unwrap().metres, &friends), (3, maker.workshop().design()));
}

#[test]
fn a_fight_outlasts_a_power_cut_and_is_ended_only_if_the_player_agrees() {
    let mut maker = Maker::new(1);
    maker.open(EXAMPLE).open(&code_for(&heaviest_wave(), 9)).go("Play").fight(Bot::Greedy, 3);
    let before = maker.play("wait 10").run().clone();
    maker.play("power-cut\nwait 12").go("Workshop").play("tap up a").go("Play");
    maker.expect("workshop/confirm").play("tap a b down a").go("Continue").settle();
    assert_eq!((maker.run(), before.turns()), (&before, 3));
    maker.play("menu restart").go("End it").settle();
    assert_eq!(maker.run().turns(), 0);
}

#[test]
fn a_full_shelf_is_saved_in_under_2_kb_and_gives_way_only_if_the_player_agrees() {
    let mut maker = Maker::new(1);
    let size = |maker: &mut Maker| maker.player.console_mut().game_mut().export().unwrap().len();
    let empty = size(&mut maker);
    maker.open(&code_for(&heaviest_wave(), 9));
    for _ in 1..MAX_CREATIONS {
        maker.go("Copy").play("tap b");
    }
    assert!(size(&mut maker) - empty < 2000);
    let full = maker.workshop().shelf.0.clone();
    maker.play("relaunch").open(EXAMPLE).picture("full").play("tap a a b");
    assert_eq!((&maker.workshop().shelf.0, full.len()), (&full, 24));
    maker.open(EXAMPLE).play("tap down a").go("Replace it");
    assert_eq!(code_of(&maker.workshop().shelf.0[1]), EXAMPLE);
    assert_eq!(maker.go("Delete/Keep it").workshop().shelf.0.len(), 24);
    maker.go("Delete/Delete it").play("wait 60\npower-cut");
    assert_eq!(maker.workshop().shelf.0[1..], full[2..]);
}
