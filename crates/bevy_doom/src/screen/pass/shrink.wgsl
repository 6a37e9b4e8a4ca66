// Renders a mip level by downsampling the previous level.

#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

@group(0) @binding(0) var previous_level: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

fn sample_level(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(previous_level, bilinear, uv, 0.0);
}

@fragment
fn shrink(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    // One bilinear sample is enough for an even size, but would skip rows for an odd size.
    let step = fwidth(in.uv) / 4.0;
    let across = vec2(step.x, -step.y);
    let diagonal = sample_level(in.uv - step) + sample_level(in.uv + step);
    let antidiagonal = sample_level(in.uv - across) + sample_level(in.uv + across);
    return (diagonal + antidiagonal) / 4.0;
}
