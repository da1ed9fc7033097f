//! The page that offers a spare save in place of the one in use.

use crate::gfx::sprites::heroes;
use crate::gfx::{Area, Canvas, Label, Paint, Style, area, pixel};
use crate::screens::screen::{Place, Screen};
use crate::store::SpareFile;
use crate::ui::widgets::{ListEvent, ListLayout, PAGE, Page, header, header_rule, hints, plaque};
use crate::ui::{Controls, Shared, layout};
use crate::{Menu, MenuItem, label};

/// With more, those set aside last are offered.
const MAX_SPARES: usize = 8;

const BOARD: Area = area(96, 35, 297, 180);
const TABLE: Area = layout::inset(BOARD, 14, 20);
/// The right edges of the two saves' figures.
const COLUMNS: [i32; 2] = [TABLE.max.x - 93, TABLE.max.x - 1];
const LIST: ListLayout = ListLayout::new(layout::bottom(layout::inset(BOARD, 8, 6), 42), 21);
const CHOICES: [&str; 2] = ["Keep this save", "Switch to the other"];

const FIGURES: [&str; 8] = [
    "Stars",
    "Lessons",
    "Trophies",
    "Survival wave",
    "Siege wave",
    "Kubb matches",
    "Creations",
    "Unfinished",
];

/// How far a player has got, as a count for each of [`FIGURES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary(pub(super) [u32; FIGURES.len()]);

impl Summary {
    /// The story's stars.
    pub fn stars(&self) -> u32 {
        self.0[0]
    }

    /// The chess lessons done.
    pub fn lessons(&self) -> u32 {
        self.0[1]
    }

    /// Whether anything has been won, made or finished.
    pub fn has_records(&self) -> bool {
        self.0[..FIGURES.len() - 1].iter().any(|&count| count > 0)
    }

    /// The trophies earned.
    pub fn trophies(&self) -> u32 {
        self.0[2]
    }
}

/// A spare that the player has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// The file's checksum, which identifies it.
    pub checksum: u32,
    /// Whether they switched to it, which leaves the file out of date.
    pub is_taken: bool,
}

#[derive(Clone, Copy)]
struct Spare {
    file: SpareFile,
    summary: Summary,
}

impl Spare {
    /// Whether it is the same save as `other`, one write later, as a pair of copies is.
    fn follows(&self, other: &Self) -> bool {
        // Deleting a creation or finishing a game lowers one of the last two figures.
        let mut records = self.summary.0.iter().zip(other.summary.0).take(FIGURES.len() - 2);
        self.file.counter == other.file.counter.wrapping_add(1) && records.all(|(&a, b)| a >= b)
    }
}

/// The spare saves, and which of them is showing.
pub struct SavesScreen {
    spares: heapless::Vec<Spare, MAX_SPARES>,
    /// Those that need not be offered at the next launch.
    pub(crate) seen: heapless::Vec<Seen, MAX_SPARES>,
    in_use: Summary,
    shown: usize,
    chosen: Option<SpareFile>,
    page: Page,
}

impl SavesScreen {
    pub(super) const fn new() -> Self {
        Self {
            spares: heapless::Vec::new(),
            seen: heapless::Vec::new(),
            in_use: Summary([0; _]),
            shown: 0,
            chosen: None,
            page: Page::new(),
        }
    }

    pub(crate) fn forget_spares(&mut self) {
        self.spares.clear();
    }

    /// Notes a good spare, unless it holds nothing or is the older copy of another.
    pub(crate) fn add(&mut self, file: SpareFile, summary: Summary) {
        let spare = Spare { file, summary };
        self.spares.retain(|other| !spare.follows(other) && other.file.checksum != file.checksum);
        if summary != Summary::default() && !self.spares.iter().any(|other| other.follows(&spare)) {
            if self.spares.is_full() {
                self.spares.remove(0);
            }
            let _ = self.spares.push(spare);
        }
    }

    /// Once the save has been loaded, leaves out the files that are not spare after all.
    pub(crate) fn leave_out(&mut self, is_in_use: impl Fn(&SpareFile) -> bool) {
        self.spares.retain(|spare| !is_in_use(&spare.file));
    }

