#!/usr/bin/env bash
# Runs the tests that need a real model. The compiled wheel, the model and the server stay in ~/.cache.
set -euo pipefail

uv pip install --quiet -e ".[llama]" "$(bash .ci/build-llama.sh)"
soni model get smollm2-135m

server="${XDG_CACHE_HOME:-$HOME/.cache}/soni-ci/llama-server"
if ! command -v llama-server > /dev/null; then
    if ! "$server/bin/llama-server" --version > /dev/null 2>&1; then
        rm -rf "$server"
        micromamba create --yes --quiet --prefix "$server" --channel conda-forge llama.cpp
    fi
    export LLAMA_SERVER="$server/bin/llama-server"
fi

# With this set, a missing model or server fails these tests instead of skipping them.
SONI_REQUIRE_MODELS=1 pytest -q tests/llm
