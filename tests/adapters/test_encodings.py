import numpy as np

from bodoge.encoding.codec import Codec
from bodoge.engine import OptionKind
from bodoge.kit.encoding import LENGTH, NUMBER, SKIP, Both, Counts, Fields, OneOf, Slots
from tests.test_every_game import every_game


def observed(codec, match, seat):
    row = np.zeros(codec.shape.size, np.float32)
    codec.observe(match, seat, row)
    return row


@every_game
def test_even_the_rarest_kind_of_option_has_numbers(game):
    kinds = {k.kind for k in vars(game.part("options")).values() if isinstance(k, OptionKind)}
    assert kinds <= {action.partition(":")[0] for action in Codec(game.id).actions}


# A trained model rests on these. Where one must change, raise that game's VERSION.
FINGERPRINTS = {
    ("leviath", 1): "8fa832c187678498",
    ("warhammer-quest", 1): "918140bac142edea",
    ("dead-cells", 1): "485da8982d744a28",
    ("too-many-bones", 1): "fb641eccc115e46b",
    ("buffy", 1): "007c6fc57f01971a",
}


@every_game
def test_the_numbers_change_only_with_the_version(game):
    codec = Codec(game.id)
    assert codec.fingerprint == FINGERPRINTS[game.id, codec.version]


def test_only_the_kaiju_observes_its_cell():
    codec = Codec("leviath")
    one, other = codec.start(1), codec.start(1)
    one.play("go:27")
    other.play("go:31")
    assert (observed(codec, one, 1) == observed(codec, other, 1)).all()
    cells = dict(zip(codec.features, observed(codec, one, 0), strict=True))
    assert (cells["view.kaiju=27"], cells["view.kaiju=31"], cells["view.energy"]) == (1, 0, 2)


def test_shapes_fill_the_cells_that_they_name():
    shape = Fields(
        gold=NUMBER,
        seat=OneOf(range(2)),
        hand=Both(Counts(["a", None]), LENGTH),
        foes=Slots(2, Fields(health=NUMBER, name=SKIP)),
    )
    value = {"gold": 3, "seat": 0, "hand": ["a", None, "a"], "foes": [None, {"health": 5}]}
    row = [0] * shape.size
    shape.writer(0)(value, row)
    assert dict(zip(shape.names(""), row, strict=True)) == {
        "gold": 3,
        "seat=0": 1,
        "seat=1": 0,
        "hand=a": 2,
        "hand=None": 1,
        "len(hand)": 3,
        "foes[0].health": 0,
        "foes[1].health": 5,
    }
    assert not list(shape.misfits(value, ""))
    assert len(list(shape.misfits({"seat": 2, "foes": [{}] * 3, "new": 1}, ""))) == 3
