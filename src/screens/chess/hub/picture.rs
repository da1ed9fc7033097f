//! The picture of whatever is under the menu's cursor.

use super::selection::Selection;
use crate::chess::tuning::{ARMIES, BOSS_EVERY};
use crate::chess::{
    CHAPTERS, Career, Champion, Course, Enemy, LAST_CHAPTER, LESSONS, LessonList, Mode, Role, Run,
    RunCode, WAVES_PER_CHAPTER, Wave,
};
use crate::gfx::sprites::clockwork;
use crate::gfx::{Area, Canvas, Paint, Style, area, offset, pixel};
use crate::label;
use crate::ui::layout;
use crate::ui::widgets::PAGE;
use crate::views::board::art::{self, Badges, SQUARE};
use crate::views::board::titles;

/// The plaque that holds the picture.
pub const PICTURE: Area = layout::within(PAGE, 160, 7, 230, 177);
const MIDDLE: i32 = (PICTURE.min.x + PICTURE.max.x) / 2;

pub(super) fn run_in_progress(canvas: &mut Canvas, selection: &Selection, career: &Career) {
    let Some(session) = career.live().nth(selection.run) else { return };
    let daily =
        career.records.daily_of(session.setup.code).filter(|_| session.mode() == Mode::Daily);
    let is_retry = daily.is_some_and(|daily| daily.first_try.is_some());
    let title = if is_retry { "Daily retry" } else { titles::of(&session.run, session.mode()) };
    heading(canvas, title, career.live().count() > 1);
    draw_run(canvas, &session.run, daily.map(|daily| daily.day));
}

pub(super) fn tutorial(canvas: &mut Canvas, selection: &Selection, career: &Career) {
    let about = "Chess against clockwork. Learn it one short position at a time.";
    lessons(canvas, LessonList::Tutorial, selection, career, about);
}

pub(super) fn puzzles(canvas: &mut Canvas, selection: &Selection, career: &Career) {
    let about = "Each shows one habit of the clockwork, and how to use it.";
    lessons(canvas, LessonList::Puzzles, selection, career, about);
}

fn lessons(
    canvas: &mut Canvas,
    list: LessonList,
    selection: &Selection,
    career: &Career,
    about: &str,
) {
    const PITCH: i32 = 30;
    const SHELF_HEIGHT: i32 = 29;
    const MOST_ON_A_SHELF: i32 = 7;
    let records = &career.records;
    let chosen = selection.lesson(list);
    let lesson = &LESSONS[usize::from(chosen)];
    heading(canvas, lesson.title, true);
    // Each lesson's strongest opponent stands on a shelf until it is beaten.
    let count = list.lessons().len() as i32;
    let rows = (count + MOST_ON_A_SHELF - 1) / MOST_ON_A_SHELF;
    let columns = (count + rows - 1) / rows;
    let room = layout::within(PICTURE, 7, 83, 216, 2 * SHELF_HEIGHT);
    let corner = layout::centred(room, columns * PITCH, rows * SHELF_HEIGHT).min;
    for (place, &index) in (0..).zip(list.lessons()) {
        let at = corner + offset(place % columns * PITCH, place / columns * SHELF_HEIGHT);
        let seat = area(at.x, at.y, PITCH, SHELF_HEIGHT - 1);
        canvas.fill(layout::bottom(seat, 2), Paint::BLACK);
        if index == chosen {
            canvas.rounded(seat, 3, Paint::BLACK);
        }
        if records.lessons()[usize::from(index)] {
            let middle = seat.center() - offset(0, 1);
            if index == chosen {
                canvas.disc(middle, 11, Paint::WHITE);
            }
            canvas.ring(middle, 10, 2, Paint::BLACK);
            canvas.text("✓", middle - offset(0, 5), Style::TEXT.centred());
        } else if let Some(enemy) = opponent(index) {
            art::black(canvas, enemy, seat.min + offset(3, 2), index.into(), Badges::State);
        }
    }
    art::large_white(canvas, Role::King, pixel(room.min.x + 4, 67));
    if let Some(enemy) = opponent(chosen) {
        art::large_black(canvas, enemy.role, pixel(room.max.x - 50, 67), 0);
    }
    canvas.text(&titles::step(chosen), layout::top_centre(PICTURE, 43), Style::DISPLAY.centred());
    let progress = label!(records.lessons_done(list), " of ", count, " done");
    canvas.text(&progress, layout::top_centre(PICTURE, 63), Style::TEXT.centred());
    caption(canvas, if lesson.bonus.is_empty() { about } else { lesson.bonus });
}

