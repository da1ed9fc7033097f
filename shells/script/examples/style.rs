//! Draws the style page's sheets, and a picture of every scene that the stored scripts reach.
//!
//! `cargo xtask shots` runs it with the folder to fill.

use kingfall::chess::{Element, Enemy, Role, Square};
use kingfall::gfx::sprites::{chess, heroes};
use kingfall::gfx::{Camera, Canvas, Finish, Form, Paint, Solid, Style, area, offset, pixel};
use kingfall::kubb::club::{Club, Seat};
use kingfall::kubb::ladder::LADDER;
use kingfall::kubb::piece::{BATON, KING, KUBB};
use kingfall::math::{Fx, Point, Rotation, X, Z};
use kingfall::screens::kubb::badge;
use kingfall::screens::waves::art::{self, SQUARE, Wear};
use kingfall::{Buttons, Frame, Input, fx};
use kingfall_script::{Console, Crop, Observer, Picture, Player, Script, Step};
use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// Long enough for a scene's news and any trophy to have come and gone.
const SETTLING_FRAMES: u32 = 700;

/// The frames after which a scene is under way.
fn under_way(scene: &str) -> u32 {
    match scene.rsplit('/').next() {
        Some("flight") => 44,
        Some("review") => 8,
        _ => 16,
    }
}

/// Every step played, and for each scene the moment that it had been left alone for longest.
#[derive(Default)]
struct Tour {
    steps: Vec<Step>,
    best: BTreeMap<&'static str, (u32, usize)>,
    showing: &'static str,
    undisturbed: u32,
}

impl Observer for Tour {
    fn step(&mut self, step: Step, console: &Console) -> Result<(), String> {
        self.steps.push(step);
        let Step::Frame(input) = step else { return Ok(()) };
        let scene = console.game().scene();
        let is_new = std::mem::replace(&mut self.showing, scene) != scene;
        let disturbed = input.pressed != Buttons::NONE || input.crank != 0;
        self.undisturbed = match (is_new, disturbed) {
            // How a scene opens beats a moment between two taps.
            (true, _) => 2,
            (_, true) => 0,
            _ => under_way(scene).min(self.undisturbed + 1),
        };

        if self.best.get(scene).is_none_or(|best| self.undisturbed > best.0) {
            self.best.insert(scene, (self.undisturbed, self.steps.len()));
        }
        Ok(())
    }
}

impl Tour {
    /// Plays up to a step again, and lets the scene settle unless it would end by itself.
    fn picture(&self, end: usize) -> Picture {
        let mut console = Console::default();
        for (index, &step) in self.steps[..end].iter().enumerate() {
            // Only a relaunch keeps the saves.
            if matches!(step, Step::Start(_))
                && index > 0
                && !matches!(self.steps[index - 1], Step::Quit)
            {
                console = Console::default();
            }
            console.apply(step);
        }
        let (scene, moving) = (console.game().scene(), Picture::from(console.frame()));
        (0..SETTLING_FRAMES).for_each(|_| console.apply(Step::Frame(Input::default())));
        if console.game().scene() == scene { console.frame().into() } else { moving }
    }
}

fn patterns(canvas: &mut Canvas) {
    let paints = [
        ("White", Paint::WHITE),
        ("Black", Paint::BLACK),
        ("Checker", Paint::CHECKER),
        ("Hatch", Paint::HATCH),
    ];
    for (x, (name, paint)) in (8..).step_by(98).zip(paints) {
        canvas.fill(area(x, 6, 90, 48), paint);
        canvas.border(area(x, 6, 90, 48), 2, Paint::BLACK);
        canvas.text(name, pixel(x + 45, 60), Style::TEXT.centred());
    }
}

fn lines(canvas: &mut Canvas) {
    let uses = ["1 px: grain, far pieces", "2 px: outlines, the pitch", "3 px: arrows, stamps"];
    for (weight, purpose) in (1..).zip(uses) {
        let y = 26 * weight - 12;
        canvas.text(purpose, pixel(8, y - 4), Style::TEXT);
        canvas.line(pixel(180, y), pixel(260, y), weight, Paint::BLACK);
        canvas.line(pixel(276, y + 8), pixel(346, y - 8), weight, Paint::BLACK);
        canvas.ring(pixel(376, y), 11, weight, Paint::BLACK);
    }
    canvas.text("Display face", pixel(8, 88), Style::DISPLAY);
    canvas.text("Text face: 0123 Ⓐ Ⓑ ✚ ↻ ★ ♥", pixel(180, 92), Style::TEXT);
}

fn chessmen(canvas: &mut Canvas) {
    for (role, x) in (0..6).zip((2..).step_by(66)) {
        canvas.sprite(&heroes::WHITE[role], pixel(x, 0));
        canvas.sprite(&heroes::BLACK[role], pixel(x, 88));
    }
    canvas.chequer(area(56, 184, 288, 48), pixel(56, 184), 24);
    for column in 0..12 {
        let corner = pixel(56 + 24 * column as i32, 184);
        art::black(canvas, &iron(Role::ALL[column / 2]), corner, 0, Wear::State);
        canvas.sprite(&chess::WHITE[column / 2], corner + offset(0, 24));
    }
}

fn iron(role: Role) -> Enemy {
    Enemy::new(role, Square::from_index(0))
}

