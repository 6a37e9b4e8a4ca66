//! The simulation's random number generator: vanilla's table, or Boom's linear congruential streams.

use super::Random;

/// The number of Boom's streams: one for each class of draws.
pub const STREAM_COUNT: usize = 64;
/// The stream that every class shares without demo insurance.
const SHARED_STREAM: usize = 49;

/// The purpose of a draw. Its value is Boom's class number, which selects the stream under demo insurance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RandomClass {
    ChargeDamage = 0,
    MissileDamage = 1,
    CrushBlood = 2,
    GeneralizedLift = 3,
    DeathTics = 4,
    FallForward = 5,
    PainChance = 6,
    Light = 7,
    ExplosionTics = 8,
    Respawn = 9,
    LastLook = 10,
    SpawnTics = 11,
    Puff = 12,
    Blood = 13,
    MissileTics = 14,
    MissileSpread = 15,
    Platform = 16,
    PunchDamage = 17,
    PunchSpread = 18,
    Chainsaw = 19,
    PlasmaFlash = 20,
    BulletDamage = 21,
    BulletSpread = 22,
    SuperShotgun = 23,
    BfgDamage = 24,
    SuitLeak = 25,
    DeathmatchStart = 26,
    MissileRange = 27,
    Walk = 28,
    ChaseAxis = 29,
    ChaseRotation = 30,
    MonsterSound = 31,
    FaceTarget = 32,
    PistolAttack = 33,
    ShotgunAttack = 34,
    ChaingunAttack = 35,
    SpiderRefire = 36,
    ImpAttack = 37,
    DemonAttack = 38,
    CacodemonAttack = 39,
    BaronAttack = 40,
    SmokeTics = 41,
    RevenantPunch = 42,
    DeathSound = 43,
    BrainScream = 44,
    ChaingunRefire = 45,
    BrainExplosion = 46,
    CubeSpawn = 47,
}

/// The state of Boom's generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RandomStreams {
    pub states: [u32; STREAM_COUNT],
    /// Whether each class has its own stream, and `logic_tic` is mixed into the results.
    pub has_demo_insurance: bool,
    /// The number of game tics since the level was loaded, including those that the pause key stopped.
    pub logic_tic: u32,
}

impl RandomStreams {
    pub fn from_seed(seed: u32, has_demo_insurance: bool) -> Self {
        let mut state = seed.wrapping_mul(2) | 1;
        let states = core::array::from_fn(|_| {
            state = state.wrapping_mul(69069);
            state
        });
        Self { states, has_demo_insurance, logic_tic: 0 }
    }

    fn next_byte(&mut self, class: RandomClass) -> i32 {
        let (stream, offset) = match self.has_demo_insurance {
            true => (class as usize, self.logic_tic.wrapping_mul(7)),
            false => (SHARED_STREAM, 0),
        };
        let state = self.states[stream];
        self.states[stream] = state.wrapping_mul(1_664_525).wrapping_add(221_297 + 2 * stream as u32);
        i32::from((state >> 20).wrapping_add(offset) as u8)
    }
}

/// The generator of every random number that affects play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "P_Random")]
pub struct GameRandom {
    /// The index in the table. It also counts the draws from `streams`.
    pub table: Random,
    /// Boom's generator, which replaces the table if it is present.
    pub streams: Option<RandomStreams>,
}

impl GameRandom {
    /// Returns a number from 0 to 255.
    #[inline]
    pub fn next_byte(&mut self, class: RandomClass) -> i32 {
        let table_entry = self.table.next_byte();
        self.streams.as_mut().map_or(table_entry, |streams| streams.next_byte(class))
    }

    /// Returns one draw minus the next, from -255 to 255.
    #[inline]
    pub fn next_difference(&mut self, class: RandomClass) -> i32 {
        let first = self.next_byte(class);
        first - self.next_byte(class)
    }

    /// Returns a number from 1 to `side_count`, using one draw.
    #[inline]
    pub fn roll_die(&mut self, class: RandomClass, side_count: i32) -> i32 {
        self.next_byte(class) % side_count + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw_bytes(mut streams: RandomStreams, class: RandomClass) -> [i32; 4] {
        core::array::from_fn(|_| streams.next_byte(class))
    }

    #[test]
    fn classes_share_one_stream_without_demo_insurance() {
        for class in [RandomClass::LastLook, RandomClass::Light] {
            assert_eq!(draw_bytes(RandomStreams::from_seed(1993, false), class), [36, 10, 193, 98]);
        }
    }

    #[test]
    fn demo_insurance_selects_the_stream_and_adds_the_logic_tic() {
        let streams = RandomStreams::from_seed(1993, true);
        assert_eq!(draw_bytes(streams, RandomClass::LastLook), [11, 125, 179, 112]);
        assert_eq!(
            draw_bytes(RandomStreams { logic_tic: 5, ..streams }, RandomClass::Light),
            [64, 134, 91, 168]
        );
    }
}
