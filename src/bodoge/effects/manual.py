"""Manual controls. A change by hand is a verb of the game, put together by ordinary answers."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from bodoge.effects.context import Context
from bodoge.effects.counted import SIGNED_COUNT
from bodoge.effects.grammar import tokens
from bodoge.effects.matching import COUNTED_BY
from bodoge.effects.patterns import blank, with_blanks
from bodoge.effects.terms import Term
from bodoge.effects.vocabulary import Vocabulary
from bodoge.engine import Decision, Match, Option, OptionKind, Setting

BY_HAND = OptionKind("by_hand")[()]
"""Goes last among a prompt's options, where bots know to leave it out."""
DONE = OptionKind("done")[()]
CHANGE = OptionKind("change")  # A verb with blanks.
FILL = OptionKind("fill")  # What goes in the next blank.
PROMPTS = frozenset({"carry_out", "manual", "fill"})

BY_HAND_SETTING = Setting("by_hand", False)
UNENFORCED = "by hand"
"""The tag of the verb that leaves a card's text to the players."""

AMOUNTS = range(1, 11)
CHANGES = (*range(-5, 0), *range(1, 6))
MOST_BLANKS = 12


class Controls:
    """Each verb as a control, and the verb ``by hand``. A game subclasses it to say what fits.

    Make it once the game's own verbs are registered.
    """

    fills: Mapping[str, Sequence[str]] = {}
    """What is offered for a hole of each sort, if not all its terms. A lone one goes unasked."""
    lasting = "this _period: {}"
    """What a verb that stands is written under."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        vocabulary.controls = self

        @vocabulary.verb(
            "by hand",
            "carry out the text by hand",
            "テキストを手動で処理する",
            tags=[UNENFORCED],
            stands=UNENFORCED,
            happens=True,
            by_hand=False,
            check=lambda tables, row, verb: "" if getattr(row, "text", "") else "effect.no_text",
        )
        async def by_hand(context: Context) -> None:
            await self.carry_out(context)

    def suits(self, context: Any, term: Term) -> bool:
        """Whether the verb can mean anything just now. It must not depend on a secret."""
        return True

    def rows(self, context: Any, tables: str) -> Sequence[str]:
        """The ids to offer for a hole that names a row of these tables."""
        return list(getattr(context.table.content, tables, ()))

    def frames(self, term: Term) -> Sequence[str]:
        """What to write the verb in, for each control that it makes."""
        return [self.lasting if term.stands and not term.happens else "{}"]

    async def allows(self, context: Any, source: str) -> bool:
        """Asked of a change before anyone is told of it. One that bares a secret needs leave."""
        return True

    @cached_property
    def changes(self) -> dict[str, Term]:
        """Every control, as an effect with blanks."""
        verbs = (term for term in self.vocabulary.terms["verb"] if term.by_hand)
        return {
            self._given(frame.format(with_blanks(term))): term
            for term in verbs
            for frame in self.frames(term)
        }

    async def carry_out(self, context: Context) -> None:
        """Shows a card whose text has come up, for as many changes as it takes."""
        table, card = context.table, context.card
        table.log("unenforced", "", about=card)
        made = 0
        while await _ask(context, "carry_out", [DONE, BY_HAND], made=made) is BY_HAND:
            made += await self.change(context) is BY_HAND

    async def change(self, context: Context, also: Sequence[Option] = ()) -> Option:
        """Makes one change and returns `BY_HAND`; or else returns `DONE` or one of `also`."""
        offer = [CHANGE[draft] for draft, term in self.changes.items() if self._has(context, term)]
        while (answer := await _ask(context, "manual", [DONE, *also, *offer])).kind == "change":
            source = await self._filled(context, answer.arg)
            if source and await self.allows(context, source):
                await self._make(context, source)
                return BY_HAND
        return answer

    async def _filled(self, context: Context, draft: str) -> str:
        """The effect with all its blanks filled, or nothing if the player goes back."""
        for _ in range(MOST_BLANKS):
            if not (sort := self.next_blank(draft)):
                return draft
            offer = [FILL[each] for each in self._offer(context, sort, self.changes.get(draft))]
            answer = await _ask(context, "fill", [DONE, *offer], draft=draft)
            if answer is DONE:
                break
            draft = self._given(draft.replace(blank(sort), answer.arg, 1))
        return ""

    async def _make(self, context: Context, source: str) -> None:
        table, outer = context.table, (context.it, context.source)
        effect = self.vocabulary.effect(source)
        table.log("by_hand", "", seat=context.seat, step=source)
        context.source = source
        table.is_manual = not any(phrase.term.secret for phrase in effect.phrases())
        try:
            await effect.resolve(context)
        finally:
            table.is_manual = False
        context.it, context.source = outer

    def next_blank(self, draft: str) -> str:
        """The sort of its first blank."""
        return next((self._sorts[word] for word in tokens(draft) if word in self._sorts), "")

    def _has(self, context: Context, term: Term) -> bool:
        named = (sort[1:] for _, sort in term.holes if sort.startswith("@"))
        return self.suits(context, term) and all(self.rows(context, each) for each in named)

    def _offer(self, context: Context, sort: str, term: Term | None) -> Sequence[str]:
        if sort.startswith("@") and sort not in self.fills:
            return self.rows(context, sort[1:])
        return self.usual(sort, term)

    def usual(self, sort: str, term: Term | None = None) -> Sequence[str]:
        """What is offered for a blank of that sort, whatever is on the table."""
        if sort in self.fills:
            return self.fills[sort]
        if sort in ("signed", SIGNED_COUNT):
            return [f"{n:+}" for n in CHANGES]
        if sort in ("number", "amount", *COUNTED_BY):
            return list(map(str, term.facts.get("numbers", AMOUNTS) if term else AMOUNTS))
        if sort in self.vocabulary.lists:  # Some are one word in the singular and the plural.
            return list({name: word for word, name in self.vocabulary.lists[sort].items()}.values())
        terms = self.vocabulary.terms.get(sort, ())
        return [with_blanks(t) for t in terms if t.by_hand and sort not in dict(t.holes).values()]

    def _given(self, draft: str) -> str:
        """With each blank filled that leaves no choice."""
        words = draft.split()
        for sort, fills in self.fills.items():
            if len(fills) == 1:
                words = [_filled_in(word, blank(sort), fills[0]) for word in words]
        return " ".join(words)

    @cached_property
    def _sorts(self) -> dict[str, str]:
        terms = (term for listed in self.vocabulary.terms.values() for term in listed)
        return {blank(sort): sort for term in terms for _, sort in term.holes}


def is_under_way(match: Match) -> bool:
    """Whether the open decision is part of a change by hand that has been begun."""
    prompt = match.decision and match.decision.prompt
    return prompt in ("manual", "fill") or match.table.is_manual


def without_controls(decision: Decision) -> Decision:
    """As a bot takes it, which carries out no text."""
    options = decision.options
    if options[0] is DONE:
        return Decision(decision.seat, decision.prompt, (DONE,), decision.values)
    if options[-1] is BY_HAND and len(options) > 1:
        return Decision(decision.seat, decision.prompt, options[:-1], decision.values)
    return decision


def _filled_in(word: str, blank: str, fill: str) -> str:
    return word.replace(blank, fill) if word.rstrip(":;") == blank else word


async def _ask(context: Context, prompt: str, options: list[Option], **values: Any) -> Option:
    return await context.table.ask(context.seat, prompt, options, card=context.card, **values)
