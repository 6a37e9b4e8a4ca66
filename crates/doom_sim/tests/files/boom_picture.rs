//! Tests of Boom's transfers, colormaps, translucency and texture tiling, at several resolutions and SIMD levels.

use doom_sim::*;

use super::textures::{add_textures, add_wide_textures, build_map_with_wall};
use crate::support::{MAP01, TestLinedef, TestMapBuilder, TestSector, WadBuilder, encode_name, encode_patch};
use crate::{PINK, PURPLE};

const BOOM: CompatibilityLevel = CompatibilityLevel::Boom;
const VANILLA: CompatibilityLevel = CompatibilityLevel::Vanilla(GameVersion::V1_9);
/// The colors of the flats of the first sector and of a control sector.
const OWN_FLOOR: u8 = 10;
const OWN_CEILING: u8 = 50;
const CONTROL_FLOOR: u8 = 90;
const CONTROL_CEILING: u8 = 130;
/// Pixels of the first sector, left of the weapon. The horizon is row 84, and the eye is 41 units high.
const CEILING_PIXEL: [usize; 2] = [100, 12];
const WALL_PIXEL: [usize; 2] = [100, 75];
const FLOOR_PIXEL: [usize; 2] = [100, 160];
/// The front sidedef of the control sector's linedef in [`build_transfer_map`], and the offsets of its fields.
const TRANSFER_SIDEDEF: usize = 11;
const UPPER: usize = 4;
const LOWER: usize = 12;
const MIDDLE: usize = 20;
const SIMD_LEVELS: [Vectors; 4] = [Vectors::Best, Vectors::Avx2, Vectors::Sse4, Vectors::Baseline];
const SOULSPHERE: i32 = 2013;
const MEDIKIT: i32 = 2012;

/// Builds 34 colormaps from a function of the colormap index and the color.
fn build_colormaps(map_color: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    (0..34 * 256).map(|index| map_color((index / 256) as u8, index as u8)).collect()
}

fn disable_lighting(lumps: WadBuilder) -> WadBuilder {
    lumps.with_lump("COLORMAP", build_colormaps(|_, color| color))
}

fn set_sidedef_name(lumps: WadBuilder, sidedef: usize, field: usize, name: &str) -> WadBuilder {
    lumps
        .edit_lump("SIDEDEFS", |bytes| bytes[sidedef * 30 + field..][..8].copy_from_slice(&encode_name(name)))
}

/// A first sector with tag 1 behind a closed sector, and then `control`, whose linedef has `special` and tag 1.
fn build_transfer_map(special: i32, control: TestSector) -> TestMapBuilder {
    let east = TestLinedef::with_special(special, 1);
    TestMapBuilder::new([
        TestSector { tag: 1, floor_flat: "OWNF", ceiling_flat: "OWNC", ..TestSector::default() },
        TestSector { ceiling: 0, ..TestSector::default() },
        TestSector { east, floor_flat: "CONTROLF", ceiling_flat: "CONTROLC", ..control },
    ])
}

fn build_lumps(map: &TestMapBuilder) -> WadBuilder {
    let flats = [
        ("OWNF", OWN_FLOOR),
        ("OWNC", OWN_CEILING),
        ("CONTROLF", CONTROL_FLOOR),
        ("CONTROLC", CONTROL_CEILING),
    ];
    disable_lighting(
        flats.into_iter().fold(map.lumps(), |lumps, (name, color)| lumps.with_lump(name, [color; 4096])),
    )
}

/// Replaces every frame of `sprite` with a pink rectangle.
fn replace_sprite(lumps: WadBuilder, sprite: &str, height: i32) -> WadBuilder {
    let add_frame = |lumps: WadBuilder, letter| {
        lumps.with_lump(&format!("{sprite}{letter}0"), encode_patch(64, height, PINK))
    };
    ('A'..='D').fold(lumps.with_lump("SS_START", []), add_frame).with_lump("SS_END", [])
}

