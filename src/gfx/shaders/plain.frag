varying vec4 paint;

void main() {
    gl_FragColor = paint;
}
