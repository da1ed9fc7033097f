//! The picture beside the System Menu: how the game stands. The menu hides the right half.

use super::cabinet;
use crate::chess::{Course, LessonList, Phase, Run, Square};
use crate::gfx::{Area, Canvas, Ink, Label, Paint, Pixel, Style, area, offset};
use crate::kubb::club::{Club, Seat};
use crate::kubb::contest::Match;
use crate::kubb::ladder::LADDER;
use crate::kubb::pitch::{End, Spot};
use crate::kubb::referee::Role;
use crate::label;
use crate::trophies::{COUNT, Collection, Deeds, TROPHIES};
use crate::ui::layout;
use crate::views::board::art::{self, SQUARE};

const SHOWN: Area = crankwork_app::MENU_PICTURE;
/// What lies under the heading.
const BODY: Area = layout::inset(layout::bottom(SHOWN, 200), 4, 2);
const WHITE: Style = Style::TEXT.white().centred();

/// Clears the picture, and returns the half of it that shows.
pub fn blank<'a>(canvas: &'a mut Canvas) -> Canvas<'a> {
    canvas.clear(Paint::BLACK);
    canvas.clipped(SHOWN)
}

fn heading(canvas: &mut Canvas, title: &str, detail: &str) {
    canvas.text(title, layout::top_centre(SHOWN, 5), Style::DISPLAY.white().centred());
    canvas.text(detail, layout::top_centre(SHOWN, 26), WHITE);
}

/// The board of a chess run.
pub fn draw_run(canvas: &mut Canvas, run: &Run, daily_date: Option<Label>) {
    const BOARD: Area = layout::centred(BODY, 8 * SQUARE, 8 * SQUARE);
    let title = match run.course() {
        Course::Siege(_) | Course::Campaign(_) => label!("Siege ", run.wave()),
        Course::Story(chapter) => label!("Story ", chapter + 1, '-', run.wave()),
        Course::Lesson(lesson) => match LessonList::locate(lesson) {
            (LessonList::Tutorial, place) => label!("Lesson ", place + 1),
            (LessonList::Puzzles, place) => label!("Puzzle ", place + 1),
        },
        Course::Workshop => label!("Workshop"),
        _ => label!("Wave ", run.wave()),
    };
    let level = run.score().level;
    let in_camp = run.phase() == Phase::Camp;
    let detail = if in_camp {
        label!("Level ", level, " · In camp")
    } else {
        label!("Level ", level, " · Turn ", run.turns(), " · Par ", run.par())
    };
    match daily_date {
        Some(date) => heading(canvas, &title, &label!("Daily of ", date)),
        None => heading(canvas, &title, &detail),
    }
    canvas.border(BOARD.inflate(2, 2), 1, Paint::WHITE);
    canvas.chequer(BOARD, BOARD.min, SQUARE);
    let corner = |square: Square| BOARD.min + offset(square.file(), 7 - square.rank()) * SQUARE;
    for enemy in if in_camp { &run.preview()[..] } else { run.position().enemies() } {
        art::black(canvas, enemy, corner(enemy.square), 0, art::Badges::State);
    }
    for (role, square) in run.position().army.pieces() {
        art::white(canvas, role, corner(square));
    }
}

