//! The pieces as bodies on the ground: throwing them, standing them up, and saying how they lie.

use super::piece::{BATON, KING, KUBB, STAKE, STAKE_POSTS};
use super::pitch::{CENTRE, End, Spot, Vec2, distance};
use super::raising::Outline;
use super::referee::{KUBBS, Report, Rest};
use super::throw::{Missile, Throw};
use super::weather::Ground;
use crate::fx;
use crate::math::{Fx, Rotation, Vector, X, Z, atan2, dot, split};
use crate::physics::{
    BodyId, BodySet, Form, Layout, MAX_BODIES, Motion, Pose, Posts, Record, Simulation, Work, World,
};

/// The outlines of some of the pieces, and of a stake.
pub type Outlines = heapless::Vec<Outline, { MAX_BODIES + 1 }>;

/// What a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// The kubb with this index.
    Kubb(u8),
    /// The king.
    King,
    /// Any baton.
    Baton,
    /// A piece from another game, which sets its own lawn again and never saves one.
    Figure(Figure),
}

/// A piece that is not Kubb's own, such as a Siege's chessman.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Which one it is.
    pub number: u8,
    /// Which look it has.
    pub kind: u8,
    /// Its shape and mass.
    pub form: &'static Form,
}

impl Piece {
    /// Its shape and mass.
    pub fn form(self) -> &'static Form {
        match self {
            Self::Kubb(_) => &KUBB,
            Self::King => &KING,
            Self::Baton => &BATON,
            Self::Figure(figure) => figure.form,
        }
    }
}

/// Everything that lies or stands on the ground, and the latest throw among it.
pub struct Lawn {
    world: World,
    simulation: Simulation,
    ground: Ground,
    pieces: [Piece; MAX_BODIES],
    thrown: Option<BodyId>,
    loft: Fx,
}

impl Lawn {
    /// An empty lawn. It is large: keep it in a `static` or a `Box`.
    pub const fn new() -> Self {
        Self {
            world: World::new(),
            simulation: Simulation::new(),
            ground: Ground::Grass,
            pieces: [Piece::Baton; MAX_BODIES],
            thrown: None,
            loft: Fx::ZERO,
        }
    }

    /// Takes everything away, and lays a pitch with its stakes on this ground.
    pub fn clear(&mut self, ground: Ground) {
        self.world.clear();
        self.ground = ground;
        self.world.surface = ground.surface();
        self.world.posts = const { Posts::new(&STAKE_POSTS) };
        self.thrown = None;
    }

    /// Takes the stakes away, for a game that has no pitch.
    pub fn pull_up_stakes(&mut self) {
        self.world.posts = Posts::NONE;
    }

    /// The bodies. While a throw plays they are ahead of the picture: see [`record`](Self::record).
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What the pitch is made of.
    pub fn ground(&self) -> Ground {
        self.ground
    }

    /// Sets the air's velocity.
    pub fn set_wind(&mut self, wind: Vector) {
        self.world.wind = wind;
    }

    /// What a body is.
    pub fn piece(&self, id: BodyId) -> Piece {
        self.pieces[id.index()]
    }

    /// The body of a kubb or the king, unless it is off the lawn.
    pub fn body_of(&self, piece: Piece) -> Option<BodyId> {
        self.world.bodies().find(|&id| self.piece(id) == piece)
    }

    /// Every baton.
    pub fn batons(&self) -> BodySet {
        self.world.bodies().filter(|&id| self.piece(id) == Piece::Baton).collect()
    }

    /// Puts a piece down, asleep: a new baton, or a kubb or the king from wherever it was.
    pub fn put(&mut self, piece: Piece, pose: Pose) -> Option<BodyId> {
        if let Some(id) = self.body_of(piece).filter(|_| piece != Piece::Baton) {
            self.world.place(id, pose);
            return Some(id);
        }
        let id = self.world.add(piece.form(), pose)?;
        self.pieces[id.index()] = piece;
        Some(id)
    }

    /// Stands a piece on its end, with a face towards `heading`.
    pub fn stand(&mut self, piece: Piece, spot: Spot, heading: Vec2) {
        let rotation = Rotation::about(Z, atan2(heading.y, heading.x));
        self.put(piece, Pose { rotation, ..Pose::standing(piece.form(), spot) });
    }

    /// Stands a piece that is not yet on the lawn, turned so. It is quicker than [`stand`](Self::stand).
    pub fn add(&mut self, piece: Piece, spot: Spot, rotation: Rotation) -> Option<BodyId> {
        let id = self
            .world
            .add(piece.form(), Pose { rotation, ..Pose::standing(piece.form(), spot) })?;
        self.pieces[id.index()] = piece;
        Some(id)
    }

    /// Lays a kubb on its side, along `heading`.
    pub fn lay(&mut self, kubb: u8, spot: Spot, heading: Vec2) {
        self.put(Piece::Kubb(kubb), lying(&KUBB, spot, heading));
    }

    /// Picks up these bodies.
    pub fn remove(&mut self, bodies: BodySet) {
        bodies.for_each(|id| self.world.remove(id));
    }

    /// Picks up a kubb or the king.
    pub fn pick_up(&mut self, piece: Piece) {
        self.remove(self.body_of(piece).into_iter().collect());
    }

