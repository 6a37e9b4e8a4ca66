//! Tests of invalid and unusual textures.

use doom_sim::{Input, Key, View};

use crate::support::{
    MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, encode_i16s, encode_i32s, encode_name,
    encode_patch, load_freedoom,
};
use crate::{PINK, PURPLE, assert_warns, count_pixels, render_middle_columns, render_view, start_level};

/// A palette index that only the replaced menu title uses.
const MENU_COLOR: u8 = 252;

/// A patch's lump name and its x and y offset in the texture.
type TexturePatch<'a> = (&'a str, i32, i32);

/// Adds a `TEXTURE2` lump that defines `textures`, each 64 texels wide, by name, height and patches.
pub(super) fn add_textures(map: WadBuilder, textures: &[(&str, i32, &[TexturePatch])]) -> WadBuilder {
    add_wide_textures(map, 64, textures)
}

pub(super) fn add_wide_textures(
    map: WadBuilder,
    width: i32,
    textures: &[(&str, i32, &[TexturePatch])],
) -> WadBuilder {
    let mut names =
        WadBuilder::from_file(&load_freedoom(2)).0.into_iter().find(|(name, _)| name == "PNAMES").unwrap().1;
    let (mut offsets, mut records) = (vec![textures.len() as i32], Vec::new());
    for &(name, height, patches) in textures {
        offsets.push(4 + 4 * textures.len() as i32 + records.len() as i32);
        records.extend(
            [encode_name(name), encode_i16s(&[0, 0, width, height, 0, 0, patches.len() as i32])].concat(),
        );
        for &(patch, x, y) in patches {
            records.extend(encode_i16s(&[x, y, names.len() as i32 / 8, 1, 0]));
            names.extend(encode_name(patch));
        }
    }
    let count = names.len() as i32 / 8;
    map.with_lump("PNAMES", names)
        .with_i16("PNAMES", 0, count)
        .with_lump("TEXTURE2", [encode_i32s(&offsets), records].concat())
}

/// Builds a map with `texture` on the first sector's east linedef, which is one-sided if `sector_count` is 1
/// and two-sided if it is 2.
pub(super) fn build_map_with_wall(texture: &'static str, sector_count: usize, ceiling: i32) -> WadBuilder {
    let east = TestLinedef { texture: Some(texture), ..TestLinedef::default() };
    let rooms = [
        TestSector { east, ceiling, ..TestSector::default() },
        TestSector { ceiling, ..TestSector::default() },
    ];
    let lumps = TestMapBuilder::new(rooms.into_iter().take(sector_count)).lumps();
    lumps.with_lump("PINK", encode_patch(64, 32, PINK)).with_lump("PURPLE", encode_patch(64, 32, PURPLE))
}

/// Counts the pink and the purple pixels in the middle column.
fn count_marker_rows(lumps: &WadBuilder) -> [usize; 2] {
    let column = &render_middle_columns(lumps, 1)[0];
    [count_pixels(column, PINK), count_pixels(column, PURPLE)]
}

#[test]
fn texture_with_missing_patch_draws_its_other_patches() {
    let lumps = add_textures(
        build_map_with_wall("HOLED", 1, 128),
        &[("HOLED", 128, &[("PINK", 0, 0), ("LOST", 0, 32)])],
    );
    assert_warns(&lumps, &["LOST"]);
    assert!(count_marker_rows(&lumps)[0] > 85);
}

#[test]
fn multi_patch_masked_texture_keeps_its_transparency() {
    let lumps = add_textures(
        build_map_with_wall("BARS", 2, 128),
        &[("BARS", 128, &[("PINK", 0, 0), ("PURPLE", 0, 96)])],
    );
    assert_warns(&lumps, &[]);
    // At 224 units, 32 texels are 23 rows.
    assert_eq!(count_marker_rows(&lumps), [23, 23]);
    let eye_level = 320 * 80..320 * 81;
    assert_eq!(
        render_view(&lumps)[eye_level.clone()],
        render_view(&build_map_with_wall("-", 2, 128))[eye_level]
    );
}

