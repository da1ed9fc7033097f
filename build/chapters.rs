//! `assets/story` and `assets/lessons` become `chess::CHAPTERS` and `chess::LESSONS`.

use crate::chess::army::Army;
use crate::chess::champion::Champion;
use crate::chess::enemy::{Enemy, Grade};
use crate::chess::position::Position;
use crate::chess::square::Square;
use crate::chess::squares::Squares;
use crankwork_assets::{Line, Mistake, Source};
use std::path::Path;

const CHAPTERS: usize = Champion::ALL.len();
const WAVES_PER_CHAPTER: usize = 10;
/// The tutorial's five, and as many puzzles as the menu shows.
const MAX_LESSONS: usize = 19;
/// As long an id as a save holds.
const MAX_ID: usize = 24;

/// What the text face has beyond ASCII, for names, dates and buttons.
const BEYOND_ASCII: &str = "áéúäöå–ⒶⒷ";

/// A keyword, and the most characters that may follow it. Texts must fit their panels.
type Key = (&'static str, usize);
const CHAPTER_KEYS: &[Key] = &[
    ("title", 12),
    ("name", 24),
    ("reign", 26),
    ("story", 180),
    ("farewell", 120),
    ("bonus", 72),
    ("army", 200),
    ("xp", 5),
    ("points", 2),
];
const WAVE_KEYS: &[Key] = &[("wave", 22), ("idea", 90), ("camp", 90), ("black", 600)];

/// What a folder holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Story,
    Lesson,
}

/// Both tables.
pub fn compile(assets: &Path) -> Result<String, Mistake> {
    Ok(format!(
        "/// Nine waves and a boss.\npub const WAVES_PER_CHAPTER: usize = {WAVES_PER_CHAPTER};\n\
         /// The story.\npub static CHAPTERS: {};\n/// The tutorial's lessons and the puzzles.\npub static LESSONS: {};\n",
        table(&assets.join("story"), Kind::Story)?,
        table(&assets.join("lessons"), Kind::Lesson)?,
    ))
}

fn table(folder: &Path, kind: Kind) -> Result<String, Mistake> {
    let sources = Source::all_in(folder)?;
    let count = sources.len();
    let (fits, rule) = match kind {
        Kind::Story => (count == CHAPTERS, format!("the story has {CHAPTERS} chapters")),
        Kind::Lesson => ((1..=MAX_LESSONS).contains(&count), format!("1 to {MAX_LESSONS} fit")),
    };
    if !fits {
        return Err(Mistake::in_file(folder, format!("{count} .txt files, but {rule}")));
    }
    for (place, source) in sources.iter().enumerate() {
        let (id, earlier) = (id(source), &sources[..place]);
        if !(1..=MAX_ID).contains(&id.len()) || !id.bytes().all(|it| it.is_ascii_graphic()) {
            let rule = format!("after its number, a name has 1 to {MAX_ID} plain characters");
            return Err(Mistake::in_file(&source.path, rule));
        } else if earlier.iter().any(|other| self::id(other) == id) {
            return Err(Mistake::in_file(&source.path, format!("another file is named `{id}`")));
        }
    }
    let chapters: Result<Vec<_>, _> =
        sources.iter().enumerate().map(|(place, source)| chapter(source, kind, place)).collect();
    Ok(format!("[Chapter; {count}] = [{}]", chapters?.join(",\n")))
}

/// What saves know a file by: its name, less the number that sets its place.
fn id(source: &Source) -> String {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words =
        name.trim_start_matches(|letter: char| letter.is_ascii_digit() || "-_ ".contains(letter));
    words.replace(' ', "-")
}

/// The lines of a file's head, or of one wave.
#[derive(Default)]
struct Section<'a> {
    entries: Vec<(&'a str, &'a str, Line<'a>)>,
}

impl<'a> Section<'a> {
    fn get(&self, key: &str) -> Option<(&'a str, Line<'a>)> {
        self.entries.iter().find(|entry| entry.0 == key).map(|&(_, value, line)| (value, line))
    }

