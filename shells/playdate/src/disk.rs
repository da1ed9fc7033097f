//! The game's own folder on the device. crankstart's file calls allocate, so these are the raw ones.

use crankstart_sys::{FileOptions, FileStat, playdate_file};
use kingfall::{Storage, StorageError};

const NAME_BYTES: usize = 24;

pub struct Disk(pub &'static playdate_file);

/// A C string: the text, cut short if need be, and zeros.
pub fn c_string<const BYTES: usize>(text: &str) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    for (to, from) in bytes[..BYTES - 1].iter_mut().zip(text.bytes()) {
        *to = from;
    }
    bytes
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
        let playdate_file {
            open: Some(open),
            read: Some(read),
            close: Some(close),
            stat: Some(stat),
            ..
        } = *self.0
        else {
            return Err(StorageError);
        };
        let name = c_string::<NAME_BYTES>(name);
        let file = unsafe { open(name.as_ptr().cast(), FileOptions::kFileReadData) };
        if file.is_null() {
            let exists = unsafe { stat(name.as_ptr().cast(), &mut FileStat::default()) } == 0;
            return if exists { Err(StorageError) } else { Ok(None) };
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
        let name = c_string::<NAME_BYTES>(name);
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
        let [from, to] = [from, to].map(c_string::<NAME_BYTES>);
        let renamed = unsafe { rename(from.as_ptr().cast(), to.as_ptr().cast()) } == 0;
        if renamed { Ok(()) } else { Err(StorageError) }
    }
}
