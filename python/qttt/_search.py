"""The values of positions. A search lets other threads run, and stops on Ctrl-C."""

from . import _core
from ._arguments import as_game, whole, whole_or_none
from ._core import Game
from ._results import Analysis, Mistake, Review, Solution, build, read


def solve(
    game: Game | str = "",
    *,
    millis: int = 1000,
    jobs: int | None = None,
    table_mib: int | None = None,
) -> Solution:
    """Find the value of a game's position, and best play from it.

    Quantum 3x3, classic 4x4 and the endgames of larger boards are always proven, whatever `millis`
    is. A search of 3 seconds or more uses `jobs` threads, one a core by default, and a table of
    `table_mib`, by default 16 MiB a second up to 2048.
    """
    return build(Solution, read(_core.solve(as_game(game), _limits(millis, jobs, table_mib))))


def analyse(
    game: Game | str = "",
    *,
    millis: int = 1000,
    distinct: bool = False,
    jobs: int | None = None,
    table_mib: int | None = None,
) -> Analysis:
    """As `solve`, with the value of every legal action.

    With `distinct`, actions that are mirror images in the position are listed once.
    """
    limits = _limits(millis, jobs, table_mib)
    return build(Analysis, read(_core.analyse(as_game(game), limits, bool(distinct))))


def review(game: Game | str, *, millis: int = 10_000) -> Review:
    """List the actions of a game that gave up value, each with its reason.

    `millis` is roughly the time for the whole game. It is turned into a fixed amount of work, so a
    review repeats exactly.
    """
    data = read(_core.review(as_game(game), whole("millis", millis)))
    mistakes = [build(Mistake, each) for each in data["mistakes"]]
    luck = {each["index"]: each["gain"] for each in data["luck"]}
    return build(Review, data, mistakes=mistakes, luck=luck)


def _limits(
    millis: int, jobs: int | None, table_mib: int | None
) -> tuple[int, int | None, int | None]:
    return (
        whole("millis", millis),
        whole_or_none("jobs", jobs, 1, 255),
        whole_or_none("table_mib", table_mib, 1, 131_072),
    )
