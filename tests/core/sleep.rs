//! What is shown after the lock screen, and after the System Menu.

use kingfall::ui::effects::Effect;
use kingfall::{Input, System};
use kingfall_script::{Console, Step};

fn says_asleep(steps: &[Step]) -> bool {
    let (mut console, frame) = (Console::default(), Step::Frame(Input::default()));
    let all = [&[Step::Start(System::default()), frame], steps, &[frame]].concat();
    all.into_iter().for_each(|step| console.apply(step));
    console.game().screens().shared.fired.contains(Effect::SpinDoze)
}

#[test]
fn only_time_spent_locked_counts_as_sleep() {
    let (menu, later) = (|system| Step::Menu(None, system), System::new(600, false));
    assert!(says_asleep(&[Step::Lock, Step::Unlock(later)]));
    assert!(!says_asleep(&[menu(later)]));
    assert!(!says_asleep(&[menu(later), Step::Lock, Step::Unlock(later)]));
}
