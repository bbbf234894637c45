"""Everything can be said in both languages, and every rule has a test."""

import inspect
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pytest

from bodoge.engine import GameInfo, Match
from bodoge.kit.testing.checks.base import Checks, saved_on_failure
from bodoge.kit.testing.comparing import assert_same
from bodoge.kit.testing.playing import positions, question
from bodoge.language import LANGUAGES, holes
from bodoge.matches import new_match
from bodoge.packs import Named, starter_pack
from bodoge.ui.rulebook import chapters
from bodoge.ui.speaker import Speaker


class WordChecks(Checks):
    def test_everything_is_json_and_can_be_said_in_both_languages(
        self, players: int, tmp_path: Path
    ) -> None:
        for bot in ("random", "quick"):
            match = new_match(self.game, players, seed=9)
            speakers = [Speaker(match, lang) for lang in LANGUAGES]
            asked: Counter[str] = Counter()
            with saved_on_failure(match, tmp_path), _naming_what_is_missing():
                for _ in positions(match, bot):
                    prompt = question(match).prompt
                    asked[prompt] += 1
                    if asked[prompt] <= 10:
                        _say_the_decision(match, speakers)
                _say_the_log(match, speakers)

    def test_every_message_has_both_languages_with_the_same_holes(self) -> None:
        messages = self._info.messages
        for key, text in messages.texts.items():
            assert text.en, f"The message {key} has no English"
            assert text.ja, f"The message {key} has no Japanese"
            en, ja = ({name for _, name, _ in holes(template)} - {None} for template in text)
            assert en == ja, f"The message {key} has the holes {en} in English, {ja} in Japanese"
        for setting in self._info.rules.settings:
            choices = (f"choice.{setting.name}.{choice}" for choice in setting.choices)
            for key in (f"setting.{setting.name}", *choices):
                assert key in messages, f"There is no message {key}"

    def test_every_starter_card_is_named_and_worded_in_both_languages(self) -> None:
        pack = starter_pack(self._info)
        for row in pack.rows.values():
            if isinstance(row, Named):
                assert row.name.en, f"{row.id} has no English name"
                assert row.name.ja, f"{row.id} has no Japanese name"
            en, ja = (pack.text_of(row.id, lang) for lang in LANGUAGES)
            assert bool(en) == bool(ja), f"{row.id} has a text in one language only"
            assert not re.search("[a-z]{4}", ja), f"English in the Japanese of {row.id}: {ja}"

    def test_every_rule_is_on_the_rules_page_and_cited_by_a_test(self) -> None:
        if not (rules := _rule_ids(self._info)):
            pytest.skip(f"{self.game} has no rules page")
        prefix = min(rules).partition("-")[0]
        stray = rules ^ {f"{prefix}-{number}" for number in range(1, len(rules) + 1)}
        assert not stray, f"Rules must be numbered from {prefix}-1 with no gap: {sorted(stray)}"
        folder = self.folder or Path(inspect.getfile(type(self))).parent
        tests = " ".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
        numbers = re.findall(rf"(?i){re.escape(prefix)}[-_]([0-9]+)", tests)
        cited = {f"{prefix}-{number}" for number in numbers}
        assert rules <= cited, f"No test in {folder} cites {sorted(rules - cited)}"
        assert cited <= rules, f"Tests cite {sorted(cited - rules)}, which the rules page lacks"


def _rule_ids(game: GameInfo) -> set[str]:
    return {rule.id for chapter in chapters(game) for rule in chapter.rules}


@contextmanager
def _naming_what_is_missing() -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        error.add_note(f"If {error} is a message's key or one of its holes, see locale/.")
        raise


def _say_the_decision(match: Match, speakers: list[Speaker]) -> None:
    decision = question(match)
    view = match.view(decision.seat)
    assert_same(view, json.loads(json.dumps(view)), "The view changes on its way through JSON")
    recap, refusals = match.game.rules.recap(match.table), match.refusals().values()
    for say in speakers:
        said = [
            say.prompt(decision) + say.detail(decision),
            say.say(f"recap.{recap.key}", recap.values),
        ]
        said += [say.label(decision, option) for option in decision.options]
        said += map(say.refusal, refusals)
        assert all(said), f"Something of {decision.prompt!r} is blank in {say.lang}: {said}"


def _say_the_log(match: Match, speakers: list[Speaker]) -> None:
    rules = _rule_ids(match.game)
    for key, rule, _, values in match.events():
        stored = msgspec.json.decode(msgspec.json.encode(values))
        assert_same(json.loads(json.dumps(values)), stored, f"The event {key} is not plain JSON")
        if rule and rules:
            assert rule in rules, f"The event {key} cites {rule}, which the rules page lacks"
        assert all(say.say(f"log.{key}", values) for say in speakers), f"log.{key} is blank"
    assert match.outcome is not None
    ending = f"reason.{match.outcome.reason}"
    assert all(say(ending) for say in speakers), f"{ending} is blank"
