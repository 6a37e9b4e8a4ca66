//! Tests of the edits, rules, permissions and queries.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use doom_ffi::c::*;
use doom_ffi::shared::{Action, StatusFlag, Tag};
use doom_sim::{ThingKind, Weapon};

use crate::{TestGame, get_last_error, load_freedoom};

const UNIT: i32 = 1 << 16;
const IMP: u32 = ThingKind::Imp as u32;
const NO_OBJECT: u64 = u64::MAX;

/// Starts E1M1, where the player faces east.
fn start_empty_level() -> TestGame {
    let game = TestGame::new("-warp 1 1 -nomonsters -nomelt");
    assert_eq!(game.run_tics(20).get_player(0).angle, 0);
    game
}

impl TestGame {
    fn spawn_imp_in_front(&self, force: bool) -> Option<u64> {
        let player = self.get_player(0);
        self.read_output(|id| unsafe {
            doom_spawn_object(self.0, IMP, player.x + 96 * UNIT, player.y, 0, 0, force, id)
        })
    }

    /// Calls `list` to get the number of items, and again to get them.
    fn list_items<T: Clone + Default>(
        &self,
        list: unsafe extern "C" fn(*mut Game, *mut T, usize, *mut usize) -> bool,
    ) -> Vec<T> {
        let count = self.read_output(|count| unsafe { list(self.0, null_mut(), 0, count) }).unwrap();
        let mut items = vec![T::default(); count];
        assert_eq!(
            self.read_output(|count| unsafe { list(self.0, items.as_mut_ptr(), items.len(), count) }),
            Some(count)
        );
        items
    }

    fn has_flag(&self, flag: StatusFlag) -> bool {
        self.get_status().flags & flag as u32 != 0
    }

    fn press_key(&self, name: &CStr) -> &Self {
        assert!(
            [true, false]
                .into_iter()
                .all(|down| unsafe { doom_key(self.0, doom_key_code(name.as_ptr()), down) })
        );
        self.run_tics(1)
    }
}

#[test]
fn spawned_object_can_be_queried_attacked_and_removed() {
    let game = start_empty_level();
    let find_target = || game.read_output(|id| unsafe { doom_find_aim_target(game.0, 0, id) }).unwrap();
    let player = game.get_player(0);
    let can_place = || {
        game.read_output(|fits| unsafe { doom_can_place(game.0, IMP, player.x + 96 * UNIT, player.y, fits) })
    };
    assert_eq!((find_target(), can_place()), (NO_OBJECT, Some(true)));
    let imp = game.spawn_imp_in_front(false).unwrap();
    assert_eq!((find_target(), can_place(), game.spawn_imp_in_front(false)), (imp, Some(false), None));

    let forced_imp = game.spawn_imp_in_front(true).unwrap();
    assert!(game.list_items(doom_list_object_ids).ends_with(&[imp, forced_imp]));
    assert!(unsafe { doom_remove_object(game.0, forced_imp) && !doom_remove_object(game.0, forced_imp) });

    let body = game.read_output(|id| unsafe { doom_get_player_object(game.0, 0, id) }).unwrap();
    assert_eq!(
        game.read_output(|result| unsafe { doom_has_line_of_sight(game.0, imp, body, result) }),
        Some(true)
    );
    assert!(unsafe {
        doom_damage_object(game.0, imp, 1, NO_OBJECT) && doom_damage_object(game.0, imp, 100, body)
    });
    assert_eq!(game.find_event(Tag::EnemyKilled).player, 0);
}

#[test]
fn screen_queries_locate_an_object_in_front_of_the_player() {
    let game = start_empty_level();
    let (imp, player) = (game.spawn_imp_in_front(false).unwrap(), game.get_player(0));
    let project_point = |distance| {
        let (x, z) = (player.x + distance * UNIT, player.z + 30 * UNIT);
        game.read_output(|point| unsafe { doom_project_point(game.0, null(), x, player.y, z, point) })
            .unwrap()
    };
    let point = project_point(96);
    assert!(
        (point.x - 0.5).abs() < 0.01 && (point.depth - 96.0).abs() < 1.0 && project_point(-96).depth == 0.0
    );
    assert_eq!(
        game.read_output(|id| unsafe { doom_pick_object(game.0, null(), point.x, point.y, id) }),
        Some(imp)
    );
    let mut objects = [VisibleObject::default(); 64];
    let count = game.read_output(|count| unsafe {
        doom_list_visible_objects(game.0, null(), objects.as_mut_ptr(), 64, count)
    });
    let [left, top, right, bottom] =
        objects[..count.unwrap()].iter().find(|object| object.id == imp).unwrap().bounds;
    assert!((left..right).contains(&point.x) && (top..bottom).contains(&point.y));

    let mut name = [1; 9];
    assert!(unsafe {
        doom_get_face_lump(game.0, 0, name.as_mut_ptr())
            && CStr::from_ptr(name.as_ptr()).to_bytes().starts_with(b"STFST0")
    });
}

#[test]
fn drawing_marks_linedefs_as_seen_and_omits_hidden_hud_parts() {
    let game = start_empty_level();
    let linedef_count = game.list_items(doom_list_linedefs).len() as u32;
    let is_seen =
        |index| game.read_output(|result| unsafe { doom_is_linedef_seen(game.0, 0, index, result) }).unwrap();
    assert!(!(0..linedef_count).any(is_seen));
    let [full, no_weapon, bare] = [u32::MAX, HudPart::StatusBar as u32, 0].map(|bits| {
        let mut pixels = vec![0; 320 * 200];
        assert!(unsafe {
            doom_set_hud_visibility(game.0, bits)
                && doom_draw_indices(game.0, null(), pixels.as_mut_ptr(), pixels.len(), null_mut())
        });
        pixels
    });
    let status_bar = 320 * 168..;
    assert!(full != no_weapon && full[status_bar.clone()] == no_weapon[status_bar.clone()]);
    assert!(full[status_bar.clone()] != bare[status_bar] && (0..linedef_count).any(is_seen));
}

