#!/usr/bin/env python3
"""A bot for all of Parlour's games, which plays at random. See docs/protocol.md.

    parlour-cli match reversi --seat "parlour:python3 examples/bot.py" --seat 1 --games 10
"""
import json
import random
import sys
from typing import Any

INSTRUCTIONS = ["forward", "back", "left", "right", "turn-left", "turn-right", "fire", "punch"]


def choose(game: str, turn: dict[str, Any]) -> str:
    if game == "tanks":  # These two have too many actions to list.
        return f"{random.randint(20, 160)}/{random.randint(30, 100)}"
    if game == "robot-pigs":
        return ",".join(random.choices(INSTRUCTIONS, k=5))
    legal: list[str] = turn["legal"]
    return "accept" if "accept" in legal else random.choice(legal)  # Go's count must end.


def main() -> None:
    game = ""
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            game = message["game"]
            print(json.dumps({"protocol": 1}), flush=True)
        elif message["type"] == "turn":
            print(json.dumps({"action": choose(game, message)}), flush=True)


if __name__ == "__main__":
    main()
