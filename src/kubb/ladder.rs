//! The eight opponents, from the first rung to the last.

use super::contest::Terms;
use super::opponent::{Level, Style};
use super::referee::Opening;
use super::series::Length;
use super::weather::{Ground, Wind};

/// One opponent on the ladder.
#[derive(Debug)]
pub struct Character {
    /// Their name.
    pub name: &'static str,
    /// Their standing: beginner, club or pro.
    pub level: &'static str,
    /// How they play, in a sentence.
    pub manner: &'static str,
    /// What they say when they win, and when they lose.
    pub says: [&'static str; 2],
    /// The terms on which they play for their rung.
    pub terms: Terms,
    /// How they play.
    pub style: Style,
}

const fn on(ground: Ground, wind: Wind) -> Terms {
    Terms { ground, wind, ..Terms::USUAL }
}

/// The ladder.
pub static LADDER: [Character; 8] = [
    Character {
        name: "Pelle",
        level: "Beginner",
        manner: "Throws first and aims afterwards.",
        says: ["I wasn't even looking!", "Best of eleven?"],
        terms: Terms::USUAL,
        style: Level::Beginner.style(),
    },
    Character {
        name: "Ebba",
        level: "Beginner",
        manner: "Lobs everything, gently, from a great height.",
        says: ["Have a bun, dear.", "Somebody has been practising."],
        terms: Terms::USUAL,
        style: Level::Beginner.style(),
    },
    Character {
        name: "Otto",
        level: "Club",
        manner: "The postman. Steady, straight and never late.",
        says: ["Signed for and delivered.", "Return to sender, then."],
        terms: on(Ground::Grass, Wind::Breeze),
        style: Level::Club.style(),
    },
    Character {
        name: "Runa",
        level: "Club",
        manner: "Skippers the ferry, and reads the wind.",
        says: ["Should have watched the flag.", "Fair winds to you."],
        terms: on(Ground::Sand, Wind::Strong),
        style: Level::Club.style(),
    },
    Character {
        name: "Sixten",
        level: "Club",
        manner: "Fells trees all week. Throws low and hard.",
        says: ["Timber.", "Hm. Good arm."],
        terms: on(Ground::Snow, Wind::Calm),
        style: Level::Club.style(),
    },
    Character {
        name: "Linnea",
        level: "Pro",
        manner: "A surveyor. Her groups are the tightest.",
        says: ["Within tolerance.", "I shall check my figures."],
        terms: on(Ground::Sand, Wind::Calm),
        style: Level::Pro.style(),
    },
    Character {
        name: "Ansgar",
        level: "Pro",
        manner: "A monk of great calm. Deadly from eight metres.",
        says: ["All things fall in time.", "A lesson in humility."],
        terms: Terms { opening: Opening::Six, ..on(Ground::Snow, Wind::Breeze) },
        style: Level::Pro.style(),
    },
    Character {
        name: "Tyra",
        level: "Pro",
        manner: "The champion. She has no weak throw.",
        says: ["The crown stays on.", "Wear it well."],
        terms: Terms { length: Length::BestOfThree, ..on(Ground::Grass, Wind::Breeze) },
        style: Level::Pro.style(),
    },
];
