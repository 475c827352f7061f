"""A game's numbered rules, read from its rules.md."""

import re

from msgspec import Struct

_RULE = re.compile(r"- \*\*(?P<id>[A-Z]{2}-[XR]?\d+)\*\* (?P<text>.+)")


class Rule(Struct, frozen=True):
    id: str
    topic: str
    text: str


def parse_rules(markdown: str) -> dict[str, Rule]:
    """Each rule is one line, `- **AK-12** text`, under a heading that names its topic."""
    rules, topic = {}, ""
    for line in markdown.splitlines():
        if line.startswith("#"):
            topic = line.lstrip("# ")
        elif found := _RULE.fullmatch(line):
            rules[found["id"]] = Rule(found["id"], topic, found["text"])
    return rules
