"""Quantum tic-tac-toe: its rules, a solver, bots, and an environment for agents that learn."""

from importlib.metadata import version

from ._agents import LEVELS, Agent, Bot, evaluate
from ._core import Game
from ._learning import action_at, action_index, as_agent, env, observe
from ._results import (
    Analysis,
    BadAction,
    Evaluation,
    Mistake,
    Results,
    Review,
    Solution,
    ValueLost,
)
from ._search import analyse, review, solve

__all__ = [
    "LEVELS",
    "Agent",
    "Analysis",
    "BadAction",
    "Bot",
    "Evaluation",
    "Game",
    "Mistake",
    "Results",
    "Review",
    "Solution",
    "ValueLost",
    "action_at",
    "action_index",
    "analyse",
    "as_agent",
    "env",
    "evaluate",
    "observe",
    "review",
    "solve",
]
__version__ = version("qttt")
