attribute vec3 position;
attribute vec4 normal;
attribute vec4 color;
attribute vec4 light;

uniform mat4 matrix;
uniform mat4 model;
uniform vec4 wash;

varying vec4 paint;

void main() {
    gl_Position = matrix * (model * vec4(position, 1.0));
    paint = wash.a > 0.0 ? wash : color / 255.0;
}
