//! The record of a player.

use doom_sim::math::Angle;
use doom_sim::{
    Ammo, Cheats, Doom, Edit, EditError, InventoryEdit, KeyCard, Life, ObjectEdit, PlayerId, PlayerSnapshot,
    Power, Weapon,
};
use strum::VariantArray;

use super::to_fixed_vector;
use crate::shared::encoding::{NO_WEAPON, has_bit, pack_bits};

/// The editable fields. Each discriminant is the field's bit index in [`Player::bits`].
#[derive(Clone, Copy)]
enum Field {
    Health,
    Armor,
    ArmorClass,
    ReadyWeapon,
    PendingWeapon,
    Backpack,
    Cheats,
    Kills,
    Items,
    Secrets,
    State,
    DamageCount,
    BonusCount,
    AttackDown,
    UseDown,
    Refire,
    Keys,
    Weapons,
    Ammo,
    MaxAmmo,
    Powers,
    Position,
}

/// The order in which fields are applied: each after those it depends on, and those that can kill last.
const APPLY_ORDER: [Field; 22] = {
    use Field::*;
    [
        Armor,
        ArmorClass,
        Weapons,
        ReadyWeapon,
        PendingWeapon,
        Backpack,
        MaxAmmo,
        Ammo,
        Cheats,
        Kills,
        Items,
        Secrets,
        DamageCount,
        BonusCount,
        AttackDown,
        UseDown,
        Refire,
        Keys,
        Powers,
        Position,
        Health,
        State,
    ]
};

/// A player's inventory, statistics and position.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Player {
    /// Hit points. Applying 0 kills the player.
    pub health: i32,
    /// Armor points.
    pub armour: i32,
    /// The armor class: 0 for none, 1 for green and 2 for blue.
    pub armour_class: i32,
    /// The weapon in hand. From 0: fist, pistol, shotgun, chaingun, rocket launcher, plasma rifle, BFG,
    /// chainsaw and super shotgun.
    pub ready_weapon: i32,
    /// The weapon that the player is switching to, or 10 for none.
    pub pending_weapon: i32,
    /// 1 if the player has a backpack, otherwise 0.
    pub backpack: i32,
    /// A bit mask: 1 for no clipping and 2 for god mode.
    pub cheats: u32,
    /// Monsters killed in this level.
    pub kills: i32,
    /// Items picked up in this level.
    pub items: i32,
    /// Secrets found in this level.
    pub secrets: i32,
    /// 0 if alive, 1 if dead and 2 if about to respawn.
    pub state: i32,
    /// Tics left of the red flash.
    pub damage_count: i32,
    /// Tics left of the gold flash.
    pub bonus_count: i32,
    /// 1 if the fire button has not been released since it was pressed.
    pub attack_down: i32,
    /// 1 if the use button has not been released since it was pressed.
    pub use_down: i32,
    /// The number of consecutive shots after the first while the fire button is held.
    pub refire: i32,
    /// A bit mask of keys. From bit 0: the blue, yellow and red cards, then the skull keys in the same order.
    pub keys: u32,
    /// A bit mask of the weapons owned, numbered as in `ready_weapon`.
    pub weapons: u32,
    /// Bullets, shells, cells and rockets. Applying more than `max_ammo` raises that limit.
    pub ammo: [i32; 4],
    /// The carrying limit of each ammunition type.
    pub max_ammo: [i32; 4],
    /// The tic counters of invulnerability, berserk, invisibility, radiation suit, computer map and light
    /// amplification.
    pub powers: [i32; 6],
    /// The east coordinate, in 16.16 fixed-point map units.
    pub x: i32,
    /// The north coordinate, in the same units.
    pub y: i32,
    /// The height of the bottom, in the same units.
    pub z: i32,
    /// The facing angle, counterclockwise from east. A full turn is 2^32.
    pub angle: u32,
    /// The velocity to the east, in 16.16 fixed-point map units per tic.
    pub momentum_x: i32,
    /// The velocity to the north, in the same units.
    pub momentum_y: i32,
    /// The upward velocity, in the same units.
    pub momentum_z: i32,
    /// The fields to apply. Bits 0 to 17 are `health` to `weapons` in order, 18 is `ammo`, 19 `max_ammo`, 20
    /// `powers`, and 21 the position with `angle` and momentum.
    pub bits: u32,
}

impl Player {
    pub(crate) fn from_game(doom: &Doom, id: PlayerId) -> Option<Self> {
        let player = doom.level()?.player(id)?;
        let (position, momentum) = (player.body.position, player.body.momentum);
        Some(Self {
            health: player.health,
            armour: player.armour,
            armour_class: player.armour_class,
            ready_weapon: player.ready_weapon as i32,
            pending_weapon: player.pending_weapon.map_or(NO_WEAPON, |weapon| weapon as i32),
            backpack: player.backpack.into(),
            cheats: pack_bits(&[player.cheats.no_clip, player.cheats.god]),
            kills: player.kills,
            items: player.items,
            secrets: player.secrets,
            state: player.life as i32,
            damage_count: player.damage_flash,
            bonus_count: player.bonus_flash,
            attack_down: player.attack_held.into(),
            use_down: player.use_held.into(),
            refire: player.refire,
            keys: pack_bits(&player.keys),
            weapons: pack_bits(&player.weapons),
            ammo: player.ammo,
            max_ammo: player.max_ammo,
            powers: player.powers,
            x: position.x.0,
            y: position.y.0,
            z: position.z.0,
            angle: player.body.angle.0,
            momentum_x: momentum.x.0,
            momentum_y: momentum.y.0,
            momentum_z: momentum.z.0,
            bits: 0,
        })
    }

