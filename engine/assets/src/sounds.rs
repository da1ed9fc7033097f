//! A folder of sounds becomes the enum `Sound`, its recipes and the music.

use crate::source::{Line, Mistake, Source};
use std::f64::consts::TAU;
use std::fmt::Write;
use std::path::Path;

/// The synthesiser's own sample rate, and how many samples pass between changes of level or pitch.
const RATE: f64 = 22_050.0;
const TICK_SAMPLES: usize = 32;
const WAVE_SAMPLES: usize = 128;
/// A decay ends this far down: 48 dB.
const SILENCE: f64 = 1.0 / 256.0;
const LONGEST_MS: f64 = 45_000.0;

/// Each wave's harmonics. A thump has many, since the speaker cannot sound its lowest.
const WAVES: [(&str, &[f64]); 3] = [
    ("SINE", &[1.0]),
    ("CHIME", &[1.0, 0.22, 0.0, 0.07]),
    ("THUMP", &[1.0, 0.8, 0.62, 0.55, 0.5, 0.45, 0.38, 0.3, 0.2, 0.12]),
];

/// One voice's part in a sound. Times are in milliseconds.
#[derive(Clone, Copy, Default)]
struct Note {
    start: f64,
    wave: &'static str,
    hertz: f64,
    final_hertz: f64,
    band: f64,
    level: f64,
    attack: f64,
    decay: f64,
}

struct Recipe<'a> {
    heading: Line<'a>,
    notes: Vec<Note>,
    /// The last `tune`: a step's length, and the note that its next step would play.
    tune: Option<(f64, Note)>,
    length: f64,
}

/// The enum `Sound`, with a recipe for each sound in a folder and for its music.
pub fn compile(folder: impl AsRef<Path>) -> Result<String, Mistake> {
    let sources = Source::all_in(folder.as_ref())?;
    let [mut variants, mut names, mut arms, mut music] = [const { String::new() }; 4];
    for recipe in recipes(&sources)? {
        recipe.write([&mut variants, &mut names, &mut arms, &mut music])?;
    }
    let music = if music.is_empty() { "None".into() } else { format!("Some(&{music})") };
    Ok(format!(
        "/// One of the game's sounds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sound {{ {variants} }}
        impl Sound {{
            /// Every sound, in the order of their numbers.
            pub const ALL: &[Self] = &[{names}];
        }}
        const _: () = {{
            use ::crankwork_audio::{{SoundSet, recipe::*}};
            static RECIPES: [Recipe; Sound::ALL.len()] = [{arms}];
            impl SoundSet for Sound {{
                const MUSIC: Option<&'static Recipe> = {music};
                fn recipe(self) -> &'static Recipe {{ &RECIPES[self as usize] }}
            }}
        }};"
    ))
}

/// The synthesiser's own waves and constants, which the recipes are worked out for.
pub fn waves() -> String {
    let table = |(name, harmonics)| format!("pub static {name}: Wave = {:?};\n", wave(harmonics));
    format!(
        "{}pub const TICK_SAMPLES: usize = {TICK_SAMPLES};
        pub const WAVE_SAMPLES: usize = {WAVE_SAMPLES};",
        WAVES.map(table).concat()
    )
}

fn recipes(sources: &[Source]) -> Result<Vec<Recipe<'_>>, Mistake> {
    let mut recipes = Vec::new();
    for line in sources.iter().flat_map(Source::lines) {
        let words: Vec<_> = line.text.split_whitespace().collect();
        if let ["sound" | "music", ..] = words[..] {
            recipes.push(Recipe { heading: line, notes: Vec::new(), tune: None, length: 0.0 });
        } else {
            let recipe = recipes.last_mut().ok_or_else(|| line.mistake("expected `sound`"))?;
            recipe.add(&words).map_err(|cause| line.mistake(cause))?;
        }
    }
    Ok(recipes)
}

