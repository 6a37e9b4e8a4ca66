//! Tests of DOOM's graphics as Bevy assets.

use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy_doom::prelude::*;
use bevy_doom::sim::{Content, GraphicError, View};

use crate::shooting_range::shooting_range_game;
use crate::shooting_range::wad::{WadBuilder, encode_i16s, encode_i32s, encode_name};
use crate::support::*;

fn create_image_app() -> App {
    let mut app = create_app();
    app.init_asset::<Image>();
    app
}

fn get_image(app: &mut App, content: &Arc<Content>, graphic: Graphic) -> Result<DoomGraphic, GraphicError> {
    let content = content.clone();
    app.world_mut()
        .run_system_once(move |mut assets: DoomAssets| assets.get_image(&content, graphic))
        .unwrap()
}

fn get_pixels(app: &App, graphic: &DoomGraphic) -> Vec<[u8; 4]> {
    let image = app.world().resource::<Assets<Image>>().get(&graphic.image).unwrap();
    assert_eq!(image.size(), graphic.size);
    image.data.as_ref().unwrap().as_chunks().0.to_vec()
}

#[test]
fn title_patch_matches_title_screen() {
    let mut app = create_image_app();
    let title = get_image(&mut app, &load_freedoom(), Graphic::Patch("TITLEPIC".into())).unwrap();
    let rows = create_standalone_engine(&title_game()).draw(View::default()).to_rows();
    let content = load_freedoom();
    let palette = content.find_lump("PLAYPAL").unwrap().as_chunks::<3>().0;
    let expected = rows.into_iter().map(|index| palette[usize::from(index)]).map(|[r, g, b]| [r, g, b, 255]);
    assert!(get_pixels(&app, &title).into_iter().eq(expected));
    assert_eq!(title.compute_display_size(2.0).round(), vec2(640.0, 480.0));
}

#[test]
fn flats_and_textures_have_their_declared_size_and_transparency() {
    let mut app = create_image_app();
    let cases = [
        (Graphic::Flat("FLOOR4_8".into()), uvec2(64, 64), false),
        (Graphic::Texture("STARTAN3".into()), uvec2(128, 128), false),
        (Graphic::Texture("SUPPORT2".into()), uvec2(64, 128), false),
        (Graphic::Texture("MIDGRATE".into()), uvec2(128, 128), true),
    ];
    for (graphic, size, has_holes) in cases {
        let image = get_image(&mut app, &load_freedoom(), graphic).unwrap();
        assert_eq!(
            (image.size, get_pixels(&app, &image).contains(&[0; 4])),
            (size, has_holes),
            "{graphic:?}"
        );
    }
}

#[test]
fn texture_keeps_the_columns_past_a_power_of_two() {
    let names = [encode_i32s(&[1]), encode_name("TITLEPIC")].concat();
    // One texture of 24x8 texels, whose only patch is at (-100, -50).
    let record = [encode_name("ODD"), encode_i16s(&[0, 0, 24, 8, 0, 0, 1, -100, -50, 0, 1, 0])].concat();
    let list = [encode_i32s(&[1, 8]), record].concat();
    let content =
        WadBuilder::default().with_lump("PNAMES", names).with_lump("TEXTURE1", list).build_content();

    let mut app = create_image_app();
    let [texture, patch] = [Graphic::Texture("ODD".into()), Graphic::Patch("TITLEPIC".into())]
        .map(|graphic| get_image(&mut app, &content, graphic).unwrap());
    let patch = get_pixels(&app, &patch);
    let expected = patch.chunks(320).skip(50).take(8).flat_map(|row| &row[100..124]);
    assert!(get_pixels(&app, &texture).iter().eq(expected));
}

#[test]
fn graphics_that_select_one_lump_share_one_image() {
    let (mut app, kind) = (create_image_app(), ThingKind::Imp);
    let graphics = [
        Graphic::Patch("TROOA1".into()),
        Graphic::Thing { kind, rotation: 0 },
        Graphic::SpriteFrame { kind, frame: 0, rotation: 0 },
        Graphic::SpriteFrame { kind, frame: 1, rotation: 0 },
    ];
    let [patch, thing, first, second] =
        graphics.map(|graphic| get_image(&mut app, &load_freedoom(), graphic).unwrap());
    assert!(patch == thing && patch == first && patch != second);
    assert!(patch.origin.x > 0 && patch.origin.y > patch.size.y as i32 / 2, "{patch:?}");
}

