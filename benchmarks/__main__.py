"""`python -m benchmarks [NAME [ARGUMENT ...]]`. With no name, all but those of the bots."""

import subprocess
import sys
from pathlib import Path

USUAL = [
    "speed",
    "scripts",
    "workers",
    "startup",
    "screen",
    "page",
    "web",
    "referees",
    "hearts_agreement",
    "differences",
    "learning",
    "programs",
    "review_time",
    "reload",
]
NAMES = {path.stem for path in Path(__file__).parent.glob("*.py")}

commands: list[list[str]] = []
for word in sys.argv[1:] or USUAL:
    if word in NAMES or not commands:
        commands.append([])
    commands[-1].append(word)

missed = []
for name, *arguments in commands:
    print(f"\n== {name}", flush=True)
    command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
    if subprocess.run(command, check=False).returncode:
        missed.append(name)
sys.exit(f"\nMissed a target: {', '.join(missed)}" if missed else 0)
