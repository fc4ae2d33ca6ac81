"""The manual, the examples and the stubs."""

import doctest
import json
import re
import subprocess
import sys

import pytest


def python(*args, cwd=None):
    return subprocess.run([sys.executable, *args], capture_output=True, text=True, cwd=cwd)


def blocks(root, page):
    return re.findall(r"```python\n(.*?)```", (root / page).read_text(), re.DOTALL)


def test_every_example_in_the_docs_runs(root):
    """Those of `bots.md` are programs for a match, which the next test plays."""
    pages = [root / "README.md", root / "python/README.md", *root.glob("docs/*.md")]
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for page in set(pages) - {root / "docs/bots.md"}:
        examples = blocks(root, page)
        assert all(example.startswith(">>> ") for example in examples)
        runner.run(doctest.DocTestParser().get_doctest("\n".join(examples), {}, page.name, None, 0))
    assert (runner.failures, runner.tries > 20) == (0, True)


def test_the_bot_in_the_docs_hears_of_every_game(root, tmp_path):
    (program,) = blocks(root, "docs/bots.md")
    (tmp_path / "bot.py").write_text(program)
    player, patient = f"cmd:'{sys.executable}' bot.py", "--answer-millis=60000"
    args = [root / "target/debug/qttt", "match", player, "random", "--games=9", "--json", patient]
    run = subprocess.run(args, capture_output=True, text=True, cwd=tmp_path)
    report = json.loads(run.stdout)
    counts = dict(win=report["wins"], draw=report["draws"], loss=report["losses"])  # noqa: C408
    assert (run.stderr, report["forfeits"]) == (f"{counts}\n", [])


def test_training_lowers_the_value_lost(root):
    run = python(root / "examples/train.py")
    assert (run.returncode, run.stderr) == (0, "")
    first, *_, last = map(float, re.findall(r"it loses (\S+) an action", run.stdout))
    assert last < 0.6 * first


def test_the_stubs_match_the_compiled_module(tmp_path):
    run = python("-m", "mypy.stubtest", "qttt._core", cwd=tmp_path)
    assert run.returncode == 0, run.stdout


@pytest.mark.parametrize("missing", ["numpy", "pettingzoo"])
def test_only_the_environment_needs_the_extra(missing):
    script = f"import sys; sys.modules['{missing}'] = None; import qttt; "
    run = python("-c", script + "print(qttt.evaluate('best', games=1).wins); qttt.env()")
    assert run.stdout == "1\n"
    assert re.search(rf"ImportError: this needs {missing}: install qttt with its extra", run.stderr)
