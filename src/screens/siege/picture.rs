//! Drawing the lawn in each of its steps.

use super::board::NEAREST_RANK;
use super::lawn::{Finish, Lawn, Step};
use super::stakes;
use crate::chess::tuning::MAX_BATONS;
use crate::chess::{Role, Run};
use crate::gfx::{Area, Canvas, Ink, Paint, SCREEN, Style, area, offset, pixel, sprites};
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::End;
use crate::label;
use crate::math::{Fx, Random};
use crate::physics::BodySet;
use crate::screens::chess::Return;
use crate::siege::{Lesson, Yard, spot_of};
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::{Shared, widgets};
use crate::views::board::art;
use crate::views::lawn::rail::Rail;
use crate::views::lawn::throwing::Legend;
use crate::views::lawn::view::{Cast, Still, VIEW};
use crate::views::lawn::{Stage, coach};

/// The width of a panel beside the flat board.
const PANEL: i32 = 104;
const CHOICE: Area = area(6, 6, 150, 48);
const STAKES: Area = area(164, 6, 228, 48);
/// The pieces that fly up when a wave is swept, and the frames between them.
const FIREWORKS: i32 = 16;
const FUSE: i32 = 5;
/// The bands above and below a fallen King.
const LETTERBOX: [Area; 2] = [area(0, 0, 400, 66), area(0, 180, 400, 40)];

