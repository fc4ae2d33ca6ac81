"""Steps a second of random play, against PettingZoo's own tic-tac-toe in the same run."""

import time
from typing import Any

import pettingzoo
from pettingzoo.classic.tictactoe import tictactoe

import qttt

SETUPS = ["3x3:", "chance:", "6x6 k4:", "wave:", "classic:", "classic 15x15 k5:"]
ROUNDS = 5
SECONDS_A_ROUND = 0.4


def steps_a_second(env: Any) -> float:
    """The loop of PettingZoo's manual. Only the steps that play an action count."""
    steps, start = 0, time.process_time()
    while time.process_time() - start < SECONDS_A_ROUND:
        env.reset()
        for agent in env.agent_iter():
            observation, _, is_over, _, _ = env.last()
            env.step(
                None if is_over else env.action_space(agent).sample(observation["action_mask"])
            )
            steps += not is_over
    return steps / (time.process_time() - start)


def main() -> None:
    baseline = "PettingZoo's tic-tac-toe"
    envs: dict[str, Any] = {
        baseline: pettingzoo.make("aec", "classic/tictactoe-v3"),
        "the same, unwrapped": tictactoe.raw_env(),
    }
    envs |= {setup: qttt.env(setup) for setup in SETUPS}
    rounds = [{name: steps_a_second(env) for name, env in envs.items()} for _ in range(ROUNDS)]
    best = {name: max(each[name] for each in rounds) for name in envs}
    for name, rate in best.items():
        print(f"{name:26}{rate:9,.0f} steps a second, {rate / best[baseline]:.2f} times")


if __name__ == "__main__":
    main()
