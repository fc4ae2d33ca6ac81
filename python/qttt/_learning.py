"""Games as arrays and actions as indices. NumPy and PettingZoo are imported only when needed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, SupportsIndex

from . import _core
from ._arguments import as_game, whole
from ._core import Game

if TYPE_CHECKING:
    from ._agents import Agent
    from .environment import Environment, Observation


def env(setup: Game | str = "", *, render_mode: str | None = None) -> Environment:
    """A PettingZoo AEC environment, whose episodes start from a board such as "4x4 chance:"."""
    from .environment import Environment

    return Environment(setup, render_mode=render_mode)


def observe(game: Game | str, side: str | None = None) -> Observation:
    """What the environment shows to "X" or "O", by default to whoever is to act."""
    from .environment import observation

    game = as_game(game)
    if side is None and game.is_over:
        raise ValueError("the game is over, so nobody is to act: give a side")
    side = game.turn if side is None else side
    if side not in ("X", "O"):
        raise ValueError(f'side must be "X" or "O", not {side!r}')
    return observation(game, side == "X")


def action_at(game: Game | str, index: SupportsIndex) -> str:
    """The legal action that has an index in the environment."""
    return _core.action_at(as_game(game), whole("an action's index", index))


def action_index(game: Game | str, action: str) -> int:
    """The index that a legal action has in the environment."""
    return _core.action_index(as_game(game), action)


def as_agent(policy: Callable[[Observation], SupportsIndex]) -> Agent:
    """An agent for `evaluate`, from a function that takes an observation and returns an index."""
    if not callable(policy):
        raise ValueError(f"a policy must be a function, not {policy!r}")
    return _PolicyAgent(policy)


class _PolicyAgent:
    """A class and not a closure, so that it can be pickled for another process."""

    def __init__(self, policy: Callable[[Observation], SupportsIndex]) -> None:
        self._policy = policy
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, game: Game) -> str:
        index = self._policy(observe(game))
        try:
            return action_at(game, index)
        except ValueError as cause:
            message = f'the policy\'s answer in "{game.record}" is refused: {cause}'
            raise ValueError(message) from None
