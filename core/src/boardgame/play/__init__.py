"""The course of play, the same in a match, a simulation and a bot's sandbox."""
