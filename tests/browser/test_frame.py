"""The frame that all games share, tried on Leviath."""

import re

import pytest
from playwright.sync_api import expect

import bodoge
from bodoge.kit.testing import finish, offered
from bodoge.ui.lesson import lesson_of
from tests.browser.driving import Tabletop
from tests.browser.test_every_screen import english_in, serious_findings
from tests.server import Server

expect.set_options(timeout=30_000)


def hunt(players=2):
    """The kaiju has hidden, and the first human is to move."""
    match = bodoge.new_match("leviath", players, seed=3)
    match.play(match.decision.options[0])
    return match


def start(tabletop, game, **fields):
    window = tabletop.visit(f"/games/{game}/new")
    for name, value in {"speed": "instant", **fields}.items():
        field = window.page.locator(f'[id="{name}"]')
        if name.startswith("seat"):
            with window.page.expect_response("**/new?*"):
                field.select_option(value)
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    window.page.click("#start")
    window.page.wait_for_url("**/tables/**")
    return window


def test_a_killed_server_comes_back_with_the_table_where_it_stood(browser, tmp_path):
    with Server(tmp_path / "データ") as server:
        tabletop = Tabletop(server, browser)
        window = tabletop.visit()
        window.page.click('[data-play="leviath"]')
        window.click(window.offered()[0])
        before = window.offered()
        server.kill()
        server.start()
        window.page.wait_for_selector("body:not(.offline)")
        assert window.offered() == before
        other_browser = tabletop.visit()
        other_browser.page.click(".continue a")
        assert other_browser.offered() == before
        window.click(before[0])
        tabletop.close()


def test_undo_takes_a_click_back_and_says_when_it_cannot(tabletop):
    window = tabletop.open(hunt(), seat=1)
    before = window.offered()
    window.page.hover("#undo")
    expect(window.page.locator("#tip")).to_contain_text("Undo stops")
    step = next(option for option in before if option.startswith("ship:"))
    window.click(step)
    window.page.click('[data-action="undo"]')
    window.page.wait_for_selector(f'[data-option="{step}"]')
    assert window.offered() == before


def test_a_double_click_answers_once(tabletop):
    match = hunt()
    window = tabletop.open(match, seat=1)
    moves = []
    window.page.on("request", lambda request: moves.append(request.url.endswith("/move")))
    window.page.locator("[data-option]").first.evaluate(
        "piece => [1, 2].forEach(() => piece.dispatchEvent(new Event('click', {bubbles: true})))"
    )
    window.settle()
    assert sum(moves) == 1


def test_a_tap_outside_a_question_declines_it_unless_it_is_half_of_a_double_tap(tabletop):
    window = tabletop.open(hunt(), seat=1)
    before = window.offered()
    still_open = window.page.locator("[data-option]").first.evaluate(
        """piece => {
            const [dialog, at] = [document.getElementById('loss'), {bubbles: true, detail: 1}];
            piece.dataset.loss = 'Sure?';
            delete piece.dataset.lift;
            return [[piece, 1], [dialog, 1], [dialog, 50]].map(([target, clientX]) => {
                target.dispatchEvent(new PointerEvent('pointerdown', {pointerType: 'touch'}));
                target.dispatchEvent(new MouseEvent('click', {...at, clientX}));
                return dialog.open;
            });
        }"""
    )
    assert (still_open, window.offered()) == ([True, True, False], before)


def test_a_part_that_is_sent_again_is_shown_whole_wherever_it_goes_and_whatever_was_done(tabletop):
    part = '<section id="part"><b data-option="a">A</b></section>'
    shown = tabletop.visit("/").page.evaluate(
        """async part => {
            const { show } = await import(new URL('morph.js', document.scripts[0].src));
            const within = tag => {
                show(`<div id="live"><${tag}>${part}</${tag}></div>`);
                return document.getElementById('part').outerHTML;
            };
            const shown = ['main', 'main', 'aside', 'aside'].map(within);
            delete document.querySelector('#part b').dataset.option;
            return [...shown, within('aside')];
        }""",
        part,
    )
    assert shown == [part] * 5


