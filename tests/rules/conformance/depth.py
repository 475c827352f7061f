"""How thoroughly the conformance suite samples. `make soak` sets CONFORMANCE=full."""

import os

FULL = os.environ.get("CONFORMANCE") == "full"
DEPTH = 4 if FULL else 1
