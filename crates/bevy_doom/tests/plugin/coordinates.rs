//! Tests of the conversions between DOOM's coordinates and Bevy's.

use bevy::prelude::*;
use bevy_doom::prelude::*;
use bevy_doom::sim::math::{self, Angle, Fixed};

#[test]
fn north_is_forward_and_height_is_y() {
    let position = math::Vec2::from_ints(1, 2).with_z(Fixed::from_int(3));
    assert_eq!((position.to_bevy(), position.xy().to_bevy()), (vec3(1.0, 3.0, -2.0), vec2(1.0, 2.0)));
    assert_eq!((position.to_bevy().to_doom(), position.xy().to_bevy().to_doom()), (position, position.xy()));
    assert_eq!(vec2(1e9, -1e9).to_doom(), math::Vec2::new(Fixed::MAX, Fixed::MIN));
}

#[test]
fn rotation_faces_the_angle_and_converts_back_despite_pitch() {
    for degrees in (0..360).step_by(15) {
        let angle = Angle::from_degrees(degrees as f32);
        let direction = math::Vec2::new(angle.cos(), angle.sin()).with_z(Fixed::ZERO).to_bevy();
        assert!((angle.to_bevy() * Vec3::NEG_Z).distance(direction) < 0.002, "at {degrees} degrees");
        let error = (angle.to_bevy() * Quat::from_rotation_x(0.7)).to_doom() - angle;
        assert!((error.0 as i32).abs() < 1 << 12, "at {degrees} degrees: {error:?}");
    }
}
