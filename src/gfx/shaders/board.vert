attribute vec3 position;
attribute vec4 normal;
attribute vec4 color;
attribute vec4 light;

uniform mat4 matrix;
uniform mat4 model;
uniform vec4 livery;
uniform vec4 wash;
// Where the shadow map lies: the plan position of its corner, and one over its size.
uniform vec4 shadow_frame;
// One over the light map's size, whether this is the flat map, and whether it is night.
uniform vec4 light_frame;
// The light in the shade, and the firelight on a model that moves.
uniform vec4 sky;
// The sun's light, and how strongly firelight shows.
uniform vec4 sun;
uniform sampler2D light_map;

const vec3 FIRE = vec3(1.2, 0.4, -0.3);

varying vec3 shade_color;
#if PIXEL_TAPS > 0
varying vec3 sun_color;
varying vec3 shadow_point;
#endif

void main() {
#if PIXEL_TAPS == 0
    vec3 sun_color, shadow_point;
#endif
    vec4 world = model * vec4(position, 1.0);
    gl_Position = matrix * world;

    vec3 facing = normalize((model * vec4(normal.xyz - 128.0, 0.0)).xyz);
    float finish = normal.w;
    vec3 paint = color.rgb / 255.0 * (finish == 1.0 ? livery.rgb : vec3(1.0));
    paint = mix(paint, wash.rgb, wash.a);

    vec4 texel = texture2D(light_map, (light.xy + 0.5) * light_frame.xy);
    float seen = light.w == 0.0 ? 1.0 : dot(texel, vec4(equal(light.zzzz, vec4(0.0, 1.0, 2.0, 3.0))));
    float grey = dot(paint, vec3(0.3, 0.55, 0.15));
    vec3 fire = FIRE * sun.a * (light.w == 0.0 ? 0.4 * sky.a : (light.w - 1.0) / 255.0);

    if (light_frame.z > 0.5) {
        shade_color = mix(mix(paint, vec3(grey), 0.2) * vec3(0.66, 0.69, 0.75), paint, seen);
        shade_color *= mix(vec3(1.0), vec3(0.78, 0.82, 0.98) + fire * 0.4, light_frame.w);
        sun_color = vec3(0.0);
    } else if (finish >= 2.0) {
        float shadowed = finish == 3.0 ? 0.55 * smoothstep(0.1, 0.24, grey) : 0.0;
        shade_color = paint * (1.0 - shadowed);
        sun_color = paint * shadowed;
    } else {
        // The sun is warm and the sky is cool; fog is the same scene with most of the sun gone.
        vec3 shade = mix(vec3(0.5, 0.47, 0.5), vec3(0.57, 0.63, 0.76), facing.y * 0.5 + 0.5);
        shade += 0.07 * max(dot(facing, vec3(0.6, 0.0, 0.8)), 0.0);
        // Figures must be told apart in any light.
        shade *= light.w == 0.0 ? max(sky.rgb, vec3(1.0 + 0.25 * light_frame.w)) : sky.rgb;
        paint = mix(paint, vec3(grey), max(0.16 - 0.16 * seen, light.w == 0.0 ? 0.0 : 0.35 * light_frame.w));
        // Where the sun is weak, fog must take more from the sky to show as plainly.
        vec3 fog = vec3(0.72, 0.73, 0.77) * (1.0 - 0.17 * sun.a);
        shade_color = paint * (shade * mix(fog, vec3(1.0), seen) + fire * (0.55 + 0.45 * seen));
        sun_color = paint * max(dot(facing, SUN), 0.0) * sun.rgb * mix(vec3(0.46, 0.48, 0.56), vec3(1.0), seen);
    }
    shadow_point = toward_sun(world.xyz + facing * 0.035, shadow_frame);
#if CORNER_TAPS > 0
    // A corner of level ground stands for all the ground about it.
    vec2 reach = step(0.99, facing.y) * 0.22 * shadow_frame.zw * SHADOW_SIZE;
    float lit = sunlit(shadow_point, reach * vec2(1.0, 0.0)) + sunlit(shadow_point, reach * vec2(-0.5, 0.87));
    sun_color *= (lit + sunlit(shadow_point, reach * vec2(-0.5, -0.87))) / 3.0;
#endif
#if PIXEL_TAPS == 0
    shade_color += sun_color;
#endif
}
