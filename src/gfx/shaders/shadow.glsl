uniform sampler2D shadow_map;

// How much sun reaches a point that `toward_sun` gave, moved by so many texels.
float sunlit(vec3 point, vec2 offset) {
    float caster = texture2D(shadow_map, point.xy + offset / SHADOW_SIZE).r;
    return clamp((point.z - caster) * 90.0 + 1.3, 0.0, 1.0);
}

