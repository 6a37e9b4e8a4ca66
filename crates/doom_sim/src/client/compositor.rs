//! Composes one player's frame from the 3D view and the interface.

use core::mem::replace;

use super::painter::{BLACK, Painter};
use super::status_bar::StatusBar;
use super::wipe::ScreenWipe;

use super::{Client, HEIGHT, STATUS_BAR_TOP, palette_flash};
use crate::Settings;
use crate::art::{Palette, TextureId};
use crate::id::PlayerId;
use crate::math::{Angle, Fixed};
use crate::render::{self, Framebuffer, Rect, Renderer, Resolution, Vectors, ViewSize, Workers};
use crate::simulation::{GameState, Simulation, TitlePage, get_taken_exit};
use crate::world::World;

/// The maximum number of bytes of a player's message that are drawn, as in the original.
const MAX_MESSAGE_LENGTH: usize = 80;
const PAUSE_WIDTH: i32 = 68;
const PAUSE_MARGIN: i32 = 4;

/// Everything that a frame depends on. Equal requests give equal frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameRequest {
    /// The player whose status bar, messages and automap are drawn.
    pub hud_player: PlayerId,
    /// The player whose 3D view is drawn.
    pub view_player: PlayerId,
    pub resolution: Resolution,
    pub vectors: Vectors,
    pub fraction: Fixed,
    /// The mouse turn that the simulation has not applied yet.
    pub view_lead: Angle,
    /// A counter that changes whenever the simulation or the client may have changed.
    pub revision: u64,
}

/// The part of the previous frame that does not need to be drawn again.
#[derive(Clone, Copy, Debug, PartialEq)]
enum CachedRegion {
    Nothing,
    StatusBar(StatusBar),
    Page(TitlePage),
}

/// The start and end frames of a screen wipe.
struct WipeFrames {
    tic: u64,
    start: Framebuffer,
    end: Framebuffer,
}

pub struct Compositor {
    pub framebuffer: Framebuffer,
    pub palette: Palette,
    pub palette_index: u8,
    /// A counter that changes whenever the pixels or the palette may have changed.
    pub version: u64,
    gamma: Option<u8>,
    last_request: Option<FrameRequest>,
    cached_region: CachedRegion,
    wipe_frames: Option<WipeFrames>,
    /// Whether the framebuffer holds a screen that the next wipe can start from. Otherwise it starts from color 0.
    has_wipe_source: bool,
    renderer: Renderer,
}

impl Compositor {
    pub fn new(resolution: Resolution) -> Self {
        Self {
            framebuffer: Framebuffer::new(resolution),
            palette: [[0; 3]; _],
            palette_index: 0,
            version: 0,
            gamma: None,
            last_request: None,
            cached_region: CachedRegion::Nothing,
            wipe_frames: None,
            has_wipe_source: false,
            renderer: Renderer::default(),
        }
    }

    #[doc(alias = "D_Display")]
    pub fn draw_frame(
        &mut self,
        simulation: &Simulation,
        client: &mut Client,
        request: FrameRequest,
        workers: Option<&dyn Workers>,
    ) {
        if self.last_request.replace(request) == Some(request) {
            return;
        }
        if self.framebuffer.resolution() != request.resolution {
            (self.framebuffer, self.cached_region, self.wipe_frames) =
                (Framebuffer::new(request.resolution), CachedRegion::Nothing, None);
            self.has_wipe_source = false;
        }
        self.framebuffer.set_vectors(request.vectors);
        self.update_palette(simulation, &client.settings, request.hud_player);
        if let Some(wipe) = client.wipe {
            self.draw_wipe(simulation, client, wipe, request, workers);
        } else if !(client.holds_frame && self.has_wipe_source) {
            self.wipe_frames = None;
            self.draw_screen(simulation, client, request, workers);
            // Before a pending wipe, the screen is already the one that the wipe ends on.
            self.has_wipe_source = !client.is_wipe_pending;
        }
        if let Some(message) = client.get_host_message(simulation, request.hud_player)
            && client.hud_visibility.messages
        {
            message.draw_lines(&mut Painter {
                framebuffer: &mut self.framebuffer,
                content: &simulation.content,
                font: &client.font,
            });
            (self.cached_region, self.version) = (CachedRegion::Nothing, self.version + 1);
        }
    }

    fn draw_wipe(
        &mut self,
        simulation: &Simulation,
        client: &mut Client,
        wipe: ScreenWipe,
        request: FrameRequest,
        workers: Option<&dyn Workers>,
    ) {
        // The simulation does not run during a screen wipe, so the end frame is drawn only once.
        let frames = self.wipe_frames.take().filter(|frames| frames.tic == wipe.tic).unwrap_or_else(|| {
            let start = if replace(&mut self.has_wipe_source, true) {
                self.framebuffer.clone()
            } else {
                Framebuffer::new(request.resolution)
            };
            self.draw_screen(simulation, client, FrameRequest { fraction: Fixed::ONE, ..request }, workers);
            WipeFrames { tic: wipe.tic, start, end: self.framebuffer.clone() }
        });
        wipe.draw_strips(&mut self.framebuffer, &frames.start, &frames.end, request.fraction);
        if wipe.has_moved() {
            self.draw_menu(simulation, client);
        }
        (self.wipe_frames, self.cached_region, self.version) =
            (Some(frames), CachedRegion::Nothing, self.version + 1);
    }

    fn update_palette(&mut self, simulation: &Simulation, settings: &Settings, hud_player: PlayerId) {
        let index = simulation
            .level_world()
            .map_or(0, |world| palette_flash::select_palette(&world.players[hud_player], &world.content));
        if (self.palette_index, self.gamma) != (index, Some(settings.gamma)) {
            self.palette =
                simulation.content.art.color_tables.build_palette(index.into(), settings.gamma.into());
            (self.palette_index, self.gamma, self.version) = (index, Some(settings.gamma), self.version + 1);
        }
    }

