"""Solves Sudoku the way a person does, and says why at every step.

>>> import whydoku
>>> whydoku.why("12.43.1221.34321", "r1c3").answer
'r1c3 is 3.'
"""

from . import _native
from ._batch import Grades, grade_many
from ._calls import explain, grade, hint, solve, verify, why
from ._errors import Error, GenerateError, ReadError, VerifyError, WriteError
from ._generate import generate
from ._puzzle import Puzzle, PuzzleLike
from ._read import read
from ._results import Answer, Candidate, Grade, Verified
from ._steps import Explanation, Hint, Step

__version__: str = _native.VERSION

__all__ = [
    "Answer",
    "Candidate",
    "Error",
    "Explanation",
    "GenerateError",
    "Grade",
    "Grades",
    "Hint",
    "Puzzle",
    "PuzzleLike",
    "ReadError",
    "Step",
    "Verified",
    "VerifyError",
    "WriteError",
    "explain",
    "generate",
    "grade",
    "grade_many",
    "hint",
    "read",
    "solve",
    "verify",
    "why",
]

# Pickles and tracebacks then use the public names, which stay when a file moves.
for _name in set(__all__) - {"PuzzleLike"}:
    globals()[_name].__module__ = __name__
