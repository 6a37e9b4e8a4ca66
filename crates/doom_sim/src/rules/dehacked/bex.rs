//! Parses the BEX sections, which Boom added to the DeHackEd format.

use strum::VariantArray;

use super::cursor::{parse_number, strip_comment, strip_prefix};
use super::{DehackedParser, LineError, fields};
use crate::rules::{ActorAction, StateAction, WeaponAction};
use crate::wad::LevelId;

/// Mnemonic prefixes of strings that only other ports display: obituaries, weapon names, ZDoom's locks,
/// startup messages and chat. They are ignored without a warning.
const IGNORED_STRING_PREFIXES: [&str; 6] = ["OB_", "TAG_", "PD_", "STARTUP", "HUSTR_", "SAVEGAMENAME"];

/// The actions of MBF and MBF21. At earlier compatibility levels, they do nothing.
const MBF_ACTIONS: &str = "Die Detonate Mushroom Spawn Turn Face Scratch PlaySound RandomJump LineEffect \
    BetaSkullAttack Stop FireOldBFG SpawnObject MonsterProjectile MonsterBulletAttack MonsterMeleeAttack \
    RadiusDamage NoiseAlert HealChase SeekTracer FindTracer ClearTracer JumpIfHealthBelow JumpIfTargetInSight \
    JumpIfTargetCloser JumpIfTracerInSight JumpIfTracerCloser JumpIfFlagsSet AddFlags RemoveFlags \
    WeaponProjectile WeaponBulletAttack WeaponMeleeAttack WeaponSound WeaponAlert WeaponJump ConsumeAmmo \
    CheckAmmo RefireTo GunFlashTo";

impl DehackedParser<'_> {
    /// Parses a line of `[STRINGS]`, such as `GOTARMOR = Picked up a vest.`
    pub(super) fn parse_string(&mut self, mnemonic: &str, first_line: &str) -> Result<(), LineError> {
        let string = self.cursor.read_bex_string(first_line);
        let index = self.mnemonics.iter().position(|known| known.eq_ignore_ascii_case(mnemonic));
        match index.and_then(|index| self.rules.strings.get_mut(index)) {
            Some(text) => *text = string.into(),
            None if IGNORED_STRING_PREFIXES.iter().any(|prefix| strip_prefix(mnemonic, prefix).is_some()) => {
            }
            None => return Err(LineError::Unknown("message")),
        }
        Ok(())
    }

    /// Parses a line of `[PARS]`: `par 1 2 90` for E1M2, or `par 2 90` for MAP02.
    pub(super) fn parse_par_time(&mut self, line: &str) -> Result<(), LineError> {
        let words = strip_comment(strip_prefix(line, "par").ok_or(LineError::Syntax)?).split_whitespace();
        let (episode, map, seconds) =
            match words.map(parse_number).collect::<Result<alloc::vec::Vec<_>, _>>()?[..] {
                [episode, map, seconds] => (episode, map, seconds),
                [map, seconds] => (0, map, seconds),
                _ => return Err(LineError::Syntax),
            };
        let level = episode.try_into().ok().zip(map.try_into().ok());
        let set = level.and_then(|(episode, map)| {
            self.rules.par_times.set_seconds(LevelId::new(episode, map), seconds.max(0))
        });
        set.ok_or(LineError::Unknown("level"))
    }

    /// Parses a line of `[CODEPTR]`, such as `FRAME 185 = Chase`.
    pub(super) fn parse_code_pointer(&mut self, key: &str, value: &str) -> Result<(), LineError> {
        let state = fields::parse_state_id(strip_prefix(key, "frame").ok_or(LineError::Syntax)?)?;
        let name = strip_comment(strip_prefix(value, "A_").unwrap_or(value));
        if MBF_ACTIONS.split(' ').any(|known| name.eq_ignore_ascii_case(known)) {
            self.rules.states[usize::from(state)].action = None;
            return Err(LineError::UnsupportedAction);
        }
        let actors =
            ActorAction::VARIANTS.iter().map(|&action| (action.into(), Some(StateAction::Actor(action))));
        let weapons =
            WeaponAction::VARIANTS.iter().map(|&action| (action.into(), Some(StateAction::Weapon(action))));
        let found =
            actors.chain(weapons).chain([("NULL", None)]).find(|(known, _)| name.eq_ignore_ascii_case(known));
        self.rules.states[usize::from(state)].action = found.ok_or(LineError::Unknown("action"))?.1;
        Ok(())
    }
}
