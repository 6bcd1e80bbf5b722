"""Translates words for a reader, and reads and writes the catalogues."""
