"""The PettingZoo environment. `qttt.env` makes one, and `docs/python.md` describes its arrays."""

from typing import Any, SupportsIndex, TypeAlias

from . import _core
from ._arguments import as_game, whole
from ._core import Game

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError(
        f"this needs {error.name}: install qttt with its extra, as in `pip install '.[env]'`"
    ) from error

Observation: TypeAlias = dict[str, NDArray[Any]]
"""The whole state under "observation", and the legal indices under "action_mask"."""

X, O = "player_0", "player_1"  # noqa: E741
RENDER_MODES = ("ansi", "human")


def observation(game: Game, is_x: bool) -> Observation:
    return {
        "observation": _state(game, is_x),
        "action_mask": np.frombuffer(_core.action_mask(game, is_x), np.int8),
    }


def _state(game: Game, is_x: bool) -> NDArray[np.float32]:
    data, shape = _core.observation(game, is_x)
    return np.frombuffer(data, np.float32).reshape(shape)


class Environment(AECEnv[str, Observation, SupportsIndex | None]):
    """Two agents, "player_0" as X and "player_1" as O.

    An agent acts twice running after a collapse or a mix. The environment itself draws whatever
    chance picks. The only reward comes at the end, and is the agent's points less the other's.
    """

    metadata = {  # noqa: RUF012
        "name": "qttt_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, setup: Game | str = "", *, render_mode: str | None = None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}')
        self._start = as_game(setup).copy()
        if self._start.is_over:
            raise ValueError("the game is over, so no episode can start from it")
        self.render_mode = render_mode
        self.possible_agents = [X, O]

        example = observation(self._start, True)
        shape, count = example["observation"].shape, len(example["action_mask"])
        lowest = 0 if self._start.amplitudes is None else -1
        self.state_space = spaces.Box(lowest, 1, shape, np.float32)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in (X, O)}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(lowest, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in (X, O)
        }
        self._chance = np.random.default_rng()
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the episode so far."""
        return self._game.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[_checked(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[_checked(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. A seed fixes what chance picks, in this episode and those after it."""
        if seed is not None:
            self._chance = np.random.default_rng(whole("seed", seed))
        self._game = self._start.copy()
        self.agents = [X, O]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = X
        self._go_on()

    def observe(self, agent: str) -> Observation:
        return observation(self._game, _checked(agent) == X)

    def state(self) -> NDArray[np.float32]:
        """The whole state, as X sees it."""
        return _state(self._game, True)

    def step(self, action: SupportsIndex | None) -> None:
        """Play the action with an index. An illegal one raises ValueError, and changes nothing."""
        if not self.agents:
            raise ValueError("the episode is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._game.play(_core.action_at(self._game, whole("an action", action)))
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Print the board if the mode is "human", and otherwise return it as text."""
        if self.render_mode != "human":
            return str(self._game)
        print(self._game)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self) -> None:
        """Let chance act, and then select the next agent or end the episode."""
        while odds := self._game.odds:
            self._game.play(list(odds)[self._chance.choice(len(odds), p=list(odds.values()))])
        score = self._game.score
        if score is None:
            self.agent_selection = X if self._game.turn == "X" else O
            return
        self.rewards = {X: score, O: 0.0 - score}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


def _checked(agent: str) -> str:
    if agent not in (X, O):
        raise ValueError(f'the agents are "{X}" and "{O}", not {agent!r}')
    return agent
