"""Runs the tests of the phone page, several at once, since they spend their time waiting."""

import argparse
import os
import shutil
import subprocess
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from engines import ENGINES
from phone import Phone

LEFT_OUT = 77


def read_arguments():
    parser = argparse.ArgumentParser("tests/browser/run", description=__doc__)
    parser.add_argument(
        "--engine",
        action="append",
        choices=ENGINES,
        help="without this, every test is run in chromium and the main ones in webkit too",
    )
    parser.add_argument("--jobs", type=int, default=4, help="tests at once, in each engine")
    parser.add_argument("program")
    parser.add_argument("tests", nargs="*", help="any part of a name: Games, double_tap")
    arguments = parser.parse_intermixed_args()
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    return arguments


def each_test(suite):
    for item in suite:
        yield from each_test(item) if isinstance(item, unittest.TestSuite) else [item]


def is_main(test):
    method = getattr(test, test.id().split(".")[-1])
    return hasattr(test, "is_main") or hasattr(method, "is_main")


def choose_tests(arguments, engine):
    loader = unittest.TestLoader()
    tests = list(each_test(loader.discover(Path(__file__).parent)))
    if loader.errors:
        sys.exit("\n".join(loader.errors))
    for name in arguments.tests:
        if not any(name in test.id() for test in tests):
            sys.exit(f"There is no test with '{name}' in its name.")
    if arguments.tests:
        return [test for test in tests if any(name in test.id() for name in arguments.tests)]
    return [test for test in tests if arguments.engine or engine == "chromium" or is_main(test)]


def is_installed(engine):
    programs = [*ENGINES[engine].NEEDS, "tmux", "zbarimg", "fc-list"]
    lacking = [name for name in programs if not shutil.which(name)]
    # What fits on the page depends on the font, so it is measured in an Android phone's.
    if not lacking and subprocess.call(["fc-list", "-q", "Roboto"]) != 0:
        lacking = ["the font Roboto"]
    if lacking:
        print(
            f"Left out: the tests of the phone page in {engine}, which need {' '.join(lacking)}.",
            "'.ci/run browser' installs what they need, and runs them.",
        )
    return not lacking


def work(engine, waiting):
    """Takes tests from a list that it shares with other workers. Returns whether each passed."""
    verdicts = []
    with ExitStack() as cleanup:
        phones = [Phone(ENGINES[engine], cleanup) for _ in range(2)]
        for test in waiting:
            test.phones = phones
            began = time.monotonic()
            result = test.run(unittest.TestResult())
            verdicts.append(result.wasSuccessful())
            verdict = "ok" if result.wasSuccessful() else "FAILED"
            heading = f"{verdict:6} {time.monotonic() - began:4.1f} s  {engine:8} {test.id()}\n"
            faults = [fault for _, fault in result.errors + result.failures]
            print(heading + "".join(faults), end="", flush=True)
    return verdicts


def main():
    arguments = read_arguments()
    os.environ["ADJUTANT_PROGRAM"] = arguments.program
    wanted = set(arguments.engine or ENGINES)
    lists = {engine: choose_tests(arguments, engine) for engine in wanted if is_installed(engine)}
    began = time.monotonic()
    with ThreadPoolExecutor(len(wanted) * arguments.jobs) as threads:
        workers = []
        for engine, tests in lists.items():
            waiting = iter(tests)
            # Two browsers take about as long to start as a test does to run.
            count = min(arguments.jobs, (len(tests) + 3) // 4)
            workers += [threads.submit(work, engine, waiting) for _ in range(count)]
        try:
            verdicts = [verdict for worker in workers for verdict in worker.result()]
        finally:
            # After Ctrl-C, the workers must find nothing more to begin.
            for tests in lists.values():
                tests.clear()
    failed = verdicts.count(False)
    print(f"Ran {len(verdicts)} tests in {time.monotonic() - began:.0f} s, and {failed} failed.")
    return 1 if failed else LEFT_OUT if len(lists) < len(wanted) else 0


if __name__ == "__main__":
    sys.exit(main())
