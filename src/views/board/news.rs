//! What the table has to tell the player, and in what words.

use super::prize;
use super::twist::Twist;
use crate::chess::tuning::{self, Power};
use crate::chess::{Champion, Clear, Cue, Ending, Refusal, Role};
use crate::gfx::Label;
use crate::label;
use crate::siege::Prize;
use crate::ui::effects::Effect;

/// Something to tell the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Nothing,
    /// With so many legal moves.
    Check(u8),
    Cleared(Clear),
    /// The level, and the points paid.
    LevelGained(u16, u16),
    LevelLost,
    Drained(u16),
    IdleTripped,
    /// A second forfeit, or one that is owed in a run loaded from a save.
    Owed,
    MustPass,
    /// A baton has been the move, and Black's reply is waiting.
    Thrown,
    /// A baton has been earned for the fight.
    BatonEarned,
    /// A Black piece of this role has been wound back, and whether it broke.
    Wound(Role, bool),
    /// A campaign's wave has paid this.
    Prize(Prize),
    Frenzy(Role),
    /// The last piece in Frenzy has fallen.
    Calmed,
    /// A blow has bounced, and left so many HP.
    Cracked(Role, u8),
    Promoted(Role),
    /// A recruit is in hand.
    Chosen(Role),
    /// A run begins with this army.
    ArmyReady(u8),
    /// With the size of the army.
    Recruited(Role, u8),
    Forfeited(Role),
    /// The next wave's number and size.
    NextWave(u16, u8),
    /// The watchdog has stepped in, for this many times in all.
    Fault(u16),
    /// With a boss's lives left.
    Reforged(Role, Option<u8>),
    Shattered,
    Boss(Role),
    /// A champion speaks.
    Says(Champion, Cue),
    /// A champion's rule has acted, through a Black piece of this role.
    Twist(Twist, Role),
    Withdrew,
    Refused(Refusal),
    Failed(Ending),
    /// A chapter, with the stars of its last wave.
    Won(u8),
    /// A lesson.
    Learnt,
}

impl News {
    /// The effect that it shows, if it has one of its own.
    pub fn effect(self) -> Option<Effect> {
        Some(match self {
            Self::Check(..=2) => Effect::Flatline,
            Self::Cleared(_) => Effect::CaseClosed,
            Self::LevelGained(..) => Effect::LevelCard,
            Self::LevelLost | Self::IdleTripped => Effect::Reputation,
            Self::Drained(_) => Effect::WarmUp,
            Self::Frenzy(_) => Effect::Geiger,
            Self::Calmed => Effect::Drain,
            Self::Cracked(..) => Effect::XRay,
            Self::Promoted(_) => Effect::Weld,
            Self::Chosen(_) => Effect::CardSeat,
            Self::ArmyReady(_) => Effect::Ribbon,
            Self::Recruited(..) => Effect::Flush,
            Self::Forfeited(_) => Effect::PartDrop,
            Self::NextWave(..) => Effect::Cart,
            Self::Fault(_) => Effect::Fault,
            Self::Reforged(..) | Self::Says(_, Cue::Phase(_)) | Self::Twist(Twist::Rebuilt, _) => {
                Effect::Reforge
            }
            Self::Twist(Twist::Roused(_) | Twist::Crowned, _) => Effect::Geiger,
            Self::Shattered => Effect::AuraLost,
            Self::Refused(_) => Effect::Clang,
            Self::Failed(_) => Effect::Snuffed,
            Self::Learnt => Effect::InkStamp,
            _ => return None,
        })
    }

    /// Whether it stays until it is replaced.
    pub fn is_held(self) -> bool {
        matches!(
            self,
            Self::LevelLost
                | Self::IdleTripped
                | Self::Owed
                | Self::MustPass
                | Self::Thrown
                | Self::Check(0)
        ) || self.is_an_ending()
    }

    pub fn is_an_ending(self) -> bool {
        matches!(self, Self::Failed(_) | Self::Won(_) | Self::Learnt)
    }

    /// Whether it can wait for older news. News that answers a press, or goes with an effect, cannot.
    pub fn can_wait(self) -> bool {
        matches!(
            self,
            Self::Check(_)
                | Self::Cleared(_)
                | Self::LevelGained(..)
                | Self::Drained(_)
                | Self::Frenzy(_)
                | Self::NextWave(..)
                | Self::BatonEarned
                | Self::Prize(_)
                | Self::Won(_)
                | Self::Learnt
        )
    }
}

