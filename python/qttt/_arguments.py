"""Checks of the arguments that many functions share."""

import operator

from ._core import Game

LARGEST = 2**64 - 1


def as_game(game: Game | str) -> Game:
    """A game as it is, or read from its record."""
    if isinstance(game, Game):
        return game
    if isinstance(game, str):
        return Game(game)
    raise ValueError(f"expected a Game or a record, not {game!r}")


def whole(name: str, number: object, least: int = 0, most: int = LARGEST) -> int:
    """A whole number within a range. NumPy's integers count, and 1.0 does not."""
    try:
        checked = operator.index(number)  # type: ignore[arg-type]
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {number!r}") from None
    if checked < least:
        raise ValueError(f"{name} must be at least {least}, not {checked}")
    if checked > most:
        raise ValueError(f"{name} must be at most {most}")
    return checked


def whole_or_none(name: str, number: object, least: int = 0, most: int = LARGEST) -> int | None:
    return None if number is None else whole(name, number, least, most)
