//! A committed replay that holds every host command, whose enums are stored by variant index.

use doom_sim::math::{Angle, Fixed, Vec2};
use doom_sim::*;

use super::scenarios::Iwad;
use crate::support::MAP01;

const FIXTURE_PATH: &str = "tests/fixtures/format-2/commands.replay";

/// The commands in the fixture, one for each tic. Append to this list only when rewriting the fixture.
fn list_commands() -> Vec<HostCommand> {
    use {CheatCommand::*, InventoryEdit as Set};
    let (id, player, kind, sector) = (MobjId(1), PlayerId::One, ThingKind::Imp, SectorId(2));
    let (position, angle) = (Vec2::from_ints(3, 4).with_z(Fixed::ONE), Angle::DEG_45);
    let mobj_changes = [
        ObjectEdit::Health(5),
        ObjectEdit::Flags(ThingFlags::SOLID),
        ObjectEdit::Position(position),
        ObjectEdit::Angle(angle),
        ObjectEdit::Momentum(position),
        ObjectEdit::Kind(kind),
    ];
    let player_changes = [
        Set::Health(6),
        Set::Armour(7),
        Set::ArmourClass(2),
        Set::Weapon(Weapon::Bfg, true),
        Set::ReadyWeapon(Weapon::Shotgun),
        Set::PendingWeapon(None),
        Set::Ammo(Ammo::Cells, 8),
        Set::MaxAmmo(Ammo::Shells, 9),
        Set::Backpack(true),
        Set::Key(KeyCard::RedSkull, true),
        Set::Power(Power::Berserk, 10),
        Set::Cheats(Cheats { no_clip: true, god: false }),
        Set::Kills(11),
        Set::Items(12),
        Set::Secrets(13),
        Set::Life(Life::Alive),
        Set::DamageFlash(14),
        Set::BonusFlash(15),
        Set::AttackHeld(true),
        Set::UseHeld(false),
        Set::Refire(16),
    ];
    let edits = [
        Edit::Spawn { kind, position, angle },
        Edit::Damage { id, amount: 1 },
        Edit::Remove { id },
        Edit::ForceSpawn { kind, position, angle },
        Edit::Attack { id, amount: 2, attacker: id },
        Edit::ActivateLinedef { linedef: LinedefId(3), player },
        Edit::ActivateTag { tag: 1, special: 2 },
        Edit::MoveSector { sector, plane: Plane::Ceiling, height: Fixed::ONE, speed: Fixed::ONE },
        Edit::SetLight { sector, level: 17 },
        Edit::TeleportPlayer { player, position: position.xy(), angle },
        Edit::GiveItem { player, kind },
        Edit::ExitLevel { secret: true },
    ];
    let cheats = [
        ToggleGodMode,
        GiveAmmo,
        GiveAmmoAndKeys,
        ToggleNoClip,
        TogglePower(Power::ComputerMap),
        GiveChainsaw,
        RevealMap,
    ];
    let others = [
        HostCommand::StartGame { level: MAP01, skill: Skill::Hard },
        HostCommand::KillCastMember,
        HostCommand::LeaveGame,
        HostCommand::MarkCheated,
        HostCommand::EndGame,
    ];
    let edits = (mobj_changes.map(|change| Edit::Object { id, change }).into_iter())
        .chain(player_changes.map(|change| Edit::Inventory { player, change }))
        .chain(edits);
    cheats.map(HostCommand::Cheat).into_iter().chain(edits.map(HostCommand::Edit)).chain(others).collect()
}

#[test]
fn committed_replay_decodes_to_the_same_commands() {
    let start = Start::Demo(std::fs::read(FIXTURE_PATH).unwrap().into());
    let mut doom =
        Doom::new(Iwad::Doom2.build_content(), Options { start, melt: false, ..Options::default() }).unwrap();
    while doom.status().has_demo_left() {
        doom.tick();
    }
    let commands = doom.events().filter_map(|event| match event.kind {
        EventKind::HostCommandApplied(applied) => Some(applied.command),
        EventKind::HostCommandRejected(rejected) => Some(rejected.command),
        _ => None,
    });
    assert_eq!(Vec::from_iter(commands), list_commands());
}

#[test]
#[ignore = "writes the fixture of a new format"]
fn write_replay_fixture() {
    let options =
        Options { start: Start::Level(MAP01), record_replay: true, melt: false, ..Options::default() };
    let mut doom = Doom::new(Iwad::Doom2.build_content(), options).unwrap();
    for command in list_commands() {
        doom.queue_host_command(PlayerId::One, command);
        doom.tick();
    }
    std::fs::write(FIXTURE_PATH, doom.replay().unwrap()).unwrap();
}
