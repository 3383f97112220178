"""`soni test`"""

import argparse
import shlex
from pathlib import Path

from soni.cli.display import printable
from soni.errors import SoniError
from soni.testing.cases import TESTS_FOLDER, Case, assistant_of, load_tests
from soni.testing.files import write_file
from soni.testing.report import coverage, failure_lines, junit_xml, summary_lines
from soni.testing.runner import Result, Suite

HELP = "Run an assistant's conversation tests."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=Path, help="an assistant, or a file in its tests folder")
    parser.add_argument("tests", metavar="TESTS", type=Path, nargs="*", help="test files or folders (PATH/tests)")
    parser.add_argument("-k", metavar="TEXT", default="", help="only the tests with this in their names")
    parser.add_argument("--tag", action="append", help="only the tests with this tag; may be repeated")
    parser.add_argument("--junit", metavar="FILE", type=Path, help="write the results as JUnit XML")
    parser.add_argument("--coverage", action="store_true", help="show which steps no test reaches")
    parser.add_argument("--min-coverage", metavar="PERCENT", type=float, help="fail if fewer steps are reached")
    parser.add_argument("--actions", metavar="FILE", type=Path, help="a Python file in place of actions.py")
    parser.add_argument("--lm", metavar="MODEL", help="a language model for the turns that Soni is unsure of")


def run(args: argparse.Namespace) -> int:
    for path in filter(None, (args.path, args.actions, *args.tests)):
        if not path.exists():
            raise SoniError(f"{path} does not exist.")
    assistant, places = _locate(args.path, args.tests)
    tests = load_tests(*filter(Path.exists, places))
    if not tests:
        where = ", ".join(map(str, places))
        new = (places[0].parent if places[0].is_file() else places[0]) / "new_test.yaml"
        command = shlex.join(["soni", "chat", str(assistant), "--record", str(new)])
        raise SoniError(f"There are no tests in {where}. Record one: {command}")
    if not (chosen := [test for test in tests if _is_chosen(test, args)]):
        raise SoniError(f"None of the {len(tests)} tests has that name or tag.")
    # Another file's stub may be all that there is of an action.
    others = load_tests(assistant / TESTS_FOLDER) if assistant != args.path else []
    with Suite(assistant, [*tests, *others], args.actions, lm=args.lm) as suite:
        results = [_show(suite.run(test)) for test in chosen]
    percent, table = coverage(suite.definition, results)
    wants_table = args.coverage or args.min_coverage is not None
    print("", *map(printable, [*(table if wants_table else []), *summary_lines(results)]), sep="\n")
    if args.junit:
        write_file(args.junit, junit_xml(results))
    if too_few := percent < (args.min_coverage or 0):
        print(f"The tests reach less than {args.min_coverage:g}% of the steps.")
    return int(too_few or any(result.failure for result in results))


def _locate(path: Path, tests: list[Path]) -> tuple[Path, list[Path]]:
    folder = path if path.is_dir() else path.parent
    if tests:
        return path, tests
    if not (folder / TESTS_FOLDER).is_dir() and (assistant := assistant_of(path)):
        return assistant, [path]
    return path, [folder / TESTS_FOLDER]


def _is_chosen(test: Case, args: argparse.Namespace) -> bool:
    return args.k.casefold() in test.name.casefold() and (not args.tag or bool(set(args.tag) & set(test.tags)))


def _show(result: Result) -> Result:
    test = result.test
    if result.failure:
        lines = [f"FAIL  {test.name} (turn {result.failure.turn})", *(f"    {line}" for line in failure_lines(result))]
    else:
        lines = [f"ok    {test.name}" if result.passed else f"skip  {test.name} ({test.skip})"]
    print(*map(printable, lines), sep="\n", flush=True)
    return result
