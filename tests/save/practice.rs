//! Drills, trick shots, the lesson and the open pitch, put down and taken up again.

use crate::kubb::{CONTINUE, THROW, poses};
use kingfall::kubb::practice::{Course, DRILLS, TRICKS};
use kingfall_script::{Player, assert_picture};

/// A player who has just begun a course.
pub fn beginning(course: Course) -> Player {
    let (shelf, row) = match course {
        Course::Lesson => (3, None),
        Course::Open => (4, Some(0)),
        Course::Drill(drill) => (4, Some(drill + 1)),
        Course::Trick(trick) => (5, Some(trick)),
    };
    let mut player = Player::new(3);
    player.play(&format!("tap down a down*{shelf} a"));
    if let Some(row) = row {
        player.play(&"tap down\n".repeat(row)).play("tap a");
    }
    player.play("expect kubb/aim");
    player
}

/// All that the next throw depends on.
fn standing(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let screen = &player.game().screens().kubb.practice;
    let (kept, lawn) =
        (screen.unfinished().map(|it| (it.course, it.state)), screen.practice.lawn());
    (kept, poses(lawn), lawn.world().wind, lawn.ground())
}

fn is_kept(player: &Player) -> bool {
    player.game().screens().kubb.practice.unfinished().is_some()
}

#[test]
fn every_course_goes_on_from_before_a_throw_in_mid_throw_and_after_it() {
    let drills = (0..DRILLS.len()).map(Course::Drill);
    let tricks = (0..TRICKS.len()).map(Course::Trick);
    for course in drills.chain(tricks).chain([Course::Lesson, Course::Open]) {
        let [mut steady, mut interrupted] = [(); 2].map(|()| beginning(course));
        steady.play("wait 2");
        let mut found =
            Player::with_saves(9, steady.play("lock\nunlock").console().storage.clone());
        assert_eq!(standing(found.play(CONTINUE)), standing(&steady), "{course:?}");

        steady.play(THROW).play("wait until kubb/review\ntap a");
        interrupted.play("wait 2\nlock\nunlock").play(THROW).play("relaunch").play(CONTINUE);
        interrupted.play("wait 5\nrelaunch").play(CONTINUE).play("wait until kubb/review\ntap a");
        assert_eq!(standing(&interrupted), standing(&steady), "{course:?}");
        if is_kept(&steady) {
            interrupted.play("relaunch").play(CONTINUE).play("expect kubb/aim");
            assert_eq!(standing(&interrupted), standing(&steady), "{course:?}");
        }
    }
}

#[test]
fn a_slip_of_b_does_not_lose_a_drill() {
    let mut player = beginning(Course::Drill(0));
    let before = standing(player.play(THROW).play("wait until kubb/review\ntap a"));
    assert_picture("save/drill", player.play("tap b\nexpect kubb/drills\nwait 2").frame());
    assert_eq!(standing(player.play("tap a")), before);
    assert_picture("save/saved-drill", player.play("tap b b up*5 right\nwait 2").frame());
    assert!(!is_kept(player.play("tap left a\nexpect kubb/menu")));
}

#[test]
fn b_puts_away_a_practice_with_nothing_to_lose() {
    assert!(!is_kept(beginning(Course::Drill(0)).play("tap b")));
    assert!(!is_kept(beginning(Course::Open).play(THROW).play("tap b")));
}

#[test]
fn a_trick_that_was_only_watched_is_not_made_by_quitting() {
    let mut player = Player::new(3);
    player.play("tap down a down*5 a right\nwait until kubb/flight\nrelaunch").play(CONTINUE);
    player.play("wait 300\nexpect kubb/aim");
    assert_eq!(player.game().screens().kubb.club.tricks[0], None);
}