#[test]
fn short_texture_tiles_vertically() {
    let lumps = build_map_with_wall("SHORT", 1, 128).with_lump("STRIP", encode_patch(64, 8, PINK));
    let lumps = add_textures(lumps, &[("SHORT", 8, &[("STRIP", 0, 0)])]);
    assert!(count_marker_rows(&lumps)[0] > 85);
}

#[test]
fn tall_texture_covers_the_whole_wall() {
    for sector_count in [1, 2] {
        let lumps =
            build_map_with_wall("TALL", sector_count, 512).with_lump("TALLPIC", encode_patch(64, 512, PINK));
        let lumps = add_textures(lumps, &[("TALL", 512, &[("TALLPIC", 0, 0)])]);
        assert_warns(&lumps, &[]);
        assert_eq!(render_middle_columns(&lumps, 1)[0][..100], [PINK; 100], "{sector_count} sectors");
    }
}

#[test]
fn tall_masked_texture_positions_patches_below_row_255() {
    let lumps = build_map_with_wall("TALL", 2, 512)
        .with_lump("ONE", encode_patch(64, 200, PINK))
        .with_lump("TWO", encode_patch(64, 112, PURPLE));
    let lumps = add_textures(lumps, &[("TALL", 512, &[("ONE", 0, 300), ("TWO", 0, 400)])]);
    assert_eq!(count_marker_rows(&lumps)[1], 80);
}

#[test]
fn texture_animation_in_reverse_order_is_not_animated() {
    let frames: [(_, _, &[_]); 2] =
        [("ROCKRED3", 32, &[("PURPLE", 0, 0)]), ("ROCKRED1", 32, &[("PINK", 0, 0)])];
    let mut lumps = add_textures(build_map_with_wall("ROCKRED1", 1, 128), &frames);
    let (_, list) = lumps.0.pop().unwrap();
    let lumps = lumps.with_lump("TEXTURE1", list);
    assert_warns(&lumps, &["ROCKRED3 does not follow it", "BROWN1", "STARTAN3", "GRAY1"]);
    assert!(render_middle_columns(&lumps, 30).iter().all(|column| count_pixels(column, PINK) > 85));
}

#[test]
fn tall_opaque_texture_repeats_at_its_own_height() {
    let lumps = build_map_with_wall("TALL", 1, 128)
        .with_lump("TOP", encode_patch(64, 150, PINK))
        .with_lump("BOTTOM", encode_patch(64, 50, PURPLE));
    let lumps = add_textures(lumps, &[("TALL", 200, &[("TOP", 0, 0), ("BOTTOM", 0, 150)])]);
    let sidedef_count = lumps.0.iter().find(|(name, _)| name == "SIDEDEFS").unwrap().1.len() / 30;
    for y_offset in [0, 100, 190, -30, 3100] {
        let lumps = (0..sidedef_count)
            .fold(lumps.clone(), |lumps, index| lumps.with_i16("SIDEDEFS", index * 30 + 2, y_offset));
        let column = &render_middle_columns(&lumps, 1)[0];
        // The wall is 224 units away, so it has 1.4 texels per row. Its top is 87 units above row 84.
        for (row, &pixel) in column.iter().enumerate().take(112).skip(23) {
            let texel = (87.0 + f64::from(y_offset) + (row as f64 - 84.0) * 1.4).rem_euclid(200.0);
            // A row that falls exactly on a color boundary may round either way.
            if [0.0, 150.0, 200.0].iter().any(|boundary| (texel - boundary).abs() < 0.1) {
                continue;
            }
            assert_eq!(
                pixel,
                if texel < 150.0 { PINK } else { PURPLE },
                "row {row} with y offset {y_offset}"
            );
        }
    }
}

#[test]
fn tall_sky_shows_its_rows_below_128() {
    let sector =
        TestSector { floor_flat: "F_SKY1", ceiling_flat: "F_SKY1", width: 4096, ..TestSector::default() };
    let lumps = TestMapBuilder::new([sector])
        .lumps()
        .with_lump("TOP", encode_patch(64, 128, PINK))
        .with_lump("BOTTOM", encode_patch(64, 72, PURPLE));
    let mut lumps =
        add_textures(lumps, &[("UNUSED", 8, &[]), ("SKY1", 200, &[("TOP", 0, 0), ("BOTTOM", 0, 128)])]);
    let (_, list) = lumps.0.pop().unwrap();
    let column = &render_middle_columns(&lumps.with_lump("TEXTURE1", list), 1)[0];
    // Row 84 shows sky row 100.
    assert_eq!(column[111..113], [PINK, PURPLE]);
}

