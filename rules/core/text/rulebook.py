"""A game's numbered rules, read from its rules.md."""

import re

from msgspec import Struct

_RULE = re.compile(r"- \*\*(?P<id>[A-Z]{2}-[XR]?\d+)\*\* (?P<text>.+)")
_WRAP = re.compile(r" *\n +(?=\S)")


class Rule(Struct, frozen=True):
    id: str
    topic: str
    text: str


def parse_rules(markdown: str) -> dict[str, Rule]:
    """Each rule is `- **AK-12** text`, under a heading that names its topic.

    Indented lines carry a rule's text on.
    """
    rules, topic = {}, ""
    for line in _WRAP.sub(" ", markdown).splitlines():
        if line.startswith("#"):
            topic = line.strip("# ")
        elif found := _RULE.fullmatch(line.rstrip()):
            if found["id"] in rules:
                raise ValueError(f"{found['id']} is in the rulebook twice")
            rules[found["id"]] = Rule(found["id"], topic, found["text"])
    return rules
