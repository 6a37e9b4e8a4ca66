//! The states of psprites: the player's weapon and its muzzle flash.

super::sequence::sequences! {
    first = 0, actions = Weapon(WeaponAction);

    NULL: Troo "A" -1 => NULL;
    FLASH_DONE: Shtg "E" 0 FlashOff => NULL;

    FIST_READY: Pung "A" 1 Ready => FIST_READY;
    FIST_LOWER: Pung "A" 1 Lower => FIST_LOWER;
    FIST_RAISE: Pung "A" 1 Raise => FIST_RAISE;
    FIST_FIRE: Pung "B" 4, "C" 4 Punch, "D" 5, "C" 4, "B" 5 Refire => FIST_READY;

    PISTOL_READY: Pisg "A" 1 Ready => PISTOL_READY;
    PISTOL_LOWER: Pisg "A" 1 Lower => PISTOL_LOWER;
    PISTOL_RAISE: Pisg "A" 1 Raise => PISTOL_RAISE;
    PISTOL_FIRE: Pisg "A" 4, "B" 6 FirePistol, "C" 4, "B" 5 Refire => PISTOL_READY;
    PISTOL_FLASH: Pisf "A*" 7 FlashDim => FLASH_DONE;

    SHOTGUN_READY: Shtg "A" 1 Ready => SHOTGUN_READY;
    SHOTGUN_LOWER: Shtg "A" 1 Lower => SHOTGUN_LOWER;
    SHOTGUN_RAISE: Shtg "A" 1 Raise => SHOTGUN_RAISE;
    SHOTGUN_FIRE: Shtg "A" 3, "A" 7 FireShotgun, "BC" 5, "D" 4, "CB" 5, "A" 3, "A" 7 Refire => SHOTGUN_READY;
    SHOTGUN_FLASH: Shtf "A*" 4 FlashDim, "B*" 3 FlashBright => FLASH_DONE;

    SUPER_SHOTGUN_READY: Sht2 "A" 1 Ready => SUPER_SHOTGUN_READY;
    SUPER_SHOTGUN_LOWER: Sht2 "A" 1 Lower => SUPER_SHOTGUN_LOWER;
    SUPER_SHOTGUN_RAISE: Sht2 "A" 1 Raise => SUPER_SHOTGUN_RAISE;
    SUPER_SHOTGUN_FIRE: Sht2 "A" 3, "A" 7 FireSuperShotgun, "B" 7, "C" 7 CheckReload, "D" 7 OpenBreech, "E" 7,
        "F" 7 LoadBreech, "G" 6, "H" 6 CloseBreech, "A" 5 Refire => SUPER_SHOTGUN_READY;
    SUPER_SHOTGUN_EMPTY: Sht2 "B" 7, "A" 3 => SUPER_SHOTGUN_LOWER;
    SUPER_SHOTGUN_FLASH: Sht2 "I*" 5 FlashDim, "J*" 4 FlashBright => FLASH_DONE;

    CHAINGUN_READY: Chgg "A" 1 Ready => CHAINGUN_READY;
    CHAINGUN_LOWER: Chgg "A" 1 Lower => CHAINGUN_LOWER;
    CHAINGUN_RAISE: Chgg "A" 1 Raise => CHAINGUN_RAISE;
    CHAINGUN_FIRE: Chgg "AB" 4 FireChaingun, "B" 0 Refire => CHAINGUN_READY;
    CHAINGUN_FLASH: Chgf "A*" 5 FlashDim => FLASH_DONE;
    CHAINGUN_FLASH_2: Chgf "B*" 5 FlashBright => FLASH_DONE;

    LAUNCHER_READY: Misg "A" 1 Ready => LAUNCHER_READY;
    LAUNCHER_LOWER: Misg "A" 1 Lower => LAUNCHER_LOWER;
    LAUNCHER_RAISE: Misg "A" 1 Raise => LAUNCHER_RAISE;
    LAUNCHER_FIRE: Misg "B" 8 GunFlash, "B" 12 FireRocket, "B" 0 Refire => LAUNCHER_READY;
    LAUNCHER_FLASH: Misf "A*" 3 FlashDim, "B*" 4, "CD*" 4 FlashBright => FLASH_DONE;

    SAW_READY: Sawg "CD" 4 Ready => SAW_READY;
    SAW_LOWER: Sawg "C" 1 Lower => SAW_LOWER;
    SAW_RAISE: Sawg "C" 1 Raise => SAW_RAISE;
    SAW_FIRE: Sawg "AB" 4 Saw, "B" 0 Refire => SAW_READY;

    PLASMA_READY: Plsg "A" 1 Ready => PLASMA_READY;
    PLASMA_LOWER: Plsg "A" 1 Lower => PLASMA_LOWER;
    PLASMA_RAISE: Plsg "A" 1 Raise => PLASMA_RAISE;
    PLASMA_FIRE: Plsg "A" 3 FirePlasma, "B" 20 Refire => PLASMA_READY;
    PLASMA_FLASH: Plsf "A*" 4 FlashDim => FLASH_DONE;
    PLASMA_FLASH_2: Plsf "B*" 4 FlashDim => FLASH_DONE;

    BFG_READY: Bfgg "A" 1 Ready => BFG_READY;
    BFG_LOWER: Bfgg "A" 1 Lower => BFG_LOWER;
    BFG_RAISE: Bfgg "A" 1 Raise => BFG_RAISE;
    BFG_FIRE: Bfgg "A" 20 ChargeBfg, "B" 10 GunFlash, "B" 10 FireBfg, "B" 20 Refire => BFG_READY;
    BFG_FLASH: Bfgf "A*" 11 FlashDim, "B*" 6 FlashBright => FLASH_DONE;
}