def test_a_game_is_played_by_keyboard_alone(tabletop):
    window = tabletop.open(hunt(), seat=1)
    page = window.page
    while not page.evaluate("document.activeElement.dataset.option"):
        page.keyboard.press("Tab")
    for _ in range(8):
        asked = page.get_attribute("#live", "data-decision")
        if not page.evaluate("document.activeElement.dataset.option"):
            page.keyboard.press("Enter")  # Lifts a piece that has several options.
        page.keyboard.press("Enter")
        if page.locator("#loss[open]").count():
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        playable = ":is([data-option], .legal[data-lift]):focus"
        page.wait_for_selector(f'#live:not([data-decision="{asked}"]) {playable}')
    assert page.locator(".log li").count() > 8


def test_a_shared_device_sends_nothing_private_until_the_cover_is_lifted(tabletop):
    window = start(tabletop, "leviath", seat0="me", name0="<i>Kai</i>", name1="Ann")
    page = window.page
    expect(page.locator("#curtain")).to_contain_text("Pass the device to <i>Kai</i>")
    assert window.offered() == []
    window.hand_over()
    window.click(window.offered()[0])
    expect(page.locator(".ask b")).to_have_text("Next: Ann")
    page.dblclick("#hand-over")
    expect(page.locator("#curtain")).to_contain_text("Pass the device to Ann")
    assert page.get_attribute("#live", "data-seat") == ""
    assert not page.locator(".board, .dock, #tip:popover-open").count()
    page.click('[popovertarget="menu"]')
    with page.expect_websocket() as reconnected:
        page.select_option("#speed", "fast")
    assert "seat=&" in reconnected.value.url
    page.keyboard.press("Escape")
    window.hand_over()
    page.wait_for_selector('#live[data-seat="1"] [data-option]')
    page.reload()
    expect(page.locator("#curtain")).to_be_visible()


def test_a_hint_lights_its_options_and_is_off_between_people(tabletop):
    page = tabletop.open(hunt(), seat=1).page
    page.click("#ask-hint")
    expect(page.locator("#hint li").first).to_contain_text(re.compile(r"\d+% to win"))
    for advice in page.locator("#hint li").all():
        advice.hover()
        expect(page.locator("#marks .pin")).to_have_count(advice.locator(".steps .pin").count())
        assert page.locator("[data-hinted]").count()
    shared = start(tabletop, "leviath", seat0="me").page
    assert shared.locator("#ask-hint").count() == 0
    assert shared.request.post(f"{shared.url}/hint").json()["error"]["code"] == "no_hints"


def test_conceding_ends_the_game_and_a_rematch_changes_sides(tabletop):
    window = tabletop.open(hunt(), seat=1)
    window.page.on("dialog", lambda dialog: dialog.accept())
    window.page.click('[popovertarget="menu"]')
    window.page.click('[data-action="concede"]')
    expect(window.page.locator(".who")).to_have_text("Defeat")
    expect(window.page.locator("#again")).to_contain_text("as Kaiju")
    window.page.click("#again")
    window.page.wait_for_selector('#live[data-seat="0"] [data-option]')


def test_a_finished_game_is_reviewed_replayed_and_played_on_from(tabletop):
    window = tabletop.open(finish(hunt(), seed=2), seat=1, lang="ja")
    page = window.page
    table = page.url
    page.click('a[href$="/review"]')
    page.wait_for_selector("#chances polyline", state="attached")
    assert not english_in(page)
    assert not serious_findings(page)
    page.goto(f"{table}/replay?step=1&seat=1")
    assert len(window.offered()) == 1
    expect(page.locator(".ask > b")).to_contain_text("人間1の選択")
    page.click("#next")
    expect(page.locator(".who")).to_contain_text("2 /")
    page.click("#back")
    expect(page.locator(".who")).to_contain_text("1 /")
    page.click("#branch")
    page.wait_for_selector("#live[data-table]", state="attached")
    assert page.url != table
    assert set(window.offered()) == set(offered(hunt()))


def test_a_replay_with_all_revealed_shows_the_kaiju_on_a_humans_turn(tabletop):
    page = tabletop.open(finish(hunt(), seed=2), seat=1).page
    table = page.url
    for seat, shown in (("", 1), ("1", 0)):
        page.goto(f"{table}/replay?step=1&seat={seat}")
        assert page.locator("#piece-kaiju").count() == shown


def test_a_running_game_has_no_replay_or_review(tabletop):
    page = tabletop.open(hunt(), seat=1).page
    for path in ("replay", "review"):
        assert page.request.get(f"{page.url}/{path}").json()["error"]["code"] == "not_over"


