//! Runs the mixer on the system's audio task.

use crate::offered;
use anyhow::Result;
use core::ffi::{c_int, c_void};
use crankstart_sys::playdate_sound;
use crankwork_app::{Mixer, SoundQueue};

/// All that the game's task and the audio task share.
pub static QUEUE: SoundQueue = SoundQueue::new();
static mut MIXER: Mixer = Mixer::new();

pub fn start(sound: &playdate_sound) -> Result<()> {
    const MONO: c_int = 0;
    // SAFETY: the system's own function, given a callback that needs no context.
    unsafe { offered(sound.addSource)?(Some(render), core::ptr::null_mut(), MONO) };
    Ok(())
}

unsafe extern "C" fn render(_: *mut c_void, left: *mut i16, _: *mut i16, count: c_int) -> c_int {
    let (mixer, Ok(count @ 1..)) = (&raw mut MIXER, usize::try_from(count)) else { return 0 };
    // SAFETY: only this callback touches the mixer, and it does not overlap itself. The system
    // lends it `count` samples.
    unsafe { (*mixer).render(&QUEUE, core::slice::from_raw_parts_mut(left, count)) }.into()
}
