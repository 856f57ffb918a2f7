attribute vec2 position;
attribute vec2 texel;
attribute vec4 color;

// Two over the screen's size, and one over the atlas's. A window is upside down to a picture.
uniform vec4 scale;

varying vec2 place;
varying vec4 paint;

void main() {
    gl_Position = vec4(position * scale.xy - sign(scale.xy), 0.0, 1.0);
    place = texel * scale.zw;
    paint = color / 255.0;
}
