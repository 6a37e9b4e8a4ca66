//! `timedemo`: plays a demo as fast as possible, and prints the tic rate.

use std::hint::black_box;
use std::io::{self, Write};

use anyhow::Result;
use doom_host::{DemoSpeed, DemoTimer};
use doom_sim::{Vectors, View};

use crate::headless::HeadlessOptions;

#[derive(clap::Args)]
#[command(mut_group("demo", |demo| demo.required(true)))]
pub struct TimedemoCommand {
    /// Run the game without drawing it
    #[arg(long, alias = "nodraw")]
    no_draw: bool,
    /// The widest vector instructions to draw with: best, avx2, sse4 or baseline
    #[arg(long, value_name = "SET", default_value = "best", value_parser = parse_vectors)]
    vectors: Vectors,
    #[command(flatten)]
    game: HeadlessOptions,
}

impl TimedemoCommand {
    pub fn run_command(&self) -> Result<()> {
        let mut game = self.game.start_game(|options| options.melt = false)?;
        let view = View { vectors: self.vectors, ..self.game.view() };
        let speed = self.game.start.get_demo_speed().unwrap_or(DemoSpeed::DrawEveryTic);
        let (timer, mut events) = (DemoTimer::start_timing(&game.doom.status()), Vec::new());
        while let tic_count @ 1.. = speed.count_due_tics(&game.doom.status()) {
            for _ in 0..tic_count {
                game.doom.tick();
                events.extend(game.doom.events());
                events.drain(..).try_for_each(|event| game.handle_event(&event))?;
            }
            if !self.no_draw {
                black_box(game.doom.draw(view).columns());
            }
        }
        Ok(writeln!(io::stdout(), "{}", timer.format_report(&game.doom.status()))?)
    }
}

fn parse_vectors(name: &str) -> Result<Vectors, &'static str> {
    name.parse().map_err(|_| "expected best, avx2, sse4 or baseline")
}
