"""The title screen's picture, drawn as the lid of a game's box."""

from pygame import Surface

from game.referee.sides import Side
from game.ui.kit import art, shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.colours import CARD, DAMAGE, GOLD, INK
from game.ui.kit.layout import Region
from game.ui.kit.picture_cache import cached
from game.ui.kit.shapes import BoxStyle
from game.ui.kit.typeset import HEAVY

_NAME, _MOTTO, _MOTTO_WIDTH = 140, 38, 620
_SKY = ("#3d3257", "#5b3f66", "#8c4f66", "#c2635a", "#e58a4e", "#f4b45c")
_DUNES = (
    ("M0 430Q130 370 290 425T620 420T900 405T1100 425V780H0Z", "#b9704f"),
    ("M0 500Q200 430 420 490T800 485T1100 470V780H0Z", "#dba262"),
    ("M0 585Q180 535 400 580T780 575T1100 560V780H0Z", "#e7c07a"),
    ("M0 680Q260 625 540 668T1100 655V780H0Z", "#f0d9a4"),
)
# Frame, size, side, where its feet are, and how large it is; from the back to the front.
_FIGURES = (
    ("whale", 3, Side.CHALLENGER, (150, 520), 300),
    ("scorpion", 2, Side.DEFENDER, (960, 540), 270),
    ("fennec", 1, Side.CHALLENGER, (120, 700), 240),
    ("camel", 1, Side.DEFENDER, (1010, 712), 230),
    ("scarab", 1, Side.DEFENDER, (765, 735), 370),
    ("caracal", 1, Side.CHALLENGER, (355, 750), 410),
)


@cached
def _desert(size: tuple[int, int]) -> Surface:
    body = "".join(
        f'<path d="M0 {y - 20}Q275 {y + 8} 550 {y - 6}T1100 {y}V780H0Z" fill="{colour}"/>'
        for y, colour in zip(range(-10, 480, 76), _SKY, strict=False)
    )
    teeth = "".join(
        f'<path d="M-24 -186L-17 -228H17L24 -186Z" transform="rotate({turn})"/>'
        for turn in range(0, 360, 24)
    )
    sun = f'<g fill="{GOLD}">{teeth}<circle r="192"/></g><circle r="140" fill="#ffe08a"/>'
    body += f'<g transform="translate(550 470)">{sun}<circle r="58" fill="#f4b45c"/></g>'
    for path, colour in _DUNES:
        body += f'<path d="{path}" fill="{colour}" stroke="#7a4a30" stroke-width="2.5"/>'
    for _, _, _, (x, y), tall in _FIGURES:
        shade = shapes.paint("fill", "#7a4a3058")
        body += f'<ellipse cx="{x}" cy="{y - 4}" rx="{tall * 0.33}" ry="{tall * 0.05}" {shade}/>'
    return shapes.rendered(body, size, (0, 0, 1100, 776))


def draw_title_picture(c: Canvas, rect: Region) -> None:
    c.box(rect, BoxStyle("#efdfb6", INK, 2, 8, depth=12, shadow=9, rough=True))
    picture = rect.inset(18)
    c.fill(picture.inflate(5, 5), INK)
    c.picture(_desert(c.pixels(picture).size), picture.center)
    with c.within(picture):
        for name, size, side, (x, y), tall in _FIGURES:
            centre = (picture.x + x, picture.y + y - (art.FEET - 0.5) * tall)
            c.picture(art.standee(name, size, side, c.px(tall)), centre)
    letters, motto = picture.inset(60, 44).rows(_NAME, _MOTTO, gap=13)
    for dx, dy, colour in ((5, 9, INK), (3, 5, DAMAGE), (0, 0, CARD)):
        c.text(c.say("title.name"), letters.move(dx, dy), 124, colour, HEAVY, "centre")
    ribbon = motto.centred(_MOTTO_WIDTH)
    c.box(ribbon, BoxStyle(INK, GOLD, 1.5, 5))
    c.text(c.say("title.motto"), ribbon.inset(10, 0), 20, GOLD, align="centre")
    for colour, face, centre in (("white", 5, (545, 770)), ("red", 3, (622, 800))):
        c.picture(art.die(colour, face, c.px(104)), centre)