#[test]
fn mirrored_rotation_reverses_each_row() {
    let (mut app, content) = (create_image_app(), load_freedoom());
    assert!(content.find_lump("SARGA2A8").is_some());
    let [plain, mirrored] = [1, 7].map(|rotation| {
        get_image(&mut app, &content, Graphic::Thing { kind: ThingKind::Demon, rotation }).unwrap()
    });
    let mut expected = get_pixels(&app, &plain);
    expected.chunks_mut(plain.size.x as usize).for_each(<[_]>::reverse);
    assert!(get_pixels(&app, &mirrored) == expected && get_pixels(&app, &plain) != expected);
}

#[test]
fn text_is_its_glyphs_side_by_side() {
    let (mut app, content) = (create_image_app(), load_freedoom());
    let [h, i] = ['h', 'I'].map(|letter| get_image(&mut app, &content, Graphic::Glyph(letter)).unwrap());
    let render_text = |mut assets: DoomAssets| assets.render_text(&load_freedoom(), "Hi é\nH");
    let text = app.world_mut().run_system_once::<_, Result<_, _>, _>(render_text).unwrap().unwrap();
    assert_eq!(text.size.x, h.size.x + i.size.x + 8);
    let count_opaque = |graphic| get_pixels(&app, graphic).iter().filter(|pixel| pixel[3] > 0).count();
    assert_eq!(count_opaque(&text), 2 * count_opaque(&h) + count_opaque(&i));

    assert_eq!(content.render_text("").unwrap().width, 1);
    assert!(matches!(content.render_text(&"W".repeat(5000)), Err(GraphicError::TextTooLarge { .. })));
}

#[test]
fn missing_or_invalid_graphic_is_an_error() {
    let mut app = create_image_app();
    let missing = [
        Graphic::Patch("NOSUCH".into()),
        Graphic::Flat("STARTAN3".into()),
        Graphic::Texture("-".into()),
        Graphic::Thing { kind: ThingKind::Imp, rotation: 8 },
        Graphic::SpriteFrame { kind: ThingKind::Imp, frame: 255, rotation: 0 },
        Graphic::Glyph('é'),
    ];
    for graphic in missing {
        assert_eq!(get_image(&mut app, &load_freedoom(), graphic), Err(GraphicError::Missing(graphic)));
    }
    for graphic in ["E1M1", "GENMIDI"].map(|name| Graphic::Patch(name.into())) {
        assert_eq!(get_image(&mut app, &load_freedoom(), graphic), Err(GraphicError::Invalid(graphic)));
    }
}

#[test]
fn images_are_freed_with_their_content() {
    let mut app = create_image_app();
    let content = shooting_range_game().content.unwrap();
    let id = get_image(&mut app, &content, Graphic::Glyph('A')).unwrap().image.id();
    run_tics(&mut app, 3);
    assert!(app.world().resource::<Assets<Image>>().contains(id));
    drop(content);
    run_tics(&mut app, 3);
    assert!(!app.world().resource::<Assets<Image>>().contains(id));
}

#[cfg(feature = "audio")]
#[test]
fn sound_effect_is_decoded_once_with_its_sample_rate() {
    use bevy_kira_audio::AudioSource;

    let mut app = create_app();
    if !app.world().contains_resource::<Assets<AudioSource>>() {
        app.init_asset::<AudioSource>();
    }
    let [first, second, missing, invalid] = ["DSPISTOL", "DSPISTOL", "NOSUCH", "PLAYPAL"].map(|lump| {
        let get_effect = move |mut sounds: DoomSounds| sounds.get_effect(&load_freedoom(), lump);
        app.world_mut().run_system_once(get_effect).unwrap()
    });
    assert_eq!((&first, missing, invalid), (&second, None, None));
    let source = app.world().resource::<Assets<AudioSource>>().get(&first.unwrap()).unwrap();
    let header = *load_freedoom().find_lump("DSPISTOL").unwrap().first_chunk::<4>().unwrap();
    assert_eq!(source.sound.sample_rate, u16::from_le_bytes([header[2], header[3]]).into());
}
