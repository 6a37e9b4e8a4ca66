//! Converts positions and angles between DOOM's coordinate system and Bevy's.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use doom_sim::ObjectSnapshot;
use doom_sim::math::{self, Angle, Fixed};

/// Converts an engine value to Bevy's coordinate system. Lengths remain in map units, of which a player is 56
/// tall.
///
/// | DOOM | Bevy | Convention |
/// | --- | --- | --- |
/// | [`math::Vec3`] | [`Vec3`] | East is +X, up is +Y, and north is -Z. |
/// | [`math::Vec2`] | [`Vec2`] | East is +X, and north is +Y. |
/// | [`Angle`] | [`Quat`] | The rotation around Y that turns Bevy's forward direction, -Z, to the angle. |
/// | [`ObjectSnapshot`] | [`Transform`] | The position of the mobj's feet, and its angle. |
pub trait ToBevy {
    /// The corresponding Bevy type.
    type Output;

    /// Returns the value in Bevy's coordinate system.
    fn to_bevy(self) -> Self::Output;
}

/// The inverse of [`ToBevy`]. Coordinates saturate at ±32,768 map units, and a rotation keeps only its yaw.
pub trait ToDoom {
    /// The corresponding engine type.
    type Output;

    /// Returns the value in DOOM's coordinate system.
    fn to_doom(self) -> Self::Output;
}

impl ToBevy for math::Vec2 {
    type Output = Vec2;

    fn to_bevy(self) -> Vec2 {
        vec2(self.x.to_f32(), self.y.to_f32())
    }
}

impl ToDoom for Vec2 {
    type Output = math::Vec2;

    fn to_doom(self) -> math::Vec2 {
        math::Vec2::new(Fixed::from_f32(self.x), Fixed::from_f32(self.y))
    }
}

impl ToBevy for math::Vec3 {
    type Output = Vec3;

    fn to_bevy(self) -> Vec3 {
        vec3(self.x.to_f32(), self.z.to_f32(), -self.y.to_f32())
    }
}

impl ToDoom for Vec3 {
    type Output = math::Vec3;

    fn to_doom(self) -> math::Vec3 {
        vec2(self.x, -self.z).to_doom().with_z(Fixed::from_f32(self.y))
    }
}

impl ToBevy for Angle {
    type Output = Quat;

    fn to_bevy(self) -> Quat {
        Quat::from_rotation_y(self.to_degrees().to_radians() - FRAC_PI_2)
    }
}

impl ToDoom for Quat {
    type Output = Angle;

    fn to_doom(self) -> Angle {
        let (yaw, _, _) = self.to_euler(EulerRot::YXZ);
        Angle::from_degrees(yaw.to_degrees()) + Angle::DEG_90
    }
}

impl ToBevy for ObjectSnapshot {
    type Output = Transform;

    fn to_bevy(self) -> Transform {
        Transform::from_translation(self.position.to_bevy()).with_rotation(self.angle.to_bevy())
    }
}
