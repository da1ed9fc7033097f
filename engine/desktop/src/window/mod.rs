//! The game in a window.

mod case;
mod folder;
mod keys;
mod menu;
mod pointer;
mod recording;
mod session;
mod sound;
mod view;

use crate::Failure;
use crankwork_app::{App, FRAMES_PER_SECOND};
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
    run_prepared::<A>(arguments, |_| {})
}

/// The same, but `prepare` has the game before its first frame, as to open a file in it.
pub fn run_prepared<A: App>(
    arguments: Arguments,
    prepare: impl FnOnce(&mut A),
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
        stale_keys: keys::StaleKeys::default(),
        view: None,
        next_frame: Instant::now(),
        failure: None,
    };
    prepare(app.session.console.game_mut());
    let ran = events.run_app(&mut app).map_err(Failure::other);
    app.session.finish().and(ran).and(app.failure.map_or(Ok(()), Err))
}

struct Handler<A> {
    is_signalled: Arc<AtomicBool>,
    session: Session<A>,
    pointer: Pointer,
    stale_keys: keys::StaleKeys,
    view: Option<View>,
    next_frame: Instant,
    failure: Option<Failure>,
}

impl<A> Handler<A> {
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
        let controls = &mut self.session.controls;
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Focused(false) => {
                controls.let_go();
                self.pointer.let_go();
                self.stale_keys.clear();
                // winit passes on no warning of a Windows shutdown, but asking for one takes the focus.
                self.session.save();
            }
            WindowEvent::KeyboardInput {
                event: key @ KeyEvent { repeat: false, .. },
                is_synthetic,
                ..
            } => {
                let down = key.state.is_pressed();
                let counts = self.stale_keys.admit(key.physical_key, down, is_synthetic);
                match (keys::action(&key).filter(|_| counts), down) {
                    // winit releases every key just before it reports the loss of focus.
                    (Some(_), false) if is_synthetic => controls.let_go(),
                    (Some(keys::Action::Control(control)), down) => controls.set(control, down),
                    (Some(keys::Action::Menu), true) => self.session.toggle_menu(),
                    (Some(keys::Action::FullScreen), true) => view.toggle_full_screen(),
                    _ => {}
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.move_to(view.on_case(position), controls);
            }
            WindowEvent::MouseInput { button, state, .. } => {
                self.pointer.click(button, state.is_pressed(), controls);
            }
            WindowEvent::MouseWheel { delta, .. } => pointer::scroll(delta, controls),
            WindowEvent::RedrawRequested => {
                if let Err(error) = view.show(&self.session) {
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
        while self.next_frame <= now {
            self.next_frame += FRAME;
            if self.session.tick().is_break() {
                return events.exit();
            }
            if let Some(view) = &self.view {
                view.ask_for_redraw();
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }
}
