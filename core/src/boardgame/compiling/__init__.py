"""Building a game together with the engine's inner loop by mypyc, and keeping the builds."""
