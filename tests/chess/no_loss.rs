//! Nothing in the menus of Clockwork Waves or Siege discards progress unless the player agrees.

use kingfall::chess::{Course, LessonList, Phase, Run, RunCode};
use kingfall::screens::chess::Entry;
use kingfall_chess_bots::{Bot, WINNING_LINES};
use kingfall_players::Thumbs;
use kingfall_script::assert_picture;

#[easy_ext::ext]
impl Thumbs {
    /// Whether this run is at the table or set aside.
    fn holds(&self, run: &Run) -> bool {
        self.run() == run || self.waves().career.set_aside.iter().any(|it| it.run == *run)
    }

    /// Checks that a question is showing which names `subject`, and that only agreeing ends `run`.
    /// `again` raises it once more after it has been answered.
    #[track_caller]
    fn asks_before_ending(&mut self, run: &Run, subject: &str, again: &str) -> &mut Self {
        let words = self.play("wait 2").expect("waves/confirm").player.words();
        assert!(words.contains(&format!("{subject} Wave {} ·", run.wave())), "{words}");
        for keep in ["tap a", "tap b", "tap down b", "tap up a"] {
            assert!(self.play(keep).holds(run), "{keep}");
            self.play(again).expect("waves/confirm");
        }
        assert!(!self.play("tap down a").settle().expect("waves/play").holds(run));
        self
    }
}

/// Survival at wave 2 with one run in the table, or a Siege whose first baton is still in hand
/// and whose first wave has been fought for a turn. The menu is showing.
fn with_a_run(siege: bool) -> (Thumbs, Run, &'static str) {
    let mut thumbs = if siege { Thumbs::siege(3) } else { Thumbs::new(3) };
    let begin = |thumbs: &mut Thumbs, entry| {
        thumbs.open(entry);
        if siege {
            thumbs.row(0).play("wait 60\ntap down a\nwait until waves/play/choose");
        }
    };
    begin(&mut thumbs, Entry::Survival);
    thumbs.autoplay(Bot::Random, |run| run.phase() == Phase::Camp).play("tap a");
    thumbs.expect("waves/results").play("tap b");
    begin(&mut thumbs, Entry::Survival);
    let run = thumbs.autoplay(Bot::Search, |run| run.turns() == 2).run().clone();
    thumbs.play("tap b").expect("waves/menu");
    (thumbs, run, if siege { "Endless" } else { "Survival" })
}

#[test]
fn every_way_to_start_an_endless_run_asks_first() {
    for siege in [false, true] {
        let (mut thumbs, run, name) = with_a_run(siege);
        thumbs.open(Entry::Survival).asks_before_ending(&run, name, "tap a");

        let (mut thumbs, ..) = with_a_run(siege);
        thumbs.open(Entry::Continue).play("menu restart");
        thumbs.asks_before_ending(&run, name, "menu restart");
        assert_eq!((thumbs.run().course(), thumbs.run().turns()), (run.course(), 0));

        let (mut thumbs, ..) = with_a_run(siege);
        thumbs.enter_code("00X301").asks_before_ending(&run, name, "tap a");

        let (mut thumbs, ..) = with_a_run(siege);
        thumbs.open(Entry::BestRuns).play("tap down a").asks_before_ending(&run, name, "tap a");
    }
}

#[test]
fn the_code_of_the_run_in_progress_continues_it() {
    let (mut thumbs, run, _) = with_a_run(false);
    let code = thumbs.waves().career.current.setup.code.text();
    assert_eq!(thumbs.enter_code(&code).expect("waves/play").run(), &run);
}

#[test]
fn a_friends_link_asks_first() {
    let (thumbs, run, _) = with_a_run(false);
    let mut console = kingfall_script::Console::new(Default::default());
    let mut player = thumbs.player;
    console.storage = player.play("lock").console().storage.clone();
    console.apply(kingfall_script::Step::Start(Default::default()));
    console.game_mut().offer_run(&RunCode::new(99, 0).text());
    let a = kingfall::Input { pressed: kingfall::Buttons::A, ..Default::default() };
    let scenes = [(); 4].map(|()| {
        console.apply(kingfall_script::Step::Frame(a));
        console.game().scene()
    });
    assert_eq!(scenes, ["waves/confirm", "waves/code", "waves/confirm", "waves/code"]);
    assert_eq!(console.game().screens().waves.run().position(), run.position());
}

