//! Feeds the renderer's output to a terminal emulator, and compares the emulator's screen with the frame.

use std::sync::LazyLock;
use std::time::Duration;

use clap::ValueEnum;
use doom_cli::terminal::{
    Captions, Charset, ColorMode, Filter, IndexedFrame, Layout, RenderOptions, TerminalRenderer, TerminalSize,
};
use doom_host::FileOptions;
use doom_sim::{Doom, Options, Start, View};
use vt100::{Color, Parser};

type Rgb = [u8; 3];

#[derive(Clone)]
struct Scene {
    pixels: Vec<u8>,
    palette: [Rgb; 256],
}

/// Two frames of a Freedoom demo, five tics apart.
static SCENES: LazyLock<[Scene; 2]> = LazyLock::new(|| {
    let content =
        FileOptions { iwad: Some("freedoom1".into()), ..FileOptions::default() }.load_content().unwrap();
    let game_options = Options { start: Start::DemoLump("DEMO1".into()), melt: false, ..Options::default() };
    let mut doom = Doom::new(content, game_options).unwrap();
    [30, 5].map(|tics| {
        (0..tics).for_each(|_| doom.tick());
        let frame = doom.draw(View::default());
        Scene { pixels: frame.to_rows(), palette: *frame.palette() }
    })
});

struct TestTerminal {
    options: RenderOptions,
    layout: Layout,
    renderer: TerminalRenderer,
    emulator: Parser,
}

impl TestTerminal {
    fn new(options: RenderOptions, columns: usize, rows: usize) -> Self {
        let layout = Layout::fit_to_terminal(TerminalSize::new(columns, rows), None);
        let emulator = Parser::new(rows as u16, columns as u16, 0);
        Self { options, layout, renderer: TerminalRenderer::new(options, layout), emulator }
    }

    fn render_with_captions(&mut self, scene: &Scene, captions: Captions<'_>, milliseconds: u64) -> String {
        let frame = IndexedFrame { pixels: &scene.pixels, width: 320, palette: &scene.palette };
        let bytes = self.renderer.render_frame(frame, captions, Duration::from_millis(milliseconds));
        self.emulator.process(bytes);
        String::from_utf8(bytes.into()).unwrap()
    }

    fn render_scene(&mut self, scene: &Scene) -> String {
        self.render_with_captions(scene, Captions::default(), 0)
    }

    /// The color displayed at the position of the frame's pixel `index`.
    fn get_pixel(&self, index: usize) -> Rgb {
        let Layout { left, top, columns, rows, .. } = self.layout;
        // Coordinates are in sixths of a cell, which represent both halves and thirds exactly.
        let (x, y) = ((index % 320 * 2 + 1) * columns * 3 / 320, (index / 320 * 2 + 1) * rows * 3 / 200);
        let cell = self.emulator.screen().cell((top + y / 6) as u16, (left + x / 6) as u16).unwrap();
        let (foreground, background) =
            if self.options.color_mode == ColorMode::Light { (0, 255) } else { (255, 0) };
        let (foreground, background) =
            (convert_to_rgb(cell.fgcolor(), foreground), convert_to_rgb(cell.bgcolor(), background));
        let coverage = get_coverage(cell.contents().chars().next().unwrap_or(' '), x % 6, y % 6);
        [0, 1, 2].map(|i| {
            (f32::from(foreground[i]) * coverage + f32::from(background[i]) * (1.0 - coverage)) as u8
        })
    }

    fn to_rgb(&self) -> Vec<Rgb> {
        (0..320 * 200).map(|index| self.get_pixel(index)).collect()
    }
}

/// The foreground coverage of `glyph` at (`x`, `y`), in sixths of a cell.
fn get_coverage(glyph: char, x: usize, y: usize) -> f32 {
    if let Some(shade) = " .:-=+*#%@".find(glyph) {
        return shade as f32 / 9.0;
    }
    let pattern_bits = match " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".chars().position(|quadrant| quadrant == glyph)
    {
        Some(pattern) => pattern >> (y / 3 * 2 + x / 3),
        None => {
            let mut sextants = (1..63).filter(|pattern| ![21, 42].contains(pattern));
            sextants.nth(glyph as usize - 0x1FB00).unwrap() >> (y / 2 * 2 + x / 3)
        }
    };
    (pattern_bits & 1) as f32
}

