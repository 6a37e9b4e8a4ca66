//! The projection and visibility queries agree with the drawn frames.

use doom_sim::math::{Fixed, Vec3};
use doom_sim::*;

use crate::driver::*;
use crate::support::{MAP01, TestMapBuilder, TestSector};

const BARREL: i32 = 2035;

fn find_barrels(doom: &Doom) -> Vec<ObjectSnapshot> {
    doom.level().unwrap().objects().filter(|mobj| mobj.kind == ThingKind::Barrel).collect()
}

/// Returns the bounds of the pixels that change when the mobj `id` is removed.
fn measure_drawn_bounds(doom: &mut Doom, view: View, id: MobjId) -> Option<ScreenRect> {
    let (checkpoint, with_mobj) = (doom.checkpoint(), doom.draw(view).to_rows());
    doom.edit(&Edit::Remove { id }).unwrap();
    let without_mobj = doom.draw(view).to_rows();
    doom.restore(&checkpoint);
    let (width, height) = (view.resolution.width(), view.resolution.height());
    let changed =
        Vec::from_iter((0..with_mobj.len()).filter(|&index| with_mobj[index] != without_mobj[index]));
    let columns = || changed.iter().map(|index| index % width);
    Some(ScreenRect {
        left: columns().min()? as f32 / width as f32,
        right: (columns().max()? + 1) as f32 / width as f32,
        top: (changed[0] / width) as f32 / height as f32,
        bottom: (changed.last()? / width + 1) as f32 / height as f32,
    })
}

#[test]
fn projection_and_bounds_match_the_drawn_pixels() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1).with_thing(BARREL, 200, 60));
    doom.set_hud_visibility(HudVisibility { weapon: false, ..HudVisibility::ALL });
    let barrel = find_barrels(&doom)[0];
    for view in [View::default(), View::sized(640, 400), View::sized(853, 480)] {
        for (screen_size, low_detail) in [(10, false), (11, false), (6, false), (10, true)] {
            doom.set_settings(Settings { screen_size, low_detail, ..Settings::default() });
            let [mobj] = doom.find_visible_mobjs(view)[..] else { panic!("expected one visible mobj") };
            assert_eq!(Some(mobj.bounds), measure_drawn_bounds(&mut doom, view, barrel.id));

            let base = doom.project_point(view, barrel.position).unwrap();
            assert!((base.depth - 168.0).abs() < 0.1 && (mobj.depth - 168.0).abs() < 0.1);
            assert!((base.x - (mobj.bounds.left + mobj.bounds.right) / 2.0).abs() < 0.01);
            assert!((base.y - mobj.bounds.bottom).abs() < 6.0 * base.scale);

            let position =
                doom.get_view_projection(view).unwrap().unproject_point(base.x, base.y, base.depth);
            let errors = [
                position.x - barrel.position.x,
                position.y - barrel.position.y,
                position.z - barrel.position.z,
            ];
            assert!(errors.iter().all(|error| error.to_f32().abs() < 0.05), "{errors:?}");
        }
    }
}

#[test]
fn mobj_is_visible_exactly_if_a_pixel_of_it_is_drawn() {
    let mut visible_count = 0;
    let wall_heights = [0, 16, 24, 32, 36, 40, 48, 128];
    for floor in wall_heights {
        let wall = TestSector { width: 16, floor, ..TestSector::default() };
        let rooms = TestMapBuilder::new([TestSector::default(), wall, TestSector::default()]);
        let mut doom = start_test_map(&rooms.with_thing(BARREL, 320, 0));
        let (view, id) = (View::default(), find_barrels(&doom)[0].id);
        let is_visible = doom.is_mobj_visible(view, id);
        assert_eq!(is_visible, measure_drawn_bounds(&mut doom, view, id).is_some(), "wall height {floor}");
        visible_count += usize::from(is_visible);
    }
    assert!((2..wall_heights.len() - 1).contains(&visible_count));
}

#[test]
fn picking_returns_the_nearest_mobj() {
    let rooms = TestMapBuilder::with_plain_sectors(2).with_thing(BARREL, 220, 0).with_thing(BARREL, 180, 0);
    let (doom, view) = (start_test_map(&rooms), View::default());
    let [far, near] = find_barrels(&doom)[..] else { panic!("expected two barrels") };
    assert_eq!(Vec::from_iter(doom.find_visible_mobjs(view).iter().map(|mobj| mobj.id)), [near.id, far.id]);
    let point = doom.project_point(view, Vec3 { z: Fixed::from_int(10), ..far.position }).unwrap();
    assert_eq!(doom.pick_mobj(view, point.x, point.y).map(|mobj| mobj.id), Some(near.id));
    for (x, y) in [(0.1, point.y), (point.x, 0.95), (f32::NAN, 0.5), (-1.0, 1e30)] {
        assert_eq!(doom.pick_mobj(view, x, y), None);
    }
}

#[test]
fn nothing_is_projected_behind_the_camera_or_without_a_3d_view() {
    let mut doom = start_test_map(&TestMapBuilder::with_plain_sectors(1).with_thing(BARREL, 200, 0));
    let (view, barrel) = (View::default(), find_barrels(&doom)[0]);
    assert_eq!(doom.project_point(view, Vec3 { x: Fixed::ZERO, ..barrel.position }), None);
    doom.press_keys("tab");
    assert!(doom.project_point(view, barrel.position).is_none() && !doom.is_mobj_visible(view, barrel.id));
    doom.return_to_title();
    assert_eq!(doom.get_view_projection(view), None);
}

#[test]
fn only_drawing_marks_linedefs_as_seen() {
    let mut doom =
        Doom::new(TestMapBuilder::with_plain_sectors(1).lumps().build_content(), build_level_options(MAP01))
            .unwrap();
    let (west_wall, east_wall) = (LinedefId(0), LinedefId(TestMapBuilder::get_east_linedef(0) as _));
    doom.find_visible_mobjs(View::default());
    assert!(!doom.is_linedef_seen(PlayerId::One, east_wall));
    doom.draw(View::default());
    assert!(doom.is_linedef_seen(PlayerId::One, east_wall));
    assert!(
        !doom.is_linedef_seen(PlayerId::One, west_wall) && !doom.is_linedef_seen(PlayerId::Two, east_wall)
    );
}
