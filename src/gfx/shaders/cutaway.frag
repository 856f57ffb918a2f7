varying float height;

void main() {
    // Half of what stands before the legs is left, so that a fence is still seen to be in front.
    if (height < 0.55 && mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0) < 0.5) {
        discard;
    }
    gl_FragColor = vec4(0.0);
}
