//! The lawn board under the pieces, and the marks that they wear.

use super::{stakes, swoop};
use crate::chess::{Enemy, Grade};
use crate::fx;
use crate::gfx::sprites::{campaign, clockwork, siege};
use crate::gfx::{Area, Camera, Canvas, Ink, Pixel, Solid, Style, offset, pixel};
use crate::label;
use crate::math::{Fx, Point, Z};
use crate::physics::{BodyId, BodySet, Pose};
use crate::siege::{Fate, Purpose, SQUARE, Yard, form_of, spot_of};
use crate::views::lawn::view::{Decoration, Field, LawnScene};

/// The ranks before the wave's two, counted as the flat board's are while it is previewed.
pub const NEAREST_RANK: i32 = -2;

impl Decoration for Yard {
    fn field(&self, camera: &Camera) -> Field {
        // From low down, the pieces need more bare ground behind their heads.
        let horizon = if is_low(camera) { fx!(4.6) } else { fx!(2.65) };
        Field::ending_at(camera, horizon, swoop::VERGE)
    }

    fn under(&self, canvas: &mut Canvas, camera: &Camera) {
        // The ends of the edge before a rank.
        let edge = |rank: i32| {
            let y = spot_of(0, rank).y - SQUARE / 2;
            [-4, 4].map(|files| camera.project(Point::new(SQUARE * files, y, Fx::ZERO)))
        };
        let far = edge(8);
        let nearest = if self.purpose() == Purpose::Wave { NEAREST_RANK } else { 0 };
        let near = edge(nearest);
        let feet: [i32; 10] = core::array::from_fn(|nth| edge(7 - nth as i32)[0].y);
        canvas.receding_chequer([far, near], 8, &feet[..(8 - nearest) as usize]);
    }

    fn marked(&self) -> BodySet {
        let sheltered = self.sheltered();
        self.pieces()
            .filter(|(enemy, _)| is_elite(enemy) || sheltered.has(enemy.square))
            .map(|(_, id)| id)
            .collect()
    }

    fn mark(&self, canvas: &mut Canvas, camera: &Camera, id: BodyId, solid: &Solid) -> Area {
        let Some((enemy, _)) = self.pieces().find(|&(_, body)| body == id) else {
            return Area::zero();
        };
        let (pose, half) =
            (Pose { position: solid.at, rotation: solid.rotation }, solid.length / 2);
        if !is_elite(enemy) {
            let corner = campaign::COVERED.centred_on(halo_at(camera, &pose, half) - offset(0, 3));
            if !is_tumbling(&pose) {
                canvas.sprite(&campaign::COVERED, corner);
            }
            return campaign::COVERED.area_at(corner);
        }
        if enemy.grade == Grade::Aegis {
            let corner = siege::HALO.centred_on(halo_at(camera, &pose, half));
            canvas.sprite(&siege::HALO, corner);
            return siege::HALO.area_at(corner);
        }
        let at = shield_at(camera, enemy, &pose, half);
        if !(is_low(camera) && is_tumbling(&pose)) {
            shield(canvas, enemy, 0, at);
        }
        if enemy.grade == Grade::Boss {
            nameplate(canvas, camera, &pose, half, at);
        }
        siege::SHIELD[1].area_at(siege::SHIELD[1].centred_on(at))
    }

    #[inline(never)]
    fn outcome(&self, canvas: &mut Canvas, camera: &Camera, scene: &LawnScene) {
        for (role, body) in self.losses() {
            let pose = scene.pose(body);
            if camera.faces(pose.position) {
                let at = skirt_at(camera, &pose, form_of(role).half.z);
                canvas.sprite(&clockwork::LOST, clockwork::LOST.centred_on(at));
            }
        }
        for ((enemy, fate), (_, body)) in self.fates().zip(self.pieces()) {
            let pose = scene.pose(body);
            if fate == Fate::Stands || !camera.faces(pose.position) {
                continue;
            }
            let half = scene.lawn.piece(body).form().half.z;
            let crossed = match fate {
                Fate::Unveiled => halo_at(camera, &pose, half),
                _ if !is_elite(enemy) => skirt_at(camera, &pose, half),
                _ => shield_at(camera, enemy, &pose, half),
            };
            match fate {
                Fate::Dented(damage) => shield(canvas, enemy, damage, crossed),
                Fate::Sheltered => {
                    canvas.sprite(&campaign::COVERED, campaign::COVERED.centred_on(crossed))
                }
                Fate::Rewound => {
                    canvas.sprite(&campaign::PRIZE[2], campaign::PRIZE[2].centred_on(crossed))
                }
                _ => canvas.sprite(&clockwork::LOST, clockwork::LOST.centred_on(crossed)),
            }
        }
        stakes::draw_casualties(canvas, self);
    }
}

/// Whether a piece wears a shield or a halo.
fn is_elite(enemy: &Enemy) -> bool {
    matches!(enemy.grade, Grade::Armoured | Grade::Aegis | Grade::Boss)
}

/// Whether this is the close shot of the blow.
fn is_low(camera: &Camera) -> bool {
    camera.eye.z < Fx::ONE
}

/// Whether a piece leans so far that a shield, which keeps upright, would hide its shape.
fn is_tumbling(pose: &Pose) -> bool {
    pose.rotation.basis().0[2].z < fx!(0.9)
}

/// AEGIS floats beyond the head of a piece whose centre is `half` its length from there.
#[inline(never)]
fn halo_at(camera: &Camera, pose: &Pose, half: Fx) -> Pixel {
    camera.on_turned(pose.position, &pose.rotation.basis().0[2], half + half / 5)
}

/// Where a mark on a fallen piece leaves its head in view.
#[inline(never)]
fn skirt_at(camera: &Camera, pose: &Pose, half: Fx) -> Pixel {
    camera.on_turned(pose.position, &pose.rotation.basis().0[2], -half / 3)
}

/// A boss's name floats over it, whether it stands or lies.
#[inline(never)]
fn nameplate(canvas: &mut Canvas, camera: &Camera, pose: &Pose, half: Fx, shield: Pixel) {
    let head = camera.on_turned(pose.position, &pose.rotation.basis().0[2], half);
    let at = pixel(shield.x, (head.y - 7).min(shield.y - 15));
    let corner = clockwork::BOSS_PLATE.centred_on(at);
    canvas.halo(&clockwork::BOSS_PLATE, corner, Ink::White);
    canvas.sprite(&clockwork::BOSS_PLATE, corner);
}

fn shield_at(camera: &Camera, enemy: &Enemy, pose: &Pose, half: Fx) -> Pixel {
    // From low down, a shield on the back row would seem to be worn by the piece in front.
    let is_behind = enemy.grade == Grade::Armoured && enemy.square.rank() == 7;
    if is_tumbling(pose) {
        skirt_at(camera, pose, half)
    } else if is_behind && is_low(camera) {
        camera.project(pose.position + Z * half) - offset(0, 9)
    } else {
        camera.project(pose.position - Z * (SQUARE / 6))
    }
}

/// A shield with the piece's HP less `damage`. Its size follows the full HP, so it covers the old one.
#[inline(never)]
fn shield(canvas: &mut Canvas, enemy: &Enemy, damage: u8, at: Pixel) {
    let shield = &siege::SHIELD[usize::from(enemy.hp > 9)];
    canvas.sprite(shield, shield.centred_on(at));
    canvas.cutting_text(true).text(
        &label!(enemy.hp - damage),
        at - offset(0, 6),
        Style::TEXT.centred(),
    );
}
