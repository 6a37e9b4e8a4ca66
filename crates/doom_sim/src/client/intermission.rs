//! Draws the intermission, which is the screen between levels.

use super::intermission_animations::IntermissionAnimations;
use super::intermission_backdrop::Backdrop;
use super::painter::{Painter, count_digits};
use super::status_bar::BLANK_NUMBER;
use super::{HEIGHT, WIDTH};
use crate::id::{MAX_PLAYERS, PlayerId};
use crate::map_info::MapInfo;
use crate::simulation::{
    Intermission, IntermissionPhase, ScoreColumn, Scoreboard, compute_frag_score, get_taken_exit,
};
use crate::wad::{LevelId, LumpName};
use crate::world::World;

const DIGITS: &str = "WINUM";
const TITLE_TOP: i32 = 2;
const SCORES_TOP: i32 = 50;
const PLAYER_ROW_HEIGHT: i32 = 33;
const ALIVE_FACE: &str = "STFST01";
/// The maximum time that is drawn as digits, in seconds.
const MAX_SHOWN_SECONDS: i32 = 61 * 59;
/// The number of the secret level on each episode's map.
const SECRET_MAP: u8 = 9;

/// The position of each level on its episode's map.
#[rustfmt::skip]
const LEVEL_POSITIONS: [[(i16, i16); 9]; 3] = [
    [(185, 164), (148, 143), (69, 122), (209, 102), (116, 89), (166, 55), (71, 56), (135, 29), (71, 24)],
    [(254, 25), (97, 50), (188, 64), (128, 78), (214, 92), (133, 130), (208, 136), (148, 140), (235, 158)],
    [(156, 168), (48, 154), (174, 95), (265, 75), (130, 48), (279, 23), (198, 48), (140, 25), (281, 136)],
];

fn iter_players(world: &World) -> impl Iterator<Item = PlayerId> {
    PlayerId::ALL.into_iter().filter(|&id| world.players[id].in_game)
}

