"""`soni chat --record`"""


def test_a_recording_replays_without_its_actions_and_fails_once_the_flow_changes(soni, example, edit):
    folder = example("travel")
    file = folder / "tests/round_trip.yaml"
    typed = "I need a flight from Madrid to Lisbon tomorrow\n2\nyes\nshow me my booking\nSN100200\n# {a}: 'b' \x1b\n"
    assert soni("chat", folder, "--record", file, typed=typed).code == 0
    assert "press: SN 340" in file.read_text(encoding="utf-8")
    (folder / "travel.db").unlink()
    assert "ok    round trip" in soni("test", file).out
    assert not (folder / "travel.db").exists()
    edit(folder / "flows.yaml", "Booked.", "Done.")
    assert "FAIL  round trip (turn 3)" in soni("test", file).out


def test_a_sensitive_value_is_written_only_where_it_is_needed_and_never_silently(soni, example):
    folder = example("banking")
    file = folder / "tests/pin.yaml"
    result = soni("chat", folder, "--record", file, typed="log me in\nC1001\n97531\n1357\nC1001\n2468\n")
    assert 'holds the sensitive "pin"' in result.err
    lines = file.read_text(encoding="utf-8").splitlines()
    assert [line.strip() for line in lines if any(pin in line for pin in ("97531", "1357", "2468"))] == [
        f"- user: '{pin}'  # SENSITIVE: pin" for pin in ("97531", "1357", "2468")
    ]
    assert "- user: C1001" in [line.strip() for line in lines]
    assert soni("test", file).code == 0


def test_a_recording_never_replaces_a_file_or_joins_the_flows(soni, starter):
    before = (starter / "tests/booking.yaml").read_text()
    assert "already there" in soni("chat", starter, "--record", starter / "tests/booking.yaml", typed="hi\n").err
    assert (starter / "tests/booking.yaml").read_text() == before
    assert "tests folder" in soni("chat", starter, "--record", starter / "mine.yaml", typed="hi\n").err
    assert soni("chat", starter, "--record", starter / "tests/none.yaml").code == 0
    assert not (starter / "mine.yaml").exists()
    assert not (starter / "tests/none.yaml").exists()


def test_a_secret_inside_another_value_is_flagged_and_kept_out_of_the_debug_lines(soni, example):
    folder = example("shop")
    typed = "log me in\ndemo@example.com\nI want to complain\nyour code 482913 does not work\n"
    result = soni("chat", folder, "--debug", "--record", folder / "tests/c.yaml", typed=typed)
    assert 'holds the sensitive "code"' in result.err
    assert [line for line in result.out.splitlines() if "482913" in line] == ["> your code 482913 does not work"]
    assert soni("test", folder / "tests/c.yaml").code == 0
