//! Plays the mixer through the sound card.

use kingfall::{Mixer, SoundQueue};
use maudio::audio::sample_rate::SampleRate;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

pub static QUEUE: SoundQueue = SoundQueue::new();

/// Sound plays for as long as the device is kept. With no sound card there is none.
pub fn start() -> Option<Device<i16>> {
    let mut mixer = Mixer::new();
    let mut device = DeviceBuilder::playback()
        .i16()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, samples| {
            mixer.render(&QUEUE, samples);
        })
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}
