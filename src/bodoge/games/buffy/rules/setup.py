"""From deck lists to the first turn (BV-25 to BV-35)."""

from bodoge.games.buffy import GAME, town
from bodoge.games.buffy.content import Content
from bodoge.games.buffy.decks.checking import unplayable
from bodoge.games.buffy.decks.construction import Deck, broken_rules
from bodoge.games.buffy.decks.markup import is_markup
from bodoge.games.buffy.decks.text import read_deck
from bodoge.games.buffy.options import CARD, PLAY, SPACE, TIME
from bodoge.games.buffy.position import standing
from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.rules import actions, challenges, characters, piles, turns
from bodoge.games.buffy.rules.powers import switch_on
from bodoge.games.buffy.state import Game, Placed, Player, State
from bodoge.kit import (
    EVERYONE,
    PASS,
    Message,
    Option,
    Setup,
    SetupError,
    message,
    new_cards,
    only,
    per_pack,
    unknown,
)

LOCATION_ROUNDS = 4
RANDOM_DECK = "random"

_PILES = ("essence", "resources", "challenges", "locations", "sequels")
Piles = dict[str, list[str]]


def first_state(setup: Setup[Content]) -> State:
    content, options, seats = setup.content, setup.options, list(range(setup.players))
    casual, tournament = options["casual"], options["tournament"]
    players = []
    for seat in seats:
        if options[f"deck{seat}"] == RANDOM_DECK:
            for ready in content.decks:
                _brought(content, seat, ready, casual, tournament)
            players.append(Player(RANDOM_DECK, "", [], [], [], []))
        else:
            brought = _brought(content, seat, options[f"deck{seat}"], casual, tournament)
            players.append(_player(seat, *brought))
    return State(players, seats, casual, tournament, options["endless"], options["by_hand"])


def usual_deck(content: Content, seat: int) -> str:
    return list(content.decks)[seat % len(content.decks)]


@per_pack(32)  # A simulation brings the same decks to every game.
def _brought(
    content: Content, seat: int, given: str, casual: bool, tournament: bool
) -> tuple[str, Piles]:
    """The name and piles of a ready deck, of a deck list, or by default of the seat's own deck."""
    ready = list(content.decks)
    name = given.strip() or usual_deck(content, seat)
    problems: list[Message] = []
    if name in content.decks:
        deck = Deck(name, content.decks[name])
    elif len(name.splitlines()) == 1 and not is_markup(name):
        raise SetupError(
            unknown(GAME.messages.texts["deck.ready"], name[:80], [*ready, RANDOM_DECK])
        )
    else:
        deck, problems = read_deck(content, given)
    if problems := problems or broken_rules(content, deck, casual=casual, tournament=tournament):
        raise unplayable(content, seat, problems)
    return deck.name, {pile: [card.id for card in deck.pile(content, pile)] for pile in _PILES}


def _player(seat: int, name: str, ids: Piles) -> Player:
    return Player(
        name,
        ids["essence"][0],
        new_cards(ids["resources"], piles.BACKS[seat]),
        new_cards(ids["challenges"], f"c{seat}"),
        new_cards(ids["locations"], f"l{seat}", only(seat)),
        new_cards(ids["sequels"], f"s{seat}", only(seat)),
    )


async def deal(table: Game) -> None:
    """BV-25"""
    state, content = table.state, table.content
    for seat in state.seats:
        if not state.players[seat].essence:
            name = table.chance.pick(list(content.decks))
            brought = _brought(content, seat, name, state.casual, state.tournament)
            state.players[seat] = _player(seat, *brought)
        player = state.players[seat]
        table.shuffle(player.challenges)
        challenges.turn_up(table, seat)
        cards = player.deck + player.challenges + player.locations + player.sequels
        ids = {player.essence, *(card.face for card in cards)}
        state.manual |= not all(content.cards[card].enforced for card in ids)
    if state.manual:
        table.log("manual_on", "")
    state.step = "first-card"


