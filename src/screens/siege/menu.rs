//! The pictures that Siege adds to the chess menu.

use crate::chess::{Records, Relic, Role};
use crate::gfx::sprites::{campaign, chess, siege};
use crate::gfx::{Canvas, Ink, Style};
use crate::label;
use crate::screens::chess::Entry;
use crate::screens::chess::picture::{PICTURE, caption, heading};
use crate::siege::{Collection, SiegeRecords};
use crate::ui::layout;

/// Draws an entry's picture if Siege has its own, and says whether it has.
pub fn draw_picture(
    canvas: &mut Canvas,
    entry: Entry,
    records: &Records,
    siege: &SiegeRecords,
) -> bool {
    match entry {
        Entry::Campaign => draw_emblem(
            canvas,
            "Three acts",
            "Fifteen waves, three champions, and relics that change the rules.",
        ),
        Entry::Relics => draw_relics(canvas, &siege.collection),
        Entry::Lesson => draw_emblem(
            canvas,
            "Throw first",
            "Throw a baton at each wave, then fight what is left. Mind your King.",
        ),
        Entry::Practice => draw_emblem(
            canvas,
            "A whole army",
            "Sixteen pieces, batons without end and nothing at stake.",
        ),
        Entry::BestRuns => draw_feats(canvas, records, siege),
        _ => return false,
    }
    true
}

fn draw_emblem(canvas: &mut Canvas, title: &str, words: &str) {
    heading(canvas, title, false);
    canvas.sprite(&siege::EMBLEM, siege::EMBLEM.centred_on(layout::top_centre(PICTURE, 84)));
    caption(canvas, words);
}

fn draw_relics(canvas: &mut Canvas, collection: &Collection) {
    heading(canvas, "Your relics", false);
    let unfound = Relic::ALL.into_iter().filter(|&it| !collection.found.has(it));
    for (nth, relic) in (0..6).zip(collection.found.iter().chain(unfound)) {
        let (picture, at) = (
            &campaign::RELIC_LARGE[relic as usize],
            layout::at(PICTURE, 27 + nth % 3 * 64, 36 + nth / 3 * 54),
        );
        if collection.found.has(relic) {
            canvas.sprite(picture, at);
        } else {
            canvas.silhouette(picture, at, Ink::Black);
        }
    }
    let found = label!(collection.found.len(), " of ", Relic::ALL.len(), " found.");
    let words = match collection.won.len() {
        0 => label!('\n', found),
        won => label!(found, "\nYou have won with ", won, " of them."),
    };
    caption(canvas, &words);
}

fn draw_feats(canvas: &mut Canvas, records: &Records, siege: &SiegeRecords) {
    let (feats, furthest) = (&siege.feats, records.best_wave().max(siege.collection.best_wave));
    heading(canvas, "Your feats", false);
    let rows = [
        (Role::King, "Furthest wave", u32::from(furthest)),
        (Role::Pawn, "Pieces toppled", feats.toppled),
        (Role::Knight, "Most in one throw", feats.best_throw.into()),
        (Role::Queen, "Waves swept", feats.sweeps.into()),
    ];
    for (y, (role, words, count)) in (33..).step_by(28).zip(rows) {
        canvas.sprite(&chess::BLACK[role as usize], layout::at(PICTURE, 10, y));
        canvas.text(words, layout::at(PICTURE, 38, y + 9), Style::TEXT);
        canvas.text(
            &label!(count.min(99_999)),
            layout::top_right(PICTURE, 10, y + 6),
            Style::DISPLAY.right(),
        );
    }
    caption(canvas, &label!("\nOwn Kings toppled: ", feats.regicides));
}
