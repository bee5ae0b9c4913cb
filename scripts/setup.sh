# shellcheck shell=bash
# Installs what fbmlab needs, and only what is missing. Sourced by ./run.

die() {
    printf 'run: %s\n' "$1" >&2
    exit 1
}

has_any() {
    local pattern
    for pattern; do
        compgen -G "$pattern" >/dev/null && return 0
    done
    return 1
}

chinese_font=fonts-wqy-microhei

has_chinese_font() {
    [[ -n $(fc-list :lang=zh-cn 2>/dev/null) ]] || has_any /usr/share/fonts/{*,*/*}/{wqy*,*CJK*,SourceHan*}
}

# Debian's names for the missing system packages, one a line.
missing_packages() {
    has_any /usr/{,local/}include/stb/stb_image_write.h || echo libstb-dev
    has_any /usr/lib{,64,/*}/dri/{swrast,kms_swrast}_dri.so /usr/lib{,64,/*}/libgallium*.so || echo libgl1-mesa-dri
    has_any /usr/lib{,64,/*}/libEGL_{mesa,nvidia}.so.0 || echo libegl-mesa0
    has_any /usr/lib{,64,/*}/libGLX_{mesa,nvidia}.so.0 || echo libglx-mesa0
    has_any /usr/lib{,64,/*}/libEGL.so.1 || echo libegl1
    has_any /usr/lib{,64,/*}/libGL.so.1 || echo libgl1
    has_any /usr/lib{,64,/*}/libfontconfig.so.1 || echo libfontconfig1
    has_chinese_font || echo "$chinese_font"
    [[ ${1-} == tests ]] || return 0
    command -v Xvfb >/dev/null || echo xvfb
    command -v xdotool >/dev/null || echo xdotool
    command -v ffmpeg >/dev/null || echo ffmpeg
    command -v setxkbmap >/dev/null || echo x11-xkb-utils
    command -v xwininfo >/dev/null || echo x11-utils
    command -v fcitx5 >/dev/null || echo fcitx5
    has_any /usr/share/fcitx5/inputmethod/pinyin.conf || echo fcitx5-pinyin
    command -v "${CHROMIUM:-chromium}" >/dev/null || echo chromium
    command -v spirv-cross >/dev/null || echo spirv-cross
    command -v weston >/dev/null || echo weston
    has_any /usr/share/i18n/locales/de_DE || echo locales
}

install_system_packages() {
    local packages as_root=()
    mapfile -t packages < <(missing_packages "$@")
    ((${#packages[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        printf "run: install your system's equivalents of these Debian packages: %s\n" "${packages[*]}" >&2
        [[ ${packages[0]} != libstb-dev ]] || exit 1
        return 0
    fi
    ((EUID == 0)) || as_root=(sudo)
    # Only Chinese text needs the font, so nobody is asked for a password or turned away over it.
    if [[ ${packages[*]} == "$chinese_font" ]]; then
        ((EUID == 0)) || as_root+=(-n)
        "${as_root[@]}" apt-get install -y -qq "$chinese_font" &>/dev/null ||
            echo "run: Chinese text needs a font; put one in ~/.local/share/fonts, or install $chinese_font" >&2
        return 0
    fi
    printf 'run: installing %s\n' "${packages[*]}" >&2
    {
        "${as_root[@]}" apt-get update -qq &&
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
    } >/dev/null || die "could not install them; run: sudo apt-get install ${packages[*]}"
}

# A shell's own micromamba or conda is often a function, which a script cannot see. Each leaves its path in a variable.
find_manager() {
    local candidate
    for candidate in micromamba "${MAMBA_EXE-}" mamba conda "${CONDA_EXE-}"; do
        type -P "$candidate" && return 0
    done
    return 1
}

# The packages of one group in environment.yml, one a line.
packages_of() {
    sed -n "/# group: $2/,/# group: /s/^ *- \([^ ]*\).*/\1/p" "$1/environment.yml"
}

# install_group ROOT GROUP
install_group() {
    local root=$1 record=$1/.env/installed-$2 action=install manager packages
    cmp -s <(packages_of "$@") "$record" && return 0
    manager=$(find_manager) || die "micromamba, mamba or conda is needed. To get one: https://mamba.readthedocs.io"
    echo "run: installing the tools and libraries for the $2 in .env/" >&2
    if [[ $2 == program ]]; then
        action=create
        rm -rf "$root/.env" "$root"/build{,-sanitize,-threads,-lint}/{CMakeCache.txt,build.ninja}
    fi
    # Not "env create": it has no --yes before conda 23.7, and consults the default channels, which ask for consent.
    mapfile -t packages < <(packages_of "$@")
    "$manager" "$action" --yes --quiet --prefix "$root/.env" --override-channels --channel conda-forge "${packages[@]}" >&2
    # GCC's specs and clang-tidy's options name the environment's folder unquoted, which fails in a path with spaces.
    find "$root/.env/bin" -name '*.cfg' -exec sed -i -E 's|^--sysroot=([^"].*)|--sysroot="\1"|' {} +
    sed -i -E ':again; s|(-rpath /[^}]*[^\\]) ([^}]*/\.env/lib)|\1\\ \2|; t again' "$root"/.env/lib/gcc/*/*/specs
    packages_of "$@" >"$record"
}

# set_up ROOT [tests | lint]. The lint reads the tests too.
set_up() {
    install_system_packages "${2-}"
    install_group "$1" program
    [[ -z ${2-} ]] || install_group "$1" tests
    [[ ${2-} != lint ]] || install_group "$1" lint
}
