"""A bot to start from: qttt match "cmd:python3 examples/bot.py" random"""

import json
import os
import random
import sys

random.seed(os.environ.get("QTTT_SEED"))  # so that --seed repeats a match


def choose(game):
    if game["phase"] == "collapsing":  # the opponent closed a loop: "@4" lands that move in square 4
        return random.choice(game["legal"])
    # A square holds "X3" once a mark has landed, or spooky marks such as "x1 o2".
    mine = [game["turn"].lower() in square.lower() for square in game["board"]]
    # A move is "1-9", or "5" in a classic game. Spread out, to squares that hold no mark of ours.
    fresh = [move for move in game["legal"] if not any(mine[int(n) - 1] for n in move.split("-"))]
    return random.choice(fresh or game["legal"])


for line in sys.stdin:  # one line for each action, until the game is over
    print(choose(json.loads(line)), flush=True)
