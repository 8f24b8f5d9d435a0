"""Worked hands, computed from the rules by a separate program."""

import json
from pathlib import Path


def cases(name):
    lines = (Path(__file__).parent / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
