//! The display options of `play`, with defaults that depend on the terminal.

use std::env;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, value_parser};

use crate::terminal::{Charset, ColorMode, Filter, RenderOptions};

/// Environment variables set by terminals that draw sextants without relying on the font.
const SEXTANT_TERMINAL_VARIABLES: [&str; 2] = ["VTE_VERSION", "WT_SESSION"];
/// Prefixes of `TERM` for terminals that support 256 colors, even if their terminfo entries list only 8.
const INDEXED_COLOR_TERMINALS: [&str; 5] = ["xterm", "screen", "tmux", "putty", "rxvt-unicode"];

#[derive(clap::Args)]
pub struct DisplayOptions {
    /// The characters to draw with (by default sextant where it is known to work, else quadrant)
    #[arg(long, ignore_case = true)]
    charset: Option<Charset>,
    /// The colors to draw with (by default, the most that the terminal supports)
    #[arg(long, alias = "colour", value_name = "MODE", ignore_case = true)]
    color: Option<ColorMode>,
    /// The resampling filter
    #[arg(long, default_value = "box", ignore_case = true)]
    filter: Filter,
    /// The frame's maximum width in cells (by default, the largest that fits)
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    columns: Option<u16>,
    /// Whether to dither with blue noise when there are few colors
    #[arg(long, value_name = "on|off", default_value = "on", action = ArgAction::Set)]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    noise: bool,
    /// Milliseconds between changes of the dither pattern; 0 is static, which produces far less output
    #[arg(long, value_name = "MS", default_value_t = 0)]
    noise_speed: u32,
    /// The dither amplitude, from 0 to 400
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u16).range(..=400))]
    noise_strength: u16,
}

impl DisplayOptions {
    /// Fills in the defaults. Terminals that report key releases also support sextants and 24-bit color,
    /// which matters over SSH, where `COLORTERM` is not forwarded.
    pub fn resolve_options(&self, reports_releases: bool) -> RenderOptions {
        let [term, colorterm] = ["TERM", "COLORTERM"].map(|name| env::var(name).unwrap_or_default());
        let has_sextants = reports_releases || SEXTANT_TERMINAL_VARIABLES.into_iter().any(is_set);
        let charset = match term.as_str() {
            "linux" => Charset::Half,
            _ if has_sextants => Charset::Sextant,
            _ => Charset::Quadrant,
        };
        let color_mode = if is_set("NO_COLOR") {
            ColorMode::Dark
        } else if reports_releases {
            ColorMode::True
        } else {
            detect_color_mode(&term, &colorterm)
        };
        RenderOptions {
            charset: self.charset.unwrap_or(charset),
            color_mode: self.color.unwrap_or(color_mode),
            filter: self.filter,
            noise_strength: if self.noise { f32::from(self.noise_strength) / 100.0 } else { 0.0 },
            noise_period: Duration::from_millis(self.noise_speed.into()),
        }
    }

    pub fn max_columns(&self) -> Option<usize> {
        self.columns.map(usize::from)
    }
}

/// Selects a color mode from the values of `TERM` and `COLORTERM`.
fn detect_color_mode(term: &str, colorterm: &str) -> ColorMode {
    let is_named = |name| term.contains(name) || colorterm.contains(name);
    if ["truecolor", "24bit", "-direct"].into_iter().any(is_named) {
        ColorMode::True
    } else if is_named("16color") {
        ColorMode::Sixteen
    } else if is_named("256") || INDEXED_COLOR_TERMINALS.iter().any(|prefix| term.starts_with(prefix)) {
        ColorMode::Indexed
    } else {
        ColorMode::Eight
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn color_mode_follows_term_and_colorterm() {
        for (term, colorterm, expected) in [
            ("xterm", "", ColorMode::Indexed),
            ("screen", "", ColorMode::Indexed),
            ("st-256color", "1", ColorMode::Indexed),
            ("xterm", "truecolor", ColorMode::True),
            ("xterm-direct", "", ColorMode::True),
            ("xterm-16color", "", ColorMode::Sixteen),
            ("linux", "", ColorMode::Eight),
        ] {
            assert_eq!(detect_color_mode(term, colorterm), expected, "TERM={term} COLORTERM={colorterm}");
        }
    }
}
