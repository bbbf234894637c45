"""The effect language, on a small vocabulary whose verbs write down what they did."""

from types import SimpleNamespace

import pytest

from bodoge.effects import Context, EffectError, EffectLoop, Vocabulary
from bodoge.effects.grammar import tidy
from bodoge.effects.wording import Wording
from bodoge.language import Text

WORDS = Vocabulary()
WORDS.words("metal", {"gold": ("gold", "金"), "old iron": ("old iron", "くず鉄")})
WORDS.trigger("kill", "on kill", "when you kill", "撃破時")
WORDS.limit("once", "once per turn", "once per turn", "1ターンに1回")


@WORDS.verb("draw {n:amount} card(s)", "draw {n} {n:card|cards}", "カードを{n}枚引く")
def draw(context, n):
    context.table.done.append(n(context))


@WORDS.verb("say {word:word}", "say {word}", "{word}と言う")
def say(context, word):
    context.table.done.append(context.it if word == "it" else word)


@WORDS.verb(
    "spend {n:number} {metal:metal}",
    "spend {n} {metal}",
    "{metal}を{n}払う",
    can=lambda context, n, metal: context.table.gold >= n,
)
def spend(context, n, metal):
    context.table.gold -= n


@WORDS.verb("echo {card:@cards}", "echo {card}", "{card}を繰り返す")
async def echo(context, card):
    await WORDS.effect(f"echo {card}").resolve(context)


@WORDS.condition("gold >= {n:signed}", "you have {n} gold", "金が{n}以上")
def rich(context, n):
    return context.table.gold >= n


@WORDS.phrase("amount", "your gold", "your gold's worth of", "所持金の数の")
def gold(context):
    return context.table.gold


@WORDS.phrase("each", "foe", "foe", "敵")
def foes(context):
    return ["rat", "bat"]


@WORDS.block("check", "check", "判定")
async def check(context, body, otherwise):
    await (body if context.table.gold else otherwise).do(context)


def run(source, *answers, gold=2):
    """What the effect did, with each question's options noted among it."""
    script, table = iter(answers), SimpleNamespace(done=[], gold=gold, effects_run=0, resolving="")

    async def choose(seat, prompt, options, **values):
        table.done.append([option.id for option in options])
        return options[next(script)]

    table.choose = choose
    with pytest.raises(StopIteration):
        WORDS.effect(source).resolve(Context(table, 0, "imp")).send(None)
    return table.done


@pytest.mark.parametrize(
    ("source", "done"),
    [
        ("draw 1 card; draw your gold cards", [1, 2]),
        ("ＤＲＡＷ　２ cards； say “Hi; there”", [2, "Hi; there"]),
        ("say a | on kill: say b\nsay c;", ["a", "c"]),
        ("if gold >= 3: say a; say b", []),
        ("(if gold >= 3: say a); say b", ["b"]),
        ("if gold >= 3: say a; else: if gold >= 2: say b; else: say c", ["b"]),
        ("if gold >= 3: pay spend 1 gold: say a; else: say b", ["b"]),
        ("if gold >= 1: if gold >= 3: say a; else: say b", ["b"]),
        ("if gold >= 1 or gold >= 3 and gold >= 4: say a", ["a"]),
        ("if not gold >= 3 and not gold >= −1: say a; else: say b", ["b"]),
        ("pay spend 1 old iron and say paid: draw your gold cards", ["paid", 1]),
        ("pay say paid and spend 3 gold: say a", []),
        ("for each foe: repeat 2: say it", ["rat", "rat", "bat", "bat"]),
        ("spend 2 gold; check: say a; else: say b", ["b"]),
    ],
)
def test_what_an_effect_does(source, done):
    assert run(source) == run(tidy(source)) == done


def test_choices_offer_only_what_can_be_done():
    assert run("may say a; say b", 1) == [["yes", "no"], "b"]
    assert run("may: say a; say b", 0) == [["yes", "no"], "a", "b"]
    assert run("may pay spend 3 gold: say a", 0) == [["no"]]
    either = "either: say a; or: spend 3 gold; or: say b; say c"
    assert run(either, 1) == [["branch:0", "branch:2"], "b", "c"]


