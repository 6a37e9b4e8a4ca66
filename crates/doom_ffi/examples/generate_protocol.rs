//! Prints `web/src/protocol.ts`: the ABI numbers, launch flags and default bindings, as TypeScript.
//!
//! `scripts/build-protocol` runs this program.

use std::fmt::{Debug, Display};
use std::mem::offset_of;

use doom_ffi::shared::{Action, LaunchFlag, Settings, Status, StatusFlag, Tag, constants};
use doom_host::{Bindings, Control};
use doom_sim::{Key, MAX_FILE_SIZE, Palette, SAVE_SLOTS, TICS_PER_SECOND};
use strum::VariantArray;

/// The size of each record field, in bytes.
const WORD_SIZE: usize = size_of::<u32>();

/// The mouse and gamepad controls that browsers report, named as in `bindings.ron`.
const BUTTON_NAMES: &str = "mouse-left mouse-middle mouse-right mouse-wheel-up mouse-wheel-down \
    pad-south pad-east pad-west pad-north pad-left-bumper pad-right-bumper pad-left-trigger \
    pad-right-trigger pad-select pad-start pad-up pad-down pad-left pad-right";

fn main() {
    println!("// Generated from crates/doom_ffi by scripts/build-protocol. Do not edit.\n");
    print_constants();
    print_enum("Event types.", "Tag", Tag::VARIANTS, |tag| tag as u32);
    print_enum("Player actions.", "Action", Action::VARIANTS, |action| action as u32);
    print_enum("Bits of the status record's flags.", "StatusFlag", StatusFlag::VARIANTS, |flag| flag as u32);
    print_record_layouts();
    print_object(
        "DOOM's codes for named keys. The code of any other key is its lowercase ASCII character.",
        "Key",
        (0..=u8::MAX).map(|code| (Key(code).to_string(), code)).filter(|(name, _)| is_word(name)),
    );
    print_object(
        "The launch flags that the module accepts.",
        "LAUNCH_FLAGS",
        LaunchFlag::VARIANTS.iter().map(|flag| (flag, format!("{{ takesValue: {} }}", flag.takes_value()))),
    );
    print_default_bindings();
}

fn print_constants() {
    let values: [(&str, &dyn Display); _] = [
        ("FRAME_WIDTH", &constants::FRAME_WIDTH),
        ("FRAME_HEIGHT", &constants::FRAME_HEIGHT),
        ("PALETTE_SIZE", &size_of::<Palette>()),
        ("TICS_PER_SECOND", &TICS_PER_SECOND),
        ("SAVE_SLOTS", &SAVE_SLOTS),
        ("MAX_FILE_SIZE", &MAX_FILE_SIZE),
        ("ARGV_SIZE", &constants::ARGV_SIZE),
        ("EVENT_HEADER_SIZE", &constants::EVENT_HEADER_SIZE),
        ("TYPED_CHARACTER_BIT", &constants::TYPED_CHARACTER_BIT),
        ("NORMAL_PITCH", &constants::NORMAL_PITCH),
        ("SETTINGS_BIT_COUNT", &constants::SETTINGS_BIT_COUNT),
    ];
    for (name, value) in values {
        println!("export const {name} = {value};");
    }
}

fn print_record_layouts() {
    let to_words = |(name, bytes): (&'static str, usize)| (name, bytes / WORD_SIZE);
    let status = [
        ("flags", offset_of!(Status, flags)),
        ("fingerprint", offset_of!(Status, fingerprint)),
        ("length", size_of::<Status>()),
    ];
    print_object(
        "Offsets and length of the status record, in 32-bit words.",
        "STATUS_LAYOUT",
        status.map(to_words),
    );
    let settings = [
        ("firstEditable", offset_of!(Settings, sound_volume)),
        ("bits", offset_of!(Settings, bits)),
        ("length", size_of::<Settings>()),
    ];
    print_object(
        "Offsets and length of the settings record, in 32-bit words.",
        "SETTINGS_LAYOUT",
        settings.map(to_words),
    );
}

fn print_default_bindings() {
    let bindings = Bindings::default();
    let keys = (0..=u8::MAX).map(|code| Control::Key(Key(code)));
    let buttons = BUTTON_NAMES.split(' ').map(|name| name.parse().expect("invalid control in BUTTON_NAMES"));
    let entries = keys.chain(buttons).filter_map(|control| {
        let bound_action = bindings.get_actions(control).next()?;
        let action = Action::VARIANTS.iter().find(|&&action| doom_sim::Action::from(action) == bound_action);
        let action = action.unwrap_or_else(|| panic!("{bound_action:?} has no ABI number"));
        Some((control, format!("Action.{}", format_variant(action))))
    });
    print_object("The default action of each control, as in the desktop hosts.", "DEFAULT_BINDINGS", entries);
}

fn print_enum<T: Copy + Debug>(description: &str, name: &str, variants: &[T], to_number: fn(T) -> u32) {
    print_object(
        description,
        name,
        variants.iter().map(|&variant| (format_variant(variant), to_number(variant))),
    );
}

fn print_object(
    description: &str,
    name: &str,
    entries: impl IntoIterator<Item = (impl Display, impl Display)>,
) {
    println!("\n/** {description} */\nexport const {name} = {{");
    for (key, value) in entries {
        let key = key.to_string();
        if is_word(&key) {
            println!("  {key}: {value},");
        } else {
            println!("  {key:?}: {value},");
        }
    }
    println!("}} as const;");
}

/// Returns the name of an enum variant in lower camel case.
fn format_variant(variant: impl Debug) -> String {
    let name = format!("{variant:?}");
    name[..1].to_ascii_lowercase() + &name[1..]
}

/// Returns whether `name` is an alphanumeric identifier of two or more characters.
fn is_word(name: &str) -> bool {
    matches!(name.as_bytes(), [first, _, ..] if first.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
