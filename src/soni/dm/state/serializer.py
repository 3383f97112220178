"""Dataclasses to stored JSON and back, under a format version."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from soni.errors import StoreError
from soni.values import codec

T = TypeVar("T")


class Serializer(Generic[T]):
    """A field that is added later needs a default, so that what was stored without it still opens."""

    def __init__(self, kind: type[T], migrations: Sequence[Callable[[dict[str, Any]], None]] = ()) -> None:
        """Each migration rewrites the fields of one format, from format 1 on, into the next."""
        self._adapter, self._migrations, self._format = TypeAdapter(kind), migrations, len(migrations) + 1

    def dumps(self, item: T) -> str:
        return codec.dumps({"format": self._format, **self._adapter.dump_python(item, warnings=False)})

    def loads(self, text: str) -> T:
        try:
            fields = codec.loads(text)
            if (found := fields.pop("format")) > self._format:
                raise StoreError(f"This was stored in format {found}, by a newer Soni. Upgrade Soni to open it.")
            for migrate in self._migrations[found - 1 :]:
                migrate(fields)
            return self._adapter.validate_python(fields)
        except (ValueError, KeyError, TypeError, AttributeError):
            # The cause would quote the stored values, which may be sensitive.
            raise StoreError("What is stored for this conversation is damaged. `forget` erases it.") from None
