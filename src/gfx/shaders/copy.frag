uniform sampler2D picture;

varying vec2 place;

void main() {
    gl_FragColor = texture2D(picture, place);
}
