//! The options screen.

use crate::gfx::{Canvas, Paint, Style, area, pixel, sprites};
use crate::options::{CutIns, MAX_VOLUME, Options, Pace};
use crate::screens::screen::{Place, Screen};
use crate::ui::widgets::{self, List, ListEvent, cycle};
use crate::ui::{Controls, Shared};
use crate::{Menu, MenuItem};

const ROW_HEIGHT: i32 = 20;
const VOLUMES: [&str; MAX_VOLUME as usize + 1] =
    ["Off", "●○○○○", "●●○○○", "●●●○○", "●●●●○", "●●●●●"];

/// One row: what it shows, and what left (-1) and right (1) do.
struct Setting {
    label: &'static str,
    help: &'static str,
    value: fn(&Options) -> &'static str,
    change: fn(&mut Options, i32),
}

const SETTINGS: &[Setting] = &[
    Setting {
        label: "Sound",
        help: "Knocks, gears and stamps.",
        value: |options| VOLUMES[usize::from(options.sound)],
        change: |options, by| turn(&mut options.sound, by),
    },
    Setting {
        label: "Music",
        help: "The music box and the jingles.",
        value: |options| VOLUMES[usize::from(options.music)],
        change: |options, by| turn(&mut options.music, by),
    },
    Setting {
        label: "Motion",
        help: "Reduced stills all shaking, drifting and breathing.",
        value: |options| if options.reduced_motion { "Reduced" } else { "Full" },
        change: |options, _| {
            options.reduced_motion ^= true;
            options.motion_is_chosen = true;
        },
    },
    Setting {
        label: "Pace",
        help: "How fast Black plays its reply in Clockwork Waves.",
        value: |options| match options.pace {
            Pace::Clockwork => "Clockwork",
            Pace::Brisk => "Brisk",
            Pace::Instant => "Instant",
        },
        change: |options, by| {
            options.pace = cycle(&[Pace::Clockwork, Pace::Brisk, Pace::Instant], options.pace, by)
        },
    },
    Setting {
        label: "Cut-ins",
        help: "Big keeps the banners for elites, bosses and last blows.",
        value: |options| ["All", "Big", "Off"][options.cut_ins as usize],
        change: |options, by| {
            options.cut_ins = cycle(&[CutIns::All, CutIns::Big, CutIns::Off], options.cut_ins, by)
        },
    },
    Setting {
        label: "Moves",
        help: "Propose lets you crank through Black's reply before you commit.",
        value: |options| if options.propose_moves { "Propose" } else { "At once" },
        change: |options, _| options.propose_moves ^= true,
    },
    Setting {
        label: "Flick",
        help: "The way that you flick the crank to throw a baton.",
        value: |options| if options.reverse_crank { "Backward" } else { "Forward" },
        change: |options, _| options.reverse_crank ^= true,
    },
    Setting {
        label: "Timing",
        help: "Each second's mean and worst frame, in ms.",
        value: |options| if options.timing { "On" } else { "Off" },
        change: |options, _| options.timing ^= true,
    },
];

fn turn(volume: &mut u8, by: i32) {
    *volume = (i32::from(*volume) + by).rem_euclid(VOLUMES.len() as i32) as u8;
}

pub struct OptionsScreen {
    list: List,
    changed: bool,
}

impl OptionsScreen {
    pub const fn new() -> Self {
        Self { list: List::new(), changed: false }
    }
}

impl Screen for OptionsScreen {
    fn enter(&mut self, _shared: &mut Shared) {}

    fn update(&mut self, controls: &Controls, shared: &mut Shared) -> Option<Place> {
        match self.list.update(SETTINGS.len(), controls, &mut shared.cues)? {
            ListEvent::Back => return Some(Place::Title),
            ListEvent::Nudged(row, by) => (SETTINGS[row].change)(&mut shared.options, by),
            ListEvent::Chosen(row) => (SETTINGS[row].change)(&mut shared.options, 1),
            ListEvent::Moved => {}
        }
        self.changed = true;
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, whole: bool) {
        if !(core::mem::take(&mut self.changed) || whole) {
            return;
        }
        canvas.fill(widgets::PAGE, Paint::WHITE);
        widgets::header(canvas, "Options");
        widgets::hints(canvas, "Ⓑ Back", "✚ Change");
        widgets::plaque(canvas, area(180, 40, 208, 172));
        for (index, setting) in SETTINGS.iter().enumerate() {
            let part = area(186, 46 + index as i32 * ROW_HEIGHT, 196, ROW_HEIGHT);
            widgets::setting(
                canvas,
                part,
                setting.label,
                (setting.value)(&shared.options),
                index == self.list.cursor,
            );
        }
        canvas.sprite(&sprites::title::GEARS, pixel(16, 44));
        canvas.paragraph(
            SETTINGS[self.list.cursor].help,
            area(14, 170, 152, 40),
            Style::TEXT.centred(),
        );
    }

    fn menu(&self) -> Menu {
        Menu::from_array([MenuItem::Title])
    }

    fn scene(&self) -> &'static str {
        "options"
    }
}
