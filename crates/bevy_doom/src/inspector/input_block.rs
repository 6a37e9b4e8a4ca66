//! Toggles the inspector, and blocks the input that it uses from reaching the game.

use bevy::prelude::*;
use bevy_egui::input::EguiWantsInput;
use bevy_egui::{EguiInput, PrimaryEguiContext, egui};

use super::Inspector;
use crate::InputBlock;

/// Blocks the mouse while the inspector is open, and the keyboard while an egui field or menu has focus.
pub fn update_input_block(
    mut inspector: ResMut<Inspector>,
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    egui: Res<EguiWantsInput>,
    mut inputs: Query<&mut EguiInput, With<PrimaryEguiContext>>,
    mut block: ResMut<InputBlock>,
    mut has_blocked: Local<bool>,
) {
    let is_typing = egui.wants_any_keyboard_input();
    let toggled = !is_typing && inspector.key.is_some_and(|key| keys.just_pressed(key));
    if toggled {
        inspector.open ^= true;
    }
    if !inspector.open && !toggled {
        if std::mem::take(&mut *has_blocked) {
            *block = InputBlock::default();
        }
        return;
    }

    // egui has not processed this frame's click yet, and the click may focus a text field.
    let is_clicking = buttons.get_just_pressed().chain(buttons.get_just_released()).next().is_some();
    block.set_if_neq(InputBlock { keyboard: is_typing || is_clicking || toggled, mouse: true });
    *has_blocked = true;
    if !block.keyboard {
        // Tab opens the automap. egui would use it to focus a button, and then capture the keyboard.
        let is_tab = |event: &egui::Event| matches!(event, egui::Event::Key { key: egui::Key::Tab, .. });
        inputs.iter_mut().for_each(|mut input| input.events.retain(|event| !is_tab(event)));
    }
}
