"""The tests run on the installed wheel, and compare it with the real command."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from distributed import Client

import fracas
from desk import ROOT


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Each test works in a folder of its own, with a copy of the examples."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def client(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Client]:
    """Two worker processes, in a folder that has none of the tests' files."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("workers"))
        with fracas.local_cluster(2) as client:
            yield client
