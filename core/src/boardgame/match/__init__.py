"""The checked, recorded match, and its file. The format is in specs/records.md."""