    fn draw_screen(
        &mut self,
        simulation: &Simulation,
        client: &mut Client,
        request: FrameRequest,
        workers: Option<&dyn Workers>,
    ) {
        let cached_region = replace(&mut self.cached_region, CachedRegion::Nothing);
        let mut painter =
            Painter { framebuffer: &mut self.framebuffer, content: &simulation.content, font: &client.font };
        match (&simulation.progression.game_state, &simulation.world) {
            (&GameState::Title { page, .. }, _) => {
                self.cached_region = CachedRegion::Page(page);
                if cached_region != self.cached_region {
                    painter.draw_title_page(page);
                } else if !client.menu.is_open {
                    return;
                }
            }
            (GameState::Level, Some(world)) => {
                self.draw_level(simulation, world, client, request, cached_region, workers)
            }
            (GameState::Intermission(screen), Some(world)) => painter.draw_intermission(
                screen,
                &client.intermission_animations.unwrap_or_default(),
                world,
                request.hud_player,
            ),
            (GameState::Finale(finale), Some(world)) => painter.draw_finale(finale, get_taken_exit(world)),
            (GameState::Fault(reason), _) => {
                painter.clear_frame();
                painter.draw_text_block(&client.font.wrap_text(&simulation.content, reason));
            }
            _ => painter.clear_frame(),
        }
        if simulation.progression.is_paused {
            let view = client.get_view_size().compute_viewport(self.framebuffer.layout());
            let top = if client.huds[request.hud_player].automap.is_open { 0 } else { view.y };
            let mut painter = Painter {
                framebuffer: &mut self.framebuffer,
                content: &simulation.content,
                font: &client.font,
            };
            painter.draw_patch(view.x + (view.width - PAUSE_WIDTH) / 2, top + PAUSE_MARGIN, &"M_PAUSE");
        }
        self.draw_menu(simulation, client);
        self.version += 1;
    }

    fn draw_menu(&mut self, simulation: &Simulation, client: &Client) {
        if client.menu.is_open {
            self.cached_region = CachedRegion::Nothing;
            let mut painter = Painter {
                framebuffer: &mut self.framebuffer,
                content: &simulation.content,
                font: &client.font,
            };
            client.menu.draw_menu(&mut painter, &client.settings, &client.slots, client.permissions);
        }
    }

    fn draw_level(
        &mut self,
        simulation: &Simulation,
        world: &World,
        client: &mut Client,
        request: FrameRequest,
        cached_region: CachedRegion,
        workers: Option<&dyn Workers>,
    ) {
        let (view, visibility) = (client.build_render_view(world, request), client.hud_visibility);
        let shows_message =
            visibility.messages && client.get_host_message(simulation, request.hud_player).is_none();
        let hud = &mut client.huds[request.hud_player];
        let mut painter =
            Painter { framebuffer: &mut self.framebuffer, content: &simulation.content, font: &client.font };
        let (bounds, area) =
            (painter.framebuffer.bounds(), view.size.compute_viewport(painter.framebuffer.layout()));
        let left = bounds.x;
        if hud.automap.is_open {
            hud.automap.draw_map(
                &mut painter,
                world,
                request.hud_player,
                &hud.seen_linedefs,
                request.fraction,
                simulation.is_demo(),
            );
            if !visibility.status_bar {
                painter
                    .framebuffer
                    .fill_rect(Rect { y: STATUS_BAR_TOP, height: HEIGHT - STATUS_BAR_TOP, ..bounds }, BLACK);
            }
            let y = STATUS_BAR_TOP - 1 - client.font.get_line_height(&simulation.content);
            painter.draw_text_from(
                left,
                left,
                y,
                simulation.content.map_info(world.setup.level).name.as_deref().unwrap_or_default(),
            );
        } else {
            if area.height < STATUS_BAR_TOP {
                painter.draw_border(area);
            }
            self.renderer.draw_view(world, &view, painter.framebuffer, &mut hud.seen_linedefs, workers);
        }
        if (hud.automap.is_open && visibility.status_bar) || area.height <= STATUS_BAR_TOP {
            let bar = StatusBar::new(world, request.hud_player, &hud.face);
            self.cached_region = CachedRegion::StatusBar(bar);
            if cached_region != self.cached_region {
                bar.draw_bar(&mut painter);
            }
        }
        if let Some(line) = hud.messages.visible_text().filter(|_| shows_message) {
            painter.draw_text_from(left, left, 0, &line[..line.floor_char_boundary(MAX_MESSAGE_LENGTH)]);
        }
    }
}

impl Client {
    /// Returns the renderer's parameters for the 3D view of `request`.
    pub fn build_render_view(&self, world: &World, request: FrameRequest) -> render::View {
        render::View {
            player: request.view_player,
            size: self.get_view_size(),
            sky: find_sky_texture(world),
            fraction: request.fraction,
            turn: request.view_lead,
            interpolates_angle: true,
            draws_psprites: self.hud_visibility.weapon,
        }
    }

    fn get_view_size(&self) -> ViewSize {
        let blocks = if self.hud_visibility.status_bar {
            self.settings.screen_size
        } else {
            Settings::MAX_SCREEN_SIZE
        };
        ViewSize { blocks, low_detail: self.settings.low_detail }
    }
}

fn find_sky_texture(world: &World) -> TextureId {
    let art = &world.content.art;
    art.find_texture(world.content.map_info(world.setup.level).sky).unwrap_or(art.placeholder_texture())
}
