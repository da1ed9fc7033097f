//! Compares a screen with a picture kept beside the tests.

use crate::Picture;
use std::path::Path;

/// Checks a frame or a picture against `tests/pictures/NAME.png` in the package under test.
///
/// With `UPDATE_PICTURES=1` in the environment it writes that file instead.
///
/// # Panics
/// If they differ, having written the stored picture, the new one and their
/// difference side by side under `target/pictures/`.
#[track_caller]
pub fn assert_picture(name: &str, actual: impl Into<Picture>) {
    let actual = actual.into();
    let file = format!("{name}.png");
    let path = Path::new("tests/pictures").join(&file);
    let stored = Picture::load(&path);
    if stored.as_ref().is_ok_and(|stored| *stored == actual) {
        return;
    }
    if std::env::var_os("UPDATE_PICTURES").is_some_and(|value| value == "1") {
        return actual.save(&path).expect("the picture should be writable");
    }
    let advice = "If the new picture is right, run the test with UPDATE_PICTURES=1";
    let stored = stored.unwrap_or_else(|error| panic!("{}: {error}. {advice}", path.display()));
    let (width, height) = actual.size();
    let same = |x, y| stored.is_white(x, y) == actual.is_white(x, y);
    let difference = Picture::from_fn(width, height, same);
    let report = Path::new("target/pictures").join(&file);
    Picture::sheet(&[stored, actual, difference])
        .save(&report)
        .expect("target/ should be writable");
    panic!("{} has changed: see {}. {advice}", path.display(), report.display());
}
