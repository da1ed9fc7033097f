//! Clockwork Waves: the rules, the bots and the screens.

mod assets;
mod balance;
mod board;
mod campaign;
mod campaign_screens;
mod cases;
mod champion_screens;
mod champions;
mod combat;
mod effects;
mod lessons;
mod no_loss;
mod notation;
mod pictures;
mod preview;
mod records;
mod relics;
mod rewind;
mod run;
mod screens;
mod showreel;
mod siege;
mod siege_screens;
mod story;
mod survival;

#[path = "../common/audience.rs"]
mod audience;

// The build step that checks the story's files, under the names that it has there.
#[path = "../../build/chapters.rs"]
mod chapters;
#[path = "../../build/chess.rs"]
mod chess;
