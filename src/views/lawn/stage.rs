//! What every game that throws is shown on.

use super::rail::Rail;
use super::throwing::Throwing;
use super::view::View;

/// The pitch, the throw in progress and the rail. Only one game has them at a time.
pub struct Stage {
    /// The camera and the scenery.
    pub view: View,
    /// The throw.
    pub throwing: Throwing,
    pub(crate) rail: Rail,
}

impl Stage {
    pub(crate) const fn new() -> Self {
        Self { view: View::new(), throwing: Throwing::new(), rail: Rail::BLANK }
    }

    /// What the rail says that the controls do.
    pub fn hint(&self) -> &'static str {
        self.rail.hint
    }
}
