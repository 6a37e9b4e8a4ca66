//! Drives the inspector in a headless window, locating widgets by their text.

use bevy::camera::RenderTargetInfo;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_doom::inspector::bevy_egui::egui::{Pos2, Rect, Shape, TextureId};
use bevy_doom::inspector::bevy_egui::{EguiFullOutput, EguiPostUpdateSet};
use bevy_doom::inspector::{Inspector, InspectorPlugin};

use crate::support::*;

/// What egui last painted.
#[derive(Resource, Default)]
pub struct PaintedShapes {
    pub texts: Vec<(String, Rect)>,
    pub game_view: Option<Rect>,
    /// The squares of untextured meshes, which are the map's objects.
    pub dots: Vec<Pos2>,
}

fn capture_painted_shapes(output: Single<&EguiFullOutput>, mut painted: ResMut<PaintedShapes>) {
    *painted = default();
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        let bounds = clipped.shape.visual_bounding_rect();
        match &clipped.shape {
            Shape::Text(text) if clipped.clip_rect.contains(bounds.center()) => {
                painted.texts.push((text.galley.text().into(), bounds));
            }
            Shape::Mesh(mesh) if matches!(mesh.texture_id, TextureId::User(_)) => {
                painted.game_view = Some(bounds)
            }
            Shape::Mesh(mesh) => {
                painted
                    .dots
                    .extend(mesh.vertices.chunks_exact(4).map(|quad| quad[0].pos.lerp(quad[3].pos, 0.5)));
            }
            _ => {}
        }
    }
}

#[derive(Deref, DerefMut)]
pub struct InspectorDriver {
    #[deref]
    pub app: App,
    window: Entity,
}

impl InspectorDriver {
    pub fn new() -> Self {
        let assets = |app: &mut App| _ = app.init_asset::<Image>().init_asset::<Shader>();
        let bevy = (MinimalPlugins, AssetPlugin::default(), InputPlugin, WindowPlugin::default(), assets);
        let mut app = create_app_with((bevy, InspectorPlugin));
        let capture =
            capture_painted_shapes.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        app.init_resource::<PaintedShapes>()
            .add_systems(PostUpdate, capture)
            .insert_resource(Inspector::opened());
        let mut camera = Camera::default();
        camera.computed.target_info =
            Some(RenderTargetInfo { physical_size: uvec2(1280, 720), scale_factor: 1.0 });
        let world = app.world_mut();
        world.spawn(camera);
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        Self { app, window }
    }

    pub fn painted_shapes(&self) -> &PaintedShapes {
        self.world().resource()
    }

    pub fn inspector_mut(&mut self) -> Mut<'_, Inspector> {
        self.world_mut().resource_mut()
    }

    pub fn shows_text(&self, label: &str) -> bool {
        self.painted_shapes().texts.iter().any(|(text, _)| text.contains(label))
    }

    /// Returns the bounds of the first painted text that equals `label`.
    pub fn find_text(&self, label: &str) -> Rect {
        let texts = &self.painted_shapes().texts;
        texts.iter().find(|(text, _)| text == label).unwrap_or_else(|| panic!("no {label:?} in {texts:?}")).1
    }

    pub fn move_pointer(&mut self, position: Pos2) {
        let moved = CursorMoved { window: self.window, position: vec2(position.x, position.y), delta: None };
        self.world_mut().write_message(WindowEvent::from(moved));
        self.update();
    }

    pub fn send_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        let input = MouseButtonInput { button, state, window: self.window };
        self.world_mut().write_message(input);
        self.world_mut().write_message(WindowEvent::from(input));
    }

    pub fn click_at(&mut self, position: Pos2, button: MouseButton) {
        self.move_pointer(position);
        self.send_mouse_button(button, ButtonState::Pressed);
        self.update();
        self.send_mouse_button(button, ButtonState::Released);
        run_tics(self, 4);
    }

    pub fn click_text(&mut self, label: &str) {
        self.click_at(self.find_text(label).center(), MouseButton::Left);
    }

    pub fn tap_key(&mut self, key_code: KeyCode, logical_key: Key) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text, window) = (logical_key.clone(), text.clone(), self.window);
            self.world_mut().write_message(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window,
            });
        }
        run_tics(self, 3);
    }

    /// Types `text`, sending each character from the W key, which would move the player if it reached the game.
    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|letter| self.tap_key(KeyCode::KeyW, Key::Character(letter.to_string().into())));
    }
}
