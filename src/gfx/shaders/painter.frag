uniform sampler2D atlas;

varying vec2 place;
varying vec4 paint;

void main() {
    gl_FragColor = vec4(paint.rgb, paint.a * texture2D(atlas, place).a);
}