#[test]
fn masked_post_longer_than_128_texels_does_not_wrap() {
    let post = [vec![0, 200, 0], vec![PINK; 128], vec![PURPLE; 72], vec![0, 0xff]].concat();
    let patch = [encode_i16s(&[64, 200, 0, 0]), encode_i32s(&[8 + 4 * 64; 64]), post].concat();
    let lumps = build_map_with_wall("LONG", 2, 200).with_lump("LONGPOST", patch);
    let lumps = add_textures(lumps, &[("LONG", 200, &[("LONGPOST", 0, 0)])]);
    // At 224 units, 72 texels cover 51.4 rows.
    assert!(matches!(count_marker_rows(&lumps), [_, 51..=52]));
}

#[test]
fn texture_with_thousands_of_patches_draws_the_last() {
    let patches = [vec![("PURPLE", 0, 0); 3000], vec![("PINK", 0, 0)]].concat();
    let lumps = add_textures(build_map_with_wall("MANY", 1, 128), &[("MANY", 32, &patches)]);
    assert!(matches!(count_marker_rows(&lumps), [(85..), 0]));
}

#[test]
fn texture_list_with_too_many_shared_patch_records_is_refused() {
    let record =
        [encode_name("SHARED"), encode_i16s(&[0, 0, 64, 128, 0, 0, 32_767]), vec![0; 10 * 32_767]].concat();
    let list = [encode_i32s(&[300]), encode_i32s(&[4 + 4 * 300; 300]), record].concat();
    let error = WadBuilder::default().with_lump("TEXTURE2", list).build_content_on(2).unwrap_err();
    assert!(error.to_string().contains("8388608 patches in a texture list"), "{error}");
}

#[test]
fn textures_and_menu_are_drawn_after_the_caches_are_full() {
    // Each HUGE texture decodes to 8.3 MB. 84 of them exceed the shared and overflow caches, 640 MiB together.
    let names = Vec::from_iter((0..84).map(|index| &*format!("HUGE{index}").leak()));
    let build_sector = |texture| TestSector {
        width: 2,
        east: TestLinedef { texture: Some(texture), ..TestLinedef::default() },
        ..TestSector::default()
    };
    let first_sector = TestSector { width: 256, ..build_sector("NEAREST") };
    let sectors = [first_sector]
        .into_iter()
        .chain(names.iter().copied().map(build_sector))
        .chain([TestSector::default()]);
    let lumps = TestMapBuilder::new(sectors).lumps().with_lump("PINK", encode_patch(64, 32, PINK));
    let lumps = lumps
        .with_lump("HUGE", encode_patch(4096, 16 * 127, PURPLE))
        .with_lump("M_DOOM", encode_patch(8, 8, MENU_COLOR));
    let huge_textures = names.iter().map(|&name| (name, 16 * 127, &[("HUGE", 0, 0)][..]));
    let textures = Vec::from_iter(huge_textures.chain([("NEAREST", 32, &[("PINK", 0, 0)][..])]));
    let lumps = add_wide_textures(lumps, 4096, &textures)
        .with_lump("COLORMAP", Vec::from_iter((0..34 * 256).map(|index| index as u8)));
    let mut doom = start_level(&lumps.build_content(), MAP01);
    // Masked textures are decoded from far to near, so NEAREST is decoded when both caches are full.
    for frame_index in 0..2 {
        doom.tick();
        let frame = doom.draw(View::default()).to_rows();
        assert!(
            count_pixels(&frame, PINK) > 900 && count_pixels(&frame, PURPLE) > 5000,
            "frame {frame_index}"
        );
        assert_eq!(count_pixels(&frame, MENU_COLOR) > 0, frame_index == 1);
        doom.input(Input::KeyDown(Key::ESCAPE));
    }
}
