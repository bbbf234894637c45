"""What lies ahead on the road: what a choice would bring, and whether the days will suffice."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from bodoge.games.too_many_bones.content import Content
from bodoge.games.too_many_bones.kits import is_counted
from bodoge.games.too_many_bones.screen.stage import Stage
from bodoge.games.too_many_bones.splice import queue_recipe
from bodoge.games.too_many_bones.tags import Tag
from bodoge.kit import Board, Effect, If, Phrase, Step, per_pack, steps_of

_BEFORE_THE_TYRANT = ("before battle", "before tyrant")


class Muster(NamedTuple):
    """The values of a battle's queue, and in words what else this party will meet with."""

    queue: list[int]
    terms: list[str]


def muster(board: Board, choice: str) -> Muster:
    """As far as it is certain: of conditions, only the party's size is judged."""
    content, players = board.content, board.players
    row = content.choices[choice]
    challenge = row.encounter == content.tyrant_card
    points = 0 if challenge and players == 1 else board.view["day"] * players
    lasting = [content.persistents[card] for card in board.view["persistents"]]
    added: list[int] = []
    terms: list[str] = []
    for card in (row, *lasting):
        for ability in card.effect.abilities:
            sets_up = ability.when in _BEFORE_THE_TYRANT[: 1 + challenge]
            for step in _for_party(ability.body, players):
                is_sure = sets_up and isinstance(step, Phrase) and not is_counted(step)
                more = is_sure and isinstance(step, Phrase) and step.fact("points")
                chips = is_sure and isinstance(step, Phrase) and step.fact("chips")
                points += more(step, players) if more else 0
                added += chips(step, content) if chips else []
                if card is row and not (more or chips):
                    terms.append(_words(board, step))
    if challenge:
        added += [5] * board.view["tyrant"]["extra"]
    return Muster(sorted(queue_recipe(points) + added, reverse=True), terms)


def _for_party(body: Step, players: int) -> Iterator[Step]:
    for step in steps_of(body):
        if isinstance(step, If) and (holds := step.head.fact("party")):
            if branch := step.body if holds(step.head, players) else step.otherwise:
                yield from _for_party(branch, players)
        else:
            yield step


def _words(board: Board, step: Step) -> str:
    """With a number for the party's size."""
    wording = board.pack.wording(board.lang)
    words = wording.step(step)
    for phrase in step.phrases():
        if phrase.fact("is party size"):
            words = words.replace(wording.hole("count", phrase), str(board.players))
    return words


def persistents_of(content: Content, choice: str) -> list[str]:
    row = content.choices[choice]
    phrases = (*row.effect.phrases(), *row.reward.phrases())
    return list(dict.fromkeys(phrase["card"] for phrase in phrases if phrase.has(Tag.KEEPS)))


def outlook(board: Board) -> str:
    """TMB-1 and TMB-128: ready, last-chance, in-time, no-slack, behind or hopeless.

    The challenge takes a day of its own, so the progress is needed by the day before the last.
    """
    view = board.view
    short = view["goal"] - view["progress"]
    if short <= 0:
        return "last-chance" if view["day"] == view["last_day"] else "ready"
    is_settled = view["failed"] or any(key == "progress" for key, _ in Stage(board).lately("day"))
    is_paid = view["phase"] == "recovery" or (view["phase"] == "reward" and is_settled)
    days = view["last_day"] - view["day"] - is_paid
    if days >= short:
        return "no-slack" if days == short else "in-time"
    most = _most_progress(board.content)
    is_too_late = view["day"] == view["last_day"] or (most < inf and most * days < short)
    return "hopeless" if is_too_late else "behind"


@per_pack(1)
def _most_progress(content: Content) -> float:
    """In one day. There is no telling if it can be repeated, or comes from more than encounters."""

    def given(effect: Effect) -> float:
        n: int = sum(max(0, verb["n"]) for verb in effect.phrases() if verb.fact("progress"))
        terms = (phrase.term.sort for phrase in effect.phrases())
        recurs = any(each.when for each in effect.abilities) or {"block", "each", "change"} & set(
            terms
        )
        return inf if n and recurs else n

    others = [
        row.effect
        for rows in (content.loot, content.plans, content.persistents)
        for row in rows.values()
    ]
    others += [
        face
        for rows in (content.skills, content.types)
        for row in rows.values()
        for face in row.faces
    ]
    others += [each for hero in content.heroes.values() for each in (hero.innate, hero.innate_plus)]
    others += [row.skills for row in content.baddies.values()]
    if any(map(given, others)):
        return inf
    return max(
        given(row.effect) + given(row.reward) + given(content.encounters[row.encounter].reward)
        for row in content.choices.values()
    )