/// Every kind of Black piece in every state, on both colours of square.
fn marks(canvas: &mut Canvas) {
    type State = fn(Enemy) -> Enemy;
    let frenzied: State = |enemy| Enemy { frenzy: true, ..enemy };
    let rows: [(&str, State, Wear); 8] = [
        ("Moving", |enemy| enemy, Wear::Moving),
        ("In Frenzy", frenzied, Wear::State),
        ("Armoured", |enemy| enemy.armoured(Element::Fire), Wear::State),
        ("Both", |enemy| Enemy { frenzy: true, ..enemy.armoured(Element::Water) }, Wear::State),
        ("Damaged", |enemy| Enemy { hp: 1, ..enemy.armoured(Element::Grass) }, Wear::State),
        ("Goes second", |enemy| enemy, Wear::Order(1)),
        ("12th, in Frenzy", frenzied, Wear::Order(11)),
        ("3rd, armoured", |enemy| enemy.armoured(Element::Light), Wear::Order(2)),
    ];
    let floor = area(108, 0, 12 * SQUARE, 8 * SQUARE);
    canvas.chequer(floor, floor.min, SQUARE);
    for (y, (name, state, wear)) in (0..).step_by(SQUARE as usize).zip(rows) {
        canvas.text(name, pixel(2, y + 8), Style::TEXT);
        for column in 0..12 {
            let enemy = state(iron(Role::ALL[column as usize / 2]));
            art::black(canvas, &enemy, floor.min + offset(column * SQUARE, y), 0, wear);
        }
    }
}

/// A base kubb, a field kubb, a fallen one, a baton and the king, at three sizes.
fn kubbs(canvas: &mut Canvas) {
    let (upright, lying) = (
        Rotation::about(Z, Fx::ZERO),
        Rotation::about(X, Fx::FRAC_PI_2).then(Rotation::about(Z, fx!(1))),
    );
    let pieces = [
        (&KUBB, Form::Block, Finish::Plain, upright),
        (&KUBB, Form::Capped, Finish::Plain, upright),
        (&KUBB, Form::Block, Finish::Dim, lying),
        (&BATON, Form::Rod, Finish::Plain, lying),
        (&KING, Form::Crowned, Finish::Plain, upright),
    ];
    for (name, y, pixels_per_metre) in [("Far", 40, 75), ("Middle", 104, 130), ("Near", 214, 260)] {
        canvas.text(name, pixel(4, y - 12), Style::TEXT);
        for (x, (body, form, finish, rotation)) in (76..).step_by(66).zip(pieces) {
            let eye = Point::new(fx!(1.2), fx!(-4), fx!(1.4));
            let camera = Camera::framing(eye, 4 * pixels_per_metre, Point::origin(), pixel(x, y));
            let height = if rotation == upright { body.half.z } else { body.half.x };
            let (width, length) = (body.half.x * 2, body.half.z * 2);
            let at = Point::new(Fx::ZERO, Fx::ZERO, height);
            let solid = Solid { at, rotation, width, length, form, finish };
            canvas.solids(&camera, &[solid].into());
        }
    }
}

/// Each opponent's portrait, beside their figure in the arm's gauge.
fn opponents(canvas: &mut Canvas) {
    let club = Club::new();
    for rung in 0..LADDER.len() as u8 {
        let (seat, place) = (Seat::Computer(rung), i32::from(rung));
        let corner = pixel(14 + place % 3 * 130, 5 + place / 3 * 80);
        badge::draw(canvas, &club, seat, corner);
        canvas.sprite(badge::thrower(Some(rung)), corner + offset(70, -3));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("usage: style FOLDER")?);
    let sheets = [
        ("patterns", 76, patterns as fn(&mut Canvas)),
        ("lines", 110, lines),
        ("chessmen", 240, chessmen),
        ("marks", 192, marks),
        ("kubbs", 240, kubbs),
        ("opponents", 240, opponents),
    ];
    for (name, height, draw) in sheets {
        let mut frame = Frame::new();
        let canvas = &mut Canvas::new(&mut frame);
        canvas.clear(Paint::WHITE);
        draw(canvas);
        Picture::cropped(&frame, Crop { height, ..Crop::SCREEN })
            .save(folder.join(format!("style-{name}.png")))?;
    }

    let mut paths = fs::read_dir("scripts")?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    // Of equal moments the first is kept, and these scripts dwell on odd ones.
    paths.sort_by_key(|path| {
        (
            ["saves", "pages", "heap", "computer", "last-stand"]
                .iter()
                .any(|odd| path.to_string_lossy().contains(odd)),
            path.clone(),
        )
    });
    let mut pictures = BTreeMap::new();
    for path in paths {
        let mut tour = Tour::default();
        Player::new(0).run(&Script::parse(&fs::read(path)?[..])?, &mut tour)?;
        for (&scene, &(undisturbed, end)) in &tour.best {
            // These only hold the picture of the scene before them.
            let is_a_pause = scene.ends_with("/waiting") || scene.ends_with("/busy");
            if !is_a_pause && pictures.get(scene).is_none_or(|&(best, _)| undisturbed > best) {
                pictures.insert(scene, (undisturbed, tour.picture(end)));
            }
        }
    }
    for (scene, (_, picture)) in &pictures {
        picture.save(folder.join(format!("screen-{}.png", scene.replace('/', "-"))))?;
    }
    Ok(())
}
