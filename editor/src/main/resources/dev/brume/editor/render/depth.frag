void main() {
    if (cutOut && materialColor().a < alphaCutoff) {
        discard;
    }
}
