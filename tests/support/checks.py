"""For a run that is too long to repeat for each of its faults."""

import traceback

import pytest

MOST_SHOWN = 10  # of each check's findings


def assert_none(checks):
    """Each check is a name, and a function that lists what is wrong. All are run and reported."""
    report, failed = [], []
    for name, check in checks.items():
        try:
            found = list(check())
        except Exception:  # one fault can leave another check with nothing to stand on
            found = [traceback.format_exc()]
        report += [f"{name}: {len(found)}", *(f"    {each}" for each in found[:MOST_SHOWN])]
        failed += [name] * bool(found)
    if failed:
        pytest.fail("\n".join([f"Found {', '.join(failed)}", *report]), pytrace=False)
