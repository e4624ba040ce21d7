# shellcheck shell=bash
# What ./play, ./check and .ci/run share. They source it from the top folder.

# shellcheck disable=SC2034  # The scripts that source this use the lists.
readonly app_packages=(
    g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland
    fonts-dejavu-core fonts-inter libsqlite3-dev nlohmann-json3-dev libcli11-dev libfmt-dev
    libsdl2-dev libhwy-dev qt6-websockets-dev qt6-l10n-tools qt6-translations-l10n
) test_packages=(
    libgtest-dev libgmock-dev xvfb xauth xdotool x11-xkb-utils gnugo grhino python3 iproute2
    dbus at-spi2-core python3-pyatspi
) clang_packages=(
    clang-19 libclang-rt-19-dev llvm-19
) lint_packages=(
    clang-format-19 clang-tidy-19 shellcheck flake8 mypy
)

install_missing() {
    local package missing=() as_root=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install the equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    echo "Installing Debian packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Builds the named targets in build/release.
build() {
    [[ -f build/release/build.ninja ]] || cmake --preset release >&2
    cmake --build build/release --parallel "$(nproc)" --target "$@" >&2
}

# Runs the tests of a build folder. Further arguments go to ctest.
run_tests() {
    if [[ -z ${PARLOUR_TEST_DATA-} && -d ../shared/data ]]; then
        PARLOUR_TEST_DATA=$(readlink -f ../shared/data)
        export PARLOUR_TEST_DATA
    fi
    ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}
