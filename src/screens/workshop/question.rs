//! What the workshop asks before something is lost.

use crate::gfx::Canvas;
use crate::ui::widgets::{Confirm, Question};
use crate::workshop::Creation;

/// What would be lost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// The creation.
    Delete,
    /// The creation, to a newcomer.
    Replace,
    /// Its wins, so that it can be edited.
    Wins,
    /// The fight in progress, so that one against this creation can begin.
    Fight,
}

impl Loss {
    pub fn question<'a>(self, name: &'a str, is_trick: bool) -> Question<'a> {
        let (title, detail, keep, discard) = match self {
            Self::Delete => (
                "Delete it?",
                "It leaves the shelf, with its scores. Only its code can bring it back.",
                "Keep it",
                "Delete it",
            ),
            Self::Replace => (
                "Replace it?",
                "It leaves the shelf, with its scores, and the new one takes its place.",
                "Keep it",
                "Replace it",
            ),
            Self::Wins => (
                "Edit it?",
                "Editing takes its scores away, and it has no code until you win it again. \
                 To keep this one too, edit a copy.",
                "Leave it as it is",
                "Edit it",
            ),
            Self::Fight => (
                "Start afresh?",
                "The workshop keeps one fight in progress. That one ends if this one starts.",
                "Keep that fight",
                "End it and start",
            ),
        };
        let figure = if is_trick { Question::KUBB_KING } else { Question::CHESS_KING };
        Question { title, subject: name, detail, keep, discard, figure }
    }

    #[inline(never)]
    pub fn draw(self, page: &mut Confirm, canvas: &mut Canvas, whole: bool, about: &Creation) {
        if page.is_stale(whole) {
            page.draw(canvas, whole, &self.question(&about.name.text(), about.design.is_trick()));
        }
    }
}
