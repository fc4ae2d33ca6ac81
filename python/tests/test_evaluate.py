import dataclasses
import json
import pickle
import subprocess

import pytest

import qttt


def first_legal(game):
    return game.legal_actions()[0]


def first_index(seen):
    return seen["action_mask"].argmax()


def test_the_value_lost_is_what_an_analysis_of_each_action_gives():
    losses, hopeless = [], []

    def agent(game):
        analysis, action = qttt.analyse(game), game.legal_actions()[-1]
        is_lost = analysis.value == (-1 if game.turn == "X" else 1)
        (hopeless if is_lost else losses).append(abs(analysis.value - analysis.moves[action]))
        return action

    report = qttt.evaluate(agent, "easy", "chance: 1-5 2-9", games=20, seed=1)
    lost = report.value_lost
    assert (lost.hopeless, lost.judged) == (len(hopeless), len(losses))
    assert (lost.actions, lost.total) == (len(losses + hopeless), sum(losses + hopeless))
    assert hopeless
    assert (lost.mean, lost.mistakes) == (sum(losses) / len(losses), sum(map(bool, losses)))
    assert report.worst[0].lost == max(losses)


def test_each_of_the_worst_actions_opens_and_loses_what_it_says(setup):
    report = qttt.evaluate("random", "random", setup, games=300 if "7x6" in setup else 12, seed=1)
    assert report.worst
    assert len({bad.record for bad in report.worst}) == len(report.worst)
    for bad in report.worst:
        game = qttt.Game(bad.link)
        assert (game.record, game.history[bad.index :]) == (bad.record, [bad.action])
        game.undo()
        values = qttt.analyse(game).moves
        assert (values[bad.better], values[bad.action]) == (bad.before, bad.after)
        assert bad.lost == abs(bad.before - bad.after) > 0


def test_what_cannot_be_judged_is_unknown():
    report = qttt.evaluate("easy", "random", "classic 9x9 k3:", games=4, seed=1)
    assert (report.value_lost.mean, report.value_lost.judged, report.worst) == (None, 0, [])
    assert "value lost: unknown" in str(report)


def test_it_reports_what_the_command_does(root):
    args = ["match", "easy", "hard", "chance:", "--games=20", "--seed=7", "--opening=1"]

    def run(*more):
        return subprocess.check_output([root / "target/debug/qttt", *args, *more], text=True)

    report = qttt.evaluate("easy", "hard", "chance:", games=20, seed=7, opening=1)
    assert f"{report}\n" == run()
    ours, theirs = dataclasses.asdict(report), json.loads(run("--json"))
    for field in ours.keys() - {"text", "worst"}:
        assert ours[field] == theirs[field]


def test_a_policy_plays_as_the_same_agent_does():
    policy = pickle.loads(pickle.dumps(qttt.as_agent(first_index)))
    assert qttt.evaluate(policy, "easy", seed=1) == qttt.evaluate(first_legal, "easy", seed=1)


def test_an_agent_may_change_its_game_and_face_another_agent():
    def vandal(game):
        game.play(first_legal(game))
        return game.history[-1]

    report = qttt.evaluate(vandal, qttt.Bot("best", seed=1), games=4, seed=1)
    assert (report.losses, report.sides["X"].games) == (4, 2)
    assert "vandal against best" in str(report)


def test_a_notebook_shows_the_report_with_names_as_text():
    assert (
        "&lt;lambda&gt; against easy"
        in qttt.evaluate(lambda game: first_legal(game), "easy", games=1)._repr_html_()
    )


def test_an_agents_own_error_comes_through():
    with pytest.raises(ZeroDivisionError):
        qttt.evaluate(lambda _: 1 / 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            {"agent": lambda _: "5-5"},
            r'"quantum 3x3 k3:" is refused: 5-5 is illegal: the two squares',
        ),
        ({"agent": lambda _: 3}, r"not 3\. qttt\.as_agent"),
        ({"agent": lambda _: None}, "not None$"),
        ({"agent": 3}, "the agent must be a function or the name of a level"),
        ({"agent": "easy", "opponent": "4x4:"}, "an opponent that is a string .* not '4x4:'"),
        ({"agent": "easy", "opponent": lambda _: "x"}, "the opponent's answer"),
        ({"agent": qttt.as_agent(lambda _: 0)}, '"quantum 3x3 k3:" is refused: action 0'),
        ({"agent": "easy", "games": 0}, "games must be at least 1"),
        ({"agent": "easy", "setup": "classic: 1 4 2 5 3"}, "the game is over"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        qttt.evaluate(**arguments)