#[test]
fn tapping_a_after_a_lost_daily_leaves_the_survival_run() {
    let (mut thumbs, run, _) = with_a_run(false);
    thumbs.open(Entry::Daily).autoplay(Bot::Random, |_| false).expect("waves/play/fallen");
    assert!(thumbs.play("tap a*40").holds(&run));
    thumbs.play("wait 3").expect("waves/confirm");
    assert_picture("waves/confirm", thumbs.player.frame());
}

#[test]
fn todays_daily_is_continued_and_yesterdays_is_asked_about() {
    let mut thumbs = Thumbs::new(9855 * 86_400);
    let run = thumbs.open(Entry::Daily).follow("e2e3").run().clone();
    thumbs.play("tap b").select(Entry::Daily).play("wait 2");
    assert!(thumbs.player.words().contains("Ⓐ Continue"));
    assert_eq!(thumbs.play("tap a").settle().run(), &run);
    thumbs.play("tap b\nlock\nunlock after 86400\nwait 60").open(Entry::Daily);
    thumbs.asks_before_ending(&run, "Daily, 25 Dec 2026", "tap a");
}

#[test]
fn the_map_continues_the_wave_in_progress_and_asks_before_another() {
    let mut thumbs = Thumbs::new(1);
    let mut waves = WINNING_LINES[0].lines().map(|it| it.split('#').next().unwrap());
    let (first, second) = (waves.next().unwrap(), waves.next().unwrap());
    let opening = |line: &str| line.split_whitespace().take_while(|&it| it != "land").count() + 2;
    let start =
        |line: &str| line.split_whitespace().take(opening(line)).collect::<Vec<_>>().join(" ");
    let rest = first.split_whitespace().skip(opening(first)).collect::<Vec<_>>().join(" ");
    thumbs.open(Entry::Story).play("tap a a").settle();
    for line in [start(first), format!("{rest} {}", start(second))] {
        let run = thumbs.follow(&line).run().clone();
        thumbs.play("tap b").open(Entry::Story).play("wait 2");
        assert!(thumbs.player.words().contains("Ⓐ Continue"));
        assert_eq!(thumbs.play("tap a").settle().expect("waves/play/choose").run(), &run);
    }
    let run = thumbs.run().clone();
    thumbs.play("tap b").open(Entry::Story).play("tap left a a");
    thumbs.asks_before_ending(&run, "Steinitz", "tap a");
}

#[test]
fn a_lesson_in_progress_is_continued_and_another_asks_first() {
    let mut thumbs = Thumbs::lesson(1);
    let run = thumbs.follow("a4e4").run().clone();
    assert_eq!(thumbs.play("tap b").open(Entry::Tutorial).run(), &run);
    thumbs.play("tap b").select(Entry::Tutorial).play("tap right a");
    thumbs.asks_before_ending(&run, "The Pawn", "tap a");
    assert_eq!(thumbs.run().course(), Course::Lesson(LessonList::Tutorial.lessons()[1]));
}

#[test]
fn a_game_with_no_move_in_it_is_replaced_without_a_question() {
    let mut thumbs = Thumbs::lesson(1);
    thumbs.play("menu restart").settle().expect("waves/play").play("tap b");
    thumbs.select(Entry::Tutorial).play("tap right a").settle().expect("waves/play");
}

#[test]
fn tapping_a_at_any_speed_gives_up_no_piece() {
    for pause in [0, 7, 40] {
        let mut thumbs = Thumbs::about_to_stall();
        let army = thumbs.run().position().army.squares().len();
        thumbs.propose(kingfall::chess::Move::parse("c1b2").unwrap());
        thumbs.play(&format!("repeat 60\ntap a\nwait {pause}\nend")).expect("waves/play/forfeit");
        assert_eq!(thumbs.run().position().army.squares().len(), army);
    }
}

#[test]
fn left_or_right_asks_before_replacing_a_typed_name() {
    let mut thumbs = Thumbs::new(6);
    let name = |thumbs: &mut Thumbs| thumbs.waves().career.records.name.clone();
    let typed = name(thumbs.open(Entry::BestRuns).play("tap a down a"));
    for way in ["tap left", "tap right"] {
        assert!(thumbs.play(way).expect("waves/confirm").player.words().contains(&*typed));
        assert_eq!(name(thumbs.play("tap a").expect("waves/best")), typed);
    }
    let made_up = name(thumbs.play("tap right down a").expect("waves/best"));
    assert!(made_up != typed && made_up != name(thumbs.play("tap right").expect("waves/best")));
}