impl Recipe<'_> {
    fn add(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            ["tune", step, level, decay, ref steps @ ..] => {
                let (level, decay) = (number(level, 100.0)?, number(decay, LONGEST_MS)?);
                let note = Note { wave: "CHIME", level, decay, ..Note::default() };
                self.tune = Some((number(step, LONGEST_MS)?, note));
                self.add_steps(steps)
            }
            ["more", ref steps @ ..] => self.add_steps(steps),
            [start, wave, pitch, level, attack, decay] => {
                let (pitch, band) = pitch.split_once('~').unwrap_or((pitch, "0"));
                let (hertz, final_hertz) = pitch.split_once('>').unwrap_or((pitch, pitch));
                self.notes.push(Note {
                    start: number(start, LONGEST_MS)?,
                    wave: match (wave, band) {
                        ("noise", "0") => return Err("noise needs a band, as in 900~400".into()),
                        ("sine" | "noise", _) => "SINE",
                        ("chime", _) => "CHIME",
                        ("thump", _) => "THUMP",
                        _ => return Err(format!("`{wave}` is not sine, chime, thump or noise")),
                    },
                    hertz: number(hertz, 10_000.0)?,
                    final_hertz: number(final_hertz, 10_000.0)?,
                    band: number(band, 10_000.0)?,
                    level: number(level, 100.0)?,
                    attack: number(attack, LONGEST_MS)?,
                    decay: number(decay, LONGEST_MS)?,
                });
                Ok(())
            }
            _ => Err("expected a start, a wave, hertz, a level, an attack and a decay".into()),
        }
    }

    fn add_steps(&mut self, steps: &[&str]) -> Result<(), String> {
        let (step, next) = self.tune.as_mut().ok_or("`more` follows a `tune`")?;
        for chord in steps.iter().filter(|word| **word != "|") {
            for name in chord.split('+').filter(|name| *name != ".") {
                let hertz = pitch(name).ok_or(format!("`{name}` is not a note such as F#5"))?;
                self.notes.push(Note { hertz, final_hertz: hertz, ..*next });
            }
            next.start += *step;
        }
        self.length = self.length.max(next.start);
        if self.length > LONGEST_MS {
            Err("a tune lasts 45 seconds at most".into())
        } else {
            Ok(())
        }
    }

    fn write(mut self, [variants, names, arms, music]: [&mut String; 4]) -> Result<(), Mistake> {
        if self.notes.is_empty() {
            return Err(self.heading.mistake("this has no notes"));
        }
        self.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let notes: String = self.notes.iter().map(Note::code).collect();
        let recipe = |varied: bool| {
            format!(
                "Recipe {{ notes: &[{notes}], varied: {varied}, ticks: {} }}",
                ticks(self.length)
            )
        };
        let (heading, about) = self.heading.text.split_once(':').unwrap_or_default();
        match heading.split_whitespace().collect::<Vec<_>>()[..] {
            ["sound", name, pitch @ ("varied" | "exact")] => {
                let name: String = name.split('-').map(capitalised).collect();
                let _ = writeln!(variants, "#[doc = {about:?}] {name},");
                let _ = write!(names, "Self::{name},");
                let _ = writeln!(arms, "{},", recipe(pitch == "varied"));
            }
            ["music", _] if music.is_empty() => *music = recipe(false),
            ["music", _] => return Err(self.heading.mistake("a game has one piece of music")),
            _ => {
                return Err(self.heading.mistake("expected `sound NAME varied|exact: what it is`"));
            }
        }
        Ok(())
    }
}

impl Note {
    fn code(&self) -> String {
        let turn = |hertz: f64| (hertz / RATE * 65_536.0 * 65_536.0) as u32;
        let (attack, decay) = (ticks(self.attack), ticks(self.decay).max(1));
        let each_tick = |total: f64, ticks: f64| (libm::pow(total, 1.0 / ticks) * 32_768.0) as u16;
        // A phase that takes a random step within ±s turns a sample has a band of 2πs²/3 of the rate.
        let jitter = libm::sqrt(3.0 * self.band / RATE / TAU) * 2.0 * 32_768.0;
        format!(
            "Note {{ start: {}, wave: &{}, pitch: {}, final_pitch: {}, glide: {}, jitter: {}, \
             level: {}, attack: {attack}, decay: {decay}, fade: {} }},",
            ticks(self.start),
            self.wave,
            turn(self.hertz),
            turn(self.final_hertz),
            // A glide is nine tenths done by the time that the note is half gone.
            each_tick(0.1, f64::from(attack) + f64::from(decay) / 2.0),
            jitter as u16,
            (self.level * 327.67) as u16,
            each_tick(SILENCE, decay.into()),
        )
    }
}

fn ticks(milliseconds: f64) -> u16 {
    libm::round(milliseconds / 1_000.0 * RATE / TICK_SAMPLES as f64) as u16
}

fn number(word: &str, most: f64) -> Result<f64, String> {
    let value = word.parse().ok().filter(|value| (0.0..=most).contains(value));
    value.ok_or(format!("expected a number from 0 to {most}, found `{word}`"))
}

fn pitch(name: &str) -> Option<f64> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let octave = octave.parse::<usize>().ok().filter(|octave| *octave <= 7)?;
    let semitones = NAMES.iter().position(|known| *known == letter)? + 12 * octave;
    Some(440.0 * libm::exp2((semitones as f64 - 57.0) / 12.0))
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// One cycle, at full scale. The harmonics' phases are spread so that their peaks do not pile up.
fn wave(harmonics: &[f64]) -> Vec<i16> {
    let at = |sample: usize| -> f64 {
        let turn = sample as f64 / WAVE_SAMPLES as f64;
        let phase =
            |k: usize| (k + 1) as f64 * turn + (k * k) as f64 / harmonics.len() as f64 / 2.0;
        harmonics.iter().enumerate().map(|(k, level)| level * libm::sin(TAU * phase(k))).sum()
    };
    let peak = (0..WAVE_SAMPLES).map(|sample| at(sample).abs()).fold(0.0, f64::max);
    (0..WAVE_SAMPLES).map(|sample| libm::round(at(sample) / peak * 32_767.0) as i16).collect()
}
