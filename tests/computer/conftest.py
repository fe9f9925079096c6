import pytest

from tests.shortcuts import think_briefly


@pytest.fixture
def brief_thought(monkeypatch):
    think_briefly(monkeypatch)
