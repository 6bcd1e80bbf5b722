"""Bots for any game, and what a bot is given to think with."""
