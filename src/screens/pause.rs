//! The picture beside the System Menu: how the game stands. The menu hides the right half.

use super::{Screens, cabinet};
use crate::chess::{Course, Phase, Run, Square, TUTORIAL_LENGTH};
use crate::gfx::{Area, Canvas, Ink, Label, Paint, Pixel, Style, area, offset, pixel};
use crate::kubb::club::{Club, Seat};
use crate::kubb::contest::Match;
use crate::kubb::ladder::LADDER;
use crate::kubb::pitch::{End, Spot};
use crate::kubb::referee::Role;
use crate::label;
use crate::screens::screen::Place;
use crate::trophies::{COUNT, Collection, Deeds, TROPHIES};
use crate::views::board::art::{self, SQUARE};

const SHOWN: Area = area(0, 0, 200, 240);
const WHITE: Style = Style::TEXT.white().centred();

impl Screens {
    pub(crate) fn draw_menu_picture(&self, canvas: &mut Canvas) {
        canvas.clear(Paint::BLACK);
        let canvas = &mut canvas.clipped(SHOWN);
        let (waves, siege) = (self.waves.run(), self.siege.waves.run());
        let contest = &self.kubb.contest;
        match if self.place == Place::Options { self.behind_options } else { self.place } {
            Place::Waves if waves.is_live() => draw_run(canvas, waves, self.waves.daily_date()),
            Place::Siege if siege.is_live() => {
                draw_run(canvas, siege, self.siege.waves.daily_date())
            }
            Place::Kubb if contest.in_progress && !self.kubb.is_practising() => {
                draw_match(canvas, &contest.game, contest.seats, &self.kubb.club);
            }
            _ => draw_next_trophy(canvas, &self.cabinet.collection, &deeds!(self)),
        }
    }
}

fn heading(canvas: &mut Canvas, title: &str, detail: &str) {
    canvas.text(title, pixel(100, 5), Style::DISPLAY.white().centred());
    canvas.text(detail, pixel(100, 26), WHITE);
}

fn draw_run(canvas: &mut Canvas, run: &Run, daily_date: Option<Label>) {
    const BOARD: Area = area(4, 44, 8 * SQUARE, 8 * SQUARE);
    let title = match run.course() {
        Course::Survival(_) => label!("Wave ", run.wave()),
        Course::Siege(_) => label!("Siege ", run.wave()),
        Course::Story(chapter) => label!("Story ", chapter + 1, '-', run.wave()),
        Course::Lesson(lesson) if usize::from(lesson) >= TUTORIAL_LENGTH => label!("Bonus lesson"),
        Course::Lesson(lesson) => label!("Lesson ", lesson + 1),
    };
    let (level, in_camp) = (run.score().level, run.phase() == Phase::Camp);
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
fn draw_match(canvas: &mut Canvas, game: &Match, seats: [Seat; 2], club: &Club) {
    const PER_METRE: i32 = 19;
    const PITCH: Area = area(52, 65, 5 * PER_METRE + 1, 8 * PER_METRE);
    let (referee, series) = (game.referee(), game.series());
    let batons = label!("Turn ", referee.turn(), " · Batons left: ", referee.batons_left());
    heading(canvas, "Kubb", &batons);
    canvas.rounded(area(4, 42, 192, 196), 4, Paint::WHITE);
    canvas.border(PITCH, 2, Paint::BLACK);
    canvas.fill(area(PITCH.min.x, PITCH.center().y, PITCH.width(), 1), Paint::BLACK);
    let place = |spot: Spot| {
        let [x, y] = [spot.x, spot.y].map(|metres| (metres * PER_METRE).to_num::<i32>());
        PITCH.center() + offset(x, -y)
    };
    for kubb in referee.kubbs().iter().filter(|it| matches!(it.role, Role::Base | Role::Field)) {
        draw_kubb(canvas, place(kubb.spot), kubb.role);
    }
    for (role, name, y) in [(Role::Base, "Base", 122), (Role::Field, "Field", 152)] {
        draw_kubb(canvas, pixel(173, y - 9), role);
        canvas.text(name, pixel(173, y), Style::TEXT.centred());
    }
    let crown = [(-7, 6), (-9, -6), (-4, -1), (0, -9), (4, -1), (9, -6), (7, 6)];
    canvas.disc(place(referee.king()), 12, Paint::WHITE);
    canvas.polygon(&crown.map(|(x, y)| place(referee.king()) + offset(x, y)), Paint::BLACK);
    for (end, y) in [(End::North, 47), (End::South, 225)] {
        let team = series.team(end);
        let name = match seats[team.index()] {
            Seat::Player(player) => club.players.get(usize::from(player)).map_or("", |it| &it.name),
            Seat::Computer(rung) => LADDER[usize::from(rung)].name,
        };
        let throws = if referee.thrower() == end { "▶ " } else { "" };
        canvas.text(&label!(throws, name), pixel(10, y), Style::TEXT);
        canvas.text(&label!("Won ", series.wins(team)), pixel(190, y), Style::TEXT.right());
    }
}

fn draw_kubb(canvas: &mut Canvas, at: Pixel, role: Role) {
    let block = Area::new(at, at).inflate(4, 5);
    canvas.fill(block.inflate(1, 1), Paint::WHITE);
    canvas.border(block, if role == Role::Field { 4 } else { 2 }, Paint::BLACK);
}

fn draw_next_trophy(canvas: &mut Canvas, collection: &Collection, deeds: &Deeds) {
    heading(canvas, "Trophies", &label!(collection.count(), " of ", COUNT, " earned"));
    for trophy in 0..COUNT {
        let seat = pixel(23 + 14 * (trophy as i32 % 12), 52 + 14 * (trophy as i32 / 12));
        canvas.ring(seat, 5, if collection.has(trophy) { 5 } else { 1 }, Paint::WHITE);
    }
    let nearest = collection.nearest(deeds);
    let index = nearest.unwrap_or(COUNT - 1);
    let (trophy, picture) = (&TROPHIES[index], cabinet::picture(index));
    canvas.rounded(area(4, 80, 192, 156), 4, Paint::WHITE);
    let lead = if nearest.is_some() { "Next to earn" } else { "The cabinet is full" };
    canvas.text(lead, pixel(100, 86), WHITE.ink(Ink::Black));
    canvas.disc(pixel(100, 131), 30, Paint::BLACK);
    canvas.sprite(picture, picture.centred_on(pixel(100, 131)));
    canvas.text(trophy.name, pixel(100, 167), Style::DISPLAY.centred());
    canvas.paragraph(trophy.condition, area(10, 188, 180, 28), Style::TEXT.centred());
    let progress = nearest.map_or(trophy.goal, |_| trophy.progress(deeds));
    art::gauge(canvas, area(30, 219, 140, 10), progress, trophy.goal);
}
