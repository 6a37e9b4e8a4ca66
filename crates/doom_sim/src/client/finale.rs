//! Draws the title pages, the finale text, the episode endings and the cast call.

use super::painter::Painter;
use super::{HEIGHT, WIDTH};
use crate::map_info::{Ending, LevelExit, Story};
use crate::rules::StringId;
use crate::simulation::{CastCall, Finale, FinaleScene, TitlePage};

const STORY_MARGIN: i32 = 10;
const STORY_LINE_HEIGHT: i32 = 11;

impl Painter<'_> {
    #[doc(alias = "D_PageDrawer")]
    pub fn draw_title_page(&mut self, page: TitlePage) {
        let names: &[&str] = match page {
            // One re-release has no `TITLEPIC`.
            TitlePage::Title => &["TITLEPIC", "DMENUPIC", "INTERPIC"],
            TitlePage::Ordering if !self.content.version.has_ultimate_menus() => &["HELP2", "CREDIT"],
            TitlePage::Ordering | TitlePage::Credits => &["CREDIT"],
        };
        self.draw_page(names.iter().find(|name| self.find_patch(name).is_some()).unwrap_or(&names[0]));
    }

    #[doc(alias = "F_Drawer")]
    pub fn draw_finale(&mut self, finale: &Finale, exit: &LevelExit) {
        match (&finale.scene, &exit.story, exit.ending) {
            (FinaleScene::Story, Some(story), _) => self.draw_story(story, finale.visible_letter_count()),
            (FinaleScene::EndPicture, _, Some(Ending::Picture(name))) => self.draw_page(&name),
            (FinaleScene::Bunny, ..) => self.draw_bunny_scroll(finale),
            (FinaleScene::Cast(cast), ..) => self.draw_cast_call(cast),
            // A format 1 save was made without `UMAPINFO`, which may have removed its scene.
            (FinaleScene::Story | FinaleScene::EndPicture, ..) => self.draw_title_page(TitlePage::Credits),
        }
    }

    #[doc(alias = "F_TextWrite")]
    fn draw_story(&mut self, story: &Story, character_count: usize) {
        if self.content.art.find_flat(story.backdrop).is_none() && self.find_patch(&story.backdrop).is_some()
        {
            self.draw_page(&story.backdrop);
        } else {
            self.tile_flat(self.framebuffer.bounds(), &story.backdrop);
        }
        let text = story.text.as_str();
        let visible_text = text.char_indices().nth(character_count).map_or(text, |(end, _)| &text[..end]);
        for (y, line) in
            (STORY_MARGIN..HEIGHT).step_by(STORY_LINE_HEIGHT as usize).zip(visible_text.split('\n'))
        {
            // The original stops drawing the text at the first line that is too wide.
            if !self.draw_text(STORY_MARGIN, y, line) {
                break;
            }
        }
    }

    #[doc(alias = "F_BunnyScroll")]
    fn draw_bunny_scroll(&mut self, finale: &Finale) {
        self.clear_frame();
        let seam = finale.scroll_offset().clamp(0, WIDTH);
        for (name, columns) in [("PFUB2", 0..seam), ("PFUB1", seam..WIDTH)] {
            let Some(patch) = self.find_patch(&name) else { continue };
            let margin = (patch.width - WIDTH).max(0) / 2;
            columns.for_each(|x| {
                self.framebuffer.draw_patch_column(x, 0, patch, margin + (x - seam).rem_euclid(WIDTH))
            });
        }
        if let Some(hole_count) = finale.bullet_hole_count() {
            self.draw_patch(108, 68, &format_args!("END{hole_count}"));
        }
    }

    #[doc(alias = "F_CastDrawer")]
    fn draw_cast_call(&mut self, cast: &CastCall) {
        let content = self.content;
        self.draw_page(&content.get_string(StringId::CastBackground));
        self.draw_centered_text(180, content.get_string(cast.member_name()));
        let state = &content.rules(false)[cast.state];
        match content
            .art
            .get_sprite_frame(state.sprite as usize, state.frame.into())
            .map(|frame| frame.rotations[0])
        {
            Some((lump, false)) => {
                self.framebuffer.draw_patch(WIDTH / 2, 170, content.art.get_interface_patch(lump))
            }
            Some((lump, true)) => {
                self.framebuffer.draw_patch_flipped(WIDTH / 2, 170, content.art.get_interface_patch(lump))
            }
            None => {}
        }
    }
}