def test_a_prompt_carries_steps_that_compile_again():
    either = WORDS.step('either: if gold >= 1: say "A"; else: say b; or: may say c')
    wording = Wording(WORDS, Text, "en")
    assert [wording.step(WORDS.step(source)) for source in either.sources] == [
        wording.step(branch) for branch in either.branches
    ]


def test_triggers_limits_and_worth():
    effect = WORDS.effect(
        "on kill: once per turn: repeat 3: say a | either: say a; or: say b; say c"
    )
    assert [(each.when, bool(each.limit)) for each in effect.abilities] == [
        ("kill", True),
        ("", False),
    ]
    assert effect.on("kill") == effect.abilities[:1]
    assert effect.worth(lambda phrase: 1) == 3 + 2


@pytest.mark.parametrize(
    ("source", "en", "ja"),
    [
        (
            "draw 1 card; draw 2 card",
            "Draw 1 card. Draw 2 cards.",
            "カードを1枚引く。カードを2枚引く。",
        ),
        (
            "on kill: once per turn: may echo imp",
            "When you kill, once per turn: You may echo Imp.",
            "撃破時、1ターンに1回：「小鬼」を繰り返すことができる。",
        ),
        (
            "if gold >= 2: pay spend 1 old iron: say a; else: say b",
            "If you have 2 gold, spend 1 old iron to say a; otherwise say b.",
            "金が2以上なら、くず鉄を1払うことで、aと言う。そうでなければ、bと言う。",
        ),
        (
            "if not gold >= 2: say a",
            "If you do not have 2 gold, say a.",
            "「金が2以上」でないなら、aと言う。",
        ),
        (
            "either: say a; or: say b",
            "Either say a, or say b.",
            "「aと言う」「bと言う」のいずれかを行う。",
        ),
    ],
)
def test_wording(source, en, ja):
    names = {"imp": Text("Imp", "小鬼")}.get
    worded = [Wording(WORDS, names, lang).effect(WORDS.effect(source)) for lang in ("en", "ja")]
    assert worded == [en, ja]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("drwa 1 card", "“drwa” is not a known word. Did you mean “draw”?"),
        ("on kil: say a", "Did you mean “kill”?"),
        ("draw cards", "The nearest form is “draw <amount> card(s)”"),
        ("draw", "The nearest form is “draw <amount> card(s)”"),
        ("draw 1 gold card", "“gold” is out of place"),
        ("draw 1 golds", "“golds” is out of place"),
        ("draw 1 gold gold", "The nearest form is “draw <amount> card(s)”"),
        ("if gold >= 1 and gols >= 2: say a", "Did you mean “gold”?"),
        ("say a; on kill: say b", "“on kill:” must begin an ability"),
        ("say a; else: say b", "“else” is out of place"),
        ("on kill: say a; else: say b", "“else” is out of place"),
        ("say a) say b", "“)” is out of place"),
        ("(say a", "bracket is not closed"),
        ("if gold >= 1:", "ends where a step should follow"),
        ("if gold >= 1 say a", "needs a colon"),
        ("on kill say a", "needs a colon"),
        ("say a draw 1 card", "Put ; between steps"),
        ("say a; " * 300, "at most 2000 characters"),
        ("say " * 50, "at most 48 words"),
        ("may: " * 20 + "say a", "nest at most 12 deep"),
        ("__import__('os')", "out of place"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_say_how_to_mend_it(source, words):
    with pytest.raises(EffectError) as caught:
        WORDS.effect(source)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    "source", ["echo imp", "repeat 999: repeat 999: say a", "for each foe: " * 12 + "say a"]
)
def test_a_loop_is_cut_off_by_its_cards_name(source):
    with pytest.raises(EffectLoop, match="'imp' keeps setting"):
        run(source)


def test_a_term_whose_wording_lacks_a_hole_is_refused():
    with pytest.raises(TypeError, match="share their holes"):
        Vocabulary().verb("say {word:word}", "say {word}", "言う")(say)


def test_an_empty_effect_has_no_abilities():
    assert not WORDS.effect(" | ")
    assert not WORDS.effect("")
