//! Drawing the lawn in each of its phases.

use super::board::NEAREST_RANK;
use super::phase::{Finish, LawnPhase};
use super::{stakes, swoop};
use crate::chess::tuning::MAX_BATONS;
use crate::chess::{Role, Run};
use crate::gfx::{Area, Camera, Canvas, Ink, Paint, Pixel, Style, area, offset, pixel, sprites};
use crate::kubb::lawn::Piece;
use crate::kubb::pitch::End;
use crate::label;
use crate::math::{Fx, Random};
use crate::physics::BodySet;
use crate::screens::chess::Return;
use crate::siege::{Lesson, Purpose, Yard, spot_of};
use crate::ui::effects::{STAMP_FRAMES, stamp};
use crate::ui::widgets::{self, ListLayout, Page};
use crate::ui::{Redraw, Shared, layout};
use crate::views::board::art;
use crate::views::lawn::rail::{RAIL, Rail};
use crate::views::lawn::throwing::ThrowView;
use crate::views::lawn::view::{self, AT_LEISURE, Ahead, Decoration, Due, LawnScene, VIEW, View};
use crate::views::lawn::{Stage, coach};

/// The width of a panel beside the flat board.
const PANEL: i32 = 104;
const CHOICE: Area = area(6, 6, 150, 48);
const STAKES: Area = layout::right_of(CHOICE, 8, 228);
const LIST: ListLayout = ListLayout::new(layout::inset(CHOICE, 4, 4), 20);
/// The pieces that fly up when a wave is swept, and the frames between them.
const FIREWORKS: i32 = 16;
const FUSE: i32 = 5;
/// The bands above and below a fallen King.
const LETTERBOX: [Area; 2] = [layout::top(VIEW, 66), layout::bottom(VIEW, 40)];

/// The rows of the choice before a throw, each with what is at stake.
pub fn choices(yard: &Yard) -> [(&'static str, &'static str); 2] {
    match yard.purpose() {
        Purpose::Wave => [
            (
                "Throw a baton",
                if yard.terms().shelters {
                    "Toppled pieces miss the battle, and you may lob one back after it."
                } else {
                    "Toppled pieces miss the battle. Topple your King, and you lose."
                },
            ),
            ("Keep it and fight", "Fight them all now, and have one more baton for a harder wave."),
        ],
        Purpose::Fight => [
            ("Throw the baton", "It uses your move. Shoved pieces stay where they stop."),
            ("Keep it and move", "You can throw it in any later turn of this wave."),
        ],
        Purpose::Lob(_) => [
            ("Lob it back", "Where it stops on the board, it stands up as yours."),
            ("Leave it", "Go on without this piece."),
        ],
    }
}

/// A read-only view of a visit to the lawn, for one frame.
pub struct LawnView<'a> {
    pub yard: &'a Yard,
    pub phase: LawnPhase,
    /// Frames since the phase began.
    pub age: i32,
    /// How far down the camera is, from 0 on the board to 1 on the lawn.
    pub descent: Fx,
    pub page: &'a Page,
    pub lesson: Option<&'static Lesson>,
    pub run: &'a Run,
    /// Whether the swing is coached, as in a campaign's first wave.
    pub is_coached: bool,
    pub shared: &'a Shared,
}

