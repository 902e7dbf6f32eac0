"""Content from a file, a text or a dictionary."""

import json
import os
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeAlias

from . import _engine
from ._engine import Content

StrPath: TypeAlias = str | os.PathLike[str]
Overrides: TypeAlias = Mapping[str, Any] | Sequence[str]
Files: TypeAlias = Mapping[str, str | bytes]


def load(source: StrPath | Mapping[str, Any], *, set: Overrides | None = None) -> Content:
    """Loads a TOML or JSON file with all that it includes, or a dictionary with the same keys.

    `set` changes values as `--set` does: `{"units.knight.armor": 10}` or `["units.knight.armor=10"]`.
    """
    if isinstance(source, Mapping):
        return load_json(json.dumps(source, indent=1, default=_plain, ensure_ascii=False), set=set)
    if isinstance(source, str) and "\n" in source:
        raise ValueError("load takes a path; load_toml and load_json take a text")
    return _engine.load_file(source, set)


def load_toml(text: str, *, set: Overrides | None = None, files: Files | None = None) -> Content:
    """Loads TOML. It can include `files`, which maps paths to their contents, and nothing from the disk."""
    return _engine.load_toml(text, set, _encoded(files))


def load_json(text: str, *, set: Overrides | None = None, files: Files | None = None) -> Content:
    """As `load_toml`, for JSON."""
    return _engine.load_json(text, set, _encoded(files))


def _encoded(files: Files | None) -> dict[str, bytes]:
    return {path: data.encode() if isinstance(data, str) else data for path, data in dict(files or {}).items()}


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, and whatever else `json` does not know."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Decimal):
        return float(value)
    raise TypeError(f"a battle file cannot hold a {type(value).__name__}")
