"""What one run of the benchmark was asked for."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Options:
    folder: Path
    seconds: float
    players: int
    pictures: list[bool]
    wrap: list[str]
    trouble: Counter[str] = field(default_factory=Counter)  # counted as the run goes

    @property
    def database(self) -> Path:
        return self.folder / "bench.db"
