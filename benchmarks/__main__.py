"""`python -m benchmarks [NAME ...]`. With no name, all but `strength`, which takes an hour."""

import subprocess
import sys

USUAL = ["speed", "workers", "startup", "screen", "page", "web", "referees", "hearts_agreement"]

missed = []
for name in sys.argv[1:] or USUAL:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
        missed.append(name)
sys.exit(f"\nMissed a target: {', '.join(missed)}" if missed else 0)
