//! Listens to a game with no sound card.

use crankwork_app::{App, FRAMES_PER_SECOND, Mixer, SAMPLE_RATE, SoundQueue};

/// The samples that play during one frame.
pub const FRAME_SAMPLES: usize = (SAMPLE_RATE / FRAMES_PER_SECOND) as usize;

/// A mixer and its queue, on the game's own thread.
#[derive(Default)]
pub struct Speaker {
    queue: SoundQueue,
    mixer: Mixer,
}

impl Speaker {
    /// Takes the sounds that the game's last frame began.
    pub fn listen(&mut self, game: &impl App) {
        game.send_sound(&self.queue);
    }

    /// The next samples.
    pub fn play(&mut self, count: usize) -> Vec<i16> {
        let mut samples = vec![0; count];
        self.mixer.render(&self.queue, &mut samples);
        samples
    }
}

/// The content of a mono WAV file.
pub fn wav(samples: &[i16]) -> Vec<u8> {
    const PCM_MONO: u32 = 1 | 1 << 16;
    const TWO_BYTES_OF_16_BITS: u32 = 2 | 16 << 16;
    let bytes = 2 * samples.len() as u32;
    let format = [16, PCM_MONO, SAMPLE_RATE, 2 * SAMPLE_RATE, TWO_BYTES_OF_16_BITS];
    let mut file = [b"RIFF", &(36 + bytes).to_le_bytes(), b"WAVE", b"fmt "].map(|it| *it).concat();
    file.extend(format.map(u32::to_le_bytes).as_flattened());
    file.extend([*b"data", bytes.to_le_bytes()].as_flattened());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}
