"""Reads numbers, paths and text files as people and their programs give them."""
