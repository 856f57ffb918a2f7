attribute vec2 position;

// 1, or -1 to turn the picture over.
uniform float up;

varying vec2 place;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    place = position * vec2(0.5, 0.5 * up) + 0.5;
}
