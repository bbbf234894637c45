"""Someone at a table, with no browser: reads the real page, presses its controls, and counts."""

import json
from collections import Counter
from html.parser import HTMLParser

from bodoge.engine import only, story
from bodoge.kit.testing import quick_choice
from bodoge.ui.board import Board
from bodoge.ui.table_page import render_table
from bodoge.ui.templating import environment
from bodoge.viewing.orders import answer_by, follow_ups, standing_orders
from bodoge.viewing.sights import sight_of

KINDS = ("option", "plan", "follow", "pick", "commit")


class Controls(HTMLParser):
    """Each is the attributes of an element, such as ``{"data-plan": '["a","b"]', …}``."""

    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, _, attributes):
        attributes = dict(attributes)
        if any(f"data-{kind}" in attributes for kind in KINDS):
            self.found.append(attributes)


class Person:
    """Plays `seats` with the usual standing orders, or with `orders`. Quick bots play the rest."""

    def __init__(self, match, seats=(0,), orders=None, lang="en"):
        usual = [order.id for order in standing_orders(match.game) if order.standing]
        self.match, self.lang = match, lang
        self.orders = dict.fromkeys(seats, usual if orders is None else orders)
        self.bots = frozenset(range(match.players)) - set(seats)
        self.answers = Counter()  # By prompt.
        self._moved = 0  # How many events had been told before their last move.
        self._wait()

    def board(self, seat=None):
        match = self.match
        if seat is None:
            seat = match.decision.seat if match.decision else min(self.orders)
        sight = sight_of(match, seat, self.bots)
        sight.orders = frozenset(self.orders.get(seat, ()))
        sight.since = len(sight.events) - story.seen_since(match, self._moved, only(seat))
        return Board(match.game, match.pack, self.lang, sight)

    def page(self, seat=None):
        return render_table(environment(), "table.html", self.board(seat))

    def controls(self, kind):
        return [each for each in Controls(self.page()).found if f"data-{kind}" in each]

    def press(self, control, picks=()):
        """One answer: an option's id, or a control, after the `picks` that it commits."""
        match, seat = self.match, self.match.decision.seat
        self.answers[match.decision.prompt] += 1
        control = {"data-option": control} if isinstance(control, str) else control
        if order := control.get("data-follow", ""):
            options = [answer_by(match, [order], self.bots)]
        elif "data-option" in control:
            options = [control["data-option"]]
        else:
            lists = [pick["data-pick"] for pick in picks]
            lists.append(control.get("data-plan") or control["data-commit"])
            options = [option for listed in lists for option in json.loads(listed)]
        then = story.told(match)
        match.play(options[0])
        self._follow(seat, options[1:], order)
        if story.seen_since(match, then, only(seat)):
            self._moved = then
        self._wait()

    def _follow(self, *given):
        for option in follow_ups(self.match, self.orders, self.bots, *given):
            self.match.play(option)

    def _wait(self):
        self._follow()
        while self.match.decision and self.match.decision.seat in self.bots:
            self.match.play(quick_choice(self.match))
            self._follow()
