//! Seeded randomness, and random play.

use doom_sim::math::{Angle, Fixed, Vec2};
use doom_sim::*;
use strum::VariantArray;

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
    }

    pub fn next_below(&mut self, count: usize) -> usize {
        self.next() as usize % count
    }

    pub fn is_one_in(&mut self, count: usize) -> bool {
        self.next_below(count) == 0
    }

    pub fn choose_from<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.next_below(choices.len())]
    }

    /// A number that is usually small, and sometimes a boundary value.
    pub fn next_edge_value(&mut self) -> i32 {
        match self.next_below(8) {
            0 => self.choose_from(&[0, -1, 0x7fff, 0x8000, 1_000_000, i32::MAX, i32::MIN]),
            1 => self.next() as i32,
            _ => self.next_below(200) as i32,
        }
    }

    /// A copy of some bytes with a few mutations in it.
    pub fn mutate_bytes(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..=self.next_below(6) {
            let offset = self.next_below(bytes.len() + 1);
            let end = bytes.len().min(offset + self.choose_from(&[1, 1, 2, 2, 4]));
            let length = if self.is_one_in(8) { self.next_below(5) } else { end - offset };
            let mutation = match self.next_below(4) {
                0 => self.next_edge_value().to_string().into_bytes(),
                _ => self.next_edge_value().to_le_bytes().into(),
            };
            bytes.splice(offset..end, mutation.into_iter().take(length));
        }
        bytes
    }

    /// Presses or releases a random action, on about one call in four.
    pub fn send_random_input(&mut self, doom: &mut Doom) {
        use Action::*;
        if self.is_one_in(4) {
            let weapon = Weapon(1 + self.next_below(7) as u8);
            let actions =
                [Forward, Forward, Backward, TurnLeft, TurnRight, StrafeLeft, Run, Fire, Fire, Use, weapon];
            let action = if self.is_one_in(60) { Automap } else { self.choose_from(&actions) };
            doom.input(Input::Action { player: self.choose_player(doom), action, held: !self.is_one_in(3) });
        }
    }

    fn choose_player(&mut self, doom: &Doom) -> PlayerId {
        let playing = doom.status().players.iter().filter(|&&playing| playing).count();
        PlayerId::ALL[self.next_below(playing.max(1))]
    }

    /// A random host command, which may be invalid. A new game starts on one of `levels`.
    pub fn generate_host_command(&mut self, doom: &Doom, levels: &[LevelId]) -> HostCommand {
        use CheatCommand::*;
        let power = TogglePower(self.choose_from(Power::VARIANTS));
        let cheats = [ToggleGodMode, GiveAmmo, GiveAmmoAndKeys, ToggleNoClip, power, GiveChainsaw, RevealMap];
        let start_game = HostCommand::StartGame {
            level: self.choose_from(levels),
            skill: self.choose_from(Skill::VARIANTS),
        };
        match (self.generate_edit(doom), self.next_below(100)) {
            (None, _) | (_, 0..3) => start_game,
            (_, 3) => HostCommand::EndGame,
            (_, 4) => HostCommand::KillCastMember,
            (_, 5) => HostCommand::LeaveGame,
            (_, 6..25) => HostCommand::Cheat(self.choose_from(&cheats)),
            (Some(edit), _) => HostCommand::Edit(edit),
        }
    }

    /// A random edit, which may be invalid.
    pub fn generate_edit(&mut self, doom: &Doom) -> Option<Edit> {
        let objects: Vec<_> = doom.level()?.objects().collect();
        let player = self.choose_player(doom);
        let mut object = || match self.is_one_in(3) {
            true => objects.iter().find(|object| object.kind == ThingKind::Player),
            false => objects.get(self.next_below(objects.len().max(1))),
        };
        let (id, near) = (object()?.id, object()?.position);
        let mut units = || Fixed::from_int(self.next_below(200) as i32 - 100);
        let offset = Vec2::new(units(), units()).with_z(units());
        let position = (near.xy() + offset.xy()).with_z(near.z + offset.z);
        let (number, angle, kind) =
            (self.next_edge_value(), Angle(self.next()), self.choose_from(ThingKind::VARIANTS));
        let changes = [
            ObjectEdit::Health(number),
            ObjectEdit::Flags(ThingFlags::from_bits_retain(self.next())),
            ObjectEdit::Position(position),
            ObjectEdit::Angle(angle),
            ObjectEdit::Momentum(offset),
            ObjectEdit::Kind(kind),
        ];
        let inventory_changes = [
            InventoryEdit::Health(number),
            InventoryEdit::Armour(number),
            InventoryEdit::ReadyWeapon(self.choose_from(Weapon::VARIANTS)),
            InventoryEdit::Weapon(self.choose_from(Weapon::VARIANTS), self.is_one_in(2)),
            InventoryEdit::Ammo(self.choose_from(Ammo::VARIANTS), number),
            InventoryEdit::MaxAmmo(self.choose_from(Ammo::VARIANTS), number),
            InventoryEdit::Key(self.choose_from(KeyCard::VARIANTS), true),
            InventoryEdit::Power(self.choose_from(Power::VARIANTS), number),
            InventoryEdit::Life(self.choose_from(&[Life::Alive, Life::Dead, Life::Reborn])),
            InventoryEdit::DamageFlash(number),
            InventoryEdit::Refire(number),
        ];
        let (sector, plane) =
            (SectorId(self.next_below(100) as u32), self.choose_from(&[Plane::Floor, Plane::Ceiling]));
        let level_edits = [
            Edit::Attack { id, amount: number, attacker: self.choose_from(&objects).id },
            Edit::ActivateLinedef { linedef: LinedefId(self.next_below(500) as u32), player },
            Edit::ActivateTag { tag: self.next_below(10) as i16, special: self.next_below(142) as i16 },
            Edit::MoveSector { sector, plane, height: position.z, speed: offset.x },
            Edit::SetLight { sector, level: number as i16 },
            Edit::TeleportPlayer { player, position: position.xy(), angle },
            Edit::GiveItem { player, kind },
        ];
        Some(match self.next_below(11) {
            0..3 => Edit::Object { id, change: self.choose_from(&changes) },
            3..5 => Edit::Inventory { player, change: self.choose_from(&inventory_changes) },
            5 => self.choose_from(&[
                Edit::Spawn { kind, position, angle },
                Edit::ForceSpawn { kind, position, angle },
            ]),
            8..11 => self.choose_from(&level_edits),
            6 => Edit::Damage { id, amount: number },
            _ => Edit::Remove { id },
        })
    }
}
