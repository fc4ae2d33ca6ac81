"""An agent learns quantum 3x3 by playing itself: python examples/train.py

It rates a position by a weight for what each line holds, and learns the weights by temporal
differences. It is never told a value: `qttt.evaluate` only measures it.
"""

import random
from collections import defaultdict
from functools import cache

import qttt

LEARNING_RATE, EXPLORATION = 0.03, 0.3
GAMES_AT_REPORTS = [0, 10, 100, 1000]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

weights: defaultdict[object, float] = defaultdict(float)
rng = random.Random(1)


@cache
def pattern(*squares: str) -> tuple[str, ...]:
    """A line without its order or subscripts. A mark with both halves in it counts twice."""
    marks = " ".join(squares).split()
    pairs = [mark[0] * 3 for mark in set(marks) if marks.count(mark) == 2]
    owners = ["".join(sorted({mark[0] for mark in square.split()})) for square in squares]
    return tuple(sorted(owners + pairs))


def features(game: qttt.Game) -> list[object]:
    board, turn = game.board, game.turn
    return [(turn, pattern(board[a], board[b], board[c])) for a, b, c in LINES]


def value(game: qttt.Game) -> float:
    """X's expected score. A loop is worth the collapse that its chooser prefers."""
    if game.score is not None:
        return game.score
    if game.phase == "collapsing":
        return value(game.after(agent(game)))
    return sum(weights[feature] for feature in features(game))


def agent(game: qttt.Game) -> str:
    prefer = max if game.turn == "X" else min
    return prefer(game.legal_actions(), key=lambda action: value(game.after(action)))


def learn_from_a_game() -> None:
    game = qttt.Game("3x3:")
    while not game.is_over:
        action = agent(game)
        if game.phase == "placing":
            error = value(game.after(action)) - value(game)
            for feature in features(game):
                weights[feature] += LEARNING_RATE * error
        game.play(rng.choice(game.legal_actions()) if rng.random() < EXPLORATION else action)


for played in range(GAMES_AT_REPORTS[-1] + 1):
    if played in GAMES_AT_REPORTS:
        # The agent has no randomness of its own, so the openings vary its games.
        report = qttt.evaluate(agent, "easy", games=300, seed=1, opening=3)
        print(f"after {played:4} games, it loses {report.value_lost.mean:.3f} an action")
    learn_from_a_game()
print(report)
