"""What a type, a field or a word means: the docstring beside it.

Python keeps no docstring of an attribute, so they are read from the source, which a wheel has too.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def _text(node: ast.stmt) -> str:
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return " ".join(text.split())
    return ""


@cache
def _docstrings(module: str) -> dict[tuple[str, str], str]:
    """By class and attribute, which is empty for the class's own."""
    found = {}
    for kind in ast.parse(inspect.getsource(sys.modules[module])).body:
        if not isinstance(kind, ast.ClassDef):
            continue
        found[kind.name, ""] = _text(kind.body[0])
        for statement, following in pairwise(kind.body):
            match statement:
                case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                    found[kind.name, name] = _text(following)
    return found


def meaning(kind: type, attribute: str = "") -> str:
    """Of the class, or of an attribute that it has or inherits. Empty if nobody has written one."""
    if attribute:
        kind = next((k for k in kind.__mro__ if attribute in inspect.get_annotations(k)), kind)
    return _docstrings(kind.__module__).get((kind.__name__, attribute), "")
