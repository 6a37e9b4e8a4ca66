//! The states of the press release beta's weapon and mobjs, which MBF restored. Most are reachable only through
//! DeHackEd patches. MBF's actions do nothing at the supported compatibility levels, so they are left out.
//!
//! DeHackEd patches and saved games refer to states by index, so the indices of existing states must not change.
//! These are the last built-in states, so append new sequences to the end of this file.

pub mod weapon {
    crate::rules::state::sequence::sequences! {
        first = crate::rules::state::boom::END, actions = Weapon(WeaponAction);

        BETA_BFG_ATTACK: Bfgg "A" 10 ChargeBfg, "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB" 1, "B" 0 FlashOff,
            "B" 20 Refire => BFG_READY;
    }
}

pub mod mobjs {
    crate::rules::state::sequence::sequences! {
        first = super::weapon::END, actions = Actor(ActorAction);

        BETA_PLASMA_1: Pls1 "AB*" 6 => BETA_PLASMA_1;
        BETA_PLASMA_1_DEATH: Pls1 "CDEFG*" 4 => NULL;
        BETA_PLASMA_2: Pls2 "AB*" 4 => BETA_PLASMA_2;
        BETA_PLASMA_2_DEATH: Pls2 "CDE*" 6 => NULL;
        SCEPTRE: Bon3 "A" 6 => SCEPTRE;
        BIBLE: Bon4 "A" 6 => BIBLE;

        BETA_SOUL_STAND: Skul "A" 10 Look => BETA_SOUL_STAND;
        BETA_SOUL_SEE: Skul "BCDA" 5 Chase => BETA_SOUL_SEE;
        BETA_SOUL_MISSILE: Skul "E" 4 FaceTarget, "F" 5, "F" 4 => BETA_SOUL_SEE;
        BETA_SOUL_PAIN: Skul "G" 4, "H" 2 Pain => BETA_SOUL_SEE;
        BETA_SOUL_PAIN_END: Skul "I" 4 => BETA_SOUL_SEE;
        BETA_SOUL_DEATH: Skul "JKLM" 5, "N" 5 Scream, "O" 5, "P" 5 Fall;
        BETA_SOUL_DEAD: Skul "Q" 5 => BETA_SOUL_DEAD;
        MUSHROOM: Misl "B*" 8 => ROCKET_EXPLODE_END;
    }
}
