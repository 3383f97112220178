"""Set SONI_TEST_POSTGRES and SONI_TEST_PGBOUNCER, or run under scripts/local_postgres.py, to try PostgreSQL too."""

import os
import uuid
from urllib.parse import urlsplit

import pytest

from soni.store import make_store


@pytest.fixture
def new_database():
    """Makes an empty database, and gives its URL by way of the server or pooler that a variable names."""
    names = []

    def on_server(statement):
        with pytest.importorskip("psycopg").connect(os.environ["SONI_TEST_POSTGRES"], autocommit=True) as connection:
            connection.execute(statement)

    def make(variable="SONI_TEST_POSTGRES"):
        url, name = os.environ.get(variable) or pytest.skip(f"{variable} is not set"), f"soni_{uuid.uuid4().hex}"
        on_server(f"CREATE DATABASE {name}")
        names.append(name)
        return urlsplit(url)._replace(path=f"/{name}").geturl()

    yield make
    for name in names:
        on_server(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["memory", "sqlite", "postgres", "pgbouncer"])
def url(request, tmp_path, new_database):
    local = {"memory": "memory", "sqlite": f"sqlite:///{tmp_path}/soni.db"}
    return local.get(request.param) or new_database(f"SONI_TEST_{request.param.upper()}")


@pytest.fixture
async def open_store():
    stores = []

    async def open_(url):
        stores.append(store := make_store(url))
        await store.open()
        return store

    yield open_
    for store in stores:
        await store.close()
