attribute vec3 position;
attribute vec4 normal;
attribute vec4 color;
attribute vec4 light;

uniform mat4 matrix;
uniform mat4 model;

varying float height;

void main() {
    // A hair farther than the figure, so that it passes the depth test however that is rounded.
    gl_Position = matrix * (model * vec4(position, 1.0));
    gl_Position.z += 0.0001 * gl_Position.w;
    height = position.y;
}
