//! A player who does anything at all.

use crate::Step;
use crankwork_app::{App, Buttons, Input, MenuEntry, System};
use crankwork_math::Random;
use std::collections::VecDeque;

/// The System Menu's entry for a list of options, each changed with left and right.
const OPTIONS: &str = "options";
/// More than the options have rows, and than any has values.
const OPTION_ROWS: u32 = 10;
const OPTION_VALUES: u32 = 6;

/// Mashes, holds, cranks wildly, throws, docks in mid-swing, and uses the menu and the lock.
pub struct Monkey {
    random: Random,
    planned: VecDeque<Step>,
    controls: Input,
}

impl Monkey {
    /// The same seed does the same things.
    pub fn new(seed: u32) -> Self {
        Self { random: Random::new(seed), planned: VecDeque::new(), controls: Input::default() }
    }

    /// Next sets every option at random, if the System Menu offers them.
    pub fn shuffle_options(&mut self, game: &impl App) {
        if !game.menu().iter().any(|item| item.label() == OPTIONS) {
            return;
        }
        let system = self.system();
        self.planned.push_back(Step::Menu(Some(OPTIONS), system));
        let blip = |pressed| Step::Frame(Input { pressed, ..self.controls });
        for _ in 0..OPTION_ROWS {
            let way = if self.random.below(2) == 0 { Buttons::LEFT } else { Buttons::RIGHT };
            self.planned.extend((0..self.random.below(OPTION_VALUES)).map(|_| blip(way)));
            self.planned.push_back(blip(Buttons::DOWN));
        }
        self.planned.push_back(blip(Buttons::B));
    }

    /// What it does next.
    pub fn step(&mut self, game: &impl App) -> Step {
        loop {
            match self.planned.pop_front() {
                Some(step) => return step,
                None => self.plan(game),
            }
        }
    }

    /// B and the system are rare enough for it to get deep into a game.
    fn plan(&mut self, game: &impl App) {
        let direction = Buttons::from_bits(1 << self.random.below(4));
        match self.random.below(1_000) {
            0..330 => self.tap(Buttons::A),
            330..730 => self.tap(direction),
            730..760 => self.tap(Buttons::B),
            760..820 => self.frames(40, |_| (Buttons::NONE, 0)),
            820..850 => {
                let held = Buttons::from_bits(self.random.bits() as u8);
                self.frames(40, |_| (held, 0));
            }
            850..870 => self.frames(20, |random| (Buttons::from_bits(random.bits() as u8), 0)),
            870..890 => self.frames(20, |random| (Buttons::NONE, random.between(-36_000, 36_000))),
            890..920 => {
                let speed = self.random.between(-1_500, 1_500);
                self.frames(40, |_| (Buttons::NONE, speed));
            }
            920..978 => self.throw(),
            978..980 => self.shuffle_options(game),
            980..988 => self.controls.docked ^= true,
            988..994 => {
                let choice = self.random.pick(&game.menu()).map(|item| item.label());
                let system = self.system();
                self.planned
                    .push_back(Step::Menu(choice.filter(|_| self.random.below(3) > 0), system));
            }
            994..998 => {
                let system = self.system();
                self.planned.extend([Step::Lock, Step::Unlock(system)]);
            }
            _ => {
                // Half of the time the battery gives out with no warning.
                let (warned, system) = (self.random.below(2) == 0, self.system());
                self.planned
                    .extend(warned.then_some(Step::Quit).into_iter().chain([Step::Start(system)]));
            }
        }
    }

    fn tap(&mut self, buttons: Buttons) {
        self.frame(buttons, 0);
        self.frames(3, |_| (Buttons::NONE, 0));
    }

    fn throw(&mut self) {
        self.controls.docked = false;
        let (back, forward) = (self.random.between(500, 1_150), self.random.between(800, 2_600));
        let dock_at = self.random.below(200);
        let turns = [(0, 8), (-back, 12), (0, 5), (forward, 14)];
        for (frame, turn) in
            (0..).zip(turns.into_iter().flat_map(|(turn, frames)| [turn].repeat(frames)))
        {
            self.controls.docked |= frame == dock_at;
            self.frame(Buttons::NONE, turn);
        }
    }

    /// From one frame up to `most`.
    fn frames(&mut self, most: u32, controls: impl Fn(&mut Random) -> (Buttons, i32)) {
        for _ in 0..=self.random.below(most) {
            let (held, crank) = controls(&mut self.random);
            self.frame(held, crank);
        }
    }

    fn frame(&mut self, buttons: Buttons, crank: i32) {
        let pressed = buttons.without(self.controls.held);
        // Now and then a tap is over before the frame begins.
        let held = if self.random.below(8) == 0 { buttons.without(pressed) } else { buttons };
        self.controls = Input { held, pressed, crank, ..self.controls };
        self.planned.push_back(Step::Frame(self.controls));
    }

    fn system(&mut self) -> System {
        System::new(self.random.bits(), self.random.below(4) == 0)
    }
}
