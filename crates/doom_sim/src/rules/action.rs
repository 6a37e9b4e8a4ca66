//! The actions (code pointers) that run when a state is entered. The `strum` names are the original's, which
//! DeHackEd patches use.

use strum::{IntoStaticStr, VariantArray};

/// A state's action. A DeHackEd patch can assign either variant to any state. A mobj ignores a weapon action,
/// and a psprite ignores an actor action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateAction {
    Actor(ActorAction),
    Weapon(WeaponAction),
}

/// An action of a mobj.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[rustfmt::skip]
pub enum ActorAction {
    Look,
    Chase,
    FaceTarget,
    Pain,
    Scream,
    #[strum(serialize = "XScream")] GibScream,
    PlayerScream,
    Fall,
    Explode,
    BfgSpray,
    BossDeath,
    #[strum(serialize = "PosAttack")] PistolAttack,
    #[strum(serialize = "SPosAttack")] ShotgunAttack,
    #[strum(serialize = "CPosAttack")] ChaingunAttack,
    #[strum(serialize = "CPosRefire")] ChaingunRefire,
    #[strum(serialize = "TroopAttack")] ImpAttack,
    #[strum(serialize = "SargAttack")] DemonAttack,
    #[strum(serialize = "HeadAttack")] CacodemonAttack,
    #[strum(serialize = "BruisAttack")] BaronAttack,
    #[strum(serialize = "SkullAttack")] SoulAttack,
    #[strum(serialize = "SpidRefire")] SpiderRefire,
    #[strum(serialize = "BspiAttack")] ArachnotronAttack,
    #[strum(serialize = "CyberAttack")] CyberdemonAttack,
    #[strum(serialize = "Metal")] MetalStep,
    #[strum(serialize = "BabyMetal")] ArachnotronStep,
    #[strum(serialize = "Hoof")] HoofStep,
    VileChase,
    VileStart,
    VileTarget,
    VileAttack,
    #[strum(serialize = "StartFire")] FireStart,
    #[strum(serialize = "Fire")] FireFollow,
    FireCrackle,
    #[strum(serialize = "SkelWhoosh")] RevenantSwing,
    #[strum(serialize = "SkelFist")] RevenantPunch,
    #[strum(serialize = "SkelMissile")] RevenantMissile,
    #[strum(serialize = "Tracer")] TrackTarget,
    #[strum(serialize = "FatRaise")] MancubusRaise,
    #[strum(serialize = "FatAttack1")] MancubusAttack1,
    #[strum(serialize = "FatAttack2")] MancubusAttack2,
    #[strum(serialize = "FatAttack3")] MancubusAttack3,
    #[strum(serialize = "PainAttack")] ElementalAttack,
    #[strum(serialize = "PainDie")] ElementalDeath,
    #[strum(serialize = "KeenDie")] KeenDeath,
    BrainPain,
    BrainScream,
    BrainExplode,
    #[strum(serialize = "BrainDie")] BrainDeath,
    BrainAwake,
    BrainSpit,
    #[strum(serialize = "SpawnSound")] CubeSound,
    #[strum(serialize = "SpawnFly")] CubeFly,
}

/// An action of a psprite (the player's weapon or its muzzle flash).
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[rustfmt::skip]
pub enum WeaponAction {
    #[strum(serialize = "Light0")] FlashOff,
    #[strum(serialize = "WeaponReady")] Ready,
    Lower,
    Raise,
    Punch,
    Refire,
    FirePistol,
    #[strum(serialize = "Light1")] FlashDim,
    FireShotgun,
    #[strum(serialize = "Light2")] FlashBright,
    #[strum(serialize = "FireShotgun2")] FireSuperShotgun,
    CheckReload,
    #[strum(serialize = "OpenShotgun2")] OpenBreech,
    #[strum(serialize = "LoadShotgun2")] LoadBreech,
    #[strum(serialize = "CloseShotgun2")] CloseBreech,
    #[strum(serialize = "FireCGun")] FireChaingun,
    GunFlash,
    #[strum(serialize = "FireMissile")] FireRocket,
    Saw,
    FirePlasma,
    #[strum(serialize = "BFGsound")] ChargeBfg,
    FireBfg,
}
