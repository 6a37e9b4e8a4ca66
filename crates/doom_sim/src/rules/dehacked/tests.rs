//! Tests DeHackEd parsing: every block type, every text encoding, and the warnings for invalid lines.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::math::Fixed;
use crate::rules::*;
use crate::wad::{LevelId, LoadErrorKind, Warnings};

const SAMPLE: &str = "Patch File for DeHackEd v3.0
Doom version = 19
Patch format = 6

# A comment.
Thing 12 (Imp)
ID # = 5000
Hit points = 75
Width = 1966080
Alert sound = 0
Bits = SOLID+SHOOTABLE | 512

Frame 442
Sprite subnumber = 32770
Duration = 3

Pointer 0 (Frame 443)
Codep Frame = 444

Weapon 1 (Pistol)
Ammo type = 2
Deselect frame = 20

Ammo 2 (Cells)
Per ammo = 7

Misc 0
BFG Cells/Shot = 3
Monsters Infight = 221

Cheat 0
Ammo = more

Text 46 9
are you sure you want to
quit this great game?1
2
3
4
5

Text 4 4
TROOIMPS

[STRINGS]
GOTARMOR = 1\\n2 \\
    3

[PARS]
par 1 2 99
par 7 88 # a comment

[CODEPTR]
FRAME 444 = NULL
Frame 445 = A_FireCGun
";

fn apply_patch(bytes: impl AsRef<[u8]>) -> (Rules, Vec<String>) {
    let (mut rules, mut warnings) = (Rules::build_vanilla(), Warnings::default());
    rules.apply_dehacked("test.deh", None, bytes.as_ref(), &mut warnings).unwrap();
    (rules, warnings.into_vec().into_iter().map(|warning| warning.message).collect())
}

#[test]
fn every_block_type_is_applied() {
    let (rules, warnings) = apply_patch(SAMPLE);
    assert_eq!(warnings, [""; 0]);
    let (imp, stand) = (rules[ThingKind::Imp], StateId::IMP_STAND);
    assert_eq!((imp.health, imp.radius, imp.see_sound), (75, Fixed::from_int(30), None));
    assert_eq!(imp.flags, ThingFlags::SOLID | ThingFlags::SHOOTABLE | ThingFlags::NO_GRAVITY);
    assert_eq!([5000, 3001].map(|number| rules.find_thing_kind(number, false)), [Some(ThingKind::Imp), None]);
    assert_eq!((rules[stand].frame, rules[stand].is_full_bright, rules[stand].tics), (2, true, 3));
    let actions = [
        Some(StateAction::Actor(ActorAction::Chase)),
        None,
        Some(StateAction::Weapon(WeaponAction::FireChaingun)),
    ];
    assert_eq!([443, 444, 445].map(|number| rules.states[number].action), actions);
    let pistol = rules[Weapon::Pistol];
    assert_eq!((pistol.ammo, pistol.raise_state), (Some(Ammo::Cells), StateId::SHOTGUN_RAISE));
    assert_eq!((rules[Ammo::Cells].clip, rules.misc.bfg_cells_per_shot), (7, 3));
    assert!(rules.misc.species_infighting);
    assert_eq!(rules.get_cheat_code(Cheat::Ammo), "more");
    assert_eq!(
        [StringId::Quit, StringId::GotArmor].map(|text| rules.get_string(text)),
        ["1\n2\n3\n4\n5", "1\n2 3"]
    );
    assert_eq!(&rules.sprite_names()[SpriteId::Troo as usize], b"IMPS");
    assert_eq!([LevelId::new(1, 2), LevelId::new(0, 7)].map(|level| rules.par_seconds(level)), [99, 88]);
}

#[test]
fn encoding_case_and_whitespace_do_not_affect_result() {
    let variants = [
        SAMPLE.replace('\n', "\r\n").into_bytes(),
        SAMPLE.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{SAMPLE}").into_bytes(),
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        SAMPLE.to_uppercase().into_bytes(),
        SAMPLE.to_lowercase().into_bytes(),
        SAMPLE.replace(" = ", "\t=").into_bytes(),
        SAMPLE.replace("\n\n", "\n").into_bytes(),
        SAMPLE.replace("Hit points", "\n  Hit  points").into_bytes(),
        SAMPLE[SAMPLE.find("Thing").unwrap()..].trim_end().into(),
        [b"# \xdb\xb2\xb1\xb0\n", SAMPLE.as_bytes(), b"\x1a"].concat(),
    ];
    let expected = format!("{:?}", apply_patch(SAMPLE));
    for (number, variant) in variants.iter().enumerate() {
        assert!(
            format!("{:?}", apply_patch(variant)) == expected,
            "variant {number}: {:?}",
            apply_patch(variant).1
        );
    }
}

#[test]
fn carriage_return_counts_as_one_character_in_text_block() {
    let (rules, warnings) = apply_patch("Text 8 3\r\nBerserk!a\rb\r\n\r\nAmmo 0\r\nMax ammo = 1\r\n");
    assert_eq!(
        (rules.get_string(StringId::GotBerserk), rules[Ammo::Bullets].max, warnings),
        ("a\nb", 1, vec![])
    );
}

#[test]
fn text_block_with_wrong_length_does_not_affect_later_blocks() {
    for lengths in ["20 2", "20 7", "20 4000", "21 4", "19 4"] {
        let (rules, warnings) =
            apply_patch(format!("Text {lengths}\nPicked up the armor.Vest\n\nAmmo 0\nMax ammo = 1\n"));
        assert_eq!(
            (rules.get_string(StringId::GotArmor), rules[Ammo::Bullets].max),
            ("Vest", 1),
            "{lengths}"
        );
        assert!(matches!(&warnings[..], [only] if only.starts_with("line 1: ")), "{lengths}: {warnings:?}");
    }
    assert_eq!(apply_patch("Text 99999999999 5\nabc\n\nAmmo 0\nMax ammo = 1\n").0[Ammo::Bullets].max, 1);
}