/// The word that is stamped, and the caption under it. A replay shows it too, so it gives no orders.
pub fn words(news: News) -> (&'static str, Label) {
    let plural = |count: u16| if count == 1 { "" } else { "s" };
    match news {
        News::Nothing => ("", Label::new()),
        News::Thrown => ("BATON", label!("That was your move. Now Black replies.")),
        News::BatonEarned => ("BATON", label!("It can be picked up above the board.")),
        News::Wound(_, false) => ("BACK", label!("It is wound back. You still have your move.")),
        News::Wound(_, true) => ("SNAP", label!("Its spring breaks. You still have your move.")),
        News::Prize(it) => ("PRIZE", prize::describe(it).1),
        News::Check(0) => ("CHECK", label!("Only winding back can save your King.")),
        News::Check(_) => ("CHECK", label!("Your King is under attack.")),
        News::Cleared(Clear { turns, par, losses, .. }) => {
            let bonus = tuning::clear_bonus(turns, par);
            ("CLEAR", label!(turns, " of par ", par, '\n', losses, " lost\n+", bonus, " XP"))
        }
        News::LevelGained(level, points) => {
            ("LEVEL", label!("Level ", level, "\n+", points, " point", plural(points)))
        }
        News::LevelLost => ("DROP", label!("You lost a level, so you must give up a piece.")),
        News::Drained(xp) => ("DRAIN", label!("No Black piece moved: -", xp, " XP")),
        News::IdleTripped => ("IDLE", label!("Too long with no strike. It costs a piece.")),
        News::Owed => ("OWED", label!("You owe a piece. Any but the King.")),
        News::MustPass => ("STUCK", label!("No move is safe for your King, so you pass.")),
        News::Frenzy(Role::Queen) => ("QUEEN", label!("A pawn got through.")),
        News::Frenzy(role) => ("FRENZY", label!("The ", role.name(), " hunts your King.")),
        News::Calmed => ("CALM", label!("No piece is in Frenzy now.")),
        News::Cracked(_, hp) => ("CRACK", label!("Its armour holds, with ", hp, " HP left.")),
        News::Recruited(role, army) => {
            ("HIRED", label!("A ", role.name(), " joins.\nArmy of ", army, '.'))
        }
        News::Chosen(role) => ("PLACE", label!("Your ", role.name(), " needs a square.")),
        News::ArmyReady(army) => {
            ("READY", label!("Your army:\n", tuning::ARMIES[usize::from(army)].name))
        }
        News::Learnt => ("LEARNT", label!("The lesson is done.")),
        News::Forfeited(role) => ("GONE", label!("Your ", role.name(), " is given up.")),
        News::NextWave(wave, pieces) => ("NEXT", label!("Wave ", wave, '\n', pieces, " pieces")),
        News::Fault(_) => ("FAULT", label!("A piece stuck, and was set on its square.")),
        News::Promoted(role) => ("RISEN", label!("It is now a ", role.name(), '.')),
        News::Reforged(_, None) => ("AEGIS", label!("She reforges, and acts at once.")),
        News::Reforged(_, Some(1)) => ("AGAIN", label!("It reforges. One life left.")),
        News::Reforged(_, Some(lives)) => ("AGAIN", label!("It reforges. ", lives, " lives left.")),
        News::Shattered => ("AEGIS", label!("Her aura shatters.")),
        News::Boss(role) => {
            ("BOSS", label!(tuning::boss(role).name, '\n', power(tuning::boss(role).power)))
        }
        News::Says(champion, cue) => {
            let word = match cue {
                Cue::Arrival => "BOSS",
                Cue::Phase(2) => "LIFE 2",
                Cue::Phase(_) => "LIFE 3",
                Cue::Gloat | Cue::Fall => "",
            };
            (word, label!(champion.says(cue)))
        }
        News::Twist(twist, _) => twist.words(),
        News::Withdrew => ("SAVED", label!("Your King steps out of a mate.")),
        News::Refused(Refusal::TooDear) => {
            ("SHORT", label!("Too few points. Each new level pays ", tuning::NEW_LEVEL_POINTS, '.'))
        }
        News::Refused(_) => ("FULL", label!("No room for another piece.")),
        News::Won(_) => ("DONE", label!("Every wave is cleared.")),
        News::Failed(Ending::NothingToForfeit) => {
            ("FAILED", label!("You owed a piece and had none to give."))
        }
        News::Failed(Ending::Toppled) => ("FAILED", label!("Your own baton toppled your King.")),
        News::Failed(_) => ("FAILED", label!("Checkmate. Rewind to see why.")),
    }
}

/// A boss's power in a few words.
pub fn power(power: Power) -> Label {
    match power {
        Power::LongReach => label!("Reach ", tuning::LONG_REACH),
        Power::InstantFrenzy => label!("Instant Frenzy"),
        Power::Escort => label!("Calls guards"),
        Power::Mending => label!("Mends ", tuning::MENDED_HP, " HP"),
    }
}
