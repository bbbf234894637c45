"""Effects as people write them, and the terms that every game shares."""

from types import SimpleNamespace

import pytest

from bodoge.effects import Context, EffectError, Power, Vocabulary
from bodoge.effects.general import add_general_terms
from bodoge.effects.keywords import Definition
from bodoge.effects.manual import Controls
from bodoge.effects.tokens import add_counters
from bodoge.effects.traces import Traces
from bodoge.effects.wording import Wording
from bodoge.language import Text

WORDS = Vocabulary()
WORDS.spans({"turn": ("turn", "ターン")})
WORDS.words("stat", {"attack": ("Attack", "攻撃力")})
WORDS.trigger("kill", "on kill", "when you kill", "撃破時")
WORDS.trigger("always", "always", "always", "常時", lasts=True)
WORDS.aliases.add({"attack": "Atk", "gold": "GP, coins"})


@WORDS.verb("draw {n:count} card(s)", "draw {n} {n:card|cards}", "カードを{n}枚引く", worth=1)
def draw(context, n):
    context.table.done.append(n)


@WORDS.verb("spend {n:count} gold", "spend {n} gold", "金を{n}払う", lambda c, n: c.table.gold >= n)
def spend(context, n):
    context.table.gold -= n


@WORDS.verb("{stat:stat} {n:signed count}", "{stat} {n:+}", "{stat}{n:+}", stands="stat")
def boost(context, stat, n):
    return n


@WORDS.phrase("amount", "your gold", "your gold", "所持金")
def gold(context):
    return context.table.gold


@WORDS.phrase("each", "foe(s)", "foe", "敵")
def foes(context):
    return ["rat", "bat", "cat"]


add_counters(WORDS)
add_general_terms(WORDS)
Controls(WORDS)
GLOSSARY = (
    Definition("scholar", ("Scholar", "博識"), "on kill: draw x cards"),
    Definition("study", ("Study",), "draw 1 card"),
)


class Table:
    """Writes down what was drawn, and gives the answers in turn."""

    is_manual = False

    resolving = ""

    def __init__(self, *answers, gold=2):
        self.state = SimpleNamespace(traces=Traces())
        self.done, self.gold, self.effects_run, self.players = [], gold, 0, 1
        self.answers, self.offers, self.logged = list(answers), [], []

    async def ask(self, seat, prompt, options, **values):
        self.offers.append([option.id for option in options])
        return options[self.offers[-1].index(self.answers.pop(0))]

    choose = ask

    def log(self, key, rule, **values):
        self.logged.append((key, values))

    def carry_out(self, doing):
        with pytest.raises(StopIteration):
            doing(Context(self, 0, "imp")).send(None)
        return self.done

    def play(self, source):
        return self.carry_out(WORDS.effect(source).resolve)

    def given(self, hook):
        return WORDS.granted(self.state.traces, hook, Power.of)


def worded(source, lang="en", glossary=()):
    return Wording(WORDS, Text, lang).effect(WORDS.effect(source, glossary))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Draw two cards.", "draw 2 cards"),
        ("Draw II cards", "draw 2 cards"),
        ("Draw a card, then spend 1 GP.", "draw 1 card; spend 1 gold"),
        ("Draw a card and spend 2 coins", "draw 1 card; spend 2 gold"),
        ("When you kill, you may draw a card.", "on kill: may draw 1 card"),
        ("Draw a card. When you kill, spend 1 gold.", "draw 1 card | on kill: spend 1 gold"),
        ("Draw a card if your gold is 2 or more", "if your gold is 2 or more: draw 1 card"),
        (
            "If your gold is 2 or more, draw a card. Spend 1 gold.",
            "(if your gold is 2 or more: draw 1 card); spend 1 gold",
        ),
        (
            "If your gold is 0, draw a card. Otherwise, spend 1 gold.",
            "if your gold is 0: draw 1 card; else: spend 1 gold",
        ),
        ("Draw a card or spend 1 gold", "either: draw 1 card; or: spend 1 gold"),
        ("Draw 1 card for each foe", "draw 1 per foe cards"),
        ("+2 Atk this turn", "this turn: attack +2"),
        ("+2 Atk for the rest of the turn", "this turn: attack +2"),
        ("During this turn Atk +2", "this turn: attack +2"),
        ("Draw a card > Spend 1 gold → Draw a card", "draw 1 card; spend 1 gold; draw 1 card"),
        ("カードを2枚引く。", "draw 2 cards"),
        ("撃破時、カードを１枚引くことができる。", "on kill: may draw 1 card"),
        ("所持金が2以上なら、金を1払う", "if your gold is 2 or more: spend 1 gold"),
        ("このターンの間、攻撃力＋1", "this turn: attack +1"),
    ],
)
def test_it_is_read_as_people_write_it(written, meant):
    assert worded(written) == worded(meant)


