"""What an effect can test, and what it can count."""

from bodoge.games.buffy.position.play import Play
from bodoge.games.buffy.verbs.selectors import anyone, matching, seats, talents_of, within
from bodoge.games.buffy.vocabulary import VOCABULARY
from bodoge.kit import Phrase

condition, phrase = VOCABULARY.condition, VOCABULARY.phrase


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


@condition("you won", "you won the conflict", "対決に勝っている")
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


@condition("{who:who} is alone", "{who} is alone", "{who}のマスに他に誰もいない")
def alone(play: Play, who: Phrase) -> bool:
    spaces = [each.space for each in play.table.state.characters.values()]
    return anyone(play, who, lambda character: spaces.count(character.space) == 1)


@condition("{who:who} is at {place:place}", "{who} is at {place}", "{who}が{place}にいる")
def is_at(play: Play, who: Phrase, place: Phrase) -> bool:
    return any(place(play, character.space) for character in matching(play, who))


@condition("{who:who} is a {kind:kind}", "{who} is a {kind}", "{who}が{kind}")
def is_kind(play: Play, who: Phrase, kind: Phrase) -> bool:
    return anyone(play, who, lambda character: kind(play, character))


@condition("{a:amount} is {b:amount} {bound:bound}", "{a} is {b} {bound}", "{a}が{b}{bound}")
def compared(play: Play, a: Phrase, b: Phrase, bound: str) -> bool:
    return within(a(play), b(play), bound)


@condition("{a:amount} is more than {b:amount}", "{a} is more than {b}", "{a}が{b}より大きい")
def more(play: Play, a: Phrase, b: Phrase) -> bool:
    return bool(a(play) > b(play))


@phrase("amount", "the count of {kind:kind}", "the count of each {kind}", "{kind}の数")
def count(play: Play, kind: Phrase) -> int:
    return len(matching(play, kind))


@phrase("amount", "the {talent:talent} of {who:who}", "the {talent} of {who}", "{who}の{talent}")
def talent_of(play: Play, talent: str, who: Phrase) -> int:
    return sum(talents_of(play, character)[talent] for character in matching(play, who))


@phrase("amount", "the level of {who:who}", "the level of {who}", "{who}のレベル")
def level_of(play: Play, who: Phrase) -> int:
    return sum(play.table.content.cards[each.card].level for each in matching(play, who))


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


@phrase("amount", "your hand size", "your hand size", "自分の手札の枚数")
def hand_size(play: Play) -> int:
    return len(play.table.state.players[play.seat].hand)


@phrase("amount", "your park count", "your Park count", "自分のパーク支配数")
def park_count(play: Play) -> int:
    return play.table.state.players[play.seat].park
