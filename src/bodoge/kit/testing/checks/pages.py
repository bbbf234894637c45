"""The board and the lesson, as far as they can be judged without a browser."""

import re
from html import unescape
from pathlib import Path

from bodoge.kit.testing.checks.base import Checks, saved_on_failure
from bodoge.kit.testing.playing import offered, question
from bodoge.language import LANGUAGES
from bodoge.ui.lesson import lesson_of
from bodoge.viewing.alone import render_alone


class PageChecks(Checks):
    def test_the_page_offers_just_the_options_in_both_languages(self, tmp_path: Path) -> None:
        self._need("screen")
        for match in self._stops(self._info.players[-1], 3):
            with saved_on_failure(match, tmp_path):
                for lang in LANGUAGES:
                    page = render_alone(match, question(match).seat, lang)
                    shown = set(map(unescape, re.findall('data-option="(.*?)"', page)))
                    unshown = self._info.part("screen").SCREEN.for_programs
                    stray = shown ^ set(offered(match)).difference(unshown)
                    assert not stray, f"The page and the decision disagree on {sorted(stray)}"

    def test_the_lesson_can_be_played_through(self) -> None:
        self._need("lesson")
        lesson = lesson_of(self._info)
        assert lesson is not None
        for number, step in enumerate(lesson.steps):
            key = f"lesson.{step.key}"
            assert key in self._info.messages, f"There is no message {key}"
            if step.play:
                match = lesson.at(number)
                can_play = question(match).seat == lesson.seat and step.play in offered(match)
                assert can_play, f"At {key} the learner is not offered {step.play}: {match}"
        assert lesson.at(len(lesson.steps)).decision, "The lesson leaves no game to play on"
