// Converts palette indices to colors, with one entry point for each `Look`.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

// Each row of this texture is a column of the frame.
@group(0) @binding(0) var indices: texture_2d<u32>;
@group(0) @binding(1) var palette: texture_2d<f32>;

const TAU: f32 = 6.2831853;
const SCAN_LINES: f32 = 200.0;
const BULGE: f32 = 0.035;
const CORNER_RADIUS: f32 = 0.035;
// The width and height of the electron beam, in frame pixels.
const BEAM_SIZE: vec2<f32> = vec2(0.8, 0.3);
const GRILLE_DEPTH: f32 = 0.12;

fn frame_size() -> vec2<f32> {
    return vec2<f32>(textureDimensions(indices).yx);
}

fn load_pixel(position: vec2<f32>) -> vec3<f32> {
    let inside = vec2<u32>(clamp(position, vec2(0.0), frame_size() - 1.0));
    return textureLoad(palette, vec2(textureLoad(indices, inside.yx, 0).r, 0u), 0).rgb;
}

// Returns the mean color of a box whose `size` is at most one pixel.
fn sample_box(center: vec2<f32>, size: vec2<f32>) -> vec3<f32> {
    let first = floor(center - size / 2.0);
    let overlap = saturate((center + size / 2.0 - first - 1.0) / size);
    let upper = mix(load_pixel(first), load_pixel(first + vec2(1.0, 0.0)), overlap.x);
    let lower = mix(load_pixel(first + vec2(0.0, 1.0)), load_pixel(first + 1.0), overlap.x);
    return mix(upper, lower, overlap.y);
}

@fragment
fn raw(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    return vec4(load_pixel(in.uv * frame_size()), 1.0);
}

@fragment
fn sharp(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let position = in.uv * frame_size();
    return vec4(sample_box(position, min(fwidth(position), vec2(1.0))), 1.0);
}

@fragment
fn crt(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let plane = in.uv * 2.0 - 1.0;
    let curved = plane * (1.0 + BULGE * plane.yx * plane.yx);
    let uv = curved / 2.0 + 0.5;
    let color = sample_box(uv * frame_size(), BEAM_SIZE);

    // A bright beam is wider, so its scan line gaps are shallower. `lines` and `grille` both average to 1.
    let brightness = sqrt(max(color.r, max(color.g, color.b)));
    let lines = 1.0 - mix(0.65, 0.25, brightness) * cos(uv.y * SCAN_LINES * TAU);
    let grille = 1.0 + GRILLE_DEPTH * cos((floor(in.position.x) - vec3(0.0, 1.0, 2.0)) * TAU / 3.0);

    let outside = length(max(abs(curved) - 1.0 + CORNER_RADIUS, vec2(0.0))) - CORNER_RADIUS;
    let glass = 1.0 - smoothstep(-0.008, 0.0, outside);
    let vignette = 1.15 - 0.25 * dot(plane, plane);
    return vec4(color * lines * grille * glass * vignette, 1.0);
}
