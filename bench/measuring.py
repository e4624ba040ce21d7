"""What the benchmarks share: the program, its matches, and errors as half of a 95% interval."""

import json
import math
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
GOMOKU_OPENINGS = HERE / "gomoku-openings.txt"
BUILD = HERE.parent / "build/release"
CLI = BUILD / "bin/parlour-cli"
# Levels are tuned on other seeds.
SEED = 2026
DEVIATIONS = 1.96


def report_of(*words: object) -> Any:
    """The JSON that parlour-cli prints for these arguments. A failure ends the benchmark."""
    command = [str(word) for word in (CLI, *words, "--json")]
    ran = subprocess.run(command, check=False, text=True, capture_output=True)
    if ran.returncode != 0:
        raise SystemExit(ran.stderr)
    return json.loads(ran.stdout)


def mean_error(values: list[float]) -> float:
    return DEVIATIONS * statistics.stdev(values) / math.sqrt(len(values))


def share_error(points: float, games: int) -> float:
    """By the interval of Agresti and Coull, which stays honest near 100%."""
    share = (points + 2) / (games + 4)
    return DEVIATIONS * math.sqrt(share * (1 - share) / (games + 4))


@dataclass
class Tally:
    """A match, as its first player sees it."""

    wins: int
    draws: int
    losses: int

    def __str__(self) -> str:
        return f"{self.wins}–{self.draws}–{self.losses}"

    def score(self) -> str:
        """A draw counts half."""
        return share_text(self.wins + self.draws / 2, self.wins + self.draws + self.losses)

    def share_of_decided(self) -> str:
        return share_text(self.wins, self.wins + self.losses)


def share_text(points: float, games: int) -> str:
    return f"{100 * points / max(games, 1):.0f} ± {share_error(points, games):.0%}"


def play_match(*words: str) -> Tally:
    """`words` are those of `parlour-cli match`, with two seats."""
    result = report_of("match", *words)
    if any(result["forfeits"]):
        raise SystemExit(f"This match had forfeits, so it proves nothing: {' '.join(words)}")
    return Tally(result["wins"][0], result["draws"], result["wins"][1])


def even_start(game: str) -> list[str]:
    """The position for a match between two of our own players."""
    if game != "gomoku":
        return [game, "--opening-moves=0"]
    # From an empty board the top levels win whenever they have Black.
    return [game, "--preset=freestyle", f"--openings={GOMOKU_OPENINGS}"]
