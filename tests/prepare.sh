#!/bin/sh
# Finds or installs what the tests need besides Python: Chromium, a Japanese font and PostgreSQL.
set -eu
bin=$1

has_chromium() {
    "$bin/python" -c 'from tests.browser.driving import find_chromium as f; exit(not f())'
}

missing=""
has_chromium || missing="$missing chromium"
fc-list :lang=ja 2>/dev/null | grep -q . || missing="$missing fonts-noto-cjk"
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ||
    missing="$missing postgresql"

if [ -n "$missing" ] && command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
fi
has_chromium || "$bin/playwright" install chromium
