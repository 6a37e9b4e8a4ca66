/* DOOM as a library: see docs/c.md.
 *
 * A call that fails returns NULL or false, and doom_last_error() returns the cause.
 * Passing NULL for a required pointer is such a failure.
 * Text is UTF-8. Use a game from one thread at a time; different games may run on different threads.
 */

#ifndef DOOM_H
#define DOOM_H

/* Generated from crates/doom_ffi by scripts/build-header. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The type of an event. Each tag lists its values in parentheses, or says that it carries text.
//
// Positions are 16.16 fixed point. Object types, sounds, weapons and keys use the original's numbers, and
// the attacker's type is -1 if there is no attacker. Tags from 200 are not part of wasmdoom's interface.
enum DoomTag
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint16_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // Text: the name of the game that was loaded, or the rules of a level if they are not vanilla's.
  DOOM_TAG_INFO = 1,
  // Text: a problem that the engine worked around, or a request that it rejected. The game continues.
  DOOM_TAG_WARNING = 2,
  // Text: the game or a level could not start.
  DOOM_TAG_ERROR = 3,
  // (handle, sound, data, length, volume 0-127, separation 0-255, pitch)
  DOOM_TAG_SOUND_START = 10,
  // (handle)
  DOOM_TAG_SOUND_STOP = 11,
  // (handle, volume, separation, pitch)
  DOOM_TAG_SOUND_UPDATE = 12,
  // (data, length): the GENMIDI instrument bank.
  DOOM_TAG_MUSIC_BANK = 20,
  // (handle, data, length)
  DOOM_TAG_MUSIC_REGISTER = 21,
  // (handle, looping)
  DOOM_TAG_MUSIC_PLAY = 22,
  // (handle)
  DOOM_TAG_MUSIC_PAUSE = 23,
  // (handle)
  DOOM_TAG_MUSIC_RESUME = 24,
  // (handle)
  DOOM_TAG_MUSIC_STOP = 25,
  // (handle)
  DOOM_TAG_MUSIC_UNREGISTER = 26,
  // (volume 0-15)
  DOOM_TAG_MUSIC_VOLUME = 27,
  // (slot, data, length): the player saved from the menu. The host should store the bytes.
  DOOM_TAG_SAVE_WRITTEN = 30,
  // (old, new): 0 is a level, 1 an intermission, 2 a finale and 3 the title.
  DOOM_TAG_STATE_CHANGED = 100,
  // (episode, map, skill 0-4)
  DOOM_TAG_LEVEL_LOADED = 101,
  // (episode, map, secret exit, tics, kills, total kills, items, total items, secrets, total secrets)
  DOOM_TAG_LEVEL_COMPLETED = 102,
  // (1 for a secret exit)
  DOOM_TAG_EXIT_TRIGGERED = 103,
  // ()
  DOOM_TAG_PLAYER_SPAWNED = 110,
  // (attacker's type)
  DOOM_TAG_PLAYER_DIED = 111,
  // ()
  DOOM_TAG_PLAYER_RESPAWNED = 112,
  // (weapon, ammunition's type, ammunition left)
  DOOM_TAG_WEAPON_FIRED = 120,
  // (old weapon, new weapon)
  DOOM_TAG_WEAPON_CHANGED = 121,
  // (damage, health, armor, attacker's type)
  DOOM_TAG_PLAYER_DAMAGED = 122,
  // (type, x, y, 1 if killed by a player)
  DOOM_TAG_ENEMY_KILLED = 130,
  // (x, y, damage)
  DOOM_TAG_EXPLOSION = 131,
  // (type)
  DOOM_TAG_ENEMY_AWAKENED = 132,
  // (type, damage, health left)
  DOOM_TAG_ENEMY_DAMAGED = 133,
  // (type)
  DOOM_TAG_ITEM_PICKED_UP = 140,
  // (key)
  DOOM_TAG_KEY_OBTAINED = 141,
  // (count, x, y)
  DOOM_TAG_SECRET_FOUND = 150,
  // (key): the key card with the lock's color.
  DOOM_TAG_DOOR_LOCKED = 160,
  // (sector, kind, direction): 1 opens and -1 closes.
  DOOM_TAG_DOOR = 161,
  // (linedef)
  DOOM_TAG_SWITCH = 162,
  // (type, x, y): the teleported object and its destination.
  DOOM_TAG_TELEPORT = 163,
  // (sector, kind)
  DOOM_TAG_PLATFORM = 164,
  // Text: the message at the top of the screen.
  DOOM_TAG_MESSAGE = 170,
  // (face, priority)
  DOOM_TAG_FACE_CHANGED = 171,
  // (cheat, parameter)
  DOOM_TAG_CHEAT = 172,
  // (bits): the settings that changed, as in `DoomSettings.bits`.
  DOOM_TAG_SETTINGS_CHANGED = 180,
  // (): the player chose to quit. The game keeps running until the host stops it.
  DOOM_TAG_QUIT_REQUESTED = 200,
  // (length of the demo in tics)
  DOOM_TAG_DEMO_STARTED = 201,
  // (number of tics played)
  DOOM_TAG_DEMO_FINISHED = 202,
  // (episode, map)
  DOOM_TAG_SAVE_LOADED = 203,
  // (number of tics recorded): a cheat, an edit, a load or a new game ended the recording of a demo.
  DOOM_TAG_RECORDING_FINISHED = 204,
  // (key code, or 0 for other input): the player pressed something in the title loop, and has no menu.
  DOOM_TAG_TITLE_INPUT_RECEIVED = 205,
  // (sector, direction, destination): a Boom elevator starts. 1 is up, and its floor moves to the destination.
  DOOM_TAG_ELEVATOR = 206,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DoomTag DoomTag;
#else
typedef uint16_t DoomTag;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A player action, independent of the input device.
enum DoomAction
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  DOOM_ACTION_FORWARD,
  DOOM_ACTION_BACKWARD,
  DOOM_ACTION_TURN_LEFT,
  DOOM_ACTION_TURN_RIGHT,
  DOOM_ACTION_STRAFE_LEFT,
  DOOM_ACTION_STRAFE_RIGHT,
  // While held, turning strafes instead.
  DOOM_ACTION_STRAFE,
  DOOM_ACTION_RUN,
  DOOM_ACTION_FIRE,
  DOOM_ACTION_USE,
  DOOM_ACTION_NEXT_WEAPON,
  DOOM_ACTION_PREVIOUS_WEAPON,
  DOOM_ACTION_AUTOMAP,
  // Selects the weapon on number key 1. The following actions are for keys 2 to 7.
  DOOM_ACTION_WEAPON1,
  DOOM_ACTION_WEAPON2,
  DOOM_ACTION_WEAPON3,
  DOOM_ACTION_WEAPON4,
  DOOM_ACTION_WEAPON5,
  DOOM_ACTION_WEAPON6,
  DOOM_ACTION_WEAPON7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DoomAction DoomAction;
#else
typedef uint32_t DoomAction;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A bit of `DoomStatus.flags`.
enum DoomStatusFlag
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A menu or a prompt is showing.
  DOOM_STATUS_FLAG_MENU = 1,
  // A prompt is waiting for `y`, `n` or any key.
  DOOM_STATUS_FLAG_PROMPT = 2,
  // The name of a save is being typed.
  DOOM_STATUS_FLAG_TYPING = 4,
  // A player is in control of a level, so the host should capture the mouse.
  DOOM_STATUS_FLAG_PLAYING = 8,
  // The pause key has stopped the game.
  DOOM_STATUS_FLAG_PAUSED = 16,
  // A demo is playing.
  DOOM_STATUS_FLAG_DEMO = 32,
  // The automap is open.
  DOOM_STATUS_FLAG_AUTOMAP = 64,
  // The host has edited this game.
  DOOM_STATUS_FLAG_EDITED = 128,
  // A cheat code was used in this game, or the host marked it as cheated.
  DOOM_STATUS_FLAG_CHEATED = 256,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DoomStatusFlag DoomStatusFlag;
#else
typedef uint32_t DoomStatusFlag;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A feature that the player's input can reach. The values are bits.
enum DoomPermission
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The main menu. Without it, a key in the title loop sends `DOOM_TAG_TITLE_INPUT_RECEIVED`.
  DOOM_PERMISSION_MENU = 1,
  // Saving and loading.
  DOOM_PERMISSION_SAVE_AND_LOAD = 2,
  // Quitting.
  DOOM_PERMISSION_QUIT = 4,
  // Typed cheat codes.
  DOOM_PERMISSION_CHEATS = 8,
  // The pause key.
  DOOM_PERMISSION_PAUSE = 16,
  // The automap.
  DOOM_PERMISSION_AUTOMAP = 32,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DoomPermission DoomPermission;
#else
typedef uint32_t DoomPermission;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A part of the heads-up display. The values are bits.
enum DoomHudPart
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // The status bar. Without it, the 3D view fills the frame.
  DOOM_HUD_PART_STATUS_BAR = 1,
  // The player's weapon.
  DOOM_HUD_PART_WEAPON = 2,
  // The message at the top of the frame.
  DOOM_HUD_PART_MESSAGES = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DoomHudPart DoomHudPart;
#else
typedef uint32_t DoomHudPart;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// An IWAD with its PWADs and DeHackEd patches. Any number of games can share it, on any threads.
typedef struct DoomContent DoomContent;

// One game of DOOM.
typedef struct DoomGame DoomGame;

// A WAD, a DeHackEd patch, or a zip archive of such files.
typedef struct DoomFile {
  // The file's name in messages. If `bytes` is NULL, this is also the path to read.
  const char *name;
  // The file's contents, which are copied, or NULL.
  const uint8_t *bytes;
  // The size of `bytes`, in bytes.
  size_t length;
} DoomFile;

// An event. Its pointers are valid until the next call of `doom_next_event` on the same game.
typedef struct DoomEvent {
  // The type of the event.
  DoomTag tag;
  // The index of the player that the event concerns, or -1.
  int16_t player;
  // The number of entries of `values` that are in use.
  uint32_t count;
  // The values that are documented for `tag`. The entry for `data` is 0; use the `data` field instead.
  int32_t values[10];
  // The event's text, or "".
  const char *text;
  // The bytes of the event's sound, song, instrument bank or save, or NULL.
  const uint8_t *data;
  // The size of `data`, in bytes.
  size_t length;
} DoomEvent;

// What each player starts with. The fields have the same meanings as in `DoomPlayer`.
typedef struct DoomInventory {
  // The health, which is raised to at least 1.
  int32_t health;
  // The armor points.
  int32_t armor;
  // 1 absorbs a third of the damage, and 2 absorbs half.
  int32_t armor_class;
  // One bit for each weapon that is owned, from the fist in bit 0.
  uint32_t weapons;
  // The weapon that is raised, from 0 to 8.
  uint32_t ready_weapon;
  // Bullets, shells, cells and rockets.
  int32_t ammo[4];
  // One bit for each key.
  uint32_t keys;
  // Nonzero if the player has the backpack.
  uint32_t backpack;
} DoomInventory;

// Changes to the game's rules. With every field 0, it changes nothing.
typedef struct DoomRules {
  // The starting inventory, which is copied, or NULL for the pistol start.
  const struct DoomInventory *inventory;
  // The index in the table of random numbers at which each new game starts, from 0 to 255.
  uint8_t random_seed;
  // Nonzero if a dead player respawns where they died, and the level goes on.
  uint8_t respawn_in_place;
  // The number of tics after which each level ends, or 0 for no limit.
  uint32_t time_limit;
} DoomRules;

// A player's input for one tic. The fields are the parameters of `doom_command`.
typedef struct DoomCommand {
  // The forward thrust.
  int8_t forward;
  // The thrust to the right.
  int8_t side;
  // The turn to the left.
  int16_t turn;
  // The button bits.
  uint8_t buttons;
} DoomCommand;

// A region of the map with one floor and one ceiling. Heights are in 16.16 fixed-point map units.
typedef struct DoomSector {
  // The height of the floor.
  int32_t floor;
  // The height of the ceiling.
  int32_t ceiling;
  // The light level, from 0 to 255.
  int16_t light;
  // The sector special's number, or 0.
  int16_t special;
  // The tag by which linedef specials refer to the sector.
  int16_t tag;
} DoomSector;

// A wall, or the border between two sectors. Coordinates are in 16.16 fixed-point map units.
typedef struct DoomLinedef {
  // The x and y of the start vertex.
  int32_t start[2];
  // The x and y of the end vertex.
  int32_t end[2];
  // The index of the sector on the right.
  uint32_t front;
  // The index of the sector on the left, or `UINT32_MAX` if there is none.
  uint32_t back;
  // The linedef special's number, or 0.
  int16_t special;
  // The tag of the sectors that the special affects.
  int16_t tag;
  // The original's `ML_*` flag bits.
  uint16_t flags;
} DoomLinedef;

// The parameters of a frame. A NULL view means 320x200, for the console player, at the latest tic.
typedef struct DoomView {
  // The width in pixels, from 320 to 3840.
  uint32_t width;
  // The height in pixels, from 200 to 2160.
  //
  // Display multiples of 320x200 at 4:3. Common monitor resolutions have square pixels.
  uint32_t height;
  // The index of the player whose view is drawn, from 0 to 3.
  uint32_t player;
  // The interpolation fraction, from 0 (the previous tic) to 1 (the latest tic).
  float fraction;
} DoomView;

// A point in a frame, whose top left corner is (0, 0) and whose bottom right corner is (1, 1).
typedef struct DoomScreenPoint {
  // The horizontal position, which may be out of range.
  float x;
  // The vertical position, which may be out of range.
  float y;
  // The distance along the view direction, in map units. If it is 0, the point has no position in the frame.
  float depth;
  // The fraction of the frame's height that one map unit covers at this depth.
  float scale;
} DoomScreenPoint;

// An object of which a frame shows at least one pixel.
typedef struct DoomVisibleObject {
  // The object's id.
  uint64_t id;
  // The left, top, right and bottom edges of its pixels, each from 0 to 1.
  float bounds[4];
  // The distance along the view direction, in map units.
  float depth;
} DoomVisibleObject;

// A summary of a game's current state.
typedef struct DoomStatus {
  // The number of tics run since the game was created.
  uint32_t tic;
  // The current screen: 0 is a level, 1 an intermission, 2 a finale and 3 the title.
  int32_t state;
  // The episode, from 1. It is always 1 in DOOM II, and 0 when no game is in progress.
  int32_t episode;
  // The map number, from 1, or 0 when no game is in progress.
  int32_t map;
  // The skill level, from 0 to 4.
  int32_t skill;
  // The time spent in the level, in tics.
  int32_t level_time;
  // A bit mask of `DoomStatusFlag` values.
  uint32_t flags;
  // A hash of the loaded files. Two games can load each other's saves only if it is equal.
  uint32_t fingerprint;
} DoomStatus;

// A player's inventory, statistics and position.
typedef struct DoomPlayer {
  // Hit points. Applying 0 kills the player.
  int32_t health;
  // Armor points.
  int32_t armour;
  // The armor class: 0 for none, 1 for green and 2 for blue.
  int32_t armour_class;
  // The weapon in hand. From 0: fist, pistol, shotgun, chaingun, rocket launcher, plasma rifle, BFG,
  // chainsaw and super shotgun.
  int32_t ready_weapon;
  // The weapon that the player is switching to, or 10 for none.
  int32_t pending_weapon;
  // 1 if the player has a backpack, otherwise 0.
  int32_t backpack;
  // A bit mask: 1 for no clipping and 2 for god mode.
  uint32_t cheats;
  // Monsters killed in this level.
  int32_t kills;
  // Items picked up in this level.
  int32_t items;
  // Secrets found in this level.
  int32_t secrets;
  // 0 if alive, 1 if dead and 2 if about to respawn.
  int32_t state;
  // Tics left of the red flash.
  int32_t damage_count;
  // Tics left of the gold flash.
  int32_t bonus_count;
  // 1 if the fire button has not been released since it was pressed.
  int32_t attack_down;
  // 1 if the use button has not been released since it was pressed.
  int32_t use_down;
  // The number of consecutive shots after the first while the fire button is held.
  int32_t refire;
  // A bit mask of keys. From bit 0: the blue, yellow and red cards, then the skull keys in the same order.
  uint32_t keys;
  // A bit mask of the weapons owned, numbered as in `ready_weapon`.
  uint32_t weapons;
  // Bullets, shells, cells and rockets. Applying more than `max_ammo` raises that limit.
  int32_t ammo[4];
  // The carrying limit of each ammunition type.
  int32_t max_ammo[4];
  // The tic counters of invulnerability, berserk, invisibility, radiation suit, computer map and light
  // amplification.
  int32_t powers[6];
  // The east coordinate, in 16.16 fixed-point map units.
  int32_t x;
  // The north coordinate, in the same units.
  int32_t y;
  // The height of the bottom, in the same units.
  int32_t z;
  // The facing angle, counterclockwise from east. A full turn is 2^32.
  uint32_t angle;
  // The velocity to the east, in 16.16 fixed-point map units per tic.
  int32_t momentum_x;
  // The velocity to the north, in the same units.
  int32_t momentum_y;
  // The upward velocity, in the same units.
  int32_t momentum_z;
  // The fields to apply. Bits 0 to 17 are `health` to `weapons` in order, 18 is `ammo`, 19 `max_ammo`, 20
  // `powers`, and 21 the position with `angle` and momentum.
  uint32_t bits;
} DoomPlayer;

// A map object (mobj): a player's body, a monster, an item, a missile or a decoration.
typedef struct DoomObject {
  // The east coordinate, in 16.16 fixed-point map units.
  int32_t x;
  // The north coordinate, in the same units.
  int32_t y;
  // The height of the bottom, in the same units.
  int32_t z;
  // The facing angle, counterclockwise from east. A full turn is 2^32.
  uint32_t angle;
  // The object's type, as the original's `mobjtype_t` number.
  uint32_t kind;
  // Hit points. The object is dead at 0 or less.
  int32_t health;
  // The original's `MF_*` flag bits.
  uint32_t flags;
  // The fields to apply. Bit 0 is `health`, 1 `flags`, 2 `kind`, and 3 the position with `angle`.
  uint32_t bits;
} DoomObject;

// The menu settings. A value that is out of range is clamped when it is applied.
typedef struct DoomSettings {
  // As in `DoomStatus`. Read-only.
  int32_t state;
  // As in `DoomStatus`. Read-only.
  int32_t episode;
  // As in `DoomStatus`. Read-only.
  int32_t map;
  // As in `DoomStatus`. Read-only.
  int32_t skill;
  // The volume of sound effects, from 0 to 15.
  int32_t sound_volume;
  // The volume of music, from 0 to 15.
  int32_t music_volume;
  // The mouse sensitivity, from 0 to 9.
  int32_t mouse_sensitivity;
  // 1 if messages are shown, otherwise 0.
  int32_t messages;
  // The size of the 3D view, from 3 to 11. 10 is the full width with the status bar.
  int32_t screen_size;
  // 1 for low detail, 0 for high detail.
  int32_t detail;
  // The fields to apply. Bit 0 is `sound_volume`, 1 `music_volume`, 2 `mouse_sensitivity`, 3 `messages`,
  // and 4 `screen_size` with `detail`.
  uint32_t bits;
} DoomSettings;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Returns the error message of the last call that failed on this thread, or "" if none has.
//
// The pointer is valid until another call fails on this thread.
const char *doom_last_error(void);

// Loads `count` files; later files override earlier ones. If none is an IWAD, an installed IWAD is used.
//
// `version` is the executable to emulate: "1.9", "ultimate", "final", "final2", or NULL for the IWAD's
// default. Returns NULL if a file cannot be loaded or `version` is unknown.
struct DoomContent *doom_content_new(const struct DoomFile *files, size_t count, const char *version);

// Releases `content`. Games that were created from it keep running. NULL is ignored.
void doom_content_free(struct DoomContent *content);

// Spawns an object of type `kind`, and writes its id to `id`, unless that is NULL.
//
// The position and `angle` are as in `DoomObject`, and `z` is clamped between the floor and the ceiling. Fails if
// the object would overlap a wall or a solid object, unless `force` is true.
bool doom_spawn_object(struct DoomGame *game,
                       uint32_t kind,
                       int32_t x,
                       int32_t y,
                       int32_t z,
                       uint32_t angle,
                       bool force,
                       uint64_t *id);

// Removes the object `id`, and corrects the level's totals. Fails if it is a player's.
bool doom_remove_object(struct DoomGame *game, uint64_t id);

// Damages the object `id` by `amount` health points. Fails if it is not shootable.
//
// `attacker` is the id of the object that the victim may turn on, or `UINT64_MAX` for none.
bool doom_damage_object(struct DoomGame *game, uint64_t id, int32_t amount, uint64_t attacker);

// Activates the special of the linedef with index `linedef` as if `player` had, from any distance and without a
// key.
bool doom_activate_linedef(struct DoomGame *game,
                           uint32_t linedef,
                           uint32_t player);

// Applies a linedef special to every sector that has `tag`. For example, `special` 2 opens a door.
bool doom_activate_tag(struct DoomGame *game, int16_t tag, int16_t special);

// Starts to move the floor, or the ceiling if `is_ceiling`, of the sector with index `sector` to `height`.
//
// `height` and `speed`, which is per tic, are in 16.16 fixed-point map units. Fails if the sector is moving.
bool doom_move_sector(struct DoomGame *game, uint32_t sector, bool is_ceiling, int32_t height, int32_t speed);

// Sets the light level of the sector with index `sector`, from 0 to 255, and stops it from flickering.
bool doom_set_light(struct DoomGame *game, uint32_t sector, int16_t level);

// Ends the level by its normal or its `secret` exit.
bool doom_exit_level(struct DoomGame *game, bool secret);

// Teleports a living player, as a teleporter does. Fails if they do not fit at the destination.
bool doom_teleport_player(struct DoomGame *game, uint32_t player, int32_t x, int32_t y, uint32_t angle);

// Gives a living player the item of object type `kind`, with the sound, message and events of a pickup.
//
// Fails if the player would leave the item lying, such as a medikit at full health.
bool doom_give_item(struct DoomGame *game, uint32_t player, uint32_t kind);

// Marks the game as cheated on the next tic. The other edits mark it only as edited.
bool doom_mark_cheated(struct DoomGame *game);

// Moves the oldest queued event into `event`, or returns false if the queue is empty.
//
// The queue keeps the newest 65,536 events.
bool doom_next_event(struct DoomGame *game, struct DoomEvent *event);

// Creates a game. `flags` is a command line such as "-warp 1 3 -skill 4", or NULL for the title loop.
//
// Returns NULL if a flag has an invalid value or the level cannot be loaded. An unknown flag is a warning
// event.
struct DoomGame *doom_new(const struct DoomContent *content, const char *flags);

// Like `doom_new`, but also applies `rules`, unless it is NULL.
//
// Returns NULL if a rule is invalid, or if `flags` has -record and a demo cannot store the rules.
struct DoomGame *doom_new_with_rules(const struct DoomContent *content,
                                     const char *flags,
                                     const struct DoomRules *rules);

// Creates a game that plays the .lmp demo or the replay in `bytes`, one tic per `doom_tick`.
//
// Returns NULL if the demo is invalid or its level cannot be loaded.
struct DoomGame *doom_new_demo(const struct DoomContent *content, const uint8_t *bytes, size_t length);

// Frees `game`. NULL is ignored.
void doom_free(struct DoomGame *game);

// Advances `game` by one tic, which is 1/35 of a second. It does not draw.
bool doom_tick(struct DoomGame *game);

// Returns DOOM's code for a key name such as "w", "up", "escape", "ctrl" or "f1", or 0 for an unknown name.
uint8_t doom_key_code(const char *name);

// Presses or releases a key. The menus, cheats and automap receive it first, then the original's key
// bindings.
bool doom_key(struct DoomGame *game, uint8_t code, bool down);

// Presses or releases a key for the menus, cheats and automap only.
//
// Use this with `doom_action` if the host has its own key bindings.
bool doom_ui_key(struct DoomGame *game, uint8_t code, bool down);

// Sends the Unicode code point that a key typed.
//
// After the first call, save names are entered only through this function, not through key presses.
bool doom_char(struct DoomGame *game, uint32_t character);

// Sends mouse state, with the original's bindings. It has no effect if the game was started with -nomouse.
//
// In `buttons`, 1 fires, 2 strafes and 4 moves forward. Positive `dx` turns right; positive `dy` moves
// forward.
bool doom_mouse(struct DoomGame *game, uint8_t buttons, int32_t dx, int32_t dy);

// Starts or stops `action`, which is a `DoomAction`, for the player with index `player` (0 to 3).
bool doom_action(struct DoomGame *game, uint32_t player, uint32_t action, bool held);

// Sets a player's analog axes, each from -1 to 1, until the next call.
//
// Positive values move forward, strafe right and turn right.
bool doom_analog(struct DoomGame *game, uint32_t player, float forward, float side, float turn);

// Replaces a player's other input on the next tic with a ticcmd, the original's input for one tic.
//
// Running speed is 50 for `forward` and 40 for `side` (to the right). `turn` is in 1/65,536 of a full turn
// to the left. In `buttons`, 1 fires and 2 uses.
bool doom_command(struct DoomGame *game,
                  uint32_t player,
                  int8_t forward,
                  int8_t side,
                  int16_t turn,
                  uint8_t buttons);

// Releases every key, button and action, and centers every analog axis.
bool doom_release_all(struct DoomGame *game);

// Consumes the pending input of `player` as a ticcmd, without running a tic. Pass it to `doom_command` to apply it.
//
// Every field of `command` is 0 if the player is not playing a level.
bool doom_sample_command(struct DoomGame *game,
                         uint32_t player,
                         struct DoomCommand *command);

// Allows only the features whose `DoomPermission` bits are set in `bits`. A new game allows all of them.
bool doom_set_permissions(struct DoomGame *game, uint32_t bits);

// Draws only the parts whose `DoomHudPart` bits are set in `bits`. A new game draws all of them.
bool doom_set_hud_visibility(struct DoomGame *game, uint32_t bits);

// Shows `text` at the top of the frame.
bool doom_show_message(struct DoomGame *game, const char *text);

// Closes the menu and any prompt.
bool doom_close_menu(struct DoomGame *game);

// Abandons the current game or demo, and starts the title loop.
bool doom_return_to_title(struct DoomGame *game);

// Abandons the current game or demo, and starts a new one on `level`, such as "E1M1" or "MAP01".
//
// `skill` is from 0 to 4, as in `DoomStatus`. If the level cannot be loaded, the running game is unchanged.
bool doom_start_game(struct DoomGame *game, const char *level, uint32_t skill);

// Writes the id of each object to `ids`, in the order of `doom_objects`. An id is valid until its object is removed,
// the level ends or a save is loaded.
//
// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
bool doom_list_object_ids(struct DoomGame *game,
                          uint64_t *ids,
                          size_t capacity,
                          size_t *count);

// Writes the map's sectors to `sectors`, in index order.
//
// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
bool doom_list_sectors(struct DoomGame *game, struct DoomSector *sectors, size_t capacity, size_t *count);

// Writes the map's linedefs to `linedefs`, in index order.
//
// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
bool doom_list_linedefs(struct DoomGame *game, struct DoomLinedef *linedefs, size_t capacity, size_t *count);

// Writes the id of the object of `player` to `id`, or `UINT64_MAX` if they are not in the game.
bool doom_get_player_object(struct DoomGame *game, uint32_t player, uint64_t *id);

// Writes the id of the object that the autoaim of `player` would choose to `id`, or `UINT64_MAX` if there is none.
bool doom_find_aim_target(struct DoomGame *game,
                          uint32_t player,
                          uint64_t *id);

// Writes to `result` whether the object `viewer` could see the object `target`, in whichever direction it faces.
bool doom_has_line_of_sight(struct DoomGame *game,
                            uint64_t viewer,
                            uint64_t target,
                            bool *result);

// Writes to `result` whether an object of type `kind` fits at (`x`, `y`), in 16.16 fixed-point map units.
bool doom_can_place(struct DoomGame *game, uint32_t kind, int32_t x, int32_t y, bool *result);

// Draws a frame into `pixels` as palette indices, row by row.
//
// Fails if `length` is less than width * height. Unless `palette` is NULL, it receives 256 RGB colors (768
// bytes).
bool doom_draw_indices(struct DoomGame *game,
                       const struct DoomView *view,
                       uint8_t *pixels,
                       size_t length,
                       uint8_t *palette);

// Draws a frame into `pixels` as 8-bit RGBA, row by row. Fails if `length` is less than width * height * 4.
bool doom_draw_rgba(struct DoomGame *game, const struct DoomView *view, uint8_t *pixels, size_t length);

// Enables mixing of sound effects and music at `rate` Hz, from 4,000 to 768,000.
//
// Until this is called, no time is spent on audio. The flags -nosfx, -nomusic and -nosound still apply.
bool doom_open_sound(struct DoomGame *game, uint32_t rate);

// Writes `frames` stereo frames to `samples`, which must hold 2 * `frames` floats.
//
// Each frame is a left and a right sample from -1 to 1. Fails unless `doom_open_sound` has been called.
bool doom_mix(struct DoomGame *game, float *samples, size_t frames);

// Returns a save of the game, and writes its size to `length`. `name` is its menu label, or NULL.
//
// The bytes are valid until the next `doom_save`, `doom_recording` or `doom_replay` on this game.
const uint8_t *doom_save(struct DoomGame *game, const char *name, size_t *length);

// Loads the save in `bytes`. If the save is rejected, the running game is unchanged.
bool doom_load(struct DoomGame *game, const uint8_t *bytes, size_t length);

// Puts the save in `bytes` in menu slot `slot`, from 0 to 5. A `length` of 0 empties the slot.
bool doom_set_slot(struct DoomGame *game, size_t slot, const uint8_t *bytes, size_t length);

// Returns the demo recorded so far as an .lmp file, and writes its size to `length`.
//
// Fails unless the game was started with -record. The bytes are valid until the next `doom_save`,
// `doom_recording` or `doom_replay` on this game.
const uint8_t *doom_recording(struct DoomGame *game, size_t *length);

// Returns the replay recorded so far, and writes its size to `length`. `doom_new_demo` plays it.
//
// Unlike a demo, a replay also holds cheats, edits, loads and new games. Fails unless the game was started with
// -record-replay. The bytes are valid until the next `doom_save`, `doom_recording` or `doom_replay` on this
// game.
const uint8_t *doom_replay(struct DoomGame *game,
                           size_t *length);

// Projects a map position, in 16.16 fixed-point map units, to the frame of `view`, even if a wall hides it.
//
// Every field of `point` is 0 if the position is behind the camera, or if the frame has no 3D view.
bool doom_project_point(struct DoomGame *game,
                        const struct DoomView *view,
                        int32_t x,
                        int32_t y,
                        int32_t z,
                        struct DoomScreenPoint *point);

// Writes the objects that the frame of `view` shows to `objects`, from near to far. It costs about as much as
// drawing.
//
// Writes their number to `count`, even if it exceeds `capacity`. If `capacity` is 0, the array may be NULL.
bool doom_list_visible_objects(struct DoomGame *game,
                               const struct DoomView *view,
                               struct DoomVisibleObject *objects,
                               size_t capacity,
                               size_t *count);

// Writes the id of the nearest object at (`x`, `y`) in the frame of `view` to `id`, or `UINT64_MAX` if there is
// none. Both coordinates are from 0 to 1.
bool doom_pick_object(struct DoomGame *game,
                      const struct DoomView *view,
                      float x,
                      float y,
                      uint64_t *id);

// Writes to `result` whether a frame drawn for `player` has shown the linedef with index `linedef`.
bool doom_is_linedef_seen(struct DoomGame *game, uint32_t player, uint32_t linedef, bool *result);

// Writes the lump name of the status bar face of `player`, such as "STFST01", to `name`, which must hold 9 bytes.
bool doom_get_face_lump(struct DoomGame *game,
                        uint32_t player,
                        char *name);

// Writes the game's current status to `status`.
bool doom_status(struct DoomGame *game, struct DoomStatus *status);

// Writes a checksum of the simulation state to `checksum`. Compare checksums to detect a desync.
bool doom_checksum(struct DoomGame *game, uint32_t *checksum);

// Writes the record of the player with index `number` (0 to 3). Fails if that player is not in a level.
bool doom_player(struct DoomGame *game, uint32_t number, struct DoomPlayer *player);

// Applies the fields of `player` that its `bits` select to the player with index `number`.
//
// If a field is rejected, the call fails but the other fields are still applied.
bool doom_apply_player(struct DoomGame *game, uint32_t number, const struct DoomPlayer *player);

// Returns a record of every map object in the level, and writes the number of records to `count`.
//
// The records may be edited for `doom_apply_objects`. They are valid until the next `doom_objects` on this
// game.
struct DoomObject *doom_objects(struct DoomGame *game, size_t *count);

// Applies the fields that `bits` selects in each record from `doom_objects`, and clears `bits`.
//
// If an edit is rejected, the call fails but the other edits are still applied.
bool doom_apply_objects(struct DoomGame *game);

// Writes the current settings to `settings`.
bool doom_settings(struct DoomGame *game, struct DoomSettings *settings);

// Applies the fields of `settings` that its `bits` select.
bool doom_apply_settings(struct DoomGame *game, const struct DoomSettings *settings);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DOOM_H */
