"""The benchmark: `python -m bench`. It needs Linux, whose /proc gives CPU time and memory."""
