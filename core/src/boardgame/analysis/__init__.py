"""Simulations, tournaments and reviews."""
