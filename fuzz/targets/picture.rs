#![no_main]

doom_fuzz::target!(PICTURE);
