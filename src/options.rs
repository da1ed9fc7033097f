//! The player's settings. None of them changes the outcome of a move or of a given throw.

/// Everything on the options screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How loud effects are, from 0 to [`MAX_VOLUME`].
    pub sound: u8,
    /// How loud music is, from 0 to [`MAX_VOLUME`].
    pub music: u8,
    /// No shake, tilt, zoom, drift or breathing.
    pub reduced_motion: bool,
    /// Whether the player has set Motion, so that the system's wish for less no longer does.
    pub motion_is_chosen: bool,
    /// How fast Black's reply plays.
    pub pace: Pace,
    /// Which sure kills get a banner.
    pub cut_ins: CutIns,
    /// Whether a chess move is proposed before it is committed.
    pub propose_moves: bool,
    /// Whether a throw is wound forward and flicked back.
    pub reverse_crank: bool,
    /// Whether measured frame times are shown. It is off at each launch.
    pub timing: bool,
}

/// The loudest volume.
pub const MAX_VOLUME: u8 = 5;

impl Options {
    /// The settings of a new player.
    pub const DEFAULT: Self = Self {
        sound: 4,
        music: 3,
        reduced_motion: false,
        motion_is_chosen: false,
        pace: Pace::Brisk,
        cut_ins: CutIns::Big,
        propose_moves: true,
        reverse_crank: false,
        timing: false,
    };
}

/// How fast Black's reply plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// One piece at a time, every gear step heard.
    Clockwork,
    /// Moves overlap.
    Brisk,
    /// All at once.
    Instant,
}

/// Which sure kills get a banner across the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutIns {
    /// Every one.
    All,
    /// Elites, bosses and the blow that clears a wave.
    Big,
    /// None.
    Off,
}
