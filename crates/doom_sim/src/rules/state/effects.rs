//! The states of projectiles, visual effects and the player.

super::sequence::sequences! {
    first = super::weapons::END, actions = Actor(ActorAction);

    BLOOD: Blud "C" 8;
    BLOOD_MEDIUM: Blud "B" 8;
    BLOOD_LIGHT: Blud "A" 8 => NULL;
    PUFF: Puff "A*" 4, "B" 4;
    PUFF_NO_SPARK: Puff "CD" 4 => NULL;

    IMP_FIREBALL: Bal1 "AB*" 4 => IMP_FIREBALL;
    IMP_FIREBALL_EXPLODE: Bal1 "CDE*" 6 => NULL;
    CACODEMON_FIREBALL: Bal2 "AB*" 4 => CACODEMON_FIREBALL;
    CACODEMON_FIREBALL_EXPLODE: Bal2 "CDE*" 6 => NULL;
    PLASMA_BALL: Plss "AB*" 6 => PLASMA_BALL;
    PLASMA_BALL_EXPLODE: Plse "ABCDE*" 4 => NULL;
    ROCKET: Misl "A*" 1 => ROCKET;
    BFG_BALL: Bfs1 "AB*" 4 => BFG_BALL;
    BFG_BALL_EXPLODE: Bfe1 "AB*" 8, "C*" 8 BfgSpray, "DEF*" 8 => NULL;
    BFG_BLAST: Bfe2 "ABCD*" 8 => NULL;
    ROCKET_EXPLODE: Misl "B*" 8 Explode;
    ROCKET_EXPLODE_END: Misl "C*" 6, "D*" 4 => NULL;

    TELEPORT_FOG: Tfog "ABABCDEFGHIJ*" 6 => NULL;
    ITEM_FOG: Ifog "ABABCDE*" 6 => NULL;

    PLAYER_STAND: Play "A" -1 => NULL;
    PLAYER_RUN: Play "ABCD" 4 => PLAYER_RUN;
    PLAYER_ATTACK: Play "E" 12 => PLAYER_STAND;
    PLAYER_FLASH: Play "F*" 6 => PLAYER_ATTACK;
    PLAYER_PAIN: Play "G" 4, "G" 4 Pain => PLAYER_STAND;
    PLAYER_DEATH: Play "H" 10, "I" 10 PlayerScream, "J" 10 Fall, "KLM" 10;
    DEAD_PLAYER: Play "N" -1 => NULL;
    PLAYER_GIB: Play "O" 5, "P" 5 GibScream, "Q" 5 Fall, "RSTUV" 5;
    GIBBED_PLAYER: Play "W" -1 => NULL;
}
