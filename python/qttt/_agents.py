"""The built-in bots, and the match that diagnoses an agent."""

import random
import secrets
from collections.abc import Callable
from typing import TypeAlias

from . import _core
from ._arguments import as_game, whole, whole_or_none
from ._core import Game
from ._results import BadAction, Evaluation, Results, ValueLost, build, read

Agent: TypeAlias = Callable[[Game], str]
"""A player: it is given the game, and returns one of its legal actions."""

LEVELS = ("random", "easy", "normal", "hard", "best")


class Bot:
    """A built-in player. Call it with a game, and it returns an action.

    Only "best" uses its whole time, and only where it can't prove the position. With a `seed`, and
    `nodes` in place of a time, a bot's actions repeat. If chance is to act, it draws by the odds.
    """

    def __init__(
        self,
        level: str = "best",
        *,
        seed: int | None = None,
        millis: int = 1000,
        nodes: int | None = None,
    ) -> None:
        self.level = _level("the level", level)
        # With no seed there is no state, so copies in other processes don't all play alike.
        self._seeds = None if seed is None else random.Random(whole("seed", seed))
        self._budget = whole("millis", millis), whole_or_none("nodes", nodes)

    def __call__(self, game: Game | str) -> str:
        seed = secrets.randbits(64) if self._seeds is None else self._seeds.getrandbits(64)
        return _core.choose(as_game(game), self.level, seed, *self._budget)

    def __repr__(self) -> str:
        return f"Bot({self.level!r})"


def evaluate(
    agent: Agent | str,
    opponent: Agent | str = "best",
    setup: Game | str = "",
    *,
    games: int = 100,
    seed: int | None = None,
    opening: int = 0,
    millis: int = 1000,
    nodes: int | None = None,
) -> Evaluation:
    """Play a match, and tell what the agent did wrong. It is X in every other game, from the first.

    Either player is a function from a game to an action, or the name of a level. `millis` or
    `nodes` is what a level may spend on each action. The match itself draws whatever chance picks,
    and has "easy" play the first `opening` actions of each game.
    """
    data = read(
        _core.evaluate(
            as_game(setup),
            (agent, opponent),
            (_name("agent", agent), _name("opponent", opponent)),
            secrets.randbits(32) if seed is None else whole("seed", seed),
            (whole("games", games, 1, 2**32 - 1), whole("opening", opening, 0, 2**16 - 1)),
            (whole("millis", millis), whole_or_none("nodes", nodes)),
        )
    )
    return build(
        Evaluation,
        data,
        sides={side: build(Results, each) for side, each in data["sides"].items()},
        value_lost=build(ValueLost, data["value_lost"]),
        worst=[build(BadAction, each) for each in data["worst"]],
    )


def _level(what: str, level: str) -> str:
    if level not in LEVELS:
        raise ValueError(f"{what} must be one of {', '.join(LEVELS)}, not {level!r}")
    return level


def _name(role: str, player: Agent | str) -> str:
    if isinstance(player, str):
        return _level(f"an {role} that is a string", player)
    if isinstance(player, Bot):
        return player.level
    if not callable(player):
        raise ValueError(f"the {role} must be a function or the name of a level, not {player!r}")
    return str(getattr(player, "__name__", type(player).__name__))
