//! The practice that was left unfinished.

use super::PracticeScreen;
use crate::kubb::club::Club;
use crate::kubb::practice::{Bookmark, Course};
use crate::save::{Impossible, Progress, Reader, Writer, require};
use crate::screens::kubb::stage::Stage;
use serde::{Deserialize, Serialize};

/// Whether the bookmark is in use.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kept {
    Nothing,
    /// It is the latest thing played.
    Latest,
    /// A match has been played since.
    Earlier,
}

impl PracticeScreen {
    /// Where the unfinished practice has got to, if there is one.
    pub fn unfinished(&self) -> Option<&Bookmark> {
        (self.kept != Kept::Nothing).then_some(&self.bookmark)
    }

    /// Whether choosing this course from its list should go on with it. Only those with a score
    /// or steps to lose do.
    pub(in crate::screens::kubb) fn is_under_way(&self, course: Course) -> bool {
        matches!(course, Course::Drill(_) | Course::Lesson)
            && self.unfinished().is_some_and(|it| it.course == course && !it.is_untouched())
    }

    pub(in crate::screens::kubb) fn is_latest(&self) -> bool {
        self.kept == Kept::Latest
    }

    pub(in crate::screens::kubb) fn give_way_to_a_match(&mut self) {
        if self.is_latest() {
            self.kept = Kept::Earlier;
        }
    }

    /// Goes on with the unfinished practice, first playing out a throw that was left in the air.
    pub(in crate::screens::kubb) fn take_up(&mut self, stage: &mut Stage, club: &Club) {
        self.practice.return_to(&self.bookmark);
        let owed = self.bookmark.throw;
        self.open(self.bookmark.course, stage, club);
        self.bookmark.throw = owed;
        if let Some(throw) = owed {
            stage.throwing.aiming.perform(throw);
        }
    }
}

impl Progress for PracticeScreen {
    fn write(&self, writer: &mut Writer) -> Result<(), Impossible> {
        writer.put(&self.kept)?;
        self.unfinished().map_or(Ok(()), |bookmark| writer.put(bookmark))
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), Impossible> {
        reader.fill(&mut self.kept)?;
        if self.kept == Kept::Nothing {
            return Ok(());
        }
        reader.fill(&mut self.bookmark)?;
        require(self.bookmark.is_sound())
    }

    fn forget(&mut self) {
        self.kept = Kept::Nothing;
    }
}
