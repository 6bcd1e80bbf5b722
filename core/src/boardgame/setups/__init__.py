"""Reads settings from files, presets, `--set` and the API."""
