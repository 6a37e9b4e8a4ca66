//! The screen wipe, in which the old frame slides down off the new one in vertical strips.

use super::{HEIGHT, WIDTH};
use crate::math::{Fixed, Random};
use crate::render::{Framebuffer, Rect};

const STRIP_WIDTH: i32 = 2;
const STRIP_COUNT: usize = (WIDTH / STRIP_WIDTH) as usize;
const MAX_DELAY: i32 = 15;
/// A strip accelerates for this many steps, and then moves at [`FULL_SPEED`] rows per step.
const ACCELERATION_STEPS: i32 = 5;
const FULL_SPEED: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenWipe {
    /// The simulation's tic count when the wipe started, which identifies the wipe.
    pub tic: u64,
    /// The index in the random table from which the strips' delays are computed.
    pub seed: Random,
    pub step_count: u8,
    pub max_delay: u8,
}

/// Returns the number of steps that each strip waits. The original computes one delay for each column, and uses
/// only the first half.
fn generate_delays(random: &mut Random) -> [u8; WIDTH as usize] {
    let mut delay = 0;
    core::array::from_fn(|strip| {
        delay = match strip {
            0 => random.next_byte() % (MAX_DELAY + 1),
            _ => (delay + 1 - random.next_byte() % 3).clamp(0, MAX_DELAY),
        };
        delay as u8
    })
}

/// Returns the number of rows that a strip has moved, `steps` steps after its delay ended.
fn compute_offset(steps: i32) -> i32 {
    let accelerating_steps = steps.clamp(0, ACCELERATION_STEPS);
    ((1 << accelerating_steps) - 1 + (steps.max(0) - accelerating_steps) * FULL_SPEED).min(HEIGHT)
}

impl ScreenWipe {
    pub fn new(tic: u64) -> Self {
        Self { tic, seed: Random::default(), step_count: 0, max_delay: 0 }
    }

    pub fn has_moved(&self) -> bool {
        self.step_count > 0
    }

    /// Whether no strip moved on the last step.
    pub fn is_over(&self) -> bool {
        compute_offset(i32::from(self.step_count) - 1 - i32::from(self.max_delay)) == HEIGHT
            || self.step_count == u8::MAX
    }

    #[doc(alias = "wipe_doMelt")]
    pub fn advance_step(&mut self, random: &mut Random) {
        if !self.has_moved() {
            self.seed = *random;
            self.max_delay = generate_delays(random)[..STRIP_COUNT].iter().copied().max().unwrap_or(0);
        }
        self.step_count = self.step_count.saturating_add(1);
    }

    pub fn draw_strips(
        &self,
        framebuffer: &mut Framebuffer,
        start_frame: &Framebuffer,
        end_frame: &Framebuffer,
        fraction: Fixed,
    ) {
        let (delays, bounds, height) =
            (generate_delays(&mut { self.seed }), framebuffer.bounds(), framebuffer.height());
        for x in bounds.x..bounds.x + bounds.width {
            // Outside the 4:3 screen, the strips' delays repeat in mirrored order.
            let strip = x.div_euclid(STRIP_WIDTH).rem_euclid(2 * STRIP_COUNT as i32) as usize;
            let steps =
                i32::from(self.step_count) - i32::from(delays[strip.min(2 * STRIP_COUNT - 1 - strip)]);
            let distance = Fixed::from_int(compute_offset(steps - 1))
                .lerp(Fixed::from_int(compute_offset(steps)), fraction);
            let rows = (distance.0 as u64 * height as u64 / Fixed::from_int(HEIGHT).0 as u64) as usize;
            for column in framebuffer.layout().to_pixel_ranges(Rect::new(x, 0, 1, HEIGHT)).0 {
                let (uncovered, covered) = framebuffer.column_mut(column).split_at_mut(rows);
                uncovered.copy_from_slice(&end_frame.column(column)[..rows]);
                covered.copy_from_slice(&start_frame.column(column)[..height - rows]);
            }
        }
    }
}
