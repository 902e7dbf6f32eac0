"""Rows under named columns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _engine
from ._loading import StrPath

if TYPE_CHECKING:
    import pandas


def written(text: str, path: StrPath | None) -> str:
    """Gives the text back, after writing it if there is a path."""
    if path is not None:
        _engine.write_file(path, text.encode())
    return text


class Table:
    """What the command writes as CSV. An empty cell is None."""

    def __init__(self, rows: _engine.Rows) -> None:
        self.columns = rows["columns"]
        self.rows = rows["rows"]
        self._csv = rows["csv"]

    def __repr__(self) -> str:
        return f"<Table with {len(self.rows):,} rows of {', '.join(self.columns)}>"

    def to_pandas(self) -> pandas.DataFrame:
        """As a data frame."""
        try:
            import pandas
        except ImportError as missing:
            raise ImportError("to_pandas needs pandas: pip install pandas") from missing
        return pandas.DataFrame(self.rows, columns=self.columns)

    def to_csv(self, path: StrPath | None = None) -> str:
        """As the command's CSV, in which no text can run as a formula. Also written to `path`, if that is given."""
        return written(self._csv.decode(), path)
