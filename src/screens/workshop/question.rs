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
    /// Only the fight in progress against it, if it is changed.
    Edit,
    /// The fight in progress, so that one against this creation can begin.
    Fight,
}

impl Loss {
    /// `ends_fight` says that the fight in progress would go with the creation as it is.
    pub fn question<'a>(self, name: &'a str, is_trick: bool, ends_fight: bool) -> Question<'a> {
        let either = |with_fight, without| if ends_fight { with_fight } else { without };
        let (title, detail, keep, discard) = match self {
            Self::Delete => (
                "Delete it?",
                either(
                    "It leaves the shelf, with its scores and your fight in progress.",
                    "It leaves the shelf, with its scores. Only its code can bring it back.",
                ),
                "Keep it",
                "Delete it",
            ),
            Self::Replace => (
                "Replace it?",
                either(
                    "The new one takes its place. Its scores and your fight in progress go too.",
                    "It leaves the shelf, with its scores, and the new one takes its place.",
                ),
                "Keep it",
                "Replace it",
            ),
            Self::Wins => (
                "Edit it?",
                either(
                    "Editing takes its scores and its code away, and any change ends your fight \
                     in progress. To keep them, edit a copy.",
                    "Editing takes its scores away, and it has no code until you win it again. \
                     To keep this one too, edit a copy.",
                ),
                "Leave it as it is",
                "Edit it",
            ),
            Self::Edit => (
                "Edit it?",
                "Any change ends your fight in progress. To keep that, edit a copy.",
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
    pub fn draw(
        self,
        page: &mut Confirm,
        canvas: &mut Canvas,
        whole: bool,
        about: &Creation,
        ends_fight: bool,
    ) {
        if page.is_stale(whole) {
            let (name, is_trick) = (about.name.text(), about.design.is_trick());
            page.draw(canvas, whole, &self.question(&name, is_trick, ends_fight));
        }
    }
}
