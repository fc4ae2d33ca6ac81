import copy
import pickle
import xml.etree.ElementTree as ElementTree

import pytest

import qttt


def played_out(setup, seed):
    """Every position of a random game."""
    game, bot = qttt.Game(setup), qttt.Bot("random", seed=seed)
    games = [game]
    while not game.is_over:
        game = game.after(bot(game))
        games.append(game)
    return games


@pytest.mark.parametrize("name", ["games.jsonl", "wave.jsonl"])
def test_games_end_as_the_independent_model_says(cases, name):
    for case in cases(name):
        game = qttt.Game(case["record"])
        assert (game.record, game.board, game.score) == (
            case["record"],
            case["board"],
            case["score"],
        )
        amplitudes = {board: complex(*parts) for board, parts in case.get("state", {}).items()}
        assert game.amplitudes == (amplitudes or None)


def test_a_loop_is_collapsed_by_the_other_player_who_then_moves():
    game = qttt.Game()
    game.play("2-1")
    game.play("1-2")
    assert (game.turn, game.phase, game.legal_actions()) == ("X", "collapsing", ["@1", "@2"])
    assert game.odds == {}
    game.play("@1")
    assert (game.turn, game.phase, game.history) == ("X", "placing", ["1-2", "1-2", "@1"])
    game.undo()
    assert game == qttt.Game("1-2 1-2") != qttt.Game("chance: 1-2 1-2")
    assert game.setup == "quantum 3x3 k3:"


def test_chance_gives_its_odds():
    assert qttt.Game("chance: 1-2 1-2").odds == {"@1": 0.5, "@2": 0.5}
    game = qttt.Game("wave: 5-6 4-5 5-6 1-2 3-7 8-9")
    assert game.phase == "measuring"
    assert game.odds == {
        f"@{board}": pytest.approx(abs(it) ** 2) for board, it in game.amplitudes.items()
    }


@pytest.mark.parametrize(
    "duplicate",
    [copy.copy, copy.deepcopy, qttt.Game.copy, lambda it: pickle.loads(pickle.dumps(it))],
)
def test_a_copy_is_equal_and_independent(setup, duplicate):
    for game in played_out(setup, 1)[1:]:
        twin = duplicate(game)
        assert (twin, twin.legal_actions()) == (game, game.legal_actions())
        twin.undo()
        assert len(game.history) == len(twin.history) + 1


def test_a_pickle_holds_only_the_record():
    assert pickle.loads(b"cqttt\nGame\n(Vquantum 3x3 k3: 1-9\ntR.") == qttt.Game("1-9")
    assert qttt.Game("1-9").__reduce__() == (qttt.Game, ("quantum 3x3 k3: 1-9",))


def test_only_the_line_that_wins_the_tie_break_is_green():
    tiles = ElementTree.fromstring(qttt.Game("1-2 4-5 2-3 5-6 3-6 1-4 @4")._repr_svg_()).findall(
        "{*}rect"
    )
    assert [tile.get("stroke") for tile in tiles[1::3]] == ["#63e06f", "#a5afbe", "none"]


def test_every_position_is_drawn_as_svg(setup):
    for game in played_out(setup, 2):
        texts = ElementTree.fromstring(game._repr_svg_()).findall("{*}text")
        drawn = sorted(it for text in texts if (it := "".join(text.itertext()))[0] in "XOxo")
        if game.amplitudes is None:
            marks = " ".join(game.board).split()
            assert drawn == sorted(it[0] if setup.startswith("classic") else it for it in marks)
        else:
            assert len(drawn) >= sum(square != "" for square in game.board)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("5-5", "the two squares must differ"),
        ("1-10", "no such square"),
        ("@1", "there is no loop"),
        ("5", "needs two squares"),
        ("centre", "centre"),
        ("1-2 3-4", "1-2 3-4"),
        ("\ud800", "surrogates"),
        (5, "must be a string, not 5"),
        (None, "must be a string, not None"),
    ],
)
def test_a_bad_action_names_its_cause_and_changes_nothing(action, cause):
    game = qttt.Game("1-9")
    with pytest.raises(ValueError, match=cause):
        game.play(action)
    assert game == qttt.Game("1-9")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: qttt.Game("7x7:"), "6"),
        (lambda: qttt.Game("1-2 5-5"), "5-5"),
        (lambda: qttt.Game(b"1-2"), "a record must be a string"),
        (lambda: qttt.Game("1-2 " * 10**6), "too long|longer|over"),
        (lambda: qttt.Game().undo(), "no action to undo"),
        (lambda: qttt.solve(3), "a Game or a record"),
        (lambda: qttt.solve(millis=-1), "millis must be at least 0"),
        (lambda: qttt.solve(millis=0.5), "millis must be a whole number"),
        (lambda: qttt.analyse(jobs=0), "jobs must be at least 1"),
        (lambda: qttt.review("", millis=2**64), "millis must be at most"),
        (lambda: qttt.Bot("expert"), "random, easy, normal, hard, best, not 'expert'"),
        (lambda: qttt.Bot(seed=-1), "seed must be at least 0"),
        (lambda: qttt.Bot()("classic: 1 4 2 5 3"), "the game is over"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
