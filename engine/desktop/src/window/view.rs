//! Shows the case in a window, enlarged by a whole number so that it stays crisp.

use super::case::{self, Case};
use super::session::Session;
use crankwork_app::App;
use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

pub struct View {
    window: Rc<Window>,
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    case: Case,
    /// The case as it was last drawn.
    picture: Vec<u32>,
}

impl View {
    pub fn open(events: &ActiveEventLoop, title: &str) -> Result<Self, Box<dyn Error>> {
        let (width, height) = (case::WIDTH as u32, case::HEIGHT as u32);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(LogicalSize::new(2 * width, 2 * height))
            .with_min_inner_size(PhysicalSize::new(width, height));
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(window.clone())?;
        let surface = softbuffer::Surface::new(&context, window.clone())?;
        Ok(Self {
            window,
            surface,
            case: Case::new(),
            picture: vec![0; case::WIDTH * case::HEIGHT],
        })
    }

    /// Asks for a redraw only if the picture has changed, since enlarging it costs more than the game.
    pub fn follow(&mut self, session: &Session<impl App>) {
        let picture = self.case.draw(session);
        if self.picture != picture {
            self.picture.copy_from_slice(picture);
            self.window.request_redraw();
        }
    }

    pub fn toggle_full_screen(&self) {
        let windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(windowed.then_some(Fullscreen::Borderless(None)));
    }

    /// A place in the window, in the case's pixels.
    pub fn on_case(&self, position: PhysicalPosition<f64>) -> [f64; 2] {
        let Fit { left, top, scale } = Fit::within(self.window.inner_size());
        [position.x - left as f64, position.y - top as f64].map(|pixels| pixels / scale as f64)
    }

    pub fn show(&mut self) -> Result<(), softbuffer::SoftBufferError> {
        let size = self.window.inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        enlarge(&self.picture, size, &mut buffer);
        buffer.present()
    }
}

struct Fit {
    left: usize,
    top: usize,
    scale: usize,
}

impl Fit {
    fn within(size: PhysicalSize<u32>) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let scale = (width / case::WIDTH).min(height / case::HEIGHT).max(1);
        let left = width.saturating_sub(scale * case::WIDTH) / 2;
        Self { left, top: height.saturating_sub(scale * case::HEIGHT) / 2, scale }
    }
}

/// Centres the picture in the buffer, with its corner's colour around it.
fn enlarge(picture: &[u32], size: PhysicalSize<u32>, buffer: &mut [u32]) {
    let Fit { left, top, scale } = Fit::within(size);
    let width = size.width as usize;
    buffer.fill(picture[0]);
    for (band, row) in
        buffer[top * width..].chunks_mut(scale * width).zip(picture.chunks(case::WIDTH))
    {
        let (first, rest) = band.split_at_mut(width);
        for (run, &colour) in first[left..].chunks_mut(scale).zip(row) {
            run.fill(colour);
        }
        rest.chunks_mut(width).for_each(|line| line.copy_from_slice(first));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_is_a_whole_square_in_a_window_of_any_size() {
        let picture: Vec<_> = (0..(case::WIDTH * case::HEIGHT) as u32).collect();
        for (width, height, scale) in [(1, 1, 1), (300, 900, 1), (1_100, 601, 2), (1_920, 1_080, 3)]
        {
            let mut buffer = vec![u32::MAX; (width * height) as usize];
            enlarge(&picture, PhysicalSize::new(width, height), &mut buffer);
            let area = |colour| buffer.iter().filter(|&&pixel| pixel == colour).count();
            assert_eq!((area(u32::MAX), area(7)), (0, if width > 7 { scale * scale } else { 0 }));
        }
    }
}
