//! The game in a window.

mod case;
mod folder;
mod gamepad;
mod keys;
mod legend;
mod menu;
mod pointer;
mod recording;
mod session;
mod sound;
mod view;

use crate::Failure;
use crankwork_app::{App, FRAMES_PER_SECOND, InputDevice, Storage};
use keys::Action;
use pointer::Pointer;
use recording::Recording;
use session::Session;
use signal_hook::consts;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use view::View;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::NamedKey;
use winit::window::WindowId;

const FRAME: Duration = Duration::from_millis(1_000 / FRAMES_PER_SECOND as u64);
/// After a longer stall the game carries on from where it was, rather than racing to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

/// The ways in which the system asks a program to end.
#[cfg(unix)]
const ENDING_SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(windows)]
const ENDING_SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

/// The options for playing in a window.
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for saves [default: the game's name, in your system's folder for data].
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Turns on the Playdate's Reduce Flashing setting.
    #[arg(long)]
    reduce_flashing: bool,
    /// Writes what you play to this new file, as a script. A script starts with no saves.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// Plays until the window is closed.
pub fn run<A: App>(arguments: Arguments) -> Result<(), Failure> {
    run_prepared::<A>(arguments, |_, _| Ok(()))
}

/// The same, but `prepare` has the game and its saves before the first frame, as to open a file in it.
pub fn run_prepared<A: App>(
    arguments: Arguments,
    prepare: impl FnOnce(&mut A, &mut dyn Storage) -> Result<(), Failure>,
) -> Result<(), Failure> {
    arguments.data.as_deref().map_or(Ok(()), folder::check)?;
    arguments.record.as_deref().map_or(Ok(()), Recording::check)?;
    let events = EventLoop::new().map_err(|_| {
        Failure::other(format!(
            "there is no display to open a window on.\n\
             To play without one, use `{} script FILE --out DIR`.",
            crate::program_name()
        ))
    })?;
    let _sound = sound::start();
    let is_signalled = Arc::new(AtomicBool::new(false));
    for signal in ENDING_SIGNALS {
        // A second Ctrl-C ends a game that is stuck.
        if signal == consts::SIGINT {
            signal_hook::flag::register_conditional_default(signal, is_signalled.clone())?;
        }
        signal_hook::flag::register(signal, is_signalled.clone())?;
    }
    let mut app = Handler::<A> {
        is_signalled,
        session: Session::start(arguments)?,
        pointer: Pointer::default(),
        gamepads: gamepad::Gamepads::new(),
        has_focus: true,
        is_shortcut: false,
        escape: None,
        stale_keys: keys::StaleKeys::default(),
        view: None,
        next_frame: Instant::now(),
        failure: None,
    };
    let (game, storage) = app.session.console.game_and_storage();
    prepare(game, storage)?;
    let ran = events.run_app(&mut app).map_err(Failure::other);
    app.session.finish().and(ran).and(app.failure.map_or(Ok(()), Err))
}

struct Handler<A> {
    is_signalled: Arc<AtomicBool>,
    session: Session<A>,
    pointer: Pointer,
    gamepads: gamepad::Gamepads,
    has_focus: bool,
    /// Whether Ctrl or the system's key is down, so that a letter is not meant for the game.
    is_shortcut: bool,
    /// What Esc did as it went down. It may have closed the page that gave it that meaning.
    escape: Option<Action>,
    stale_keys: keys::StaleKeys,
    view: Option<View>,
    next_frame: Instant,
    failure: Option<Failure>,
}

impl<A: App> Handler<A> {
    fn press(&mut self, key: &KeyEvent, is_synthetic: bool) {
        let (down, is_typing) = (key.state.is_pressed(), self.session.is_typing());
        if !self.stale_keys.admit(key.physical_key, down, is_synthetic) || down && self.is_shortcut
        {
            return;
        }
        let mut action = keys::action(key, is_typing);
        if key.logical_key == NamedKey::Escape && !key.repeat {
            self.escape = if down { action } else { self.escape };
            action = self.escape;
        }
        if down {
            self.session.controls.take_up(InputDevice::Keyboard);
        }
        match (keys::typed(key).filter(|_| down && is_typing), action) {
            (Some(letter), _) => self.session.type_char(letter),
            // winit releases every key just before it reports the loss of focus.
            (None, Some(_)) if is_synthetic && !down => self.session.controls.let_go(),
            (None, Some(action)) if !key.repeat => self.act(action, down),
            (None, _) => {}
        }
    }

    fn act(&mut self, action: Action, down: bool) {
        match action {
            Action::Control(control) => self.session.controls.set(control, down),
            Action::Menu if down => self.session.toggle_menu(),
            Action::FullScreen if down => self.view.iter().for_each(View::toggle_full_screen),
            Action::Menu | Action::FullScreen => {}
        }
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: impl std::fmt::Display) {
        self.failure = Some(Failure::other(format!("cannot show the window: {error}")));
        events.exit();
    }
}

impl<A: App> ApplicationHandler for Handler<A> {
    /// After Cmd-Q on macOS the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.failure = self.session.finish().err().or(self.failure.take());
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        match View::open(events, A::NAME) {
            Ok(view) => self.view = Some(view),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Focused(true) => self.has_focus = true,
            WindowEvent::Focused(false) => {
                self.has_focus = false;
                self.pointer.let_go(&mut self.session);
                self.session.controls.let_go();
                self.stale_keys.clear();
                // winit passes on no warning of a Windows shutdown, but asking for one takes the focus.
                self.session.save();
            }
            WindowEvent::ModifiersChanged(held) => {
                self.is_shortcut = held.state().control_key() || held.state().super_key();
            }
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.press(&event, is_synthetic)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.move_to(view.on_case(position), &mut self.session);
            }
            WindowEvent::MouseInput { button, state, .. } => {
                if let Some(action) =
                    self.pointer.click(button, state.is_pressed(), &mut self.session)
                {
                    self.act(action, state.is_pressed());
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                pointer::scroll(delta, &mut self.session.controls)
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.show() {
                    self.fail(events, error);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.is_signalled.load(Ordering::Relaxed) {
            return events.exit();
        }
        let now = Instant::now();
        if now > self.next_frame + LONGEST_CATCH_UP {
            self.next_frame = now;
        }
        let is_due = self.next_frame <= now;
        while self.next_frame <= now {
            self.next_frame += FRAME;
            let gamepad = self.gamepads.read();
            if self.has_focus && self.session.controls.set_gamepad(gamepad) {
                self.session.toggle_menu();
            }
            if self.session.tick().is_break() {
                return events.exit();
            }
        }
        if is_due && let Some(view) = &mut self.view {
            view.follow(&self.session);
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }
}
