"""One file of TOML into plain tables, forgiving what keyboards and editors do to it."""

import re
import tomllib
import unicodedata
from typing import Any

from rules.core.packs.faults import Fault, brief, require
from rules.core.packs.limits import check_syntax

TomlTable = dict[str, Any]

# A string that is never closed runs to the end, so that no start is scanned twice.
_QUOTED = r"""
    \"{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
  | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
  | " (?: [^"\\\n] | \\[^\n] )*+ "?
  | ' [^'\n]*+ '?
  | \# [^\n]*+
"""
_NOT_STRUCTURE = re.compile(_QUOTED, re.VERBOSE | re.DOTALL)
_MISTYPED = re.compile(
    rf"""{_QUOTED}
      | [“”„] (?P<curly> [^“”„"\n]*+ ) [“”"]
      | (?P<boolean> \b (?i: true | false ) \b )
      | (?P<space> [\u00a0\u202f\u200b\ufeff] )
    """,
    re.VERBOSE | re.DOTALL,
)
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)


def _retyped(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "curly":
            return f'"{found["curly"]}"'
        case "boolean":
            return found[0].lower()
        case "space":
            return " "
    return found[0]


def read_toml(text: str) -> TomlTable:
    text = _MISTYPED.sub(_retyped, text)
    check_syntax(_NOT_STRUCTURE.sub(lambda found: "\n" * found[0].count("\n"), text))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found, lines = _POSITION.fullmatch(str(error)), text.rstrip().split("\n")
        problem, number = (found[1], found[2]) if found else (str(error), None)
        at = min(int(number or len(lines)), len(lines))
        written = brief(lines[at - 1].strip())
        if problem == "Invalid value" and re.search(r"=\s*[^\W\d]", written):
            problem = 'put text in quotes, as in name = "Angry Goose"'
        raise Fault(f"line {at}", f"'{written}' is not valid TOML: {problem[:120]}") from error


def tidied(value: Any, where: str = "") -> Any:
    """With every key in lower case, and accents composed."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, list):
        return [tidied(part, where) for part in value]
    if not isinstance(value, dict):
        return value
    table: TomlTable = {}
    for key, part in value.items():
        _put(table, key.lower(), tidied(part, f"{where}{brief(key.lower())}."), where)
    return table


def _put(table: TomlTable, key: str, value: Any, where: str) -> None:
    if isinstance(table.get(key), dict) and isinstance(value, dict):
        for inner, part in value.items():
            _put(table[key], inner, part, f"{where}{brief(key)}.")
    else:
        require(key not in table, "it is given twice", f"{where}{brief(key)}")
        table[key] = value
