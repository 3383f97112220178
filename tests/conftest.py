import pytest
from scripted import Talk


@pytest.fixture
async def open_talk(tmp_path):
    talks = []

    async def open_(flows, actions=None, **options):
        folder = tmp_path / str(len(talks))
        folder.mkdir()
        talks.append(Talk(folder, actions or {}, {"store": f"sqlite:///{folder}/soni.db", **options}))
        await talks[-1].load(flows)
        return talks[-1]

    yield open_
    for talk in talks:
        if talk.bot:
            await talk.bot.close()
