"""What the searches return. The fields are those of the command's JSON, and `print` gives its text.

A value is X's points less O's under perfect play. It is None where it is not proven.
"""

import html
import json
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

T = TypeVar("T")
_VALUES = ("value", "estimate", "before", "after")


@dataclass(frozen=True, kw_only=True)
class _Printable:
    text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        return f"<pre>{html.escape(self.text)}</pre>"


@dataclass(frozen=True, kw_only=True)
class Solution(_Printable):
    """The value of a position."""

    record: str
    value: float | None
    estimate: float | None = None
    """A guess from -1 to 1, where the value is not proven and something was searched."""
    line: list[str]
    """Best play from the position."""
    nodes: int


@dataclass(frozen=True, kw_only=True)
class Analysis(Solution):
    """The value of a position, and of each legal action."""

    moves: dict[str, float | None]
    class_sizes: dict[str, int] | None = None
    """With `distinct`, how many actions each of `moves` stands for."""


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """An action that gave up value."""

    index: int
    """Its place in the game's history."""
    action: str
    better: str
    before: float | None
    """The value of `better`."""
    after: float | None
    """The value of `action`."""
    estimates: dict[str, float | None]
    """Guesses for "before" and "after", where those are not proven."""
    reason: str
    """A code, such as "ignored-threat"."""
    explanation: str
    line: list[str]
    """Best play after the action."""


@dataclass(frozen=True, kw_only=True)
class Review(_Printable):
    """Where a game was won and lost."""

    record: str
    mistakes: list[Mistake]
    luck: dict[int, float]
    """What each flip or measurement that mattered gave X, by its place in the game's history."""


@dataclass(frozen=True, kw_only=True)
class BadAction(Mistake):
    """One of an agent's worst actions."""

    lost: float
    record: str
    """The game up to and including the action. The page opens it."""
    link: str
    """The same, to put after the page's address."""


@dataclass(frozen=True, kw_only=True)
class Results:
    """How some games ended for an agent."""

    games: int
    wins: int
    draws: int
    losses: int
    endings: dict[str, int]
    """The same by kind, such as "win" for an outright one and "tie_break_loss"."""


@dataclass(frozen=True, kw_only=True)
class ValueLost:
    """What an agent's actions gave up, of those that could be judged exactly."""

    mean: float | None
    """For each judged action, from 0 for perfect play to 2. None if there was none."""
    interval: list[float] | None
    """The mean's 95% confidence interval. It takes two games."""
    total: float | None
    actions: int
    hopeless: int
    """Actions in games that were lost outright already. They are not judged."""
    judged: int
    mistakes: int


@dataclass(frozen=True, kw_only=True)
class Evaluation(Results, _Printable):
    """How an agent did over a match, and what it did wrong."""

    record: str
    seed: int
    score: float
    """Its share of the points, with any win as 1 and a draw as a half."""
    interval: list[float]
    """The score's 95% confidence interval."""
    sides: dict[str, Results]
    """The results as "X" and as "O"."""
    value_lost: ValueLost
    worst: list[BadAction]


def read(reply: tuple[str, str]) -> dict[str, Any]:
    """The fields of a reply from the compiled module, which is JSON and a text."""
    data, text = reply
    return {**json.loads(data, object_hook=_with_floats), "text": text.rstrip()}


def _with_floats(data: dict[str, Any]) -> dict[str, Any]:
    """The JSON writes a whole value as 1, and a value here is always a float."""
    for values, names in [(data, _VALUES), (data.get("moves", {}), data.get("moves", ()))]:
        values.update({name: float(values[name]) for name in names if values.get(name) is not None})
    return data


def build(kind: type[T], data: dict[str, Any], **replaced: object) -> T:
    """A result with those of the fields that it has."""
    names = {each.name for each in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: value for name, value in (data | replaced).items() if name in names})
