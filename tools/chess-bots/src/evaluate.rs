//! A guess at how well White stands.

use kingfall::chess::{Blow, Enemy, Grade, Position, Role, Rule};

/// What a White piece is worth: more than its Black twin, since it must last the whole run.
pub const WHITE: [i32; 6] = [200, 450, 480, 650, 1000, 0];
const BLACK: [i32; 6] = [150, 200, 200, 240, 380, 160];

/// Higher is better for White.
pub fn evaluate(position: &Position) -> i32 {
    let army = &position.army;
    let material = Role::ALL.map(|role| WHITE[role as usize] * army.of(role).len() as i32);
    let head_start = 7 - position.promotion_rank();
    let pawn_march: i32 = army.of(Role::Pawn).map(|pawn| (pawn.rank() + head_start).pow(2)).sum();
    let enemies = position.enemies().iter();
    let menace: i32 = enemies.map(|it| menace(it) + menace_to_come(it, position.rule)).sum();
    material.iter().sum::<i32>() + pawn_march - menace
}

/// About how many more blows White must land, none of them the King's.
pub fn blows_left(position: &Position) -> i32 {
    let blows = |enemy: &Enemy| {
        let to_fell = |it| 2 - i32::from(Blow::new(Role::Knight, position.element, it).kills());
        let later_lives = (1..enemy.lives).map(|lost| {
            enemy
                .champion
                .map_or(*enemy, |it| Enemy::of_champion(it, enemy.phase() + lost, enemy.home))
        });
        let aegis = i32::from(enemy.grade == Grade::Aegis);
        let lives: i32 = later_lives.chain([*enemy]).map(to_fell).sum();
        lives + aegis + to_come(enemy, position.rule).count() as i32
    };
    position.enemies().iter().map(blows).sum()
}

/// The pieces that capturing this one will bring. Unless they count now, a capture looks like a loss.
fn to_come(enemy: &Enemy, rule: Option<Rule>) -> impl Iterator<Item = Role> {
    let escorts = enemy.champion.into_iter().flat_map(|it| it.escorts_after(enemy.phase()));
    let rebuilt =
        move |role| (rule == Some(Rule::Rebuild) && role != Role::Pawn).then_some(Role::Pawn);
    let own = rebuilt(enemy.landed_as).filter(|_| enemy.grade != Grade::Boss);
    escorts.flat_map(move |role| rebuilt(role).into_iter().chain([role])).chain(own)
}

fn menace_to_come(enemy: &Enemy, rule: Option<Rule>) -> i32 {
    if enemy.champion.is_none() && rule != Some(Rule::Rebuild) {
        return 0;
    }
    to_come(enemy, rule).map(|role| BLACK[role as usize]).sum()
}

fn menace(enemy: &Enemy) -> i32 {
    let body = BLACK[enemy.role as usize];
    let ranks_run = 7 - enemy.square.rank();
    let extra = match enemy.grade {
        Grade::Ordinary | Grade::Bomb if enemy.role == Role::Pawn => 4 * ranks_run * ranks_run,
        Grade::Ordinary | Grade::Ram | Grade::Bomb | Grade::Winder => 0,
        Grade::Aegis => body / 2,
        Grade::Armoured | Grade::Boss => 15 * i32::from(enemy.hp),
    };
    body + extra + i32::from(enemy.lives - 1) * (body + 150)
}