async def pick_first_card(table: Game) -> None:
    """BV-26, BV-29. All are asked or none, as the pack allows, so that asking tells nothing."""
    state, content = table.state, table.content
    choice = any(len(content.first_cards[card.person]) > 1 for card in content.of_type("essence"))
    for seat in state.seats:
        player = state.players[seat]
        if not player.first_card:
            firsts = content.first_cards[content.cards[player.essence].person]
            among = [CARD[card] for card in piles.held(player.deck) if card in firsts]
            if choice:
                player.first_card = (await table.ask(seat, "first_card", among)).arg
                return
            player.first_card = among[0].arg
    _reveal(table)
    state.step = "first-space"


def _reveal(table: Game) -> None:
    """BV-26, BV-27"""
    state = table.state
    for seat in state.seats:
        player = state.players[seat]
        first = table.content.cards[player.first_card]
        piles.reveal_from(table, player.deck, first.id)
        table.shuffle(player.deck)
        player.person, player.side = first.person, first.side
        switch_on(table, player.essence, seat, state.new_serial())
        table.log("revealed", "BV-27", seat=seat, card=player.essence)


async def pick_first_space(table: Game) -> None:
    """BV-28 to BV-30, BV-134: a Villain starts."""
    state = table.state
    for seat in state.seats:
        player = state.players[seat]
        if player.first_card and not player.first_space:
            player.first_space = await characters.pick_home(table, seat, player.first_card)
            return
    table.inform(EVERYONE)
    for seat in state.seats:
        player = state.players[seat]
        if card := player.first_card:
            space, player.first_card, player.first_space = player.first_space, "", ""
            await characters.enter(table, seat, card, space, "BV-28")
            await actions.as_played(Play(table, seat, player.essence))
    mains = [each for each in state.characters.values() if each.main]
    villains = [each.seat for each in mains if standing.attribute(table, each) == "villain"]
    state.active = villains[0] if len(villains) == 1 else table.chance.roll(villains or state.seats)
    table.log("starts", "BV-30", seat=state.active)
    state.step = "time"


async def pick_time(table: Game) -> None:
    """BV-31"""
    state = table.state
    seat = state.turn_order()[0]
    time = await table.pick(seat, "time", TIME, ("day", "night"))
    table.log("time", "BV-31", time=time)
    state.night, state.active, state.watch, state.step = time == "night", seat, seat, "locations"


async def place_location(table: Game) -> None:
    """BV-32: four rounds, in which a pass spends only that round."""
    state = table.state
    seat = state.watch
    if state.round == LOCATION_ROUNDS:
        _bury_locations(table)
        turns.begin_turn(table)
        return
    if state.players[seat].locations:
        await _offer_location(table, seat)
    order = state.turn_order()
    state.round += seat == order[-1]
    state.watch = state.after(seat)


async def _offer_location(table: Game, seat: int) -> None:
    state = table.state
    pile = state.players[seat].locations
    taken = _unique_and_taken(table, seat)
    offer = [PLAY[card] for card in piles.held(pile) if PLAY[card] not in taken]
    answer = await table.ask(seat, "location", [*offer, PASS], taken.copy, round=state.round + 1)
    if answer is PASS:
        table.log("passed", "BV-32", seat=seat)
        return
    card = answer.arg
    free = [space for space in town.HOMES[seat] if space not in state.locations]
    space = await table.pick(seat, "home", SPACE, free, card=card)
    piles.reveal_from(table, pile, card)
    serial = state.new_serial()
    state.locations[space] = Placed(serial, card, seat, space)
    switch_on(table, card, seat, serial, space=space)
    table.log("placed", "BV-32", seat=seat, card=card, space=space)
    await actions.as_played(Play(table, seat, card, 0, serial, 0, space))


def _unique_and_taken(table: Game, seat: int) -> dict[Option, Message]:
    """BV-33"""
    placed = [each.card for each in table.state.locations.values()]
    return {
        PLAY[card]: message("unique", "BV-33")
        for card in piles.held(table.state.players[seat].locations)
        if card in placed and table.content.cards[card].unique
    }


def _bury_locations(table: Game) -> None:
    """BV-34"""
    for player in table.state.players:
        player.crypt += sorted(table.show(card).face for card in player.locations)
        player.locations = []


SCENES = {
    "deal": deal,
    "first-card": pick_first_card,
    "first-space": pick_first_space,
    "time": pick_time,
    "locations": place_location,
}
