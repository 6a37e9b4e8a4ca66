//! Sound effects.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, FromRepr};

use crate::wad::LumpName;

/// The playback properties of a sound effect.
#[derive(Clone, Copy, Debug)]
#[doc(alias = "sfxinfo_t")]
pub struct SoundInfo {
    /// The lump name without its `DS` prefix.
    pub name: LumpName,
    /// Determines which sound is stopped when all channels are in use.
    pub priority: i32,
    /// Another sound whose lump is played instead, at `link_pitch` and with `link_volume` added to the
    /// volume.
    pub link: Option<Sound>,
    pub link_pitch: i32,
    pub link_volume: i32,
}

macro_rules! sounds {
    ($($sound:ident $name:literal $priority:literal $(as $link:ident)?,)*) => {
        /// A sound effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, FromRepr, Serialize, Deserialize)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[doc(alias = "sfxenum_t")]
        #[repr(u8)]
        pub enum Sound {
            $(#[doc = concat!("`", $name, "`")] $sound,)*
        }

        impl Sound {
            /// The original's name for the sound, such as `pistol`. DeHackEd patches do not change it.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }

        pub(super) static SOUNDS: [(LumpName, u8, Option<Sound>); Sound::COUNT] =
            [$((LumpName::new($name), $priority, optional!($(Sound::$link)?)),)*];
    };
}

/// Builds the sound table without any DeHackEd changes.
pub(super) fn build_vanilla_sounds() -> [SoundInfo; Sound::COUNT] {
    SOUNDS.map(|(name, priority, link)| SoundInfo {
        name,
        priority: priority.into(),
        link,
        link_pitch: 150,
        link_volume: 0,
    })
}

// In DeHackEd order (counting from 1). Each row has the variant, the lump name and the priority.
sounds! {
    Pistol "pistol" 64,
    Shotgun "shotgn" 64,
    ShotgunCock "sgcock" 64,
    SuperShotgun "dshtgn" 64,
    SuperShotgunOpen "dbopn" 64,
    SuperShotgunClose "dbcls" 64,
    SuperShotgunLoad "dbload" 64,
    Plasma "plasma" 64,
    Bfg "bfg" 64,
    SawUp "sawup" 64,
    SawIdle "sawidl" 118,
    SawFull "sawful" 64,
    SawHit "sawhit" 64,
    RocketLaunch "rlaunc" 64,
    BfgExplode "rxplod" 70,
    Fireball "firsht" 70,
    FireballExplode "firxpl" 70,
    LiftStart "pstart" 100,
    LiftStop "pstop" 100,
    DoorOpen "doropn" 100,
    DoorClose "dorcls" 100,
    StoneMove "stnmov" 119,
    Switch "swtchn" 78,
    ExitSwitch "swtchx" 78,
    PlayerPain "plpain" 96,
    DemonPain "dmpain" 96,
    ZombiePain "popain" 96,
    VilePain "vipain" 96,
    MancubusPain "mnpain" 96,
    ElementalPain "pepain" 96,
    Gib "slop" 78,
    ItemUp "itemup" 78,
    WeaponUp "wpnup" 78,
    Oof "oof" 96,
    Teleport "telept" 32,
    ZombieSight1 "posit1" 98,
    ZombieSight2 "posit2" 98,
    ZombieSight3 "posit3" 98,
    ImpSight1 "bgsit1" 98,
    ImpSight2 "bgsit2" 98,
    DemonSight "sgtsit" 98,
    CacodemonSight "cacsit" 98,
    BaronSight "brssit" 94,
    CyberdemonSight "cybsit" 92,
    SpiderSight "spisit" 90,
    ArachnotronSight "bspsit" 90,
    KnightSight "kntsit" 90,
    VileSight "vilsit" 90,
    MancubusSight "mansit" 90,
    ElementalSight "pesit" 90,
    SoulAttack "sklatk" 70,
    DemonAttack "sgtatk" 70,
    RevenantPunch "skepch" 70,
    VileAttack "vilatk" 70,
    Claw "claw" 70,
    RevenantSwing "skeswg" 70,
    PlayerDeath "pldeth" 32,
    PlayerDeathHigh "pdiehi" 32,
    ZombieDeath1 "podth1" 70,
    ZombieDeath2 "podth2" 70,
    ZombieDeath3 "podth3" 70,
    ImpDeath1 "bgdth1" 70,
    ImpDeath2 "bgdth2" 70,
    DemonDeath "sgtdth" 70,
    CacodemonDeath "cacdth" 70,
    SoulDeath "skldth" 70,
    BaronDeath "brsdth" 32,
    CyberdemonDeath "cybdth" 32,
    SpiderDeath "spidth" 32,
    ArachnotronDeath "bspdth" 32,
    VileDeath "vildth" 32,
    KnightDeath "kntdth" 32,
    ElementalDeath "pedth" 32,
    RevenantDeath "skedth" 32,
    ZombieActive "posact" 120,
    ImpActive "bgact" 120,
    DemonActive "dmact" 120,
    ArachnotronActive "bspact" 100,
    ArachnotronWalk "bspwlk" 100,
    VileActive "vilact" 100,
    NoWay "noway" 78,
    Explosion "barexp" 60,
    Punch "punch" 64,
    Hoof "hoof" 70,
    Metal "metal" 70,
    Chaingun "chgun" 64 as Pistol,
    Tink "tink" 60,
    FastDoorOpen "bdopn" 100,
    FastDoorClose "bdcls" 100,
    ItemRespawn "itmbk" 100,
    Flame "flame" 32,
    FlameStart "flamst" 32,
    PowerUp "getpow" 60,
    BossSpit "bospit" 70,
    BossCube "boscub" 70,
    BossSight "bossit" 70,
    BossPain "bospn" 70,
    BossDeath "bosdth" 70,
    MancubusAttack "manatk" 70,
    MancubusDeath "mandth" 70,
    SsSight "sssit" 70,
    SsDeath "ssdth" 70,
    KeenPain "keenpn" 70,
    KeenDeath "keendt" 70,
    RevenantActive "skeact" 70,
    RevenantSight "skesit" 70,
    RevenantAttack "skeatk" 70,
    Radio "radio" 60,
    // MBF.
    DogSight "dgsit" 98,
    DogAttack "dgatk" 70,
    DogActive "dgact" 120,
    DogDeath "dgdth" 70,
    DogPain "dgpain" 96,
}
