/* The code cache holds 4 KB. Functions that call each other in a loop are laid side by
   side, so that none pushes another out. A pattern that matches nothing fails the build. */

/* Moving bodies through a step. */
*(.text.*10Simulation7advance* .text.*11finish_step* .text.*15is_flying_alone*)
*(.text.*5Sleep6update* .text.*6Record10note_frame* .text.*10constraint10unweighted*)
*(.text.*_physics4step7advance* .text.*6flight4gain* .text.*8Rotation4then*)
*(.text.*8Rotation6mended* .text.*4Root2of* .text.*8Rotation5basis*)
/* Flattening solids, which needs the last two as well. */
*(.text.*6vector5split* .text.*_gfx5solid* .text.*6Cuboid6around* .text.*4Cast6sketch*)
/* Placing them. */
*(.text.*4Cast5place* .text.*_gfx6damage* .text.*_gfx6sketch*)
/* Finding where the pieces are. */
*(.text.*6Record4pose* .text.*4view5scene* .text.*4Cast4look*)
/* Painting solids. */
*(.text.*_gfx6turned*)
*(.text.*_gfx6convex*)
*(.text.*_gfx7woodcut*)
/* Aiming's marks, shapes, and the spans and fills under them; then sprites, the board's pieces and text. */
*(.text.*5Marks4draw* .text.*7scenery4ring* .text.*4turf3lay* .text.*_gfx6camera*)
*(.text.*_gfx6shapes* .text.*5isqrt*)
*(.text.*_gfx6canvas*)
*(.text.*_gfx6sprite*)
*(.text.*5board3art5black*)
*(.text.*5Scene5paint*)
*(.text.*_gfx4text* .text.*_gfx4font*)
/* Choosing a step's length. */
*(.text.*11choose_span* .text.*10stay_apart*)
/* Finding contacts: each test lies beside the helpers that all of them share. */
*(.text.*11clip_blocks* .text.*17drop_least_corner*)
*(.text.*8Approach4sift* .text.*6Search3add* .text.*8Contacts3add*)
*(.text.*8Approach2of* .text.*8Approach7closing*)
*(.text.*9test_rods* .text.*9touch_rod* .text.*3rod5touch*)
*(.text.*11test_blocks* .text.*10widest_gap* .text.*8separate7crossed*)
/* The solver's rows: making them, and sweeping them. */
*(.text.*12add_contacts*)
*(.text.*7Sweeper6settle* .text.*6solver10constraint*)
*(.text.*12add_friction*)
/* Listing White's moves: what runs once for a move, then for each Black piece, then only under a
   champion's rule. */
*(.text.*5legal8try_move* .text.*8Position11plain_moves*)
*(.text.*10LegalMoves7advance* .text.*8Position8promotes* .text.*8Position4play*)
*(.text.*8Position8order_of* .text.*8Position13restore_order*)
*(.text.*8Position10reply_with* .text.*5Enemy9next_beat* .text.*5Enemy5reach* .text.*5Enemy6arrive* .text.*4Role7strikes*)
*(.text.*7Squares9diagonals* .text.*7Squares9straights* .text.*7Squares7nearest* .text.*4Army2at* .text.*4Army4take*)
*(.text.*5Enemy10boss_power* .text.*8Position10apply_rule* .text.*9down_file* .text.*13lines_of_fire*)
/* Listing what the board shows. */
*(.text.*10IdleMotion6corner* .text.*6pieces8add_army* .text.*13measure_black* .text.*4grid6corner*)
*(.text.*5Scene3add*)
*(.text.*15for_each_intent* .text.*6Intent7segment* .text.*6Intent3new*)
*(.text.*5Floor8shift_at* .text.*10add_debris* .text.*5Flash7measure*)
/* Finding the default aim. */
*(.text.*6scalar5ratio* .text.*11default_aim* .text.*8Throwing4face*)
/* Putting a section into a save. */
*(.text.*7Section5write* .text.*5Image4find* .text.*7Section11at_start_of*)