/// Uses the VGA palette, which deliberately differs from the one that the renderer assumes.
fn convert_to_rgb(color: Color, default: u8) -> Rgb {
    match color {
        Color::Default => [default; 3],
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(n @ ..16) => [0, 1, 2].map(|bit| (n >> bit & 1) * 170 + n / 8 * 85),
        Color::Idx(n @ 232..) => [8 + (n - 232) * 10; 3],
        Color::Idx(n) => [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((n - 16) / step % 6)]),
    }
}

impl Scene {
    fn to_rgb(&self) -> Vec<Rgb> {
        self.pixels.iter().map(|&index| self.palette[usize::from(index)]).collect()
    }
}

/// The luma of each 10×10 block. Summing over blocks removes the dither pattern.
fn compute_block_luma(frame: &[Rgb]) -> Vec<f32> {
    let mut blocks = vec![0.0; 32 * 20];
    for (i, [red, green, blue]) in frame.iter().map(|color| color.map(f32::from)).enumerate() {
        blocks[i / 3200 * 32 + i % 320 / 10] += 0.3 * red + 0.6 * green + 0.1 * blue;
    }
    blocks
}

fn compute_correlation(a: &[f32], b: &[f32]) -> f32 {
    let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    let covariance = |a: &[f32], b: &[f32]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f32>()
    };
    covariance(a, b) / covariance(a, a).sqrt() / covariance(b, b).sqrt()
}

fn build_options(charset: Charset, color_mode: ColorMode) -> RenderOptions {
    RenderOptions {
        charset,
        color_mode,
        filter: Filter::Box,
        noise_strength: 1.0,
        noise_period: Duration::ZERO,
    }
}

fn list_all_options() -> impl Iterator<Item = RenderOptions> {
    let combine_with_color_modes = |&charset| {
        ColorMode::value_variants().iter().map(move |&color_mode| build_options(charset, color_mode))
    };
    Charset::value_variants().iter().flat_map(combine_with_color_modes)
}

#[test]
fn output_correlates_with_frame_in_every_mode() {
    for options in
        list_all_options().flat_map(|options| [options, RenderOptions { filter: Filter::Nearest, ..options }])
    {
        let mut terminal = TestTerminal::new(options, 160, 62);
        terminal.render_scene(&SCENES[0]);
        let correlation = compute_correlation(
            &compute_block_luma(&terminal.to_rgb()),
            &compute_block_luma(&SCENES[0].to_rgb()),
        );
        let min_correlation = match options.color_mode {
            ColorMode::True => 0.97,
            ColorMode::Indexed => 0.9,
            _ => 0.75,
        };
        // Nearest-neighbor sampling reads one pixel in four, and misses thin lines.
        let aliasing = if options.filter == Filter::Nearest { 0.05 } else { 0.0 };
        assert!(correlation > min_correlation - aliasing, "{correlation} with {options:?}");
    }
}

#[test]
fn half_blocks_at_native_resolution_are_exact() {
    let options = RenderOptions { filter: Filter::Nearest, ..build_options(Charset::Half, ColorMode::True) };
    let mut terminal = TestTerminal::new(options, 320, 122);
    terminal.render_scene(&SCENES[0]);
    assert!(terminal.to_rgb() == SCENES[0].to_rgb());
}

#[test]
fn each_color_mode_emits_only_its_own_sgr_codes() {
    for options in list_all_options() {
        let output = TestTerminal::new(options, 80, 32).render_scene(&SCENES[0]);
        assert_eq!(output.is_ascii(), options.charset == Charset::Space);
        for codes in output.split("\x1b[").filter_map(|sequence| Some(sequence.split_once('m')?.0)) {
            let codes: Vec<u8> = codes.split(';').flat_map(str::parse).collect();
            let is_valid = match options.color_mode {
                ColorMode::True => codes.chunks(5).all(|code| matches!(code, [38 | 48, 2, _, _, _])),
                ColorMode::Indexed => codes.chunks(3).all(|code| matches!(code, [38 | 48, 5, 16..=255])),
                ColorMode::Sixteen => codes.iter().all(|c| matches!(c, 30..38 | 40..48 | 90..98 | 100..108)),
                ColorMode::Eight => codes.iter().all(|code| matches!(code, 30..38 | 40..48)),
                ColorMode::Light | ColorMode::Dark => false,
            };
            assert!(is_valid, "{codes:?} with {options:?}");
        }
    }
}

