"""The line mode: plain text in reading order, for pipes and screen readers."""
