"""What must stay true of stored things on a `Server`. Every page is drawn in both languages.

A `record` is from `Release.record`, and a `table` is an address: the record's own name, or where
its upload led. Only `check_table`, `check_table_unchanged`, `check_program` and an `exact` replay
need the rules to be as they were.
"""

import html
import re

from tests.releases.checks import check_next_run, check_unchanged, steps_of
from tests.releases.showing import assert_holds
from tests.releases.visiting import (
    decision_at,
    deck_on,
    files_in,
    get,
    log_on,
    match_at,
    move,
    options_on,
    post,
    tables_in,
    tyrant_on,
)
from tests.server import Player, eventually

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


def pages(server, address, **query):
    """The page in each language."""
    drawn = {lang: get(server, address, lang=lang, **query).text for lang in ("ja", "en")}
    for lang, page in drawn.items():
        assert f'<html lang="{lang}">' in page, address
    return drawn


def assert_says(page, *texts):
    said = html.unescape(page)
    assert [text for text in texts if text not in said] == []


def check_lists(server, release):
    """The home page, and “My tables and campaigns”."""
    tables, campaigns = release.records("tables"), release.records("kept_campaigns")
    running = [table for table in tables if not table["standing"]["outcome"]]
    for address, listed in (("/", running), ("/keep", tables)):
        for page in pages(server, address).values():
            for table in listed:
                assert_says(page, f'"{table["name"]}"', table["title"])
            for campaign in campaigns:
                assert_says(page, f"campaign={campaign['name']}", campaign["title"])


def check_table_unchanged(server, table, record):
    check_unchanged(match_at(server, table), record)


def check_table(server, table, record):
    """All that holds while the rules are as they were. A running table is played on."""
    check_table_unchanged(server, table, record)
    check_table_page(server, table, record)
    if record["standing"]["outcome"]:
        check_replay(server, table, record)
    else:
        check_table_plays_on(server, table)


def check_table_page(server, table, record):
    """The whole log in words, the open decision or the ending, and what people said and marked."""
    match = match_at(server, table)
    people = record.get("people", range(match.players))
    seat = match.decision.seat if match.decision else people[0]
    log, drawn = match.log(seat), pages(server, table, log="all")
    for page in drawn.values():
        lines = log_on(page)
        assert list(lines) == list(range(len(log)))
        for entry, line in zip(log, lines.values(), strict=True):
            assert line.strip() not in ("", entry["key"]), f"{entry} is not put in words"
            assert "{" not in line, line
        assert_says(page, *record.get("names", ()), *record.get("chat", ()))
        if match.decision:
            assert options_on(page) == {option.id for option in match.decision.options}
        else:
            assert f'data-outcome="{record["standing"]["outcome"]["reason"]}"' in page
        if "guess" in record:
            assert re.search(rf'id="piece-guess"[^>]*aria-label="\D*{record["guess"]}\D*"', page)
    for english, japanese in zip(*(log_on(drawn[x]).values() for x in ("en", "ja")), strict=True):
        assert english != japanese
        assert JAPANESE.search(japanese), japanese


def check_table_plays_on(server, table):
    """Takes back the last answer if that is allowed, then gives the first on offer."""
    match = match_at(server, table)
    if match.can_undo:
        post(server, f"{table}/undo", {"decision": decision_at(server, table)})
        match.undo()
        assert match_at(server, table).view(None) == match.view(None)
    move(server, table, option := match.decision.options[0].id)
    match.play(option)
    log = match.log(None)
    assert match_at(server, table).log(None)[: len(log)] == log


