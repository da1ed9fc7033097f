//! The pieces on the lawn, and what a throw at them comes to on the board.

use super::pieces::{figure_of, kings_spot, nearest, place, spot_of, square_at, white_figure};
use super::ruling::{Fate, Knock, Ruling, sheltered_by};
use crate::chess::tuning::{DAMAGE_PER_IMPULSE, MAX_PIECES};
use crate::chess::{
    Army, Enemy, Grade, Position, Relic, Relics, Role, Square, Squares, ThrowResult, Wave,
};
use crate::fx;
use crate::kubb::lawn::{Lawn, Piece};
use crate::kubb::piece::is_down;
use crate::kubb::pitch::{End, Spot};
use crate::kubb::situation::{Goal, Situation};
use crate::kubb::throw::Throw;
use crate::kubb::weather::Ground;
use crate::math::{Fx, Rotation, Vector, X, Z, ZERO, atan2, div};
use crate::physics::{BodyId, MAX_BODIES, Work};

/// The rank, from 0, that a lob's band is set for.
const LOB_RANK: i32 = 3;

/// What a throw is made under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// What the pieces stand on.
    pub ground: Ground,
    /// The air's velocity.
    pub wind: Vector,
    /// The thrower's relics.
    pub relics: Relics,
    /// Whether a piece shelters the officer behind it, as in a campaign.
    pub shelters: bool,
}

impl Terms {
    /// Those of Endless, the lesson and the practice.
    pub const PLAIN: Self =
        Self { ground: Ground::Grass, wind: ZERO, relics: Relics::NONE, shelters: false };
}

/// What is being thrown, and at what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A baton, at a wave that has yet to land.
    Wave,
    /// A baton, at the live board. It always spins flat.
    Fight,
    /// A toppled piece of this role, onto the board.
    Lob(Role),
}

/// The lawn, with Black's pieces, White's King and perhaps White's other pieces on it.
pub struct Yard {
    lawn: Lawn,
    terms: Terms,
    purpose: Purpose,
    wave: Wave,
    bodies: heapless::Vec<BodyId, MAX_PIECES>,
    /// White's pieces, if the board is live, and the rank on which its pawns promote.
    army: heapless::Vec<(Role, Square, BodyId), MAX_PIECES>,
    promotion_rank: i32,
    king: Spot,
    ruling: Ruling,
}

