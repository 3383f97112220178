"""Where the conversation stands, as the network is told it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Flag, auto

from soni.du.models import FaqInfo, FlowInfo, SlotInfo


class Setting(Flag):
    CONFIRMING = auto()
    #: The flow has just ended.
    DONE = auto()
    #: "Did you mean" is open.
    MENU = auto()
    #: "What shall I change?" is open.
    CHANGING = auto()
    #: The flow is not under way: the message may ask for it.
    OPENING = auto()
    FAQ = auto()


@dataclass(frozen=True)
class Scene:
    """A message is read against one flow: the active one, the one that has just ended, or one that it may ask for."""

    setting: Setting
    flow: FlowInfo | None = None
    slots: Mapping[str, SlotInfo] = field(default_factory=dict)
    held: Mapping[str, object] = field(default_factory=dict)
    asked: str | None = None
    question: str = ""

    @property
    def is_in_a_flow(self) -> bool:
        return not self.setting & (Setting.OPENING | Setting.DONE)


def opening(target: FlowInfo | FaqInfo | None, *, menu: bool = False) -> Scene:
    """The scene in which a message may ask for this flow or FAQ."""
    setting = Setting.OPENING | (Setting.MENU if menu else Setting(0))
    if isinstance(target, FaqInfo):
        return Scene(setting | Setting.FAQ, target.as_flow)
    return Scene(setting, target, target.slots if target else {})
