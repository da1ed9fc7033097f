//! Turns a bot's decisions into presses on the real screen.

use kingfall::Buttons;
use kingfall::chess::{Element, LessonList, Move, Phase, Role, Run, Square};
use kingfall::math::Random;
use kingfall::screens::chess::{Entry, Table, Waves};
use kingfall::views::board::Activity;
use kingfall_chess_bots::{Action, Bot};
use kingfall_script::{Picture, Player};

/// No animation lasts this many frames.
const PATIENCE: u32 = 3000;

/// The decisions of a written line.
pub fn actions(line: &str) -> impl Iterator<Item = Action> {
    let rows = line.lines().filter_map(|row| row.split('#').next());
    rows.flat_map(str::split_whitespace).map(|word| Action::parse(word).unwrap())
}

/// A player who knows the way round Clockwork Waves.
pub struct Thumbs {
    pub player: Player,
    /// Whether to wind each reply before committing, and to sit through every animation.
    pub leisurely: bool,
    /// The screens that have been kept, by name.
    pub pictures: Vec<(&'static str, Picture)>,
    in_siege: bool,
}

impl Thumbs {
    /// Launches the game and opens the menu of Clockwork Waves.
    pub fn new(seed: u32) -> Self {
        let mut player = Player::new(seed);
        player.play("wait 10\nselect \"Clockwork Waves\"\ntap a\nwait until waves/menu");
        Self { player, leisurely: false, pictures: Vec::new(), in_siege: false }
    }

    /// Launches the game and presses A, which leads to a campaign's first throw.
    pub fn first_throw(seed: u32) -> Self {
        let mut player = Player::new(seed);
        player.play("wait 10\ntap a\nwait until siege/aim");
        Self { player, leisurely: false, pictures: Vec::new(), in_siege: true }
    }

    /// Launches the game and opens the menu of Siege, with that campaign left waiting.
    pub fn siege(seed: u32) -> Self {
        let mut thumbs = Self::first_throw(seed);
        thumbs.play("menu title\nwait 2\ntap a\nwait until waves/menu");
        thumbs
    }

    pub fn waves(&self) -> &Waves {
        let screens = self.player.game().screens();
        if self.in_siege { &screens.siege.waves } else { &screens.waves }
    }

    pub fn table(&self) -> &Table {
        &self.waves().table
    }

    pub fn run(&self) -> &Run {
        self.waves().run()
    }

    /// Plays some lines of script.
    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        self.player.play(lines);
        self
    }

    /// Notes in the script that this scene must be showing, which it must.
    #[track_caller]
    pub fn expect(&mut self, scene: &str) -> &mut Self {
        assert!(self.player.is_in(scene), "{} is not {scene}", self.player.game().scene());
        self.player.note(&format!("expect {scene}"));
        self
    }

    #[track_caller]
    fn tap_until(&mut self, button: Buttons, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20 {
            if done(self) {
                return self;
            }
            self.player.tap(button);
        }
        panic!("{button:?} leads nowhere in {}", self.player.game().scene());
    }

    /// Puts the menu's cursor on an entry.
    pub fn select(&mut self, entry: Entry) -> &mut Self {
        self.tap_until(Buttons::DOWN, |thumbs| thumbs.waves().entry() == entry)
    }

    /// Chooses an entry of the menu.
    pub fn open(&mut self, entry: Entry) -> &mut Self {
        self.select(entry).play("tap a").settle()
    }

    /// Restarts from the System Menu, and agrees to end the game if asked.
    pub fn restart(&mut self) -> &mut Self {
        self.play("menu restart").agree().settle()
    }

    /// If the game is asking whether to discard something, says yes.
    pub fn agree(&mut self) -> &mut Self {
        if self.player.is_in("waves/confirm") { self.play("tap down a") } else { self }
    }

    /// Opens a lesson or a puzzle in a new game, by the number of its file.
    pub fn lesson(number: u8) -> Self {
        let (entry, place) = match LessonList::locate(number - 1) {
            (LessonList::Tutorial, place) => (Entry::Tutorial, place),
            (LessonList::Puzzles, place) => (Entry::Puzzles, place),
        };
        let mut thumbs = Self::new(1);
        thumbs.select(entry).play(&"tap right\n".repeat(place)).open(entry);
        thumbs
    }

    /// Survival's second wave, where c1b2 would leave Black stuck and so drain a level.
    pub fn about_to_stall() -> Self {
        let mut thumbs = Self::new(1);
        thumbs.enter_code("00X301");
        thumbs.follow("a1b1 b1b6 d2d3 d3c4 e2d3 e1f2 land b5b7 b7a7 a7a5 d2e3");
        thumbs
    }

