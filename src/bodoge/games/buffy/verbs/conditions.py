"""What an effect can test, and what it can count."""

from collections import Counter

from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.state import NO_SEAT
from bodoge.games.buffy.tags import Tag
from bodoge.games.buffy.verbs.filters import fits, seats
from bodoge.games.buffy.verbs.selectors import anyone, known, matching, talents_of
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase

condition, phrase = VOCABULARY.condition, VOCABULARY.phrase


VOCABULARY.words(
    "situation",
    {
        "day": ("it is day", "昼"),
        "night": ("it is night", "夜"),
        "attacking": ("you are attacking", "自分が攻撃側"),
        "defending": ("you are defending", "自分が防御側"),
    },
)


@condition("{a:condition} or {b:situation}", "{a} or {b}", "{a}、または{b}")
def or_situation(play: Play, a: Phrase, b: str) -> bool:
    """It comes first, or else "is a vampire or night" would be read as two traits."""
    sides = {"attacking": attacking, "defending": defending}
    return bool(a(play) or (sides[b](play) if b in sides else is_time(play, b)))


@condition("{time:time}", "it is {time}", "{time}")
def is_time(play: Play, time: str) -> bool:
    return play.table.state.night == (time == "night")


@condition("you are active", "you are the active player", "自分がアクティブプレイヤー")
def active(play: Play) -> bool:
    return play.table.state.active == play.seat


@condition("in a fight", "this is a fight", "戦闘中")
def in_fight(play: Play) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and not conflict.challenge


@condition("in a challenge", "this is a challenge", "挑戦中")
def in_challenge(play: Play) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and bool(conflict.challenge)


@condition("attacking", "you are attacking", "自分が攻撃側")
def attacking(play: Play) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and conflict.attacker == play.seat


@condition("defending", "you are defending", "自分が防御側")
def defending(play: Play) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and conflict.defender == play.seat


@condition("you won", "you won the conflict", "対決に勝っている", facts={"during": ("discard",)})
def won(play: Play) -> bool:
    conflict = play.table.state.conflict
    if conflict is None:
        return False
    winners = {"attacker": conflict.attacker, "defender": conflict.defender}
    return winners.get(conflict.result) == play.seat


@condition("there is no {kind:kind}", "there is no {kind}", "{kind}がいない")
def absent(play: Play, kind: Phrase) -> bool:
    return not anyone(play, kind)


@condition("there is one {kind:kind}", "there is at least one {kind}", "{kind}がいる")
def present(play: Play, kind: Phrase) -> bool:
    return anyone(play, kind)


@condition("{who:who} is alone", "{who} is alone", "{who}のマスに他に誰もいない", tags=[Tag.PLACED])
def alone(play: Play, who: Phrase) -> bool:
    spaces = [each.space for each in play.table.state.characters.values()]
    return anyone(play, who, lambda character: spaces.count(character.space) == 1)


@condition(
    "{who:who} is at {place:place}",
    "{who} is at {place}",
    "{who}が{place}にいる",
    tags=[Tag.PLACED],
)
def is_at(play: Play, who: Phrase, place: Phrase) -> bool:
    return any(place.run(play, character.space) for character in known(play, who))


@condition("{who:who} is a {kind:kind}", "{who} is a {kind}", "{who}が{kind}")
def is_kind(play: Play, who: Phrase, kind: Phrase) -> bool:
    return any(kind(play, character) for character in known(play, who))


@condition("{who:who} is fatigued", "{who} is fatigued", "{who}が疲労している")
def is_fatigued(play: Play, who: Phrase) -> bool:
    return any(each.fatigued for each in known(play, who))


@condition("this is attached", "this is attached", "これがキャラクターに付いている")
def is_attached(play: Play) -> bool:
    return play.host not in (0, play.serial)


@condition(
    "{players:players} caused it", "a card of {players} caused it", "{players}のカードが原因"
)
def caused(play: Play, players: Phrase) -> bool:
    return play.cause != NO_SEAT and players(play, play.cause)


@condition("facing {card:@challenges}", "{card} is being faced", "{card}への挑戦中")
def facing(play: Play, card: str) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and conflict.challenge == card


@condition(
    "facing any {side:side} challenge",
    "any {side} challenge is being faced",
    "{side}のチャレンジへの挑戦中",
)
def facing_side(play: Play, side: str) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and play.table.content.facts(conflict.challenge).side == side


@condition("{talent:talent} decides", "{talent} decides this fight", "判定才能が{talent}")
def decides(play: Play, talent: str) -> bool:
    conflict = play.table.state.conflict
    return conflict is not None and not conflict.challenge and conflict.talent == talent