impl Painter<'_> {
    #[doc(alias = "WI_Drawer")]
    pub fn draw_intermission(
        &mut self,
        intermission: &Intermission,
        animations: &IntermissionAnimations,
        world: &World,
        viewer: PlayerId,
    ) {
        let (content, backdrop) = (self.content, Backdrop::select_for(intermission, self.content));
        match backdrop {
            Backdrop::EpisodeMap(episode) => self.draw_page(&format_args!("WIMAP{}", episode - 1)),
            Backdrop::Picture(name) => self.draw_page(&name),
        }
        let episode = backdrop.episode();
        for (animation, frame) in animations.iter_visible_frames(episode) {
            let name = format_args!("WIA{}{:02}{frame:02}", episode - 1, animation.lump_number);
            self.draw_patch(animation.x.into(), animation.y.into(), &name);
        }
        if intermission.phase != IntermissionPhase::Scores {
            if let Backdrop::EpisodeMap(_) = backdrop {
                self.draw_level_markers(intermission, world.players[viewer].visited_secret_level);
            }
            let next = content.map_info(intermission.next_level);
            if next.is_announced && get_taken_exit(world).ending.is_none() {
                let height = self.draw_centered_patch(TITLE_TOP, &"WIENTER");
                // The original spaces the two by the height of the name, not of the patch above it.
                let height = self.find_name_picture(next).map_or(height, |name| self.measure_patch(&name).1);
                self.draw_level_name(TITLE_TOP + 5 * height / 4, next);
            }
            return;
        }
        if let Some(height) = self.draw_level_name(TITLE_TOP, content.map_info(intermission.finished_level)) {
            self.draw_centered_patch(TITLE_TOP + 5 * height / 4, &"WIF");
        }
        if world.setup.mode.is_deathmatch() {
            self.draw_frag_table(&intermission.scoreboard, world, viewer);
        } else if world.setup.mode.is_multiplayer() {
            self.draw_cooperative_scores(&intermission.scoreboard, world, viewer);
        } else {
            self.draw_single_player_scores(
                intermission,
                world,
                PlayerId::ALL.into_iter().find(|&id| world.players[id].in_game).unwrap_or(viewer),
            );
        }
    }

    fn find_name_picture(&self, info: &MapInfo) -> Option<LumpName> {
        info.name_picture.filter(|name| self.find_patch(name).is_some())
    }

    /// Draws the patch of a level's name at row `top`, or else its title and author in the message font. Returns
    /// the height, or `None` if the level has neither.
    fn draw_level_name(&mut self, top: i32, info: &MapInfo) -> Option<i32> {
        if let Some(name) = self.find_name_picture(info) {
            return Some(self.draw_centered_patch(top, &name));
        }
        let line_height = 5 * self.font.get_line_height(self.content) / 4 + 1;
        let mut height = 0;
        for line in [info.title.as_ref()?].into_iter().chain(&info.author) {
            self.draw_centered_text(top + height, line);
            height += line_height;
        }
        Some(height)
    }

    #[doc(alias = "WI_drawShowNextLoc")]
    fn draw_level_markers(&mut self, intermission: &Intermission, visited_secret_level: bool) {
        let Intermission { finished_level: finished, next_level: next, .. } = *intermission;
        let furthest = if finished.map == SECRET_MAP || finished.episode != next.episode {
            next.map.saturating_sub(1)
        } else {
            finished.map
        };
        for map in (1..=furthest).chain(visited_secret_level.then_some(SECRET_MAP)) {
            self.draw_level_marker(LevelId { map, ..next }, &["WISPLAT"]);
        }
        if intermission.is_pointer_visible {
            self.draw_level_marker(next, &["WIURH0", "WIURH1"]);
        }
    }

    /// Draws the first patch of `names` that fits on the screen at the position of `level`.
    fn draw_level_marker(&mut self, level: LevelId, names: &[&str]) -> Option<()> {
        let positions = LEVEL_POSITIONS.get(usize::from(level.episode).checked_sub(1)?)?;
        let &(x, y) = positions.get(usize::from(level.map).checked_sub(1)?)?;
        let (x, y) = (i32::from(x), i32::from(y));
        let patch = names.iter().filter_map(|name| self.find_patch(name)).find(|patch| {
            (0..WIDTH - patch.width).contains(&(x - patch.left))
                && (0..HEIGHT - patch.height).contains(&(y - patch.top))
        })?;
        self.framebuffer.draw_patch(x, y, patch);
        Some(())
    }

    #[doc(alias = "WI_drawStats")]
    fn draw_single_player_scores(&mut self, intermission: &Intermission, world: &World, player: PlayerId) {
        let (scoreboard, line_height) = (&intermission.scoreboard, 3 * self.measure_patch(&"WINUM0").1 / 2);
        let rows = [
            (ScoreColumn::Kills, "WIOSTK", world.totals.kills),
            (ScoreColumn::Items, "WIOSTI", world.totals.items),
            (ScoreColumn::Secrets, "WISCRT2", world.totals.secrets),
        ];
        for (row, (column, label, total)) in (0..).zip(rows) {
            let y = SCORES_TOP + row * line_height;
            self.draw_patch(50, y, &label);
            let is_complete = total == 0 && world.setup.compatibility.has_boom_intermission;
            let percent = scoreboard.get_value(column, player.index());
            self.draw_percent(
                WIDTH - 50,
                y,
                if is_complete && percent == Some(0) { Some(100) } else { percent },
            );
        }
        for (row, label) in ["WITIME", "WIPAR"]
            .into_iter()
            .enumerate()
            .take(1 + usize::from(self.content.map_info(intermission.finished_level).shows_par))
        {
            let left = row as i32 * WIDTH / 2;
            self.draw_patch(left + 16, HEIGHT - 32, &label);
            self.draw_time(left + WIDTH / 2 - 16, HEIGHT - 32, scoreboard.get_value(ScoreColumn::Times, row));
        }
    }

    #[doc(alias = "WI_drawNetgameStats")]
    fn draw_cooperative_scores(&mut self, scoreboard: &Scoreboard, world: &World, viewer: PlayerId) {
        const COLUMN_WIDTH: i32 = 64;
        let has_frags = scoreboard.get_value(ScoreColumn::Frags, viewer.index()).is_some();
        let left = self.measure_patch(&ALIVE_FACE).0 / 2 + if has_frags { 32 } else { 64 };
        let all = [
            (ScoreColumn::Kills, "WIOSTK"),
            (ScoreColumn::Items, "WIOSTI"),
            (ScoreColumn::Secrets, "WIOSTS"),
            (ScoreColumn::Frags, "WIFRGS"),
        ];
        let columns =
            (1..).map(|column| left + column * COLUMN_WIDTH).zip(&all[..3 + usize::from(has_frags)]);
        for (x, (_, label)) in columns.clone() {
            self.draw_patch(x - self.measure_patch(label).0, SCORES_TOP, label);
        }
        let (top, sign_width) =
            (SCORES_TOP + self.measure_patch(&"WIOSTK").1, self.measure_patch(&"WIPCNT").0);
        for (row, player) in (0..).zip(iter_players(world)) {
            let y = top + row * PLAYER_ROW_HEIGHT;
            self.draw_badge(
                left - self.measure_badge_width(player),
                y,
                player,
                (player == viewer).then_some(ALIVE_FACE),
            );
            for (x, &(column, _)) in columns.clone() {
                match (column, scoreboard.get_value(column, player.index())) {
                    (ScoreColumn::Frags, frags) => self.draw_number(x, y + 10, frags.unwrap_or(0), None),
                    (_, percent) => self.draw_percent(x - sign_width, y + 10, percent),
                }
            }
        }
    }

    #[doc(alias = "WI_drawDeathmatchStats")]
    fn draw_frag_table(&mut self, scoreboard: &Scoreboard, world: &World, viewer: PlayerId) {
        const LEFT: i32 = 42;
        const TOP: i32 = 68;
        const TOTALS: i32 = 269;
        let column = |victim: PlayerId| LEFT + 40 * (victim as i32 + 1);
        let row = |killer: PlayerId| TOP + PLAYER_ROW_HEIGHT * killer as i32;
        self.draw_patch(
            TOTALS - self.measure_patch(&"WIMSTT").0 / 2,
            TOP - PLAYER_ROW_HEIGHT + 10,
            &"WIMSTT",
        );
        self.draw_patch(10, 100, &"WIKILRS");
        self.draw_patch(5, 50, &"WIVCTMS");
        for player in iter_players(world) {
            let (half, is_viewer) = (self.measure_badge_width(player) / 2, player == viewer);
            self.draw_badge(
                column(player) - half,
                TOP - PLAYER_ROW_HEIGHT,
                player,
                is_viewer.then_some("STFDEAD0"),
            );
            self.draw_badge(LEFT - half, row(player), player, is_viewer.then_some(ALIVE_FACE));
        }
        let (digit_width, _) = self.measure_patch(&"WINUM0");
        for killer in iter_players(world) {
            for victim in iter_players(world) {
                let frags = scoreboard
                    .get_value(ScoreColumn::FragTable, killer.index() * MAX_PLAYERS + victim.index());
                self.draw_number(column(victim) + digit_width, row(killer) + 10, frags.unwrap_or(0), Some(2));
            }
            let total =
                if scoreboard.has_started { compute_frag_score(world, killer).clamp(-99, 99) } else { 0 };
            self.draw_number(TOTALS + digit_width, row(killer) + 10, total, Some(2));
        }
    }

    fn measure_badge_width(&self, player: PlayerId) -> i32 {
        self.measure_patch(&format_args!("STPB{}", player.index())).0
    }

    /// Draws the background in `player`'s color, and the patch `face` over it.
    fn draw_badge(&mut self, x: i32, y: i32, player: PlayerId, face: Option<&str>) {
        self.draw_patch(x, y, &format_args!("STPB{}", player.index()));
        if let Some(face) = face {
            self.draw_patch(x, y, &face);
        }
    }

    fn draw_number(&mut self, right: i32, y: i32, value: i32, digit_count: Option<u32>) {
        let magnitude = value.unsigned_abs();
        if magnitude != BLANK_NUMBER as u32 {
            let left =
                self.draw_digits(right, y, DIGITS, magnitude, digit_count.unwrap_or(count_digits(magnitude)));
            if value < 0 {
                self.draw_patch(left - 8, y, &"WIMINUS");
            }
        }
    }

    fn draw_percent(&mut self, x: i32, y: i32, value: Option<i32>) {
        if let Some(value @ 0..) = value {
            self.draw_patch(x, y, &"WIPCNT");
            self.draw_number(x, y, value, None);
        }
    }

    /// Draws seconds as `:ss`, `mm:ss` or `hh:mm:ss`.
    fn draw_time(&mut self, mut x: i32, y: i32, seconds: Option<i32>) {
        let Some(mut remainder @ 0..) = seconds else { return };
        if remainder > MAX_SHOWN_SECONDS {
            return self.draw_patch(x - self.measure_patch(&"WISUCKS").0, y, &"WISUCKS");
        }
        for field in 0.. {
            x = self.draw_digits(x, y, DIGITS, (remainder % 60) as u32, 2) - self.measure_patch(&"WICOLON").0;
            remainder /= 60;
            if field == 0 || remainder > 0 {
                self.draw_patch(x, y, &"WICOLON");
            }
            if remainder == 0 {
                break;
            }
        }
    }
}
