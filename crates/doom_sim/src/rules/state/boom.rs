//! The states that Boom and MBF added. MBF's actions do nothing at the supported compatibility levels, so they are
//! left out.

super::sequence::sequences! {
    first = super::scenery::END, actions = Actor(ActorAction);

    INVISIBLE: Tnt1 "A" -1 => INVISIBLE;
    GRENADE: Misl "A*" 1000 => GRENADE;
    DETONATION: Misl "B*" 4 Scream, "C*" 6, "D*" 10 => NULL;

    DOG_STAND: Dogs "AB" 10 Look => DOG_STAND;
    DOG_SEE: Dogs "AABBCCDD" 2 Chase => DOG_SEE;
    DOG_MELEE: Dogs "EF" 8 FaceTarget, "G" 8 DemonAttack => DOG_SEE;
    DOG_PAIN: Dogs "H" 2, "H" 2 Pain => DOG_SEE;
    DOG_DEATH: Dogs "I" 8, "J" 8 Scream, "K" 4, "L" 4 Fall, "M" 4, "N" -1 => NULL;
    DOG_RAISE: Dogs "NMLKJI" 5 => DOG_SEE;
}