    /// Applies the fields that `bits` selects. A rejected apply_edit goes to `on_error` and does not stop the
    /// others.
    pub(crate) fn apply_edits(&self, doom: &mut Doom, id: PlayerId, on_error: &mut dyn FnMut(EditError)) {
        for field in APPLY_ORDER.into_iter().filter(|&field| has_bit(self.bits, field as usize)) {
            let current = doom.level().ok_or(EditError::NoLevel);
            let current = current.and_then(|level| level.player(id).ok_or(EditError::NoSuchPlayer(id)));
            if let Err(error) = current.and_then(|current| self.apply_field(field, doom, &current)) {
                on_error(error);
            }
        }
    }

    fn apply_field(&self, field: Field, doom: &mut Doom, current: &PlayerSnapshot) -> Result<(), EditError> {
        use InventoryEdit as Set;
        let mut apply_edit = |change| doom.edit(&Edit::Inventory { player: current.id, change }).map(drop);
        let change = match field {
            Field::Health => Set::Health(self.health),
            Field::Armor => Set::Armour(self.armour),
            Field::ArmorClass => Set::ArmourClass(self.armour_class),
            Field::ReadyWeapon if self.ready_weapon == current.ready_weapon as i32 => return Ok(()),
            Field::ReadyWeapon => Set::ReadyWeapon(get_variant(Weapon::VARIANTS, self.ready_weapon)?),
            Field::PendingWeapon if self.pending_weapon == NO_WEAPON => Set::PendingWeapon(None),
            Field::PendingWeapon => {
                Set::PendingWeapon(Some(get_variant(Weapon::VARIANTS, self.pending_weapon)?))
            }
            Field::Backpack => Set::Backpack(self.backpack != 0),
            Field::Cheats => {
                Set::Cheats(Cheats { no_clip: has_bit(self.cheats, 0), god: has_bit(self.cheats, 1) })
            }
            Field::Kills => Set::Kills(self.kills),
            Field::Items => Set::Items(self.items),
            Field::Secrets => Set::Secrets(self.secrets),
            Field::State => Set::Life(get_variant(&[Life::Alive, Life::Dead, Life::Reborn], self.state)?),
            Field::DamageCount => Set::DamageFlash(self.damage_count),
            Field::BonusCount => Set::BonusFlash(self.bonus_count),
            Field::AttackDown => Set::AttackHeld(self.attack_down != 0),
            Field::UseDown => Set::UseHeld(self.use_down != 0),
            Field::Refire => Set::Refire(self.refire),
            Field::Keys => {
                return edit_each(KeyCard::VARIANTS, &mut |index, key| {
                    apply_edit(Set::Key(key, has_bit(self.keys, index)))
                });
            }
            Field::Weapons => {
                return edit_each(
                    Weapon::VARIANTS,
                    &mut |index, weapon| match has_bit(self.weapons, index) {
                        owned if owned == current.weapons[index] => Ok(()),
                        owned => apply_edit(Set::Weapon(weapon, owned)),
                    },
                );
            }
            Field::Ammo => {
                return edit_each(Ammo::VARIANTS, &mut |index, ammo| {
                    apply_edit(Set::MaxAmmo(ammo, current.max_ammo[index].max(self.ammo[index])))?;
                    apply_edit(Set::Ammo(ammo, self.ammo[index]))
                });
            }
            Field::MaxAmmo => {
                return edit_each(Ammo::VARIANTS, &mut |index, ammo| {
                    apply_edit(Set::MaxAmmo(ammo, self.max_ammo[index]))
                });
            }
            Field::Powers => {
                return edit_each(Power::VARIANTS, &mut |index, power| {
                    apply_edit(Set::Power(power, self.powers[index]))
                });
            }
            Field::Position => {
                let changes = [
                    ObjectEdit::Position(to_fixed_vector(self.x, self.y, self.z)),
                    ObjectEdit::Angle(Angle(self.angle)),
                    ObjectEdit::Momentum(to_fixed_vector(self.momentum_x, self.momentum_y, self.momentum_z)),
                ];
                let id = current.body.id;
                return edit_each(&changes, &mut |_, change| {
                    doom.edit(&Edit::Object { id, change }).map(drop)
                });
            }
        };
        apply_edit(change)
    }
}

fn get_variant<T: Copy>(variants: &[T], number: i32) -> Result<T, EditError> {
    variants
        .get(number as usize)
        .copied()
        .ok_or(EditError::Impossible("the record's weapon or state number is out of range"))
}

/// Calls `apply_edit` with every item and its index, and returns the first error.
fn edit_each<T: Copy>(
    items: &[T],
    apply_edit: &mut impl FnMut(usize, T) -> Result<(), EditError>,
) -> Result<(), EditError> {
    let mut result = Ok(());
    for (index, &item) in items.iter().enumerate() {
        result = result.and(apply_edit(index, item));
    }
    result
}
