"""An assistant opens its toolsets before they are called, and closes them."""

from dataclasses import replace

import pytest
from scripted import NOW, YES

from soni import Assistant
from soni.actions.python import PythonToolset
from soni.flows.loader import load_definition
from soni.store import make_store


class Recorded(PythonToolset):
    def __init__(self):
        self.events = []
        super().__init__({"ping": lambda: self.events.append("call")})

    async def open(self):
        self.events.append("open")

    async def close(self):
        self.events.append("close")


@pytest.mark.parametrize("entered", [True, False])
async def test_a_toolset_is_opened_once_and_closed(tmp_path, entered):
    (tmp_path / "flows.yaml").write_text("flows: {ping: {steps: [{action: ping}]}}")
    toolset = Recorded()
    definition = replace(load_definition(tmp_path, with_actions=False), actions=toolset.list(), toolsets=(toolset,))
    bot = Assistant(definition, make_store("memory"), lambda: NOW, lambda **_: YES, None, None)
    if entered:
        await bot.__aenter__()
    await bot.start("a", "ping")
    await bot.start("b", "ping")
    await bot.close()
    assert toolset.events == ["open", "call", "call", "close"]
