//! Generating endless waves, which is the rules' only use of random numbers.

use super::element::Element;
use super::enemy::Enemy;
use super::position::Wave;
use super::role::Role;
use super::square::Square;
use super::squares::Squares;
use super::tuning::{self, stats};
use crate::math::Random;

const FRONT_ROW: Squares = Squares(0xFF << 48);
const BACK_ROW: Squares = Squares(0xFF << 56);
const D8: u8 = 59;

/// The boss of a Survival wave, if it has one.
pub fn boss_of(wave: u16) -> Option<Role> {
    let nth = usize::from(wave / tuning::BOSS_EVERY).checked_sub(1)?;
    let boss = tuning::BOSS_ORDER[nth % tuning::BOSS_ORDER.len()];
    wave.is_multiple_of(tuning::BOSS_EVERY).then_some(boss)
}

/// Generates wave `number` of the run with this seed. How earlier waves were played changes nothing.
pub fn generate_wave(seed: u32, number: u16, mut budget: u32, wave: &mut Wave) {
    let mut random = Random::new(Random::new(seed).bits().wrapping_add(number.into()));
    wave.clear();
    if let Some(role) = boss_of(number) {
        let square = Square::from_index(D8 + random.below(2) as u8);
        wave.extend([Enemy::new(role, square).as_boss()]);
        budget = budget.saturating_sub(tuning::BOSS_PRICE);
    }
    while let Some(role) = pick_role(&mut random, number, budget, wave) {
        let Some(square) = pick_square(&mut random, role, wave) else { break };
        budget -= u32::from(stats(role).price);
        let mut enemy = Enemy::new(role, square);
        if number >= tuning::ELITES_FROM
            && role != Role::Pawn
            && random.below(tuning::ELITE_ODDS) == 0
            && budget >= tuning::ELITE_PRICE
        {
            budget -= tuning::ELITE_PRICE;
            enemy = match role {
                Role::Queen => enemy.with_aegis(),
                _ => enemy.armoured(Element::FIVE[random.below(5) as usize]),
            };
        }
        wave.extend([enemy]);
    }
}

fn pick_role(random: &mut Random, number: u16, budget: u32, wave: &Wave) -> Option<Role> {
    let pawns = wave.iter().filter(|enemy| enemy.role == Role::Pawn).count();
    let weights = Role::FOR_HIRE.map(|role| {
        let on_offer = number >= stats(role).first_wave
            && budget >= u32::from(stats(role).price)
            && (role != Role::Pawn || pawns < tuning::MAX_DRAWN_PAWNS);
        if on_offer { u32::from(stats(role).weight) } else { 0 }
    });
    let roll = random.below(weights.iter().sum());
    let mut total = 0;
    Role::FOR_HIRE.into_iter().find(|&role| {
        total += weights[role as usize];
        roll < total
    })
}

fn pick_square(random: &mut Random, role: Role, wave: &Wave) -> Option<Square> {
    let free = !wave.iter().map(|enemy| enemy.square).collect::<Squares>();
    let rows = if role == Role::Pawn { [FRONT_ROW, BACK_ROW] } else { [BACK_ROW, FRONT_ROW] };
    let mut row = rows.into_iter().map(|row| row & free).find(|row| !row.is_empty())?;
    row.nth(random.below(row.len() as u32) as usize)
}
