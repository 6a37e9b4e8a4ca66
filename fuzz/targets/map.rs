#![no_main]

doom_fuzz::target!(MAP);
