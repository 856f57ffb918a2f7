attribute vec3 position;
attribute vec4 normal;
attribute vec4 color;
attribute vec4 light;

uniform vec4 shadow_frame;

varying vec4 paint;

void main() {
    vec3 point = toward_sun(position, shadow_frame);
    gl_Position = vec4(point.xy * 2.0 - 1.0, 1.0 - point.z * 2.0, 1.0);
    paint = vec4(point.zzz, 1.0);
}
