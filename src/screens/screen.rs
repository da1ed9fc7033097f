//! What every screen does.

use crate::audio::{MENU_MUSIC, Music};
use crate::gfx::{Canvas, Label};
use crate::physics::Work;
use crate::ui::{Controls, Shared, Speech};
use crate::{Menu, MenuItem};

/// The parts of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The title screen.
    Title,
    /// The options.
    Options,
    /// Clockwork Waves.
    Waves,
    /// Kubb.
    Kubb,
    /// Siege.
    Siege,
    /// The trophy cabinet.
    Trophies,
    /// The spare saves.
    Saves,
    /// One run's replay.
    Replay,
    /// The workshop.
    Workshop,
}

impl Place {
    /// Whether it is one of the three games.
    pub(super) fn is_a_game(self) -> bool {
        matches!(self, Self::Waves | Self::Kubb | Self::Siege)
    }
}

/// One part of the game. It keeps its state while another is showing.
pub trait Screen {
    /// The player has come here from the title. Coming back from the options does not count.
    fn enter(&mut self, shared: &mut Shared);

    /// Plays one frame, and names the place to go to, if any.
    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place>;

    /// Draws what changed since the last call, or everything if `whole`.
    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool);

    /// Spends what is left of the frame on work that can wait, given what its `picture` took.
    fn work(&mut self, _picture: Work) {}

    /// The System Menu's entries.
    fn menu(&self) -> Menu;

    /// Acts on an entry of [`menu`](Self::menu) other than Title and Options.
    fn choose(&mut self, _item: MenuItem, _shared: &mut Shared) {}

    /// The System Menu or the lock screen has just closed, so drop any gesture in progress.
    fn resume(&mut self) {}

    /// Whether it is waiting for the player.
    fn is_still(&self) -> bool {
        true
    }

    /// Whether a pause of a few frames, to write a save, would go unnoticed.
    fn can_hold_picture(&self) -> bool {
        self.is_still()
    }

    /// Whether this frame's picture is a light one, after which a pause would go unnoticed.
    fn has_time_to_save(&self) -> bool {
        false
    }

    /// Whether the board is showing between its two panels. A notice then goes over the left one.
    fn has_side_panels(&self) -> bool {
        false
    }

    /// Whether, given that it has been silent and unchanged for a second, nothing is due to happen
    /// until the player acts. If it has no idle motion, it is then neither played nor drawn.
    fn is_at_rest(&self) -> bool {
        false
    }

    /// Whether ornaments go on moving while it is at rest, unless Motion is reduced.
    fn has_idle_motion(&self) -> bool {
        true
    }

    /// The music that suits what is showing, given the `last` that any screen asked for.
    fn music(&self, _last: Music) -> Music {
        MENU_MUSIC
    }

    /// The label of the row under the cursor, if a menu is showing.
    fn selected(&self) -> Option<Label> {
        None
    }

    /// Words what the cursor is on, or what is happening, for a screen reader; if `in_full`, all
    /// that the picture shows without words. Returns false to have the selected row read instead.
    fn describe(&self, _in_full: bool, _speech: &mut Speech) -> bool {
        false
    }

    /// A short name for what is showing, such as `kubb/aim`.
    fn scene(&self) -> &'static str;
}
