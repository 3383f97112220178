"""A throwaway PostgreSQL server on loopback, for tests, the chaos run and the benchmark.

As a program, it runs a command with SONI_TEST_POSTGRES set, and SONI_TEST_PGBOUNCER where pgbouncer is installed:

    python scripts/local_postgres.py pytest tests/stores
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def find_program(name: str) -> str | None:
    """Debian keeps these programs off the PATH."""
    folders = [os.environ["PATH"], *sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin"))), "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join(folders))


class LocalPostgres:
    def __init__(self) -> None:
        if not (initdb := find_program("initdb")):
            raise SystemExit("This needs PostgreSQL's initdb and pg_ctl on the PATH.")
        self._programs = Path(initdb).resolve().parent
        self._password, self._port = secrets.token_hex(16), free_port()
        self.url = self._url_at(self._port)

    def __enter__(self) -> "LocalPostgres":
        self._folder = Path(tempfile.mkdtemp(prefix="soni-postgres-"))
        self._as_owner: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:  # neither server runs as root
            shutil.chown(self._folder, "nobody")
            self._as_owner["user"] = "nobody"
        (self._folder / "password").write_text(self._password)
        self._call("initdb", "--username=soni", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._call("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def crash(self) -> None:
        """Stop with no shutdown checkpoint, so that the next start recovers from the write-ahead log."""
        self._call("pg_ctl", "stop", "--wait", "--mode=immediate")

    def pid(self) -> int:
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    @contextmanager
    def pooler(self, pgbouncer: str) -> Iterator[str]:
        """The URL of a transaction-mode pooler with only two connections to the server."""
        port = free_port()
        (self._folder / "users").write_text(f'"soni" "{self._password}"\n')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 2\n"
        )
        with subprocess.Popen([pgbouncer, "--quiet", "pgbouncer.ini"], **self._as_owner) as process:
            try:
                while process.poll() is None and not is_listening(port):
                    time.sleep(0.05)
                yield self._url_at(port)
            finally:
                process.kill()

    def _url_at(self, port: int) -> str:
        return f"postgresql://soni:{self._password}@127.0.0.1:{port}/postgres"

    def _call(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), *arguments, "--pgdata=data"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main(command: list[str]) -> int:
    with LocalPostgres() as postgres, ExitStack() as stack:
        urls = {"SONI_TEST_POSTGRES": postgres.url}
        if pgbouncer := find_program("pgbouncer"):
            urls["SONI_TEST_PGBOUNCER"] = stack.enter_context(postgres.pooler(pgbouncer))
        return subprocess.run(command, env=os.environ | urls).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
