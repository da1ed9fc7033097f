//! A champion in their own fight: a face that reacts, over what they say or the latest news.

use super::art;
use super::news::{self, News};
use super::view::{Activity, View};
use crate::chess::{Champion, Cue, WAVES_PER_CHAPTER};
use crate::gfx::{Area, Canvas, Label, Paint, Sprite};
use crate::label;
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::layout;

/// The row under the picture, from its top.
pub const FOOT: i32 = 113;

/// A champion's expression, in the order of the sprites.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Pleased,
    Hurt,
    Fallen,
}

/// A champion's picture in a mood.
pub fn face(champion: Champion, mood: Mood) -> &'static Sprite {
    &art::faces(champion)[mood as usize]
}

/// What the portrait shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Portrait {
    champion: Champion,
    /// The phase of the fight, unless the boss has fallen.
    phase: Option<u8>,
    news: News,
    /// The frames for which the news's stamp has been coming down.
    age: u8,
}

impl Portrait {
    /// That of the champion whose wave is on the board.
    pub fn of(view: &View) -> Option<Self> {
        let rule = view.turn.before.rule?;
        let champion = Champion::ALL.into_iter().find(|it| it.rule() == rule)?;
        // A move that is only proposed has felled nobody.
        let is_proposed = matches!(view.activity, Activity::Propose(_));
        let position = if is_proposed { &view.turn.before } else { view.position_on_show() };
        let boss = position.boss();
        // In the story, the rule holds for the whole chapter.
        let is_last = usize::from(view.scoreboard.wave) == WAVES_PER_CHAPTER;
        let is_theirs = (is_last || view.run.course().is_campaign()) && !view.scoreboard.in_camp;
        let (news, age) = view.notice.on_show().unwrap_or((News::Nothing, 0));
        let phase = boss.map(|boss| boss.phase());
        is_theirs.then_some(Self { champion, phase, news, age: age.min(STAMP_FRAMES as u8) })
    }

    fn mood(self) -> Mood {
        match self.news {
            _ if self.phase.is_none() => Mood::Fallen,
            News::Says(_, Cue::Phase(_)) | News::Cracked(..) | News::Promoted(_) => Mood::Hurt,
            News::Says(_, Cue::Gloat)
            | News::Check(_)
            | News::Twist(..)
            | News::Frenzy(_)
            | News::Forfeited(_)
            | News::LevelLost
            | News::IdleTripped
            | News::Failed(_) => Mood::Pleased,
            _ => Mood::Calm,
        }
    }

    /// The word that is stamped, if any, and the caption. With no news, the phase's line stays up.
    pub fn words(self) -> (&'static str, Label) {
        let says = |cue| label!(self.champion.says(cue));
        match (self.news, self.phase) {
            (News::Failed(_), Some(_)) => ("FAILED", says(Cue::Gloat)),
            (News::Nothing | News::Won(_), None) => ("", says(Cue::Fall)),
            (News::Nothing, Some(phase)) => ("", says(Cue::Phase(phase))),
            (news, _) => news::words(news),
        }
    }

    /// Draws the picture and its stamp at the top of `slot`.
    pub fn draw(self, canvas: &mut Canvas, slot: Area) {
        canvas.fill(layout::top(slot, FOOT), Paint::BLACK);
        canvas.sprite(face(self.champion, self.mood()), slot.min);
        let word = self.words().0;
        if !word.is_empty() {
            stamp(
                &mut canvas.clipped(layout::top(slot, FOOT + 2)),
                word,
                layout::top_centre(slot, 100),
                self.age.into(),
            );
        }
    }
}
