"""A slot for a context that gives only its name."""

from datetime import UTC, datetime
from functools import lru_cache

from soni.du.embedded.network.profiles import spoken
from soni.du.models import SlotInfo
from soni.lang.en.slot_names import type_of_slot
from soni.values.base import Conventions, Purpose
from soni.values.registry import SLOT_TYPES


@lru_cache(512)
def guess_slot(name: str) -> SlotInfo:
    """Names in a program are English, whatever the users speak."""
    words = spoken(name).lower()
    kind = SLOT_TYPES[type_of_slot(words.split())]({})
    return SlotInfo(name, kind.for_slot(Purpose(words), Conventions(datetime.now(UTC))))
