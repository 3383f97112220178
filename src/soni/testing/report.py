"""Results as text for a person, and as JUnit XML for a CI server."""

import itertools
import re
from collections.abc import Sequence
from xml.etree import ElementTree

from soni.dm.decision.table import figure
from soni.dm.state.turn import Turn
from soni.flows.models import Definition
from soni.testing.runner import Result

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def failure_lines(result: Result) -> list[str]:
    """The conversation up to the turn that failed, and each difference with its line."""
    assert result.failure
    test, lines = result.test, []
    for number, exchange in enumerate(test.turns[: result.failure.turn], 1):
        mark = ">" if number == result.failure.turn else " "
        lines.append(f"{mark} {number}. {exchange.event}: {exchange.text}")
        for turn in result.turns[number - 1 : number]:
            lines += [f"     bot:  {message}" for message in turn.messages]
    if len(result.turns) == result.failure.turn:
        lines += _reading_lines(result.turns[-1])
    lines += [f"{test.file}:{difference.line}: {difference}" for difference in result.failure.differences]
    return lines + [f"log: {text}" for text in result.log]


def _reading_lines(turn: Turn) -> list[str]:
    if not (reading := turn.understanding) or not turn.decision:
        return []
    about = [reading.message_type, reading.act, reading.command, *(item.name for item in reading.slots)]
    read = f"{', '.join(filter(None, about))} at {figure(reading.confidence)}"
    return [f"     (read as {read}; {turn.decision.action}: {turn.decision.reason})"]


def summary_lines(results: Sequence[Result]) -> list[str]:
    played = [result for result in results if result.test.skip is None]
    lines = []
    for tag in sorted({tag for result in played for tag in result.test.tags}):
        tagged = [result.passed for result in played if tag in result.test.tags]
        lines.append(f"  {tag}: {sum(tagged)} of {len(tagged)}")
    passed, skipped = sum(result.passed for result in played), len(results) - len(played)
    return [*lines, f"{passed} passed, {len(played) - passed} failed{f', {skipped} skipped' if skipped else ''}."]


def coverage(definition: Definition, results: Sequence[Result]) -> tuple[float, list[str]]:
    """The percentage of steps that the tests reached, and a table with the lines of the others."""
    reached = {step for result in results for turn in result.turns for step in turn.steps}
    width, lines = max(map(len, definition.flows), default=0), []
    for name, flow in definition.flows.items():
        missed = dict.fromkeys(str(step.node.line) for step in flow.steps if (name, step.index) not in reached)
        count = sum((name, step.index) in reached for step in flow.steps)
        where = f"  not reached: {flow.node.file}:{', '.join(missed)}" if missed else ""
        lines.append(f"  {name:{width}}  {count:3} of {len(flow.steps):3}{where}")
    total = sum(len(flow.steps) for flow in definition.flows.values())
    percent = 100 * len(reached) / total if total else 100
    return percent, [*lines, f"Steps reached: {len(reached)} of {total} ({int(percent)}%)."]


def junit_xml(results: Sequence[Result]) -> str:
    root = ElementTree.Element("testsuites", _counts(results))
    for file, group in itertools.groupby(results, lambda result: result.test.file):
        in_file = list(group)
        suite = ElementTree.SubElement(root, "testsuite", _counts(in_file), name=file)
        for result in in_file:
            test = result.test
            where = {"classname": file, "file": file, "line": str(test.line)}
            case = ElementTree.SubElement(suite, "testcase", where, name=test.name, time=f"{result.seconds:.3f}")
            if test.skip is not None:
                ElementTree.SubElement(case, "skipped", message=test.skip)
            elif result.failure:
                failure = ElementTree.SubElement(case, "failure", message=str(result.failure))
                failure.text = "\n".join(failure_lines(result))
    ElementTree.indent(root)
    body = _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{body}\n'


def _counts(results: Sequence[Result]) -> dict[str, str]:
    return {
        "tests": str(len(results)),
        "failures": str(sum(result.failure is not None for result in results)),
        "errors": "0",
        "skipped": str(sum(result.test.skip is not None for result in results)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