@pytest.mark.parametrize(
    ("source", "drawn"),
    [
        ("draw your gold cards", [2]),
        ("draw 2 per foe at most 5 cards", [5]),
        ("draw your gold plus 1 cards; draw 1 minus your gold cards", [3, 0]),
        ("draw half the count of foes cards; draw half the count of foes rounded up cards", [1, 2]),
        ("let x be your gold: spend x gold; draw x cards", [2]),
        ("if your gold is less than the count of foes: draw 1 card; else: do nothing", [1]),
        ("put 2 counters on this; put 1 rust counter on this; draw counters on this cards", [2]),
        ("put 1 counter on this; pay remove 2 counters from this: draw 1 card", []),
    ],
)
def test_amounts_are_counted_in_play(source, drawn):
    assert Table().play(source) == drawn


def test_a_picked_number_is_one_that_can_be_paid():
    table = Table("number:2")
    assert table.play("pick a number up to 5: spend x gold; draw x cards") == [2]
    assert table.offers == [["number:0", "number:1", "number:2"]]


def test_a_lasting_effect_ends_with_its_span():
    table = Table()
    table.play("this turn: attack +1 per foe")
    assert [power.verb(Context(table, 0, "imp")) for _, power in table.given("stat")] == [3]
    table.state.traces.expire("turn")
    assert not table.given("stat")


def test_a_delayed_trigger_happens_once():
    table = Table()
    assert table.play("let x be 3: next time kill: draw x cards") == []
    [(granted, power)] = table.given("kill")
    for _ in range(2):
        assert table.carry_out(lambda context: power.resolve_granted(granted, context, {})) == [3]


def test_a_limit_may_allow_several_uses():
    table, spent = Table(), {}
    [power] = Power.of("imp", WORDS.effect("on kill: twice per turn: draw 1 card").abilities)
    for _ in range(3):
        table.carry_out(lambda context: power.resolve(context, spent, 0))
    assert table.done == [1, 1]


def test_a_keyword_stands_for_its_effect():
    assert worded("Scholar II", "en", GLOSSARY) == "scholar 2 (When you kill: Draw 2 cards.)"
    assert worded("博識2", "en", GLOSSARY) == worded("scholar 2", "en", GLOSSARY)
    assert worded("on kill: study; study", "en", GLOSSARY).lower().count("draw 1 card") == 2
    with pytest.raises(EffectError, match="needs its number"):
        WORDS.effect("scholar", GLOSSARY)


def test_a_change_by_hand_is_a_verb_filled_in_and_logged():
    table = Table(
        *("by_hand", "change:draw _count cards", "fill:3"),
        *("by_hand", "change:this _period: _stat _signed_count", "fill:turn", "fill:attack"),
        *("fill:-2", "done"),
    )
    assert table.play("by hand") == [3]
    steps = [values["step"] for key, values in table.logged if key == "by_hand"]
    assert steps == ["draw 3 cards", "this turn: attack -2"]
    assert [power.verb(None) for _, power in table.given("stat")] == [-2]
