//! The table of mobj types, in DeHackEd order (DeHackEd counts from 1).
//!
//! A row has the name, the editor number, a template, and the fields that differ from the template. DeHackEd
//! patches and saved games refer to rows by index, so new rows go last.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, FromRepr, VariantArray};

use super::thing::{ThingInfo, things};

things! {
    Player = INERT { health: 100, radius: 16, height: 56, reaction_time: 0, pain_chance: 255,
        flags: (SOLID | SHOOTABLE | DROP_OFF | PICKUP | NOT_DEATHMATCH), spawn: PLAYER_STAND, see: PLAYER_RUN,
        missile: PLAYER_ATTACK, pain: PLAYER_PAIN, death: PLAYER_DEATH, gib: PLAYER_GIB,
        pain_sound: PlayerPain, death_sound: PlayerDeath }
    Zombieman #3004 = MONSTER { health: 20, pain_chance: 200, spawn: ZOMBIEMAN_STAND, see: ZOMBIEMAN_SEE,
        missile: ZOMBIEMAN_MISSILE, pain: ZOMBIEMAN_PAIN, death: ZOMBIEMAN_DEATH, gib: ZOMBIEMAN_GIB,
        raise: ZOMBIEMAN_RAISE, see_sound: ZombieSight1, attack_sound: Pistol, pain_sound: ZombiePain,
        death_sound: ZombieDeath1, active_sound: ZombieActive, drops: Clip }
    ShotgunGuy #9 = MONSTER { health: 30, pain_chance: 170, spawn: SHOTGUN_GUY_STAND, see: SHOTGUN_GUY_SEE,
        missile: SHOTGUN_GUY_MISSILE, pain: SHOTGUN_GUY_PAIN, death: SHOTGUN_GUY_DEATH, gib: SHOTGUN_GUY_GIB,
        raise: SHOTGUN_GUY_RAISE, see_sound: ZombieSight2, pain_sound: ZombiePain, death_sound: ZombieDeath2,
        active_sound: ZombieActive, drops: Shotgun }
    ArchVile #64 = MONSTER { health: 700, speed: 15, mass: 500, pain_chance: 10, spawn: VILE_STAND,
        see: VILE_SEE, missile: VILE_MISSILE, pain: VILE_PAIN, death: VILE_DEATH, see_sound: VileSight,
        pain_sound: VilePain, death_sound: VileDeath, active_sound: VileActive }
    VileFire = EFFECT { spawn: VILE_FIRE, translucent: true }
    Revenant #66 = MONSTER { health: 300, speed: 10, mass: 500, pain_chance: 100, spawn: REVENANT_STAND,
        see: REVENANT_SEE, melee: REVENANT_MELEE, missile: REVENANT_MISSILE, pain: REVENANT_PAIN,
        death: REVENANT_DEATH, raise: REVENANT_RAISE, see_sound: RevenantSight, pain_sound: ZombiePain,
        death_sound: RevenantDeath, active_sound: RevenantActive }
    RevenantMissile = PROJECTILE { projectile_speed: 10, radius: 11, damage: 10, spawn: HOMING_MISSILE,
        death: HOMING_MISSILE_EXPLODE, see_sound: RevenantAttack, death_sound: Explosion }
    MissileSmoke = EFFECT { spawn: MISSILE_SMOKE, translucent: true }
    Mancubus #67 = MONSTER { health: 600, radius: 48, height: 64, mass: 1000, pain_chance: 80,
        spawn: MANCUBUS_STAND, see: MANCUBUS_SEE, missile: MANCUBUS_MISSILE, pain: MANCUBUS_PAIN,
        death: MANCUBUS_DEATH, raise: MANCUBUS_RAISE, see_sound: MancubusSight, pain_sound: MancubusPain,
        death_sound: MancubusDeath, active_sound: ZombieActive }
    MancubusFireball = PROJECTILE { projectile_speed: 20, damage: 8, spawn: MANCUBUS_FIREBALL,
        death: MANCUBUS_FIREBALL_EXPLODE, see_sound: Fireball, death_sound: FireballExplode,
        translucent: true }
    Chaingunner #65 = MONSTER { health: 70, pain_chance: 170, spawn: CHAINGUNNER_STAND, see: CHAINGUNNER_SEE,
        missile: CHAINGUNNER_MISSILE, pain: CHAINGUNNER_PAIN, death: CHAINGUNNER_DEATH, gib: CHAINGUNNER_GIB,
        raise: CHAINGUNNER_RAISE, see_sound: ZombieSight2, pain_sound: ZombiePain, death_sound: ZombieDeath2,
        active_sound: ZombieActive, drops: Chaingun }
    Imp #3001 = MONSTER { health: 60, pain_chance: 200, spawn: IMP_STAND, see: IMP_SEE, melee: IMP_ATTACK,
        missile: IMP_ATTACK, pain: IMP_PAIN, death: IMP_DEATH, gib: IMP_GIB, raise: IMP_RAISE,
        see_sound: ImpSight1, pain_sound: ZombiePain, death_sound: ImpDeath1, active_sound: ImpActive }
    Demon #3002 = MONSTER { health: 150, speed: 10, radius: 30, mass: 400, pain_chance: 180,
        spawn: DEMON_STAND, see: DEMON_SEE, melee: DEMON_MELEE, pain: DEMON_PAIN, death: DEMON_DEATH,
        raise: DEMON_RAISE, see_sound: DemonSight, attack_sound: DemonAttack, pain_sound: DemonPain,
        death_sound: DemonDeath, active_sound: DemonActive }
    Spectre #58 = MONSTER { health: 150, speed: 10, radius: 30, mass: 400, pain_chance: 180, flags: (SHADOW),
        spawn: DEMON_STAND, see: DEMON_SEE, melee: DEMON_MELEE, pain: DEMON_PAIN, death: DEMON_DEATH,
        raise: DEMON_RAISE, see_sound: DemonSight, attack_sound: DemonAttack, pain_sound: DemonPain,
        death_sound: DemonDeath, active_sound: DemonActive }
    Cacodemon #3005 = MONSTER { health: 400, radius: 31, mass: 400, pain_chance: 128,
        flags: (NO_GRAVITY | FLOAT), spawn: CACODEMON_STAND, see: CACODEMON_SEE, missile: CACODEMON_MISSILE,
        pain: CACODEMON_PAIN, death: CACODEMON_DEATH, raise: CACODEMON_RAISE, see_sound: CacodemonSight,
        pain_sound: DemonPain, death_sound: CacodemonDeath, active_sound: DemonActive }
    BaronOfHell #3003 = MONSTER { radius: 24, height: 64, mass: 1000, pain_chance: 50, spawn: BARON_STAND,
        see: BARON_SEE, melee: BARON_ATTACK, missile: BARON_ATTACK, pain: BARON_PAIN, death: BARON_DEATH,
        raise: BARON_RAISE, see_sound: BaronSight, pain_sound: DemonPain, death_sound: BaronDeath,
        active_sound: DemonActive }
    BaronFireball = PROJECTILE { projectile_speed: 15, damage: 8, spawn: BARON_FIREBALL, death: BARON_FIREBALL_EXPLODE,
        see_sound: Fireball, death_sound: FireballExplode, translucent: true }
    HellKnight #69 = MONSTER { health: 500, radius: 24, height: 64, mass: 1000, pain_chance: 50,
        spawn: KNIGHT_STAND, see: KNIGHT_SEE, melee: KNIGHT_ATTACK, missile: KNIGHT_ATTACK, pain: KNIGHT_PAIN,
        death: KNIGHT_DEATH, raise: KNIGHT_RAISE, see_sound: KnightSight, pain_sound: DemonPain,
        death_sound: KnightDeath, active_sound: DemonActive }
    LostSoul #3006 = INERT { health: 100, speed: 8, radius: 16, height: 56, mass: 50, damage: 3,
        pain_chance: 256, flags: (SOLID | SHOOTABLE | NO_GRAVITY | FLOAT), spawn: LOST_SOUL_STAND,
        see: LOST_SOUL_SEE, missile: LOST_SOUL_MISSILE, pain: LOST_SOUL_PAIN, death: LOST_SOUL_DEATH,
        attack_sound: SoulAttack, pain_sound: DemonPain, death_sound: FireballExplode,
        active_sound: DemonActive }
    SpiderMastermind #7 = MONSTER { health: 3000, speed: 12, radius: 128, height: 100, mass: 1000,
        pain_chance: 40, spawn: SPIDER_STAND, see: SPIDER_SEE, missile: SPIDER_MISSILE, pain: SPIDER_PAIN,
        death: SPIDER_DEATH, see_sound: SpiderSight, attack_sound: Shotgun, pain_sound: DemonPain,
        death_sound: SpiderDeath, active_sound: DemonActive }
    Arachnotron #68 = MONSTER { health: 500, speed: 12, radius: 64, height: 64, mass: 600, pain_chance: 128,
        spawn: ARACHNOTRON_STAND, see: ARACHNOTRON_WAKE, missile: ARACHNOTRON_MISSILE, pain: ARACHNOTRON_PAIN,
        death: ARACHNOTRON_DEATH, raise: ARACHNOTRON_RAISE, see_sound: ArachnotronSight,
        pain_sound: DemonPain, death_sound: ArachnotronDeath, active_sound: ArachnotronActive }
    Cyberdemon #16 = MONSTER { health: 4000, speed: 16, radius: 40, height: 110, mass: 1000, pain_chance: 20,
        spawn: CYBERDEMON_STAND, see: CYBERDEMON_SEE, missile: CYBERDEMON_MISSILE, pain: CYBERDEMON_PAIN,
        death: CYBERDEMON_DEATH, see_sound: CyberdemonSight, pain_sound: DemonPain,
        death_sound: CyberdemonDeath, active_sound: DemonActive }
    PainElemental #71 = MONSTER { health: 400, radius: 31, mass: 400, pain_chance: 128,
        flags: (NO_GRAVITY | FLOAT), spawn: ELEMENTAL_STAND, see: ELEMENTAL_SEE, missile: ELEMENTAL_MISSILE,
        pain: ELEMENTAL_PAIN, death: ELEMENTAL_DEATH, raise: ELEMENTAL_RAISE, see_sound: ElementalSight,
        pain_sound: ElementalPain, death_sound: ElementalDeath, active_sound: DemonActive }
    WolfensteinSs #84 = MONSTER { health: 50, pain_chance: 170, spawn: SS_STAND, see: SS_SEE,
        missile: SS_MISSILE, pain: SS_PAIN, death: SS_DEATH, gib: SS_GIB, raise: SS_RAISE, see_sound: SsSight,
        pain_sound: ZombiePain, death_sound: SsDeath, active_sound: ZombieActive, drops: Clip }

    CommanderKeen #72 = INERT { health: 100, radius: 16, height: 72, mass: 10_000_000, pain_chance: 256,
        flags: (SOLID | SHOOTABLE | SPAWN_CEILING | NO_GRAVITY | COUNT_KILL), spawn: KEEN, pain: KEEN_PAIN,
        death: KEEN_DEATH, pain_sound: KeenPain, death_sound: KeenDeath }
    BossBrain #88 = INERT { health: 250, radius: 16, mass: 10_000_000, pain_chance: 255,
        flags: (SOLID | SHOOTABLE), spawn: BRAIN, pain: BRAIN_PAIN, death: BRAIN_DEATH, pain_sound: BossPain,
        death_sound: BossDeath }
    BossEye #89 = MARKER { height: 32, spawn: BOSS_EYE_STAND, see: BOSS_EYE_SEE }
    BossTarget #87 = MARKER { height: 32 }
    SpawnCube = PROJECTILE { projectile_speed: 10, height: 32, damage: 3, flags: (NO_CLIP), spawn: SPAWN_CUBE,
        see_sound: BossSpit, death_sound: FireballExplode }
    SpawnFire = EFFECT { spawn: SPAWN_FIRE, translucent: true }

    Barrel #2035 = INERT { health: 20, radius: 10, height: 42, flags: (SOLID | SHOOTABLE | NO_BLOOD),
        spawn: BARREL, death: BARREL_EXPLODE, death_sound: Explosion }
    ImpFireball = PROJECTILE { projectile_speed: 10, damage: 3, spawn: IMP_FIREBALL, death: IMP_FIREBALL_EXPLODE,
        see_sound: Fireball, death_sound: FireballExplode, translucent: true }
    CacodemonFireball = PROJECTILE { projectile_speed: 10, damage: 5, spawn: CACODEMON_FIREBALL,
        death: CACODEMON_FIREBALL_EXPLODE, see_sound: Fireball, death_sound: FireballExplode,
        translucent: true }
    Rocket = PROJECTILE { projectile_speed: 20, radius: 11, damage: 20, spawn: ROCKET, death: ROCKET_EXPLODE,
        see_sound: RocketLaunch, death_sound: Explosion }
    PlasmaBall = PROJECTILE { projectile_speed: 25, radius: 13, damage: 5, spawn: PLASMA_BALL, death: PLASMA_BALL_EXPLODE,
        see_sound: Plasma, death_sound: FireballExplode, translucent: true }
    BfgBall = PROJECTILE { projectile_speed: 25, radius: 13, damage: 100, spawn: BFG_BALL, death: BFG_BALL_EXPLODE,
        death_sound: BfgExplode, translucent: true }
    ArachnotronPlasma = PROJECTILE { projectile_speed: 25, radius: 13, damage: 5, spawn: ARACHNOTRON_PLASMA,
        death: ARACHNOTRON_PLASMA_EXPLODE, see_sound: Plasma, death_sound: FireballExplode,
        translucent: true }

    Puff = EFFECT { spawn: PUFF, translucent: true }
    Blood = INERT { flags: (NO_BLOCKMAP), spawn: BLOOD }
    TeleportFog = EFFECT { spawn: TELEPORT_FOG, translucent: true }
    ItemFog = EFFECT { spawn: ITEM_FOG, translucent: true }
    TeleportDestination #14 = MARKER {}
    BfgBlast = EFFECT { spawn: BFG_BLAST }

    GreenArmour #2018 = ITEM { spawn: GREEN_ARMOR }
    BlueArmour #2019 = ITEM { spawn: BLUE_ARMOR }
    HealthBonus #2014 = ARTIFACT { spawn: HEALTH_BONUS }
    ArmourBonus #2015 = ARTIFACT { spawn: ARMOR_BONUS }
    BlueKeycard #5 = KEY { spawn: BLUE_KEYCARD }
    RedKeycard #13 = KEY { spawn: RED_KEYCARD }
    YellowKeycard #6 = KEY { spawn: YELLOW_KEYCARD }
    YellowSkull #39 = KEY { spawn: YELLOW_SKULL }
    RedSkull #38 = KEY { spawn: RED_SKULL }
    BlueSkull #40 = KEY { spawn: BLUE_SKULL }
    Stimpack #2011 = ITEM { spawn: STIMPACK }
    Medikit #2012 = ITEM { spawn: MEDIKIT }
    Soulsphere #2013 = ARTIFACT { spawn: SOULSPHERE, translucent: true }
    Invulnerability #2022 = ARTIFACT { spawn: INVULNERABILITY, translucent: true }
    Berserk #2023 = ARTIFACT { spawn: BERSERK }
    Invisibility #2024 = ARTIFACT { spawn: INVISIBILITY, translucent: true }
    RadiationSuit #2025 = ITEM { spawn: RADIATION_SUIT }
    ComputerMap #2026 = ARTIFACT { spawn: COMPUTER_MAP }
    LightVisor #2045 = ARTIFACT { spawn: LIGHT_VISOR }
    Megasphere #83 = ARTIFACT { spawn: MEGASPHERE, translucent: true }
    Clip #2007 = ITEM { spawn: CLIP }
    BulletBox #2048 = ITEM { spawn: BULLET_BOX }
    RocketAmmo #2010 = ITEM { spawn: ROCKET_AMMO }
    RocketBox #2046 = ITEM { spawn: ROCKET_BOX }
    Cell #2047 = ITEM { spawn: CELL }
    CellPack #17 = ITEM { spawn: CELL_PACK }
    Shells #2008 = ITEM { spawn: SHELLS }
    ShellBox #2049 = ITEM { spawn: SHELL_BOX }
    Backpack #8 = ITEM { spawn: BACKPACK }
    Bfg #2006 = ITEM { spawn: BFG }
    Chaingun #2002 = ITEM { spawn: CHAINGUN }
    Chainsaw #2005 = ITEM { spawn: CHAINSAW }
    RocketLauncher #2003 = ITEM { spawn: ROCKET_LAUNCHER }
    PlasmaRifle #2004 = ITEM { spawn: PLASMA_RIFLE }
    Shotgun #2001 = ITEM { spawn: SHOTGUN }
    SuperShotgun #82 = ITEM { spawn: SUPER_SHOTGUN }

    TallTechLamp #85 = OBSTACLE { spawn: TALL_TECH_LAMP }
    ShortTechLamp #86 = OBSTACLE { spawn: SHORT_TECH_LAMP }
    FloorLamp #2028 = OBSTACLE { spawn: FLOOR_LAMP }
    TallGreenPillar #30 = OBSTACLE { spawn: TALL_GREEN_PILLAR }
    ShortGreenPillar #31 = OBSTACLE { spawn: SHORT_GREEN_PILLAR }
    TallRedPillar #32 = OBSTACLE { spawn: TALL_RED_PILLAR }
    ShortRedPillar #33 = OBSTACLE { spawn: SHORT_RED_PILLAR }
    SkullPillar #37 = OBSTACLE { spawn: SKULL_PILLAR }
    HeartPillar #36 = OBSTACLE { spawn: HEART_PILLAR }
    EvilEye #41 = OBSTACLE { spawn: EVIL_EYE }
    FloatingSkulls #42 = OBSTACLE { spawn: FLOATING_SKULLS }
    BurntTree #43 = OBSTACLE { spawn: BURNT_TREE }
    TallBlueTorch #44 = OBSTACLE { spawn: TALL_BLUE_TORCH }
    TallGreenTorch #45 = OBSTACLE { spawn: TALL_GREEN_TORCH }
    TallRedTorch #46 = OBSTACLE { spawn: TALL_RED_TORCH }
    ShortBlueTorch #55 = OBSTACLE { spawn: SHORT_BLUE_TORCH }
    ShortGreenTorch #56 = OBSTACLE { spawn: SHORT_GREEN_TORCH }
    ShortRedTorch #57 = OBSTACLE { spawn: SHORT_RED_TORCH }
    Stalagmite #47 = OBSTACLE { spawn: STALAGMITE }
    TechColumn #48 = OBSTACLE { spawn: TECH_COLUMN }
    Candle #34 = INERT { spawn: CANDLE }
    Candelabra #35 = OBSTACLE { spawn: CANDELABRA }

    HangingTwitcher #49 = HANGING { height: 68, spawn: HANGING_TWITCHER }
    HangingArmsOut #50 = HANGING { height: 84, spawn: HANGING_ARMS_OUT }
    HangingOneLegged #51 = HANGING { height: 84, spawn: HANGING_ONE_LEGGED }
    HangingLegs #52 = HANGING { height: 68, spawn: HANGING_LEGS }
    HangingLeg #53 = HANGING { height: 52, spawn: HANGING_LEG }
    PassableArmsOut #59 = INERT { height: 84, flags: (SPAWN_CEILING | NO_GRAVITY), spawn: HANGING_ARMS_OUT }
    PassableLegs #60 = INERT { height: 68, flags: (SPAWN_CEILING | NO_GRAVITY), spawn: HANGING_LEGS }
    PassableOneLegged #61 = INERT { height: 52, flags: (SPAWN_CEILING | NO_GRAVITY),
        spawn: HANGING_ONE_LEGGED }
    PassableLeg #62 = INERT { height: 52, flags: (SPAWN_CEILING | NO_GRAVITY), spawn: HANGING_LEG }
    PassableTwitcher #63 = INERT { height: 68, flags: (SPAWN_CEILING | NO_GRAVITY), spawn: HANGING_TWITCHER }

    DeadCacodemon #22 = INERT { spawn: DEAD_CACODEMON }
    DeadPlayer #15 = INERT { spawn: DEAD_PLAYER }
    DeadZombieman #18 = INERT { spawn: DEAD_ZOMBIEMAN }
    DeadDemon #21 = INERT { spawn: DEAD_DEMON }
    DeadLostSoul #23 = INERT { spawn: DEAD_LOST_SOUL }
    DeadImp #20 = INERT { spawn: DEAD_IMP }
    DeadShotgunGuy #19 = INERT { spawn: DEAD_SHOTGUN_GUY }
    GibbedPlayer #10 = INERT { spawn: GIBBED_PLAYER }
    GibbedPlayer2 #12 = INERT { spawn: GIBBED_PLAYER }
    SkullKebab #28 = OBSTACLE { spawn: SKULL_KEBAB }
    Gibs #24 = INERT { spawn: GIBS }
    SkullOnPole #27 = OBSTACLE { spawn: SKULL_ON_POLE }
    SkullPile #29 = OBSTACLE { spawn: SKULL_PILE }
    ImpaledBody #25 = OBSTACLE { spawn: IMPALED_BODY }
    ImpaledTwitcher #26 = OBSTACLE { spawn: IMPALED_TWITCHER }
    BigTree #54 = OBSTACLE { radius: 32, spawn: BIG_TREE }
    BurningBarrel #70 = OBSTACLE { spawn: BURNING_BARREL }
    HangingGutted #73 = HANGING { height: 88, spawn: HANGING_GUTTED }
    HangingBrainless #74 = HANGING { height: 88, spawn: HANGING_BRAINLESS }
    TorsoLookingDown #75 = HANGING { height: 64, spawn: TORSO_LOOKING_DOWN }
    TorsoOpenSkull #76 = HANGING { height: 64, spawn: TORSO_OPEN_SKULL }
    TorsoLookingUp #77 = HANGING { height: 64, spawn: TORSO_LOOKING_UP }
    TorsoBrainless #78 = HANGING { height: 64, spawn: TORSO_BRAINLESS }
    BloodPool #79 = INERT { flags: (NO_BLOCKMAP), spawn: BLOOD_POOL }
    SmallBloodPool #80 = INERT { flags: (NO_BLOCKMAP), spawn: SMALL_BLOOD_POOL }
    BrainPool #81 = INERT { flags: (NO_BLOCKMAP), spawn: BRAIN_POOL }

    // Boom and MBF. The pushers' radius and height are 8 raw fixed-point units, and the music changer's are 16.
    PushSource #5001 = INERT { mass: 10, raw_size: 8, flags: (NO_BLOCKMAP), spawn: INVISIBLE }
    PullSource #5002 = INERT { mass: 10, raw_size: 8, flags: (NO_BLOCKMAP), spawn: INVISIBLE }
    Dog #888 = MONSTER { health: 500, speed: 10, radius: 12, height: 28, pain_chance: 180, spawn: DOG_STAND,
        see: DOG_SEE, melee: DOG_MELEE, pain: DOG_PAIN, death: DOG_DEATH, raise: DOG_RAISE, see_sound: DogSight,
        attack_sound: DogAttack, pain_sound: DogPain, death_sound: DogDeath, active_sound: DogActive }
    BetaPlasma1 = BETA_PLASMA { radius: 13, spawn: BETA_PLASMA_1, death: BETA_PLASMA_1_DEATH }
    BetaPlasma2 = BETA_PLASMA { spawn: BETA_PLASMA_2, death: BETA_PLASMA_2_DEATH }
    Sceptre #2016 = ARTIFACT { radius: 10, spawn: SCEPTRE }
    Bible #2017 = ARTIFACT { height: 10, spawn: BIBLE }
    MusicChanger #14164 = INERT { raw_size: 16, flags: (NO_BLOCKMAP), spawn: INVISIBLE }

    // The DEHEXTRA convention reserves these for DeHackEd patches. Each is named for its index.
    ;
    Extra145 Extra146 Extra147 Extra148 Extra149 Extra150 Extra151 Extra152 Extra153 Extra154 Extra155
    Extra156 Extra157 Extra158 Extra159 Extra160 Extra161 Extra162 Extra163 Extra164 Extra165 Extra166
    Extra167 Extra168 Extra169 Extra170 Extra171 Extra172 Extra173 Extra174 Extra175 Extra176 Extra177
    Extra178 Extra179 Extra180 Extra181 Extra182 Extra183 Extra184 Extra185 Extra186 Extra187 Extra188
    Extra189 Extra190 Extra191 Extra192 Extra193 Extra194 Extra195 Extra196 Extra197 Extra198 Extra199
    Extra200 Extra201 Extra202 Extra203 Extra204 Extra205 Extra206 Extra207 Extra208 Extra209 Extra210
    Extra211 Extra212 Extra213 Extra214 Extra215 Extra216 Extra217 Extra218 Extra219 Extra220 Extra221
    Extra222 Extra223 Extra224 Extra225 Extra226 Extra227 Extra228 Extra229 Extra230 Extra231 Extra232
    Extra233 Extra234 Extra235 Extra236 Extra237 Extra238 Extra239 Extra240 Extra241 Extra242 Extra243
    Extra244 Extra245 Extra246 Extra247 Extra248 Extra249
}
