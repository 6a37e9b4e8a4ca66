//! Tests of sprites and flats as PWADs store them.

use png::ColorType;

use super::textures::{add_textures, build_map_with_wall};
use crate::support::{TestMapBuilder, TestSector, WadBuilder, encode_i16s, encode_patch, load_freedoom};
use crate::{
    PINK, PURPLE, assert_warns, count_pixels, hold_actions, render_middle_columns, render_view, start_level,
};

/// A palette index that the test maps do not otherwise show.
const BLUE: u8 = 200;
const GREEN: u8 = 112;
const IMP: i32 = 3001;

fn is_color_visible(lumps: &WadBuilder, color: u8) -> bool {
    render_view(lumps).iter().filter(|&&pixel| pixel == color).count() > 100
}

fn add_marked_lumps(lumps: WadBuilder, [start, end]: [&str; 2], art: WadBuilder) -> WadBuilder {
    lumps.with_lump(start, []).with_lumps(art).with_lump(end, []).without_lump("")
}

#[test]
fn flats_are_found_with_any_namespace_markers() {
    let markers = [
        ["F_START", "F_END"],
        ["FF_START", "FF_END"],
        ["FF_START", "F_END"],
        ["FF_START", ""],
        ["", "F_END"],
        ["", ""],
    ];
    for floor_flat in ["FLOOR4_8", "NEWFLAT"] {
        let map = TestMapBuilder::new([TestSector { floor_flat, ..TestSector::default() }]).lumps();
        assert!(!is_color_visible(&map, BLUE));
        for markers in markers {
            let lumps = add_marked_lumps(
                map.clone(),
                markers,
                WadBuilder::default().with_lump(floor_flat, [BLUE; 4096]),
            );
            assert_warns(&lumps, &[]);
            assert!(is_color_visible(&lumps, BLUE), "{floor_flat} {markers:?}");
        }
    }
}

#[test]
fn single_sprite_is_replaced_with_any_namespace_markers() {
    const CANDELABRA: i32 = 35;
    let map = TestMapBuilder::with_plain_sectors(1).with_thing(CANDELABRA, 128, 0).lumps();
    assert!(!is_color_visible(&map, BLUE));
    for markers in [
        ["S_START", "S_END"],
        ["SS_START", "SS_END"],
        ["SS_START", "S_END"],
        ["SS_START", ""],
        ["", "S_END"],
        ["", ""],
    ] {
        let lumps = add_marked_lumps(
            map.clone(),
            markers,
            WadBuilder::default().with_lump("CBRAA0", encode_patch(30, 60, BLUE)),
        );
        assert_warns(&lumps, &[]);
        assert!(is_color_visible(&lumps, BLUE), "{markers:?}");
    }
}

#[test]
fn replacing_one_rotation_keeps_the_other_rotations() {
    let front = WadBuilder::default()
        .with_lump("TROOA5", encode_patch(30, 60, BLUE))
        .with_lump("TROOB5", encode_patch(30, 60, BLUE));
    let build_map_with_imp = |degrees| {
        let mut rooms = TestMapBuilder::with_plain_sectors(2).with_thing(IMP, 200, 0);
        rooms.things[1].degrees = degrees;
        rooms.lumps()
    };
    assert!(is_color_visible(
        &add_marked_lumps(build_map_with_imp(0), ["SS_START", "SS_END"], front.clone()),
        BLUE
    ));
    assert!(
        render_view(&add_marked_lumps(build_map_with_imp(45), ["SS_START", "SS_END"], front))
            == render_view(&build_map_with_imp(45))
    );
}

#[test]
fn replaced_first_or_last_flat_stays_in_its_animation() {
    for name in ["NUKAGE1", "NUKAGE3"] {
        let map =
            TestMapBuilder::new([TestSector { ceiling_flat: "NUKAGE2", ..TestSector::default() }]).lumps();
        let lumps = add_marked_lumps(
            map,
            ["FF_START", "FF_END"],
            WadBuilder::default().with_lump(name, [PINK; 4096]),
        );
        assert_warns(&lumps, &[]);
        assert_eq!(
            render_middle_columns(&lumps, 24).iter().filter(|column| column[0] == PINK).count(),
            8,
            "{name}"
        );
    }
}

