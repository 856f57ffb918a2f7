uniform sampler2D shadow_map;

varying vec3 shade_color;
varying vec3 sun_color;
varying vec3 shadow_point;

float sunlit(vec2 offset) {
    float caster = texture2D(shadow_map, shadow_point.xy + offset / SHADOW_SIZE).r;
    return clamp((shadow_point.z - caster) * 90.0 + 1.3, 0.0, 1.0);
}

void main() {
#if SHADOW_TAPS == 0
    float sun = 1.0;
#elif SHADOW_TAPS == 1
    float sun = sunlit(vec2(0.0));
#else
    float sun = 0.25 * (sunlit(vec2(1.2, 0.5)) + sunlit(vec2(-0.5, 1.2)) + sunlit(vec2(-1.2, -0.5)) + sunlit(vec2(0.5, -1.2)));
#endif
    gl_FragColor = vec4(shade_color + sun_color * sun, 1.0);
}
