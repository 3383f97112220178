"""Runs schemathesis against the OpenAPI spec of a server that it starts on loopback. Arguments go to schemathesis."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from load.server_process import ServerProcess

_CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,ignored_auth"


def main(arguments: list[str]) -> int:
    store = {"SONI_STORE": os.environ.get("SONI_TEST_POSTGRES", "")}
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), "--limit", "conversation_rate=100000", environment=store) as server,
    ):
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--checks", _CHECKS]
        command += ["--header", f"Authorization: Bearer {server.key}", "--seed", "0", *arguments]
        return subprocess.run(command, cwd=folder, timeout=900).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
