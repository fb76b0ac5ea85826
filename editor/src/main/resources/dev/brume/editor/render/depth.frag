void main() {
    if (alphaCutoff > 0.0 && materialColor().a < alphaCutoff) {
        discard;
    }
}
