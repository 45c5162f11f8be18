import pytest
from batch_support import troubled


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def trouble(monkeypatch):
    monkeypatch.setattr("skerry.api.batches.solve_one", troubled)
