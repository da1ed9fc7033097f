//! Draws the style page's sheets, and a picture of every scene that the stored scripts reach.
//!
//! `cargo xtask shots` runs it with the folder to fill.

mod sheets;

use kingfall::gfx::{Canvas, Paint};
use kingfall::{Buttons, Frame, Input};
use kingfall_script::{Console, Crop, Files, Observer, Picture, Player, Script, Step};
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
    /// The files that each launch found, by the place of its first step.
    launches: BTreeMap<usize, Files>,
    best: BTreeMap<&'static str, (u32, usize)>,
    showing: &'static str,
    undisturbed: u32,
}

impl Observer<kingfall::Game> for Tour {
    fn launching(&mut self, files: &Files) {
        self.launches.insert(self.steps.len(), files.clone());
    }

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
            if let Some(files) = self.launches.get(&index) {
                console.storage = files.clone();
            }
            console.apply(step);
        }
        let (scene, moving) = (console.game().scene(), Picture::from(console.frame()));
        (0..SETTLING_FRAMES).for_each(|_| console.apply(Step::Frame(Input::default())));
        if console.game().scene() == scene { console.frame().into() } else { moving }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("usage: style FOLDER")?);
    for (name, height, draw) in sheets::ALL {
        let mut frame = Frame::new();
        let canvas = &mut Canvas::new(&mut frame);
        canvas.clear(Paint::WHITE);
        draw(canvas);
        Picture::cropped(&frame, Crop { height, ..Crop::SCREEN })
            .save(folder.join(format!("style-{name}.png")))?;
    }

    let mut paths = fs::read_dir("target/scripts")?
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
