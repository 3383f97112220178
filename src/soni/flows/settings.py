"""The `settings` section."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from soni.flows.channels import ChannelSettings, read_channels
from soni.flows.node import Node, suggest
from soni.flows.policy import Policy, read_policy
from soni.lang import LANGUAGES, load_language
from soni.lang.en import ENGLISH
from soni.lang.pack import Language
from soni.values.base import Conventions, Refusal
from soni.values.registry import SLOT_TYPES
from soni.values.writing import check_locale

_LONGEST_PERIOD = timedelta(days=36_500)


@dataclass(frozen=True)
class Settings:
    timezone: tzinfo = UTC
    date_order: Literal["dmy", "mdy"] | None = None
    #: The codes of those that the assistant speaks, and the one that these settings are for.
    languages: tuple[str, ...] = (ENGLISH.code,)
    language: Language = ENGLISH
    locale: str = ENGLISH.locale
    policy: Policy = field(default_factory=Policy)
    confirm_within: timedelta = timedelta(minutes=30)
    expire_after: timedelta = timedelta(minutes=60)
    busy_after: timedelta = timedelta(seconds=60)
    pause_on_escalation: bool = False
    strict: bool = False
    fallback: str | None = None
    page_size: int = 8
    channels: Mapping[str, ChannelSettings] = field(default_factory=dict)
    encoder: str | None = None
    lm: tuple[str, ...] = ()
    lm_mode: Literal["unsure", "always"] | None = None
    lm_timeout: timedelta | None = None
    lm_accept_above: float | None = None
    lm_escalate_below: float | None = None
    lm_rewords: bool = False

    def channel_of(self, conversation_id: str) -> str | None:
        name, colon, _ = conversation_id.partition(":")
        return name if colon and name in self.channels else None

    def conventions(self, now: datetime) -> Conventions:
        return Conventions(now.astimezone(self.timezone), self.date_order, self.locale, self.language)


def read_period(node: Node, unit: Literal["seconds", "minutes"]) -> timedelta:
    """A length of time: a number of `unit`, or words such as "2 hours"."""
    value = node.data()
    try:
        if isinstance(value, int | float) and not isinstance(value, bool):
            period: object = timedelta(**{unit: value})
        else:
            period = SLOT_TYPES["duration"]({}).parse(str(value), Conventions(datetime.now(UTC)))
    except (Refusal, OverflowError):
        period = None
    if isinstance(period, timedelta) and timedelta() < period <= _LONGEST_PERIOD:
        return period
    node.reject(f'"{node.name}" cannot be "{value}"', f'Write a number of {unit} above 0, or words such as "2 hours".')
    return timedelta(**{unit: 1})


def _read_timezone(node: Node) -> tzinfo:
    name = node.text() or "UTC"
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        remedy = suggest(name, available_timezones(), "Use a name such as Europe/Madrid.")
        node.reject(f'unknown time zone "{name}"', remedy)
        return UTC


def _read_locale(node: Node) -> str:
    name = node.text() or Settings.locale
    try:
        return check_locale(name)
    except ValueError:
        node.reject(f'unknown locale "{name}"', "Use a name such as en_GB.")
        return Settings.locale


def read_languages(node: Node | None) -> tuple[str, ...]:
    """The first is the one that a conversation starts in."""
    if node and not node.items():
        node.text()  # which rejects it
    return tuple(node.some_of(LANGUAGES) if node else ()) or Settings.languages


def _read_models(node: Node) -> tuple[str, ...]:
    names = [item.text() for item in node.items()]
    if len(names) > 2:
        node.reject(f'"lm" names {len(names)} models', "Name one, or a local one and a larger one.")
    folder = Path(node.file).parent
    return tuple(str(folder / Path(name).expanduser()) if name.lower().endswith(".gguf") else name for name in names)


_READERS: Mapping[str, Callable[[Node], Any]] = {
    "timezone": _read_timezone,
    "date_order": lambda node: node.one_of(("dmy", "mdy")),
    "language": read_languages,
    "locale": _read_locale,
    "policy": lambda node: read_policy(node, Policy()),
    "confirm_within": lambda node: read_period(node, "minutes"),
    "expire_after": lambda node: read_period(node, "minutes"),
    "busy_after": lambda node: read_period(node, "seconds"),
    "pause_on_escalation": Node.flag,
    "strict": Node.flag,
    "fallback": Node.text,
    "page_size": lambda node: node.number(2, whole=True),
    "channels": read_channels,
    "encoder": Node.text,
    "lm": _read_models,
    "lm_mode": lambda node: node.one_of(("unsure", "always")),
    "lm_timeout": lambda node: read_period(node, "seconds"),
    "lm_accept_above": lambda node: node.number(0, 1),
    "lm_escalate_below": lambda node: node.number(0, 1),
    "lm_rewords": Node.flag,
}
SETTING_KEYS = tuple(_READERS)


def read_settings(entries: Mapping[str, Node], code: str) -> Settings:
    written = {key: _READERS[key](node) for key, node in entries.items()}
    languages, language = written.pop("language", Settings.languages), load_language(code)
    return Settings(**{"languages": languages, "language": language, "locale": language.locale, **written})
