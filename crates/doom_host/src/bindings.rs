//! The mapping from controls to actions and shortcuts, which is stored in `bindings.ron`.

mod control;
mod held;

pub use control::{Control, MouseControl, PadButton};
use doom_sim::Action;
pub use held::HeldControls;
use serde::{Deserialize, Serialize};

use crate::{Store, UserDirectories};

const HEADER_COMMENT: &str = "\
A control is one character, or one of:
  up down left right escape enter tab space backspace pause shift ctrl alt f1..f12
  home end pageup pagedown insert delete capslock printscreen
  mouse-left mouse-right mouse-middle mouse-back mouse-forward mouse-wheel-up mouse-wheel-down
  pad-south pad-east pad-west pad-north pad-up pad-down pad-left pad-right pad-select pad-start
  pad-left-bumper pad-right-bumper pad-left-trigger pad-right-trigger pad-left-stick pad-right-stick
An omitted field has its default value. The game never rewrites this file.";

/// A command that the host handles, as opposed to an [`Action`], which the game handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shortcut {
    /// Rewind the game while the control is held.
    Rewind,
    /// Save a screenshot.
    Screenshot,
    /// Toggle between windowed and full-screen mode.
    FullScreen,
    /// Toggle between the two [`PictureStyle`](crate::PictureStyle)s.
    PictureStyle,
}

/// What a control is bound to.
#[derive(Clone, Copy)]
enum BindingTarget {
    Game(Action),
    Host(Shortcut),
}

macro_rules! bindings {
    ($($field:ident: $target:expr, $default:literal;)*) => {
        /// The controls that are bound to each action and shortcut. The defaults cover WASD, the original
        /// game's keys, a mouse and a gamepad.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Bindings {$(
            #[doc = concat!("Defaults to `", $default, "`.")]
            pub $field: Vec<Control>,
        )*}

        impl Default for Bindings {
            fn default() -> Self {
                let parse = |name: &str| name.parse().expect("default control names are valid");
                Self { $($field: $default.split(' ').map(parse).collect(),)* }
            }
        }

        impl Bindings {
            fn find_targets(&self, control: Control) -> impl Iterator<Item = BindingTarget> {
                use BindingTarget::{Game, Host};
                let table = [$((&self.$field, $target),)*].into_iter();
                table.filter_map(move |(controls, target)| controls.contains(&control).then_some(target))
            }
        }
    };
}

bindings! {
    forward: Game(Action::Forward), "w up pad-up";
    backward: Game(Action::Backward), "s down pad-down";
    turn_left: Game(Action::TurnLeft), "left pad-left";
    turn_right: Game(Action::TurnRight), "right pad-right";
    strafe_left: Game(Action::StrafeLeft), "a ,";
    strafe_right: Game(Action::StrafeRight), "d .";
    strafe: Game(Action::Strafe), "alt mouse-middle";
    run: Game(Action::Run), "shift pad-left-trigger";
    fire: Game(Action::Fire), "f ctrl mouse-left pad-right-trigger";
    activate: Game(Action::Use), "e space mouse-right pad-south";
    weapon_1: Game(Action::Weapon(1)), "1";
    weapon_2: Game(Action::Weapon(2)), "2";
    weapon_3: Game(Action::Weapon(3)), "3";
    weapon_4: Game(Action::Weapon(4)), "4";
    weapon_5: Game(Action::Weapon(5)), "5";
    weapon_6: Game(Action::Weapon(6)), "6";
    weapon_7: Game(Action::Weapon(7)), "7";
    next_weapon: Game(Action::NextWeapon), "] mouse-wheel-up pad-right-bumper";
    previous_weapon: Game(Action::PreviousWeapon), "[ mouse-wheel-down pad-left-bumper";
    automap: Game(Action::Automap), "pad-select";
    rewind: Host(Shortcut::Rewind), "backspace pad-west";
    screenshot: Host(Shortcut::Screenshot), "printscreen insert";
    full_screen: Host(Shortcut::FullScreen), "end";
    picture_style: Host(Shortcut::PictureStyle), "home";
}

impl Bindings {
    /// Returns the game actions that `control` is bound to.
    pub fn get_actions(&self, control: Control) -> impl Iterator<Item = Action> {
        self.find_targets(control).filter_map(|target| match target {
            BindingTarget::Game(action) => Some(action),
            BindingTarget::Host(_) => None,
        })
    }

    /// Returns the first host shortcut that `control` is bound to.
    pub fn find_shortcut(&self, control: Control) -> Option<Shortcut> {
        self.find_targets(control).find_map(|target| match target {
            BindingTarget::Game(_) => None,
            BindingTarget::Host(shortcut) => Some(shortcut),
        })
    }

    pub(crate) fn open_store(directories: &UserDirectories) -> Store<Self> {
        Store::new(directories.config.join("bindings.ron")).with_header_comment(HEADER_COMMENT)
    }
}
