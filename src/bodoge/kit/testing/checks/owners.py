"""What owners' cards rest on: the manual controls, and a trial for each card."""

from pathlib import Path
from random import Random

import pytest

from bodoge import bots
from bodoge.bots.trials import MOST_SHOWN, try_out
from bodoge.effects.manual import BY_HAND, BY_HAND_SETTING, CHANGE, DONE
from bodoge.effects.patterns import blank
from bodoge.engine import Match, Option
from bodoge.kit.testing.checks.base import Checks, saved_on_failure
from bodoge.kit.testing.playing import question
from bodoge.language import LANGUAGES
from bodoge.matches import load, new_match
from bodoge.packs import starter_pack
from bodoge.ui.speaker import Speaker

GAMES, DECISIONS = 12, 400
_EAGERNESS = 0.4


class OwnerChecks(Checks):
    def test_every_manual_control_can_be_used_and_play_goes_on(self, tmp_path: Path) -> None:
        controls = starter_pack(self._info).schema.vocabulary.controls
        if controls is None:
            pytest.skip(f"{self.game} has no manual controls")
        unused, counts = set(controls.changes), self._info.players
        if not getattr(starter_pack(self._info).content, "keywords", None):
            unused = {draft for draft in unused if blank("@keywords") not in draft}
        for seed in range(GAMES):
            options = {BY_HAND_SETTING.name: True}
            match = new_match(self.game, counts[seed % len(counts)], seed=seed, options=options)
            random, bot = Random(seed), bots.bot("quick", seed=seed)
            with saved_on_failure(match, tmp_path):
                while match.decision is not None and match.steps < DECISIONS:
                    match.play(_by_hand(match, unused, random) or bot.choose(match))
                assert load(match.save()).events() == match.events()
                for say in (Speaker(match, lang) for lang in LANGUAGES):
                    assert all(say.say(f"log.{e[0]}", e[3]) for e in match.events())
            if not unused:
                return
        assert not unused, f"These controls were never on offer: {sorted(unused)}"

    def test_every_starter_card_comes_up_when_it_is_put_at_hand(self) -> None:
        self._need("trials")
        pack = starter_pack(self._info)
        rows = list(pack.rows)
        batches = (rows[at : at + MOST_SHOWN] for at in range(0, len(rows), MOST_SHOWN))
        notices = [notice for batch in batches for notice in try_out(pack, 1, batch)]
        assert not notices, [each.say("en", self._info.messages) for each in notices]


def _by_hand(match: Match, unused: set[str], random: Random) -> Option | None:
    """The next answer of someone who tries each control, or None where a bot may as well move."""
    decision = question(match)
    options = decision.options
    if options[-1] is BY_HAND:
        return BY_HAND if random.random() < _EAGERNESS else None
    if options[0] is not DONE:
        return None
    among = list(options[1:])
    if decision.prompt == "manual":
        among = [each for each in options if each.kind == CHANGE.kind]
        among = [each for each in among if each.arg in unused] or random.choice([among, []])
    option = random.choice(among or [DONE])
    unused.difference_update(option.args if option.kind == CHANGE.kind else ())
    for say in (Speaker(match, lang) for lang in LANGUAGES):
        assert say.prompt(decision)
        assert say.label(decision, option), f"{option} is blank in {say.lang}"
    return option
