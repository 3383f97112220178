#!/usr/bin/env bash
# Installed from a wheel and from a git URL, with no extras and outside the checkout, `soni chat` books a flight.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
checkout=$PWD
uv build -q --wheel --out-dir "$work"
cp -r flows/travel "$work/travel"
cd "$work"

books_with() {
  rm -rf venv
  uv venv -q venv
  uv pip install -q --python venv "$@"
  printf '%s\n' "I need a flight from Oslo to Rome tomorrow" 1 yes | venv/bin/soni chat travel | grep "^Booked"
}

books_with "git+file://$checkout"
books_with "$work"/*.whl
# Where transformers is installed, tokenizers is an older release with another API.
books_with "$work"/*.whl "tokenizers==0.21.*"
