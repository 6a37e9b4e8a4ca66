//! Repeats messages, menu items and the inventory as text, because the game's font is illegible at terminal
//! resolution.

use doom_sim::{Doom, PlayerSnapshot};

const KEY_COLORS: [&str; 3] = ["blue", "yellow", "red"];
const HELP_TEXT: &str = "WASD move  arrows turn  F fire  E use  Esc menu  Ctrl-C quit";

/// Returns the lines above and below the frame.
pub fn build_captions(doom: &Doom) -> [String; 2] {
    if let Some(prompt) = doom.prompt() {
        // The last line names the keys that answer the prompt, so it gets its own caption and is not
        // truncated.
        let (question, keys) = prompt.trim().rsplit_once('\n').unwrap_or((prompt, ""));
        return [question, keys].map(collapse_whitespace);
    }
    let status = doom.status();
    let top = doom.menu_item().or(doom.message(status.console_player)).unwrap_or_default();
    let level = doom.level().filter(|_| status.demo.is_none() || !status.menu_open);
    let bottom = match level.and_then(|level| level.player(status.console_player)) {
        Some(player) => format_inventory(&player),
        None => HELP_TEXT.into(),
    };
    [collapse_whitespace(top), bottom]
}

fn collapse_whitespace(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn format_inventory(player: &PlayerSnapshot) -> String {
    let mut parts = vec![format!("Health {}%", player.health), format!("Armor {}%", player.armour)];
    parts.extend(player.ready_ammo.map(|ammo| format!("{ammo:?} {}", player.ammo[ammo as usize])));
    let (cards, skulls) = player.keys.split_at(KEY_COLORS.len());
    let keys: Vec<_> =
        (0..KEY_COLORS.len()).filter(|&i| cards[i] || skulls[i]).map(|i| KEY_COLORS[i]).collect();
    if !keys.is_empty() {
        parts.push(format!("Keys {}", keys.join(" ")));
    }
    parts.join("  ")
}
