#!/usr/bin/env bash
# outside_test.sh BUILD [CMAKE_ARGUMENT...]
# Installs the library, moves it, and builds and runs the example against it, outside the tree.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --component library --prefix "$scratch/first"
mv "$scratch/first" "$scratch/moved"
cp -r "$(dirname "$0")/../../examples/library" "$scratch/example"
cd "$scratch"

diff <(cd moved && find include -type f) <(echo include/parlour/api.h)
(($(wc -l <example/main.cpp) <= 20))

cmake -S example -B build -G Ninja -DCMAKE_PREFIX_PATH="$scratch/moved" "${@:2}"
cmake --build build
build/play_reversi | tee output
grep -qx "23 games" output
(($(grep -cxE '[xo.]{6}' output) == 6))
grep -qx "Seat 1 wins" output
