//! Watches a script frame by frame, for the effects that it fires and the flashes that it shows.

use kingfall::ui::effects::Effect;
use kingfall::{FRAMES_PER_SECOND, Frame};
use kingfall_script::{Console, Crop, Observer, Picture, Player, Script, Step};

/// Longer than any effect takes to make its point.
const FILM_FRAMES: usize = 60;

struct Each<F>(F);

impl<F: FnMut(&Console)> Observer<kingfall::Game> for Each<F> {
    fn step(&mut self, step: Step, console: &Console) -> Result<(), String> {
        if matches!(step, Step::Frame(_)) {
            self.0(console);
        }
        Ok(())
    }
}

fn replay(script: &str, each: impl FnMut(&Console)) {
    Player::new(0).run(&Script::parse(script.as_bytes()).unwrap(), &mut Each(each)).unwrap();
}

/// The frames that followed the first firing of each effect.
#[derive(Default)]
pub struct Films(Vec<(Effect, Vec<Frame>)>);

impl Films {
    /// Films those of `wanted` that a player's session fires, and that have not been filmed yet.
    pub fn watch(&mut self, player: &Player, wanted: &[Effect]) {
        replay(&format!("{}\nwait {FILM_FRAMES}", player.script()), |console| {
            let fired = console.game().screens().shared.fired;
            for &effect in wanted.iter().filter(|&&effect| fired.contains(effect)) {
                if self.0.iter().all(|(filmed, _)| *filmed != effect) {
                    self.0.push((effect, Vec::new()));
                }
            }
            for (_, film) in self.0.iter_mut().filter(|(_, film)| film.len() < FILM_FRAMES) {
                film.push(console.frame().clone());
            }
        });
    }

    /// Six frames of an effect, so many apart. They are left in `target/effects`, and must differ.
    #[track_caller]
    pub fn strip(
        &self,
        effect: Effect,
        [x, y, width, height]: [usize; 4],
        every: usize,
    ) -> Picture {
        let film = self.0.iter().find(|(filmed, _)| *filmed == effect);
        let (_, film) = film.unwrap_or_else(|| panic!("play never fired {effect:?}"));
        let crop = |frame| Picture::cropped(frame, Crop { x, y, width, height });
        let frames: Vec<_> = film.iter().step_by(every).take(6).map(crop).collect();
        let strip =
            Picture::from_fn(6 * width, height, |x, y| frames[x / width].is_white(x % width, y));
        strip.save(format!("target/effects/{}-{effect:?}.png", env!("CARGO_CRATE_NAME"))).unwrap();
        assert!(frames.iter().any(|frame| *frame != frames[0]), "{effect:?} does not move");
        strip
    }
}

/// The most flashes in any second of these scenes. A flash is a swing of a sixth of the screen
/// between black and white, and back.
pub fn most_flashes_a_second(script: &str, scenes: &[&str]) -> usize {
    const SWING: i32 = 400 * 240 / 6;
    let (mut swings, mut extreme, mut way) = (Vec::new(), None, 0);
    replay(script, |console| {
        let light = console.frame().bytes().map(|byte| byte.count_ones() as i32).sum::<i32>();
        let change = light - *extreme.get_or_insert(light);
        if !scenes.iter().any(|scene| console.game().scene().starts_with(scene)) {
            (extreme, way) = (None, 0);
        } else if change * way > 0 {
            extreme = Some(light);
        } else if change.abs() >= SWING {
            (extreme, way) = (Some(light), change.signum());
            swings.push(console.game().screens().shared.frames);
        }
    });
    let within_a_second = |start: usize| {
        let later = swings[start..].iter();
        later.take_while(|frame| frame.wrapping_sub(swings[start]) < FRAMES_PER_SECOND).count()
    };
    (0..swings.len()).map(within_a_second).max().unwrap_or(0).div_ceil(2)
}

/// Script that takes the nth of 36 mixes of Motion, Pace, Cut-ins and Reduce Flashing.
pub fn settings(case: usize) -> String {
    let [motion, pace, cut_ins] =
        [case % 2, case / 2 % 3, case / 6 % 3].map(|times| "tap right\n".repeat(times));
    let flashing = if case >= 18 { "on" } else { "off" };
    format!(
        "reduce-flashing {flashing}\nmenu options\ntap down*2\n{motion}tap down\n{pace}tap down\n{cut_ins}tap up*4 b"
    )
}

/// Checks that nothing moves once the latest news has played out.
#[track_caller]
pub fn assert_comes_to_rest(player: &mut Player) {
    let frame = player.wait(1000).frame().clone();
    for _ in 0..80 {
        assert!(*player.wait(1).frame() == frame, "{} moves", player.game().scene());
    }
    assert!(*player.play("menu\nwait 20").frame() == frame, "{} is stale", player.game().scene());
}
