"""After a test run: print the total coverage, and fail if any module of the onboarding journey is under its floor."""

import io
import sys
from pathlib import Path

import coverage

FLOOR = 80
MODULES = ("onboarding/**/*.py", "profile/*.py", "coach/*.py")

measured = coverage.Coverage()
measured.load()
shares = {
    path: measured.report([str(path)], file=io.StringIO())
    for pattern in MODULES
    for path in Path("src/stead").glob(pattern)
}
lowest = min(shares, key=shares.get)
print(f"Coverage: the lowest of {len(shares)} modules is {lowest}, at {shares[lowest]:.0f}%")
sys.exit("\n".join(f"{path}: {share:.0f}%, under {FLOOR}%" for path, share in shares.items() if share < FLOOR) or None)
