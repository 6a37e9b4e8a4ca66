//! The ABI numbers of event types.

/// The type of an event. Each tag lists its values in parentheses, or says that it carries text.
///
/// Positions are 16.16 fixed point. Object types, sounds, weapons and keys use the original's numbers, and
/// the attacker's type is -1 if there is no attacker. Tags from 200 are not part of wasmdoom's interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
#[repr(u16)]
pub enum Tag {
    /// Text: the name of the game that was loaded, or the rules of a level if they are not vanilla's.
    Info = 1,
    /// Text: a problem that the engine worked around, or a request that it rejected. The game continues.
    Warning = 2,
    /// Text: the game or a level could not start.
    Error = 3,
    /// (handle, sound, data, length, volume 0-127, separation 0-255, pitch)
    SoundStart = 10,
    /// (handle)
    SoundStop = 11,
    /// (handle, volume, separation, pitch)
    SoundUpdate = 12,
    /// (data, length): the GENMIDI instrument bank.
    MusicBank = 20,
    /// (handle, data, length)
    MusicRegister = 21,
    /// (handle, looping)
    MusicPlay = 22,
    /// (handle)
    MusicPause = 23,
    /// (handle)
    MusicResume = 24,
    /// (handle)
    MusicStop = 25,
    /// (handle)
    MusicUnregister = 26,
    /// (volume 0-15)
    MusicVolume = 27,
    /// (slot, data, length): the player saved from the menu. The host should store the bytes.
    SaveWritten = 30,
    /// (old, new): 0 is a level, 1 an intermission, 2 a finale and 3 the title.
    StateChanged = 100,
    /// (episode, map, skill 0-4)
    LevelLoaded = 101,
    /// (episode, map, secret exit, tics, kills, total kills, items, total items, secrets, total secrets)
    LevelCompleted = 102,
    /// (1 for a secret exit)
    ExitTriggered = 103,
    /// ()
    PlayerSpawned = 110,
    /// (attacker's type)
    PlayerDied = 111,
    /// ()
    PlayerRespawned = 112,
    /// (weapon, ammunition's type, ammunition left)
    WeaponFired = 120,
    /// (old weapon, new weapon)
    WeaponChanged = 121,
    /// (damage, health, armor, attacker's type)
    PlayerDamaged = 122,
    /// (type, x, y, 1 if killed by a player)
    EnemyKilled = 130,
    /// (x, y, damage)
    Explosion = 131,
    /// (type)
    EnemyAwakened = 132,
    /// (type, damage, health left)
    EnemyDamaged = 133,
    /// (type)
    ItemPickedUp = 140,
    /// (key)
    KeyObtained = 141,
    /// (count, x, y)
    SecretFound = 150,
    /// (key): the key card with the lock's color.
    DoorLocked = 160,
    /// (sector, kind, direction): 1 opens and -1 closes.
    Door = 161,
    /// (linedef)
    Switch = 162,
    /// (type, x, y): the teleported object and its destination.
    Teleport = 163,
    /// (sector, kind)
    Platform = 164,
    /// Text: the message at the top of the screen.
    Message = 170,
    /// (face, priority)
    FaceChanged = 171,
    /// (cheat, parameter)
    Cheat = 172,
    /// (bits): the settings that changed, as in `DoomSettings.bits`.
    SettingsChanged = 180,
    /// (): the player chose to quit. The game keeps running until the host stops it.
    QuitRequested = 200,
    /// (length of the demo in tics)
    DemoStarted = 201,
    /// (number of tics played)
    DemoFinished = 202,
    /// (episode, map)
    SaveLoaded = 203,
    /// (number of tics recorded): a cheat, an edit, a load or a new game ended the recording of a demo.
    RecordingFinished = 204,
    /// (key code, or 0 for other input): the player pressed something in the title loop, and has no menu.
    TitleInputReceived = 205,
    /// (sector, direction, destination): a Boom elevator starts. 1 is up, and its floor moves to the destination.
    Elevator = 206,
}