pub(super) fn army(canvas: &mut Canvas, selection: &Selection, career: &Career) {
    let starting = &ARMIES[selection.army];
    let furthest = career.furthest_wave();
    heading(canvas, starting.name, true);
    let army = RunCode::new(0, selection.army).camp().army;
    let roles = || Role::ALL.into_iter().filter(|&role| !army.of(role).is_empty());
    let pitch = (200 / roles().count() as i32).min(46);
    for (place, role) in (0..).zip(roles()) {
        let x = MIDDLE - 23 + (2 * place + 1 - roles().count() as i32) * pitch / 2;
        art::large_white(canvas, role, pixel(x, 68));
    }
    let ranks = area(MIDDLE - 4 * SQUARE, 123, 8 * SQUARE, 2 * SQUARE);
    art::home_ranks(canvas, &army, ranks.min);
    if !career.army_unlocked(selection.army) {
        let corner = layout::at(PICTURE, 36, 17);
        canvas.disc(corner, 11, Paint::BLACK);
        canvas.sprite_inverted(&clockwork::LOCK, clockwork::LOCK.centred_on(corner));
        caption(
            canvas,
            &label!("Locked.\nReach wave ", starting.unlock_wave, " to raise this army."),
        );
    } else if furthest > 0 {
        caption(canvas, &label!("Endless waves, a boss every tenth.\nYour best: wave ", furthest));
    } else {
        caption(canvas, "Endless waves, a boss every tenth. Keep your King standing.");
    }
}

/// The piece that stands for a lesson.
fn opponent(lesson: u8) -> Option<&'static Enemy> {
    let enemies = Course::Lesson(lesson).set_wave(1)?.enemies;
    enemies.iter().max_by_key(|enemy| (enemy.grade as u8, enemy.role))
}

/// The picture's heading, between arrows if left and right change it.
pub fn heading(canvas: &mut Canvas, text: &str, turns: bool) {
    canvas.text(text, layout::top_centre(PICTURE, 10), Style::DISPLAY.centred());
    if turns {
        canvas.text("◀", layout::at(PICTURE, 12, 13), Style::TEXT);
        canvas.text("▶", layout::top_right(PICTURE, 12, 13), Style::TEXT.right());
    }
}

/// Up to two lines under the picture.
pub fn caption(canvas: &mut Canvas, text: &str) {
    canvas.paragraph(
        text,
        layout::within(PICTURE, 5, 145, PICTURE.width() - 10, 28),
        Style::TEXT.centred(),
    );
}

/// A Daily gives its `day`.
fn draw_run(canvas: &mut Canvas, run: &Run, day: Option<u16>) {
    let position = run.position();
    let enemies = if position.enemies().is_empty() { run.preview() } else { position.enemies() };
    let line = |count: usize, nth: usize, y| {
        pixel(MIDDLE - 12 + (2 * nth as i32 + 1 - count as i32) * 12.min(104 / count as i32), y)
    };
    for (nth, enemy) in enemies.iter().enumerate() {
        art::black(canvas, enemy, line(enemies.len(), nth, 80), nth, Badges::State);
    }
    canvas.text("against", layout::top_centre(PICTURE, 80), Style::TEXT.centred());
    for (nth, (role, _)) in position.army.pieces().enumerate() {
        art::white(canvas, role, line(position.army.squares().len(), nth, 138));
    }
    let score = run.score();
    let date = day.map(|day| label!(titles::date(day), " · ")).unwrap_or_default();
    caption(
        canvas,
        &label!(date, "Wave ", run.wave(), "\nLevel ", score.level, " · ", score.xp, " XP"),
    );
}

