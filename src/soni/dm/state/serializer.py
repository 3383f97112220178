"""Dataclasses to stored JSON and back, under a format version."""

from typing import Generic, TypeVar

from pydantic import TypeAdapter

from soni.errors import StoreError
from soni.values import codec

FORMAT = 1
T = TypeVar("T")


class Document(Generic[T]):
    """A field that is added later needs a default, so that what was stored without it still opens."""

    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)

    def dumps(self, item: T) -> str:
        return codec.dumps({"format": FORMAT, **self._adapter.dump_python(item, warnings=False)})

    def loads(self, text: str) -> T:
        try:
            fields = codec.loads(text)
            if (found := fields.pop("format")) > FORMAT:
                raise StoreError(f"This was stored in format {found}, by a newer Soni. Upgrade Soni to open it.")
            return self._adapter.validate_python(fields)
        except (ValueError, KeyError, TypeError, AttributeError):
            # The cause would quote the stored values, which may be sensitive.
            raise StoreError("What is stored for this conversation is damaged. `forget` erases it.") from None
