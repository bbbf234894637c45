"""A position for each card in which it can be used: the first of a few scenes that offers it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bodoge.games.buffy import town
from bodoge.games.buffy.content import Content, Facts
from bodoge.games.buffy.options import DONE, FACE, KEEP
from bodoge.games.buffy.rules.offers import play_option
from bodoge.games.buffy.rules.piles import BACKS
from bodoge.games.buffy.rules.powers import switch_off, switch_on
from bodoge.games.buffy.spelling import STEP_TIMINGS
from bodoge.games.buffy.state import Attachment, Character, Game, Placed
from bodoge.kit import (
    PASS,
    AtHand,
    Decision,
    Match,
    Option,
    Pack,
    arrange,
    new_cards,
    new_match,
    only,
)

HOME = town.HOMES[0][1]
_DESTINY, _MIGHT = 3, 6
_PATIENCE = 50  # Decisions in a scene.
_EVERY_ACT = ("play", "move", "place", "attach", "level", "fight", "double", "stack")

PLACING = ("timing", "level", "person", "part")


class Scene(NamedTuple):
    """Seat 0 has the card. `actor` does each of `acts` once, and `stronger` wins any conflict."""

    step: str
    actor: int = 0
    acts: tuple[str, ...] = ()
    stronger: int = 0
    night: bool = False
    is_busy: bool = False


def at_hand(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    card: Facts | None = pack.content.cards.get(row_id)
    if card is None:
        return None
    if card.pile in ("essence", "locations", "sequels"):
        return AtHand(_staged(pack, card, seed, Scene("movement")))
    wanted = FACE[card.id] if card.type == "challenge" else play_option(card)
    scenes = list(_scenes(card))
    for scene in (*scenes, *(each._replace(is_busy=True) for each in scenes if not each.night)):
        if _comes_up(match := _staged(pack, card, seed, scene), scene, wanted):
            break
    else:
        match = _staged(pack, card, seed, scenes[0])
    return AtHand(match, 0, partial(_offer, wanted))


def evenly(pack: Pack, row_id: str, seed: int) -> AtHand | None:
    """For measuring a card: the scenes that bring it up lend one side the might to win the game."""
    card: Facts | None = pack.content.cards.get(row_id)
    return AtHand(_staged(pack, card, seed, Scene("prologue", seed % 2))) if card else None


def _offer(wanted: Option, table: Game, decision: Decision) -> Option | None:
    return wanted if decision.seat == 0 and wanted in decision.options else None


def _scenes(card: Facts) -> Iterator[Scene]:
    timing = {"conflict"} if card.type == "challenge" else card.timing
    for night in (False, True):
        if not card.reactions or card.at_once:
            yield from (Scene(step, night=night) for step in STEP_TIMINGS if step in timing)
        for stronger in (0, 1) if card.reactions or timing.difference(STEP_TIMINGS) else ():
            for act in ("fight", "face"):
                for actor in (0, 1):
                    yield Scene("conflict", actor, (act, "stack"), stronger, night)
        for actor in (1, 0) if card.reactions else ():
            yield Scene("prologue", actor, _EVERY_ACT, night=night)


def _comes_up(match: Match, scene: Scene, wanted: Option) -> bool:
    """Plays the scene until the card is on offer, or its turn or its conflict is over."""
    done: set[tuple[int, str, str]] = set()
    for _ in range(_PATIENCE):
        decision, state = match.decision, match.table.state
        if decision is None or _offer(wanted, match.table, decision):
            return decision is not None
        is_spent = scene.step != "prologue" and state.step != scene.step and scene.acts
        if state.turn > 1 or is_spent:
            return False
        seat = decision.seat
        others = [each for each in decision.options if seat or wanted.arg not in each.args]
        acts = (
            each
            for each in others
            if each.kind in scene.acts
            and (seat == scene.actor or each.kind in ("double", "stack"))
            and (seat, state.timing, each.kind) not in done
        )
        idle = (each for each in (PASS, KEEP, DONE) if each in others)
        option = next(acts, None) or next(idle, None) or (others or decision.options)[0]
        done.add((seat, state.timing, option.kind))
        match.play(option)
    return False


def _staged(pack: Pack, card: Facts, seed: int, scene: Scene) -> Match:
    """Both sides are in the Park, with friends, an item, a challenge and a discard pile."""
    content: Content = pack.content
    options = {"casual": True, **dict(zip(("deck0", "deck1"), _decks(content, card), strict=True))}
    match = new_match("buffy", 2, seed=seed, pack=pack, options=options)
    with arrange(match) as state:
        state.sources, state.pending, state.characters = {}, [], {}
        state.turn, state.step, state.night = 1, scene.step, scene.night
        state.active = state.watch = scene.actor
        state.manual |= not card.enforced
        for seat in (0, 1):
            _seat(match.table, seat, card, scene)
        _hand_out(match.table, card)
        if scene.is_busy:
            _complicate(match.table, card, seed)
    return match


def _decks(content: Content, card: Facts) -> tuple[str, str]:
    """One of the card's side, and another whose main character is nobody that it needs."""

    def essence(deck: str) -> Facts:
        return next(
            content.cards[c] for c in content.decks[deck] if content.cards[c].pile == "essence"
        )

    person = card.only or card.person
    own = max(
        content.decks, key=lambda d: (essence(d).person == person, essence(d).side == card.side)
    )
    taken = (person, essence(own).person)
    return own, max(content.decks, key=lambda deck: essence(deck).person not in taken)


