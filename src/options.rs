//! The player's settings. None of them changes the outcome of a move or of a given throw.

/// The loudest volume.
pub const MAX_VOLUME: u8 = 5;

/// Declares [`Options`], its defaults and [`SETTINGS`] from one table.
macro_rules! options {
    (@id) => { None };
    (@id $id:literal) => { Some($id) };
    ($(
        $(#[$doc:meta])*
        $field:ident: $kind:ty = $default:expr $(, saved as $id:literal)?;
        $label:literal, $help:literal, [$($value:expr => $word:literal),+ $(,)?];
    )+) => {
        /// Everything on the options screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Options {
            $($(#[$doc])* pub $field: $kind,)+
            /// Whether the player has set Motion, so that the system's wish for less no longer does.
            pub motion_is_chosen: bool,
        }

        impl Options {
            /// The settings of a new player.
            pub const DEFAULT: Self = Self { $($field: $default,)+ motion_is_chosen: false };
        }

        /// Every option, in the order of the options screen.
        pub const SETTINGS: &[Setting] = &[$(Setting {
            id: options!(@id $($id)?),
            label: $label,
            help: $help,
            words: &[$($word),+],
            get: |options| [$($value),+].iter().position(|it| *it == options.$field).unwrap_or(0),
            set: |options, choice| options.$field = [$($value),+][choice],
        }),+];
    };
}

// A save holds each option's id and the position of its value in the list. So never change an id,
// and add new values at the end. An option with no id returns to its default at each launch.
options! {
    /// How loud effects are, from 0 to [`MAX_VOLUME`].
    sound: u8 = 4, saved as "sound";
    "Sound", "Knocks, gears and stamps.",
    [0 => "Off", 1 => "●○○○○", 2 => "●●○○○", 3 => "●●●○○", 4 => "●●●●○", 5 => "●●●●●"];

    /// How loud music is, from 0 to [`MAX_VOLUME`].
    music: u8 = 3, saved as "music";
    "Music", "The tunes, in the menus and in play.",
    [0 => "Off", 1 => "●○○○○", 2 => "●●○○○", 3 => "●●●○○", 4 => "●●●●○", 5 => "●●●●●"];

    /// No shake, tilt, zoom, drift or breathing.
    reduced_motion: bool = false, saved as "motion";
    "Motion", "Reduced stops the picture shaking and drifting.",
    [false => "Full", true => "Reduced"];

    /// How fast Black's reply plays.
    pace: Pace = Pace::Brisk, saved as "pace";
    "Pace", "How fast Black plays its reply on the board.",
    [Pace::Clockwork => "Clockwork", Pace::Brisk => "Brisk", Pace::Instant => "Instant"];

    /// Which sure kills get a banner.
    cut_ins: CutIns = CutIns::Big, saved as "cut-ins";
    "Cut-ins", "Big keeps the banners for elites, bosses and last blows.",
    [CutIns::All => "All", CutIns::Big => "Big", CutIns::Off => "Off"];

    /// Whether a chess move is proposed before it is committed.
    propose_moves: bool = true, saved as "moves";
    "Moves", "Propose lets you crank through Black's reply before you commit.",
    [false => "At once", true => "Propose"];

    /// Whether a throw is wound forward and flicked back.
    reverse_crank: bool = false, saved as "flick";
    "Flick", "The way that you flick the crank to throw a baton.",
    [false => "Forward", true => "Backward"];

    /// Whether measured frame times are shown.
    timing: bool = false;
    "Timing", "For testing: the mean and the worst frame, in ms.",
    [false => "Off", true => "On"];
}

/// One option, as the options screen and the save see it.
pub struct Setting {
    /// Its name in a save, if it is saved.
    pub id: Option<&'static str>,
    /// Its name on the screen.
    pub label: &'static str,
    /// A sentence about it.
    pub help: &'static str,
    /// The word for each of its values.
    pub words: &'static [&'static str],
    /// The position of its value in `words`.
    pub get: fn(&Options) -> usize,
    /// Gives it the value at a position, which must be within `words`.
    pub set: fn(&mut Options, usize),
}

impl Setting {
    /// The word for its value.
    pub fn word(&self, options: &Options) -> &'static str {
        self.words[(self.get)(options)]
    }

    /// Moves `by` places through its values, wrapping round, as the player's choice.
    pub fn change(&self, options: &mut Options, by: i32) {
        let was_reduced = options.reduced_motion;
        let next = ((self.get)(options) as i32 + by).rem_euclid(self.words.len() as i32);
        (self.set)(options, next as usize);
        options.motion_is_chosen |= options.reduced_motion != was_reduced;
    }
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
