"""What Fracas raises, and what it warns with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning about a file. `str` shows it with its line, as the command does."""

    severity: Literal["error", "warning"]
    message: str
    hint: str | None
    file: str | None
    line: int | None
    column: int | None
    sheet: str | None
    cell: str | None
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


class FracasError(Exception):
    """The base of the errors that are Fracas's own."""

    __module__ = "fracas"


class LoadError(FracasError):
    """The content does not load. `diagnostics` has each reason."""

    __module__ = "fracas"

    def __init__(self, text: str, diagnostics: Sequence[Diagnostic] = ()) -> None:
        super().__init__(text)
        self.diagnostics = list(diagnostics)


class SaveError(FracasError):
    """The bytes are not a saved battle of this content."""

    __module__ = "fracas"


class StudyError(FracasError):
    """The question cannot be asked of this content, or this cluster cannot answer it."""

    __module__ = "fracas"


class FracasWarning(UserWarning):
    """What the command would print as a warning."""

    __module__ = "fracas"
