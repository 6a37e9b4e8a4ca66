#![no_main]

doom_fuzz::define_fuzz_target!(BOOM_PICTURE);
