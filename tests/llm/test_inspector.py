"""`soni inspect --lm`"""

from contextlib import closing

from soni.workbench.inspector.bench import Bench


def test_the_model_reads_hard_turns_before_and_after_a_reload(provider, bakery):
    folder = bakery()
    (folder / "actions.py").write_text("def order(): ...")
    provider.says(0.99, message_type="interruption", command="track_order")
    with closing(Bench(folder, provider.lm)) as bench:
        for edit in range(2):
            bench.start_afresh()
            bench.take_turn("user", f"any sign of the van, {edit + 2} hours on")
            turn = bench.state()["turns"][-1]
            assert (len(provider.requests), dict(turn["reading"]["details"])["tier"]) == (edit + 1, "hosted")
            (folder / "actions.py").write_text("def order(): ...\n" * (edit + 2))
        assert bench.as_test()["warnings"] == []


def test_a_model_that_fails_is_shown_and_the_turn_is_still_answered(provider, bakery):
    (bakery() / "actions.py").write_text("def order(): ...")
    provider.status = 401
    with closing(Bench(bakery(), provider.lm)) as bench:
        bench.take_turn("user", "any sign of the van, 3 hours on")
        (turn,) = bench.state()["turns"]
    assert turn["messages"]
    assert "model" in str(turn["log"])
