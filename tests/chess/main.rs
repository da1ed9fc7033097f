//! Clockwork Waves: the rules, the bots and the screens.

#[path = "../common/arm.rs"]
mod arm;
mod assets;
mod balance;
mod cases;
mod combat;
mod effects;
mod no_loss;
mod notation;
mod pictures;
mod preview;
mod records;
mod rewind;
mod run;
mod screens;
mod scripts;
mod showreel;
mod siege;
mod siege_screens;
mod story;
mod survival;
mod thumbs;

#[path = "../common/audience.rs"]
mod audience;

// The build step that checks the story's files, under the names that it has there.
#[path = "../../build/chapters.rs"]
mod chapters;
#[path = "../../build/chess.rs"]
mod chess;
#[allow(dead_code)]
#[path = "../../build/source.rs"]
mod source;
