//! Plays Siege's campaign with the buttons and the crank.

use crate::Thumbs;
use kingfall::chess::{Events, Phase, Square};
use kingfall::math::Random;
use kingfall::siege::{Campaign, Purpose};
use kingfall_chess_bots::{Action, Bot, best_aim};

/// No campaign takes this many decisions and frames of waiting.
const PATIENCE: u32 = 20_000;

impl Thumbs {
    pub fn campaign(&self) -> &Campaign {
        &self.player.game().screens().siege.records.campaign
    }

    /// Lets a bot play a campaign until `enough`, or until its last page shows.
    pub fn march(&mut self, bot: Bot, mut enough: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let mut random = Random::new(1);
        for _ in 0..PATIENCE {
            if enough(self) || self.player.is_in("siege/ending") {
                return self;
            }
            match self.player.game().scene() {
                "siege/waves" => {
                    self.choose_on_page(bot.wave(self.campaign(), self.run(), &mut random) as u32)
                }
                "siege/relic" => self.choose_on_page(random.below(3)),
                "siege/choose" => self.play("wait 6\ntap a"),
                "siege/aim" => self.throw_or_keep(),
                "siege/review" => self.play("tap a"),
                "siege/swoop" | "siege/finish" | "siege/flight" => self.play("wait 1"),
                "waves/menu" => self.play("wait 4\ntap a"),
                _ if self.table().is_busy() => self.settle(),
                _ => self.take_a_turn(bot, &mut random),
            };
        }
        panic!("the campaign is stuck in {}", self.player.game().scene());
    }

    fn choose_on_page(&mut self, nth: u32) -> &mut Self {
        self.play("wait 21").play(&"tap right\nwait 4\n".repeat(nth as usize)).play("tap a")
    }

    fn throw_or_keep(&mut self) -> &mut Self {
        self.play("wait 6");
        match best_aim(&self.lawn().yard) {
            Some(aim) => self.take_aim(aim).flick().play("wait until siege/review\nwait 30"),
            None if self.lawn().yard.purpose() == Purpose::Wave => {
                self.play("tap b\nwait 6\ntap down a")
            }
            // With no good lane, it throws as the game has aimed.
            None => {
                let aim = crate::arm::aiming(&self.player).aim;
                self.take_aim(aim).flick().play("wait until siege/review\nwait 30")
            }
        }
    }

    fn take_a_turn(&mut self, bot: Bot, random: &mut Random) -> &mut Self {
        let run = self.run();
        if run.can_throw_in_fight() && bot.gain_of_a_move(run) < 130 {
            return self.point("h9").play("wait 4\ntap a");
        } else if let Some(square) = bot.winding(run) {
            return self.begin_winding(square).finish_winding(square);
        }
        match bot.decide(run, random) {
            None => self.play("tap a"),
            Some(Action::Land) => self.row(0),
            Some(action @ Action::Play(_)) => {
                let mut expected = run.clone();
                action.apply(&mut expected).unwrap();
                self.begin(action);
                // A clear's prize is paid at once, and the moves are listed over the next frames.
                assert!(
                    expected.phase() == Phase::Camp || self.run().position() == expected.position()
                );
                self
            }
            Some(action) => self.begin(action),
        }
    }

    /// Offers to wind back the piece on a square, and winds it a third of the way.
    pub fn begin_winding(&mut self, square: Square) -> &mut Self {
        // The wait lets a run of taps that skipped an animation end.
        self.play("wait 41").point(&square.to_string());
        self.play("tap a\ncrank -90 over 6\nwait 8").expect("waves/play/wind")
    }

    /// Winds it the rest of the way.
    pub fn finish_winding(&mut self, square: Square) -> &mut Self {
        let mut expected = self.run().clone();
        expected.wind_back(square, &mut Events::new()).unwrap();
        self.play("crank -182 over 7");
        assert_eq!(self.run().position().enemies(), expected.position().enemies());
        self
    }
}
