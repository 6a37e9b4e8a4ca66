//! `trace`: prints a row of checksums after every tic, for comparison with another engine or version.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;
use doom_sim::{
    Doom, EventKind, Frame, GameEvent, Level, ObjectSnapshot, PlayerId, PlayerSnapshot, Screen, StateId,
    Status, ThingFlags, View,
};

use crate::script::{ScriptObserver, ScriptOptions};

const HEADER: &str = "tick\tscreen\trng\tx\ty\tz\tangle\thealth\tplayers\tcount\tobjects\tsectors\t\
                      ui_rng\tsounds\tpalette\tview\tbar";
const LEVEL_COLUMN_COUNT: usize = 9;
/// The stream of Boom's generator that does not affect play, and is left out of the `rng` column.
const UI_RANDOM_CLASS: usize = 48;
const FRAME_COLUMN_COUNT: usize = 3;
/// The status bar's first row as a fraction of the frame height: (numerator, denominator).
const STATUS_BAR_TOP: (usize, usize) = (168, 200);

#[derive(clap::Args)]
pub struct TraceCommand {
    /// Run the game without drawing it, and leave the palette, view and bar columns empty
    #[arg(long, alias = "nodraw")]
    no_draw: bool,
    #[command(flatten)]
    script_options: ScriptOptions,
}

impl TraceCommand {
    pub fn run_command(&self) -> Result<()> {
        let (script, mut game) = self.script_options.start_game(|_| ())?;
        let mut tracer = Tracer {
            writer: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            view: (!self.no_draw).then(|| self.script_options.game.view()),
            tic_count: 0,
            sounds: Vec::new(),
            checksum_input: Vec::new(),
            pixels: Vec::new(),
        };
        writeln!(tracer.writer, "{HEADER}")?;
        self.script_options.run_script(script, &mut game, &mut tracer)?;
        Ok(tracer.writer.flush()?)
    }
}

struct Tracer {
    writer: BufWriter<StdoutLock<'static>>,
    view: Option<View>,
    tic_count: u64,
    /// The sounds and songs that started during the current tic.
    sounds: Vec<String>,
    /// The input of one checksum. CRC-32 is much faster on one buffer than on many small ones.
    checksum_input: Vec<i32>,
    pixels: Vec<u8>,
}

impl ScriptObserver for Tracer {
    fn on_event(&mut self, event: &GameEvent, _: &Doom) -> Result<()> {
        match &event.kind {
            EventKind::SoundHeard(heard) => {
                self.sounds.push(format!("{}:{}:{}", heard.sound.name(), heard.volume, heard.separation));
            }
            EventKind::MusicStarted(music) => self.sounds.push(music.lump.to_string().to_lowercase()),
            _ => {}
        }
        Ok(())
    }

    fn on_tick(&mut self, doom: &mut Doom) -> Result<()> {
        let status = doom.status();
        self.tic_count += 1;
        self.writer.write_all(itoa::Buffer::new().format(self.tic_count).as_bytes())?;
        match (status.screen, status.level) {
            (Screen::Level, Some(level)) => write!(self.writer, "\t{level}")?,
            (Screen::Intermission, _) => self.write_text("intermission")?,
            (Screen::Finale, _) => self.write_text("finale")?,
            _ => self.write_text("title")?,
        }
        match doom.simulation().random_states() {
            Some(states) => {
                let game_states = states.iter().enumerate().filter(|&(class, _)| class != UI_RANDOM_CLASS);
                let (_, checksum) = self.hash_records(game_states.map(|(_, state)| [state.cast_signed()]));
                self.write_checksum(checksum)?;
            }
            None => self.write_number(status.game_random)?,
        }
        match doom.level() {
            Some(level) => self.write_level_columns(&level, &status)?,
            None => self.writer.write_all(&[b'\t'; LEVEL_COLUMN_COUNT])?,
        }
        self.write_number(status.ui_random)?;
        self.write_text(&self.sounds.join(","))?;
        self.sounds.clear();
        match self.view {
            Some(view) => self.write_frame_columns(doom.draw(view))?,
            None => self.writer.write_all(&[b'\t'; FRAME_COLUMN_COUNT])?,
        }
        Ok(self.writer.write_all(b"\n")?)
    }
}

