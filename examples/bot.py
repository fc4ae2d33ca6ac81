"""A bot to start from: qttt match "cmd:python3 examples/bot.py" random"""

import json
import os
import random
import sys
from typing import Any

random.seed(os.environ.get("QTTT_SEED"))  # so that --seed repeats a match


def choose(game: dict[str, Any]) -> str:
    actions: list[str] = random.sample(game["legal"], len(game["legal"]))  # shuffled, to break ties
    if game["phase"] == "collapsing":  # "@4" lands the opponent's last move in square 4
        return actions[0]
    # A move is "1-9", or "5" in a classic game. Keep near the middle of the board.
    middle = (len(game["board"]) + 1) / 2
    return min(actions, key=lambda move: sum(abs(int(n) - middle) for n in move.split("-")))


for line in sys.stdin:  # one line for each action, until the game is over
    print(choose(json.loads(line)), flush=True)
