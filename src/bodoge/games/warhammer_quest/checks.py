"""What a pack must hold for the rules to play with it."""

from collections import Counter
from itertools import product

from bodoge.games.warhammer_quest.cards import KINDS, Quest
from bodoge.games.warhammer_quest.content import Content, stock_of
from bodoge.games.warhammer_quest.doubts import warn_of_idle_text
from bodoge.games.warhammer_quest.tags import Tag
from bodoge.kit import If, Pay, Phrase, Sequence, Step, Tables


def checked_content(tables: Tables) -> Content:
    content = Content(tables)
    _check_dice(tables, content)
    _check_heroes(tables, content)
    _check_actions(tables, content)
    _check_quests(tables, content)
    for row, column, effect in tables.effects():
        if any(each.limit and each.when in ("", "always") for each in effect.abilities):
            tables.complain(row, column, "limit")
    for card in content.dungeon.values():
        if card.kind == "event" and any(ability.when for ability in card.effect.abilities):
            tables.complain(card, "effect", "event_trigger")
    for enemy in content.enemies.values():
        if enemy.nemesis and enemy.rank != "nemesis":
            tables.complain(enemy, "nemesis", "no_nemesis", card=enemy.id)
    for keyword in content.keywords.values():
        given = (ability.body for ability in keyword.effect.abilities if ability.trigger)
        if any(verb.fact("rolls") for step in given for verb in step.phrases()):
            tables.complain(keyword, "effect", "roll_elsewhere")
    warn_of_idle_text(tables, content)
    return content


def _check_dice(tables: Tables, content: Content) -> None:
    if not content.black or all(content.faces[face].again for face in content.white):
        tables.complain(None, "", "dice")
    for face in content.faces.values():
        white = face.successes or face.shields or face.again
        if white if face.die == "black" else face.claw or face.demon:
            tables.complain(face, "die", "face")


def _check_heroes(tables: Tables, content: Content) -> None:
    if len(content.heroes) < 2:
        tables.complain(None, "", "few_heroes")
    held: Counter[tuple[str, str, str]] = Counter(
        (card.hero, card.kind, card.level) for card in content.actions.values()
    )
    for hero in content.heroes.values():
        if len(hero.health) != 3:
            tables.complain(hero, "health", "health")
        for kind, level in product(KINDS, ("basic", "advanced")):
            if held[hero.id, kind, level] != 1:
                tables.complain(hero, "id", "actions", kind=kind, level=level)
        prepared = [a.kind for a in content.actions.values() if a.hero == hero.id and a.prepare]
        if len(prepared) != 2 or prepared[0] != prepared[1]:
            tables.complain(hero, "id", "prepare")
        if not all(each.limit or isinstance(each.body, Pay) for each in hero.effect.on("use")):
            tables.complain(hero, "effect", "endless_use")


def _check_actions(tables: Tables, content: Content) -> None:
    for card in content.actions.values():
        rolls = [phrase for phrase in card.effect.phrases() if phrase.fact("rolls")]
        if (
            [roll.fact("rolls") for roll in rolls] != [card.kind]
            or rolls[0] not in content.lines[card.id]
            or not all(1 <= number <= 12 for number in rolls[0].args)
        ):
            tables.complain(card, "effect", "one_roll", kind=card.kind)


def _check_quests(tables: Tables, content: Content) -> None:
    numbers = [quest.number for quest in content.campaign]
    if not numbers or numbers != list(range(1, len(numbers) + 1)):
        tables.complain(None, "", "numbers")
    for quest in content.quests.values():
        _check_decks(tables, content, quest)
        if quest.nemesis and content.enemies[quest.nemesis].rank != "nemesis":
            tables.complain(quest, "nemesis", "no_nemesis", card=quest.nemesis)
        if quest.nemesis and quest.nemesis_tier:
            tables.warn(quest, "nemesis_tier", "nemesis_named")
        if quest.twist and not content.twists:
            tables.complain(quest, "twist", "no_twists")
        if not (quest.nemesis or quest.nemesis_tier) and quest.ending.mentions(Tag.HUNT):
            tables.complain(quest, "nemesis", "nemesis_wanted")
        for column in ("reward", "penalty"):
            for card in getattr(quest, column):
                if not content.may_pool(card):
                    tables.complain(quest, column, "pool", card=card)
        if not all(map(_is_verdict, content.endings[quest.id])):
            tables.complain(quest, "ending", "ending")
        for colour in sorted(set(quest.track) - {"plain"}):
            if not getattr(quest, colour):
                tables.complain(quest, colour, "colour")
        if not quest.track or not _comes_to_an_end(quest):
            tables.complain(quest, "track", "last_space")


def _check_decks(tables: Tables, content: Content, quest: Quest) -> None:
    wanted = [("standards", "standard", quest.tier, quest.standards)]
    wanted += [("elites", "elite", quest.tier, quest.elites)]
    if quest.nemesis_tier and not quest.nemesis:
        wanted += [("nemesis_tier", "nemesis", quest.nemesis_tier, 1)]
    tiers = Counter(place for place in quest.locations if isinstance(place, int))
    wanted += [("locations", "location", tier, n) for tier, n in tiers.items()]
    for column, sort, tier, need in wanted:
        stock = content.stocks[stock_of(sort, tier)]
        have = sum(card not in (*quest.enemies, *quest.named_locations()) for card in stock)
        if have < need:
            tables.complain(quest, column, "stock", need=need, have=have, tier=tier)


def _is_verdict(step: Step) -> bool:
    """Whether a step only wins or loses the quest, under conditions at most."""
    if isinstance(step, Sequence | If):
        return all(map(_is_verdict, step.parts()[isinstance(step, If) :]))
    return isinstance(step, Phrase) and (step.has(Tag.WINS) or step.has(Tag.LOSES))


def _comes_to_an_end(quest: Quest) -> bool:
    last = list(quest.peril(-1).phrases())
    if quest.ending.mentions(Tag.COUNTER) and any(v.has(Tag.COUNTS) and v["n"] for v in last):
        return True
    return quest.ending.mentions(Tag.CLOCK) or any(map(_finishes, last))


def _finishes(phrase: Phrase) -> bool:
    """Whether a verb, repeated every round, brings a stuck party's quest to an end."""
    if phrase.has(Tag.HARMS):
        return bool(phrase["n"]) and phrase.mentions(Tag.WHOLE_PARTY)
    return _is_verdict(phrase)