    fn need(&self, key: &str, start: Line<'a>) -> Result<(&'a str, Line<'a>), Mistake> {
        self.get(key).ok_or_else(|| start.mistake(format!("a line starting `{key}` is missing")))
    }

    fn number(&self, key: &str) -> Result<u16, Mistake> {
        self.get(key).map_or(Ok(0), |(value, line)| {
            value.parse().map_err(|_| line.mistake("expected a whole number from 0 to 65535"))
        })
    }

    /// These keys' texts, as fields of a struct expression.
    fn fields(&self, keys: &[&str]) -> String {
        let text = |key| self.get(key).map_or(String::new(), |(value, _)| tidy(value));
        keys.iter().map(|key| format!("{key}: {:?}, ", text(key))).collect()
    }

    fn admits(&self, keys: &[Key], key: &str, value: &str) -> Result<(), String> {
        let Some(&(_, most)) = keys.iter().find(|known| known.0 == key) else {
            let names = keys.iter().map(|key| key.0).collect::<Vec<_>>().join(", ");
            return Err(format!("`{key:.40}` does not belong here; expected one of {names}"));
        };
        let value = tidy(value);
        let length = value.chars().count();
        // These two are set in the display face.
        let extra = if matches!(key, "title" | "name") { "" } else { BEYOND_ASCII };
        match value.chars().find(|letter| !matches!(letter, ' '..='~') && !extra.contains(*letter))
        {
            _ if self.get(key).is_some() => Err(format!("`{key}` is given twice")),
            _ if value.is_empty() => Err(format!("nothing follows `{key}`")),
            Some(letter) => Err(format!("the font has no {letter:?}")),
            None if length > most => Err(format!("{length} characters; {most} fit")),
            None => Ok(()),
        }
    }
}

