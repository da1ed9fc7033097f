//! How a Black piece's move is geared: it clicks through its steps, each eased in sixteen micro-steps.

use super::grid::ARRIVED;
use crate::chess::Role;

const MICRO_STEPS: i32 = 16;
/// The clockwork's drive turns at 200 rpm, so this far in a step of 100 ms.
const DRIVE_PER_STEP: i32 = 120;
/// The crank winds a whole move in this many degrees.
pub const CRANK_PER_MOVE: i32 = 90;
/// The gear has eight teeth, and a picture for each quarter of one.
const PICTURES_PER_TURN: i32 = 32;

/// What turns the gears.
#[derive(Clone, Copy)]
pub enum Drive {
    Clockwork,
    Crank,
}

/// How far a move has really got when its time is at `progress`: it rests between steps.
pub fn stepped(role: Role, progress: i32) -> i32 {
    let all = i32::from(role.gear_steps()) * MICRO_STEPS;
    let micro = progress.clamp(0, ARRIVED) * all / ARRIVED;
    let within = micro % MICRO_STEPS;
    let eased = within * within * (3 * MICRO_STEPS - 2 * within) / MICRO_STEPS.pow(2);
    (micro - within + eased) * ARRIVED / all
}

/// How many of its pictures a piece's gear has turned through, `stepped` of the way along.
pub fn gear(role: Role, stepped: i32, drive: Drive) -> u8 {
    let driven = match drive {
        Drive::Clockwork => DRIVE_PER_STEP * i32::from(role.gear_steps()),
        Drive::Crank => CRANK_PER_MOVE,
    };
    let (turns, per) = match role {
        Role::Knight => (1, 3),
        Role::Bishop => (1, 2),
        Role::Rook => (2, 1),
        _ => (1, 1),
    };
    (stepped * driven * turns * PICTURES_PER_TURN / (per * 360 * ARRIVED)) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_dwells_at_each_step_and_never_goes_back() {
        let pawn = [0, 8, 16, 64, 120, 128, 136, 256].map(|at| stepped(Role::Pawn, at));
        assert_eq!(pawn, [0, 0, 0, 64, 120, 128, 128, 256]);
        for role in Role::ALL {
            assert!((0..ARRIVED).all(|at| stepped(role, at) <= stepped(role, at + 1)));
        }
    }

    #[test]
    fn gears_keep_their_ratios_to_the_crank() {
        let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook];
        assert_eq!(roles.map(|role| gear(role, 3 * ARRIVED, Drive::Crank)), [24, 8, 12, 48]);
    }
}
