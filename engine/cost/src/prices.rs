//! Every price. `cargo xtask refit` writes a replacement for this file.

// Microseconds to load the code, for each call, and for each item.
prices! {
    /// Drawing part of one row.
    SPAN = 150.00, 1.50, 0.00;
    /// Filling a rectangle, by word.
    FILL = 30.00, 6.00, 0.10;
    /// A sprite with a mask, by row of each strip.
    CUT_OUT = 100.00, 5.00, 0.55;
    /// An opaque sprite, by word.
    TILE = 90.00, 15.00, 0.75;
    /// Copying from a cache, by word.
    RESTORE = 200.00, 5.00, 0.30;
    /// Copying from a frame and choosing what to paint over it, by word.
    COPY = 380.00, 45.00, 0.29;
    /// Copying to a cache, by word.
    STORE = 120.00, 3.00, 0.21;
    /// A line of text, by byte.
    GLYPHS = 200.00, 15.00, 7.00;
    /// A convex shape, by row.
    CONVEX = 70.00, 8.70, 0.89;
    /// A part of a turned solid, by row.
    TURNED = 300.00, 7.50, 0.75;
    /// A part of a pale turned solid, by row.
    PALE = 300.00, 7.50, 0.80;
    /// Sliding or zooming, by word.
    SHIFT = 30.00, 3.00, 0.25;
    /// Finding, flattening and placing solids, by solid.
    SOLIDS = 450.00, 0.00, 56.00;
    /// Finding where pieces are at a moment of a throw, by piece.
    LOOK_UP = 200.00, 0.00, 22.00;
    /// Finding the changed rows, by band of eight.
    COMPARE = 0.00, 0.00, 9.00;
    /// Listing what a scene shows and finding what changed, by item.
    SCENE = 520.00, 0.00, 6.00;
    /// Starting to draw such items, by item.
    PLACE = 380.00, 0.00, 9.00;
    /// Laying out and drawing a panel, by line of text.
    PANEL = 480.00, 0.00, 100.00;
    /// Searching a game's moves, by move.
    SEARCH = 400.00, 0.00, 13.00;
    /// Choosing a step's length, by waking body.
    CHOOSE = 130.00, 0.00, 1.58;
    /// Taking the simulation up again.
    RESUME = 173.00, 0.00, 0.00;
    /// Listing neighbours, by waking body.
    LIST = 30.00, 0.00, 1.41;
    /// Testing bounding spheres, by pair.
    GLANCE = 8.00, 0.00, 1.19;
    /// Looking for a separating plane, by pair.
    LOOK = 77.00, 0.00, 13.10;
    /// Testing rods, by pair.
    RODS = 139.15, 0.00, 25.64;
    /// Testing blocks, by pair.
    SEPARATE = 61.00, 0.00, 17.10;
    /// Clipping blocks, by pair.
    CLIP = 216.00, 0.00, 63.18;
    /// Testing the ground, by waking body.
    GROUND = 21.16, 0.00, 17.48;
    /// Integrating, by waking body.
    MOVE = 68.08, 0.00, 29.72;
    /// Recording a frame, by pose.
    RECORD = 82.60, 0.00, 3.30;
    /// Weighting velocities for the solver, by body.
    WEIGH = 46.00, 0.00, 6.60;
    /// Making contact constraints, by constraint.
    CONTACT_ROWS = 73.10, 0.00, 8.67;
    /// Making friction constraints, by constraint.
    FRICTION_ROWS = 101.00, 0.00, 13.50;
    /// Loading constraints into the data cache, by constraint.
    READ_ROWS = 9.20, 0.00, 1.52;
    /// Solving constraints, by visit.
    VISITS = 45.00, 0.00, 1.17;
    /// Recalling or remembering impulses, by patch.
    WARM_START = 56.00, 0.00, 13.40;
    /// Setting up bounces, by contact.
    BOUNCE = 35.00, 0.00, 0.71;
    /// Reporting impacts, by contact.
    REPORT = 101.00, 0.00, 0.37;
    /// Putting a half-solved step away or taking it up, by constraint.
    SHELVE = 118.80, 0.00, 0.16;
    /// Beginning a run of steps of a lone body in the air.
    FIRST_FLIGHT = 165.00, 0.00, 0.00;
    /// Each such step, by body in the world.
    FLIGHT = 135.00, 0.00, 0.49;
}
