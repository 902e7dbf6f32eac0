"""A deterministic combat simulation: the same content, seed and commands give the same battle, bit for bit.

>>> import fracas
>>> battle = fracas.Battle(fracas.load_toml(fracas.STARTER), seed=7)
>>> battle.run(), battle.winner
('win', 'guards')
"""

from . import fields
from ._engine import RULES_REVISION, STARTER, VERSION, Battle, Command, Content, Snapshot, Unit
from ._errors import Diagnostic, FracasError, FracasWarning, LoadError, SaveError, StudyError
from ._lab import Options, local_cluster
from ._loading import load, load_json, load_toml
from ._result import Interrupted, Result
from ._results import SweepResult
from ._studies import sweep
from ._table import Table

__version__ = VERSION

__all__ = [
    "RULES_REVISION",
    "STARTER",
    "Battle",
    "Command",
    "Content",
    "Diagnostic",
    "FracasError",
    "FracasWarning",
    "Interrupted",
    "LoadError",
    "Options",
    "Result",
    "SaveError",
    "Snapshot",
    "StudyError",
    "SweepResult",
    "Table",
    "Unit",
    "fields",
    "load",
    "load_json",
    "load_toml",
    "local_cluster",
    "sweep",
]
