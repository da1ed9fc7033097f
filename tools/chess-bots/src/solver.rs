//! Finds a winning line through a chapter or lesson.

use crate::search::Beam;
use crate::{Action, Bot, start};
use kingfall::chess::{Course, Ending, Phase, tuning};
use kingfall::math::Random;

/// A wave that takes longer than this is given up.
const MAX_TURNS: usize = 40;

/// Every decision of a win, if a beam of some width up to `max_width` finds one.
/// Each wave is tried for three stars first.
pub fn solve(course: Course, max_width: usize) -> Option<Vec<Action>> {
    let widths = std::iter::successors(Some(max_width.min(1200)), |width| Some(width * 3));
    widths.take_while(|&width| width <= max_width).find_map(|width| attempt(course, width))
}

fn attempt(course: Course, width: usize) -> Option<Vec<Action>> {
    let mut run = start(course, &course.chapter()?.camp);
    let (mut actions, mut plan) = (Vec::new(), Vec::new());
    loop {
        let action = match run.phase() {
            Phase::Over(ending) => return (ending == Ending::Victory).then_some(actions),
            Phase::Move => {
                if plan.is_empty() {
                    let within_par = usize::from(run.par().saturating_sub(run.turns()));
                    let search = |depth, spare| Beam { width, depth, spare }.search(run.position());
                    let spare =
                        usize::from(tuning::spare_pieces(run.par()).saturating_sub(run.losses()));
                    let line = search(within_par, Some(spare)).or_else(|| search(MAX_TURNS, None));
                    plan = line.filter(|line| line.clears)?.moves;
                }
                Action::Play(plan.remove(0))
            }
            // The search knows nothing of forfeits, so it plans afresh after one.
            _ => {
                plan.clear();
                Bot::Search.decide(&run, &mut Random::new(0))?
            }
        };
        action.apply(&mut run).ok()?;
        actions.push(action);
    }
}
