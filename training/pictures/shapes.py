"""Ranks and suits as masks: from open fonts, and from curves with random proportions."""

import math
from functools import cache
from pathlib import Path
from random import choice, random, uniform

from PIL import Image, ImageDraw, ImageFilter, ImageFont

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
FONT_FOLDER = Path("/usr/share/fonts")
# The starts of file names, in the packages that docs/pictures.md lists.
FAMILIES = """DejaVuSans DejaVuSerif LiberationSans LiberationSerif LiberationMono C059 P052
NimbusSans NimbusRoman NimbusMono URWBookman URWGothic Roboto- RobotoCondensed RobotoSlab OpenSans
Lato Carlito Caladea FreeSans FreeSerif EBGaramond12 Cabin Comfortaa Quicksand LeagueSpartan Oxygen
Vollkorn LinLibertine_R LinBiolinum_R Charis ComicNeue Cantarell Play- B612""".split()
SUIT_FONTS = ["DejaVuSans.", "LiberationSans-Regular", "FreeSerif.", "FreeMono.", "Symbola"]


@cache
def fonts_named(start):
    files = sorted(FONT_FOLDER.rglob(f"{start}*[ot]tf"))
    unlike_cards = ("Thin", "Hair", "ExtraLight", "Math", "Ital", "Obli", "RI.", "BI.", "ZI.")
    files = [file for file in files if not any(word in file.name for word in unlike_cards)]
    if not files:
        raise SystemExit(f"The font {start} is missing. docs/pictures.md lists the packages.")
    return files


def random_font():
    return choice(fonts_named(choice(FAMILIES)))


@cache
def lettering(font, text, stroke=0):
    mask = Image.new("L", (90 * len(text) + 40, 130))
    face = ImageFont.truetype(font, 64)
    ImageDraw.Draw(mask).text((20, 20), text, 255, face, stroke_width=stroke)
    return mask.crop(mask.getbbox())


def curve(*points):
    """Points along a cubic Bézier curve."""
    steps = [step / 10 for step in range(11)]
    weights = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in steps]
    return [tuple(sum(w * p[i] for w, p in zip(ws, points)) for i in (0, 1)) for ws in weights]


def heart_half():
    notch, widest, lobe = uniform(0.14, 0.32), uniform(0.24, 0.36), uniform(0.22, 0.3)
    return (
        curve((0, notch), (0.04, notch / 3), (lobe / 2, 0), (lobe, 0))
        + curve((lobe, 0), (0.42, 0), (0.5, widest / 2), (0.5, widest))
        + curve((0.5, widest), (0.5, 0.55), (uniform(0.08, 0.28), uniform(0.68, 0.82)), (0, 1))
    )


def drawn_suit(suit):
    mask = Image.new("L", (100, 100))
    pen = ImageDraw.Draw(mask)

    def mirrored(half):
        whole = half + [(-x, y) for x, y in reversed(half)]
        pen.polygon([(50 + 96 * x, 2 + 96 * y) for x, y in whole], 255)

    if suit == DIAMONDS:
        bow = choice([0, uniform(-0.02, 0.07)])
        side = curve((0, 0), (0.17 - bow, 0.17 + bow), (0.33 - bow, 0.33 + bow), (0.5, 0.5))
        mirrored(side + [(x, 1 - y) for x, y in reversed(side)])
    elif suit == HEARTS:
        mirrored(heart_half())
    else:
        neck, foot = uniform(0.015, 0.06), uniform(0.08, 0.25)
        mirrored(curve((neck, 0.4), (neck, 0.8), (neck * 1.5, 0.92), (foot, 1)))
        if suit == SPADES:
            body = uniform(0.76, 0.9)
            mirrored([(x, body * (1 - y)) for x, y in heart_half()])
        else:
            radius, low = uniform(19, 25), uniform(53, 63)
            for x, y in (50, radius + 2), (radius + 2, low), (98 - radius, low):
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
                pen.line((x, y, 50, low - 4), 255, int(radius * uniform(0.4, 0.9)))
    return mask.crop(mask.getbbox())


def random_suits():
    """Four masks, in the order ♣ ♦ ♥ ♠."""
    if random() < 0.65:
        return [drawn_suit(suit) for suit in range(4)]
    font = fonts_named(choice(SUIT_FONTS))[0]
    return [lettering(font, symbol) for symbol in "♣♦♥♠"]


def sized(mask, width, height):
    return mask.resize((max(2, round(width)), max(2, round(height))), Image.BILINEAR)


def pixelated(mask):
    """As in the bitmap decks of old programs."""
    return mask.filter(ImageFilter.SMOOTH).point(lambda level: 255 * (level > 105))


def log_uniform(least, most):
    return math.exp(uniform(math.log(least), math.log(most)))
