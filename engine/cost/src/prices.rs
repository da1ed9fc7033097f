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
    TILE = 60.00, 10.00, 0.40;
    /// Copying from a cache, by word.
    RESTORE = 200.00, 5.00, 0.30;
    /// Copying to a cache, by word.
    STORE = 120.00, 3.00, 0.21;
    /// A line of text, by byte.
    GLYPHS = 200.00, 15.00, 7.00;
    /// A convex shape, by row.
    CONVEX = 60.00, 7.50, 0.77;
    /// A part of a turned solid, by row.
    TURNED = 160.00, 4.00, 0.40;
    /// Sliding or zooming, by word.
    SHIFT = 30.00, 3.00, 0.25;
    /// Flattening solids, by solid.
    SOLIDS = 300.00, 120.00, 32.00;
    /// Finding the changed rows, by band of eight.
    COMPARE = 0.00, 0.00, 9.00;
    /// Choosing a step's length, by waking body.
    CHOOSE = 45.00, 0.00, 1.00;
    /// Listing neighbours, by waking body.
    LIST = 40.00, 0.00, 1.00;
    /// Testing bounding spheres, by pair.
    GLANCE = 15.00, 0.00, 0.90;
    /// Looking for a separating plane, by pair.
    LOOK = 50.00, 0.00, 15.00;
    /// Testing rods, by pair.
    RODS = 150.00, 0.00, 33.00;
    /// Testing blocks, by pair.
    SEPARATE = 50.00, 0.00, 18.00;
    /// Clipping blocks, by pair.
    CLIP = 195.00, 0.00, 22.00;
    /// Testing the ground, by waking body.
    GROUND = 30.00, 0.00, 11.00;
    /// Integrating, by waking body.
    MOVE = 90.00, 0.00, 29.00;
    /// Recording a frame, by waking body.
    RECORD = 25.00, 0.00, 3.00;
    /// Making contact constraints, by constraint.
    CONTACT_ROWS = 100.00, 0.00, 10.00;
    /// Making friction constraints, by constraint.
    FRICTION_ROWS = 110.00, 0.00, 8.50;
    /// Loading constraints into the data cache, by constraint.
    READ_ROWS = 25.00, 0.00, 1.50;
    /// Solving constraints, by visit.
    VISITS = 50.00, 0.00, 1.20;
    /// Setting up bounces, by contact.
    BOUNCE = 55.00, 0.00, 1.50;
    /// Reporting impacts, by contact.
    REPORT = 140.00, 0.00, 0.20;
    /// Putting a half-solved step away or taking it up, by constraint.
    SHELVE = 85.00, 0.00, 0.10;
    /// A step of a lone body in the air.
    FIRST_FLIGHT = 300.00, 0.00, 0.00;
    /// Such a step straight after another.
    FLIGHT = 105.00, 0.00, 0.00;
}