#[test]
fn sounds_music_and_lumps_are_renamed_by_vanilla_name() {
    let (rules, warnings) = apply_patch(
        "Text 6 3\npistolpew\nText 8 5\nTITLEPICCOVER\nText 8 5\nSTTNUM%dBIG%d\n\
         [MUSIC]\nrunnin = stalks\nstalks = runnin\n[SPRITES]\nPOSS = TROO\n[SOUNDS]\noof = ugh\n",
    );
    assert_eq!(warnings, [""; 0]);
    assert_eq!(
        [Sound::Chaingun, Sound::Oof].map(|sound| rules.sound_lump(sound)),
        ["DSPEW".into(), "DSUGH".into()]
    );
    assert_eq!(
        [Music::Map01, Music::Map02].map(|song| rules.music_lump(song)),
        ["D_STALKS".into(), "D_RUNNIN".into()]
    );
    assert_eq!(
        ["TITLEPIC", "STTNUM7", "HELP"].map(|name| rules.resolve_lump_name(name)),
        ["COVER", "BIG7", "HELP"].map(Into::into)
    );
}

#[test]
fn short_cheat_sequence_ends_at_terminator() {
    assert_eq!(apply_patch(b"Cheat 0\nGod mode = Om\xff\xff\n").0.get_cheat_code(Cheat::God), "om");
}

#[test]
fn invalid_lines_are_reported_with_line_numbers() {
    let (rules, warnings) = apply_patch(
        "Thing 500\nMass = 1\nThing 1\nDeath frame = 9999\nMass = heavy\nGib health = 5\nSpeed = 3\n\
         Text 11 3\nDOOM\naborts123\n[CODEPTR]\nFRAME 1 = Mushroom\n[HELPER]\ntype = 1\nINCLUDE other.bex\n",
    );
    let expected = [
        "line 1: skipped `Thing 500`: there is no such thing",
        "line 4: skipped `Death frame = 9999`: there is no such frame",
        "line 5: skipped `Mass = heavy`: expected a 32-bit number",
        "line 6: skipped `Gib health = 5`: there is no such field",
        "line 12: skipped `FRAME 1 = Mushroom`: the action needs MBF or MBF21, so the state now has no action",
        "line 13: skipped `[HELPER]`: there is no such section",
        "line 15: skipped `INCLUDE other.bex`: INCLUDE is not supported; load both DeHackEd patches",
        "line 8: the replaced string is never displayed",
    ];
    assert_eq!(warnings, expected);
    assert_eq!((rules[ThingKind::Player].mass, rules[ThingKind::Player].speed), (100, 3));
}

#[test]
fn number_is_read_up_to_first_non_digit() {
    let cases = [
        ("77.0", 77, None),
        ("-3.00", -3, None),
        ("+5.", 5, None),
        ("0x1F", 31, None),
        ("2.9", 2, Some(".9")),
        ("1,000", 1, Some(",000")),
        ("40 kg", 40, Some(" kg")),
    ];
    for (value, expected_mass, suffix) in cases {
        let (rules, warnings) = apply_patch(format!("Thing 1\nMass = {value}\nBits = 6.0\n"));
        let player = rules[ThingKind::Player];
        assert_eq!((player.mass, player.flags.bits()), (expected_mass, 6), "{value}");
        let expected = suffix.map(|suffix| format!("line 2: ignored `{suffix}` after the integer in `Mass`"));
        assert_eq!(warnings, Vec::from_iter(expected));
    }
}

/// This takes minutes if each block scans the rest of the file.
#[test]
fn maximum_size_patch_of_overlong_text_blocks_is_parsed() {
    let block = "Text 99999999 9\n";
    let patch = block.repeat(MAX_DEHACKED_SIZE / block.len() - 4) + "\nAmmo 0\nMax ammo = 1\n";
    assert_eq!(apply_patch(patch).0[Ammo::Bullets].max, 1);
}

#[test]
fn wad_is_rejected_as_dehacked_patch() {
    let error = Rules::build_vanilla()
        .apply_dehacked("maps.wad", None, b"PWAD", &mut Warnings::default())
        .unwrap_err();
    assert_eq!(error.kind, LoadErrorKind::NotAPatch);
}

#[test]
fn patch_can_define_things_and_states_in_the_dehextra_ranges() {
    let (rules, warnings) = apply_patch(
        "Thing 250\nID # = 3001\nInitial frame = 3999\nDropped item = 64\n\nFrame 3999\nSprite number = 244\n",
    );
    assert_eq!(warnings, [""; 0]);
    let thing = rules[ThingKind::Extra249];
    assert_eq!((thing.health, thing.dropped_item), (0, Some(ThingKind::Clip)));
    let state = rules[thing.spawn_state];
    assert_eq!(
        (&rules.sprite_names()[state.sprite as usize], state.tics, state.next.number()),
        (b"SP99", -1, 3999)
    );
    let kinds = [false, true].map(|has_boom_types| rules.find_thing_kind(3001, has_boom_types));
    assert_eq!(kinds, [Some(ThingKind::Imp), Some(ThingKind::Extra249)]);
    assert!(rules.uses_extended_tables && !apply_patch(SAMPLE).0.uses_extended_tables);
}
