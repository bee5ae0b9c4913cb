#!/usr/bin/env bash
# Checks the given files, or all of them. Called by ./run lint, which writes the compile commands first.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$PWD/.env/bin

files=("$@")
((${#files[@]} > 0)) || mapfile -t files < <(find run .ci assets/page scripts src tests third_party -type f)
matching() { printf '%s\0' "${files[@]}" | { grep -zE "$1" || true; }; }

status=0
matching '\.[ch]pp$' | xargs -0 -r "$tools/clang-format" --dry-run --Werror || status=1
matching '(^|/)run$|\.sh$' | xargs -0 -r "$tools/shellcheck" --external-sources || status=1
if [[ -n $(matching '^assets/page/' | tr -d '\0') ]]; then
    "$tools/biome" check --error-on-warnings assets/page || status=1
    CONDA_PREFIX=$PWD/.env PATH=$tools:$PATH tsc --noEmit --allowJs --checkJs --strict --target es2023 --module es2022 \
        assets/page/*.js || status=1
fi

# The files are checked as they are compiled, many together. The largest groups start first.
groups() {
    local file
    while IFS= read -r -d '' file; do
        grep -rlF --include='unity_*.cxx' "$PWD/$file\"" build-lint || echo "$file"
    done < <(matching '\.cpp$') | sort | uniq -c | sort -rn | sed -E 's/^ *[0-9]+ //'
}
# Warnings are the compiler's job; clang's own differ, and fire inside libraries.
groups | xargs -d '\n' -r -n 1 -P "$(nproc)" "$tools/clang-tidy" -p build-lint --quiet --extra-arg=-w || status=1
exit "$status"