/// Returns the colors of the 320×200 `pixels`, and asserts that every SIMD level and a larger frame agree.
#[track_caller]
fn sample_pixels<const N: usize>(
    lumps: &WadBuilder,
    level: CompatibilityLevel,
    pixels: [[usize; 2]; N],
) -> [u8; N] {
    let options = Options {
        start: Start::Level(MAP01),
        melt: false,
        compatibility: level.into(),
        ..Options::default()
    };
    let mut doom = Doom::new(lumps.build_content(), options).unwrap();
    (0..20).for_each(|_| doom.tick());
    let mut sample_frame = |scale: usize, vectors| {
        let rows =
            doom.draw(View { vectors, ..View::sized(320 * scale as u32, 200 * scale as u32) }).to_rows();
        pixels.map(|[x, y]| rows[(y * 320 * scale + x) * scale])
    };
    let colors = sample_frame(1, Vectors::Best);
    for (scale, vectors) in [1, 3].into_iter().flat_map(|scale| SIMD_LEVELS.map(|vectors| (scale, vectors))) {
        assert_eq!(sample_frame(scale, vectors), colors, "scale {scale}, {vectors}");
    }
    colors
}

#[test]
fn light_transfers_light_one_plane_with_the_control_sectors_level() {
    // Each colormap adds its index to the color, so full light adds 0 and no light adds 31.
    let sample_planes = |special, level| {
        let lumps =
            build_lumps(&build_transfer_map(special, TestSector { light: 0, ..TestSector::default() }));
        let lumps = lumps.with_lump("COLORMAP", build_colormaps(|index, color| color.wrapping_add(index)));
        sample_pixels(&lumps, level, [FLOOR_PIXEL, CEILING_PIXEL])
    };
    assert_eq!(sample_planes(213, BOOM), [OWN_FLOOR + 31, OWN_CEILING]);
    assert_eq!(sample_planes(261, BOOM), [OWN_FLOOR, OWN_CEILING + 31]);
    assert_eq!(sample_planes(213, VANILLA), [OWN_FLOOR, OWN_CEILING]);
}

#[test]
fn fake_planes_show_the_viewers_zone() {
    let build_map = |floor, ceiling| {
        build_lumps(&build_transfer_map(242, TestSector { floor, ceiling, ..TestSector::default() }))
    };
    // At the real heights, these pixels are on the wall.
    let (above_horizon, below_horizon) = ([100, 60], [100, 105]);
    let (middle, below, above) = (build_map(30, 60), build_map(60, 100), build_map(10, 30));
    assert_eq!(sample_pixels(&middle, BOOM, [above_horizon, below_horizon]), [OWN_CEILING, OWN_FLOOR]);
    assert_eq!(sample_pixels(&below, BOOM, [above_horizon, FLOOR_PIXEL]), [CONTROL_CEILING, CONTROL_FLOOR]);
    assert_eq!(sample_pixels(&above, BOOM, [CEILING_PIXEL, below_horizon]), [CONTROL_CEILING, CONTROL_FLOOR]);
    assert_eq!(sample_pixels(&below, VANILLA, [CEILING_PIXEL, FLOOR_PIXEL]), [OWN_CEILING, OWN_FLOOR]);
}

#[test]
fn scroller_shifts_only_its_planes_flat() {
    // The linedef is 256 units long, so 20 tics scroll by 160 texels, which swaps the halves of the flat.
    let sample_planes = |special| {
        let halves = [[PINK; 2048], [PURPLE; 2048]].concat();
        let lumps = build_lumps(&build_transfer_map(special, TestSector::default()));
        sample_pixels(
            &lumps.with_lump("OWNF", halves.clone()).with_lump("OWNC", halves),
            BOOM,
            [[70, 160], [118, 12]],
        )
    };
    assert_eq!(sample_planes(0), [PINK, PINK]);
    assert_eq!(sample_planes(251), [PURPLE, PINK]);
    assert_eq!(sample_planes(250), [PINK, PURPLE]);
}

#[test]
fn sprite_is_cut_at_a_fake_floor() {
    // At 160 units, a height of 0 to 80 covers rows 125 to 45.
    let find_pink_rows = |floor| {
        let map = build_transfer_map(242, TestSector { floor, ..TestSector::default() })
            .with_thing(MEDIKIT, 192, 60);
        let lumps = replace_sprite(build_lumps(&map), "MEDI", 80);
        sample_pixels(&lumps, BOOM, [[100, 55], [100, 85], [100, 115]]).map(|color| color == PINK)
    };
    assert_eq!(find_pink_rows(0), [true, true, true]);
    assert_eq!(find_pink_rows(20), [true, true, false]);
    assert_eq!(find_pink_rows(60), [false, true, true]);
}

