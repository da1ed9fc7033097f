//! Lines, polygons, ellipses and boxes, all built from spans.
//!
//! Coordinates are expected within ±8000 pixels; beyond that they are pulled in.

use super::{Area, Canvas, Paint, Pixel, area, pixel};

const LIMIT: i32 = 8000;
/// A polygon's row may cross its outline this many times.
const MAX_CROSSINGS: usize = 16;

impl Canvas<'_> {
    /// Draws a border just inside a rectangle.
    pub fn border(&mut self, part: Area, weight: i32, paint: &Paint) {
        let (x, y, width, inner) =
            (part.min.x, part.min.y, part.width(), part.height() - 2 * weight);
        self.fill(area(x, y, width, weight), paint);
        self.fill(area(x, y + weight, weight, inner), paint);
        self.fill(area(part.max.x - weight, y + weight, weight, inner), paint);
        self.fill(area(x, part.max.y - weight, width, weight), paint);
    }

    /// Paints a rectangle with rounded corners.
    pub fn rounded(&mut self, part: Area, radius: i32, paint: &Paint) {
        let radius = radius.min(part.width() / 2).min(part.height() / 2).max(0);
        for row in 0..radius {
            let inset = radius - half_width(radius, radius, radius - 1 - row);
            for y in [part.min.y + row, part.max.y - 1 - row] {
                self.span(y, part.min.x + inset, part.max.x - inset, paint);
            }
        }
        self.fill(part.inflate(0, -radius), paint);
    }

    /// Paints a disc, 2 × `radius` across, round the top left corner of `centre`.
    pub fn disc(&mut self, centre: Pixel, radius: i32, paint: &Paint) {
        self.ellipse(centre, radius, radius, radius, paint);
    }

    /// Draws a ring just inside the disc of that radius.
    pub fn ring(&mut self, centre: Pixel, radius: i32, weight: i32, paint: &Paint) {
        self.ellipse(centre, radius, radius, weight, paint);
    }

    /// Draws a ring just inside an ellipse. A `weight` as large as either radius fills it.
    pub fn ellipse(&mut self, centre: Pixel, across: i32, down: i32, weight: i32, paint: &Paint) {
        let (across, down) = (across.min(LIMIT), down.min(LIMIT));
        // Each row serves both halves, and only those that show in either are worked out.
        let bounds = self.bounds().translate(-centre.to_vector());
        let first = bounds.min.y.max(-bounds.max.y).max(0);
        let mut outer = half_width(across, down, first);
        for row in first..bounds.max.y.max(-bounds.min.y).min(down) {
            let next = half_width(across, down, row + 1);
            let hole = half_width(across - weight, down - weight, row);
            for y in [centre.y - 1 - row, centre.y + row] {
                if hole == 0 {
                    self.span(y, centre.x - outer, centre.x + outer, paint);
                } else {
                    // On the flat of a wide ellipse the hole stops short of the next row out, or the ring would break.
                    let inner = hole.min(next).min(outer - 1);
                    self.span(y, centre.x - outer, centre.x - inner, paint);
                    self.span(y, centre.x + inner, centre.x + outer, paint);
                }
            }
            outer = next;
        }
    }

    /// Draws a line, ends included, with a square pen `weight` pixels across.
    pub fn line(&mut self, from: Pixel, to: Pixel, weight: i32, paint: &Paint) {
        let (top, bottom) =
            if from.y <= to.y { (near(from), near(to)) } else { (near(to), near(from)) };
        let (rise, run) = (bottom.y - top.y, bottom.x - top.x);
        let (back, bounds) = (weight / 2, self.bounds());
        // The columns that the thin line crosses on a row lie between where it enters and leaves.
        let slope = if rise == 0 { 0 } else { (run << 16) / rise };
        let steep = run.abs() <= rise;
        let edge = |half_rows: i32| match half_rows {
            ..=0 => top.x,
            _ if half_rows >= 2 * rise => bottom.x,
            _ => top.x + ((slope / 2 * half_rows + (1 << 15)) >> 16),
        };
        for y in (top.y - back).max(bounds.min.y)..(bottom.y - back + weight).min(bounds.max.y) {
            let last = y + back - top.y;
            let first = last - (weight - 1);
            let (enter, leave) = if steep {
                (edge(2 * first), edge(2 * last))
            } else if last >= rise {
                (edge(2 * first - 1), bottom.x)
            } else {
                (edge(2 * first - 1), edge(2 * last + 1) - run.signum())
            };
            self.span(y, enter.min(leave) - back, enter.max(leave) - back + weight, paint);
        }
    }

    /// Draws the closed outline through `corners`.
    pub fn outline(&mut self, corners: &[Pixel], weight: i32, paint: &Paint) {
        for (from, to) in edges(corners) {
            self.line(from, to, weight, paint);
        }
    }

    /// Paints the pixels whose centres lie inside a polygon, convex or not.
    ///
    /// A corner is the top left of its pixel, so polygons that share an edge neither overlap nor gap.
    pub fn polygon(&mut self, corners: &[Pixel], paint: &Paint) {
        let bounds = self.bounds();
        let Area { min, max } = Area::from_points(corners);
        if max.x < bounds.min.x || min.x > bounds.max.x {
            return;
        }
        let (mut y, end) = (min.y.max(bounds.min.y), max.y.min(bounds.max.y));
        while y < end {
            // Down to the next corner, every row crosses the same edges.
            let mut sides = heapless::Vec::<Side, MAX_CROSSINGS>::new();
            let mut stop = end;
            for (from, to) in edges(corners) {
                stop = if to.y > y { stop.min(to.y) } else { stop };
                if (from.y <= y) != (to.y <= y) {
                    let _ = sides.push(Side::new(from, to, y));
                }
            }
            while y < stop {
                self.spans_between(&mut sides, y, paint);
                y += 1;
            }
        }
    }

    /// Paints row `y` between each pair of sides, and moves them down a row.
    #[inline(always)]
    fn spans_between(&mut self, sides: &mut [Side], y: i32, paint: &Paint) {
        if let [one, other] = sides {
            let (one, other) = (one.step(), other.step());
            return self.span(y, one.min(other), one.max(other), paint);
        }
        let mut crossings = [0; MAX_CROSSINGS];
        for (count, side) in sides.iter_mut().enumerate() {
            let mut x = side.step();
            for earlier in &mut crossings[..count] {
                (*earlier, x) = (x.min(*earlier), x.max(*earlier));
            }
            crossings[count] = x;
        }
        for pair in crossings[..sides.len()].chunks_exact(2) {
            self.span(y, pair[0], pair[1], paint);
        }
    }
}

