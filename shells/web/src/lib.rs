//! Kingfall as a WebAssembly module. `page/game.js` is the other half of this interface.

#![no_std]

mod page;

use crankwork_controls::{Control, Controls};
use kingfall::{
    Buttons, CrankControl, FRAMES_PER_SECOND, Frame, Game, Mixer, SAMPLE_RATE, SoundQueue, System,
};
use page::{Field, LocalStorage};

struct Shell {
    game: Game,
    frame: Frame,
    menu_picture: Frame,
    controls: Controls,
    mixer: Mixer,
}

static QUEUE: SoundQueue = SoundQueue::new();
static mut SHELL: Shell = Shell {
    game: Game::new(),
    frame: Frame::new(),
    menu_picture: Frame::new(),
    controls: Controls::new(),
    mixer: Mixer::new(),
};

fn with_shell<T>(action: impl FnOnce(&mut Shell) -> T) -> T {
    let shell = &raw mut SHELL;
    // SAFETY: the module has one thread, and the page does not call it from inside a call.
    action(unsafe { &mut *shell })
}

fn system() -> System {
    let calm = page::prefers_reduced_motion();
    let mut system = System::new(page::local_seconds(), calm);
    system.reduce_motion = calm;
    system.country = page::get(Field::Country, &mut [0; 4]).as_bytes().try_into().ok();
    system
}

/// Loads the save. The page calls nothing that touches storage where that is blocked.
#[unsafe(no_mangle)]
pub extern "C" fn load() {
    with_shell(|shell| shell.game.load(&mut LocalStorage::default()));
}

/// Opens the title, or the run that the link names.
#[unsafe(no_mangle)]
pub extern "C" fn start() {
    with_shell(|Shell { game, .. }| {
        game.start(system());
        game.offer_run(page::get(Field::Run, &mut [0; 64]));
        game.offer_siege(page::get(Field::Siege, &mut [0; 64]));
    });
}

/// Whether a run is on offer.
#[unsafe(no_mangle)]
pub extern "C" fn is_offering() -> bool {
    with_shell(|shell| shell.game.is_offering())
}

/// Plays a frame, hands the page its picture and sound, and says whether the player did anything.
#[unsafe(no_mangle)]
pub extern "C" fn play_frame() -> bool {
    with_shell(|Shell { game, frame, controls, mixer, .. }| {
        let input = controls.frame(game.arm());
        game.set_crank_control(controls.in_use());
        let began = game.wants_frame_time().then(|| page::microseconds());
        let changed = game.update(&input, frame);
        if let Some(began) = began {
            game.note_frame_time(page::microseconds().wrapping_sub(began));
        }
        if changed.count() > 0 {
            page::show(frame);
        }
        game.send_sound(&QUEUE);
        let mut samples = [0; (SAMPLE_RATE / FRAMES_PER_SECOND) as usize];
        if mixer.render(&QUEUE, &mut samples) {
            page::play(&samples);
        }
        page::show_crank(controls.angle(), controls.is_docked());
        page::put(Field::Scene, game.scene());
        input.pressed != Buttons::NONE || input.crank != 0
    })
}

/// A control goes down or up. The first six are the bits of the Playdate's button mask.
#[unsafe(no_mangle)]
pub extern "C" fn set_control(control: u32, down: bool) {
    let control = match control {
        0..6 => Control::Button(Buttons::from_bits(1 << control)),
        6 => Control::Back,
        7 => Control::Forward,
        8 => Control::Swing,
        9 => Control::Dock,
        _ => Control::RightButton,
    };
    with_shell(|shell| shell.controls.set(control, down));
}

/// Turns the crank by hundredths of a degree, with the wheel (0), a drag (1) or the dial.
#[unsafe(no_mangle)]
pub extern "C" fn turn(angle: i32, with: u32) {
    let with = match with {
        0 => CrankControl::Wheel,
        1 => CrankControl::Drag,
        _ => CrankControl::Dial,
    };
    with_shell(|shell| shell.controls.turn(angle, with));
}

/// Lets go of every control.
#[unsafe(no_mangle)]
pub extern "C" fn let_go() {
    with_shell(|shell| shell.controls.let_go());
}

/// Saves now.
#[unsafe(no_mangle)]
pub extern "C" fn save() {
    with_shell(|shell| shell.game.save(&mut LocalStorage::default()));
}

/// Saves if it is time to, and says whether all is well. Call it after each frame.
#[unsafe(no_mangle)]
pub extern "C" fn save_if_due() -> bool {
    let mut storage = LocalStorage::default();
    with_shell(|shell| shell.game.save_if_due(&mut storage));
    !storage.was_refused
}

/// Hands the page the System Menu's picture and entries, and the code of the run to share.
#[unsafe(no_mangle)]
pub extern "C" fn describe_menu() {
    with_shell(|Shell { game, menu_picture, .. }| {
        game.draw_menu_picture(menu_picture);
        page::show(menu_picture);
        game.menu().iter().for_each(|item| page::put(Field::MenuEntry, item.label()));
        page::put(Field::Run, &game.run_code().unwrap_or_default());
        page::put(Field::Siege, &game.siege_code().unwrap_or_default());
    });
}

/// Carries on after a pause, first choosing the System Menu's `entry` if there is such a one.
#[unsafe(no_mangle)]
pub extern "C" fn resume(entry: usize) {
    with_shell(|Shell { game, controls, .. }| {
        if let Some(&item) = game.menu().get(entry) {
            game.choose(item);
        }
        controls.let_go();
        game.resume(system());
    });
}

/// Carries on after the page has been hidden.
#[unsafe(no_mangle)]
pub extern "C" fn wake() {
    with_shell(|Shell { game, controls, .. }| {
        controls.let_go();
        game.wake(system());
    });
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
