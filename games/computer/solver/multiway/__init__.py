"""Self-play and the attacker for three to six seats, compiled with numba."""