def _seat(table: Game, seat: int, card: Facts, scene: Scene) -> None:
    state, content = table.state, table.content
    player, is_own = state.players[seat], seat == 0
    if player.person and player.first_card:
        player.deck += new_cards([player.first_card], BACKS[seat])
    if is_own:
        essences = (each for each in content.of_type("essence") if each.person == card.only)
        player.essence = (
            card
            if card.type == "essence"
            else next(essences, None) or content.cards[player.essence]
        ).id
    player.person = (is_own and card.only) or content.cards[player.essence].person
    main = content.cards[content.first_cards[player.person][0]]
    player.side, player.first_card, player.first_space = main.side, "", ""
    player.crypt, player.locations = sorted(each.face for each in player.locations), []
    player.destiny, player.owes = _DESTINY, scene.step == "refresh"
    switch_on(table, player.essence, seat, state.new_serial())
    table.shuffle(player.deck)
    space = HOME if card.type == "location" else town.PARK
    # The first of a team is the one who fights, so that is one who meets the card's requirement.
    team = _friends(content, card, main.side, is_own)
    team.insert(bool(is_own and card.needs_traits), main)
    for member in team:
        is_free = member.person not in (card.person, state.players[1 - seat].person)
        if (member is main or is_free) and not state.find(seat, member.person):
            is_resting = member is team[-1] and member is not main
            character = _enter(table, seat, member, town.HOMES[seat][0] if is_resting else space)
            character.fatigued = is_resting
            if seat == scene.stronger and scene.acts:
                character.nudged = dict.fromkeys(member.talents, _MIGHT)
            if is_own:
                for talent, least in card.needs_talents.items():
                    lack = least - member.talents[talent]
                    character.nudged[talent] = max(character.nudged.get(talent, 0), lack)
    _equip(table, seat, card, main.side, space)


def _friends(content: Content, card: Facts, side: str, is_own: bool) -> list[Facts]:
    """Those that the card asks for or names, then three plain ones."""
    people = [each for each in content.of_type("character") if each.level == 1]
    named = {
        arg for phrase in card.row.effect.phrases() for arg in phrase.args if isinstance(arg, str)
    }
    wants = [set(card.needs_traits)] * (is_own and bool(card.needs_traits)) + [
        {n} for n in sorted(named)
    ]
    found = [
        next((each for each in people if want <= {each.person, each.attribute, *each.traits}), None)
        for want in wants
    ]
    side = card.side if is_own and card.type == "challenge" else side
    plain = [each for each in reversed(people) if each.side == side and not each.row.effect]
    return [*filter(None, found), *(plain[:3] if is_own else plain[3:6])]


def _enter(table: Game, seat: int, card: Facts, space: str) -> Character:
    state, serial = table.state, table.state.new_serial()
    is_main = card.person == state.players[seat].person
    character = state.characters[serial] = Character(
        serial, card.id, seat, card.person, space, is_main
    )
    switch_on(table, card.id, seat, serial, serial)
    return character


