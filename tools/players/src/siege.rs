//! Plays Siege's lawn with the buttons and the crank.

use crate::{Thumbs, arm};
use kingfall::kubb::throw::{Aim, Missile};
use kingfall::math::{Random, Spot};
use kingfall::screens::chess::Entry;
use kingfall::screens::siege::Lawn;
use kingfall::siege::spot_of;
use kingfall::{Buttons, fx};
use kingfall_chess_bots::{Action, Bot, best_lane};

impl Thumbs {
    pub fn lawn(&self) -> &Lawn {
        &self.player.game().screens().siege.lawn
    }

    /// Keeps the screen as it is, for a test to compare with a stored picture.
    pub fn picture(&mut self, name: &'static str) -> &mut Self {
        self.pictures.push((name, self.player.frame().into()));
        self
    }

    /// Walks and turns to an aim, and winds back to the band.
    pub fn take_aim(&mut self, wanted: Aim) -> &mut Self {
        let player = &mut self.player;
        arm::steer(player, Buttons::B, fx!(0.03), |it| it.aim.from.x - wanted.from.x);
        arm::steer(player, Buttons::NONE, fx!(0.003), |it| it.aim.heading - wanted.heading);
        arm::wind(player, 0.0);
        self
    }

    /// Flicks as the sway next crosses the aim.
    pub fn flick(&mut self) -> &mut Self {
        arm::await_the_crossing(&mut self.player);
        self.play("crank 162 over 9").expect("siege/flight")
    }

    pub fn throw_well(&mut self) -> &mut Self {
        let lane = best_lane(&self.lawn().yard).unwrap();
        self.take_aim(lane).flick().play("wait until siege/review\nwait 10")
    }

    /// Starts a run and goes down to its first wave.
    pub fn at_the_lawn(seed: u32) -> Self {
        let mut thumbs = Self::siege(seed);
        thumbs.open(Entry::Survival).row(0).play("wait until siege/choose\nwait 4");
        thumbs
    }

    /// Plays a Siege, throwing every baton, until `enough`.
    pub fn besiege(&mut self, enough: impl Fn(&Self) -> bool) -> &mut Self {
        let mut random = Random::new(1);
        while !enough(self) {
            match self.player.game().scene() {
                "siege/choose" => self.play("wait 6\ntap a\nwait 6").throw_well().play("tap a"),
                "siege/swoop" | "siege/finish" => self.play("wait 1"),
                _ if self.table().is_busy() => self.settle(),
                _ => match Bot::Search.decide(self.run(), &mut random).expect("the run is lost") {
                    Action::Land => self.row(0),
                    action => self.act(action),
                },
            };
        }
        self
    }
}

pub fn straight_at(file: i32, rank: i32) -> Aim {
    let spot = spot_of(file, rank);
    Aim::at(Spot::new(spot.x, fx!(-4)), spot, Missile::Baton)
}
