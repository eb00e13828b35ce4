"""``python -m tests.crashes``: kills a real server again and again, and fails if it loses anything."""

import argparse
import tempfile
from pathlib import Path

from tests.crashes.kills import Kills

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=200)
parser.add_argument(
    "--seed", type=int, default=1, help="It picks the moments; the system's timing still varies."
)
arguments = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    kills = Kills(Path(folder), arguments.seed)
    for number, _ in enumerate(kills.run(arguments.kills), 1):
        if number % 10 == 0:
            print(f"{number} kills, nothing lost", flush=True)
print(", ".join(f"{count} {what}" for what, count in kills.counts.items()))
for party in kills.parties:
    acknowledged = ", ".join(f"{count} {what}" for what, count in party.counts.items())
    print(f"{party.names[0].split()[1]}: {len(party.begun)} games, {len(party.ended)} ended, {acknowledged}")
print(f"Nothing acknowledged was lost, except up to {kills.most_seconds_lost:g} s of a live game.")