def _equip(table: Game, seat: int, card: Facts, side: str, space: str) -> None:
    state, cards = table.state, table.content.cards
    player, main = state.players[seat], state.team(seat)[0]

    def dealt(card_type: str) -> list[str]:
        kinds = (each for each in player.deck if cards[each.face].type == card_type)
        if found := next((each for each in kinds if cards[each.face].holder != "opposing"), None):
            player.deck.remove(found)
        return [found.face] if found else []

    for held in (*dealt("item"), *dealt("skill")):
        main.attached.append(Attachment(state.new_serial(), held, seat))
        switch_on(table, held, seat, state.serials, main.serial)
    player.discard = [
        each for kind in ("character", "item", "skill", "action") for each in dealt(kind)
    ]
    hand = [each for kind in ("action", "event", "item", "character") for each in dealt(kind)]
    player.hand = new_cards(hand, BACKS[seat], only(seat))
    open_to = (each for each in table.content.of_type("challenge") if each.side == side)
    named = {arg for phrase in card.row.effect.phrases() for arg in phrase.args}
    challenge = max(
        (each for each in open_to if each.id not in (card.id, *state.challenges)),
        key=lambda each: (each.id in named, len(named & {*each.talents}), -each.destiny),
        default=None,
    )
    if challenge and not (seat == 0 and card.type == "challenge"):
        state.challenges[challenge.id] = _lay(table, challenge.id, seat, space)


def _lay(table: Game, card: str, seat: int, space: str = "") -> Placed:
    placed = Placed(table.state.new_serial(), card, seat, space)
    switch_on(table, card, seat, placed.serial, space=space)
    return placed


def _hand_out(table: Game, card: Facts) -> None:
    state, content = table.state, table.content
    player = state.players[0]
    if card.pile == "resources":
        player.hand += new_cards([card.id], BACKS[0], only(0))
    if card.sequel:
        player.sequels += new_cards([card.sequel], "s0", only(0))
    elif card.part:
        player.episodes.append(_lay(table, card.id, 0))
    elif card.type == "location":
        state.locations[HOME] = _lay(table, card.id, 0, HOME)
    elif card.type == "challenge":
        state.challenges[card.id] = _lay(table, card.id, 0, town.PARK)
    elif card.type == "character":
        player.destiny = max(player.destiny, card.destiny)
        _make_way(table, card, [c for c in content.of_type("character") if c.person == card.person])


def _complicate(table: Game, card: Facts, seed: int) -> None:
    """For a card that the plain scenes did not offer: more is in play, and mains may be home."""
    state, content = table.state, table.content
    for character in state.characters.values():
        character.fatigued = False
        if character.main and seed % 2:
            character.space = town.HOMES[character.seat][1]
        if character.seat and not character.under:
            higher = (each for each in content.of_type("character") if each.level == 2)
            if top := next((each for each in higher if each.person == character.person), None):
                switch_off(table, character.card, character.serial)
                character.under, character.card = [character.card], top.id
                switch_on(table, top.id, 1, character.serial, character.serial)
    others = [each for each in content.cards.values() if each is not card]
    for curse in [each for each in others if each.holder == "opposing"][:1]:
        for holder in state.team(0)[-1:]:
            holder.attached.append(Attachment(state.new_serial(), curse.id, 1))
            switch_on(table, curse.id, 1, state.serials, holder.serial)
    for event in [each for each in others if each.duration == "game"][:1]:
        state.events.append(_lay(table, event.id, 1))
    for episode in [each for each in others if each.sequel][:1]:
        state.players[1].episodes.append(_lay(table, episode.id, 1))
        state.players[1].sequels += new_cards([episode.sequel], "s1", only(1))


def _make_way(table: Game, card: Facts, levels: list[Facts]) -> None:
    """Its person is out of play, or in play one level lower."""
    state = table.state
    if old := state.find(0, card.person):
        del state.characters[old.serial]
        kept = {h: [s for s in held if s.host != old.serial] for h, held in state.sources.items()}
        state.sources = {hook: held for hook, held in kept.items() if held}
    lower = {each.level: each for each in reversed(levels) if each.level < card.level}
    if card.level - 1 in lower:
        character = _enter(table, 0, lower.pop(card.level - 1), town.PARK)
        character.under = [lower[level].id for level in sorted(lower)]
