"""The benchmark's parts, by the names that `--only` takes."""

from bench import scale, speed

PARTS = {"throughput": speed.throughput, "latency": speed.latency, "scale": scale.compare}
