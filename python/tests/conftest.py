import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RULE_SETS = [
    "3x3:",
    "chance:",
    "4x3 k3:",
    "6x6 k4 chance:",
    "classic:",
    "classic 7x6 k4:",
    "wave q1:",
    "wave q2:",
    "wave q3:",
]


@pytest.fixture(params=RULE_SETS)
def setup(request):
    return request.param


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def cases():
    """Reads a file of expected results, which an independent model of the rules has made."""
    return lambda name: [
        json.loads(line) for line in (ROOT / "tests/data" / name).read_text().splitlines()
    ]
