//! The envelope of a save: a name and a version in front, a counter and a checksum behind.

use super::{Impossible, Progress, Trouble, Writer};
use crc::{CRC_32_ISO_HDLC, Crc};

/// Raise it with any change to what is saved: `docs/saves.md` says how older saves stay readable.
pub const VERSION: u16 = 1;
/// The largest save.
pub const MAX_BYTES: usize = 32_768;

const MAGIC: &[u8; 8] = b"KINGFALL";
const HEAD_BYTES: usize = MAGIC.len() + size_of::<u16>();
const TAIL_BYTES: usize = 2 * size_of::<u32>();
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 of some bytes, as zip and PNG compute it.
pub fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// One save.
pub(super) struct File<'a> {
    /// All of it.
    pub bytes: &'a [u8],
    /// The version that wrote it.
    pub version: u16,
    /// One more than that of the save before.
    pub counter: u32,
    /// The checksum of all before the counter, which tells whether anything has changed.
    pub digest: u32,
}

impl<'a> File<'a> {
    pub fn seal(
        buffer: &'a mut [u8; MAX_BYTES],
        progress: &dyn Progress,
        counter: u32,
    ) -> Result<Self, Impossible> {
        buffer[..MAGIC.len()].copy_from_slice(MAGIC);
        buffer[MAGIC.len()..HEAD_BYTES].copy_from_slice(&VERSION.to_le_bytes());
        let mut writer = Writer::new(&mut buffer[HEAD_BYTES..MAX_BYTES - TAIL_BYTES]);
        progress.write(&mut writer)?;
        let end = HEAD_BYTES + writer.finish()?;
        let (digest, checksum) = sums(&buffer[..end], counter);
        let tail = [counter, checksum].map(u32::to_le_bytes);
        buffer[end..end + TAIL_BYTES].copy_from_slice(tail.as_flattened());
        Ok(Self { bytes: &buffer[..end + TAIL_BYTES], version: VERSION, counter, digest })
    }

    pub fn open(bytes: &'a [u8]) -> Result<Self, Trouble> {
        let (body, checksum) = bytes.split_last_chunk().ok_or(Trouble::Damaged)?;
        let (body, counter) = body.split_last_chunk().ok_or(Trouble::Damaged)?;
        let version = body.strip_prefix(MAGIC).and_then(<[u8]>::first_chunk);
        let counter = u32::from_le_bytes(*counter);
        let (digest, expected) = sums(body, counter);
        // A newer save may be too long to have been read whole.
        let is_whole = expected == u32::from_le_bytes(*checksum);
        match u16::from_le_bytes(*version.ok_or(Trouble::Damaged)?) {
            version @ 1..=VERSION if is_whole => Ok(Self { bytes, version, counter, digest }),
            later if later > VERSION && (is_whole || bytes.len() == MAX_BYTES) => {
                Err(Trouble::Newer)
            }
            _ => Err(Trouble::Damaged),
        }
    }

    pub fn contents(&self) -> &'a [u8] {
        &self.bytes[HEAD_BYTES..self.bytes.len() - TAIL_BYTES]
    }
}

/// The checksum without the counter, and with it.
fn sums(body: &[u8], counter: u32) -> (u32, u32) {
    let mut sum = CRC.digest();
    sum.update(body);
    let digest = sum.clone().finalize();
    sum.update(&counter.to_le_bytes());
    (digest, sum.finalize())
}