    /// Lets go of a throw from `end`. `kubb` says which one it is, if it is a kubb.
    pub fn throw(&mut self, end: End, throw: &Throw, kubb: u8) {
        let piece =
            if throw.aim.missile == Missile::Baton { Piece::Baton } else { Piece::Kubb(kubb) };
        self.launch(piece, throw.launch(end), throw.aim.loft);
    }

    /// Lets go of any piece, which leaves the hand at this `loft`.
    pub fn launch(&mut self, piece: Piece, motion: Motion, loft: Fx) {
        self.loft = loft;
        self.thrown = self.put(piece, motion.pose);
        if let Some(id) = self.thrown {
            self.world.launch(id, motion);
        }
        self.simulation.start(&self.world);
    }

    /// Simulates the throw for up to `budget`.
    pub fn advance(&mut self, budget: Work) {
        self.simulation.advance(&mut self.world, budget);
    }

    /// The least budget that simulating can keep to just now.
    pub fn least_budget(&self) -> Work {
        self.simulation.least_budget(&self.world)
    }

    /// Whether the throw has been simulated to its end.
    pub fn at_rest(&self) -> bool {
        self.simulation.at_rest()
    }

    /// The latest throw, as far as it has been simulated.
    pub fn record(&self) -> &Record {
        self.simulation.record()
    }

    /// The body that was last thrown.
    pub fn thrown(&self) -> Option<BodyId> {
        self.thrown
    }

    /// How a body lies now, and what the latest throw did to it.
    pub fn rest(&self, id: BodyId) -> Rest {
        let body = self.world.body(id);
        let record = self.record();
        let (along, level) = split(body.axis().xy().extend(Fx::ZERO));
        // An upright piece's length has no direction on the ground, so a face's is used.
        let face = || split(body.pose().rotation.basis().0[0].xy().extend(Fx::ZERO)).0;
        Rest {
            spot: body.position().xy(),
            heading: if level > fx!(0.3) { along } else { face() }.xy(),
            lean: atan2(level, body.axis().z.abs()),
            lay_flat: record.lay_flat(id),
            struck: self.thrown.is_some_and(|thrown| record.touched(thrown).contains(id)),
        }
    }

    /// The latest throw, for the referee.
    pub fn report(&self) -> Report {
        let mut report = Report {
            kubbs: [Rest::standing(CENTRE); KUBBS],
            king: Rest::standing(CENTRE),
            loft: self.loft,
        };
        for id in self.world.bodies() {
            match self.piece(id) {
                Piece::Kubb(kubb) => report.kubbs[usize::from(kubb)] = self.rest(id),
                Piece::King => report.king = self.rest(id),
                Piece::Baton | Piece::Figure(_) => {}
            }
        }
        report
    }

    /// Whether a body stands squarely on the ground.
    pub fn stands_true(&self, id: BodyId) -> bool {
        let body = self.world.body(id);
        body.axis().z.abs() > fx!(0.9998) && body.position().z < body.form().half.z + fx!(0.003)
    }

    /// The ground that a body covers.
    pub fn outline(&self, id: BodyId) -> Outline {
        let body = self.world.body(id);
        let Rest { spot, heading, .. } = self.rest(id);
        let basis = body.pose().rotation.basis();
        let extent = |x, y| {
            let local = basis.to_local(Vector::new(x, y, Fx::ZERO));
            dot(local.map(Fx::abs), body.form().half)
        };
        let half = Vec2::new(extent(heading.x, heading.y), extent(-heading.y, heading.x));
        Outline { spot, heading, half }
    }

    /// The outlines of the stakes and of all bodies but `except`, if near enough to `spot` to be in the way.
    pub fn outlines_near(&self, spot: Spot, except: BodySet) -> Outlines {
        let is_near = |other: Spot| (other.x - spot.x).abs() < 1 && (other.y - spot.y).abs() < 1;
        let bodies = self.world.bodies().without(except);
        let near = bodies.filter(|&id| is_near(self.world.body(id).position().xy()));
        let mut outlines: Outlines = near.map(|id| self.outline(id)).collect();
        let mut stakes = self.world.posts.all().iter().map(|post| post.position().xy());
        if let Some(spot) = stakes.find(|&stake| is_near(stake)) {
            let _ = outlines.push(Outline { spot, heading: X.xy(), half: STAKE.half.xy() });
        }
        outlines
    }

    /// How far the nearest part of a baton is from a spot.
    pub fn baton_distance(&self, id: BodyId, spot: Spot) -> Fx {
        let body = self.world.body(id);
        let centre = body.position().xy();
        let axis = body.axis().xy();
        let along = (spot - centre).dot(axis).clamp(-BATON.half.z, BATON.half.z);
        distance(centre + axis * along, spot)
    }

    /// Puts everything back as it was noted, given the piece that each body of the layout is.
    pub(super) fn lay_out(&mut self, ground: Ground, layout: &Layout, pieces: &[Piece]) {
        self.clear(ground);
        for (id, &piece) in layout.bodies().zip(pieces) {
            self.pieces[id.index()] = piece;
        }
        layout.restore(&mut self.world, |id| self.pieces[id.index()].form());
    }
}

impl Default for Lawn {
    fn default() -> Self {
        Self::new()
    }
}

/// A piece flat on its side, with its top towards `heading`.
pub fn lying(form: &Form, spot: Spot, heading: Vec2) -> Pose {
    let turn = Rotation::about(Z, atan2(heading.x, -heading.y));
    let rotation = Rotation::about(X, Fx::FRAC_PI_2).then(turn);
    Pose { position: spot.extend(form.half.x), rotation }
}
