// Generated from crates/doom_ffi by scripts/build-protocol. Do not edit.

export const FRAME_WIDTH = 320;
export const FRAME_HEIGHT = 200;
export const PALETTE_SIZE = 768;
export const TICS_PER_SECOND = 35;
export const SAVE_SLOTS = 6;
export const MAX_FILE_SIZE = 1073741824;
export const ARGV_SIZE = 4096;
export const EVENT_HEADER_SIZE = 4;
export const TYPED_CHARACTER_BIT = 256;
export const NORMAL_PITCH = 128;
export const SETTINGS_BIT_COUNT = 5;

/** Event types. */
export const Tag = {
  info: 1,
  warning: 2,
  error: 3,
  soundStart: 10,
  soundStop: 11,
  soundUpdate: 12,
  musicBank: 20,
  musicRegister: 21,
  musicPlay: 22,
  musicPause: 23,
  musicResume: 24,
  musicStop: 25,
  musicUnregister: 26,
  musicVolume: 27,
  saveWritten: 30,
  stateChanged: 100,
  levelLoaded: 101,
  levelCompleted: 102,
  exitTriggered: 103,
  playerSpawned: 110,
  playerDied: 111,
  playerRespawned: 112,
  weaponFired: 120,
  weaponChanged: 121,
  playerDamaged: 122,
  enemyKilled: 130,
  explosion: 131,
  enemyAwakened: 132,
  enemyDamaged: 133,
  itemPickedUp: 140,
  keyObtained: 141,
  secretFound: 150,
  doorLocked: 160,
  door: 161,
  switch: 162,
  teleport: 163,
  platform: 164,
  message: 170,
  faceChanged: 171,
  cheat: 172,
  settingsChanged: 180,
  quitRequested: 200,
  demoStarted: 201,
  demoFinished: 202,
  saveLoaded: 203,
  recordingFinished: 204,
  titleInputReceived: 205,
  elevator: 206,
} as const;

/** Player actions. */
export const Action = {
  forward: 0,
  backward: 1,
  turnLeft: 2,
  turnRight: 3,
  strafeLeft: 4,
  strafeRight: 5,
  strafe: 6,
  run: 7,
  fire: 8,
  use: 9,
  nextWeapon: 10,
  previousWeapon: 11,
  automap: 12,
  weapon1: 13,
  weapon2: 14,
  weapon3: 15,
  weapon4: 16,
  weapon5: 17,
  weapon6: 18,
  weapon7: 19,
} as const;

/** Bits of the status record's flags. */
export const StatusFlag = {
  menu: 1,
  prompt: 2,
  typing: 4,
  playing: 8,
  paused: 16,
  demo: 32,
  automap: 64,
  edited: 128,
  cheated: 256,
} as const;

/** Offsets and length of the status record, in 32-bit words. */
export const STATUS_LAYOUT = {
  flags: 6,
  fingerprint: 7,
  length: 8,
} as const;

/** Offsets and length of the settings record, in 32-bit words. */
export const SETTINGS_LAYOUT = {
  firstEditable: 4,
  bits: 10,
  length: 11,
} as const;

/** DOOM's codes for named keys. The code of any other key is its lowercase ASCII character. */
export const Key = {
  tab: 9,
  enter: 13,
  escape: 27,
  space: 32,
  backspace: 127,
  ctrl: 157,
  left: 172,
  up: 173,
  right: 174,
  down: 175,
  shift: 182,
  alt: 184,
  capslock: 186,
  f1: 187,
  f2: 188,
  f3: 189,
  f4: 190,
  f5: 191,
  f6: 192,
  f7: 193,
  f8: 194,
  f9: 195,
  f10: 196,
  home: 199,
  pageup: 201,
  end: 207,
  pagedown: 209,
  insert: 210,
  delete: 211,
  f11: 215,
  f12: 216,
  printscreen: 217,
  pause: 255,
} as const;

/** The launch flags that the module accepts. */
export const LAUNCH_FLAGS = {
  warp: { takesValue: true },
  episode: { takesValue: true },
  skill: { takesValue: true },
  turbo: { takesValue: true },
  players: { takesValue: true },
  playdemo: { takesValue: true },
  gameversion: { takesValue: true },
  complevel: { takesValue: true },
  mode: { takesValue: true },
  deathmatch: { takesValue: false },
  altdeath: { takesValue: false },
  "solo-net": { takesValue: false },
  timer: { takesValue: true },
  avg: { takesValue: false },
  nomonsters: { takesValue: false },
  respawn: { takesValue: false },
  fast: { takesValue: false },
  record: { takesValue: false },
  "record-replay": { takesValue: false },
  longtics: { takesValue: false },
  nomelt: { takesValue: false },
  nosound: { takesValue: false },
  nosfx: { takesValue: false },
  nomusic: { takesValue: false },
  nomouse: { takesValue: false },
} as const;

/** The default action of each control, as in the desktop hosts. */
export const DEFAULT_BINDINGS = {
  space: Action.use,
  ",": Action.strafeLeft,
  ".": Action.strafeRight,
  "1": Action.weapon1,
  "2": Action.weapon2,
  "3": Action.weapon3,
  "4": Action.weapon4,
  "5": Action.weapon5,
  "6": Action.weapon6,
  "7": Action.weapon7,
  "[": Action.previousWeapon,
  "]": Action.nextWeapon,
  "a": Action.strafeLeft,
  "d": Action.strafeRight,
  "e": Action.use,
  "f": Action.fire,
  "s": Action.backward,
  "w": Action.forward,
  ctrl: Action.fire,
  left: Action.turnLeft,
  up: Action.forward,
  right: Action.turnRight,
  down: Action.backward,
  shift: Action.run,
  alt: Action.strafe,
  "mouse-left": Action.fire,
  "mouse-middle": Action.strafe,
  "mouse-right": Action.use,
  "mouse-wheel-up": Action.nextWeapon,
  "mouse-wheel-down": Action.previousWeapon,
  "pad-south": Action.use,
  "pad-left-bumper": Action.previousWeapon,
  "pad-right-bumper": Action.nextWeapon,
  "pad-left-trigger": Action.run,
  "pad-right-trigger": Action.fire,
  "pad-select": Action.automap,
  "pad-up": Action.forward,
  "pad-down": Action.backward,
  "pad-left": Action.turnLeft,
  "pad-right": Action.turnRight,
} as const;
