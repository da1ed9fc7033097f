//! A guess at how well White stands.

use kingfall::chess::{Enemy, Grade, Position, Role};

/// What a White piece is worth: more than its Black twin, since it must last the whole run.
const WHITE: [i32; 6] = [200, 450, 480, 650, 1000, 0];
const BLACK: [i32; 6] = [150, 200, 200, 240, 380, 160];

/// Higher is better for White.
pub fn evaluate(position: &Position) -> i32 {
    let army = &position.army;
    let material = Role::ALL.map(|role| WHITE[role as usize] * army.of(role).len() as i32);
    let pawn_march: i32 = army.of(Role::Pawn).map(|pawn| pawn.rank() * pawn.rank()).sum();
    let menace: i32 = position.enemies().iter().map(menace).sum();
    material.iter().sum::<i32>() + pawn_march - menace
}

fn menace(enemy: &Enemy) -> i32 {
    let body = BLACK[enemy.role as usize];
    let ranks_run = 7 - enemy.square.rank();
    let extra = match enemy.grade {
        Grade::Ordinary if enemy.role == Role::Pawn => 4 * ranks_run * ranks_run,
        Grade::Ordinary => 0,
        Grade::Aegis => body / 2,
        Grade::Armoured | Grade::Boss => 15 * i32::from(enemy.hp),
    };
    body + extra + i32::from(enemy.lives - 1) * (body + 150)
}
