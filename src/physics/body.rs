//! One rigid body.

use super::{Form, GRAVITY};
use crate::fx;
use crate::math::{
    Basis, Fx, Point, Rotation, Spot, Vector, ZERO, cross, dot, length, split, vector,
};

/// The fastest spin, in rad/s: two radians in the longest step.
const MAX_SPIN: Fx = fx!(200);

/// Where a body is and which way it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Its centre.
    pub position: Point,
    /// Its turn from upright.
    pub rotation: Rotation,
}

impl Pose {
    /// Upright, centred on the origin.
    pub const ORIGIN: Self =
        Self { position: Point::new(Fx::ZERO, Fx::ZERO, Fx::ZERO), rotation: Rotation::NONE };

    /// Standing on its end at `spot`, square to the axes.
    pub const fn standing(form: &Form, spot: Spot) -> Self {
        Self { position: Point::new(spot.x, spot.y, form.half.z), rotation: Rotation::NONE }
    }
}

/// A pose, and how it is changing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Where it starts.
    pub pose: Pose,
    /// The velocity of its centre, in m/s.
    pub velocity: Vector,
    /// Its spin: the axis, times rad/s.
    pub spin: Vector,
}

/// A body in a world.
// In this order, looking for neighbours reads only the first cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Body {
    pub(super) position: Point,
    pub(super) velocity: Vector,
    /// The most speed that spin gives any of its surface along the normal there.
    pub(super) swirl: Fx,
    pub(super) form: &'static Form,
    pub(super) basis: Basis,
    pub(super) spin: Vector,
    pub(super) rotation: Rotation,
}

impl Body {
    /// What an empty place in a world holds.
    pub(super) const NONE: Self = Self {
        position: Pose::ORIGIN.position,
        velocity: ZERO,
        swirl: Fx::ZERO,
        form: &Form::block(1.0, 1.0, 1.0),
        basis: Basis::UPRIGHT,
        spin: ZERO,
        rotation: Rotation::NONE,
    };

    /// A body that is not moving.
    pub fn still(form: &'static Form, pose: Pose) -> Self {
        Self::new(form, &Motion { pose, velocity: ZERO, spin: ZERO })
    }

    pub(super) fn new(form: &'static Form, motion: &Motion) -> Self {
        let Motion { pose: Pose { position, rotation }, velocity, mut spin } = *motion;
        if rough_length(spin) > MAX_SPIN {
            let (direction, rate) = split(spin);
            spin = direction * rate.min(MAX_SPIN);
        }
        let basis = rotation.basis();
        let local = basis.to_local(spin);
        let rolling = if form.is_round() { Fx::ZERO } else { local.z.abs() * form.half.x };
        let swirl = rough_length(vector(local.x, local.y, Fx::ZERO)) * form.reach + rolling;
        Self { position, velocity, swirl, form, basis, spin, rotation }
    }

    /// Its shape and mass.
    pub fn form(&self) -> &'static Form {
        self.form
    }

    /// Where it is and which way it is turned.
    pub fn pose(&self) -> Pose {
        Pose { position: self.position, rotation: self.rotation }
    }

    /// Its pose, velocity and spin.
    pub fn motion(&self) -> Motion {
        Motion { pose: self.pose(), velocity: self.velocity, spin: self.spin }
    }

    /// Its centre.
    pub fn position(&self) -> Point {
        self.position
    }

    /// Its long axis.
    #[inline(always)]
    pub fn axis(&self) -> Vector {
        self.basis.0[2]
    }

    /// Whether it leans so far that, left alone, it would fall on its side.
    pub fn is_past_balance(&self) -> bool {
        let [x, y, up] = self.basis.0.map(|axis| axis.z.abs());
        let lean = if self.form.is_round() { length(vector(x, y, Fx::ZERO)) } else { x.max(y) };
        lean * self.form.half.z > up * self.form.half.x
    }

    /// The height of its lowest point.
    pub fn clearance(&self) -> Fx {
        let core = self.core(self.form.radius);
        let [x, y, z] = self.basis.0.map(|axis| axis.z.abs());
        self.position.z - dot(vector(x, y, z), core) - self.form.radius
    }

    /// Its kinetic and potential energy, in joules.
    pub fn energy(&self) -> Fx {
        let [linear, angular] = self.form.heft.apply(&self.axis(), &[self.velocity, self.spin]);
        ((dot(linear, linear) + dot(angular, angular)) >> 1)
            + self.form.mass * GRAVITY * self.position.z
    }

    /// Half the size of the box that is left when `rounding` is pared from every side.
    #[inline(always)]
    pub(super) fn core(&self, rounding: Fx) -> Vector {
        self.form.half.map(|half| half - rounding)
    }

    pub(super) fn velocity_at(&self, point: Point) -> Vector {
        self.velocity + cross(self.spin, point - self.position)
    }

    /// Moves by `drift` for `seconds`, and is left with `after`. Each is a velocity and a spin.
    pub(super) fn advance(&mut self, drift: &[Vector; 2], after: &[Vector; 2], seconds: Fx) {
        let turn = drift[1].map(|rate| rate.clamp(-MAX_SPIN, MAX_SPIN)) * seconds;
        let pose = Pose {
            position: self.position + drift[0] * seconds,
            rotation: self.rotation.turned_by(turn),
        };
        *self = Self::new(self.form, &Motion { pose, velocity: after[0], spin: after[1] });
        self.precess(seconds);
    }

    /// A free body's spin circles its long axis. Turning it so keeps its energy, which adding
    /// the gyroscopic torque would not.
    fn precess(&mut self, seconds: Fx) {
        let (axis, roll) = (self.axis(), dot(self.axis(), self.spin));
        let angle = (roll * seconds * self.form.precession).clamp(-Fx::ONE, Fx::ONE);
        let square = angle * angle;
        let tumble = self.spin - axis * roll;
        self.spin += cross(axis, tumble) * (angle - angle * square * fx!(1.0 / 6.0))
            - tumble * (square >> 1);
    }
}

/// At least a vector's length, and at most a quarter more.
#[inline(always)]
pub(super) fn rough_length(v: Vector) -> Fx {
    let [x, y, z] = v.to_array().map(|part| part.to_bits().abs());
    let largest = x.max(y).max(z);
    Fx::from_bits(largest + ((x + y + z - largest) >> 1))
}
