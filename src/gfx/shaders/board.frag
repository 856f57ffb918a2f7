varying vec3 shade_color;
#if PIXEL_TAPS > 0
varying vec3 sun_color;
varying vec3 shadow_point;
#endif

void main() {
#if PIXEL_TAPS == 0
    gl_FragColor = vec4(shade_color, 1.0);
#elif PIXEL_TAPS == 1
    gl_FragColor = vec4(shade_color + sun_color * sunlit(shadow_point, vec2(0.0)), 1.0);
#else
    float sun = sunlit(shadow_point, vec2(1.2, 0.5)) + sunlit(shadow_point, vec2(-0.5, 1.2));
    sun += sunlit(shadow_point, vec2(-1.2, -0.5)) + sunlit(shadow_point, vec2(0.5, -1.2));
    gl_FragColor = vec4(shade_color + sun_color * 0.25 * sun, 1.0);
#endif
}