#[test]
fn incremental_update_equals_full_redraw_and_unchanged_frame_emits_nothing() {
    for options in list_all_options() {
        let (mut updated, mut fresh) =
            (TestTerminal::new(options, 100, 30), TestTerminal::new(options, 100, 30));
        updated.render_scene(&SCENES[0]);
        let update = updated.render_scene(&SCENES[1]);
        assert!(update.starts_with("\x1b[?2026h") && update.ends_with("\x1b[?2026l"));
        fresh.render_scene(&SCENES[1]);
        assert!(updated.to_rgb() == fresh.to_rgb(), "{options:?}");
        assert_eq!(updated.render_scene(&SCENES[1]), "");
    }
}

#[test]
fn small_change_produces_small_update() {
    let mut changed = SCENES[0].clone();
    changed.pixels[100 * 320 + 150..][..10].fill(4);
    for options in list_all_options() {
        let mut terminal = TestTerminal::new(options, 240, 92);
        let (full_size, update_size) =
            (terminal.render_scene(&SCENES[0]).len(), terminal.render_scene(&changed).len());
        assert!(
            update_size > 0 && update_size < full_size / 25,
            "{update_size} of {full_size} with {options:?}"
        );
    }
}

#[test]
fn dither_pattern_changes_once_per_noise_period() {
    let options = RenderOptions {
        noise_period: Duration::from_millis(100),
        ..build_options(Charset::Sextant, ColorMode::Dark)
    };
    for (noise_strength, is_animated) in [(1.0, true), (0.0, false)] {
        let mut terminal = TestTerminal::new(RenderOptions { noise_strength, ..options }, 80, 24);
        let has_output = [0, 99, 100]
            .map(|time| !terminal.render_with_captions(&SCENES[0], Captions::default(), time).is_empty());
        assert_eq!(has_output, [true, false, is_animated]);
    }
}

#[test]
fn captions_are_sanitized_and_truncated() {
    let mut terminal = TestTerminal::new(build_options(Charset::Half, ColorMode::True), 40, 17);
    terminal.render_with_captions(&SCENES[0], Captions { top: "a long first message", bottom: "" }, 0);
    terminal.render_with_captions(
        &SCENES[0],
        Captions { top: "\x1b[2J\u{9b}é\x07", bottom: &"x".repeat(99) },
        0,
    );
    let rows: Vec<_> = terminal.emulator.screen().rows(0, 40).collect();
    assert_eq!((rows[0].as_str(), rows[16].as_str()), ("?[2J???", "x".repeat(40).as_str()));
}

#[test]
fn layout_is_4_by_3_and_fits_any_terminal_size() {
    let size = |layout: Layout| (layout.left, layout.columns, layout.rows);
    assert_eq!(size(Layout::fit_to_terminal(TerminalSize::new(80, 24), None)), (10, 59, 22));
    assert_eq!(size(Layout::fit_to_terminal(TerminalSize::new(80, 100), None)), (0, 80, 30));
    assert_eq!(size(Layout::fit_to_terminal(TerminalSize::new(200, 100), Some(40))), (80, 40, 15));
    for (columns, rows) in [(0, 0), (1, 1), (2, 3), (500, 2), (3, 500), (65_535, 9)] {
        let mut renderer = TerminalRenderer::new(
            build_options(Charset::Sextant, ColorMode::Eight),
            Layout::fit_to_terminal(TerminalSize::new(columns, rows), None),
        );
        let frame = IndexedFrame { pixels: &SCENES[0].pixels, width: 320, palette: &SCENES[0].palette };
        assert!(
            !renderer
                .render_frame(frame, Captions { top: "top", bottom: "bottom" }, Duration::ZERO)
                .is_empty()
        );
    }
}
