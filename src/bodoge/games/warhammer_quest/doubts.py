"""Text that can be played, but can never do what its author meant."""

import re
from collections.abc import Iterator

from bodoge.games.warhammer_quest.cards import (
    KINDS,
    PHASE_TRIGGERS,
    Action,
    EnemyCard,
    Location,
    Quest,
    Trait,
)
from bodoge.games.warhammer_quest.content import Content, lines_of, powers_of
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import Ability, Effect, Phrase, Row, Step, Tables, grants_in, nearest

Doubts = Iterator[tuple[str, Phrase | None]]

# What can be done or known at each stage of a roll, and the tags that it leaves nothing for.
_BEFORE_TARGETS = {Tag.TARGETS: "too_early", Tag.READS: "too_early"}
_BEFORE_DICE = {Tag.AIMS: "too_late", Tag.READS: "too_early"}
_WITH_DICE = {Tag.SETS_UP: "too_late"}
_AFTER_DICE = {Tag.SETS_UP: "too_late", Tag.ADJUSTS: "too_late"}
_NO_ROLL = dict.fromkeys((Tag.SETS_UP, Tag.ADJUSTS, Tag.READS, Tag.TARGETS), "no_roll")
_STAGES = {
    **dict.fromkeys(("before", "use", *KINDS), _BEFORE_TARGETS),
    **dict.fromkeys(("target", "attacked"), _BEFORE_DICE),
    "rolled": _WITH_DICE,
    **dict.fromkeys(("after", *(f"done {kind}" for kind in KINDS)), _AFTER_DICE),
    **dict.fromkeys(("start", "arrival", "travel", *PHASE_TRIGGERS), _NO_ROLL),
}


def warn_of_idle_text(tables: Tables, content: Content) -> None:
    unheld = tables[Trait].keys() - {enemy.trait for enemy in content.enemies.values()}
    bearers = {each.trait: each for each in reversed(content.enemies.values()) if each.trait}
    for trait in sorted(bearers.keys() - tables[Trait].keys()):
        close = nearest(trait, [*tables[Trait], *bearers.keys() - {trait}], 0.75)
        tables.warn(bearers[trait], "trait", "new_trait", trait=trait, nearest=close)
    is_winnable = False
    for row, column, effect in tables.effects():
        doubts = dict(reversed(list(_doubts(row, column, effect))))
        for key, phrase in doubts.items():
            tables.warn(row, column, key, words=_words(phrase) if phrase else "")
        for trait in sorted({p.holes.get("kind", "") for p in effect.phrases()} & unheld):
            tables.warn(row, column, "nobodys_trait", trait=trait)
        is_winnable |= not isinstance(row, Quest) and effect.mentions(Tag.WINS)
    for quest in content.quests.values():
        own = (quest.effect, quest.demon, quest.blue, quest.green, quest.red, quest.ending)
        if not (is_winnable or content.has_unenforced or any(e.mentions(Tag.WINS) for e in own)):
            tables.warn(quest, "ending", "no_ending")


def _words(phrase: Phrase) -> str:
    """Its pattern, with what stands in each hole."""
    return re.sub(
        r"\{(\w+):[^}]*\}|\(s\)",
        lambda hole: _short(phrase.holes.get(hole[1], "")),
        phrase.term.pattern,
    )


def _short(value: object) -> str:
    return "…" if isinstance(value, Phrase) else str(value)


def _doubts(row: Row, column: str, effect: Effect) -> Doubts:
    if not isinstance(row, EnemyCard) and effect.mentions(Tag.ITSELF):
        yield "no_enemy", None
    stage = _BEFORE_TARGETS if isinstance(row, Action) else _untriggered(row, column)
    for line in lines_of(effect):
        yield from _at(stage, line)
        if isinstance(line, Phrase) and line.fact("rolls"):
            stage = _AFTER_DICE
        if any(verb.has(Tag.PREVENTS) for verb in line.verbs()):
            yield "no_wounds", None
    given = [grant.ability for each in effect.abilities for grant in grants_in(each.body)]
    if any(ability.when == "use" for ability in given):
        yield "no_use", None
    for ability in (*effect.abilities, *given):
        yield from _triggered(ability)


def _untriggered(row: Row, column: str) -> dict[Tag, str]:
    if column in ("demon", "nemesis"):
        return _AFTER_DICE
    return _NO_ROLL if isinstance(row, EnemyCard | Location | Quest) else {}


def _triggered(ability: Ability) -> Doubts:
    for power in powers_of("", [ability])[:1]:
        hook = power.hook.removeprefix("any ")
        yield from _at(_STAGES.get(hook, {}), ability.body)
        if hook not in ("wounded", "hurt") and any(
            v.has(Tag.PREVENTS) for v in ability.body.verbs()
        ):
            yield "no_wounds", None


def _at(stage: dict[Tag, str], step: Step) -> Doubts:
    """What a step gives for later is judged at its own trigger."""
    if isinstance(step, Phrase):
        yield from ((key, step) for tag, key in stage.items() if step.has(tag))
    for part in step.parts():
        yield from _at(stage, part)