impl Lawn {
    /// Draws what changed, or everything if `whole`.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool, run: &Run) {
        let stale = core::mem::take(&mut self.stale) || whole;
        let hint = match self.step {
            Step::Down | Step::Up(_) => return self.draw_swoop(canvas, run),
            Step::Choose => self.draw_choice(&mut canvas.clipped(VIEW), stale),
            Step::Throw => self.draw_throw(canvas, shared, stale),
            Step::Finish(finish) => {
                self.draw_finish(&mut canvas.clipped(VIEW), finish, shared, stale)
            }
        };
        let rail = match (self.lesson, self.step) {
            (Some(lesson), _) => {
                Rail { left: label!(lesson.name), score: None, batons: (0, 0), hint }
            }
            (_, Step::Finish(_)) => {
                Rail { left: label!(run.score().xp, " XP"), score: None, batons: (0, 0), hint }
            }
            _ => Rail {
                left: label!("Wave ", run.wave()),
                score: None,
                batons: (run.batons(), MAX_BATONS),
                hint,
            },
        };
        self.stage.rail.show(canvas, rail, whole || self.age == 1);
    }

    /// The window on the lawn opens out from between the board's panels, or closes again.
    #[inline(never)]
    fn draw_swoop(&mut self, canvas: &mut Canvas, run: &Run) {
        let down = self.descent();
        let side = ((Fx::ONE - down * 2).max(Fx::ZERO) * PANEL).to_num::<i32>();
        // The rail comes at once: the display cannot keep up when every row moves.
        let rail = SCREEN.max.y - VIEW.max.y;
        let view = &mut self.stage.view;
        view.rearrange();
        view.backdrop(canvas, &cast(&self.yard), Still::All, SCREEN);
        // The army stays with the board, and slides out of the picture. The King has come along.
        let slide = offset(-12, (down * down * 900).to_num::<i32>() - 12);
        for (role, square) in run.position().army.pieces().filter(|(role, _)| *role != Role::King) {
            let spot = spot_of(square.file(), square.rank() + NEAREST_RANK);
            art::white(canvas, role, view.camera().project(spot.extend(Fx::ZERO)) + slide);
        }
        let (width, height) = SCREEN.max.to_tuple();
        for curtain in [
            area(0, 0, side, height),
            area(width - side, 0, side, height),
            area(0, height - rail, width, rail),
        ] {
            canvas.fill(curtain, Paint::BLACK);
        }
        let caption = match self.step {
            Step::Up(Return::Fight) => "Those left standing take the board",
            Step::Up(_) => "Back to the board",
            _ => "Out to the lawn, to throw at the wave",
        };
        canvas.text(caption, pixel(6, 226), Style::TEXT.white());
        canvas.text("Ⓐ Skip", pixel(394, 226), Style::TEXT.white().right());
    }

    #[inline(never)]
    fn draw_choice(&mut self, canvas: &mut Canvas, stale: bool) -> &'static str {
        let view = &mut self.stage.view;
        if stale || !view.is_settled(Still::All) {
            view.backdrop(canvas, &cast(&self.yard), Still::All, VIEW);
            if let Some(king) = self.yard.lawn().body_of(Piece::King) {
                let foot = view
                    .camera()
                    .project(self.yard.lawn().world().body(king).position().xy().extend(Fx::ZERO));
                let tag = area(foot.x.clamp(36, 364) - 33, foot.y.min(196) + 6, 66, 15);
                canvas.rounded(tag, 3, Paint::BLACK);
                canvas.text(
                    "Your King",
                    tag.center() - offset(0, 4),
                    Style::TEXT.white().centred(),
                );
            }
            widgets::plaque(canvas, STAKES);
            let stakes = [
                "Toppled pieces miss the battle. Topple your King, and you lose.",
                "Fight them all now, and have one more baton for a harder wave.",
            ];
            canvas.paragraph(stakes[self.list.cursor], STAKES.inflate(-8, -11), Style::TEXT);
            widgets::plaque(canvas, CHOICE);
            for (row, words) in ["Throw a baton", "Keep it and fight"].into_iter().enumerate() {
                let part = area(
                    CHOICE.min.x + 4,
                    CHOICE.min.y + 4 + 20 * row as i32,
                    CHOICE.width() - 8,
                    20,
                );
                widgets::row(canvas, part, words, Style::TEXT, row == self.list.cursor);
            }
        }
        "Ⓑ Back  Ⓐ Choose"
    }

    #[inline(never)]
    fn draw_throw(&mut self, canvas: &mut Canvas, shared: &Shared, stale: bool) -> &'static str {
        let Stage { view, throwing, .. } = &mut self.stage;
        let target = self.yard.piece_at(throwing.aiming.target);
        let task = target.map(stakes::prize).unwrap_or_default();
        let note = match self.lesson {
            Some(first @ Lesson { next: Some(_), .. }) => {
                coach::on_the_swing(&throwing.aiming, shared).or(Some(first.words))
            }
            Some(last @ Lesson { quarry: Some(_), .. }) => {
                let is_wound = throwing.aiming.swing().is_some();
                coach::on_the_swing(&throwing.aiming, shared)
                    .filter(|_| is_wound)
                    .or(Some(last.words))
            }
            _ => target.map(|enemy| stakes::advice(enemy, &self.yard)),
        };
        // Of the King, the shot of the result would hold only a corner of the crown.
        let is_result = throwing.result_shot == Some(*view.camera());
        let king = self.yard.lawn().body_of(Piece::King).filter(|_| is_result);
        let absent = king.map_or(BodySet::EMPTY, BodySet::of);
        throwing.draw(
            canvas,
            view,
            &Legend {
                cast: Cast { absent, ..cast(&self.yard) },
                opponent: None,
                task: &task,
                note,
                frames: shared.idle_frames(),
            },
            stale,
        );
        throwing.hint(shared)
    }

    #[inline(never)]
    fn draw_finish(
        &mut self,
        canvas: &mut Canvas,
        finish: Finish,
        shared: &Shared,
        stale: bool,
    ) -> &'static str {
        let age = if shared.options.reduced_motion { i32::from(u8::MAX) } else { self.age };
        let (word, line) = match finish {
            Finish::Swept => ("WAVE SWEPT!", "Not one is left to fight."),
            Finish::Regicide => ("KINGFALL", "You toppled your own King. The run is over."),
            Finish::Schooled => ("WELL THROWN", "Quick wins earn more batons."),
        };
        let moving = if finish == Finish::Swept { FIREWORKS * FUSE + 60 } else { STAMP_FRAMES };
        if stale || age <= moving {
            let (y, below, ink) = if finish == Finish::Regicide {
                canvas.fill(LETTERBOX[0], Paint::BLACK);
                if stale {
                    self.draw_regicide(canvas);
                }
                (33, 196, Ink::White)
            } else {
                canvas.sprite(&sprites::siege::TRIUMPH, pixel(0, 0));
                (100, 128, Ink::Black)
            };
            if finish == Finish::Swept {
                self.fireworks(canvas, age);
            }
            stamp(canvas, word, pixel(200, y), age);
            let half = Style::TEXT.font.width(line) / 2 + 5;
            canvas.rounded(area(200 - half, below - 3, 2 * half, 16), 3, ink.opposite().paint());
            canvas.text(line, pixel(200, below), Style::TEXT.ink(ink).centred());
        }
        "Ⓐ Go on"
    }

    /// The King lies under the baton that felled him, and the wave gloats.
    #[inline(never)]
    fn draw_regicide(&self, canvas: &mut Canvas) {
        let top = LETTERBOX[0].max.y;
        canvas.sprite(&sprites::scenes::NIGHT, pixel(0, top));
        canvas.fill(LETTERBOX[1], Paint::BLACK);
        canvas.fill(area(0, top, VIEW.width(), 2), Paint::WHITE);
        for (place, (enemy, _)) in
            [(272, 8), (330, 20), (216, 18)].into_iter().zip(self.yard.pieces())
        {
            canvas.sprite(
                &sprites::heroes::BLACK[enemy.role as usize],
                pixel(place.0, top + place.1),
            );
        }
        canvas.sprite(&sprites::heroes::BATON, pixel(150, top + 2));
        canvas.sprite(&sprites::siege::FELLED_KING, pixel(4, top + 44));
    }

    /// The wave's own pieces, flung up from below one after another.
    fn fireworks(&self, canvas: &mut Canvas, age: i32) {
        let count = self.yard.pieces().count().max(1);
        for index in 0..FIREWORKS {
            let (time, mut random) = (age - index * FUSE, Random::new(index as u32));
            let Some((enemy, _)) = self.yard.pieces().nth(index as usize % count) else { return };
            let x =
                177 + (index % 2 * 2 - 1) * (random.between(20, 90) + time * random.between(1, 3));
            let y = VIEW.max.y - time * random.between(14, 17) + time * time / 3;
            if time > 0 && y < VIEW.max.y {
                art::large_black(canvas, enemy.role, pixel(x, y), time as usize / 2);
            }
        }
    }
}

fn cast(yard: &Yard) -> Cast<'_> {
    Cast { dressing: Some(yard), ..Cast::of(yard.lawn(), End::South) }
}
