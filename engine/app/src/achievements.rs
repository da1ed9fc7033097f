//! Achievements in the format of the PlaydateSquad's pd-achievements, version 1.0.0, which viewers
//! on the Playdate read from a folder that all games share.

/// The most achievements that are written.
pub const MAX_ACHIEVEMENTS: usize = 64;

const GRANTED_AT: &str = "\",\"grantedAt\":";

/// One thing to earn.
#[derive(Clone, Copy, Debug)]
pub struct Achievement {
    /// What tells it from the game's others. It never changes, and has no quote or backslash.
    pub id: &'static str,
    /// What it is called.
    pub name: &'static str,
    /// What earns it.
    pub description: &'static str,
    /// Whether the player has it.
    pub is_earned: bool,
}

/// The text of the file.
pub type Json = heapless::Vec<u8, 16_384>;

/// The path of the file.
pub type Path = crankwork_gfx::Label;

/// Where the file goes, for the game that the text of a pdxinfo describes.
pub fn path(pdxinfo: &str) -> Path {
    let id = pdxinfo_value(pdxinfo, "bundleID");
    crankwork_gfx::label!("/Shared/Achievements/", id, "/Achievements.json")
}

fn pdxinfo_value<'a>(pdxinfo: &'a str, key: &str) -> &'a str {
    let mut pairs = pdxinfo.lines().filter_map(|line| line.split_once('='));
    pairs.find(|(name, _)| name.trim() == key).map_or("", |(_, value)| value.trim())
}

/// Writes the file for the game that `pdxinfo` describes. Each achievement comes with when it was
/// granted, in seconds since 2000 UTC. Gives `None` if they do not fit.
///
/// ```
/// use crankwork_app::achievements::{Achievement, Json, granted_at, write};
///
/// let first = Achievement { id: "first", name: "First", description: "Win.", is_earned: true };
/// let mut json = Json::new();
/// write(&mut json, "name=Game\nbundleID=org.game", [(first, Some(800_000_000))]).unwrap();
/// assert!(json.starts_with(br#"{"specVersion":"v1.0.0","gameID":"org.game","name":"Game","#));
/// assert_eq!(granted_at(&json, "first"), Some(800_000_000));
/// ```
pub fn write(
    json: &mut Json,
    pdxinfo: &str,
    achievements: impl IntoIterator<Item = (Achievement, Option<u32>)>,
) -> Option<()> {
    json.clear();
    put(json, r#"{"specVersion":"v1.0.0","gameID":""#)?;
    put_escaped(json, pdxinfo_value(pdxinfo, "bundleID"))?;
    for key in ["name", "author", "description", "version"] {
        [r#"",""#, key, r#"":""#].into_iter().try_for_each(|part| put(json, part))?;
        put_escaped(json, pdxinfo_value(pdxinfo, key))?;
    }
    put(json, r#"","achievements":["#)?;
    for (index, (achievement, granted)) in achievements.into_iter().enumerate() {
        put(json, if index == 0 { "\n{\"name\":\"" } else { ",\n{\"name\":\"" })?;
        put_escaped(json, achievement.name)?;
        put(json, r#"","description":""#)?;
        put_escaped(json, achievement.description)?;
        put(json, r#"","id":""#)?;
        put(json, achievement.id)?;
        match granted {
            Some(seconds) => put(json, &crankwork_gfx::label!(GRANTED_AT, seconds, '}'))?,
            None => put(json, "\"}")?,
        }
    }
    put(json, "]}\n")
}

/// When a file that [`write`] made says that an achievement was granted.
pub fn granted_at(json: &[u8], id: &str) -> Option<u32> {
    let key = crankwork_gfx::label!(r#""id":""#, id, GRANTED_AT);
    let start = json.windows(key.len()).position(|part| part == key.as_bytes())? + key.len();
    str::from_utf8(json[start..].split(|&byte| byte == b'}').next()?).ok()?.parse().ok()
}

fn put(json: &mut Json, text: &str) -> Option<()> {
    json.extend_from_slice(text.as_bytes()).ok()
}

/// Copies whole runs of plain text, since each write to a `Json` also writes its length.
fn put_escaped(json: &mut Json, mut text: &str) -> Option<()> {
    while let Some(at) = text.bytes().position(|byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
        put(json, &text[..at])?;
        match text.as_bytes()[at] {
            ..b' ' => json.push(b' ').ok()?,
            byte => json.extend_from_slice(&[b'\\', byte]).ok()?,
        }
        text = &text[at + 1..];
    }
    put(json, text)
}
