//! How a screen marks what must be drawn again.

/// How much of a picture is out of date. The frame persists, so the rest need not be drawn.
///
/// Updating calls [`request`](Self::request), and drawing begins with [`take`](Self::take).
///
/// ```
/// use kingfall::ui::Redraw;
///
/// let mut redraw = Redraw::All;
/// assert!(redraw.take(false).is_all());
/// assert_eq!(redraw.take(false), Redraw::After(1));
/// redraw.request();
/// assert_eq!(redraw.take(false), Redraw::Changes);
/// assert_eq!(redraw.take(true), Redraw::All);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    /// Everything, including the background.
    All,
    /// The parts that can change, such as the rows of a list.
    Changes,
    /// Nothing, and the last redraw was this many frames ago. A picture that is too heavy for one
    /// frame draws its later parts at `After(1)`, `After(2)` and so on.
    After(u8),
}

impl Redraw {
    /// Nothing is out of date, and no later part is due.
    pub const NONE: Self = Self::After(u8::MAX);

    /// Marks the parts that can change.
    pub fn request(&mut self) {
        if !self.is_all() {
            *self = Self::Changes;
        }
    }

    /// As [`request`](Self::request), if `condition` holds.
    pub fn request_if(&mut self, condition: bool) {
        if condition {
            self.request();
        }
    }

    /// Marks everything.
    pub fn request_all(&mut self) {
        *self = Self::All;
    }

    /// Returns what to draw in this frame, which is everything if `whole`, and clears the mark.
    pub fn take(&mut self, whole: bool) -> Self {
        let now = if whole { Self::All } else { *self };
        *self = match now {
            Self::After(frames) => Self::After(frames.saturating_add(1)),
            Self::All | Self::Changes => Self::After(1),
        };
        now
    }

    /// Whether anything is out of date.
    pub fn is_due(self) -> bool {
        !matches!(self, Self::After(_))
    }

    /// Whether everything is.
    pub fn is_all(self) -> bool {
        self == Self::All
    }
}