@condition("you lost", "you lost the conflict", "対決に負けている", facts={"during": ("discard",)})
def lost(play: Play) -> bool:
    conflict = play.table.state.conflict
    if conflict is None:
        return False
    losers = {"attacker": conflict.defender, "defender": conflict.attacker}
    return losers.get(conflict.result) == play.seat


@phrase(
    "amount",
    "the count of {kind:kind} in one space",
    "the greatest count of {kind} in one space",
    "1つのマスにいる{kind}の最大数",
)
def count_in_one_space(play: Play, kind: Phrase) -> int:
    return max(Counter(each.space for each in matching(play, kind)).values(), default=0)


@phrase("amount", "the count of {kind:kind}", "the count of each {kind}", "{kind}の数")
def count(play: Play, kind: Phrase) -> int:
    return len(matching(play, kind))


@phrase("amount", "the {talent:talent} of {who:who}", "the {talent} of {who}", "{who}の{talent}")
def talent_of(play: Play, talent: str, who: Phrase) -> int:
    return sum(talents_of(play, character)[talent] for character in known(play, who))


@phrase("amount", "the level of {who:who}", "the level of {who}", "{who}のレベル")
def level_of(play: Play, who: Phrase) -> int:
    return sum(play.table.content.cards[each.card].level for each in known(play, who))


@phrase("amount", "your destiny", "your DP", "自分の運命ポイント")
def your_destiny(play: Play) -> int:
    return play.table.state.players[play.seat].destiny


@phrase(
    "amount",
    "the destiny of {players:players}",
    "the DP of {players}",
    "{players}の運命ポイント",
)
def destiny_of(play: Play, players: Phrase) -> int:
    """Of several, the highest."""
    return max((play.table.state.players[seat].destiny for seat in seats(play, players)), default=0)


@phrase("amount", "your hand size", "your hand size", "自分の手札の枚数", tags=[Tag.COUNTS_CARDS])
def hand_size(play: Play) -> int:
    return len(play.table.state.players[play.seat].hand)


@phrase("amount", "your park count", "your Park count", "自分のパーク支配数")
def park_count(play: Play) -> int:
    return play.table.state.players[play.seat].park


@phrase(
    "amount",
    "the hand size of {players:players}",
    "the hand size of {players}",
    "{players}の手札の枚数",
    tags=[Tag.COUNTS_CARDS],
    worth=4,
)
def hand_size_of(play: Play, players: Phrase) -> int:
    """Of several, the largest."""
    held = play.table.state.players
    return max((len(held[seat].hand) for seat in seats(play, players)), default=0)


@phrase(
    "amount",
    "the count of {cards:cards} on {who:who}",
    "the count of each {cards} on {who}",
    "{who}に付いている{cards}の枚数",
    worth=1,
)
def count_attached(play: Play, cards: Phrase, who: Phrase) -> int:
    held = (each for character in known(play, who) for each in character.attached)
    return sum(fits(play, cards, each.card, each.seat) for each in held)


@phrase(
    "amount",
    "the count of {cards:cards} in the stacks",
    "the count of each {cards} in the talent stacks",
    "才能スタックの{cards}の枚数",
    tags=[Tag.COUNTS_CARDS],
)
def count_stacked(play: Play, cards: Phrase) -> int:
    conflict = play.table.state.conflict
    return (
        sum(fits(play, cards, each.card, each.seat) for each in conflict.stacks) if conflict else 0
    )


@phrase(
    "amount",
    "the count of {cards:cards} in your discard pile",
    "the count of each {cards} in your discard pile",
    "自分の捨て札の{cards}の枚数",
    tags=[Tag.COUNTS_CARDS],
    worth=3,
)
def count_discarded(play: Play, cards: Phrase) -> int:
    discard = play.table.state.players[play.seat].discard
    return sum(fits(play, cards, card, play.seat) for card in discard)


@phrase("amount", "the reward", "the DP that this conflict is worth", "この対決の運命ポイント")
def reward(play: Play) -> int:
    conflict = play.table.state.conflict
    return conflict.reward if conflict else 0


@phrase("amount", "the {talent:talent} goal", "the {talent} goal", "{talent}の目標値", worth=6)
def goal(play: Play, talent: str) -> int:
    conflict = play.table.state.conflict
    return conflict.goals.get(talent, 0) if conflict else 0


@phrase("amount", "the margin", "the margin of victory", "戦闘の点差")
def margin(play: Play) -> int:
    """Once the totals have been compared. In a challenge, the narrowest."""
    conflict = play.table.state.conflict
    totals = conflict.totals.values() if conflict else ()
    return min((abs(attack - defence) for attack, defence in totals), default=0)


@phrase(
    "amount",
    "the count of challenges in play",
    "the count of challenges in play",
    "場のチャレンジの数",
    worth=4,
)
def count_challenges(play: Play) -> int:
    return len(play.table.state.challenges)
