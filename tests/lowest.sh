#!/usr/bin/env bash
# Installs the lowest version that pyproject.toml allows of each dependency, and tests on those.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"${PYTHON:-python3}" -m venv "$work"
"$work/bin/python" - >"$work/pins" <<'PYTHON'
import re, tomllib

with open("pyproject.toml", "rb") as file:
    declared = tomllib.load(file)
project, build = declared["project"], declared["build-system"]["requires"]
extras = project["optional-dependencies"]
for requirement in [*build, *project["dependencies"], *extras["demo"], *extras["dev"]]:
    print(re.sub(r">=([^,;]+).*", r"==\1", requirement))
PYTHON
install() { "$work/bin/pip" install --quiet --disable-pip-version-check "$@"; }
install --requirement "$work/pins"
install --no-build-isolation --no-deps .

# Every command's help, whole games in SimCord, then the real HTTP client and worker processes.
"$work/bin/python" -m pytest -q \
  tests/bot/cli/test_help.py tests/bot/cli/test_app.py tests/bot/test_operating.py tests/storage \
  tests/e2e/test_whole_games.py tests/faults/test_network.py tests/faults/test_threads.py \
  tests/faults/test_harness.py tests/render/kit "$@"
for game in kingdom gargoyles amulet dungeon; do
  "$work/bin/slowdelve" simulate "$game" --games 2 >/dev/null
done
