//! The game's own folder on the device. crankstart's file calls allocate, so these are the raw ones.

use crate::c_string;
use core::ffi::{CStr, c_void};
use crankstart_sys::ctypes::c_char;
use crankstart_sys::{FileOptions, FileStat, playdate_file};
use crankwork_app::{Storage, StorageError};

/// A file's name, as the system takes it.
type Name = [u8; 80];
/// The SDK does not say how the game's own folder is spelt, and published games use each of these.
const OWN_FOLDER: [&CStr; 3] = [c"", c".", c"/"];

pub struct Disk(pub &'static playdate_file);

/// A name that is too long is refused, since a shortened one could be another file's.
fn c_name(name: &str) -> Result<Name, StorageError> {
    c_string(name).ok_or(StorageError)
}

impl Disk {
    /// Makes a folder, unless it is there already or cannot be made.
    pub fn make_folder(&mut self, path: &str) {
        if let (Some(mkdir), Ok(path)) = (self.0.mkdir, c_name(path)) {
            // SAFETY: the system's own function, given a name that ends in a zero.
            unsafe { mkdir(path.as_ptr().cast()) };
        }
    }

    /// Whether a file that would not open is surely not there. `stat` fails alike for a missing file
    /// and for a failing disk, so only a list of the folder can show that.
    fn is_missing(&self, name: &Name) -> bool {
        /// The name that is sought, until it is found.
        type Sought<'a> = Option<&'a CStr>;
        unsafe extern "C" fn note(entry: *const c_char, sought: *mut c_void) {
            // SAFETY: the system passes a C string, and the pointer that it was given below.
            let (entry, sought) =
                unsafe { (CStr::from_ptr(entry.cast()), &mut *sought.cast::<Sought>()) };
            // The disk is FAT, which ignores case.
            sought.take_if(|name| name.to_bytes().eq_ignore_ascii_case(entry.to_bytes()));
        }
        let playdate_file { stat: Some(stat), listfiles: Some(list), .. } = *self.0 else {
            return false;
        };
        let mut sought: Sought = CStr::from_bytes_until_nul(name).ok();
        let context = (&raw mut sought).cast();
        // SAFETY: the system's own functions, given names that end in a zero. It is done with the
        // callback and its context when it returns.
        let has_list = unsafe {
            stat(name.as_ptr().cast(), &mut FileStat::default()) != 0
                && OWN_FOLDER.iter().any(|it| list(it.as_ptr().cast(), Some(note), context, 0) == 0)
        };
        has_list && sought.is_some()
    }
}

/// Repeats a read or a write, which may each do less than was asked, until one does nothing.
fn transfer(length: usize, mut from: impl FnMut(usize) -> i32) -> Result<usize, StorageError> {
    let mut done = 0;
    while done < length {
        match usize::try_from(from(done)).map_err(|_| StorageError)? {
            0 => break,
            bytes => done += bytes,
        }
    }
    Ok(done)
}

// SAFETY, for each call below: it is the system's own function, given names that end in a zero,
// a file that is open, and no more of a buffer than there is.
impl Storage for Disk {
    fn read(&mut self, name: &str, into: &mut [u8]) -> Result<Option<usize>, StorageError> {
        let playdate_file { open: Some(open), read: Some(read), close: Some(close), .. } = *self.0
        else {
            return Err(StorageError);
        };
        let name = c_name(name)?;
        let file = unsafe { open(name.as_ptr().cast(), FileOptions::kFileReadData) };
        if file.is_null() {
            return if self.is_missing(&name) { Ok(None) } else { Err(StorageError) };
        }
        let length = transfer(into.len(), |done| {
            let rest = &mut into[done..];
            unsafe { read(file, rest.as_mut_ptr().cast(), rest.len() as u32) }
        });
        unsafe { close(file) };
        length.map(Some)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let playdate_file { open: Some(open), write: Some(write), close: Some(close), .. } =
            *self.0
        else {
            return Err(StorageError);
        };
        let name = c_name(name)?;
        let file = unsafe { open(name.as_ptr().cast(), FileOptions::kFileWrite) };
        if file.is_null() {
            return Err(StorageError);
        }
        let written = transfer(bytes.len(), |done| {
            let rest = &bytes[done..];
            unsafe { write(file, rest.as_ptr().cast(), rest.len() as u32) }
        });
        let closed = unsafe { close(file) } == 0;
        if closed && written == Ok(bytes.len()) { Ok(()) } else { Err(StorageError) }
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let rename = self.0.rename.ok_or(StorageError)?;
        let (from, to) = (c_name(from)?, c_name(to)?);
        let renamed = unsafe { rename(from.as_ptr().cast(), to.as_ptr().cast()) } == 0;
        if renamed { Ok(()) } else { Err(StorageError) }
    }
}
