//! Real play fires every effect of the board and the pages, and each looks as it is stored.

use crate::audience::Films;
use kingfall::chess::{Element, Move, Phase};
use kingfall::screens::chess::Entry;
use kingfall::ui::effects::Effect::{self, *};
use kingfall_chess_bots::{Action, Bot, WINNING_LINES};
use kingfall_players::Thumbs;
use kingfall_script::assert_picture;

const WHOLE: [usize; 4] = [0, 0, 400, 240];
const BOARD: [usize; 4] = [104, 0, 192, 240];
const SLOT: [usize; 4] = [0, 20, 104, 220];
const TALLY: [usize; 4] = [0, 0, 104, 66];
const MAP: [usize; 4] = [110, 100, 200, 122];

/// Each effect, the panel that it plays in, and the frames between its pictures.
const REEL: [(Effect, [usize; 4], usize); 50] = [
    (Decree, WHOLE, 5),
    (Manga, WHOLE, 5),
    (Ascension, WHOLE, 5),
    (Block, BOARD, 2),
    (CleanCut, BOARD, 3),
    (Brutal, BOARD, 3),
    (Savage, BOARD, 3),
    (Annihilation, BOARD, 3),
    (Downfall, BOARD, 8),
    (Slashes, BOARD, 2),
    (Embers, BOARD, 8),
    (Leaves, BOARD, 4),
    (Splash, BOARD, 4),
    (Ray, BOARD, 3),
    (Smoke, BOARD, 4),
    (Reforge, BOARD, 9),
    (AuraLost, WHOLE, 5),
    (Check, BOARD, 6),
    (FinalBlow, BOARD, 8),
    (Flatline, SLOT, 10),
    (Flinch, BOARD, 1),
    (Flush, SLOT, 4),
    (Geiger, SLOT, 4),
    (Drain, SLOT, 10),
    (XRay, SLOT, 4),
    (Splint, BOARD, 4),
    (Clang, SLOT, 3),
    (LevelCard, SLOT, 6),
    (ChunkFill, TALLY, 5),
    (Servo, [296, 0, 104, 120], 2),
    (InkStamp, WHOLE, 6),
    (CardSeat, SLOT, 3),
    (Reputation, SLOT, 4),
    (NeedleKick, TALLY, 3),
    (Odometer, TALLY, 3),
    (Punch, [0, 56, 400, 44], 4),
    (Ribbon, SLOT, 5),
    (Weld, SLOT, 10),
    (PartDrop, SLOT, 7),
    (Exhibit, [0, 0, 120, 84], 7),
    (CaseClosed, SLOT, 6),
    (Snuffed, SLOT, 8),
    (Cart, SLOT, 4),
    (SurveyPing, MAP, 2),
    (Triangulate, MAP, 2),
    (WarmUp, SLOT, 9),
    (Guttering, TALLY, 3),
    (SpinDoze, WHOLE, 7),
    (WindUp, [0, 0, 104, 24], 4),
    (DigitFlip, TALLY, 2),
];

/// The comic bursts and the scales, which tests/kubb/effects.rs films, and the watchdog's stamp,
/// which sound play never shows. The watchdog's own test fires that.
const ELSEWHERE: [Effect; 5] = [Pow, Bam, KingBurst, Scales, Fault];

/// The player sits through everything.
fn leisurely(mut thumbs: Thumbs) -> Thumbs {
    thumbs.leisurely = true;
    thumbs
}

/// Sessions that between them meet every effect.
fn sessions() -> Vec<Thumbs> {
    let mut all = Vec::new();
    let mut session = |thumbs: Thumbs, play: &dyn Fn(&mut Thumbs)| {
        let mut thumbs = leisurely(thumbs);
        play(&mut thumbs);
        all.push(thumbs);
    };
    // A quiet turn comes first, since the scoreboard waits while a blow is drawn.
    session(Thumbs::new(7), &|it| {
        _ = it.open(Entry::Survival).play("wait 200").follow("e2e3").play("wait 30")
    });
    session(Thumbs::lesson(10), &|it| _ = it.play("wait 60").follow("c4d3 d3e2").play("wait 60"));
    session(Thumbs::lesson(13), &|it| {
        _ = it.follow("d1d8").play("wait 300\nlock\nunlock after 5000\nwait 60")
    });
    session(Thumbs::lesson(15), &|it| _ = it.follow("a4c4"));
    session(Thumbs::lesson(15), &|it| _ = it.follow("g8c4"));
    session(Thumbs::lesson(12), &|it| {
        it.follow("a4e4")
            .play("wait 60")
            .row(1)
            .play("tap up a\nwait 40\ntap left a\nwait 60")
            .row(1)
            .play("tap up a\nwait 40");
    });
    session(Thumbs::lesson(9), &|it| _ = it.follow("d3d5 b5b6 b6b7 b7b8B").play("wait 60"));
    session(Thumbs::lesson(14), &|it| {
        _ = it.play("crank 72\nwait 30").autoplay(Bot::Careful, |_| false)
    });
    for element in Element::FIVE {
        session(Thumbs::lesson(14), &|it| {
            it.act(Action::Attune(element)).act(Action::Land).follow("b1b8");
        });
    }
    session(Thumbs::lesson(13), &|it| {
        while it.run().idle_left() > 2 {
            let (run, king) = (it.run(), it.run().position().army.king());
            let step = (run.moves().choices(king).legal & run.position().free()).next().unwrap();
            it.act(Action::Play(Move::new(king, step)));
        }
    });
    session(Thumbs::new(7), &|it| {
        it.open(Entry::Story)
            .play("wait 30\ntap a a")
            .settle()
            .follow(WINNING_LINES[0])
            .play("wait 260\ntap a a\nwait 30");
    });
    for seed in [7, 1, 2, 3] {
        session(Thumbs::new(seed), &|it| {
            it.open(Entry::Survival)
                .play("wait 30")
                .autoplay(Bot::Search, |run| run.wave() == 4)
                .play("wait 60");
            it.autoplay(Bot::Random, |run| run.phase() == Phase::Forfeit).play("wait 30");
            it.autoplay(Bot::Random, |_| false)
                .play("wait 60\ntap a\nwait 20\ntap down*2 a\nwait 30");
        });
    }
    all
}

#[test]
fn play_fires_every_effect_and_each_looks_as_stored() {
    let reel = REEL.map(|(effect, ..)| effect);
    assert!(Effect::ALL.iter().all(|effect| reel.contains(effect) != ELSEWHERE.contains(effect)));
    let mut films = Films::default();
    sessions().iter().for_each(|thumbs| films.watch(&thumbs.player, &reel));
    for (effect, panel, every) in REEL {
        let name = format!("effects/{effect:?}").to_lowercase();
        assert_picture(&name, films.strip(effect, panel, every));
    }
}
