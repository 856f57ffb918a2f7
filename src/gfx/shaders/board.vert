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
uniform sampler2D light_map;

varying vec3 shade_color;
varying vec3 sun_color;
varying vec3 shadow_point;

void main() {
    vec4 world = model * vec4(position, 1.0);
    gl_Position = matrix * world;

    vec3 facing = normalize((model * vec4(normal.xyz - 128.0, 0.0)).xyz);
    float finish = normal.w;
    vec3 paint = color.rgb / 255.0 * (finish == 1.0 ? livery.rgb : vec3(1.0));
    paint = mix(paint, wash.rgb, wash.a);

    vec4 texel = texture2D(light_map, (light.xy + 0.5) * light_frame.xy);
    float seen = light.w == 0.0 ? 1.0 : dot(texel, vec4(equal(light.zzzz, vec4(0.0, 1.0, 2.0, 3.0))));
    float grey = dot(paint, vec3(0.3, 0.55, 0.15));

    if (light_frame.z > 0.5) {
        shade_color = mix(mix(paint, vec3(grey), 0.2) * vec3(0.66, 0.69, 0.75), paint, seen);
        sun_color = vec3(0.0);
    } else if (finish >= 2.0) {
        float shadowed = finish == 3.0 ? 0.55 * smoothstep(0.1, 0.24, grey) : 0.0;
        shade_color = paint * (1.0 - shadowed);
        sun_color = paint * shadowed;
    } else {
        // Day is a warm sun and a cool sky; fog is the same scene by moonlight.
        vec3 sky = mix(vec3(0.5, 0.47, 0.5), vec3(0.57, 0.63, 0.76), facing.y * 0.5 + 0.5);
        sky += 0.07 * max(dot(facing, vec3(0.6, 0.0, 0.8)), 0.0);
        paint = mix(mix(paint, vec3(grey), 0.38), paint, seen);
        shade_color = paint * sky * mix(vec3(0.74, 0.8, 0.84), vec3(1.0), seen);
        sun_color = paint * max(dot(facing, SUN), 0.0) * mix(vec3(0.2, 0.22, 0.22), vec3(0.66, 0.55, 0.33), seen);
        // By night, what is seen is lit as by a lantern.
        vec3 hour = mix(vec3(1.0), mix(vec3(0.5, 0.58, 0.9), vec3(0.86, 0.76, 0.74), seen), light_frame.w);
        shade_color *= hour;
        sun_color *= hour * hour;
    }
    shadow_point = toward_sun(world.xyz + facing * 0.035, shadow_frame);
}
