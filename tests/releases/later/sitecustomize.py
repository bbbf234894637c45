"""Makes every Python that starts with this folder on its path a later release of bodoge."""

from inspect import unwrap
from traceback import walk_stack

import bodoge
from bodoge.effects.terms import NUMBER
from bodoge.engine import Table
from bodoge.games.buffy.rules import conflicts
from bodoge.games.leviath.rules import lasting
from bodoge.language import Text
from bodoge.packs import starter_pack
from bodoge.packs.model.schema import schema_of
from bodoge.ui.speaker import Speaker

STARTER = unwrap(starter_pack).__code__


def by_one_point(term):
    act, at = term.act, [name for name, _ in term.holes].index("n")

    def corrected(context, *args):
        return act(context, *args[:at], args[at] + 1, *args[at + 1 :])

    object.__setattr__(term, "act", corrected)


def correct_rules(game):
    """Each verb that happens does one more of whatever it counts."""
    for term in schema_of(game).vocabulary.terms["verb"]:
        if dict(term.holes).get("n") in ("number", "count") and not term.stands:
            by_one_point(term)


def reword_log(game):
    """Each line wants a value that no stored one has."""
    texts = game.messages.texts
    for key in texts:
        if key.startswith("log.") and not key.startswith("log.splice."):  # The lab words these.
            texts[key] = Text(*(f"{text} [{{novelty}}]" for text in texts[key]))


def tighten_check(game):
    """No pack passes but the starter, as it is read from its files."""
    schema = schema_of(game)
    compile = schema.compile

    def stricter(tables):
        if not any(frame.f_code is STARTER for frame, _ in walk_stack(None)):
            tables.complain(None, "", "many", most=0)
        return compile(tables)

    object.__setattr__(schema, "compile", stricter)


def with_novelty(tell):
    return lambda *args, **values: tell(*args, **values | {"novelty": "new"})


lasting.USUAL["silence gain"] += 1
conflicts.DEFENDER_DRAW += 1
by_one_point(NUMBER)
Speaker.__call__ = with_novelty(Speaker.__call__)  # Some boards use a log line as a title.
Table.log, Table.tell = with_novelty(Table.log), with_novelty(Table.tell)
for game in bodoge.catalog().values():
    correct_rules(game)
    reword_log(game)
    tighten_check(game)
