//! What a shell tells the game: buttons, the crank and the system's settings.

use bitflags::{Flag, Flags};
use core::ops::{BitOr, BitOrAssign};

/// How often a shell calls [`App::update`](crate::App::update).
pub const FRAMES_PER_SECOND: u32 = 50;

/// A set of buttons.
///
/// ```
/// use crankwork_app::Buttons;
/// assert!((Buttons::A | Buttons::UP).any(Buttons::UP));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(u8);

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Left on the d-pad.
    pub const LEFT: Self = Self(1);
    /// Right on the d-pad.
    pub const RIGHT: Self = Self(2);
    /// Up on the d-pad.
    pub const UP: Self = Self(4);
    /// Down on the d-pad.
    pub const DOWN: Self = Self(8);
    /// The B button.
    pub const B: Self = Self(16);
    /// The A button.
    pub const A: Self = Self(32);

    /// The set for the Playdate's own button mask. Unknown bits are dropped.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 63)
    }

    /// The Playdate's button mask for this set.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether any of `buttons` is in this set.
    pub const fn any(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    /// This set, less `buttons`.
    pub const fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }
}

/// The names are those that scripts use.
///
/// ```
/// use bitflags::Flags;
/// use crankwork_app::Buttons;
/// assert_eq!(Buttons::from_name("up"), Some(Buttons::UP));
/// ```
impl Flags for Buttons {
    const FLAGS: &[Flag<Self>] = &[
        Flag::new("a", Self::A),
        Flag::new("b", Self::B),
        Flag::new("left", Self::LEFT),
        Flag::new("right", Self::RIGHT),
        Flag::new("up", Self::UP),
        Flag::new("down", Self::DOWN),
    ];

    type Bits = u8;

    fn bits(&self) -> u8 {
        self.0
    }

    fn from_bits_retain(bits: u8) -> Self {
        Self(bits)
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The controls during one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The buttons that are down now.
    pub held: Buttons,
    /// The buttons that went down since the last frame. A quick tap is here and not in `held`.
    pub pressed: Buttons,
    /// How far the crank turned since the last frame, in hundredths of a degree, forward positive.
    pub crank: i32,
    /// Whether the crank is folded away.
    pub docked: bool,
}

/// How far one notch of a mouse wheel, away from the player, turns the crank: in hundredths of a degree.
pub const WHEEL_NOTCH: i32 = 600;

/// What the player turns the crank with. The hints for a throw name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrankControl {
    /// The Playdate's own crank.
    #[default]
    Crank,
    /// Q and W turn it, and Space swings it.
    Keys,
    /// A mouse wheel turns it, and the right button flicks it.
    Wheel,
    /// A mouse or a finger drags down and up the screen.
    Drag,
    /// A mouse or a finger drags round a dial.
    Dial,
    /// A key or a button that has wound the arm is being held, and flicks when it is let go.
    Held,
    /// A gamepad's right stick is rolled round its rim.
    Stick,
    /// A gamepad's right trigger swings it.
    Trigger,
}

/// What the player presses the buttons with. Hints show its own keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputDevice {
    /// The Playdate's own buttons, or a picture of them on a touch screen.
    #[default]
    Playdate,
    /// X is A, Z is B, and Q and W turn the crank.
    Keyboard,
    /// The right stick turns the crank.
    Gamepad,
}

/// What a mouse or a finger has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// What it did.
    pub phase: PointerPhase,
    /// Pixels from the screen's left edge. A drag may leave the screen.
    pub x: i32,
    /// Pixels from its top edge.
    pub y: i32,
}

/// The kinds of [`Pointer`] event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// The button went down, or the finger touched.
    Down,
    /// It moved, whether or not it is down.
    Move,
    /// It came up.
    Up,
    /// The gesture was interrupted, and must choose nothing.
    Cancel,
}

/// What is typed to erase the last letter.
pub const BACKSPACE: char = '\u{8}';

/// The throwing arm, as a shell must know it to swing it from one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmState {
    /// Hundredths of a degree still to wind to the middle of the band. It is negative beyond.
    pub to_band: i32,
    /// Whether it is in the band.
    pub in_band: bool,
    /// Whether it is wound far enough to throw.
    pub wound: bool,
    /// Whether the crank winds it forward and flicks it back.
    pub reversed: bool,
}

/// What the game needs to know of the machine it runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct System {
    /// Local time in seconds since the start of 2000. At start-up it also seeds the random generator.
    pub seconds: u32,
    /// The system's Reduce Flashing setting.
    pub reduce_flashing: bool,
    /// Whether the player has asked the system for less motion. It sets that option at start-up,
    /// unless the player has set it in the game.
    pub reduce_motion: bool,
    /// The player's country as two capital letters, if the system says. Made-up names end in it.
    pub country: Option<[u8; 2]>,
}

impl System {
    /// A system with this local time and Reduce Flashing setting.
    pub const fn new(seconds: u32, reduce_flashing: bool) -> Self {
        Self { seconds, reduce_flashing, reduce_motion: false, country: None }
    }
}
