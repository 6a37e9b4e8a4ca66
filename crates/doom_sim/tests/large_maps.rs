//! Maps past the limits of the original's formats and arithmetic.

mod support;

mod large_maps {
    mod built_blockmap;
    mod gl_nodes;
    mod tags;
    mod test_game;
    mod wide_map;
}
