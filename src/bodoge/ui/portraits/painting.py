"""A likeness as an SVG file. The parts are flat: the outline and the shaded side are added here."""

from functools import cache

from bodoge.ui.portraits.casting import Likeness
from bodoge.ui.portraits.kit import Shape, colours

# From far to near. Each plane has an outline of its own.
_PLANES = (
    ("wings",),
    ("back", "mane", "body", "neck", "collar", "band"),
    (
        *("puff", "ears", "big-ears", "head", "mark", "cowl", "beard", "mouth", "eyes", "nose"),
        *("moustache", "flaps", "brows", "scar", "fringe", "top", "specs", "hat", "horns"),
    ),
    ("prop",),
)
_TONES = {"": (0, 0), "pale": (0.6, 0), "light": (0.18, 0), "dim": (0, 0.8), "deep": (0, 2.4)}
_CREAM, _SHADOW = (255, 244, 220), (0.8, 0.75, 0.85)
_OUTLINE = 1.7
_RIGHT_HALF = '<svg x="32" y="-8" width="40" height="84" viewBox="32 -8 40 84">{}</svg>'
# In a frame of any shape the bust stands on the lower edge, and the ground fills the rest.
_FILE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -2 66 66" fill="none" '
    'preserveAspectRatio="xMidYMax meet" stroke-linejoin="round" stroke-linecap="round">'
    '{}<g transform="rotate({} 32 40)">{}</g></svg>'
)

_Placed = list[tuple[Shape, str]]  # Each with its transform.


def paint(likeness: Likeness) -> str:
    figure = ""
    for plane in _PLANES:
        if shapes := _shapes(likeness, plane):
            figure += _outline(shapes) + _coat(shapes, likeness, 0)
            figure += _RIGHT_HALF.format(_coat(shapes, likeness, 0.8))
    ground = _coat(_shapes(likeness, ("ground",)), likeness, 0.15)
    return _FILE.format(ground, likeness.tilt, figure)


def _shapes(likeness: Likeness, layers: tuple[str, ...]) -> _Placed:
    worn = likeness.parts
    hidden = {layer for part in worn.values() for layer in part.listed("hides")}
    return [
        (shape, worn["head"].facts.get(f"fit-{slot}", ""))
        for layer in layers
        if layer not in hidden
        for slot, part in worn.items()
        for shape in part.shapes
        if shape.layer == layer
    ]


def _outline(shapes: _Placed) -> str:
    ink = _colour("ink", "", 0)
    lines = (_tag(s, fit, f'stroke-width="{s.width + _OUTLINE:g}"') for s, fit in shapes)
    return f'<g stroke="{ink}">{"".join(lines)}</g>'


def _coat(shapes: _Placed, likeness: Likeness, shade: float) -> str:
    tags = []
    for shape, fit in shapes:
        name = likeness.paints.get(shape.paint, shape.paint)
        colour = _colour(name, shape.tone, 0 if shape.paint == "glow" else shade)
        line = f'stroke="{colour}" stroke-width="{shape.width:g}"'
        tags.append(_tag(shape, fit, line if shape.width else f'fill="{colour}"'))
    return "".join(tags)


def _tag(shape: Shape, fit: str, style: str) -> str:
    transform = f' transform="{fit}"' if fit else ""
    return f"<{shape.tag} {shape.geometry} {style}{transform}/>"


@cache
def _colour(name: str, tone: str, shade: float) -> str:
    lift, dim = _TONES[tone]
    channels = zip(colours()[name].rgb, _CREAM, _SHADOW, strict=True)
    rgb = (round((own + (top - own) * lift) * dark ** (dim + shade)) for own, top, dark in channels)
    return f"#{bytes(rgb).hex()}"