impl Tracer {
    fn write_level_columns(&mut self, level: &Level<'_>, status: &Status) -> io::Result<()> {
        if let Some(PlayerSnapshot { body: ObjectSnapshot { position, angle, .. }, health, .. }) =
            level.player(status.console_player)
        {
            [position.x, position.y, position.z]
                .into_iter()
                .try_for_each(|axis| self.write_number(axis.0))?;
            self.write_number(angle.0)?;
            self.write_number(health)?;
        } else {
            self.writer.write_all(b"\t\t\t\t\t")?;
        }
        let players = PlayerId::ALL.into_iter().filter_map(|player| level.player(player));
        let (_, players) = self.hash_records(players.map(|player| encode_player(&player)));
        // Boom ports do not keep translucency in the flags that DeHackEd numbers.
        let is_vanilla = status.compatibility.vanilla_version().is_some();
        let hidden_flags = if is_vanilla { ThingFlags::empty() } else { ThingFlags::TRANSLUCENT };
        let (count, objects) =
            self.hash_records(level.objects().map(|mobj| encode_mobj(&mobj, hidden_flags)));
        let (_, sectors) =
            self.hash_records(level.sectors().map(|sector| {
                [sector.floor.0, sector.ceiling.0, sector.light.into(), sector.special.into()]
            }));
        self.write_checksum(players)?;
        self.write_number(count)?;
        self.write_checksum(objects)?;
        self.write_checksum(sectors)
    }

    fn write_frame_columns(&mut self, frame: Frame<'_>) -> io::Result<()> {
        let (width, height) = (frame.width() as usize, frame.height() as usize);
        self.pixels.resize(width * height, 0);
        frame.write_rows(&mut self.pixels);
        let (view, bar) = self.pixels.split_at(height * STATUS_BAR_TOP.0 / STATUS_BAR_TOP.1 * width);
        let checksums = [view, bar].map(crc32fast::hash);
        self.write_number(frame.palette_index())?;
        checksums.into_iter().try_for_each(|checksum| self.write_checksum(checksum))
    }

    /// Returns the number of `records` and their CRC-32.
    fn hash_records<const N: usize>(&mut self, records: impl Iterator<Item = [i32; N]>) -> (usize, u32) {
        self.checksum_input.clear();
        records.for_each(|record| self.checksum_input.extend_from_slice(&record.map(i32::to_le)));
        (self.checksum_input.len() / N, crc32fast::hash(bytemuck::cast_slice(&self.checksum_input)))
    }

    fn write_text(&mut self, text: &str) -> io::Result<()> {
        self.writer.write_all(b"\t")?;
        self.writer.write_all(text.as_bytes())
    }

    fn write_number(&mut self, number: impl itoa::Integer) -> io::Result<()> {
        self.write_text(itoa::Buffer::new().format(number))
    }

    fn write_checksum(&mut self, checksum: u32) -> io::Result<()> {
        write!(self.writer, "\t{checksum:08x}")
    }
}

fn encode_player(player: &PlayerSnapshot) -> [i32; 22] {
    let bits = |set: &[bool]| set.iter().rev().fold(0, |bits, &is_set| bits << 1 | i32::from(is_set));
    let state = |state: Option<StateId>| state.map_or(0, |state| state.number() as i32);
    let parts: [&[i32]; 6] = [
        &[player.health, player.armour, player.armour_class, player.ready_weapon as i32],
        &player.ammo,
        &[bits(&player.weapons), bits(&player.keys)],
        &player.powers,
        &[player.kills, player.items, player.secrets, player.view_z.0],
        &[state(player.weapon_state), state(player.flash_state)],
    ];
    let mut values = parts.into_iter().flatten().copied();
    std::array::from_fn(|_| values.next().unwrap_or_default())
}

fn encode_mobj(mobj: &ObjectSnapshot, hidden_flags: ThingFlags) -> [i32; 16] {
    [
        mobj.kind as i32,
        mobj.state.number() as i32,
        mobj.tics,
        mobj.position.x.0,
        mobj.position.y.0,
        mobj.position.z.0,
        mobj.angle.0.cast_signed(),
        mobj.momentum.x.0,
        mobj.momentum.y.0,
        mobj.momentum.z.0,
        mobj.health,
        (mobj.flags - hidden_flags).bits().cast_signed(),
        mobj.move_direction.into(),
        mobj.move_count,
        mobj.reaction_time,
        mobj.threshold,
    ]
}