#[test]
fn viewers_zone_selects_the_colormap_of_the_whole_view() {
    let sample_view = |floor, ceiling, lower_name| {
        let lumps =
            build_lumps(&build_transfer_map(242, TestSector { floor, ceiling, ..TestSector::default() }));
        let mut lumps = lumps.with_lump("C_START", []);
        for (name, color) in [("ABOVE", 1), ("BETWEEN", 2), ("BELOW", 3)] {
            lumps = lumps.with_lump(name, build_colormaps(|_, _| color));
        }
        let names = [(UPPER, "ABOVE"), (MIDDLE, "BETWEEN"), (LOWER, lower_name)];
        let lumps = names.into_iter().fold(lumps.with_lump("C_END", []), |lumps, (field, name)| {
            set_sidedef_name(lumps, TRANSFER_SIDEDEF, field, name)
        });
        let content = lumps.build_content();
        assert!(
            content.check_level(MAP01).unwrap().iter().all(|warning| !warning.message.contains("texture"))
        );
        sample_pixels(&lumps, BOOM, [CEILING_PIXEL, FLOOR_PIXEL, [160, 160]])
    };
    assert_eq!(sample_view(10, 30, "BELOW"), [1; 3]);
    assert_eq!(sample_view(10, 100, "BELOW"), [2; 3]);
    assert_eq!(sample_view(60, 100, "BELOW"), [3; 3]);
    assert_eq!(sample_view(60, 100, "COLORMAP")[1], CONTROL_FLOOR);
    let palette = WadBuilder::default().build_content().find_lump("PLAYPAL").unwrap().to_vec();
    let [red, green, blue] = palette.as_chunks().0[usize::from(sample_view(60, 100, "WATERMAP")[1])];
    assert!(green > red && green > blue);
}

#[test]
fn sky_transfer_shows_the_upper_texture_and_can_mirror_it() {
    let sample_sky = |special, level| {
        let mut map = build_transfer_map(special, TestSector::default());
        map.rooms[0].ceiling_flat = "F_SKY1";
        let lumps = set_sidedef_name(build_lumps(&map), TRANSFER_SIDEDEF, UPPER, "NEWSKY");
        let lumps = lumps
            .with_lump("LEFT", encode_patch(512, 128, PINK))
            .with_lump("RIGHT", encode_patch(512, 128, PURPLE));
        let lumps = add_wide_textures(lumps, 1024, &[("NEWSKY", 128, &[("LEFT", 0, 0), ("RIGHT", 512, 0)])]);
        sample_pixels(
            &lumps.with_lump("RSKY1", encode_patch(1024, 128, 7)),
            level,
            [CEILING_PIXEL, [220, 12]],
        )
    };
    assert_eq!(sample_sky(272, BOOM), [PINK, PURPLE]);
    assert_eq!(sample_sky(271, BOOM), [PURPLE, PINK]);
    assert_eq!(sample_sky(0, BOOM), [7, 7]);
    assert_eq!(sample_sky(272, VANILLA), [7, 7]);
}

/// Builds a translucency table that gives `color` for pink over [`OWN_FLOOR`], and 0 for all else.
fn build_translucency_table(color: u8) -> Vec<u8> {
    let mut table = vec![0; 1 << 16];
    table[usize::from(OWN_FLOOR) * 256 + usize::from(PINK)] = color;
    table
}

#[test]
fn translucent_linedef_blends_its_middle_texture_by_the_named_table() {
    let sample_glass = |table_name, level| {
        let mut map = build_transfer_map(260, TestSector::default());
        (map.rooms[0].east.tag, map.rooms[0].east.texture) = (1, Some("GLASS"));
        map.rooms[1] = TestSector { floor_flat: "OWNF", ..TestSector::default() };
        let lumps = build_lumps(&map).with_lump("PANE", encode_patch(64, 128, PINK));
        let lumps = lumps
            .with_lump("TRANMAP", build_translucency_table(1))
            .with_lump("TINTED", build_translucency_table(2));
        let lumps = set_sidedef_name(lumps, TRANSFER_SIDEDEF, MIDDLE, table_name);
        sample_pixels(&add_textures(lumps, &[("GLASS", 128, &[("PANE", 0, 0)])]), level, [[120, 108]])[0]
    };
    assert_eq!(
        [sample_glass("TRANMAP", BOOM), sample_glass("-", BOOM), sample_glass("TINTED", BOOM)],
        [1, 1, 2]
    );
    assert_eq!(sample_glass("TINTED", VANILLA), PINK);
}