/// Undoes what word processors do to spaces and quotation marks.
fn tidy(text: &str) -> String {
    let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn sections(source: &Source) -> Result<(Section<'_>, Vec<Section<'_>>), Mistake> {
    let (mut head, mut waves) = (Section::default(), Vec::new());
    for line in source.lines() {
        let text = line.text.split('#').next().unwrap_or("");
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        if key == "wave" {
            waves.push(Section::default());
        }
        let (section, keys) =
            waves.last_mut().map_or((&mut head, CHAPTER_KEYS), |wave| (wave, WAVE_KEYS));
        section.admits(keys, key, value).map_err(|cause| line.mistake(cause))?;
        section.entries.push((key, value.trim(), line));
    }
    Ok((head, waves))
}

/// One file, as a `Chapter` expression. It has this `place` in its folder, from 0.
fn chapter(source: &Source, kind: Kind, place: usize) -> Result<String, Mistake> {
    let champion = (kind == Kind::Story).then(|| Champion::ALL[place]);
    let (head, waves) = sections(source)?;
    let (Some(first), Some(last)) = (source.lines().next(), source.lines().last()) else {
        return Err(Mistake::in_file(&source.path, "the file is empty"));
    };
    let texts = ["title", "name", "reign", "story", "farewell"];
    for key in &texts[..if kind == Kind::Story { texts.len() } else { 1 }] {
        head.need(key, first)?;
    }
    let (title, line) = head.need("title", first)?;
    if let Some(champion) = champion.filter(|it| !it.name().eq_ignore_ascii_case(title)) {
        return Err(line.mistake(format!("this place in the story is {}'s", champion.name())));
    }
    let (pieces, line) = head.need("army", first)?;
    let army = Army::parse(pieces).map_err(|error| line.mistake(error))?;
    if kind == Kind::Story && !(army.squares() & Squares::LANDING).is_empty() {
        return Err(line.mistake("ranks 7 and 8 must be free for the first wave"));
    }
    if waves.is_empty() || kind == Kind::Story && waves.len() != WAVES_PER_CHAPTER {
        let rule = format!("a chapter has {WAVES_PER_CHAPTER}, and a lesson at least 1");
        return Err(last.mistake(format!("the file ends after {} waves; {rule}", waves.len())));
    }
    let mut set_waves = Vec::new();
    for (index, section) in waves.iter().enumerate() {
        let free_form = (kind == Kind::Lesson && index == 0).then_some(army);
        let boss = champion.map(|_| index + 1 == WAVES_PER_CHAPTER);
        set_waves.push(wave(section, free_form, boss, champion)?);
    }
    let army: String =
        army.pieces().map(|(role, at)| format!(".with(Role::{role:?}, {})", square(at))).collect();
    Ok(format!(
        "Chapter {{ id: {:?}, champion: {}, {} camp: Camp {{ score: Score::new({}, {}), ..Camp::new(Army::EMPTY{army}) }}, \
         waves: &[{}] }}",
        id(source),
        optional_champion(champion),
        head.fields(&texts) + &head.fields(&["bonus"]),
        head.number("xp")?,
        head.number("points")?,
        set_waves.join(",\n"),
    ))
}

/// A lesson's first wave is `free_form`: any position round that army. Others must land as the
/// rules say, and have a `boss` or not if that is given. The boss is the `champion`'s, if there is one.
fn wave(
    section: &Section,
    free_form: Option<Army>,
    boss: Option<bool>,
    champion: Option<Champion>,
) -> Result<String, Mistake> {
    let (_, name, start) = section.entries[0];
    section.need("idea", start)?;
    let (pieces, line) = section.need("black", start)?;
    let mut position = Position::new(free_form.unwrap_or(Army::EMPTY));
    position.add_enemies(pieces).map_err(|error| line.mistake(error))?;
    let enemies = position.enemies();
    if free_form.is_none() {
        for enemy in enemies {
            let word = format!("{}{}", enemy.role.letter(), enemy.square);
            check_landing(enemy).map_err(|cause| line.mistake(format!("`{word}`: {cause}")))?;
        }
    }
    let bosses = enemies.iter().filter(|enemy| enemy.grade == Grade::Boss).count();
    if boss.is_some_and(|due| bosses != usize::from(due)) {
        return Err(line.mistake("a chapter has one boss, in its last wave"));
    }
    let mut enemies = enemies.to_vec();
    let boss = enemies.iter_mut().find(|enemy| enemy.grade == Grade::Boss);
    if let Some((boss, champion)) = boss.zip(champion) {
        if boss.role != champion.role() {
            let role = champion.role().name().to_lowercase();
            return Err(line.mistake(format!("{} fights as a {role}", champion.name())));
        }
        *boss = Enemy::of_champion(champion, 1, boss.square);
    }
    let enemies: Vec<String> = enemies.iter().map(enemy).collect();
    let (name, texts) = (tidy(name), section.fields(&["idea", "camp"]));
    Ok(format!("SetWave {{ name: {name:?}, {texts} enemies: &[{}] }}", enemies.join(", ")))
}

fn check_landing(enemy: &Enemy) -> Result<(), &'static str> {
    let plain = Enemy::new(enemy.role, enemy.square);
    let fresh = if enemy.grade == Grade::Boss { plain.as_boss() } else { plain };
    let clockwork = |enemy: &Enemy| (enemy.home, enemy.inward, enemy.beat, enemy.frenzy);
    if !Squares::LANDING.has(enemy.square) {
        Err("a wave lands on ranks 7 and 8")
    } else if clockwork(enemy) != clockwork(&fresh) {
        Err("a piece lands fresh; its only tags are an element, aegis or boss")
    } else {
        Ok(())
    }
}

fn square(square: Square) -> String {
    format!("Square::from_index({})", square.index())
}

fn optional_champion(champion: Option<Champion>) -> String {
    champion.map_or("None".into(), |champion| format!("Some(Champion::{champion:?})"))
}

fn enemy(enemy: &Enemy) -> String {
    let Enemy { role, grade, element, hp, lives, inward, beat, frenzy, .. } = enemy;
    format!(
        "Enemy {{ home: {}, grade: Grade::{grade:?}, element: Element::{element:?}, hp: {hp}, \
         lives: {lives}, inward: {inward}, beat: {beat}, frenzy: {frenzy}, champion: {}, \
         ..Enemy::new(Role::{role:?}, {}) }}",
        square(enemy.home),
        optional_champion(enemy.champion),
        square(enemy.square),
    )
}
