//! A parsed script.

use crate::Crop;
use crankwork_app::{Buttons, CrankControl, InputDevice, Pointer, PointerPhase};

/// The most frames that one script may play: five and a half hours.
pub(crate) const MAX_FRAMES: u32 = 1_000_000;

pub(crate) fn too_many_frames() -> String {
    format!("a script plays at most {MAX_FRAMES} frames")
}

/// What can stand in for the crank, by its name in a script.
pub(crate) const CRANK_CONTROLS: [(&str, CrankControl); 8] = [
    ("crank", CrankControl::Crank),
    ("keys", CrankControl::Keys),
    ("wheel", CrankControl::Wheel),
    ("drag", CrankControl::Drag),
    ("dial", CrankControl::Dial),
    ("held", CrankControl::Held),
    ("stick", CrankControl::Stick),
    ("trigger", CrankControl::Trigger),
];

/// What can stand in for the buttons.
pub(crate) const DEVICES: [(&str, InputDevice); 3] = [
    ("playdate", InputDevice::Playdate),
    ("keyboard", InputDevice::Keyboard),
    ("gamepad", InputDevice::Gamepad),
];

pub(crate) const POINTER_PHASES: [(&str, PointerPhase); 4] = [
    ("down", PointerPhase::Down),
    ("move", PointerPhase::Move),
    ("up", PointerPhase::Up),
    ("cancel", PointerPhase::Cancel),
];

/// The frames of a `click`, and those after a `drag`: down, up, and one for what is then pressed.
pub(crate) const CLICK_FRAMES: u32 = 3;

/// A list of commands, ready for a [`Player`](crate::Player) to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script(pub(crate) Vec<Line>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub number: usize,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Seed(u32),
    ReduceFlashing(bool),
    /// Each set of buttons in turn, so many times.
    Tap(Vec<(Buttons, u32)>),
    Hold(Buttons),
    Release(Buttons),
    Blip(Buttons),
    /// Hundredths of a degree in each frame.
    Crank(Vec<i32>),
    CrankOver {
        hundredths: i32,
        frames: u32,
    },
    Dock(bool),
    Control(CrankControl),
    Device(InputDevice),
    Point(Pointer),
    Click([i32; 2]),
    /// Clicks these words, wherever the screen has them.
    ClickWords(String),
    Drag {
        from: [i32; 2],
        to: [i32; 2],
        frames: u32,
    },
    Type(String),
    Wait(u32),
    WaitUntil {
        scene: String,
        within: u32,
    },
    /// The label of a row to put the cursor on.
    Select(String),
    Expect(String),
    Menu(Option<String>),
    Lock,
    Relaunch,
    PowerCut,
    /// The path of a save to launch with.
    Load(String),
    Unlock {
        seconds_later: u32,
    },
    Repeat(u32, Vec<Line>),
    Mark(Option<String>),
    Capture(Capture),
    Cut,
}

impl Command {
    /// The fewest frames that it can play, not counting the lines inside a `repeat`.
    pub fn least_frames(&self) -> u64 {
        match self {
            Self::Tap(taps) => taps.iter().map(|&(_, times)| 2 * u64::from(times)).sum(),
            Self::Crank(turns) => turns.len() as u64,
            Self::CrankOver { frames, .. } | Self::Wait(frames) => u64::from(*frames),
            Self::Click(_) | Self::ClickWords(_) => CLICK_FRAMES.into(),
            Self::Drag { frames, .. } => u64::from(frames + CLICK_FRAMES),
            _ => 0,
        }
    }
}

/// A file that a script asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    /// What kind of file it is.
    pub medium: Medium,
    /// Its name, without an extension.
    pub name: String,
    /// The most pictures, or frames of sound, that it holds.
    pub count: u32,
    /// How many frames pass from one picture to the next.
    pub every: u32,
    /// The part of the screen it shows.
    pub crop: Crop,
}

/// The kinds of file that a script can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// A PNG of the screen as it is.
    Shot,
    /// A PNG of the picture that the System Menu would show.
    MenuShot,
    /// A PNG of the frames to come, side by side.
    Strip,
    /// An animation of the frames to come.
    Gif,
    /// The sound of the frames to come.
    Wav,
}
