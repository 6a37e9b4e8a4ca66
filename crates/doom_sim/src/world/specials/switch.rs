//! Switch textures, and the current textures and offsets of sidedefs.

use crate::event::SwitchPressed;
use crate::map::{LinedefId, Sidedef, SidedefId, TextureSlot};
use crate::math::{Fixed, TICS_PER_SECOND, Tics};
use crate::rules::Sound;
use crate::world::context::TicContext;
use crate::world::mobj::MobjIndex;
use crate::world::{World, sound};

/// For each [`TextureSlot`] of a sidedef, whether it shows the opposite texture of its switch pair.
pub type SwitchedTextures = [bool; 3];

/// A pressed repeatable switch, whose texture reverts after `tics_left` tics.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Button {
    pub linedef: LinedefId,
    pub texture_slot: TextureSlot,
    pub was_switched: bool,
    pub tics_left: Tics,
}

impl World {
    /// Returns the sidedef `id` with its current switch textures and scroll offsets.
    #[inline]
    pub fn get_sidedef(&self, id: SidedefId) -> Sidedef {
        let mut sidedef = self.map.sidedefs[id];
        sidedef.x_offset += Fixed::from_int(self.time) * sidedef.scroll_speed;
        if let Some(offset) = self.specials.sidedef_offsets.get(usize::from(id)) {
            sidedef.x_offset += offset.x;
            sidedef.y_offset += offset.y;
        }
        let switched = self.specials.switched_textures[id];
        if switched != SwitchedTextures::default() {
            for (texture, _) in sidedef.textures.iter_mut().zip(switched).filter(|&(_, switched)| switched) {
                *texture = self.content.art.find_opposite_switch(*texture).unwrap_or(*texture);
            }
        }
        sidedef
    }
}

#[doc(alias = "P_ChangeSwitchTexture")]
pub(super) fn press_switch(
    context: &mut TicContext,
    id: LinedefId,
    is_repeatable: bool,
    activator: MobjIndex,
) {
    context.output.report_event(SwitchPressed { line: id, by: context.world.mobjs[activator].to_actor() });

    let linedef = &context.map.linedefs[id];
    let textures = context.world.get_sidedef(linedef.front_sidedef).textures;
    let switches = [TextureSlot::Upper, TextureSlot::Middle, TextureSlot::Lower].into_iter().filter_map(
        |texture_slot| Some((context.art.find_switch_index(textures[texture_slot as usize])?, texture_slot)),
    );
    let Some((_, texture_slot)) = switches.min_by_key(|&(rank, _)| rank) else { return };
    sound::play_sector_sound(context, linedef.front_sector, Sound::Switch);

    let specials = &mut context.world.specials;
    let was_switched = specials.switched_textures[linedef.front_sidedef][texture_slot as usize];
    specials.switched_textures[linedef.front_sidedef][texture_slot as usize] = !was_switched;
    if is_repeatable && specials.buttons.iter().all(|button| button.linedef != id) {
        specials.buttons.push(Button { linedef: id, texture_slot, was_switched, tics_left: TICS_PER_SECOND });
    }
}

/// Advances the timers of the pressed switches, and reverts those that expire.
pub fn release_buttons(context: &mut TicContext) {
    for button in &mut context.world.specials.buttons {
        button.tics_left = button.tics_left.saturating_sub(1);
    }
    // All buttons have the same duration, so the oldest expires first.
    while context.world.specials.buttons.first().is_some_and(|button| button.tics_left <= 0) {
        let button = context.world.specials.buttons.remove(0);
        let linedef = &context.map.linedefs[button.linedef];
        context.world.specials.switched_textures[linedef.front_sidedef][button.texture_slot as usize] =
            button.was_switched;
        sound::play_sector_sound(context, linedef.front_sector, Sound::Switch);
    }
}
