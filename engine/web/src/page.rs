//! What the page does for the game.

use crankwork_app::{Frame, Storage, StorageError};

/// The pieces of text that the game hands the page.
#[repr(u32)]
pub enum Field {
    MenuEntry,
    Scene,
    /// The label of the row under the cursor.
    Selected,
    Device,
    /// A sentence for a screen reader.
    Speech,
    /// Why an import failed.
    Refusal,
}

/// What `read_file` returns in place of a length.
const MISSING: isize = -1;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub safe fn local_seconds() -> u32;
    pub safe fn microseconds() -> u32;
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn show(frame: &Frame);
    pub safe fn show_crank(angle: i32, docked: bool);
    fn play_samples(samples: *const i16, count: usize);
    fn get_country(into: *mut u8, room: usize) -> usize;
    fn get_link(kind: *const u8, kind_length: usize, into: *mut u8, room: usize) -> usize;
    fn put_link(kind: *const u8, kind_length: usize, code: *const u8, length: usize);
    fn put_text(field: Field, text: *const u8, length: usize);
    fn get_import(into: *mut u8, room: usize) -> usize;
    fn put_export(bytes: *const u8, length: usize);
    fn read_file(name: *const u8, name_length: usize, into: *mut u8, room: usize) -> isize;
    fn write_file(name: *const u8, name_length: usize, bytes: *const u8, length: usize) -> bool;
    fn rename_file(from: *const u8, from_length: usize, to: *const u8, to_length: usize) -> bool;
}

// SAFETY, for each call below: the page touches only the bytes that it is given, and only
// during the call.

pub fn play(samples: &[i16]) {
    unsafe { play_samples(samples.as_ptr(), samples.len()) }
}

pub fn country() -> Option<[u8; 2]> {
    let mut letters = [0; 2];
    (unsafe { get_country(letters.as_mut_ptr(), letters.len()) } == 2).then_some(letters)
}

/// The code in the page's address for this kind of link, which is empty if there is none.
pub fn linked_code<'a>(kind: &str, buffer: &'a mut [u8]) -> &'a str {
    let length = unsafe { get_link(kind.as_ptr(), kind.len(), buffer.as_mut_ptr(), buffer.len()) };
    str::from_utf8(&buffer[..length]).unwrap_or_default()
}

pub fn share(kind: &str, code: &str) {
    unsafe { put_link(kind.as_ptr(), kind.len(), code.as_ptr(), code.len()) }
}

pub fn put(field: Field, text: &str) {
    unsafe { put_text(field, text.as_ptr(), text.len()) }
}

/// As much as fits of the file that the player has chosen.
pub fn chosen_file(buffer: &mut [u8]) -> &[u8] {
    let length = unsafe { get_import(buffer.as_mut_ptr(), buffer.len()) };
    &buffer[..length]
}

pub fn download(file: &[u8]) {
    unsafe { put_export(file.as_ptr(), file.len()) }
}

/// The page's files.
#[derive(Default)]
pub struct LocalStorage {
    /// Whether a change has failed, perhaps because another window has saved.
    pub was_refused: bool,
}

impl Storage for LocalStorage {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        match unsafe { read_file(name.as_ptr(), name.len(), into.as_mut_ptr(), into.len()) } {
            MISSING => Ok(None),
            length => usize::try_from(length).map(Some).map_err(|_| StorageError),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let written = unsafe { write_file(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) };
        self.was_refused |= !written;
        written.then_some(()).ok_or(StorageError)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let renamed = unsafe { rename_file(from.as_ptr(), from.len(), to.as_ptr(), to.len()) };
        self.was_refused |= !renamed;
        renamed.then_some(()).ok_or(StorageError)
    }
}