impl LawnView<'_> {
    /// Draws what changed on the lawn, and the rail if `whole` or changed.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (stage, parts): (&mut Stage, &mut u8),
        redraw: Redraw,
        whole: bool,
    ) {
        let (run, is_due) = (self.run, redraw.is_due());
        let hint = match self.phase {
            LawnPhase::Down if self.age <= swoop::PAUSE => {
                return stage.view.build(
                    canvas,
                    &lawn_scene(self.yard),
                    Ahead::Nothing,
                    AT_LEISURE,
                );
            }
            LawnPhase::Down | LawnPhase::Up(_) => return self.draw_swoop(canvas, is_due),
            LawnPhase::Choose => {
                self.draw_choice(&mut canvas.clipped(VIEW), (&mut stage.view, parts), redraw)
            }
            LawnPhase::Throw => self.draw_throw(canvas, stage, is_due),
            LawnPhase::Finish(finish) => {
                self.draw_finish(&mut canvas.clipped(VIEW), finish, is_due)
            }
        };
        let rail = match (self.lesson, self.phase) {
            (Some(lesson), _) => {
                Rail { left: label!(lesson.name), score: None, batons: (0, 0), hint }
            }
            (_, LawnPhase::Finish(_)) => {
                Rail { left: label!(run.score().xp, " XP"), score: None, batons: (0, 0), hint }
            }
            _ => {
                let (left, batons) = match self.yard.purpose() {
                    Purpose::Wave => (label!("Wave ", run.wave()), (run.batons(), MAX_BATONS)),
                    Purpose::Fight => (label!("Turn ", run.turns() + 1), (1, 1)),
                    Purpose::Lob(role) => (label!(role.name()), (0, 0)),
                };
                Rail { left, score: None, batons, hint }
            }
        };
        stage.show_rail(canvas, rail, whole || self.age == 1);
    }

    /// The window on the lawn opens out from between the board's panels, or closes again.
    ///
    /// Every frame has a camera of its own, so the wave is drawn with the board's sprites, which are quick.
    #[inline(never)]
    fn draw_swoop(&self, canvas: &mut Canvas, is_due: bool) {
        let down = self.descent;
        let side = ((Fx::ONE - down * 2).max(Fx::ZERO) * PANEL).to_num::<i32>();
        let (camera, scene) = (&swoop::camera(down), lawn_scene(self.yard));
        let (lawn, field) = (&mut canvas.clipped(VIEW), swoop::field(camera));
        view::sky_and_ground(lawn, camera, (scene.look(), scene.lawn.ground()), &field);
        view::skyline(lawn, scene.look(), &field, view::SKYLINE_X);
        self.yard.under(lawn, camera);
        let at = |file, rank| camera.project(spot_of(file, rank).extend(Fx::ZERO));
        for rank in [7, 6] {
            for (enemy, _) in self.yard.pieces().filter(|(enemy, _)| enemy.square.rank() == rank) {
                let corner =
                    at(enemy.square.file(), rank) - offset(12, 12 + (down * 8).to_num::<i32>());
                lawn.sprite(art::body(enemy), corner);
            }
        }
        // White's pieces slide out of the picture, but for the King, who goes to his place on the lawn.
        let slide = offset(-12, (down * down * 900).to_num::<i32>() - 12);
        for (role, square) in self.run.position().army.pieces() {
            let corner = match role {
                Role::King => kings_foot(self.yard, camera) - offset(12, 20),
                _ => at(square.file(), square.rank() + NEAREST_RANK) + slide,
            };
            art::white(lawn, role, corner);
        }
        for curtain in [layout::left(VIEW, side), layout::right(VIEW, side)] {
            lawn.fill(curtain, Paint::BLACK);
        }
        // The rail does not slide in: the display cannot keep up when every row moves.
        if is_due || self.phase == LawnPhase::Down && self.age <= swoop::PAUSE + 2 {
            self.draw_swoop_rail(canvas);
        }
    }

    fn draw_swoop_rail(&self, canvas: &mut Canvas) {
        canvas.fill(RAIL, Paint::BLACK);
        let caption = match self.phase {
            LawnPhase::Up(Return::Fight) => "Those left standing take the board",
            LawnPhase::Up(_) => "Back to the board",
            _ => "Out to the lawn, to throw at the wave",
        };
        canvas.text(caption, layout::at(RAIL, 6, 6), Style::TEXT.white());
        canvas.text("Ⓐ Skip", layout::top_right(RAIL, 6, 6), Style::TEXT.white().right());
    }

    /// Draws the lawn, and then over it a part in each frame.
    #[inline(never)]
    fn draw_choice(
        &self,
        canvas: &mut Canvas,
        (view, parts): (&mut View, &mut u8),
        redraw: Redraw,
    ) -> &'static str {
        let is_up = view.backdrop(canvas, &lawn_scene(self.yard), redraw.is_all()) == Due::Changes;
        *parts = if is_up { parts.saturating_add(1) } else { 0 };
        if *parts == 1 {
            let foot = kings_foot(self.yard, &view.camera());
            let tag = area(foot.x.clamp(36, 364) - 33, foot.y.min(198) + 5, 66, 15);
            canvas.rounded(tag, 3, Paint::BLACK);
            canvas.text("Your King", tag.center() - offset(0, 4), Style::TEXT.white().centred());
            widgets::plaque(canvas, CHOICE);
        } else if *parts == 2 {
            widgets::plaque(canvas, STAKES);
        }
        if *parts == 1 || is_up && redraw.is_due() {
            self.page.draw_labels(canvas, &LIST, &choices(self.yard).map(|it| it.0));
        }
        if *parts == 2 || *parts > 2 && redraw.is_due() {
            canvas.fill(STAKES.inflate(-6, -6), Paint::WHITE);
            canvas.paragraph(
                choices(self.yard)[self.page.cursor()].1,
                STAKES.inflate(-8, -11),
                Style::TEXT,
            );
        }
        "Ⓑ Back  Ⓐ Choose"
    }

    #[inline(never)]
    fn draw_throw(&self, canvas: &mut Canvas, stage: &mut Stage, is_due: bool) -> &'static str {
        let shared = self.shared;
        let Stage { view, throwing, .. } = stage;
        let target = self.yard.piece_at(throwing.aiming.target);
        let task = target.map(|enemy| stakes::prize(enemy, self.yard)).unwrap_or_default();
        let note = match self.lesson {
            // Someone who is only watching needs no advice.
            _ if throwing.aiming.is_performing() => None,
            Some(first @ Lesson { next: Some(_), .. }) => {
                coach::on_the_swing(&throwing.aiming, shared).or(Some(first.words))
            }
            Some(last @ Lesson { quarry: Some(_), .. }) => {
                let is_wound = throwing.aiming.swing().is_some();
                coach::on_the_swing(&throwing.aiming, shared)
                    .filter(|_| is_wound)
                    .or(Some(last.words))
            }
            _ if matches!(self.yard.purpose(), Purpose::Lob(_)) => {
                Some(match self.run.is_army_full() {
                    true => {
                        "Lob it onto the board. Your army is full, so it replaces a lesser piece."
                    }
                    false => "Lob it onto the board. Where it stops, it is yours.",
                })
            }
            _ if self.is_coached => coach::on_the_swing(&throwing.aiming, shared)
                .or(Some("Aim with ← →. Spare the wooden King: he is yours.")),
            _ => target.map(|enemy| stakes::advice(enemy, self.yard)),
        };
        // The King is left out of the shot of the result, which would show only a corner of him.
        let is_result = throwing.result_shot == Some(view.shot().camera)
            && self.yard.purpose() == Purpose::Wave;
        let king = self.yard.lawn().body_of(Piece::King).filter(|_| is_result);
        let absent = king.map_or(BodySet::EMPTY, BodySet::of);
        throwing.draw(
            canvas,
            view,
            &ThrowView {
                scene: LawnScene { absent, ..lawn_scene(self.yard) },
                opponent: None,
                task: &task,
                note,
                frames: shared.idle_frames(),
            },
            is_due,
        );
        throwing.hint(shared)
    }

    #[inline(never)]
    fn draw_finish(&self, canvas: &mut Canvas, finish: Finish, is_due: bool) -> &'static str {
        let age = if self.shared.options.reduced_motion { i32::from(u8::MAX) } else { self.age };
        let (word, line) = match finish {
            Finish::Swept => ("WAVE SWEPT!", label!("Not one is left to fight.")),
            Finish::KingFell => ("KINGFALL", label!("You toppled your own King. The run is over.")),
            Finish::Pardoned(Some(role)) => (
                "PARDONED",
                label!("Your own King fell. It costs a ", role.name(), "; next time, the run."),
            ),
            Finish::Pardoned(None) => {
                ("PARDONED", label!("Your own King fell. Next time, it ends the run."))
            }
            Finish::LessonDone => ("WELL THROWN", label!("Quick wins earn more batons.")),
        };
        let line = &line;
        let moving = if finish == Finish::Swept { FIREWORKS * FUSE + 60 } else { STAMP_FRAMES };
        if is_due || age <= moving {
            let (y, below, ink) = if matches!(finish, Finish::KingFell | Finish::Pardoned(_)) {
                canvas.fill(LETTERBOX[0], Paint::BLACK);
                if is_due {
                    self.draw_fallen_king(canvas);
                }
                (33, 196, Ink::White)
            } else {
                canvas.sprite(&sprites::siege::TRIUMPH, VIEW.min);
                (100, 128, Ink::Black)
            };
            if finish == Finish::Swept {
                self.fireworks(canvas, age);
            }
            stamp(canvas, word, layout::top_centre(VIEW, y), age);
            let half = Style::TEXT.font.width(line) / 2 + 5;
            canvas.rounded(
                area(VIEW.center().x - half, below - 3, 2 * half, 16),
                3,
                ink.opposite().paint(),
            );
            canvas.text(line, layout::top_centre(VIEW, below), Style::TEXT.ink(ink).centred());
        }
        "Ⓐ Go on"
    }

    /// The King lies under the baton that felled him, and three of the wave stand over him.
    #[inline(never)]
    fn draw_fallen_king(&self, canvas: &mut Canvas) {
        let scene = layout::below(LETTERBOX[0], 0, LETTERBOX[1].min.y - LETTERBOX[0].max.y);
        canvas.sprite(&sprites::scenes::NIGHT, scene.min);
        canvas.fill(LETTERBOX[1], Paint::BLACK);
        canvas.fill(layout::top(scene, 2), Paint::WHITE);
        for (place, (enemy, _)) in
            [(272, 8), (330, 20), (216, 18)].into_iter().zip(self.yard.pieces())
        {
            canvas.sprite(
                &sprites::heroes::BLACK[enemy.role as usize],
                layout::at(scene, place.0, place.1),
            );
        }
        canvas.sprite(&sprites::heroes::BATON, layout::at(scene, 150, 2));
        canvas.sprite(&sprites::siege::FELLED_KING, layout::at(scene, 4, 44));
    }

    /// The wave's own pieces, flung up from below one after another.
    fn fireworks(&self, canvas: &mut Canvas, age: i32) {
        let count = self.yard.pieces().count().max(1);
        for index in 0..FIREWORKS {
            let time = age - index * FUSE;
            let mut random = Random::new(index as u32);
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

fn kings_foot(yard: &Yard, camera: &Camera) -> Pixel {
    let king = yard.lawn().body_of(Piece::King).map(|id| yard.lawn().world().body(id).position());
    camera.project(king.unwrap_or_default().xy().extend(Fx::ZERO))
}

fn lawn_scene(yard: &Yard) -> LawnScene<'_> {
    LawnScene { decoration: Some(yard), ..LawnScene::of(yard.lawn(), End::South) }
}
