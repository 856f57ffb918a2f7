uniform sampler2D atlas;

varying vec2 place;
varying vec4 paint;

void main() {
    gl_FragColor = paint * texture2D(atlas, place);
}
