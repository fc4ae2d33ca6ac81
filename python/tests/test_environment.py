import copy
import itertools
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import qttt


def play(env, rng):
    """Plays an episode at random. Yields the game and the observation before each action."""
    while not env.game.is_over:
        seen = env.last()[0]
        yield env.game, seen
        env.step(rng.choice(np.flatnonzero(seen["action_mask"])))


def episode(env, seed=None):
    env.reset(seed=seed)
    for _ in play(env, np.random.default_rng(0)):
        pass
    return env.game.record


# PettingZoo gives these for any environment with a mask that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation (space for each|is not a NumPy|numpy array is all)")
def test_pettingzoos_own_tests_pass(setup):
    api_test(qttt.env(setup), num_cycles=200)
    seed_test(lambda: qttt.env(setup))
    render_test(lambda render_mode: qttt.env(setup, render_mode=render_mode))


def test_the_mask_is_the_legal_actions_and_every_other_index_is_refused(setup):
    env = qttt.env(setup)
    env.reset(seed=1)
    for game, seen in play(env, np.random.default_rng(1)):
        assert env.agent_selection == {"X": "player_0", "O": "player_1"}[game.turn]
        legal = {
            qttt.action_at(game, index): index for index in np.flatnonzero(seen["action_mask"])
        }
        assert legal == {action: qttt.action_index(game, action) for action in game.legal_actions()}
        for index in np.flatnonzero(seen["action_mask"] == 0):
            with pytest.raises(ValueError, match=f"action {index}, which is .*, is illegal: "):
                env.step(index)
        assert env.game == game
        (other,) = set(env.agents) - {env.agent_selection}
        assert not env.observe(other)["action_mask"].any()


def test_the_board_can_be_read_back_from_the_observation(setup):
    """The layouts are those of the manual."""
    boards = ["".join(it) for it in itertools.product("-OX", repeat=9)]
    boards = [it for it in boards if it.count("X") - it.count("O") in (0, 1)]
    env, rng = qttt.env(setup), np.random.default_rng(2)
    for seed in range(5):
        env.reset(seed=seed)
        for game, seen in play(env, rng):
            state, sides = seen["observation"], "XO" if game.turn == "X" else "OX"
            if game.amplitudes is None:
                squares = state.reshape(-1, state.shape[2])
                assert [square_text(planes, sides) for planes in squares] == [
                    it[:1] if setup.startswith("classic") else it for it in game.board
                ]
                assert (squares[:, 2] == (game.turn == "X")).all()
                assert (squares[:, 3:4] == (game.phase == "collapsing")).all()
                continue
            amplitudes = state[20:].view(np.complex64)
            assert len(amplitudes) == len(boards)
            assert {boards[at]: amplitudes[at] for at in amplitudes.nonzero()[0]} == game.amplitudes
            odds = [
                sum(abs(it) ** 2 for board, it in game.amplitudes.items() if board[square] == side)
                for side in sides
                for square in range(9)
            ]
            assert state[:19] == pytest.approx([*odds, float(game.turn == "X")])


def square_text(planes, sides):
    subscripts = np.flatnonzero(planes[4:]) + 1
    if planes[:2].any():
        return sides[planes[:2].argmax()] + "".join(map(str, subscripts))
    return " ".join("ox"[subscript % 2] + str(subscript) for subscript in subscripts)


def test_a_wave_observation_tells_whether_the_turns_mix_is_left():
    records = ["wave: 5-6", "wave: 5-6 5-6", "wave q2: 5-6"]
    assert [qttt.observe(it)["observation"][19] for it in records] == [1, 0, 0]


def test_the_reward_is_the_margin_and_comes_at_the_end(setup):
    env, rng = qttt.env(setup), np.random.default_rng(3)
    for seed in range(20):
        env.reset(seed=seed)
        assert all(env.last()[1] == 0 for _ in play(env, rng))
        rewards = {}
        for agent in env.agent_iter():
            rewards[agent] = env.last()[1]
            env.step(None)
        assert rewards == {"player_0": env.game.score, "player_1": -env.game.score}


@pytest.mark.parametrize("setup", ["chance:", "wave:"])
def test_a_seed_fixes_chance_for_the_episodes_that_follow(setup):
    def episodes(seed):
        env = qttt.env(setup)
        return [episode(env, seed)] + [episode(env) for _ in range(20)]

    assert episodes(1) == episodes(np.int64(1)) != episodes(2)
    assert len(set(episodes(1))) > 1


def test_chance_follows_the_odds():
    start = qttt.Game("wave: 5-6 4-5 5-6 1-2 3-7 8-9")
    env, drawn = qttt.env(start), []
    for seed in range(3000):
        env.reset(seed=seed)
        drawn.append(env.game.history[-1])
    assert len(set(start.odds.values())) > 1
    assert {it: drawn.count(it) / 3000 for it in start.odds} == pytest.approx(start.odds, abs=0.02)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_goes_on_as_the_original_does(duplicate):
    env = qttt.env("chance:")
    env.reset(seed=4)
    twin = duplicate(env)
    assert [episode(twin) for _ in range(5)] == [episode(env) for _ in range(5)]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: qttt.env().step(81), "not from 0 to 80"),
        (lambda: qttt.env().step(-1), "at least 0"),
        (lambda: qttt.env().step("1-2"), "whole number"),
        (lambda: qttt.env().step(None), "whole number, not None"),
        (lambda: qttt.env().observe("X"), "player_0"),
        (lambda: qttt.env("classic: 1 4 2 5 3"), "the game is over"),
        (lambda: qttt.env(render_mode="rgb_array"), "ansi"),
        (lambda: qttt.observe("classic: 1 4 2 5 3"), "the game is over"),
        (lambda: qttt.as_agent("best"), "a policy must be a function"),
        (lambda: qttt.observe("1-2", "x"), "side must be"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
