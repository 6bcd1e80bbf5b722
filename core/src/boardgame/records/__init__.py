"""Matches on disk. The format is in specs/records.md."""
