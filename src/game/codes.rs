//! Codes that come into the game from a link or a file, and the replays that can go out.

use super::Game;
use crate::gfx::Label;
use crate::replay::{Kept, Replay};
use crate::share::{self, Bytes, Code, CodeError};
use crate::workshop::{self, Creation, CreationError};

impl Game {
    /// Opens what a code holds, or says why it cannot. The text may be a link, or all the parts of a code.
    ///
    /// It takes longer than a frame, and more stack than the Playdate has.
    #[doc(hidden)]
    pub fn open_code(&mut self, text: &str) -> Result<(), Label> {
        let bytes = &mut Bytes::new();
        let code = Code { kind: share::read(text, bytes).map_err(CodeError::words)?, bytes };
        if code.kind.letter == workshop::KIND.letter {
            let creation = Creation::from_code(code).map_err(CreationError::words);
            return creation.map(|creation| self.screens.receive(creation));
        }
        Replay::from_code(code)
            .and_then(|replay| self.screens.watch(replay))
            .map_err(|it| it.words())
    }

    /// Every finished run that has a replay. Those that have just ended come first, and that of the
    /// game on the screen is marked true.
    #[doc(hidden)]
    pub fn replays(&self) -> impl Iterator<Item = (Kept<'_>, bool)> {
        let games = [&self.screens.siege.waves, &self.screens.waves].into_iter();
        let latest = games.clone().filter_map(|it| it.recordings.latest(&it.career));
        let is_latest = {
            let latest = latest.clone();
            move |kept: &Kept| latest.clone().any(|it| it.replay.bytes == kept.replay.bytes)
        };
        let best = games.flat_map(|it| it.recordings.best()).filter(move |it| !is_latest(it));
        let is_shown = |kept: &Kept| Some(kept.replay.header.variant()) == self.screens.variant();
        latest.map(move |it| (it, is_shown(&it))).chain(best.map(|it| (it, false)))
    }
}
