//! Computes a player's view height and view bob.

use crate::id::PlayerId;
use crate::inventory::Life;
use crate::math::{Fixed, fine_sine};
use crate::world::context::TicContext;
use crate::world::friction::NORMAL_FRICTION;
use crate::world::player::{Player, VIEW_HEIGHT};

const DEAD_VIEW_HEIGHT: Fixed = Fixed::from_int(6);
const MAX_BOB: Fixed = Fixed::from_int(16);
/// The minimum distance of the view below the ceiling.
const CEILING_CLEARANCE: Fixed = Fixed::from_int(4);

impl Player {
    /// The `view_z` of every player who enters a level alive, until the level's first tic.
    pub const INITIAL_VIEW_Z: Fixed = Fixed(1);

    pub(in crate::world) fn save_previous_view(&mut self) {
        self.previous_view_z = self.view_z;
        for psprite in &mut self.psprites {
            psprite.previous_offset = psprite.offset;
        }
    }

    pub(super) fn lower_dead_view(&mut self) {
        self.view_height = (self.view_height - Fixed::ONE).max(DEAD_VIEW_HEIGHT);
        self.delta_view_height = Fixed::ZERO;
    }

    fn recover_view_height(&mut self) {
        const MIN_SPEED: Fixed = Fixed(1);
        self.view_height += self.delta_view_height;
        if self.view_height > VIEW_HEIGHT {
            (self.view_height, self.delta_view_height) = (VIEW_HEIGHT, Fixed::ZERO);
        } else if self.view_height < VIEW_HEIGHT / 2 {
            (self.view_height, self.delta_view_height) =
                (VIEW_HEIGHT / 2, self.delta_view_height.max(MIN_SPEED));
        }
        // A speed of 0 means at rest, so a speed that changes sign must skip 0.
        if self.delta_view_height != Fixed::ZERO {
            self.delta_view_height += Fixed::ONE / 4;
            if self.delta_view_height == Fixed::ZERO {
                self.delta_view_height = MIN_SPEED;
            }
        }
    }
}

#[doc(alias = "P_CalcHeight")]
pub fn update_view_z(context: &mut TicContext, id: PlayerId) {
    /// The fine angles per tic, for a bob period of 20 tics.
    const BOB_RATE: usize = 8192 / 20;
    let world = &mut *context.world;
    let max_bob = match world.get_friction(world.players[id].mobj) > NORMAL_FRICTION {
        _ if !context.compatibility.options.player_bobbing => Fixed::ZERO,
        true => MAX_BOB / 4,
        false => MAX_BOB,
    };
    let player = &mut world.players[id];
    let player_mobj = &world.mobjs[player.mobj];
    let speed = player_mobj.momentum;
    player.bob = ((speed.x * speed.x + speed.y * speed.y) >> 2).min(max_bob);
    if world.globals.is_on_ground {
        if player.life == Life::Alive {
            player.recover_view_height();
        }
        let bob = player.bob / 2 * fine_sine((world.time as usize).wrapping_mul(BOB_RATE));
        player.view_z =
            (player_mobj.z + player.view_height + bob).min(player_mobj.ceiling - CEILING_CLEARANCE);
    } else if context.compatibility.clamps_airborne_view {
        player.view_z = (player_mobj.z + VIEW_HEIGHT).min(player_mobj.ceiling - CEILING_CLEARANCE);
    } else {
        player.view_z = player_mobj.z + player.view_height;
    }
    if player.just_spawned {
        (player.previous_view_z, player.just_spawned) = (player.view_z, false);
    }
}