#[test]
fn animation_with_replaced_frame_excludes_unrelated_flats() {
    let collect_floor_colors = |replaced: &str| {
        let iwad_frames = ["NUKAGE1", "NUKAGE2", "NUKAGE3"]
            .map(|name| WadBuilder::default().with_lump(name, [GREEN; 4096]));
        let base = add_marked_lumps(
            WadBuilder::default(),
            ["FF_START", "FF_END"],
            iwad_frames.into_iter().reduce(WadBuilder::with_lumps).unwrap(),
        );
        let base = base.with_lump("OTHER", [0; 4096]);
        let map =
            TestMapBuilder::new([TestSector { floor_flat: "NUKAGE1", ..TestSector::default() }]).lumps();
        let lumps = add_marked_lumps(
            map,
            ["FF_START", "FF_END"],
            WadBuilder::default().with_lump(replaced, [BLUE; 4096]),
        );
        let content =
            doom_sim::Content::new(load_freedoom(2), [base.build_pwad(), lumps.build_pwad()], [], None)
                .unwrap();
        let mut doom = start_level(&content.into(), crate::support::MAP01);
        let colors = (0..12).map(|_| {
            hold_actions(&mut doom, &[], 8);
            doom.draw(Default::default()).to_rows()[320 * 165 + 20]
        });
        colors.collect::<std::collections::BTreeSet<_>>()
    };
    for replaced in ["NUKAGE1", "NUKAGE3"] {
        assert_eq!(collect_floor_colors(replaced), [GREEN, BLUE].into(), "{replaced}");
    }
}

#[test]
fn flat_animation_in_reverse_order_is_not_animated() {
    let map = TestMapBuilder::new([TestSector { ceiling_flat: "NUKAGE1", ..TestSector::default() }]).lumps();
    let flats = WadBuilder::default().with_lump("NUKAGE3", [PURPLE; 4096]).with_lump("NUKAGE1", [PINK; 4096]);
    let lumps = add_marked_lumps(map, ["FF_START", "FF_END"], flats);
    assert_warns(&lumps, &["NUKAGE1"]);
    assert!(render_middle_columns(&lumps, 40).iter().all(|column| column[0] == PINK));
}

#[test]
fn truncated_sprite_is_reported_and_not_drawn() {
    const BARREL: i32 = 2035;
    let build_map_with_barrel = |bytes: &[u8]| {
        let map = TestMapBuilder::with_plain_sectors(1).with_thing(BARREL, 160, 0).lumps();
        add_marked_lumps(map, ["S_START", "S_END"], WadBuilder::default().with_lump("BAR1A0", bytes))
    };
    let patch = encode_patch(16, 32, PINK);
    assert!(count_pixels(&render_middle_columns(&build_map_with_barrel(&patch), 1)[0], PINK) > 30);
    assert_warns(&build_map_with_barrel(&patch[..20]), &["BAR1A0"]);
    assert_eq!(count_pixels(&render_middle_columns(&build_map_with_barrel(&patch[..20]), 1)[0], PINK), 0);
}

#[test]
fn oversized_and_truncated_png_sprites_are_reported() {
    let art = WadBuilder::default()
        .with_lump("TROOA1", encode_i16s(&[30_000, 30_000, 0, 0]))
        .with_lump("TROOB1", *b"\x89PNG\r\n\x1a\n");
    let lumps = add_marked_lumps(
        TestMapBuilder::with_plain_sectors(1).with_thing(IMP, 128, 0).lumps(),
        ["S_START", "S_END"],
        art,
    );
    assert_warns(&lumps, &["TROOB1: it is a PNG", "TROOA1: it is over the limit of 4096"]);
    crate::walk_forward(&lumps);
}

/// Encodes a PNG with a `grAb` chunk. `samples` holds the pixels of one row, which every row repeats.
fn encode_png(color_type: ColorType, samples: &[u8], height: u32, offsets: [i32; 2]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, (samples.len() / color_type.samples()) as u32, height);
    encoder.set_color(color_type);
    if color_type == ColorType::Indexed {
        encoder.set_palette([[0; 3], get_rgb(PINK)].concat());
        encoder.set_trns(vec![0]);
    }
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_chunk(png::chunk::ChunkType(*b"grAb"), offsets.map(i32::to_be_bytes).as_flattened())
        .unwrap();
    writer.write_image_data(&samples.repeat(height as usize)).unwrap();
    writer.finish().unwrap();
    bytes
}

fn get_rgb(palette_index: u8) -> [u8; 3] {
    WadBuilder::default().build_content().find_lump("PLAYPAL").unwrap().as_chunks().0
        [usize::from(palette_index)]
}

fn draw_first_frame(lumps: &WadBuilder) -> Vec<u8> {
    let mut doom = start_level(&lumps.build_content(), crate::support::MAP01);
    doom.tick();
    doom.draw(Default::default()).to_rows()
}

