//! Encodes a frame as a PNG file.

use doom_sim::Frame;

/// How a screenshot is scaled from the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenshotAspect {
    /// Scaled to the display aspect ratio. Each of DOOM's non-square pixels becomes a 5×6 block, so a 320×200
    /// frame gives 1600×1200 pixels.
    #[default]
    Display,
    /// Unscaled: one image pixel for each frame pixel.
    Raw,
}

/// The width and height of the smallest block of square pixels that has DOOM's pixel aspect ratio.
const PIXEL_BLOCK_SIZE: (usize, usize) = (5, 6);
/// Maximum width after block scaling. Wider frames are only stretched vertically, because their pixels are
/// too small for uneven row heights to be visible.
const MAX_SCALED_WIDTH: usize = 3200;

/// Encodes `frame` as an indexed PNG with the frame's palette, so the file keeps the exact color indices.
pub fn encode_png(frame: Frame<'_>, scaling: ScreenshotAspect) -> Vec<u8> {
    let (width, height) = (frame.width() as usize, frame.height() as usize);
    let display_height = (width as f32 / frame.display_aspect()).round() as usize;
    let (output_width, output_height) = match scaling {
        ScreenshotAspect::Display if display_height == height => (width, height),
        ScreenshotAspect::Display if width * PIXEL_BLOCK_SIZE.0 > MAX_SCALED_WIDTH => (width, display_height),
        ScreenshotAspect::Display => (width * PIXEL_BLOCK_SIZE.0, height * PIXEL_BLOCK_SIZE.1),
        ScreenshotAspect::Raw => (width, height),
    };
    let rows = frame.to_rows();
    let mut pixels = Vec::with_capacity(output_width * output_height);
    for y in 0..output_height {
        for &index in &rows[y * height / output_height * width..][..width] {
            pixels.extend(std::iter::repeat_n(index, output_width / width));
        }
    }

    let mut png_bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut png_bytes, output_width as u32, output_height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(frame.palette().as_flattened());
    encoder.set_filter(png::Filter::Up);
    let result = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    result.expect("frame dimensions are nonzero, and writing to a Vec cannot fail");
    png_bytes
}
