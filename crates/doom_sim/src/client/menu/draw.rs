//! Draws the menus.

use super::Menu;
use super::pages::{ItemAction, Page, Slider};
use crate::Settings;
use crate::client::painter::Painter;
use crate::client::{Permissions, Slots, WIDTH};

const ROW_HEIGHT: i32 = 16;
/// The width of one segment of a slider or of a save slot's border.
const CELL_WIDTH: i32 = 8;
const SLOT_CELL_COUNT: i32 = 24;
/// The number of episodes that fit above the status bar, from the usual origin and from the highest one.
const MAX_UNSHIFTED_ROWS: usize = 6;
const MAX_EPISODE_ROWS: usize = 8;

impl Menu {
    #[doc(alias = "M_Drawer")]
    pub fn draw_menu(
        &self,
        painter: &mut Painter<'_>,
        settings: &Settings,
        slots: &Slots,
        permissions: Permissions,
    ) {
        if let Some(text) = self.prompt() {
            return painter.draw_text_block(text);
        }
        let content = painter.content;
        match self.page {
            Page::FirstHelp | Page::LastHelp if !content.edition.has_episodes() => painter.draw_page(&"HELP"),
            Page::FirstHelp => painter.draw_page(&"HELP2"),
            Page::LastHelp => painter.draw_page(&"HELP1"),
            Page::Episodes => return self.draw_episode_page(painter),
            page => page.headings().iter().for_each(|(x, y, name)| painter.draw_patch(*x, *y, name)),
        }
        let (x, top) = self.page.get_origin(content);
        let rows = || (top..).step_by(ROW_HEIGHT as usize).zip(self.iter_items(content, permissions));
        let get_toggle_patch = |is_on| if is_on { "M_MSGON" } else { "M_MSGOFF" };
        for (row, (y, item)) in rows().enumerate() {
            match item.action {
                ItemAction::Messages => painter.draw_patch(x + 120, y, &get_toggle_patch(settings.messages)),
                // In the re-releases, `M_GDLOW` and `M_GDHIGH` hold other, larger labels.
                ItemAction::Detail if content.is_rerelease() => {
                    painter.draw_patch(x + 175, y, &get_toggle_patch(!settings.low_detail))
                }
                ItemAction::Detail => {
                    painter.draw_patch(x + 175, y, &if settings.low_detail { "M_GDLOW" } else { "M_GDHIGH" })
                }
                ItemAction::Slider(slider) => draw_slider(painter, x, y + ROW_HEIGHT, slider, *settings),
                ItemAction::Load | ItemAction::Save => {
                    draw_strip(
                        painter,
                        x - CELL_WIDTH,
                        y + 7,
                        ["M_LSLEFT", "M_LSCNTR", "M_LSRGHT"],
                        SLOT_CELL_COUNT,
                    );
                    let name = self.get_slot_name(row, slots, content);
                    painter.draw_text(x, y, name);
                    if self.is_editing_name() && row == self.cursor {
                        painter.draw_text(
                            x.saturating_add(painter.font.measure_width(content, name)).min(WIDTH),
                            y,
                            "_",
                        );
                    }
                }
                _ => {}
            }
        }
        for (y, item) in rows().filter(|(_, item)| !item.lump_name.as_bytes().is_empty()) {
            let is_renamed = item.action == ItemAction::Slider(Slider::ScreenSize) && content.is_rerelease();
            painter.draw_patch(
                x,
                y,
                &if is_renamed && painter.find_patch(&"M_DISP").is_some() {
                    "M_DISP".into()
                } else {
                    item.lump_name
                },
            );
        }
        self.draw_cursor(painter, x, top + self.cursor as i32 * ROW_HEIGHT);
    }

    /// Draws the episode menu, which moves up and then scrolls if its items would reach the status bar. An item
    /// without a patch is written in the message font.
    fn draw_episode_page(&self, painter: &mut Painter<'_>) {
        let episodes = painter.content.episodes();
        let row_count = episodes.len().min(MAX_EPISODE_ROWS);
        let shift = row_count.saturating_sub(MAX_UNSHIFTED_ROWS) as i32 * ROW_HEIGHT;
        self.page.headings().iter().for_each(|(x, y, name)| painter.draw_patch(*x, y - shift, name));
        let (x, top) = self.page.get_origin(painter.content);
        let first_index = self.cursor.saturating_sub(row_count / 2).min(episodes.len() - row_count);
        for (row, episode) in episodes[first_index..][..row_count].iter().enumerate() {
            let y = top - shift + row as i32 * ROW_HEIGHT;
            if painter.find_patch(&episode.picture).is_some() {
                painter.draw_patch(x, y, &episode.picture);
            } else {
                painter.draw_text(
                    x,
                    y + (ROW_HEIGHT - painter.font.get_line_height(painter.content)) / 2,
                    &episode.name,
                );
            }
        }
        self.draw_cursor(painter, x, top - shift + (self.cursor - first_index) as i32 * ROW_HEIGHT);
    }

    /// Draws the skull beside the item at (`x`, `y`).
    fn draw_cursor(&self, painter: &mut Painter<'_>, x: i32, y: i32) {
        painter.draw_patch(x - 32, y - 5, &if self.is_cursor_lit() { "M_SKULL2" } else { "M_SKULL1" });
    }
}

/// Draws the `left` patch, `cell_count` copies of `middle`, and then `right`.
fn draw_strip(painter: &mut Painter<'_>, x: i32, y: i32, [left, middle, right]: [&str; 3], cell_count: i32) {
    painter.draw_patch(x, y, &left);
    if let Some(middle) = painter.find_patch(&middle) {
        (1..=cell_count).for_each(|cell| painter.framebuffer.draw_patch(x + cell * CELL_WIDTH, y, middle));
    }
    painter.draw_patch(x + (cell_count + 1) * CELL_WIDTH, y, &right);
}

#[doc(alias = "M_DrawThermo")]
fn draw_slider(painter: &mut Painter<'_>, x: i32, y: i32, slider: Slider, mut settings: Settings) {
    let (&mut value, min, max) = slider.get_setting(&mut settings);
    draw_strip(painter, x, y, ["M_THERML", "M_THERMM", "M_THERMR"], i32::from(max - min) + 1);
    painter.draw_patch(x + (i32::from(value - min) + 1) * CELL_WIDTH, y, &"M_THERMO");
}
