"""A bot as a program: it reads a line of JSON for each choice, and answers with a line.

boardgame play lasvegas --program "first=python first_move.py" -p Ana=human -p first
"""

import json
import sys

for line in sys.stdin:
    question = json.loads(line)
    if "error" in question:  # The last answer was no legal move.
        print(question["error"], file=sys.stderr)
    print(question["moves"][0], flush=True)