def test_bots_are_paced_and_pieces_move(tabletop):
    window = tabletop.open(hunt(), seat=1, motion=True)
    window.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...given) {
                window.moved = this.dataset.key;
                return animate.apply(this, given);
            };
        }"""
    )
    window.click(next(option for option in window.offered() if option.startswith("ship:")))
    assert window.page.evaluate("window.moved")
    window.page.click('[popovertarget="menu"]')
    window.page.select_option("#speed", "instant")
    window.page.wait_for_selector('#live[data-slowness="0.0"]', state="attached")


def test_enter_that_confirms_japanese_input_submits_nothing(tabletop):
    page = tabletop.visit("/games/leviath/new").page
    pressed = """(field, how) => field.dispatchEvent(new KeyboardEvent('keydown',
        {key: 'Enter', bubbles: true, cancelable: true, ...how}))"""
    goes_through = [
        page.locator("#title").evaluate(pressed, how)
        for how in ({"isComposing": True}, {"keyCode": 229}, {"keyCode": 13})
    ]
    assert goes_through == [False, False, True]


@pytest.mark.parametrize("game", ["dead-cells", "warhammer-quest"])
def test_a_campaign_is_offered_first_and_goes_on_with_another_party(tabletop, game):
    window = start(tabletop, game, title=f"Our {game}")
    page = window.page
    window.settle()
    page.request.post(f"{page.url}/concede")
    page.wait_for_selector("#again")
    page.goto("/")
    first = page.locator("main a").first
    expect(first).to_contain_text(f"Our {game}")
    first.click()
    assert not serious_findings(page)
    page.click("#party a")
    page.click('[name="players"][value="3"]')
    page.wait_for_selector("#seat2")
    page.click("#start")
    assert window.offered()
    assert page.locator(".side .seat").count() == 3


def test_the_home_page_is_accessible_in_japanese_and_the_link_changes_language(tabletop):
    page = tabletop.visit("/", "ja", phone=True).page
    assert not serious_findings(page)
    page.click("[data-language]")
    expect(page.locator("h1")).to_have_text("What shall we play?")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/games/chess/new", 404),
        ("/tables/nothing", 404),
        ("/faces/x", 404),
        ("/pictures/x/y", 404),
    ],
)
def test_a_wrong_address_gets_a_plain_page(server, path, status):
    response = server.http.get(path, headers={"accept": "text/html"})
    assert response.status_code == status
    assert "That did not work" in response.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"players": "9"}, "2 to 5 players"), ({"seat0": "wizard"}, "no bot"), ({"pack": "x"}, "")],
)
def test_a_bad_new_table_names_its_cause(server, fields, cause):
    response = server.http.post("/games/leviath/new", data=fields, headers={"accept": "text/html"})
    assert 400 <= response.status_code < 500
    assert re.search(f'role="alert">[^<]*{cause}', response.text)


def test_the_keyboard_keeps_its_place_from_a_lesson_move_to_next(tabletop):
    steps = lesson_of(bodoge.catalog()["leviath"]).steps
    number = next(n for n, step in enumerate(steps) if step.play and not steps[n + 1].play)
    page = tabletop.visit(f"/games/leviath/learn?step={number}").page
    page.locator("[data-option]").first.press("Enter")
    expect(page.locator("#next")).to_be_focused()


def test_the_recap_stays_until_one_acts_and_is_heard_unless_muted(tabletop):
    match = hunt()
    match.play("done")
    window = tabletop.open(match, seat=1, phone=True)
    page = window.page
    listen = """() => {
        const start = AudioScheduledSourceNode.prototype.start;
        window.heard = 0;
        AudioScheduledSourceNode.prototype.start = function (...at) {
            window.heard++;
            start.apply(this, at);
        };
    }"""
    page.evaluate(listen)
    window.click(next(option for option in window.offered() if option.startswith("discard:")))
    while "Turn 1" in page.inner_text(".when"):
        window.click(window.offered()[0])
    page.wait_for_function("() => window.heard")
    told = page.inner_text("#recap ol")
    page.tap('[popovertarget="menu"]')
    page.uncheck("#sound")
    page.reload()
    page.evaluate(listen)
    assert page.inner_text("#recap ol") == told
    window.click(next(option for option in window.offered() if option.startswith("ship:")))
    assert page.inner_text("#recap ol") != told
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    assert not page.evaluate("window.heard")