/// The pitch from above, with each team's name at its own end.
pub fn draw_match(canvas: &mut Canvas, game: &Match, seats: [Seat; 2], club: &Club) {
    const PER_METRE: i32 = 19;
    const PITCH: Area = area(52, 65, 5 * PER_METRE + 1, 8 * PER_METRE);
    let referee = game.referee();
    let series = game.series();
    let batons = label!("Turn ", referee.turn(), " · Batons left: ", referee.batons_left());
    heading(canvas, "Kubb", &batons);
    canvas.rounded(BODY, 4, Paint::WHITE);
    canvas.border(PITCH, 2, Paint::BLACK);
    canvas.fill(layout::below(layout::top(PITCH, PITCH.height() / 2), 0, 1), Paint::BLACK);
    let place = |spot: Spot| {
        let [x, y] = [spot.x, spot.y].map(|metres| (metres * PER_METRE).to_num::<i32>());
        PITCH.center() + offset(x, -y)
    };
    for kubb in referee.kubbs().iter().filter(|it| matches!(it.role, Role::Base | Role::Field)) {
        draw_kubb(canvas, place(kubb.spot), kubb.role);
    }
    for (role, name, y) in [(Role::Base, "Base", 80), (Role::Field, "Field", 110)] {
        let key = layout::top_right(BODY, 23, y);
        draw_kubb(canvas, key - offset(0, 9), role);
        canvas.text(name, key, Style::TEXT.centred());
    }
    let crown = [(-7, 6), (-9, -6), (-4, -1), (0, -9), (4, -1), (9, -6), (7, 6)];
    canvas.disc(place(referee.king()), 12, Paint::WHITE);
    canvas.polygon(&crown.map(|(x, y)| place(referee.king()) + offset(x, y)), Paint::BLACK);
    for (end, y) in [(End::North, 5), (End::South, 183)] {
        let team = series.team(end);
        let name = match seats[team.index()] {
            Seat::Player(player) => club.players.get(usize::from(player)).map_or("", |it| &it.name),
            Seat::Computer(rung) => LADDER[usize::from(rung)].name,
        };
        let throws = if referee.thrower() == end { "▶ " } else { "" };
        canvas.text(&label!(throws, name), layout::at(BODY, 6, y), Style::TEXT);
        canvas.text(
            &label!("Won ", series.wins(team)),
            layout::top_right(BODY, 6, y),
            Style::TEXT.right(),
        );
    }
}

fn draw_kubb(canvas: &mut Canvas, at: Pixel, role: Role) {
    let block = Area::new(at, at).inflate(4, 5);
    canvas.fill(block.inflate(1, 1), Paint::WHITE);
    canvas.border(block, if role == Role::Field { 4 } else { 2 }, Paint::BLACK);
}

/// How many trophies are earned, and the one that is nearest.
pub fn draw_next_trophy(canvas: &mut Canvas, collection: &Collection, deeds: &Deeds) {
    heading(canvas, "Trophies", &label!(collection.count(), " of ", COUNT, " earned"));
    for (line, first) in (0..).zip([0, COUNT / 2]) {
        let star = |trophy| if collection.has(trophy) { '★' } else { '☆' };
        let stars: Label = (first..first + COUNT / 2).map(star).collect();
        canvas.text(&stars, layout::top_centre(BODY, 6 + 14 * line), WHITE);
    }
    let nearest = collection.nearest(deeds);
    let index = nearest.unwrap_or(COUNT - 1);
    let trophy = &TROPHIES[index];
    let picture = cabinet::picture(index);
    let card = layout::bottom(layout::inset(SHOWN, 4, 4), 156);
    let niche = layout::top_centre(card, 51);
    let condition = layout::bottom(layout::inset(card, 6, 20), 28);
    canvas.rounded(card, 4, Paint::WHITE);
    let lead = if nearest.is_some() { "Next to earn" } else { "The cabinet is full" };
    canvas.text(lead, layout::top_centre(card, 6), WHITE.ink(Ink::Black));
    canvas.disc(niche, 30, Paint::BLACK);
    canvas.sprite(picture, picture.centred_on(niche));
    canvas.text(trophy.name, layout::top_centre(card, 87), Style::DISPLAY.centred());
    canvas.paragraph(trophy.condition, condition, Style::TEXT.centred());
    let progress = nearest.map_or(trophy.goal, |_| trophy.progress(deeds));
    art::gauge(
        canvas,
        layout::below(layout::inset(condition, 20, 0), 3, 10),
        progress,
        trophy.goal,
    );
}