/// An edge of a polygon, which crosses the middle of a row at `x + across / down`.
struct Side {
    x: i32,
    across: i32,
    down: i32,
    across_per_row: i32,
}

impl Side {
    fn new(from: Pixel, to: Pixel, y: i32) -> Self {
        let (top, bottom) =
            if from.y < to.y { (near(from), near(to)) } else { (near(to), near(from)) };
        let (run, rise) = (bottom.x - top.x, bottom.y - top.y);
        // Measured from its left end, so that the division rounds down.
        let across = run * (2 * (y - top.y) + 1) + rise - 2 * rise * run.min(0);
        Self { x: top.x.min(bottom.x), across, down: 2 * rise, across_per_row: 2 * run }
    }

    #[inline(always)]
    fn step(&mut self) -> i32 {
        let x = self.x + (self.across as u32).checked_div(self.down as u32).unwrap_or(0) as i32;
        self.across += self.across_per_row;
        x
    }
}

fn edges(corners: &[Pixel]) -> impl Iterator<Item = (Pixel, Pixel)> {
    let mut last = corners.last().copied().unwrap_or_default();
    corners.iter().map(move |&corner| (core::mem::replace(&mut last, corner), corner))
}

fn near(point: Pixel) -> Pixel {
    pixel(point.x.clamp(-LIMIT, LIMIT), point.y.clamp(-LIMIT, LIMIT))
}

/// Half an ellipse's width on the `row`th row out from its middle.
fn half_width(across: i32, down: i32, row: i32) -> i32 {
    if row >= down || across <= 0 {
        return 0;
    }
    // In half pixels, to sample the middle of the row; small ellipses get extra bits.
    let extra = if down < 512 { 4 } else { 0 };
    let square = (4 * down * down - (2 * row + 1) * (2 * row + 1)) as u32;
    let (root, scale) = ((square << (2 * extra)).isqrt() as i32, (2 * down) << extra);
    (across * root + scale / 2) / scale
}
