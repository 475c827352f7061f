#!/usr/bin/env bash
# Installs the last commit as a wheel and from its git URL, and runs both outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

check() {
  "${PYTHON:-python3}" -m venv "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check "$2"
  "$1/bin/slowdelve" simulate kingdom --games 20
  "$1/bin/slowdelve" simulate gargoyles --games 4
  "$1/bin/slowdelve" simulate amulet --games 4
  "$1/bin/slowdelve" simulate dungeon --games 2
  "$1/bin/slowdelve" pack reference dungeon | cmp - clone/docs/packs/dungeon.md
  timeout --preserve-status 15 "$1/bin/slowdelve" demo --no-browser | grep "demo is running"
}

git clone --quiet "$root" clone
"${PYTHON:-python3}" -m venv build
build/bin/pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist ./clone
check wheel "$(echo dist/*.whl)[demo]"
check git "slowdelve[demo] @ git+file://localhost$work/clone"
