"""A deterministic combat simulation: the same content, seed and commands give the same battle, bit for bit.

>>> import fracas
>>> battle = fracas.Battle(fracas.load_toml(fracas.STARTER), seed=7)
>>> battle.run(), battle.winner
('win', 'guards')
"""

from ._engine import RULES_REVISION, STARTER, VERSION, Battle, Command, Content, Snapshot, Unit
from ._errors import Diagnostic, FracasError, FracasWarning, LoadError, SaveError
from ._loading import load, load_json, load_toml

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
    "LoadError",
    "SaveError",
    "Snapshot",
    "Unit",
    "load",
    "load_json",
    "load_toml",
]
