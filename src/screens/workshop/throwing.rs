//! Throwing at a made trick shot, until it is made.

use crate::audio::{Intensity, MENU_MUSIC, Music, Sound};
use crate::gfx::Canvas;
use crate::kubb::feel::Difficulty;
use crate::kubb::lawn::{Lawn, Piece};
use crate::kubb::pitch::End;
use crate::label;
use crate::physics::BodySet;
use crate::ui::{Controls, Redraw, Shared};
use crate::views::lawn::rail::Rail;
use crate::views::lawn::throwing::{Event, Judgement, Phase, ThrowView};
use crate::views::lawn::view::LawnScene;
use crate::views::lawn::{Stage, music};
use crate::workshop::{Design, Terms, TrickOutcome, TrickShot};

/// Everyone throws at this, so that scores can be compared.
const DIFFICULTY: Difficulty = Difficulty::Normal;

/// What the owner must act on.
pub enum Thrown {
    /// The shot has been made, with this throw.
    Made(u16),
    Left,
}

/// The stage is only borrowed while playing and drawing, so this keeps what others ask of it.
pub struct TrickThrowing {
    shot: TrickShot,
    /// The targets that wear a cap, which a king does not.
    capped: BodySet,
    /// Which throw this is, from 1. At 0 the lawn has yet to be set out.
    number: u16,
    phase: Phase,
    pub is_still: bool,
    pub music: Music,
    /// Whether the System Menu has interrupted a swing.
    pub must_relax: bool,
    redraw: Redraw,
}

impl TrickThrowing {
    pub const fn new() -> Self {
        Self {
            shot: TrickShot::NONE,
            capped: BodySet::EMPTY,
            number: 0,
            phase: Phase::Aim,
            is_still: false,
            music: MENU_MUSIC,
            must_relax: false,
            redraw: Redraw::All,
        }
    }

    #[inline(never)]
    fn face(&mut self, design: &Design, lawn: &mut Lawn, stage: &mut Stage) {
        if self.number == 0 {
            stage.view.scuffs.clear();
        }
        let terms = design.terms.unwrap_or(Terms::FIRST);
        let situation = self.shot.set_out(terms, &mut design.tokens(), lawn);
        self.capped = self.shot.targets.without(lawn.body_of(Piece::King).into_iter().collect());
        stage.throwing.aiming.set_terms(DIFFICULTY, false, false);
        stage.face(situation, self.number == 0);
        self.number = self.number.saturating_add(1);
        self.redraw.request();
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        controls: &Controls,
        shared: &mut Shared,
        design: &Design,
        (lawn, stage): (&mut Lawn, &mut Stage),
    ) -> Option<Thrown> {
        if core::mem::take(&mut self.must_relax) {
            stage.throwing.aiming.relax();
        }
        let had_committed = shared.has_committed;
        let event = match self.number {
            0 => Some(Event::Done),
            _ => stage.throwing.update(controls, shared, lawn, &mut stage.view),
        };
        // A throw here changes nothing that is saved, unless it wins.
        shared.has_committed = had_committed;
        let mut answer = None;
        match event {
            None => {}
            Some(Event::Thrown(throw)) => lawn.throw(End::South, &throw, 0),
            Some(Event::Settled) => stage.throwing.judge(match self.shot.outcome(lawn) {
                TrickOutcome::Made => Judgement::Scored,
                TrickOutcome::Foul => Judgement::Spoilt("FOUL"),
                TrickOutcome::Left(_) => Judgement::Spoilt("NOT ALL"),
                TrickOutcome::Missed => Judgement::Missed("NO FALL"),
            }),
            Some(Event::Landed) => {
                stage.throwing.result = match self.shot.outcome(lawn) {
                    TrickOutcome::Made => {
                        shared.cues.play(Sound::Clear);
                        answer = Some(Thrown::Made(self.number));
                        label!("Made it!")
                    }
                    TrickOutcome::Foul => label!("That was to be spared"),
                    TrickOutcome::Left(left) => label!(left, " left standing"),
                    TrickOutcome::Missed => label!("Nothing fell"),
                }
            }
            Some(Event::Done)
                if self.number == 0 || self.shot.outcome(lawn) != TrickOutcome::Made =>
            {
                self.face(design, lawn, stage);
            }
            Some(Event::Done | Event::Back) => {
                shared.cues.play(Sound::Back);
                answer = Some(Thrown::Left);
            }
        }
        (self.phase, self.is_still) = (stage.throwing.phase(), stage.throwing.is_still());
        self.music = Music::new(music::theme(lawn.ground()), Intensity::Playing);
        if self.phase == Phase::Aim {
            self.music = music::while_aiming(self.music, &stage.throwing.aiming);
        }
        answer
    }

    pub fn is_in_flight(&self) -> bool {
        self.phase == Phase::Flight
    }

    /// What to fell and what to spare.
    fn brief(&self, lawn: &Lawn) -> &'static str {
        let king: BodySet = lawn.body_of(Piece::King).into_iter().collect();
        let fells_king = !(king & self.shot.targets).is_empty();
        match (self.shot.spared.is_empty(), fells_king, self.capped.is_empty()) {
            (true, ..) => "Fell everything with one baton.",
            (false, true, true) => "Fell the king, and spare every kubb.",
            (false, true, false) => "Fell the king and each capped kubb. Spare the rest.",
            (false, false, _) => "Fell each capped kubb, and spare the rest.",
        }
    }

    #[inline(never)]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        shared: &Shared,
        (lawn, stage): (&Lawn, &mut Stage),
        whole: bool,
    ) {
        if self.number == 0 {
            return;
        }
        let redraw = self.redraw.take(whole);
        let scene = LawnScene { capped: self.capped, ..LawnScene::of(lawn, End::South) };
        let note = (self.phase == Phase::Aim).then(|| self.brief(lawn));
        let frames = shared.idle_frames();
        let view = ThrowView { scene, opponent: None, task: "Target", note, frames };
        stage.throwing.draw(canvas, &mut stage.view, &view, redraw.is_due());
        let (left, hint) = (label!("Throw ", self.number), stage.throwing.hint(shared));
        stage.show_rail(canvas, Rail { left, score: None, batons: (0, 0), hint }, redraw.is_all());
    }

    pub fn scene(&self) -> &'static str {
        match self.phase {
            Phase::Aim => "workshop/aim",
            Phase::Flight => "workshop/flight",
            Phase::Review => "workshop/review",
        }
    }
}
