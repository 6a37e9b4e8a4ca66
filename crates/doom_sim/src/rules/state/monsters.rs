//! The states of DOOM 1.9's monsters, and of the projectiles whose indices lie among them.

super::sequence::sequences! {
    first = super::effects::END, actions = Actor(ActorAction);

    ZOMBIEMAN_STAND: Poss "AB" 10 Look => ZOMBIEMAN_STAND;
    ZOMBIEMAN_SEE: Poss "AABBCCDD" 4 Chase => ZOMBIEMAN_SEE;
    ZOMBIEMAN_MISSILE: Poss "E" 10 FaceTarget, "F" 8 PistolAttack, "E" 8 => ZOMBIEMAN_SEE;
    ZOMBIEMAN_PAIN: Poss "G" 3, "G" 3 Pain => ZOMBIEMAN_SEE;
    ZOMBIEMAN_DEATH: Poss "H" 5, "I" 5 Scream, "J" 5 Fall, "K" 5;
    DEAD_ZOMBIEMAN: Poss "L" -1 => NULL;
    ZOMBIEMAN_GIB: Poss "M" 5, "N" 5 GibScream, "O" 5 Fall, "PQRST" 5, "U" -1 => NULL;
    ZOMBIEMAN_RAISE: Poss "KJIH" 5 => ZOMBIEMAN_SEE;

    SHOTGUN_GUY_STAND: Spos "AB" 10 Look => SHOTGUN_GUY_STAND;
    SHOTGUN_GUY_SEE: Spos "AABBCCDD" 3 Chase => SHOTGUN_GUY_SEE;
    SHOTGUN_GUY_MISSILE: Spos "E" 10 FaceTarget, "F*" 10 ShotgunAttack, "E" 10 => SHOTGUN_GUY_SEE;
    SHOTGUN_GUY_PAIN: Spos "G" 3, "G" 3 Pain => SHOTGUN_GUY_SEE;
    SHOTGUN_GUY_DEATH: Spos "H" 5, "I" 5 Scream, "J" 5 Fall, "K" 5;
    DEAD_SHOTGUN_GUY: Spos "L" -1 => NULL;
    SHOTGUN_GUY_GIB: Spos "M" 5, "N" 5 GibScream, "O" 5 Fall, "PQRST" 5, "U" -1 => NULL;
    SHOTGUN_GUY_RAISE: Spos "LKJIH" 5 => SHOTGUN_GUY_SEE;

    VILE_STAND: Vile "AB" 10 Look => VILE_STAND;
    VILE_SEE: Vile "AABBCCDDEEFF" 2 VileChase => VILE_SEE;
    VILE_MISSILE: Vile "G*" 0 VileStart, "G*" 10 FaceTarget, "H*" 8 VileTarget, "IJKLMN*" 8 FaceTarget,
        "O*" 8 VileAttack, "P*" 20 => VILE_SEE;
    VILE_HEAL: Vile "[\\]*" 10 => VILE_SEE;
    VILE_PAIN: Vile "Q" 5, "Q" 5 Pain => VILE_SEE;
    VILE_DEATH: Vile "Q" 7, "R" 7 Scream, "S" 7 Fall, "TUVW" 7, "XY" 5, "Z" -1 => NULL;
    VILE_FIRE: Fire "A*" 2 FireStart, "BAB*" 2 FireFollow, "C*" 2 FireCrackle, "BCBCDCDCDEDED*" 2 FireFollow,
        "E*" 2 FireCrackle, "FEFEFGHGHGH*" 2 FireFollow => NULL;

    MISSILE_SMOKE: Puff "BCBCD" 4 => NULL;
    HOMING_MISSILE: Fatb "AB*" 2 TrackTarget => HOMING_MISSILE;
    HOMING_MISSILE_EXPLODE: Fbxp "A*" 8, "B*" 6, "C*" 4 => NULL;
    REVENANT_STAND: Skel "AB" 10 Look => REVENANT_STAND;
    REVENANT_SEE: Skel "AABBCCDDEEFF" 2 Chase => REVENANT_SEE;
    REVENANT_MELEE: Skel "G" 0 FaceTarget, "G" 6 RevenantSwing, "H" 6 FaceTarget,
        "I" 6 RevenantPunch => REVENANT_SEE;
    REVENANT_MISSILE: Skel "J*" 0 FaceTarget, "J*" 10 FaceTarget, "K" 10 RevenantMissile,
        "K" 10 FaceTarget => REVENANT_SEE;
    REVENANT_PAIN: Skel "L" 5, "L" 5 Pain => REVENANT_SEE;
    REVENANT_DEATH: Skel "LM" 7, "N" 7 Scream, "O" 7 Fall, "P" 7, "Q" -1 => NULL;
    REVENANT_RAISE: Skel "QPONML" 5 => REVENANT_SEE;

    MANCUBUS_FIREBALL: Manf "AB*" 4 => MANCUBUS_FIREBALL;
    MANCUBUS_FIREBALL_EXPLODE: Misl "B*" 8, "C*" 6, "D*" 4 => NULL;
    MANCUBUS_STAND: Fatt "AB" 15 Look => MANCUBUS_STAND;
    MANCUBUS_SEE: Fatt "AABBCCDDEEFF" 4 Chase => MANCUBUS_SEE;
    MANCUBUS_MISSILE: Fatt "G" 20 MancubusRaise, "H*" 10 MancubusAttack1, "IG" 5 FaceTarget,
        "H*" 10 MancubusAttack2, "IG" 5 FaceTarget, "H*" 10 MancubusAttack3,
        "IG" 5 FaceTarget => MANCUBUS_SEE;
    MANCUBUS_PAIN: Fatt "J" 3, "J" 3 Pain => MANCUBUS_SEE;
    MANCUBUS_DEATH: Fatt "K" 6, "L" 6 Scream, "M" 6 Fall, "NOPQRS" 6, "T" -1 BossDeath => NULL;
    MANCUBUS_RAISE: Fatt "RQPONMLK" 5 => MANCUBUS_SEE;

    CHAINGUNNER_STAND: Cpos "AB" 10 Look => CHAINGUNNER_STAND;
    CHAINGUNNER_SEE: Cpos "AABBCCDD" 3 Chase => CHAINGUNNER_SEE;
    CHAINGUNNER_MISSILE: Cpos "E" 10 FaceTarget;
    CHAINGUNNER_BURST: Cpos "FE*" 4 ChaingunAttack, "F" 1 ChaingunRefire => CHAINGUNNER_BURST;
    CHAINGUNNER_PAIN: Cpos "G" 3, "G" 3 Pain => CHAINGUNNER_SEE;
    CHAINGUNNER_DEATH: Cpos "H" 5, "I" 5 Scream, "J" 5 Fall, "KLM" 5, "N" -1 => NULL;
    CHAINGUNNER_GIB: Cpos "O" 5, "P" 5 GibScream, "Q" 5 Fall, "RS" 5, "T" -1 => NULL;
    CHAINGUNNER_RAISE: Cpos "NMLKJIH" 5 => CHAINGUNNER_SEE;

    IMP_STAND: Troo "AB" 10 Look => IMP_STAND;
    IMP_SEE: Troo "AABBCCDD" 3 Chase => IMP_SEE;
    IMP_ATTACK: Troo "EF" 8 FaceTarget, "G" 6 ImpAttack => IMP_SEE;
    IMP_PAIN: Troo "H" 2, "H" 2 Pain => IMP_SEE;
    IMP_DEATH: Troo "I" 8, "J" 8 Scream, "K" 6, "L" 6 Fall;
    DEAD_IMP: Troo "M" -1 => NULL;
    IMP_GIB: Troo "N" 5, "O" 5 GibScream, "P" 5, "Q" 5 Fall, "RST" 5, "U" -1 => NULL;
    IMP_RAISE: Troo "ML" 8, "KJI" 6 => IMP_SEE;

    DEMON_STAND: Sarg "AB" 10 Look => DEMON_STAND;
    DEMON_SEE: Sarg "AABBCCDD" 2 Chase => DEMON_SEE;
    DEMON_MELEE: Sarg "EF" 8 FaceTarget, "G" 8 DemonAttack => DEMON_SEE;
    DEMON_PAIN: Sarg "H" 2, "H" 2 Pain => DEMON_SEE;
    DEMON_DEATH: Sarg "I" 8, "J" 8 Scream, "K" 4, "L" 4 Fall, "M" 4;
    DEAD_DEMON: Sarg "N" -1 => NULL;
    DEMON_RAISE: Sarg "NMLKJI" 5 => DEMON_SEE;

    CACODEMON_STAND: Head "A" 10 Look => CACODEMON_STAND;
    CACODEMON_SEE: Head "A" 3 Chase => CACODEMON_SEE;
    CACODEMON_MISSILE: Head "BC" 5 FaceTarget, "D*" 5 CacodemonAttack => CACODEMON_SEE;
    CACODEMON_PAIN: Head "E" 3, "E" 3 Pain, "F" 6 => CACODEMON_SEE;
    CACODEMON_DEATH: Head "G" 8, "H" 8 Scream, "IJ" 8, "K" 8 Fall;
    DEAD_CACODEMON: Head "L" -1 => NULL;
    CACODEMON_RAISE: Head "LKJIHG" 8 => CACODEMON_SEE;

    BARON_FIREBALL: Bal7 "AB*" 4 => BARON_FIREBALL;
    BARON_FIREBALL_EXPLODE: Bal7 "CDE*" 6 => NULL;
    BARON_STAND: Boss "AB" 10 Look => BARON_STAND;
    BARON_SEE: Boss "AABBCCDD" 3 Chase => BARON_SEE;
    BARON_ATTACK: Boss "EF" 8 FaceTarget, "G" 8 BaronAttack => BARON_SEE;
    BARON_PAIN: Boss "H" 2, "H" 2 Pain => BARON_SEE;
    BARON_DEATH: Boss "I" 8, "J" 8 Scream, "K" 8, "L" 8 Fall, "MN" 8, "O" -1 BossDeath => NULL;
    BARON_RAISE: Boss "ONMLKJI" 8 => BARON_SEE;

    KNIGHT_STAND: Bos2 "AB" 10 Look => KNIGHT_STAND;
    KNIGHT_SEE: Bos2 "AABBCCDD" 3 Chase => KNIGHT_SEE;
    KNIGHT_ATTACK: Bos2 "EF" 8 FaceTarget, "G" 8 BaronAttack => KNIGHT_SEE;
    KNIGHT_PAIN: Bos2 "H" 2, "H" 2 Pain => KNIGHT_SEE;
    KNIGHT_DEATH: Bos2 "I" 8, "J" 8 Scream, "K" 8, "L" 8 Fall, "MN" 8, "O" -1 => NULL;
    KNIGHT_RAISE: Bos2 "ONMLKJI" 8 => KNIGHT_SEE;

    LOST_SOUL_STAND: Skul "AB*" 10 Look => LOST_SOUL_STAND;
    LOST_SOUL_SEE: Skul "AB*" 6 Chase => LOST_SOUL_SEE;
    LOST_SOUL_MISSILE: Skul "C*" 10 FaceTarget, "D*" 4 SoulAttack;
    LOST_SOUL_FLY: Skul "CD*" 4 => LOST_SOUL_FLY;
    LOST_SOUL_PAIN: Skul "E*" 3, "E*" 3 Pain => LOST_SOUL_SEE;
    LOST_SOUL_DEATH: Skul "F*" 6, "G*" 6 Scream, "H*" 6, "I*" 6 Fall, "J" 6;
    DEAD_LOST_SOUL: Skul "K" 6 => NULL;

    SPIDER_STAND: Spid "AB" 10 Look => SPIDER_STAND;
    SPIDER_SEE: Spid "A" 3 MetalStep, "ABB" 3 Chase, "C" 3 MetalStep, "CDD" 3 Chase, "E" 3 MetalStep,
        "EFF" 3 Chase => SPIDER_SEE;
    SPIDER_MISSILE: Spid "A*" 20 FaceTarget;
    SPIDER_BURST: Spid "GH*" 4 ShotgunAttack, "H*" 1 SpiderRefire => SPIDER_BURST;
    SPIDER_PAIN: Spid "I" 3, "I" 3 Pain => SPIDER_SEE;
    SPIDER_DEATH: Spid "J" 20 Scream, "K" 10 Fall, "LMNOPQR" 10, "S" 30, "S" -1 BossDeath => NULL;

    ARACHNOTRON_STAND: Bspi "AB" 10 Look => ARACHNOTRON_STAND;
    ARACHNOTRON_WAKE: Bspi "A" 20;
    ARACHNOTRON_SEE: Bspi "A" 3 ArachnotronStep, "ABBCC" 3 Chase, "D" 3 ArachnotronStep,
        "DEEFF" 3 Chase => ARACHNOTRON_SEE;
    ARACHNOTRON_MISSILE: Bspi "A*" 20 FaceTarget;
    ARACHNOTRON_BURST: Bspi "G*" 4 ArachnotronAttack, "H*" 4, "H*" 1 SpiderRefire => ARACHNOTRON_BURST;
    ARACHNOTRON_PAIN: Bspi "I" 3, "I" 3 Pain => ARACHNOTRON_SEE;
    ARACHNOTRON_DEATH: Bspi "J" 20 Scream, "K" 7 Fall, "LMNO" 7, "P" -1 BossDeath => NULL;
    ARACHNOTRON_RAISE: Bspi "PONMLKJ" 5 => ARACHNOTRON_SEE;
    ARACHNOTRON_PLASMA: Apls "AB*" 5 => ARACHNOTRON_PLASMA;
    ARACHNOTRON_PLASMA_EXPLODE: Apbx "ABCDE*" 5 => NULL;

    CYBERDEMON_STAND: Cybr "AB" 10 Look => CYBERDEMON_STAND;
    CYBERDEMON_SEE: Cybr "A" 3 HoofStep, "ABBCC" 3 Chase, "D" 3 MetalStep, "D" 3 Chase => CYBERDEMON_SEE;
    CYBERDEMON_MISSILE: Cybr "E" 6 FaceTarget, "F" 12 CyberdemonAttack, "E" 12 FaceTarget,
        "F" 12 CyberdemonAttack, "E" 12 FaceTarget, "F" 12 CyberdemonAttack => CYBERDEMON_SEE;
    CYBERDEMON_PAIN: Cybr "G" 10 Pain => CYBERDEMON_SEE;
    CYBERDEMON_DEATH: Cybr "H" 10, "I" 10 Scream, "JKL" 10, "M" 10 Fall, "NO" 10, "P" 30,
        "P" -1 BossDeath => NULL;

    ELEMENTAL_STAND: Pain "A" 10 Look => ELEMENTAL_STAND;
    ELEMENTAL_SEE: Pain "AABBCC" 3 Chase => ELEMENTAL_SEE;
    ELEMENTAL_MISSILE: Pain "DE" 5 FaceTarget, "F*" 5 FaceTarget, "F*" 0 ElementalAttack => ELEMENTAL_SEE;
    ELEMENTAL_PAIN: Pain "G" 6, "G" 6 Pain => ELEMENTAL_SEE;
    ELEMENTAL_DEATH: Pain "H*" 8, "I*" 8 Scream, "JK*" 8, "L*" 8 ElementalDeath, "M*" 8 => NULL;
    ELEMENTAL_RAISE: Pain "MLKJIH" 8 => ELEMENTAL_SEE;

    SS_STAND: Sswv "AB" 10 Look => SS_STAND;
    SS_SEE: Sswv "AABBCCDD" 3 Chase => SS_SEE;
    SS_MISSILE: Sswv "E" 10 FaceTarget;
    SS_BURST: Sswv "F" 10 FaceTarget, "G*" 4 ChaingunAttack, "F" 6 FaceTarget, "G*" 4 ChaingunAttack,
        "F" 1 ChaingunRefire => SS_BURST;
    SS_PAIN: Sswv "H" 3, "H" 3 Pain => SS_SEE;
    SS_DEATH: Sswv "I" 5, "J" 5 Scream, "K" 5 Fall, "L" 5, "M" -1 => NULL;
    SS_GIB: Sswv "N" 5, "O" 5 GibScream, "P" 5 Fall, "QRSTU" 5, "V" -1 => NULL;
    SS_RAISE: Sswv "MLKJI" 5 => SS_SEE;

    KEEN: Keen "A" -1 => KEEN;
    KEEN_DEATH: Keen "AB" 6, "C" 6 Scream, "DEFGHIJ" 6, "K" 6 KeenDeath, "L" -1 => NULL;
    KEEN_PAIN: Keen "M" 4, "M" 8 Pain => KEEN;

    BRAIN: Bbrn "A" -1 => NULL;
    BRAIN_PAIN: Bbrn "B" 36 BrainPain => BRAIN;
    BRAIN_DEATH: Bbrn "A" 100 BrainScream, "AA" 10, "A" -1 BrainDeath => NULL;
    BOSS_EYE_STAND: Sswv "A" 10 Look => BOSS_EYE_STAND;
    BOSS_EYE_SEE: Sswv "A" 181 BrainAwake;
    BOSS_EYE_SPIT: Sswv "A" 150 BrainSpit => BOSS_EYE_SPIT;
    SPAWN_CUBE: Bosf "A*" 3 CubeSound, "BCD*" 3 CubeFly => SPAWN_CUBE;
    SPAWN_FIRE: Fire "ABCDEFGH*" 4 FireFollow => NULL;
    BRAIN_EXPLODE: Misl "BC*" 10, "D*" 10 BrainExplode => NULL;
}
