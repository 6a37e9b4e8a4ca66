//! Saves that number flats, textures or blockmap cells differently from this engine: the original game's `.dsg`
//! files, and format 1 saves of the files whose loading has changed since.

mod support;

mod original_saves {
    mod dsg;
    mod format_1;
    mod test_iwad;
}
