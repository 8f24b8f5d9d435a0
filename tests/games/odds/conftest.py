import argparse
import re
from pathlib import Path

import pytest


@pytest.fixture
def run(capsys):
    """Runs a command's module; gives its exit status, output and errors."""

    def run(command, *words):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        status = command.main(parser.parse_args(words))
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def doc():
    return lambda name: (Path(__file__).parents[3] / "docs" / name).read_text(encoding="utf-8")


@pytest.fixture
def block(doc):
    """The first fenced block of a language in a page of the docs."""
    return lambda name, language: re.search(f"```{language}\n(.*?)```", doc(name), re.S)[1]
