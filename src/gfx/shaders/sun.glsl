const vec3 SUN = vec3(-0.6, 0.72, 0.35);

// The shadow map holds, for each sunbeam, the height of the highest thing on it. This gives a
// point's beam as texture coordinates, and its height on the same scale.
vec3 toward_sun(vec3 point, vec4 frame) {
    vec2 beam = point.xz - point.y * SUN.xz / SUN.y;
    return vec3((beam - frame.xy) * frame.zw, (point.y + 1.0) / 8.5);
}
