"""Tests wait for conditions, and never for time."""

import time

PATIENCE = 30


def wait_for(condition, describe):
    """Returns the first true value of condition(). A failure says what describe() gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(describe())
        time.sleep(0.04)
    return value