    /// Spells a run's code on the drums, and starts it.
    pub fn enter_code(&mut self, code: &str) -> &mut Self {
        self.open(Entry::Code);
        for letter in code.bytes() {
            let notches = kingfall::chess::RunCode::ALPHABET.iter().position(|&l| l == letter);
            self.play(&"crank 15\n".repeat(notches.unwrap())).play("tap right");
        }
        self.play("tap a").settle()
    }

    /// Waits until the table wants a decision.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..PATIENCE {
            if !(self.table().is_busy() && self.player.is_in("waves/play")) {
                return self;
            }
            if self.leisurely {
                self.player.wait(1);
            } else {
                self.play("blip a\nwait 1");
            }
        }
        panic!("the table never came to rest");
    }

    /// Steers the cursor to a square such as `e2`, by pressing towards it.
    #[track_caller]
    pub fn point(&mut self, square: &str) -> &mut Self {
        self.play(&format!("select {square}"))
    }

    #[track_caller]
    fn go(&mut self, square: Square) -> &mut Self {
        self.point(&square.to_string())
    }

    /// Chooses a row of the camp's menu or the shop.
    pub fn row(&mut self, row: usize) -> &mut Self {
        self.tap_until(Buttons::DOWN, |thumbs| thumbs.table().row() == Some(row)).play("tap a")
    }

    /// Picks up a piece and proposes its move.
    pub fn propose(&mut self, mv: Move) -> &mut Self {
        self.go(mv.from).play("tap a").go(mv.to).play("tap a");
        self.tap_until(Buttons::DOWN, |thumbs| thumbs.table().activity() == Activity::Propose(mv))
    }

    /// Whether the decision is to land a wave that has just landed, since its camp offered nothing.
    fn has_landed_unasked(&self, action: Action) -> bool {
        action == Action::Land && self.run().phase() != Phase::Camp && self.run().turns() == 0
    }

    /// Carries out one decision, up to the press that settles it.
    pub fn begin(&mut self, action: Action) -> &mut Self {
        match action {
            _ if self.has_landed_unasked(action) => self,
            Action::Play(mv) if self.leisurely => {
                self.propose(mv).play("crank 450 over 15\ncrank -180 over 6\ntap a")
            }
            Action::Play(mv) => self.propose(mv).play("tap a"),
            Action::Pass => self.play("tap a"),
            Action::Forfeit(square) => self.go(square).play("tap a a"),
            Action::Land => self.row(0),
            Action::Recruit(role, square) => {
                let shelf = Role::FOR_HIRE.iter().position(|&for_hire| for_hire == role);
                self.row(1).row(shelf.unwrap()).go(square).play("tap a")
            }
            Action::Attune(element) => {
                for _ in Element::FIVE {
                    if self.run().position().element != element {
                        self.play("crank 72 over 4");
                    }
                }
                self
            }
        }
    }

    /// Carries out one decision, and checks that the screen did what the rules alone would.
    pub fn act(&mut self, action: Action) -> &mut Self {
        if self.has_landed_unasked(action) {
            return self;
        }
        let mut expected = self.run().clone();
        action.apply(&mut expected).unwrap();
        self.begin(action).settle();
        if expected.phase() == Phase::Camp && self.run().phase() != Phase::Camp {
            assert!(!expected.has_a_choice_in_camp(), "a choice was skipped after {action}");
            Action::Land.apply(&mut expected).unwrap();
        }
        assert_eq!(self.run(), &expected, "after {action}");
        self
    }

    /// Carries out the decisions of a written line.
    pub fn follow(&mut self, line: &str) -> &mut Self {
        for action in actions(line) {
            self.act(action);
        }
        self
    }

    /// Lets a bot play until the run is over or `enough`.
    pub fn autoplay(&mut self, bot: Bot, enough: impl Fn(&Run) -> bool) -> &mut Self {
        let mut random = Random::new(1);
        while let Some(action) = bot.decide(self.run(), &mut random).filter(|_| !enough(self.run()))
        {
            self.act(action);
        }
        self
    }
}

/// A move that strikes nothing, loses nothing to Black's reply and does not end in check.
pub fn stalling_move(run: &Run) -> Option<Action> {
    let is_calm = |&mv: &Move| {
        let mut after = run.position().clone();
        let is_quiet = after.play(mv).blow.is_none();
        let army = after.army;
        is_quiet && after.reply() && after.army == army && !after.in_check()
    };
    let mut moves = run.moves().iter().map(|(from, to)| Move::new(from, to));
    moves.find(is_calm).filter(|_| run.phase() == Phase::Move).map(Action::Play)
}
