#![no_main]

doom_fuzz::define_fuzz_target!(UMAPINFO);
