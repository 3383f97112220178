#!/usr/bin/env bash
# Prints the path of a llama-cpp-python wheel for the tests, and compiles it unless an earlier run did.
set -euo pipefail

wanted=$(grep -o 'llama-cpp-python[^"]*' pyproject.toml)
wheels="${XDG_CACHE_HOME:-$HOME/.cache}/soni-ci/wheels/${wanted//[^a-z0-9.]/_}"
if ! compgen -G "$wheels/*.whl" > /dev/null; then
    mkdir -p "$wheels"
    # Only ggml does the arithmetic. Optimising the rest would double the time to compile.
    echo 'set(CMAKE_CXX_FLAGS_RELEASE "-O3 -DNDEBUG")' > "$wheels/ggml.cmake"
    CMAKE_ARGS="-DLLAVA_BUILD=OFF -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DCMAKE_PROJECT_ggml_INCLUDE=$wheels/ggml.cmake" \
        pip wheel --quiet --no-deps --no-cache-dir --wheel-dir "$wheels" "$wanted" >&2
fi
compgen -G "$wheels/*.whl" | tail -n 1
