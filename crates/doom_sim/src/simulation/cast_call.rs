//! DOOM II's cast call: each monster walks and attacks until it is shot.

use crate::math::Tics;
use crate::rules::{Rules, Sound, StateId, StringId, ThingInfo, ThingKind};

const MEMBERS: [(ThingKind, StringId); 17] = [
    (ThingKind::Zombieman, StringId::CastZombieman),
    (ThingKind::ShotgunGuy, StringId::CastShotgunGuy),
    (ThingKind::Chaingunner, StringId::CastChaingunner),
    (ThingKind::Imp, StringId::CastImp),
    (ThingKind::Demon, StringId::CastDemon),
    (ThingKind::LostSoul, StringId::CastLostSoul),
    (ThingKind::Cacodemon, StringId::CastCacodemon),
    (ThingKind::HellKnight, StringId::CastHellKnight),
    (ThingKind::BaronOfHell, StringId::CastBaronOfHell),
    (ThingKind::Arachnotron, StringId::CastArachnotron),
    (ThingKind::PainElemental, StringId::CastPainElemental),
    (ThingKind::Revenant, StringId::CastRevenant),
    (ThingKind::Mancubus, StringId::CastMancubus),
    (ThingKind::ArchVile, StringId::CastArchVile),
    (ThingKind::SpiderMastermind, StringId::CastSpiderMastermind),
    (ThingKind::Cyberdemon, StringId::CastCyberdemon),
    (ThingKind::Player, StringId::CastPlayer),
];

/// State actions do not run in the cast call, so this table supplies the attack sounds. A row is a sequence's first
/// state, the offsets from it that play a sound, and the sound.
const ATTACK_SOUNDS: [(StateId, &[u16], Sound); 19] = [
    (StateId::PLAYER_ATTACK, &[0], Sound::SuperShotgun),
    (StateId::ZOMBIEMAN_MISSILE, &[1], Sound::Pistol),
    (StateId::SHOTGUN_GUY_MISSILE, &[1], Sound::Shotgun),
    (StateId::CHAINGUNNER_MISSILE, &[1, 2, 3], Sound::Shotgun),
    (StateId::IMP_ATTACK, &[2], Sound::Claw),
    (StateId::DEMON_MELEE, &[1], Sound::DemonAttack),
    (StateId::LOST_SOUL_MISSILE, &[1], Sound::SoulAttack),
    (StateId::CACODEMON_MISSILE, &[1], Sound::Fireball),
    (StateId::KNIGHT_ATTACK, &[1], Sound::Fireball),
    (StateId::BARON_ATTACK, &[1], Sound::Fireball),
    (StateId::ARACHNOTRON_MISSILE, &[1], Sound::Plasma),
    (StateId::ELEMENTAL_MISSILE, &[2], Sound::SoulAttack),
    (StateId::REVENANT_MELEE, &[1], Sound::RevenantSwing),
    (StateId::REVENANT_MELEE, &[3], Sound::RevenantPunch),
    (StateId::REVENANT_MISSILE, &[1], Sound::RevenantAttack),
    (StateId::MANCUBUS_MISSILE, &[1, 4, 7], Sound::Fireball),
    (StateId::VILE_MISSILE, &[1], Sound::VileAttack),
    (StateId::SPIDER_MISSILE, &[1, 2], Sound::Shotgun),
    (StateId::CYBERDEMON_MISSILE, &[1, 3, 5], Sound::RocketLaunch),
];

const FRAMES_BEFORE_ATTACK: u8 = 12;
const MAX_ATTACK_FRAMES: u8 = 24;
const CORPSE_TICS: Tics = 15;

#[derive(Clone, Debug, Hash)]
pub struct CastCall {
    pub member_index: u8,
    pub state: StateId,
    pub tics_left: Tics,
    pub frame_count: u8,
    pub is_dying: bool,
    pub is_attacking: bool,
    pub is_melee_next: bool,
}

impl CastCall {
    #[doc(alias = "F_StartCast")]
    pub(super) fn new(rules: &Rules) -> Self {
        let state = rules[MEMBERS[0].0].see_state;
        Self {
            member_index: 0,
            state,
            tics_left: rules[state].tics,
            frame_count: 0,
            is_dying: false,
            is_attacking: false,
            is_melee_next: false,
        }
    }

    pub fn member_name(&self) -> StringId {
        MEMBERS[usize::from(self.member_index) % MEMBERS.len()].1
    }

    fn member_info<'a>(&self, rules: &'a Rules) -> &'a ThingInfo {
        &rules[MEMBERS[usize::from(self.member_index) % MEMBERS.len()].0]
    }

    #[doc(alias = "F_CastTicker")]
    pub(super) fn run_tic(&mut self, rules: &Rules) -> Option<Sound> {
        self.tics_left = self.tics_left.saturating_sub(1);
        if self.tics_left > 0 {
            return None;
        }
        let current = &rules[self.state];
        let sound = if current.tics == -1 || current.next == StateId::NULL {
            self.member_index = self.member_index.wrapping_add(1) % MEMBERS.len() as u8;
            (self.state, self.frame_count, self.is_dying) = (self.member_info(rules).see_state, 0, false);
            self.member_info(rules).see_sound
        } else if self.state == StateId::PLAYER_ATTACK {
            // The next state is the player's idle state, which never ends.
            self.start_walking(rules);
            None
        } else {
            (self.state, self.frame_count) = (current.next, self.frame_count.saturating_add(1));
            let plays_sound = |start: StateId, offsets: &[u16]| {
                offsets.contains(&self.state.number().wrapping_sub(start.number()))
            };
            ATTACK_SOUNDS
                .iter()
                .find(|&&(start, offsets, _)| plays_sound(start, offsets))
                .map(|&(.., sound)| sound)
        };
        if self.frame_count == FRAMES_BEFORE_ATTACK {
            self.start_attack(self.member_info(rules));
        }
        if self.is_attacking
            && (self.frame_count == MAX_ATTACK_FRAMES || self.state == self.member_info(rules).see_state)
        {
            self.start_walking(rules);
        }
        self.tics_left = Some(rules[self.state].tics).filter(|&tics| tics != -1).unwrap_or(CORPSE_TICS);
        sound
    }

    /// Alternates between the melee and the missile attack, if the member has both.
    fn start_attack(&mut self, info: &ThingInfo) {
        let (melee, missile) = (info.melee_state, info.missile_state);
        let (preferred, other) = if self.is_melee_next { (melee, missile) } else { (missile, melee) };
        self.state = if preferred == StateId::NULL { other } else { preferred };
        (self.is_attacking, self.is_melee_next) = (true, !self.is_melee_next);
    }

    fn start_walking(&mut self, rules: &Rules) {
        (self.state, self.frame_count, self.is_attacking) = (self.member_info(rules).see_state, 0, false);
    }

    /// Starts the member's death sequence, and returns its death sound.
    pub(super) fn kill_member(&mut self, rules: &Rules) -> Option<Sound> {
        if core::mem::replace(&mut self.is_dying, true) {
            return None;
        }
        (self.state, self.frame_count, self.is_attacking) = (self.member_info(rules).death_state, 0, false);
        self.tics_left = rules[self.state].tics;
        self.member_info(rules).death_sound
    }
}