    pub(super) fn has_spares(&self) -> bool {
        self.offered().next().is_some()
    }

    pub(super) fn has_news(&self) -> bool {
        self.spares.iter().any(|spare| self.seen(spare).is_none())
    }

    pub(super) fn compare_with(&mut self, in_use: Summary) {
        self.in_use = in_use;
    }

    /// The spare that the player has just asked for.
    pub(crate) fn take_choice(&mut self) -> Option<SpareFile> {
        self.chosen.take()
    }

    /// Notes every spare as seen, and perhaps one as taken.
    pub(crate) fn answer(&mut self, taken: Option<&SpareFile>) {
        let seen = self.spares.iter().map(|spare| Seen {
            checksum: spare.file.checksum,
            is_taken: taken == Some(&spare.file) || self.seen(spare).is_some_and(|it| it.is_taken),
        });
        self.seen = seen.collect();
    }

    fn seen(&self, spare: &Spare) -> Option<&Seen> {
        self.seen.iter().find(|seen| seen.checksum == spare.file.checksum)
    }

    /// The latest first.
    fn offered(&self) -> impl Iterator<Item = &Spare> {
        self.spares.iter().rev().filter(|spare| !self.seen(spare).is_some_and(|it| it.is_taken))
    }
}

impl Screen for SavesScreen {
    fn enter(&mut self, _shared: &mut Shared) {
        let unseen = self.offered().position(|spare| self.seen(spare).is_none());
        self.shown = unseen.unwrap_or(0);
        self.page = Page::new();
    }

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self.page.update(CHOICES.len(), controls, &mut shared.cues)? {
            ListEvent::Chosen(0) | ListEvent::Back => {
                self.answer(None);
                return Some(Place::Title);
            }
            ListEvent::Chosen(_) => {
                let spare = self.offered().nth(self.shown).map(|spare| spare.file);
                self.chosen = spare;
            }
            ListEvent::Nudged(_, by) => {
                let count = self.offered().count().max(1) as i32;
                self.shown = (self.shown as i32 + by).rem_euclid(count) as usize;
            }
            ListEvent::Moved => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, _shared: &Shared, whole: bool) {
        let redraw = self.page.redraw.take(whole);
        if !redraw.is_due() {
            return;
        }
        let Some(spare) = self.offered().nth(self.shown) else { return };
        if redraw.is_all() {
            header(canvas, "Another save was found");
            canvas.fill(PAGE, Paint::BLACK);
            header_rule(canvas);
            let king = &heroes::KUBB_KING_GLAD;
            canvas.sprite(king, king.centred_on(pixel(48, 126)));
        }
        plaque(canvas, BOARD);
        let count = self.offered().count();
        let other = match count {
            1 => label!("The other"),
            _ => label!("◀ ", self.shown + 1, " of ", count, " ▶"),
        };
        for (x, head) in COLUMNS.into_iter().zip(["This save", &other]) {
            canvas.text(head, pixel(x, BOARD.min.y + 8), Style::TEXT.right());
        }
        for (figure, name) in FIGURES.into_iter().enumerate() {
            let line = layout::nth_row(TABLE, 14, figure);
            let at = layout::at(line, 0, 3);
            canvas.fill(layout::top(line, 1), Paint::CHECKER);
            canvas.text(name, at, Style::TEXT);
            let counts = [self.in_use.0[figure], spare.summary.0[figure]];
            for (x, count) in COLUMNS.into_iter().zip(counts) {
                let written = canvas.text(&label!(count), pixel(x, at.y), Style::TEXT.right());
                if counts.iter().any(|&other| count > other) {
                    canvas.text("↑", pixel(written.min.x - 3, at.y), Style::TEXT.right());
                }
            }
        }
        self.page.draw_labels(canvas, &LIST, &CHOICES);
        hints(canvas, "Both stay. To look again: System Menu, saves", "Ⓐ Choose");
    }

    fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Title])
    }

    fn is_at_rest(&self) -> bool {
        true
    }

    fn selected(&self) -> Option<Label> {
        Some(label!(CHOICES[self.page.cursor()]))
    }

    fn scene(&self) -> &'static str {
        "title/saves"
    }
}
