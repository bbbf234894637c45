"""A person at a `Server`'s pages, without a browser."""

import csv
import html
import io
import re
import zipfile

import bodoge


def get(server, address, **query):
    return _answered(server.http.get(address, params=query, headers={"accept": "text/html"}))


def post(server, address, fields=None, files=None):
    """Sends a form, and returns the address that it leads to, if any."""
    response = server.http.post(address, data=fields, files=files, follow_redirects=False)
    return _answered(response, 200, 204, 303).headers.get("location")


def upload(server, data):
    """Brings a table or campaign to the server."""
    return post(server, "/keep/upload", files={"file": ("kept.bodoge", data)})


def match_at(server, table):
    return bodoge.load(get(server, f"{table}/download").content)


def decision_at(server, table):
    return re.search('data-decision="(.*?)"', get(server, table).text)[1]


def move(server, table, option):
    post(server, f"{table}/move", {"decision": decision_at(server, table), "option": option})


def campaigns_of(server):
    """Their ids, the latest first."""
    return re.findall('/campaigns/([^/"]+)/download', get(server, "/keep").text)


def options_on(page):
    return set(map(html.unescape, re.findall('data-option="(.*?)"', page)))


def log_on(page):
    """The text of each line, by its number."""
    lines = re.findall(r'<li id="line-(\d+)"[^>]*>(.*?)(?:<a class="rule".*?)?</li>', page, re.S)
    return {int(number): html.unescape(re.sub("<.*?>", "", line)) for number, line in lines}


def deck_on(page):
    held = re.findall(r'id="held-(.*?)".*?<b>(\d+)</b>\s*<button', page, re.S)
    return {card: int(copies) for card, copies in held}


def tyrant_on(page):
    """The lab notebook's sheet, but for what is put in the reader's language."""
    facts = "hp|attack|defence|initiative|types|dice|area"
    return dict(re.findall(f'id="tyrant-({facts})">(.*?)<', page))


def files_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def tables_in(data):
    """The rows of each CSV file in an exported pack."""
    return {
        name: list(csv.DictReader(io.StringIO(text.decode("utf-8-sig"), newline="")))
        for name, text in files_in(data).items()
        if name.endswith(".csv")
    }


def _answered(response, *statuses):
    status = response.status_code
    assert status in (statuses or [200]), f"{response.url}: {status} {response.text[-1500:]}"
    return response
