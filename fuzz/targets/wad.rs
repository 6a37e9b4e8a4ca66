#![no_main]

doom_fuzz::target!(WAD);
