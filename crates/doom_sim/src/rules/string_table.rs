//! The game's strings, each with its BEX mnemonic.

/// Defines `StringId`, `VANILLA_STRINGS` and `MNEMONICS`.
macro_rules! strings {
    ($($text:ident $mnemonic:ident $original:literal,)*) => {
        /// Identifies one of the game's strings, which a DeHackEd patch can replace.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::FromRepr, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "reflect", derive(bevy_reflect::Reflect))]
        #[repr(u16)]
        pub enum StringId {
            $(#[doc = concat!("`", stringify!($mnemonic), "` in BEX patches.")] $text,)*
        }

        pub static VANILLA_STRINGS: &[&str] = &[$($original),*];
        /// The BEX name of each string, separated by spaces.
        pub static MNEMONICS: &str = concat!($(stringify!($mnemonic), " "),*);
    };
}

strings! {
    // Pickups.
    GotArmor GOTARMOR "Picked up the armor.",
    GotMegaArmor GOTMEGA "Picked up the MegaArmor!",
    GotHealthBonus GOTHTHBONUS "Picked up a health bonus.",
    GotArmorBonus GOTARMBONUS "Picked up an armor bonus.",
    GotStimpack GOTSTIM "Picked up a stimpack.",
    GotNeededMedikit GOTMEDINEED "Picked up a medikit that you REALLY need!",
    GotMedikit GOTMEDIKIT "Picked up a medikit.",
    GotSoulsphere GOTSUPER "Supercharge!",
    GotMegasphere GOTMSPHERE "MegaSphere!",
    GotBlueKeycard GOTBLUECARD "Picked up a blue keycard.",
    GotYellowKeycard GOTYELWCARD "Picked up a yellow keycard.",
    GotRedKeycard GOTREDCARD "Picked up a red keycard.",
    GotBlueSkull GOTBLUESKUL "Picked up a blue skull key.",
    GotYellowSkull GOTYELWSKUL "Picked up a yellow skull key.",
    GotRedSkull GOTREDSKULL "Picked up a red skull key.",
    GotInvulnerability GOTINVUL "Invulnerability!",
    GotBerserk GOTBERSERK "Berserk!",
    GotInvisibility GOTINVIS "Partial Invisibility",
    GotRadiationSuit GOTSUIT "Radiation Shielding Suit",
    GotComputerMap GOTMAP "Computer Area Map",
    GotLightVisor GOTVISOR "Light Amplification Visor",
    GotClip GOTCLIP "Picked up a clip.",
    GotBulletBox GOTCLIPBOX "Picked up a box of bullets.",
    GotRocket GOTROCKET "Picked up a rocket.",
    GotRocketBox GOTROCKBOX "Picked up a box of rockets.",
    GotCell GOTCELL "Picked up an energy cell.",
    GotCellPack GOTCELLBOX "Picked up an energy cell pack.",
    GotShells GOTSHELLS "Picked up 4 shotgun shells.",
    GotShellBox GOTSHELLBOX "Picked up a box of shotgun shells.",
    GotBackpack GOTBACKPACK "Picked up a backpack full of ammo!",
    GotBfg GOTBFG9000 "You got the BFG9000!  Oh, yes.",
    GotChaingun GOTCHAINGUN "You got the chaingun!",
    GotChainsaw GOTCHAINSAW "A chainsaw!  Find some meat!",
    GotRocketLauncher GOTLAUNCHER "You got the rocket launcher!",
    GotPlasmaRifle GOTPLASMA "You got the plasma gun!",
    GotShotgun GOTSHOTGUN "You got the shotgun!",
    GotSuperShotgun GOTSHOTGUN2 "You got the super shotgun!",

    // Locks.
    BlueSwitchLocked PD_BLUEO "You need a blue key to activate this object",
    YellowSwitchLocked PD_YELLOWO "You need a yellow key to activate this object",
    RedSwitchLocked PD_REDO "You need a red key to activate this object",
    BlueDoorLocked PD_BLUEK "You need a blue key to open this door",
    YellowDoorLocked PD_YELLOWK "You need a yellow key to open this door",
    RedDoorLocked PD_REDK "You need a red key to open this door",
    BlueCardRequired PD_BLUEC "You need a blue card to open this door",
    YellowCardRequired PD_YELLOWC "You need a yellow card to open this door",
    RedCardRequired PD_REDC "You need a red card to open this door",
    BlueSkullRequired PD_BLUES "You need a blue skull to open this door",
    YellowSkullRequired PD_YELLOWS "You need a yellow skull to open this door",
    RedSkullRequired PD_REDS "You need a red skull to open this door",
    AnyKeyRequired PD_ANY "Any key will open this door",
    AllColorsRequired PD_ALL3 "You need all three keys to open this door",
    AllKeysRequired PD_ALL6 "You need all six keys to open this door",

    // Cheats and the automap.
    GodModeOn STSTR_DQDON "Degreelessness Mode On",
    GodModeOff STSTR_DQDOFF "Degreelessness Mode Off",
    AmmoAdded STSTR_FAADDED "Ammo (no keys) Added",
    AmmoAndKeysAdded STSTR_KFAADDED "Very Happy Ammo Added",
    MusicChanged STSTR_MUS "Music Change",
    NoSuchMusic STSTR_NOMUS "IMPOSSIBLE SELECTION",
    NoClipOn STSTR_NCON "No Clipping Mode ON",
    NoClipOff STSTR_NCOFF "No Clipping Mode OFF",
    BeholdMenu STSTR_BEHOLD "inVuln, Str, Inviso, Rad, Allmap, or Lite-amp",
    PowerToggled STSTR_BEHOLDX "Power-up Toggled",
    Choppers STSTR_CHOPPERS "... doesn't suck - GM",
    ChangingLevel STSTR_CLEV "Changing Level...",
    FollowOn AMSTR_FOLLOWON "Follow Mode ON",
    FollowOff AMSTR_FOLLOWOFF "Follow Mode OFF",
    GridOn AMSTR_GRIDON "Grid ON",
    GridOff AMSTR_GRIDOFF "Grid OFF",
    MarkedSpot AMSTR_MARKEDSPOT "Marked Spot",
    MarksCleared AMSTR_MARKSCLEARED "All Marks Cleared",

    // Menus. `%s` is replaced by the name of a saved game.
    MessagesOn MSGON "Messages ON",
    MessagesOff MSGOFF "Messages OFF",
    HighDetail DETAILHI "High detail",
    LowDetail DETAILLO "Low detail",
    Gamma0 GAMMALVL0 "Gamma correction OFF",
    Gamma1 GAMMALVL1 "Gamma correction level 1",
    Gamma2 GAMMALVL2 "Gamma correction level 2",
    Gamma3 GAMMALVL3 "Gamma correction level 3",
    Gamma4 GAMMALVL4 "Gamma correction level 4",
    EmptySlot EMPTYSTRING "empty slot",
    GameSaved GGSAVED "game saved.",
    ScreenShot SCREENSHOT "screen shot",
    NoNewGameInNetgame NEWGAME
        "you can't start a new game\nwhile in a network game.\n\npress a key.",
    NoLoadInNetgame LOADNET "you can't do load while in a net game!\n\npress a key.",
    NoQuickloadInNetgame QLOADNET "you can't quickload during a netgame!\n\npress a key.",
    NoEndInNetgame NETEND "you can't end a netgame!\n\npress a key.",
    NoSaveOutsideGame SAVEDEAD "you can't save if you aren't playing!\n\npress a key.",
    NoQuicksaveSlot QSAVESPOT "you haven't picked a quicksave slot yet!\n\npress a key.",
    SharewareEpisode SWSTRING
        "this is the shareware version of doom.\n\nyou need to order the entire trilogy.\n\n\
         press a key.",
    ConfirmQuicksave QSPROMPT "quicksave over your game named\n\n'%s'?\n\npress y or n.",
    ConfirmQuickload QLPROMPT "do you want to quickload the game named\n\n'%s'?\n\npress y or n.",
    ConfirmNightmare NIGHTMARE
        "are you sure? this skill level\nisn't even remotely fair.\n\npress y or n.",
    ConfirmEndGame ENDGAME "are you sure you want to end the game?\n\npress y or n.",
    ConfirmQuit DOSY "(press y to quit to dos.)",

    // Quit messages: one for both games, seven for DOOM and seven for DOOM II.
    Quit QUITMSG "are you sure you want to\nquit this great game?",
    Quit1 QUITMSG1 "please don't leave, there's more\ndemons to toast!",
    Quit2 QUITMSG2 "let's beat it -- this is turning\ninto a bloodbath!",
    Quit3 QUITMSG3 "i wouldn't leave if i were you.\ndos is much worse.",
    Quit4 QUITMSG4 "you're trying to say you like dos\nbetter than me, right?",
    Quit5 QUITMSG5 "don't leave yet -- there's a\ndemon around that corner!",
    Quit6 QUITMSG6 "ya know, next time you come in here\ni'm gonna toast ya.",
    Quit7 QUITMSG7 "go ahead and leave. see if i care.",
    Quit8 QUITMSG8 "you want to quit?\nthen, thou hast lost an eighth!",
    Quit9 QUITMSG9
        "don't go now, there's a \ndimensional shambler waiting\nat the dos prompt!",
    Quit10 QUITMSG10 "get outta here and go back\nto your boring programs.",
    Quit11 QUITMSG11 "if i were your boss, i'd \n deathmatch ya in a minute!",
    Quit12 QUITMSG12 "look, bud. you leave now\nand you forfeit your body count!",
    Quit13 QUITMSG13 "just leave. when you come\nback, i'll be waiting with a bat.",
    Quit14 QUITMSG14 "you're lucky i don't smack\nyou for thinking about leaving.",

    // The cast call.
    CastZombieman CC_ZOMBIE "ZOMBIEMAN",
    CastShotgunGuy CC_SHOTGUN "SHOTGUN GUY",
    CastChaingunner CC_HEAVY "HEAVY WEAPON DUDE",
    CastImp CC_IMP "IMP",
    CastDemon CC_DEMON "DEMON",
    CastLostSoul CC_LOST "LOST SOUL",
    CastCacodemon CC_CACO "CACODEMON",
    CastHellKnight CC_HELL "HELL KNIGHT",
    CastBaronOfHell CC_BARON "BARON OF HELL",
    CastArachnotron CC_ARACH "ARACHNOTRON",
    CastPainElemental CC_PAIN "PAIN ELEMENTAL",
    CastRevenant CC_REVEN "REVENANT",
    CastMancubus CC_MANCU "MANCUBUS",
    CastArchVile CC_ARCH "ARCH-VILE",
    CastSpiderMastermind CC_SPIDER "THE SPIDER MASTERMIND",
    CastCyberdemon CC_CYBER "THE CYBERDEMON",
    CastPlayer CC_HERO "OUR HERO",
    CastBackground BGCASTCALL "BOSSBACK",

    // The background flats of the finale texts.
    FlatE1 BGFLATE1 "FLOOR4_8",
    FlatE2 BGFLATE2 "SFLR6_1",
    FlatE3 BGFLATE3 "MFLR8_4",
    FlatE4 BGFLATE4 "MFLR8_3",
    FlatMap06 BGFLAT06 "SLIME16",
    FlatMap11 BGFLAT11 "RROCK14",
    FlatMap20 BGFLAT20 "RROCK07",
    FlatMap30 BGFLAT30 "RROCK17",
    FlatMap15 BGFLAT15 "RROCK13",
    FlatMap31 BGFLAT31 "RROCK19",

    // The finale texts.
    StoryE1 E1TEXT
        "Once you beat the big badasses and\nclean out the moon base you're supposed\n\
         to win, aren't you? Aren't you? Where's\nyour fat reward and ticket home? What\n\
         the hell is this? It's not supposed to\nend this way!\n\n\
         It stinks like rotten meat, but looks\nlike the lost Deimos base.  Looks like\n\
         you're stuck on The Shores of Hell.\nThe only way out is through.\n\n\
         To continue the DOOM experience, play\nThe Shores of Hell and its amazing\nsequel, Inferno!\n",
    StoryE2 E2TEXT
        "You've done it! The hideous cyber-\ndemon lord that ruled the lost Deimos\n\
         moon base has been slain and you\nare triumphant! But ... where are\n\
         you? You clamber to the edge of the\nmoon and look down to see the awful\ntruth.\n\n\
         Deimos floats above Hell itself!\nYou've never heard of anyone escaping\n\
         from Hell, but you'll make the bastards\nsorry they ever heard of you! Quickly,\n\
         you rappel down to  the surface of\nHell.\n\nNow, it's on to the final chapter of\n\
         DOOM! -- Inferno.",
    StoryE3 E3TEXT
        "The loathsome spiderdemon that\nmasterminded the invasion of the moon\n\
         bases and caused so much death has had\nits ass kicked for all time.\n\n\
         A hidden doorway opens and you enter.\nYou've proven too tough for Hell to\n\
         contain, and now Hell at last plays\nfair -- for you emerge from the door\n\
         to see the green fields of Earth!\nHome at last.\n\nYou wonder what's been happening on\n\
         Earth while you were battling evil\nunleashed. It's good that no Hell-\n\
         spawn could have come through that\ndoor with you ...",
    StoryE4 E4TEXT
        "the spider mastermind must have sent forth\nits legions of hellspawn before your\n\
         final confrontation with that terrible\nbeast from hell.  but you stepped forward\n\
         and brought forth eternal damnation and\nsuffering upon the horde as a true hero\n\
         would in the face of something so evil.\n\nbesides, someone was gonna pay for what\n\
         happened to daisy, your pet rabbit.\n\nbut now, you see spread before you more\n\
         potential pain and gibbitude as a nation\nof demons run amok among our cities.\n\n\
         next stop, hell on earth!",
    StoryMap06 C1TEXT
        "YOU HAVE ENTERED DEEPLY INTO THE INFESTED\nSTARPORT. BUT SOMETHING IS WRONG. THE\n\
         MONSTERS HAVE BROUGHT THEIR OWN REALITY\nWITH THEM, AND THE STARPORT'S TECHNOLOGY\n\
         IS BEING SUBVERTED BY THEIR PRESENCE.\n\nAHEAD, YOU SEE AN OUTPOST OF HELL, A\n\
         FORTIFIED ZONE. IF YOU CAN GET PAST IT,\nYOU CAN PENETRATE INTO THE HAUNTED HEART\n\
         OF THE STARBASE AND FIND THE CONTROLLING\nSWITCH WHICH HOLDS EARTH'S POPULATION\nHOSTAGE.",
    StoryMap11 C2TEXT
        "YOU HAVE WON! YOUR VICTORY HAS ENABLED\nHUMANKIND TO EVACUATE EARTH AND ESCAPE\n\
         THE NIGHTMARE.  NOW YOU ARE THE ONLY\nHUMAN LEFT ON THE FACE OF THE PLANET.\n\
         CANNIBAL MUTATIONS, CARNIVOROUS ALIENS,\nAND EVIL SPIRITS ARE YOUR ONLY NEIGHBORS.\n\
         YOU SIT BACK AND WAIT FOR DEATH, CONTENT\nTHAT YOU HAVE SAVED YOUR SPECIES.\n\n\
         BUT THEN, EARTH CONTROL BEAMS DOWN A\nMESSAGE FROM SPACE: \"SENSORS HAVE LOCATED\n\
         THE SOURCE OF THE ALIEN INVASION. IF YOU\nGO THERE, YOU MAY BE ABLE TO BLOCK THEIR\n\
         ENTRY.  THE ALIEN BASE IS IN THE HEART OF\nYOUR OWN HOME CITY, NOT FAR FROM THE\n\
         STARPORT.\" SLOWLY AND PAINFULLY YOU GET\nUP AND RETURN TO THE FRAY.",
    StoryMap20 C3TEXT
        "YOU ARE AT THE CORRUPT HEART OF THE CITY,\nSURROUNDED BY THE CORPSES OF YOUR ENEMIES.\n\
         YOU SEE NO WAY TO DESTROY THE CREATURES'\nENTRYWAY ON THIS SIDE, SO YOU CLENCH YOUR\n\
         TEETH AND PLUNGE THROUGH IT.\n\nTHERE MUST BE A WAY TO CLOSE IT ON THE\n\
         OTHER SIDE. WHAT DO YOU CARE IF YOU'VE\nGOT TO GO THROUGH HELL TO GET TO IT?",
    StoryMap30 C4TEXT
        "THE HORRENDOUS VISAGE OF THE BIGGEST\nDEMON YOU'VE EVER SEEN CRUMBLES BEFORE\n\
         YOU, AFTER YOU PUMP YOUR ROCKETS INTO\nHIS EXPOSED BRAIN. THE MONSTER SHRIVELS\n\
         UP AND DIES, ITS THRASHING LIMBS\nDEVASTATING UNTOLD MILES OF HELL'S\nSURFACE.\n\n\
         YOU'VE DONE IT. THE INVASION IS OVER.\nEARTH IS SAVED. HELL IS A WRECK. YOU\n\
         WONDER WHERE BAD FOLKS WILL GO WHEN THEY\nDIE, NOW. WIPING THE SWEAT FROM YOUR\n\
         FOREHEAD YOU BEGIN THE LONG TREK BACK\nHOME. REBUILDING EARTH OUGHT TO BE A\n\
         LOT MORE FUN THAN RUINING IT WAS.\n",
    StoryMap15 C5TEXT
        "CONGRATULATIONS, YOU'VE FOUND THE SECRET\nLEVEL! LOOKS LIKE IT'S BEEN BUILT BY\n\
         HUMANS, RATHER THAN DEMONS. YOU WONDER\nWHO THE INMATES OF THIS CORNER OF HELL\nWILL BE.",
    StoryMap31 C6TEXT
        "CONGRATULATIONS, YOU'VE FOUND THE\nSUPER SECRET LEVEL!  YOU'D BETTER\n\
         BLAZE THROUGH THIS ONE!\n",
    StoryTnt06 T1TEXT
        "You've fought your way out of the infested\nexperimental labs.   It seems that UAC has\n\
         once again gulped it down.  With their\nhigh turnover, it must be hard for poor\n\
         old UAC to buy corporate health insurance\nnowadays..\n\n\
         Ahead lies the military complex, now\nswarming with diseased horrors hot to get\n\
         their teeth into you. With luck, the\ncomplex still has some warlike ordnance\nlaying around.",
    StoryTnt11 T2TEXT
        "You hear the grinding of heavy machinery\nahead.  You sure hope they're not stamping\n\
         out new hellspawn, but you're ready to\nream out a whole herd if you have to.\n\
         They might be planning a blood feast, but\nyou feel about as mean as two thousand\n\
         maniacs packed into one mad killer.\n\nYou don't plan to go down easy.",
    StoryTnt20 T3TEXT
        "The vista opening ahead looks real damn\nfamiliar. Smells familiar, too -- like\n\
         fried excrement. You didn't like this\nplace before, and you sure as hell ain't\n\
         planning to like it now. The more you\nbrood on it, the madder you get.\n\
         Hefting your gun, an evil grin trickles\nonto your face. Time to take some names.",
    StoryTnt30 T4TEXT
        "Suddenly, all is silent, from one horizon\nto the other. The agonizing echo of Hell\n\
         fades away, the nightmare sky turns to\nblue, the heaps of monster corpses start \n\
         to evaporate along with the evil stench \nthat filled the air. Jeeze, maybe you've\n\
         done it. Have you really won?\n\nSomething rumbles in the distance.\n\
         A blue light begins to glow inside the\nruined skull of the demon-spitter.",
    StoryTnt15 T5TEXT
        "What now? Looks totally different. Kind\nof like King Tut's condo. Well,\n\
         whatever's here can't be any worse\nthan usual. Can it?  Or maybe it's best\n\
         to let sleeping gods lie..",
    StoryTnt31 T6TEXT
        "Time for a vacation. You've burst the\nbowels of hell and by golly you're ready\n\
         for a break. You mutter to yourself,\nMaybe someone else can kick Hell's ass\n\
         next time around. Ahead lies a quiet town,\nwith peaceful flowing water, quaint\n\
         buildings, and presumably no Hellspawn.\n\nAs you step off the transport, you hear\n\
         the stomp of a cyberdemon's iron shoe.",
    StoryPlutonia06 P1TEXT
        "You gloat over the steaming carcass of the\nGuardian.  With its death, you've wrested\n\
         the Accelerator from the stinking claws\nof Hell.  You relax and glance around the\n\
         room.  Damn!  There was supposed to be at\nleast one working prototype, but you can't\n\
         see it. The demons must have taken it.\n\nYou must find the prototype, or all your\n\
         struggles will have been wasted. Keep\nmoving, keep fighting, keep killing.\n\
         Oh yes, keep living, too.",
    StoryPlutonia11 P2TEXT
        "Even the deadly Arch-Vile labyrinth could\nnot stop you, and you've gotten to the\n\
         prototype Accelerator which is soon\nefficiently and permanently deactivated.\n\n\
         You're good at that kind of thing.",
    StoryPlutonia20 P3TEXT
        "You've bashed and battered your way into\nthe heart of the devil-hive.  Time for a\n\
         Search-and-Destroy mission, aimed at the\nGatekeeper, whose foul offspring is\n\
         cascading to Earth.  Yeah, he's bad. But\nyou know who's worse!\n\n\
         Grinning evilly, you check your gear, and\nget ready to give the bastard a little Hell\n\
         of your own making!",
    StoryPlutonia30 P4TEXT
        "The Gatekeeper's evil face is splattered\nall over the place.  As its tattered corpse\n\
         collapses, an inverted Gate forms and\nsucks down the shards of the last\n\
         prototype Accelerator, not to mention the\nfew remaining demons.  You're done. Hell\n\
         has gone back to pounding bad dead folks \ninstead of good live ones.  Remember to\n\
         tell your grandkids to put a rocket\nlauncher in your coffin. If you go to Hell\n\
         when you die, you'll need it for some\nfinal cleaning-up ...",
    StoryPlutonia15 P5TEXT
        "You've found the second-hardest level we\ngot. Hope you have a saved game a level or\n\
         two previous.  If not, be prepared to die\naplenty. For master marines only.",
    StoryPlutonia31 P6TEXT
        "Betcha wondered just what WAS the hardest\nlevel we had ready for ya?  Now you know.\n\
         No one gets out alive.",

    // Level names.
    E1M1 HUSTR_E1M1 "E1M1: Hangar",
    E1M2 HUSTR_E1M2 "E1M2: Nuclear Plant",
    E1M3 HUSTR_E1M3 "E1M3: Toxin Refinery",
    E1M4 HUSTR_E1M4 "E1M4: Command Control",
    E1M5 HUSTR_E1M5 "E1M5: Phobos Lab",
    E1M6 HUSTR_E1M6 "E1M6: Central Processing",
    E1M7 HUSTR_E1M7 "E1M7: Computer Station",
    E1M8 HUSTR_E1M8 "E1M8: Phobos Anomaly",
    E1M9 HUSTR_E1M9 "E1M9: Military Base",
    E2M1 HUSTR_E2M1 "E2M1: Deimos Anomaly",
    E2M2 HUSTR_E2M2 "E2M2: Containment Area",
    E2M3 HUSTR_E2M3 "E2M3: Refinery",
    E2M4 HUSTR_E2M4 "E2M4: Deimos Lab",
    E2M5 HUSTR_E2M5 "E2M5: Command Center",
    E2M6 HUSTR_E2M6 "E2M6: Halls of the Damned",
    E2M7 HUSTR_E2M7 "E2M7: Spawning Vats",
    E2M8 HUSTR_E2M8 "E2M8: Tower of Babel",
    E2M9 HUSTR_E2M9 "E2M9: Fortress of Mystery",
    E3M1 HUSTR_E3M1 "E3M1: Hell Keep",
    E3M2 HUSTR_E3M2 "E3M2: Slough of Despair",
    E3M3 HUSTR_E3M3 "E3M3: Pandemonium",
    E3M4 HUSTR_E3M4 "E3M4: House of Pain",
    E3M5 HUSTR_E3M5 "E3M5: Unholy Cathedral",
    E3M6 HUSTR_E3M6 "E3M6: Mt. Erebus",
    E3M7 HUSTR_E3M7 "E3M7: Limbo",
    E3M8 HUSTR_E3M8 "E3M8: Dis",
    E3M9 HUSTR_E3M9 "E3M9: Warrens",
    E4M1 HUSTR_E4M1 "E4M1: Hell Beneath",
    E4M2 HUSTR_E4M2 "E4M2: Perfect Hatred",
    E4M3 HUSTR_E4M3 "E4M3: Sever The Wicked",
    E4M4 HUSTR_E4M4 "E4M4: Unruly Evil",
    E4M5 HUSTR_E4M5 "E4M5: They Will Repent",
    E4M6 HUSTR_E4M6 "E4M6: Against Thee Wickedly",
    E4M7 HUSTR_E4M7 "E4M7: And Hell Followed",
    E4M8 HUSTR_E4M8 "E4M8: Unto The Cruel",
    E4M9 HUSTR_E4M9 "E4M9: Fear",
    Map01 HUSTR_1 "level 1: entryway",
    Map02 HUSTR_2 "level 2: underhalls",
    Map03 HUSTR_3 "level 3: the gantlet",
    Map04 HUSTR_4 "level 4: the focus",
    Map05 HUSTR_5 "level 5: the waste tunnels",
    Map06 HUSTR_6 "level 6: the crusher",
    Map07 HUSTR_7 "level 7: dead simple",
    Map08 HUSTR_8 "level 8: tricks and traps",
    Map09 HUSTR_9 "level 9: the pit",
    Map10 HUSTR_10 "level 10: refueling base",
    Map11 HUSTR_11 "level 11: 'o' of destruction!",
    Map12 HUSTR_12 "level 12: the factory",
    Map13 HUSTR_13 "level 13: downtown",
    Map14 HUSTR_14 "level 14: the inmost dens",
    Map15 HUSTR_15 "level 15: industrial zone",
    Map16 HUSTR_16 "level 16: suburbs",
    Map17 HUSTR_17 "level 17: tenements",
    Map18 HUSTR_18 "level 18: the courtyard",
    Map19 HUSTR_19 "level 19: the citadel",
    Map20 HUSTR_20 "level 20: gotcha!",
    Map21 HUSTR_21 "level 21: nirvana",
    Map22 HUSTR_22 "level 22: the catacombs",
    Map23 HUSTR_23 "level 23: barrels o' fun",
    Map24 HUSTR_24 "level 24: the chasm",
    Map25 HUSTR_25 "level 25: bloodfalls",
    Map26 HUSTR_26 "level 26: the abandoned mines",
    Map27 HUSTR_27 "level 27: monster condo",
    Map28 HUSTR_28 "level 28: the spirit world",
    Map29 HUSTR_29 "level 29: the living end",
    Map30 HUSTR_30 "level 30: icon of sin",
    Map31 HUSTR_31 "level 31: wolfenstein",
    Map32 HUSTR_32 "level 32: grosse",
    Map33 HUSTR_33 "level 33: betray",
    Plutonia01 PHUSTR_1 "level 1: congo",
    Plutonia02 PHUSTR_2 "level 2: well of souls",
    Plutonia03 PHUSTR_3 "level 3: aztec",
    Plutonia04 PHUSTR_4 "level 4: caged",
    Plutonia05 PHUSTR_5 "level 5: ghost town",
    Plutonia06 PHUSTR_6 "level 6: baron's lair",
    Plutonia07 PHUSTR_7 "level 7: caughtyard",
    Plutonia08 PHUSTR_8 "level 8: realm",
    Plutonia09 PHUSTR_9 "level 9: abattoire",
    Plutonia10 PHUSTR_10 "level 10: onslaught",
    Plutonia11 PHUSTR_11 "level 11: hunted",
    Plutonia12 PHUSTR_12 "level 12: speed",
    Plutonia13 PHUSTR_13 "level 13: the crypt",
    Plutonia14 PHUSTR_14 "level 14: genesis",
    Plutonia15 PHUSTR_15 "level 15: the twilight",
    Plutonia16 PHUSTR_16 "level 16: the omen",
    Plutonia17 PHUSTR_17 "level 17: compound",
    Plutonia18 PHUSTR_18 "level 18: neurosphere",
    Plutonia19 PHUSTR_19 "level 19: nme",
    Plutonia20 PHUSTR_20 "level 20: the death domain",
    Plutonia21 PHUSTR_21 "level 21: slayer",
    Plutonia22 PHUSTR_22 "level 22: impossible mission",
    Plutonia23 PHUSTR_23 "level 23: tombstone",
    Plutonia24 PHUSTR_24 "level 24: the final frontier",
    Plutonia25 PHUSTR_25 "level 25: the temple of darkness",
    Plutonia26 PHUSTR_26 "level 26: bunker",
    Plutonia27 PHUSTR_27 "level 27: anti-christ",
    Plutonia28 PHUSTR_28 "level 28: the sewers",
    Plutonia29 PHUSTR_29 "level 29: odyssey of noises",
    Plutonia30 PHUSTR_30 "level 30: the gateway of hell",
    Plutonia31 PHUSTR_31 "level 31: cyberden",
    Plutonia32 PHUSTR_32 "level 32: go 2 it",
    Tnt01 THUSTR_1 "level 1: system control",
    Tnt02 THUSTR_2 "level 2: human bbq",
    Tnt03 THUSTR_3 "level 3: power control",
    Tnt04 THUSTR_4 "level 4: wormhole",
    Tnt05 THUSTR_5 "level 5: hanger",
    Tnt06 THUSTR_6 "level 6: open season",
    Tnt07 THUSTR_7 "level 7: prison",
    Tnt08 THUSTR_8 "level 8: metal",
    Tnt09 THUSTR_9 "level 9: stronghold",
    Tnt10 THUSTR_10 "level 10: redemption",
    Tnt11 THUSTR_11 "level 11: storage facility",
    Tnt12 THUSTR_12 "level 12: crater",
    Tnt13 THUSTR_13 "level 13: nukage processing",
    Tnt14 THUSTR_14 "level 14: steel works",
    Tnt15 THUSTR_15 "level 15: dead zone",
    Tnt16 THUSTR_16 "level 16: deepest reaches",
    Tnt17 THUSTR_17 "level 17: processing area",
    Tnt18 THUSTR_18 "level 18: mill",
    Tnt19 THUSTR_19 "level 19: shipping/respawning",
    Tnt20 THUSTR_20 "level 20: central processing",
    Tnt21 THUSTR_21 "level 21: administration center",
    Tnt22 THUSTR_22 "level 22: habitat",
    Tnt23 THUSTR_23 "level 23: lunar mining project",
    Tnt24 THUSTR_24 "level 24: quarry",
    Tnt25 THUSTR_25 "level 25: baron's den",
    Tnt26 THUSTR_26 "level 26: ballistyx",
    Tnt27 THUSTR_27 "level 27: mount pain",
    Tnt28 THUSTR_28 "level 28: heck",
    Tnt29 THUSTR_29 "level 29: river styx",
    Tnt30 THUSTR_30 "level 30: last call",
    Tnt31 THUSTR_31 "level 31: pharaoh",
    Tnt32 THUSTR_32 "level 32: caribbean",

    // Pickups that only Boom and later ports spawn.
    GotSceptre BETA_BONUS3 "Picked up an evil sceptre",
    GotBible BETA_BONUS4 "Picked up an unholy bible",
}
