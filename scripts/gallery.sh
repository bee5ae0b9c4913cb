#!/usr/bin/env bash
# Draws docs/images/gallery*.jpg with build/fbmlab. ffmpeg lays the pictures out and writes the JPEG.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! -x build/fbmlab ]] || ! command -v ffmpeg >/dev/null; then
    echo "gallery.sh needs ffmpeg, and the program that ./run build makes" >&2
    exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p docs/images
count=0

# draw SIZE SKETCH [OPTION...] adds a picture to the sheet.
draw() {
    build/fbmlab render "${@:2}" --size "$1" --samples 3 --no-source -o "$work/$((count++)).png" >/dev/null
}

# finish NAME COLUMNSxROWS writes the sheet and starts the next.
finish() {
    ffmpeg -v error -y -i "$work/%d.png" -vf "tile=$2:padding=6:color=0x14161c" -frames:v 1 \
        -pix_fmt yuvj444p -q:v 4 -bitexact "docs/images/$1.jpg"
    echo "docs/images/$1.jpg"
    rm "$work"/*.png
    count=0
}

draw 1600x900 mountains --view 3d --camera 25,22,0.85 --sun 285,26
finish landscape 1x1

draw 800x450 mountains
for preset in Alps Badlands 'Old hills'; do
    draw 800x450 mountains --preset "$preset" --view 3d --camera 25,24,0.85
done
finish mountains 2x2

draw 560x350 clouds
draw 560x350 stone
draw 560x350 terrain
draw 560x350 water
draw 560x350 warp
draw 560x350 island --view 3d --camera 20,30,0.52
finish gallery 3x2

for scene in $(build/fbmlab list | cut -d' ' -f1 | grep -vxE 'basics|waves'); do
    draw 400x250 "$scene" --time "$([[ $scene == ink ]] && echo 6 || echo 0)"
done
finish gallery-scenes 4x5

draw 800x560 island --view 3d --camera 20,32,1 --sun 280,24
draw 800x560 eroded --view 3d --camera 20,32,1 --relief 0.3 --water 0.42
finish gallery-3d 2x1
