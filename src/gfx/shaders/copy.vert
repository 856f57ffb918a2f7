attribute vec2 position;

varying vec2 place;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    place = position * 0.5 + 0.5;
}
