"""The checks that every game must pass. Each fails with a message that names what was broken."""

import pytest

MODULES = "answers", "course", "foresight", "odds", "secrecy", "slow_play", "speech"

pytest.register_assert_rewrite(*(f"{__name__}.{name}" for name in MODULES))