#[test]
fn png_sprite_matches_the_equivalent_patch() {
    const BARREL: i32 = 2035;
    let draw_barrel = |bytes: Vec<u8>| {
        let sprites = WadBuilder::default().with_lump("BAR1A0", bytes.clone()).with_lump("BAR1B0", bytes);
        let lumps = add_marked_lumps(
            TestMapBuilder::with_plain_sectors(1).with_thing(BARREL, 160, 0).lumps(),
            ["S_START", "S_END"],
            sprites,
        );
        assert_warns(&lumps, &[]);
        render_view(&lumps)
    };
    // A patch of 16 opaque columns and then empty ones, whose offsets point at the final end-of-column byte.
    let build_patch = |width: usize| {
        let mut bytes = encode_patch(width as i32, 32, PINK);
        let empty_column = (bytes.len() as u32 - 1).to_le_bytes();
        bytes[8..8 + 4 * width].as_chunks_mut().0[16..].fill(empty_column);
        bytes[4] = 8;
        bytes
    };
    let [red, green, blue] = get_rgb(PINK);
    // The last two have transparent columns on the right. The RGBA color is not exactly in the palette.
    for (color_type, samples) in [
        (ColorType::Rgb, [red, green, blue].repeat(16)),
        (
            ColorType::Rgba,
            [[red ^ 1, green ^ 1, blue, 200].repeat(16), [255, 255, 255, 50].repeat(4)].concat(),
        ),
        (ColorType::Indexed, [vec![1; 16], vec![0; 4]].concat()),
    ] {
        let expected = draw_barrel(build_patch(samples.len() / color_type.samples()));
        assert!(draw_barrel(encode_png(color_type, &samples, 32, [8, 32])) == expected, "{color_type:?}");
    }
}

#[test]
fn png_status_bar_is_drawn_at_its_offsets() {
    let draw_status_bar =
        |bytes| draw_first_frame(&TestMapBuilder::with_plain_sectors(1).lumps().with_lump("STBAR", bytes));
    let frame = draw_status_bar(encode_png(ColorType::Indexed, &[1; 3], 2, [-1, -30]));
    let pink_pixels = Vec::from_iter((0..frame.len()).filter(|&index| frame[index] == PINK));
    assert_eq!(pink_pixels, [198, 199].map(|y| [1, 2, 3].map(|x| y * 320 + x)).concat());

    let frame = draw_status_bar(encode_png(ColorType::Grayscale, &[255; 3], 2, [0, -30]));
    assert_eq!(get_rgb(frame[199 * 320]), [255; 3]);
}

#[test]
fn png_flat_is_resampled_to_64_by_64() {
    let draw_floor = |bytes: Vec<u8>| {
        let flats = WadBuilder::default().with_lump("FLOOR4_8", bytes);
        let lumps =
            add_marked_lumps(TestMapBuilder::with_plain_sectors(1).lumps(), ["FF_START", "FF_END"], flats);
        assert_warns(&lumps, &[]);
        render_view(&lumps)
    };
    let row = [get_rgb(PINK).repeat(64), get_rgb(PURPLE).repeat(64)].concat();
    let flat = [[PINK; 32], [PURPLE; 32]].concat().repeat(64);
    assert!(draw_floor(encode_png(ColorType::Rgb, &row, 128, [0, 0])) == draw_floor(flat));
}

#[test]
fn png_wall_patch_matches_the_equivalent_patch() {
    let draw_wall = |bytes: Vec<u8>| {
        let lumps = build_map_with_wall("WALL", 1, 128).with_lump("PATCH", bytes);
        let lumps = add_textures(lumps, &[("WALL", 128, &[("PURPLE", 0, 0), ("PATCH", -8, 16)])]);
        assert_warns(&lumps, &[]);
        render_view(&lumps)
    };
    assert!(
        draw_wall(encode_png(ColorType::Indexed, &[1; 40], 50, [5, 5]))
            == draw_wall(encode_patch(40, 50, PINK))
    );
}

#[test]
fn invalid_png_is_reported_and_the_replaced_lump_is_drawn() {
    let (map, png) = (
        TestMapBuilder::with_plain_sectors(1).lumps(),
        encode_png(ColorType::Indexed, &[1; 320], 32, [0, 0]),
    );
    let mut corrupt_png = png.clone();
    corrupt_png[png.windows(4).position(|window| window == b"IDAT").unwrap() + 4..][..8].fill(0xff);
    for (bytes, expected_warning) in [
        (corrupt_png, "STBAR: it is a PNG that cannot be decoded"),
        (png[..png.len() - 20].to_vec(), "STBAR: it is a PNG that cannot be decoded"),
        (encode_png(ColorType::Indexed, &[1; 5000], 1, [0, 0]), "STBAR: it is over the limit of 4096"),
    ] {
        let lumps = map.clone().with_lump("STBAR", bytes);
        assert_warns(&lumps, &[expected_warning]);
        assert!(draw_first_frame(&lumps) == draw_first_frame(&map), "{expected_warning}");
    }
}
