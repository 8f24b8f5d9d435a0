"""The benchmark's parts, by the names that `--only` takes."""

from bench import commands, drawing, evening, pacing, scale, speed

PARTS = {
    "throughput": speed.throughput,
    "drawing": drawing.bura_results,
    "latency": speed.latency,
    "scale": scale.compare,
    "commands": commands.compare,
    "pacing": pacing.measure,
    "evening": evening.measure,
}
