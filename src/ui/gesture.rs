//! What a mouse, a finger or a keyboard did in one frame, beyond pressing buttons.

use crate::gfx::Pixel;

/// The most characters that one frame takes, which a pasted link to any creation fits. More are dropped.
pub const MAX_TYPED: usize = 256;

/// The pointer over a [`Target::Surface`](crate::gfx::Target::Surface).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It has moved with its button up.
    Hover(Pixel),
    /// It has gone down.
    Down(Pixel),
    /// It has moved since it went down there, and may have left the surface.
    Drag(Pixel),
    /// It has come up.
    Up(Pixel),
}

/// One frame's pointing and typing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    /// The item that the cursor should go to.
    pub pointed: Option<usize>,
    /// What happened on a surface.
    pub stroke: Option<Stroke>,
    /// Where the picture was tapped, away from any hotspot.
    pub tap: Option<Pixel>,
    /// How many pixels a drag on the picture went to the right.
    pub slide: i32,
    /// How many degrees of this frame's turn make one step of a list, if a wheel or a hint made it.
    pub step_degrees: Option<i32>,
    /// What was typed, followed by zeros.
    pub typed: [char; if crate::gfx::HAS_POINTER { MAX_TYPED } else { 0 }],
}

impl Gesture {
    /// Nothing at all.
    pub const NONE: Self = Self {
        pointed: None,
        stroke: None,
        tap: None,
        slide: 0,
        step_degrees: None,
        typed: ['\0'; _],
    };
}
