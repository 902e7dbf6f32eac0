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
from ._results import CurveResult, GateResult, MatrixResult, SweepResult, TuneResult, WeightsResult
from ._studies import curve, export, gate, matrix, sweep, tune, weights
from ._table import Table

__version__ = VERSION

__all__ = [
    "RULES_REVISION",
    "STARTER",
    "Battle",
    "Command",
    "Content",
    "CurveResult",
    "Diagnostic",
    "FracasError",
    "FracasWarning",
    "GateResult",
    "Interrupted",
    "LoadError",
    "MatrixResult",
    "Options",
    "Result",
    "SaveError",
    "Snapshot",
    "StudyError",
    "SweepResult",
    "Table",
    "TuneResult",
    "Unit",
    "WeightsResult",
    "curve",
    "export",
    "fields",
    "gate",
    "load",
    "load_json",
    "load_toml",
    "local_cluster",
    "matrix",
    "sweep",
    "tune",
    "weights",
]