pub(super) fn story(canvas: &mut Canvas, _: &Selection, career: &Career) {
    let records = &career.records;
    let (chapter, wave) = records.frontier();
    heading(canvas, CHAPTERS[usize::from(chapter)].title, false);
    art::portrait(
        canvas,
        &art::faces(Champion::ALL[usize::from(chapter)])[0],
        layout::at(PICTURE, 12, 30),
    );
    let stars: u16 = (0..=LAST_CHAPTER).map(|chapter| records.chapter_stars(chapter)).sum();
    art::stars(canvas, layout::at(PICTURE, 170, 55), 3);
    let lines = label!(
        stars,
        " of ",
        3 * CHAPTERS.len() * WAVES_PER_CHAPTER,
        "\n\nChapter ",
        chapter + 1,
        "\nWave ",
        wave
    );
    canvas.paragraph(&lines, layout::within(PICTURE, 120, 75, 100, 66), Style::TEXT.centred());
    caption(canvas, "\nTwelve champions, ten waves each.");
}

pub(super) fn daily(canvas: &mut Canvas, selection: &Selection, career: &Career) {
    let records = &career.records;
    let day = selection.day;
    heading(canvas, &titles::date(day), false);
    let code = RunCode::daily(day);
    let mut wave = Wave::new();
    // A glimpse of the day: its first boss wave, over the army that must reach it.
    career.variant.course(Mode::Daily, code).wave(BOSS_EVERY, &mut wave);
    let corner = pixel(MIDDLE - 4 * SQUARE, 71);
    art::home_ranks(canvas, &code.camp().army, corner + offset(0, 52));
    for enemy in &wave {
        art::black(
            canvas,
            enemy,
            corner + offset(enemy.square.file(), 7 - enemy.square.rank()) * SQUARE - offset(0, 1),
            0,
            Badges::State,
        );
    }
    let tries = records.daily_of(code).and_then(|daily| Some((daily.first_try?, daily.best)));
    let words = match tries {
        None => label!("The same run for everyone today.\nCode ", code.text()),
        Some((first, best)) if best > first => {
            label!("Your first try today: wave ", first, "\nYour best retry: wave ", best)
        }
        Some((first, _)) => {
            label!("Your first try today: wave ", first, "\nAny other counts as a retry.")
        }
    };
    caption(canvas, &words);
}

pub(super) fn code(canvas: &mut Canvas, _: &Selection, career: &Career) {
    heading(canvas, "Share a run", false);
    let best = career.records.best_runs().first().map(|run| run.code.text());
    art::letter_tiles(canvas, best.as_deref().unwrap_or("??????"), layout::top_centre(PICTURE, 79));
    if best.is_some() {
        canvas.text("Your best run", layout::top_centre(PICTURE, 105), Style::TEXT.centred());
    }
    caption(canvas, "Enter a friend's six letters to face the same waves with the same army.");
}

pub(super) fn podium(canvas: &mut Canvas, _: &Selection, career: &Career) {
    let records = &career.records;
    heading(canvas, &records.name, false);
    for (rank, x, height, role) in
        [(0, 0, 54, Role::King), (1, -66, 40, Role::Queen), (2, 66, 28, Role::Rook)]
    {
        let plinth = area(MIDDLE + x - 32, 174 - height, 64, height);
        canvas.fill(plinth, Paint::BLACK);
        let run = records.best_runs().get(rank);
        let wave = run.map_or(label!('–'), |run| label!(run.wave));
        canvas.text(&wave, pixel(MIDDLE + x, plinth.min.y + 7), Style::DISPLAY.white().centred());
        art::large_white(
            canvas,
            if run.is_some() { role } else { Role::Pawn },
            plinth.min + offset(9, -47),
        );
    }
    caption(canvas, "Your furthest waves, and the name that they are kept under.");
}
