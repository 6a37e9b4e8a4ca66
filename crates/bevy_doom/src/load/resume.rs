//! Carries the players' positions and inventories over the reload of a changed map.

use std::sync::Arc;

use bevy::prelude::*;
use doom_sim::{
    Ammo, Content, Doom, Edit, HostCommand, InventoryEdit, KeyCard, LevelId, Life, ObjectEdit,
    ObjectSnapshot, Options, PlayerId, PlayerSnapshot, Power, Skill, Start, StartError, ThingFlags, Weapon,
};

/// The state with which a game continues after a reload. It is kept until a reload succeeds.
#[derive(Component, Clone)]
pub(super) struct ResumePoint {
    level: LevelId,
    skill: Skill,
    has_cheated: bool,
    living_players: Vec<PlayerSnapshot>,
}

impl ResumePoint {
    /// Returns `None` unless a level is being played. A demo is not resumed.
    pub fn from_game(doom: &Doom) -> Option<Self> {
        let status = doom.status();
        let level = doom.level().filter(|_| status.demo.is_none())?;
        let players = PlayerId::ALL.into_iter().filter_map(|id| level.player(id));
        let living_players = players.filter(|player| player.life == Life::Alive).collect();
        Some(Self { level: level.id(), skill: status.skill, has_cheated: status.cheated, living_players })
    }

    /// Starts a game at this point, or as `options` specify if `content` no longer has the level.
    pub fn start_game(&self, content: Arc<Content>, options: Options) -> Result<Doom, StartError> {
        if !content.has_level(self.level) {
            return Doom::new(content, options);
        }
        let mut doom =
            Doom::new(content, Options { start: Start::Level(self.level), skill: self.skill, ..options })?;
        if self.has_cheated {
            doom.queue_host_command(doom.status().console_player, HostCommand::MarkCheated);
        }
        // The edits are not queued, because all of them must precede the first tic. One that the new files reject,
        // such as ammunition over a lower limit, leaves the starting value.
        for player in &self.living_players {
            for change in list_inventory_edits(player) {
                _ = doom.edit(&Edit::Inventory { player: player.id, change });
            }
            if let Some(new_player) = doom.level().and_then(|level| level.player(player.id)) {
                move_if_free(&mut doom, &new_player.body, &player.body);
            }
        }
        Ok(doom)
    }
}

fn list_inventory_edits(player: &PlayerSnapshot) -> impl Iterator<Item = InventoryEdit> {
    use InventoryEdit as Set;
    let weapons =
        (0..).map_while(Weapon::from_repr).zip(player.weapons).map(|(id, has)| Set::Weapon(id, has));
    let ammo = (0..).map_while(Ammo::from_repr).zip(player.ammo).map(|(id, count)| Set::Ammo(id, count));
    let keys = (0..).map_while(KeyCard::from_repr).zip(player.keys).map(|(id, has)| Set::Key(id, has));
    let powers = (0..).map_while(Power::from_repr).zip(player.powers).map(|(id, tics)| Set::Power(id, tics));
    let others = [
        Set::Health(player.health),
        Set::Armour(player.armour),
        Set::ArmourClass(player.armour_class),
        Set::Backpack(player.backpack),
        Set::Cheats(player.cheats),
    ];
    others
        .into_iter()
        .chain(weapons)
        .chain(ammo)
        .chain(keys)
        .chain(powers)
        .chain([Set::ReadyWeapon(player.ready_weapon)])
}

/// Moves `body` to the position and angle of `old_body`, if it fits there.
fn move_if_free(doom: &mut Doom, body: &ObjectSnapshot, old_body: &ObjectSnapshot) {
    let edit_body = |doom: &mut Doom, change| _ = doom.edit(&Edit::Object { id: body.id, change });
    // A solid body would block the positions that overlap the player's start.
    edit_body(doom, ObjectEdit::Flags(body.flags - ThingFlags::SOLID));
    if doom.level().is_some_and(|level| level.can_place(body.kind, old_body.position)) {
        edit_body(doom, ObjectEdit::Position(old_body.position));
        edit_body(doom, ObjectEdit::Angle(old_body.angle));
    }
    edit_body(doom, ObjectEdit::Flags(body.flags));
}