def check_replay(server, table, record, steps=None, exact=True):
    """Each of these steps is drawn, and is a position of the real play: if `exact`, its own."""
    first, last = record["first_step"], record["standing"]["steps"]
    if first:  # A step of the lesson, whose views were not recorded.
        for page in pages(server, f"{table}/replay", step=first // 2).values():
            assert f"{first // 2} / {last}" in page
            assert not exact or len(options_on(page)) == 1
    for step in steps or (first, first + (last - first) // 2, last - 1):
        for page in pages(server, f"{table}/replay", step=step).values():
            assert f"{step} / {last}" in page
            assert not exact or options_on(page) == {record["moves"][step - first]}
        really = steps_of(_position(server, table, step), record)
        assert really, f"{record['name']}: what step {step} shows never happened"
        assert not exact or step in really, f"{record['name']}: step {step} shows step {really}"
    for page in pages(server, f"{table}/replay", step=last, seat=0).values():
        assert f'data-outcome="{record["standing"]["outcome"]["reason"]}"' in page
        assert max(log_on(page)) + 1 == len(record["sights"]["0"]["log"])


def _position(server, table, step):
    """The spectator's view at a step of the replay, from the table that plays on from there."""
    branch = post(server, f"{table}/branch", {"step": step})
    view = match_at(server, branch).view(None)
    post(server, f"{branch}/delete")
    return view


def check_review(server, table):
    """Through to its graph, which runs to the last step."""
    eventually(lambda: "<progress" not in get(server, f"{table}/review").text, 120)
    drawn = pages(server, f"{table}/review")
    for page in drawn.values():
        points = re.search('id="chances".*?<polyline points="(.*?)"', page, re.S)[1].split()
        assert len(points) > 2
    assert JAPANESE.search(re.search("<h2.*?</h2>", drawn["ja"])[0])


def check_campaign(server, campaign, record):
    """`campaign` is its id on this server."""
    form = f"/games/{record['game']}/new"
    for page in pages(server, form, campaign=campaign).values():
        assert_says(page, record["title"], *record["names"])
    table = post(server, form, {"campaign": campaign})
    assert_says(get(server, table).text, *record["names"])
    check_next_run(match_at(server, table), record)
    post(server, f"{table}/delete")  # The home page has room for only so many.


def check_program(server, record):
    """A program's token still holds its seat, and the decision's id is still good."""
    player = Player(server.http, record["name"], record["token"])
    assert_holds(player.get(), record["answer"], record["name"])
    assert len(player.move()["log"]) >= len(record["answer"]["log"])
    assert player.my_turn()["decision"]["id"] != record["answer"]["decision"]["id"]


def check_pack(server, release, record):
    """Its own cards are drawn, and it exports the cells that it did."""
    address, rows = record["name"], record["rows"]
    for page in pages(server, "/packs").values():
        assert_says(page, address, record["title"])
    drawn = pages(server, address, table=record["table"])
    for row in rows:
        assert_says(drawn["en"], f'id="row-{row["id"]}"', row["name"])
        assert_says(drawn["ja"], f'id="row-{row["id"]}"', row["name_ja"])
    editor = f"{address}/tables/{record['table']}"
    for page in pages(server, editor, row=rows[-1]["id"]).values():
        assert_says(page, rows[-1]["effect"])
    then, now = release.read(record["exports"]["csv"]), get(server, f"{address}/export/csv").content
    assert_holds(_cards_in(now), _cards_in(then), address)
    if row := record["pictured"]:
        served = get(server, re.search(f'"(/pictures/[^"]*/{row})"', drawn["en"])[1]).content
        assert served in files_in(then).values()
        assert served in files_in(now).values()


def _cards_in(export):
    """pack.csv is left out, since it names the format."""
    return {name: rows for name, rows in tables_in(export).items() if name != "pack.csv"}


def check_deck(server, record):
    for page in pages(server, record["name"]).values():
        assert_says(page, record["title"], 'id="play"')  # Only a legal deck can be played.
        assert deck_on(page) == record["cards"]


def check_notebook(server, record):
    for page in pages(server, record["name"]).values():
        assert_says(page, record["title"], *record["baddies"], f'id="entry-{record["days"]}"')
        assert tyrant_on(page) == record["tyrant"]
