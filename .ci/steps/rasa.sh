#!/usr/bin/env bash
# Runs imported assistants against the real Rasa action server. rasa-sdk pins its dependencies, so it lives apart.
set -euo pipefail

sdk=$(mktemp -d)
trap 'rm -rf "$sdk"' EXIT
uv venv --quiet --python "$(command -v python)" "$sdk"
uv pip install --quiet --python "$sdk/bin/python" "rasa-sdk>=3.10,<4"

RASA_SDK_PYTHON="$sdk/bin/python" pytest -q tests/rasa/test_action_server.py