#[test]
fn sectors_move_by_linedef_tag_or_index() {
    const MANUAL_DOOR: i16 = 1;
    const CLOSE_DOOR: i16 = 3;
    let game = start_empty_level();
    let (sectors, linedefs) = (game.list_items(doom_list_sectors), game.list_items(doom_list_linedefs));
    let door_linedef = linedefs.iter().position(|linedef| linedef.special == MANUAL_DOOR).unwrap();
    let tagged = sectors.iter().rposition(|sector| sector.tag != 0 && sector.floor < sector.ceiling).unwrap();
    unsafe {
        assert!(doom_activate_linedef(game.0, door_linedef as u32, 0));
        assert!(doom_activate_tag(game.0, sectors[tagged].tag, CLOSE_DOOR));
        assert!(
            doom_move_sector(game.0, 0, true, sectors[0].ceiling + 8 * UNIT, UNIT)
                && doom_set_light(game.0, 0, 7)
        );
        assert!(!doom_set_light(game.0, u32::MAX, 7) && !doom_activate_linedef(game.0, u32::MAX, 0));
    }
    let moved = game.run_tics(10).list_items(doom_list_sectors);
    let door = linedefs[door_linedef].back as usize;
    assert!(moved[door].ceiling > sectors[door].ceiling && moved[tagged].ceiling < sectors[tagged].ceiling);
    assert_eq!((moved[0].ceiling, moved[0].light), (sectors[0].ceiling + 8 * UNIT, 7));
}

#[test]
fn player_edits_are_not_cheats_until_marked() {
    let game = start_empty_level();
    let start = game.get_player(0);
    unsafe {
        assert!(doom_give_item(game.0, 0, ThingKind::Shotgun as u32) && !doom_give_item(game.0, 0, 9999));
        assert!(get_last_error().contains("9999"));
        assert!(doom_teleport_player(game.0, 0, start.x + 96 * UNIT, start.y, 1 << 30));
    }
    let player = game.run_tics(1).get_player(0);
    assert_eq!((player.x, player.angle, player.ammo[1]), (start.x + 96 * UNIT, 1 << 30, 8));
    assert!(!game.has_flag(StatusFlag::Cheated));
    assert!(unsafe { doom_mark_cheated(game.0) } && game.run_tics(1).has_flag(StatusFlag::Cheated));
    assert!(unsafe { doom_exit_level(game.0, false) });
    assert_eq!(game.run_tics(2).find_event(Tag::LevelCompleted).values[..3], [1, 1, 0]);
}

#[test]
fn host_controls_menu_and_start_of_game() {
    let game = TestGame::new("-nomelt");
    assert!(game.press_key(c"escape").has_flag(StatusFlag::Menu));
    assert!(unsafe { doom_close_menu(game.0) } && !game.has_flag(StatusFlag::Menu));
    assert!(unsafe { doom_set_permissions(game.0, Permission::Automap as u32) });
    assert_eq!(game.press_key(c"5").find_event(Tag::TitleInputReceived).values[0], i32::from(b'5'));

    assert!(unsafe {
        !doom_start_game(game.0, c"E1M2".as_ptr(), 5) && doom_start_game(game.0, c"E1M2".as_ptr(), 3)
    });
    assert_eq!((game.get_status().map, game.get_status().skill), (2, 3));
    game.run_tics(1).press_key(c"escape").press_key(c"tab");
    assert!(!game.has_flag(StatusFlag::Menu) && game.has_flag(StatusFlag::Automap));
    assert!(unsafe {
        doom_show_message(game.0, c"insert coin".as_ptr()) && !doom_show_message(game.0, null())
    });
    assert!(unsafe { doom_return_to_title(game.0) && !doom_list_sectors(game.0, null_mut(), 0, &mut 0) });
}

#[test]
fn input_is_sampled_without_running_a_tic() {
    let game = start_empty_level();
    assert!(unsafe { doom_action(game.0, 0, Action::Forward as u32, true) });
    let command = game.read_output(|command| unsafe { doom_sample_command(game.0, 0, command) }).unwrap();
    assert_eq!((command.forward, game.get_status().tic), (25, 20));
}

#[test]
fn rules_set_inventory_and_time_limit() {
    let create_game = |ready_weapon| unsafe {
        let inventory = Inventory { health: 150, ready_weapon, ammo: [0, 20, 0, 0], ..Inventory::default() };
        let (content, rules) =
            (load_freedoom(), Rules { inventory: &inventory, time_limit: 10, ..Rules::default() });
        let game = TestGame(doom_new_with_rules(content, c"-warp 1 1 -nomelt".as_ptr(), &rules));
        doom_content_free(content);
        game
    };
    assert!(create_game(9).0.is_null() && get_last_error().contains("`ready_weapon` is 9"));
    let game = create_game(Weapon::Shotgun as u32);
    assert_eq!((game.get_player(0).health, game.get_player(0).ammo), (150, [0, 20, 0, 0]));
    assert_eq!(game.run_tics(12).find_event(Tag::LevelCompleted).values[3], 10);
}
