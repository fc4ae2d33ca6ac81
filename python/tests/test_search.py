import pickle
import signal
import subprocess
import sys

import pytest

import qttt

# Each would go on for days. The signal is sent by a second thread, which can run only if the search
# has let go of the interpreter. With so long a switch interval, nothing else hands it over.
ENDLESS = [
    "qttt.solve('6x6 k5:', millis=10**9, table_mib=16)",
    "qttt.analyse('6x6 k5:', millis=10**9, table_mib=16)",
    "qttt.review('6x6 k5: 1-2 3-4', millis=10**12)",
    "qttt.Bot(millis=10**9)('6x6 k5:')",
    "qttt.Bot(nodes=10**15)('wave:')",
    "qttt.evaluate('best', 'best', '6x6 k5:', millis=10**9)",
    "qttt.evaluate('random', 'random', games=10**9)",
]
INTERRUPTED = """
import os, signal, sys, threading, time, qttt
sys.setswitchinterval(10**4)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer({delay}, os.kill, [os.getpid(), signal.SIGINT]).start()
{call}
"""


@pytest.mark.parametrize("name", ["values.jsonl", "chance.jsonl", "wave-values.jsonl"])
def test_values_are_those_of_the_independent_model(cases, name):
    for case in cases(name)[:25]:
        analysis = qttt.analyse(case["record"], millis=600_000, table_mib=16)
        assert (analysis.value, analysis.moves) == (case["value"], case["moves"])


def test_a_solution_has_a_line_that_ends_in_its_value():
    solution = qttt.solve(qttt.Game("3x3:"))
    assert (solution.value, solution.estimate) == (0.5, None)
    assert qttt.Game(" ".join(solution.line)).score == 0.5
    assert "X wins the tie-break" in str(solution)


def test_a_whole_value_is_a_float():
    analysis = qttt.analyse("3-4 5-6")
    assert {type(it) for it in [analysis.value, *analysis.moves.values()]} == {float}


def test_copies_of_an_unseeded_bot_play_differently():
    sent = pickle.dumps(qttt.Bot("random"))
    assert len({pickle.loads(sent)("6x6:") for _ in range(20)}) > 1


def test_what_is_not_proven_has_no_value():
    analysis = qttt.analyse("6x6 k5:", millis=20)
    assert analysis.value is None
    assert set(analysis.moves.values()) == {None}


def test_mirror_images_can_be_listed_once():
    analysis = qttt.analyse(distinct=True)
    assert (len(analysis.moves), sum(analysis.class_sizes.values())) == (8, 36)


def test_a_review_gives_mistakes_and_luck():
    (mistake,) = qttt.review("classic: 1 5 2 9 3").mistakes
    assert (mistake.index, mistake.better, mistake.before, mistake.after) == (3, "3", 0, 1)
    assert (mistake.reason, "1 2 3" in mistake.explanation) == ("ignored-threat", True)
    assert qttt.review("chance: 1-2 4-5 2-3 5-6 3-6 1-4 @4").luck[6] > 0


@pytest.mark.parametrize("level", qttt.LEVELS)
def test_a_seeded_bot_plays_a_whole_game_and_repeats_it(setup, level):
    def play():
        game, bot = qttt.Game(setup), qttt.Bot(level, seed=3, nodes=2000)
        while not game.is_over:
            game.play(bot(game))
        return game

    assert play() == play()


@pytest.mark.parametrize(
    ("call", "delay"),
    # After a second, a long proof starts again on every core.
    [(call, 0.2) for call in ENDLESS] + [(ENDLESS[0], 1.5)],
)
def test_a_search_lets_other_threads_run_and_stops_on_ctrl_c(call, delay):
    script = INTERRUPTED.format(call=call, delay=delay)
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=120
    )
    assert run.returncode == -signal.SIGINT
    assert run.stderr.endswith("KeyboardInterrupt\n")
