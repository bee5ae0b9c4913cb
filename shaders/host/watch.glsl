// Inspection. The sketch hands over each watched value as it goes, and a fragment keeps one of them.
layout(location = 2) out uint fbmlab_timesRun;
uniform int fbmlab_shownTurn;   // from 1, or 0 for the last
uniform int fbmlab_recordsEach; // for each watch, when one pixel is traced; 0 for a picture
int fbmlab_site = 0;            // the watch that this fragment follows; -1 once the pixel is discarded
int fbmlab_wanted = 0;
int fbmlab_times = 0;
uvec4 fbmlab_kept = uvec4(0u);

// In a trace, every 2x2 block runs the same four pixels, so that derivatives hold, and keeps a record of its own.
ivec2 fbmlab_choose(ivec2 fragment) {
    fbmlab_wanted = fbmlab_shownTurn;
    if (fbmlab_recordsEach == 0) return fragment;
    int record = fragment.y / 2 * 128 + fragment.x / 2;
    fbmlab_site = record / fbmlab_recordsEach;
    fbmlab_wanted = record - fbmlab_site * fbmlab_recordsEach;
    return fragment & 1;
}

void fbmlab_note(int site, uvec4 bits) {
    bool isMine = site == fbmlab_site;
    fbmlab_times += int(isMine);
    fbmlab_kept = isMine && (fbmlab_wanted == 0 || fbmlab_wanted == fbmlab_times) ? bits : fbmlab_kept;
}

bool fbmlab_noteAfter(bool condition, int site, uvec4 bits) {
    fbmlab_note(site, bits);
    return condition;
}

int fbmlab_within(int index, int count) {
    return clamp(index, 0, count - 1);
}
