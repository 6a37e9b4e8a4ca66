//! The menu preserves a save that it cannot load.

use crate::driver::*;
use crate::support::TestMapBuilder;

#[test]
fn unloadable_save_is_never_overwritten() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1));
    let save = doom.save("mine").unwrap();
    let mut corrupted = save.clone();
    *corrupted.last_mut().unwrap() ^= 1;
    for invalid_save in [save[..save.len() / 2].to_vec(), corrupted, b"not a save".to_vec()] {
        doom.set_slot(0, Vec::new()).unwrap();
        assert_eq!(collect_events!(doom.press_keys("f6 enter a enter"), SaveWritten)[0].name, "A");
        // The keys before and after the slot's save becomes invalid.
        for (keys_before, keys_after) in [("f2 enter", "enter"), ("x", "f2 enter"), ("x", "f6")] {
            doom.set_slot(0, save.clone()).unwrap();
            doom.press_keys(keys_before);
            assert!(doom.set_slot(0, invalid_save.clone()).is_err());
            assert_eq!(collect_events!(doom.press_keys(keys_after), SaveWritten), []);
            assert!(doom.prompt().unwrap().starts_with("this slot is not overwritten"));
            assert!(!doom.status().typing);
            doom.close_menu();
        }
    }
}