impl Yard {
    /// An empty yard. It is large: keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        Self {
            lawn: Lawn::new(),
            terms: Terms::PLAIN,
            purpose: Purpose::Wave,
            wave: Wave::new(),
            bodies: heapless::Vec::new(),
            army: heapless::Vec::new(),
            promotion_rank: 7,
            king: Spot::new(Fx::ZERO, Fx::ZERO),
            ruling: Ruling::NONE,
        }
    }

    /// Stands a wave on its squares, and the King before it on his file, on plain terms.
    pub fn set(&mut self, wave: &[Enemy], kings_file: i32) {
        self.set_wave(wave, kings_file, Terms::PLAIN);
    }

    /// The same, on any terms.
    pub fn set_wave(&mut self, wave: &[Enemy], kings_file: i32, terms: Terms) {
        self.stand_black(wave, kings_spot(kings_file), terms);
        self.purpose = Purpose::Wave;
    }

    /// Stands both sides as they are on the board, for a baton or for a piece to be `lobbed`.
    pub fn set_board(&mut self, position: &Position, terms: Terms, lobbed: Option<Role>) {
        let king = position.army.king();
        self.stand_black(position.enemies(), spot_of(king.file(), king.rank()), terms);
        self.purpose = lobbed.map_or(Purpose::Fight, Purpose::Lob);
        self.promotion_rank = position.promotion_rank();
        let facing = facing();
        for (number, (role, square)) in (MAX_PIECES as u8..).zip(position.army.pieces()) {
            let spot = spot_of(square.file(), square.rank());
            let body = match role {
                Role::King => self.lawn.body_of(Piece::King),
                _ => self.lawn.add(white_figure(number, role), spot, facing),
            };
            self.army.extend(body.map(|body| (role, square, body)));
        }
    }

    fn stand_black(&mut self, wave: &[Enemy], king: Spot, terms: Terms) {
        self.lawn.clear(terms.ground);
        self.lawn.pull_up_stakes();
        self.lawn.set_wind(terms.wind);
        self.wave.clear();
        self.bodies.clear();
        self.army.clear();
        (self.king, self.terms, self.ruling) = (king, terms, Ruling::NONE);
        let facing = facing();
        self.lawn.add(Piece::King, king, facing);
        for (number, enemy) in (0..).zip(wave.iter().take(MAX_PIECES)) {
            self.bodies.extend(self.lawn.add(figure_of(number, enemy), place(enemy), facing));
            self.wave.extend([*enemy]);
        }
    }

    /// The bodies.
    pub fn lawn(&self) -> &Lawn {
        &self.lawn
    }

    /// What the next throw is made under.
    pub const fn terms(&self) -> &Terms {
        &self.terms
    }

    /// What it is for.
    pub const fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Each Black piece, with its body.
    pub fn pieces(&self) -> impl Iterator<Item = (&Enemy, BodyId)> {
        self.wave.iter().zip(self.bodies.iter().copied())
    }

    /// Each White piece on a live board, with its square and its body.
    pub fn army(&self) -> impl Iterator<Item = (Role, Square, BodyId)> {
        self.army.iter().copied()
    }

    /// The piece that was stood at `spot`.
    pub fn piece_at(&self, spot: Spot) -> Option<&Enemy> {
        self.wave.iter().find(|enemy| place(enemy) == spot)
    }

    /// The squares of the pieces that stand again unless the one in front is put out too.
    pub fn sheltered(&self) -> Squares {
        let shelters = self.terms.shelters && !self.terms.relics.has(Relic::IronBaton);
        if shelters { sheltered_by(Squares::ALL, &self.wave) } else { Squares::NONE }
    }

    /// What the thrower is faced with.
    pub fn situation(&self) -> Situation {
        let Terms { ground, wind, relics, .. } = self.terms;
        let mut situation = Situation { ground, wind, ..Situation::EMPTY };
        if let Purpose::Lob(_) = self.purpose {
            situation.targets.extend([spot_of(self.clearest_file(), LOB_RANK)]);
            return Situation { throws_kubb: true, goal: Goal::Mark, ..situation };
        }
        situation.starts_low = self.terms.shelters && self.purpose == Purpose::Wave;
        // The default aim prefers pieces that one ordinary blow puts out.
        let sheltered = self.sheltered();
        for (worth, enemy) in situation.worths.iter_mut().zip(&self.wave) {
            let is_frail = matches!(enemy.grade, Grade::Ordinary | Grade::Bomb | Grade::Winder);
            let share = if is_frail && !sheltered.has(enemy.square) { 2 } else { 8 };
            *worth = (enemy.xp() / share).min(255) as u8;
            situation.targets.extend([place(enemy)]);
        }
        Situation { king: Some(self.king).filter(|_| !relics.has(Relic::Sandbag)), ..situation }
    }

    /// The middle file with the fewest pieces on or beside it, for a lob to land on.
    fn clearest_file(&self) -> i32 {
        let crowd = |file: &i32| -> i32 {
            self.army().map(|(_, square, _)| (2 - (square.file() - file).abs()).max(0)).sum()
        };
        [3, 4, 2, 5].into_iter().min_by_key(crowd).unwrap_or(3)
    }

    /// Lets go of a baton or the lobbed piece, from the baseline.
    pub fn throw(&mut self, throw: &Throw) {
        let mut motion = throw.launch(End::South);
        let piece = match self.purpose {
            Purpose::Lob(role) => white_figure(MAX_BODIES as u8 + MAX_PIECES as u8, role),
            Purpose::Wave | Purpose::Fight => Piece::Baton,
        };
        let whirls = self.purpose == Purpose::Fight || self.terms.relics.has(Relic::Whirl);
        if piece == Piece::Baton && whirls {
            // A throw is aimed for an upright baton's middle, which is higher than a pawn.
            motion.pose.position.z -= fx!(0.07);
            // It makes one whole turn, and so arrives across the line as it left.
            motion.pose.rotation = Rotation::from_upright(X);
            motion.spin = Z * div(Fx::TAU, throw.seconds().max(fx!(0.4)));
        }
        self.ruling = Ruling::NONE;
        self.lawn.launch(piece, motion, throw.aim.loft);
    }

    /// Simulates the throw for up to `budget`.
    pub fn advance(&mut self, budget: Work) {
        let was_at_rest = self.lawn.at_rest();
        self.lawn.advance(budget);
        if self.lawn.at_rest() && !was_at_rest {
            self.rule();
        }
    }

    #[inline(never)]
    fn rule(&mut self) {
        let mut knocks = [Knock::default(); MAX_PIECES];
        for (knock, (enemy, body)) in knocks.iter_mut().zip(self.pieces()) {
            let is_armoured = matches!(enemy.grade, Grade::Armoured | Grade::Boss);
            let damage = if is_armoured { self.damage(body) } else { 0 };
            *knock = Knock { is_down: self.is_down(body), damage };
        }
        self.ruling = Ruling::of(&self.wave, &knocks, self.terms.relics, self.terms.shelters);
    }

    /// What the throw, once at rest, did to each Black piece.
    pub fn fates(&self) -> impl Iterator<Item = (&Enemy, Fate)> {
        self.wave.iter().zip(self.ruling.fates)
    }

    /// How many of them it put out.
    pub fn count_out(&self) -> usize {
        self.fates().filter(|(_, fate)| matches!(fate, Fate::Out(_))).count()
    }

    /// White's pieces that a baton, once at rest, has put out, with their bodies.
    pub fn losses(&self) -> impl Iterator<Item = (Role, BodyId)> {
        let lost = self.army().filter(|&(role, square, body)| self.is_lost(role, square, body));
        lost.map(|(role, _, body)| (role, body))
    }

    fn is_lost(&self, role: Role, square: Square, body: BodyId) -> bool {
        role != Role::King
            && self.can_harm_white()
            && (self.is_down(body) || self.ruling.blasted.has(square))
    }

    fn can_harm_white(&self) -> bool {
        !matches!(self.purpose, Purpose::Lob(_)) && !self.terms.relics.has(Relic::Sandbag)
    }

    /// Whether the throw, once at rest, felled White's King for good.
    pub fn king_fell(&self) -> bool {
        self.can_harm_white() && self.lawn.body_of(Piece::King).is_some_and(|it| self.is_down(it))
    }

    /// The square on which a lobbed piece has come to rest, if that is on the board.
    pub fn lobbed_to(&self) -> Option<Square> {
        square_at(self.rest(self.lawn.thrown()?))
    }

    /// What a baton, once at rest, did to the run.
    pub fn result(&self) -> ThrowResult {
        let is_live = self.purpose == Purpose::Fight;
        let mut result = ThrowResult { king_fell: self.king_fell(), ..ThrowResult::default() };
        // How far each piece that stands again has moved, its place among them, and its body.
        let mut rests = heapless::Vec::<(Fx, u8, BodyId), { 2 * MAX_PIECES }>::new();
        let mut note = |square: Square, index: usize, body: BodyId| {
            let moved = nearest(Squares::of(square), self.rest(body)).map_or(Fx::ZERO, |it| it.0);
            let place = rests.iter().take_while(|(other, ..)| *other <= moved).count();
            let _ = rests.insert(place, (moved, index as u8, body));
        };
        for ((&(mut enemy), fate), &body) in self.fates().zip(&self.bodies) {
            match fate {
                Fate::Out(xp) => {
                    result.xp += xp;
                    continue;
                }
                Fate::Dented(damage) => enemy.hp -= damage,
                Fate::Unveiled => enemy.grade = Grade::Ordinary,
                Fate::Stands | Fate::Sheltered | Fate::Rewound => {}
            }
            note(enemy.square, result.survivors.len(), body);
            result.survivors.extend([enemy]);
        }
        for (index, (role, square, body)) in (MAX_PIECES..).zip(self.army()) {
            if !self.is_lost(role, square, body) {
                note(square, index, body);
            }
        }
        // The least moved choose first, so that a piece that was not touched keeps its square.
        let (mut free, mut army) =
            (if is_live { Squares::ALL } else { Squares::LANDING }, Army::EMPTY);
        for (moved, index, body) in rests {
            let Some((_, square)) = nearest(free, self.rest(body)) else { break };
            free.remove(square);
            match result.survivors.get_mut(usize::from(index)) {
                Some(enemy) if is_live && square != enemy.square => enemy.arrive(square),
                Some(enemy) if !is_live && moved > Fx::ZERO => *enemy = enemy.landing_on(square),
                Some(_) => {}
                None => {
                    let (role, from, _) = self.army[usize::from(index) - MAX_PIECES];
                    let promotes = role == Role::Pawn
                        && square != from
                        && square.rank() >= self.promotion_rank;
                    army.put(if promotes { Role::Queen } else { role }, square);
                }
            }
        }
        result.army = is_live.then_some(army);
        result
    }

    fn rest(&self, body: BodyId) -> Spot {
        self.lawn.world().body(body).position().xy()
    }

    fn is_down(&self, body: BodyId) -> bool {
        is_down(body, self.lawn.world(), self.lawn.record())
    }

    /// The damage of the hardest blow that a body took from anything but the ground.
    fn damage(&self, body: BodyId) -> u8 {
        let blows = self
            .lawn
            .record()
            .impacts()
            .iter()
            .filter(|blow| blow.other.is_some_and(|other| other == body || blow.body == body));
        let force = blows.map(|blow| blow.impulse).max().unwrap_or(Fx::ZERO);
        (force * i32::from(DAMAGE_PER_IMPULSE)).round().saturating_to_num()
    }
}

/// How every piece is turned.
fn facing() -> Rotation {
    Rotation::about(Z, atan2(Fx::ZERO, Fx::ONE))
}

impl Default for Yard {
    fn default() -> Self {
        Self::new()
    }
}
