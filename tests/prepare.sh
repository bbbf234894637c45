#!/bin/sh
# Finds or installs what the tests need besides Python: Chromium, a Japanese font,
# PostgreSQL and nginx.
set -eu
bin=$1

has_chromium() {
    "$bin/python" -c 'from tests.browser.driving import find_chromium as f; exit(not f())'
}

missing=""
fc-list :lang=ja 2>/dev/null | grep -q . || missing="$missing fonts-noto-cjk"
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ||
    missing="$missing postgresql"

install() {
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

if { [ -n "$missing" ] || ! has_chromium; } && command -v apt-get >/dev/null; then
    [ "$(id -u)" = 0 ] && as_root="" || as_root=sudo
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    install $missing
    # Only Debian has this lighter build; elsewhere Playwright brings its own.
    has_chromium || install chromium-headless-shell || true
fi
# Unpacked rather than installed, which would start a web server on port 80.
if ! PATH="$bin:$PATH:/usr/sbin" command -v nginx >/dev/null && command -v apt-get >/dev/null; then
    (cd "$bin/.." && apt-get download -qq nginx && dpkg -x nginx_*.deb nginx && rm nginx_*.deb &&
        ln -s ../nginx/usr/sbin/nginx bin/nginx) || echo "The test of nginx will be skipped."
fi
has_chromium || "$bin/playwright" install --only-shell chromium
