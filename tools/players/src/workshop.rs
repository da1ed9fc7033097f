//! A bot that makes, enters and plays creations on the real screens.

use crate::{arm, route};
use kingfall::chess::{Enemy, Program, Role, Run, RunCode, Square, Squares, Stride};
use kingfall::math::Random;
use kingfall::screens::workshop::Workshop;
use kingfall::share::Code;
use kingfall::views::lawn::Aiming;
use kingfall::workshop::{
    Creation, CreationName, Design, KIND, Packed, Stack, Terms, Token, Trace, Watchdog,
};
use kingfall::{Buttons, fx};
use kingfall_chess_bots::{Action, Bot};
use kingfall_script::Player;

/// A player who knows the way round the workshop.
pub struct Maker {
    pub player: Player,
}

impl Maker {
    /// Launches the game and opens the workshop.
    pub fn new(seed: u32) -> Self {
        let mut maker = Self { player: Player::new(seed) };
        maker.play("wait 12").go("Workshop");
        maker
    }

    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        self.player.play(lines);
        self
    }

    /// Chooses each of these rows in turn, given as `Edit/Edit it`, and lets each page be drawn.
    #[track_caller]
    pub fn go(&mut self, labels: &str) -> &mut Self {
        labels.split('/').for_each(|label| _ = self.play(&route(label)).play("wait 10"));
        self
    }

    /// Checks the scene, and has the recorded script check it too.
    #[track_caller]
    pub fn expect(&mut self, scene: &str) -> &mut Self {
        let line = format!("expect {scene}");
        self.player.play(&line).note(&line);
        self
    }

    /// Has the recorded script take a picture of a scene, once it is drawn.
    #[track_caller]
    pub fn shot(&mut self, scene: &str, name: &str) -> &mut Self {
        self.play("wait 12").expect(scene).player.note(&format!("shot workshop-{name}"));
        self
    }

    pub fn workshop(&self) -> &Workshop {
        &self.player.game().screens().workshop
    }

    pub fn run(&self) -> &Run {
        self.workshop().fight.run()
    }

    /// Sets a token such as `Black Rook` on a square.
    #[track_caller]
    pub fn put(&mut self, token: &str, square: &str) -> &mut Self {
        self.play(&format!("select {square}\ntap a\nselect \"{token}\"\ntap a\nwait 4"))
    }

    /// Dials these notches into a piece with no program, and stays among its beats.
    #[track_caller]
    pub fn dial_beats(&mut self, square: &str, notches: &[u8]) -> &mut Self {
        self.play(&format!("select {square}\ntap a")).go("Program");
        for notch in notches {
            self.play(&"crank 45 over 3\n".repeat(usize::from(notch + 1))).play("tap right");
        }
        self
    }

    /// Dials the letters of a code on the page for that, the shorter way round.
    pub fn dial_code(&mut self, code: &str) -> &mut Self {
        for letter in code.rsplit('-').next().unwrap().chars() {
            let notch = i32::from(RunCode::digit(letter).unwrap()) + 1;
            let turn = 15 * if notch > 16 { notch - 33 } else { notch };
            self.play(&format!("crank {turn} over 3\ntap right"));
        }
        self
    }

    /// Waits until the table wants a decision.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..3000 {
            if !self.workshop().fight.table.is_busy() {
                return self;
            }
            self.player.wait(1);
        }
        panic!("the table never came to rest");
    }

    /// Lets a bot fight for so many decisions, or until the wave is over.
    pub fn fight(&mut self, bot: Bot, decisions: usize) -> &mut Self {
        let mut random = Random::new(1);
        for _ in 0..decisions {
            match bot.decide(self.settle().run(), &mut random) {
                Some(Action::Play(mv)) => {
                    self.play(&format!("select {}\ntap a\nselect {}\ntap a a", mv.from, mv.to))
                }
                Some(Action::Forfeit(square)) => self.play(&format!("select {square}\ntap a a")),
                Some(_) => self.play("tap a"),
                None => break,
            };
        }
        self.settle()
    }

    /// Throws at the nearest target, with a backswing so many degrees past the band.
    pub fn throw(&mut self, error: f64) -> &mut Self {
        self.play("wait 10");
        arm::steer(&mut self.player, Buttons::NONE, fx!(0.02), Aiming::off_line);
        arm::wind(&mut self.player, error);
        arm::await_the_crossing(&mut self.player);
        while self.player.is_in("workshop/aim") {
            self.player.crank(1800);
        }
        self
    }
}

/// The code of a creation that has been won.
pub fn code_of(creation: &Creation) -> String {
    Code { kind: KIND, bytes: &creation.code_bytes().expect("it is won") }.to_string()
}

/// The code that a design would have if its maker had won it with this score.
pub fn code_for(design: &Design, score: u16) -> String {
    let mut creation = Creation::draft(CreationName(0x69), Packed::of(design));
    creation.win(score);
    code_of(&creation)
}

/// The longest code and the heaviest wave: fifteen queens, and sixteen programs with long paths.
pub fn heaviest_wave() -> Design {
    let mut design = Design::new_wave();
    for square in (0..16).map(Square::from_index) {
        let _ = design.put(square, Token::White(Role::Queen));
    }
    // The back rank jumps, so that it is not boxed in. Pieces are programmed in their order of play.
    let knights = (56..64).map(|index| (Role::Knight, Square::from_index(index)));
    let wave = knights.chain((48..56).map(|index| (Role::Rook, Square::from_index(index))));
    for (role, square) in wave.clone() {
        design.put(square, Token::Black(role, Program::NONE)).unwrap();
    }
    for (role, square) in wave {
        let program = |bits: u16| (0..4).map(|beat| (bits >> (3 * beat)) as u8).collect();
        let mut programs: Vec<Program> = (0..4096).map(program).collect();
        programs.sort_by_cached_key(|&it| {
            Trace::of(&Enemy::new(role, square).programmed(it)).stops.len()
        });
        let longest = programs.into_iter().rfind(|&program| {
            design.reprogram(square, program);
            // Each knight first jumps to a square of its own.
            let first = Stride::of(role, program.notch(0)).from(square, Squares::ALL);
            (role == Role::Rook || first == Square::new(square.file() ^ 1, 5))
                && Watchdog::inspect(&design).fault.is_none()
        });
        assert!(longest.is_some(), "{square}");
    }
    design
}

/// The heaviest trick shots: the king and ten kubbs as close as they go, in towers or in a block.
pub fn heaviest_tricks() -> [Design; 2] {
    use Stack::{King, Kubb, ThreeKubbs};
    let towers = [ThreeKubbs, ThreeKubbs, ThreeKubbs, Kubb, King];
    let block = [[Kubb; 10].as_slice(), &[King]].concat();
    [&towers[..], &block].map(|stacks| {
        let mut design = Design::empty(Some(Terms::FIRST));
        for (nth, &stack) in (0..).zip(stacks) {
            design
                .put(Square::new(3 + nth % 3, 2 + nth / 3).unwrap(), Token::Stack(stack))
                .unwrap();
        }
        design
    })
}
