#!/bin/sh
# A smoke test of what pyproject.toml declares, in two throwaway environments. It needs uv.
#
#   sh tests/versions.sh [lowest] [newest]
#
# lowest: the oldest Python allowed, with each dependency of every extra at its lower bound.
# newest: the latest of each, on $NEWEST_PYTHON; or else on conda-forge's latest Python, if there
#         is micromamba; or else on python3.
set -eu
cd "$(dirname "$0")/.."
unset PYTHONPATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

smoke() {
    name=$1 python=$2 resolution=$3 extras=$4
    shift 4
    uv venv -q --python "$python" "$work/$name"
    set -- tests/smoke.py tests/storage tests/web/test_trouble.py tests/web/test_nginx.py \
        tests/web/test_mishaps.py tests/web/test_cluster.py tests/packs/test_export.py "$@"
    export VIRTUAL_ENV="$work/$name"
    # From the file, since the dependencies of a package that is named are not "direct" to uv.
    # shellcheck disable=SC2046,SC2086
    uv pip install -q --resolution "$resolution" -r pyproject.toml $(printf -- '--extra %s ' $extras)
    uv pip install -q --compile-bytecode . httpx hypothesis
    "$work/$name/bin/python" --version
    uv pip freeze -q | tr '\n' ' '
    "$work/$name/bin/python" -m pytest -q -p no:cacheprovider "$@"
}

for which in ${*:-lowest newest}; do
    case $which in
    lowest)
        oldest=$(sed -n 's/^requires-python = ">=\(.*\)"/\1/p' pyproject.toml)
        smoke lowest "$oldest" lowest-direct "postgresql testing cluster pettingzoo openspiel" \
            tests/simulation/test_cluster.py tests/adapters/test_pettingzoo.py \
            tests/adapters/test_openspiel.py
        ;;
    newest)
        if [ -z "${NEWEST_PYTHON:-}" ] && command -v micromamba >/dev/null; then
            micromamba create -q -y -p "$work/python" -c conda-forge python
            NEWEST_PYTHON=$work/python/bin/python
        fi
        smoke newest "${NEWEST_PYTHON:-python3}" highest \
            "postgresql testing"
        ;;
    *)
        echo "Give lowest or newest, not $which." >&2
        exit 2
        ;;
    esac
done