#[test]
fn mobjs_are_translucent_by_default_or_by_dehacked() {
    let sample_item = |editor_number, patch: &str, level| {
        let lumps =
            build_lumps(&build_transfer_map(0, TestSector::default()).with_thing(editor_number, 192, 60));
        let lumps = replace_sprite(replace_sprite(lumps, "MEDI", 80), "SOUL", 80);
        let lumps = lumps.with_lump("TRANMAP", build_translucency_table(1)).with_lump("DEHACKED", patch);
        sample_pixels(&lumps, level, [[100, 120]])[0]
    };
    assert_eq!([sample_item(SOULSPHERE, "", BOOM), sample_item(SOULSPHERE, "", VANILLA)], [1, PINK]);
    assert_eq!(sample_item(SOULSPHERE, "Thing 56\nBits = SPECIAL\n", BOOM), PINK);
    assert_eq!(sample_item(MEDIKIT, "", BOOM), PINK);
    assert_eq!(sample_item(MEDIKIT, "Thing 55\nBits = SPECIAL+TRANSLUCENT\n", BOOM), 1);
}

#[test]
fn default_translucency_is_the_nearest_color_to_a_weighted_mean() {
    let lumps = build_lumps(&build_transfer_map(0, TestSector::default()).with_thing(SOULSPHERE, 192, 60));
    let content = lumps.build_content();
    let palette = &content.find_lump("PLAYPAL").unwrap().as_chunks::<3>().0[..256];
    let compute_error = |&index: &usize| {
        let get_channel = |color: usize, channel: usize| i64::from(palette[color][channel]);
        let compute_mean = |channel| {
            2703 * get_channel(PINK.into(), channel) + 1393 * get_channel(OWN_FLOOR.into(), channel)
        };
        (0..3).map(|channel| (4096 * get_channel(index, channel) - compute_mean(channel)).pow(2)).sum::<i64>()
    };
    let expected = (0..256).rev().min_by_key(compute_error).unwrap() as u8;
    assert_eq!(sample_pixels(&replace_sprite(lumps, "SOUL", 80), BOOM, [[100, 120]]), [expected]);
}

#[test]
fn textures_repeat_at_their_own_size_only_at_booms_level() {
    for sector_count in [1, 2] {
        // The wall's texture column at screen column `x` is 128 + 1.4 × (`x` - 160): 80, 110 and 170.
        let lumps = disable_lighting(build_map_with_wall("WIDE", sector_count, 128));
        let lumps = add_wide_textures(lumps, 96, &[("WIDE", 32, &[("PINK", 0, 0), ("PURPLE", 64, 0)])]);
        let pixels = [[126, 30], [147, 30], [190, 30]];
        assert_eq!(sample_pixels(&lumps, BOOM, pixels), [PURPLE, PINK, PURPLE]);
        assert_eq!(sample_pixels(&lumps, VANILLA, pixels), [PINK; 3]);
    }
    // With an offset of 64, row 75 shows texel 138: row 42 of 96, or row 10 of 128.
    let lumps = disable_lighting(build_map_with_wall("SHORT", 1, 128)).with_i16("SIDEDEFS", 3 * 30 + 2, 64);
    let lumps = add_textures(lumps, &[("SHORT", 96, &[("PINK", 0, 0), ("PURPLE", 0, 32), ("PINK", 0, 64)])]);
    assert_eq!([BOOM, VANILLA].map(|level| sample_pixels(&lumps, level, [WALL_PIXEL])[0]), [PURPLE, PINK]);
}

#[test]
fn view_across_a_wide_map_has_no_gaps() {
    let mut map =
        TestMapBuilder::new([TestSector { width: 1000, ceiling: 4000, ..TestSector::default() }; 60]);
    for (x, degrees) in [(-29_900, 0), (29_900, 180)] {
        (map.west, map.things[0].x, map.things[0].degrees) = (-30_000, x, degrees);
        // Every colormap yields color 200, so any other color is an undrawn pixel.
        let mut doom =
            crate::start_level(&map.lumps().with_lump("COLORMAP", [200; 34 * 256]).build_content(), MAP01);
        doom.tick();
        for scale in [1, 4] {
            let rows = doom.draw(View::sized(320 * scale, 200 * scale)).to_rows();
            let gap_count =
                rows[..(320 * 168 * scale * scale) as usize].iter().filter(|&&pixel| pixel != 200).count();
            assert_eq!(gap_count, 0, "from x = {x}, at scale {scale}");
        }
    }
}
