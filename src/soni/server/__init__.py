"""Soni over HTTP: an app of its own, or a router for yours."""

from importlib.util import find_spec

from soni.errors import MissingExtra

if not all(map(find_spec, ("fastapi", "prometheus_client", "uvicorn"))):
    raise MissingExtra("The HTTP server", "server")

from soni.server.app import make_app, make_router
from soni.server.limits import Limits

__all__ = ["Limits", "make_app", "make_router"]
