//! Plays the mixer through the sound card.

use crankwork_app::{Mixer, SoundQueue};
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

pub static QUEUE: SoundQueue = SoundQueue::new();

/// Sound plays for as long as the device is kept. With no sound card there is none.
pub fn start() -> Option<Device<i16>> {
    let mut context = ContextBuilder::new();
    // With no card, ALSA fills the terminal with complaints. A sound server may still be there.
    if cfg!(target_os = "linux") && !has_a_card() {
        context.preferred_backends([Backend::PulseAudio]);
    }
    let mut mixer = Mixer::new();
    let mut device = DeviceBuilder::playback()
        .i16()
        .context(&context.build().ok()?)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, samples| {
            mixer.render(&QUEUE, samples);
        })
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}

/// Whether Linux offers a device that can play sound, such as `/dev/snd/pcmC0D0p`.
fn has_a_card() -> bool {
    let devices = std::fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let mut names = devices.filter_map(|device| device.file_name().into_string().ok());
    names.any(|name| name.starts_with("pcm") && name.ends_with('p'))
}
