"""Invents a deck of cards. Lengths are in card widths until they are drawn."""

from random import choice, choices, randint, random, uniform

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from shapes import RANKS, lettering, log_uniform, pixelated, random_font, random_suits, sized

SIDES = [(x, y) for x in (-1, 1) for y in (0, 1)]
SIX = SIDES + [(-1, 0.5), (1, 0.5)]
EIGHT = SIDES + [(x, y) for x in (-1, 1) for y in (1 / 3, 2 / 3)]
PIPS = {
    2: [(0, 0), (0, 1)],
    3: [(0, 0), (0, 0.5), (0, 1)],
    4: SIDES,
    5: SIDES + [(0, 0.5)],
    6: SIX,
    7: SIX + [(0, 0.25)],
    8: SIX + [(0, 0.25), (0, 0.75)],
    9: EIGHT + [(0, 0.5)],
    10: EIGHT + [(0, 1 / 6), (0, 5 / 6)],
}
PAINTS = [(200, 30, 35), (235, 190, 50), (40, 60, 150), (20, 20, 20), (240, 200, 165), (250,) * 3]


def any_colour(least=0, most=255):
    return tuple(randint(least, most) for _ in range(3))


def near(colour, spread):
    return tuple(min(255, max(0, level + randint(-spread, spread))) for level in colour)


def blend(one, other, share):
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other))


def clouds(size, cells, colour, spread, grey=False):
    """Smooth noise around a colour, with about `cells` (across, down) features."""
    noise = np.random.normal(0, spread, (cells[1], cells[0], 1 if grey else 3))
    small = Image.fromarray((noise + colour).clip(0, 255).astype(np.uint8))
    return small.resize(size, Image.BILINEAR)


def scribble(image, box, count, colours, outline=None, largest=0.3):
    """Blobs and strokes, which stand in for portraits, ornaments and scenery."""
    pen = ImageDraw.Draw(image)
    left, top, right, bottom = box
    for _ in range(count):
        reach = (right - left) * log_uniform(0.04, largest)
        x, y = uniform(left + reach, right - reach), uniform(top + reach / 2, bottom)
        points = [(x + uniform(-reach, reach), y + uniform(-reach, reach)) for _ in range(5)]
        oval = (x - reach, y - reach * uniform(0.3, 1), x + reach, y + reach * uniform(0.3, 1))
        kind, colour = random(), choice(colours)
        if kind < 0.35:
            pen.polygon(points, colour, outline)
        elif kind < 0.6:
            pen.ellipse(oval, colour, outline)
        elif kind < 0.8:
            pen.arc(oval, randint(0, 360), randint(0, 360), colour, randint(1, 3))
        else:
            pen.line(points[:3], colour, randint(1, 3))


def engrave(image, box, colours, fills_box):
    """A figure as dense with small patches of colour as a traditional court card."""
    left, top, right, bottom = map(round, box)
    size, grain = (right - left, max(2, bottom - top)), uniform(1.5, 5)
    picks = np.random.randint(
        len(colours), size=(int(size[1] / grain) + 1, int(size[0] / grain) + 1)
    )
    patches = Image.fromarray(np.array(colours, np.uint8)[picks]).resize(size, Image.BILINEAR)
    figure = Image.new("L", size, 255 * fills_box)
    inset = size[0] * uniform(-0.1, 0.2)
    ImageDraw.Draw(figure).ellipse((inset, -4, size[0] - inset, size[1] + 4), 255)
    image.paste(patches, (left, top), figure)


class Deck:
    def __init__(self, width):
        self.width = width
        self.height = round(width * choice([uniform(1.3, 1.5), uniform(1.12, 1.75)]))
        self.choose_colours()
        self.choose_index()
        self.choose_body()
        self.suits = random_suits()
        self.suit_stretch = uniform(0.78, 1.08)
        self.is_bitmap = random() < 0.08
        self.pips = {}
        self.draw_blank()

    def choose_colours(self):
        self.is_dark = random() < 0.1
        if self.is_dark:
            self.paper = near((randint(10, 70),) * 3, 18)
            black = choice([near((235,) * 3, 20), any_colour(170)])
            red = choice([near((240, 80, 80), 35), near((240, 150, 60), 30)])
        else:
            tints = [(255,) * 3, near((246,) * 3, 9), near((randint(195, 240),) * 3, 6)]
            tints += [blend((255,) * 3, near((215, 185, 130), 20), random()), any_colour(175)]
            self.paper = choices(tints, [3, 3, 1.5, 2, 1])[0]
            black = choice([(0, 0, 0), near((30,) * 3, 10), near((35, 35, 45), 28)])
            red = (randint(140, 255), randint(0, 55), randint(0, 60))
            if random() < 0.07:
                red = near((215, 80, 60), 40)
        self.inks = [black, red, red, black]
        if random() < 0.1:
            blue, green, orange = (25, 75, 180), (20, 130, 55), (195, 95, 10)
            pair = choice([(green, blue), (green, orange), (blue, orange)])
            self.inks[:2] = [near(ink, 30) for ink in pair]
        # Some decks colour the card itself, and print on it in white.
        self.dyes = None
        if random() < 0.04:
            self.is_dark, self.paper = True, near((35,) * 3, 20)
            dye = near((150, 20, 25), 30)
            self.dyes, self.inks = [None, dye, dye, None], [near((235,) * 3, 20)] * 4
        self.halo = (
            choice([near(self.paper, 40), (255,) * 3, any_colour()]) if random() < 0.1 else None
        )

    def choose_index(self):
        self.font, self.stroke = random_font(), choice([0, 0, 0, 1, 1, 2])
        self.layout = choices(["under", "beside", "far", "alone", "twice"], [40, 14, 28, 12, 6])[0]
        ranges = {"under": (0.1, 0.28), "alone": (0.09, 0.22), "twice": (0.33, 0.5)}
        self.rank_size = log_uniform(*ranges.get(self.layout, (0.15, 0.46)))
        self.rank_stretch = uniform(0.7, 1.2)
        self.ten_width = uniform(0.75, 1.45)
        self.suit_size = min(0.4, self.rank_size * uniform(0.65, 1.15))
        self.margin = (uniform(0.02, 0.09), choice([uniform(0.025, 0.08), uniform(0.02, 0.12)]))
        self.letters = RANKS
        if random() < 0.06:
            self.letters = [choice("A1"), *RANKS[1:10], *choice(["VDR", "BDK"])]
        self.gap = uniform(0.01, 0.05)
        self.corners = choices([[False], [True], [False, True]], [80, 10, 10])[0]
        if self.layout in ("far", "beside", "twice"):
            self.corners = [random() < 0.06]
        self.has_far_suit = self.layout == "under" and len(self.corners) == 1 and random() < 0.25
        self.has_lower_index = random() < 0.7

    def choose_body(self):
        self.has_pips = self.layout == "alone" or random() < (
            0.9 if self.rank_size < 0.22 else 0.35
        )
        self.pip_size = uniform(0.14, 0.29)
        if self.rank_size > 0.3:
            self.pip_size *= 0.8
        self.pip_spread = uniform(0.16, 0.25)
        clear = self.margin[1] + self.rank_size + 0.03
        self.body_top = uniform(0.06, 0.3) if self.layout in ("under", "alone") else clear
        self.large_pip = uniform(0.4, 0.8)
        self.has_frame = random() < 0.45
        self.has_court_pip = self.layout == "alone" or random() < 0.5
        self.has_scenery = self.layout != "alone" and random() < 0.12
        self.has_engraving = random() < 0.5
        self.has_wash = random() < 0.1
        self.pip_shine = choice([0, 0, uniform(0.1, 0.45)])

    @property
    def least_step(self):
        """How much of a card must show for its rank to be read."""
        shown = self.margin[1] + self.rank_size * (0.7 if self.layout == "twice" else 0.85)
        return max(0.17, shown, self.body_top + 0.05 if self.layout == "alone" else 0)

    def draw_blank(self):
        width, height = size = (self.width, self.height)
        spread = choice([0, 0, 0, 4, 10])
        cells = choice([(1, 2), (2, 3), (6, 8), (30, 40)])
        self.blank = clouds(size, cells, self.paper, spread, grey=True)
        if random() < 0.25:
            faint = [blend(self.paper, choice([(255,) * 3, any_colour()]), uniform(0.1, 0.4))]
            scribble(self.blank, (0, 0, *size), 30, faint + [near(self.paper, 12)])
        radius = width * uniform(0.01, 0.12)
        contrast = (255,) * 3 if self.is_dark else (0,) * 3
        edge = blend(self.paper, choice([contrast] * 4 + [any_colour()]), log_uniform(0.1, 1))
        pen = ImageDraw.Draw(self.blank)
        if random() < 0.18:
            inset = width * uniform(0.015, 0.06)
            frame = blend(self.paper, choice([(255,) * 3, any_colour()]), uniform(0.3, 1))
            inner = (inset, inset, width - 1 - inset, height - 1 - inset)
            pen.rounded_rectangle(inner, radius / 2, None, frame, randint(1, 3))
        if random() < 0.18:
            x, y = width * uniform(0.08, 0.25), width * uniform(0.08, 0.3)
            panel = choice([None, blend(self.paper, any_colour(), 0.2)])
            pen.rectangle(
                (x, y, width - x, height - y), panel, blend(self.paper, any_colour(), random())
            )
        whole = (0, 0, width - 1, height - 1)
        self.has_edge = random() < 0.82
        if self.has_edge:
            pen.rounded_rectangle(whole, radius, None, edge, choice([1, 1, 1, 1, 2, 2, 4]))
        self.outline = Image.new("L", size)
        ImageDraw.Draw(self.outline).rounded_rectangle(whole, radius, 255)

    def pip(self, suit, size):
        if (suit, size) not in self.pips:
            height = size * self.width
            mask = sized(
                self.suits[suit], height * self.suit_stretch * (0.88 if suit == 1 else 1), height
            )
            if self.pip_shine:
                light = Image.linear_gradient("L").resize(mask.size)
                shade = light.point([int(255 - self.pip_shine * (255 - v)) for v in range(256)])
                mask = ImageChops.multiply(mask, shade)
            self.pips[suit, size] = pixelated(mask) if self.is_bitmap else mask
        return self.pips[suit, size]

    def rank_mask(self, rank, size):
        mask = lettering(self.font, self.letters[rank - 1], self.stroke)
        scale = size * self.width / lettering(self.font, "K", self.stroke).height
        widest = self.width * min(0.5, size * (self.ten_width if rank == 10 else 1.2))
        height = min(mask.height * scale, size * self.width * choice([1.05, 1.3]))
        mask = sized(mask, min(widest, mask.width * scale * self.rank_stretch), height)
        return pixelated(mask) if self.is_bitmap and size * self.width > 13 else mask

    def index(self, rank, suit):
        """The masks of the upper corners, each with its left and top."""
        width = self.width
        letter, pip = self.rank_mask(rank, self.rank_size), self.pip(suit, self.suit_size)
        left, top, gap = self.margin[0] * width, self.margin[1] * width, self.gap * width
        level = top + max(0, (self.rank_size * width - pip.height) / 2)
        far = (pip, width - left - pip.width, level)
        if self.layout == "under":
            middle = left + max(letter.width, pip.width) / 2
            marks = [(letter, middle - letter.width / 2, top)]
            marks += [(pip, middle - pip.width / 2, top + self.rank_size * width + gap)]
            marks += [far] * self.has_far_suit
        elif self.layout == "twice":
            small, pip = self.rank_mask(rank, 0.18), self.pip(suit, 0.18)
            x = width - left - pip.width
            marks = [(letter, left, top), (pip, x, top), (small, x - gap - small.width, top)]
        else:
            beside = (pip, left + letter.width + gap, level)
            marks = [(letter, left, top)] + {"beside": [beside], "far": [far]}.get(self.layout, [])
        return [
            (mask, width - x - mask.width if on_right else x, y)
            for on_right in self.corners
            for mask, x, y in marks
        ]

    def draw_portrait(self, face, ink):
        inset = self.width * (uniform(0.14, 0.25) if self.rank_size < 0.25 else uniform(0.03, 0.2))
        top = self.body_top * self.width
        box = (
            inset,
            top,
            self.width - inset,
            self.height - choice([min(top, inset), min(top, 0.36 * self.width)]),
        )
        colours = [near(paint, 30) for paint in PAINTS] + [ink, any_colour()]
        colours = choice([colours] * 4 + [[ink, self.paper], colours[-3:]])
        if self.has_frame:
            ground = choice([None, None, any_colour(120)])
            ImageDraw.Draw(face).rectangle(box, ground, choice([ink, PAINTS[2], PAINTS[3]]))
        head = (box[0], top + 3, box[2], top + self.width * 0.4)
        outline = choice([None, PAINTS[3]])
        if self.has_engraving:
            engrave(
                face,
                box,
                colours + [PAINTS[3], self.paper],
                fills_box=self.has_frame and random() < 0.4,
            )
        scribble(face, head, randint(4, 20), colours, outline, 0.22)
        scribble(face, head, choice([0, 25]), colours, outline, 0.07)
        scribble(face, (box[0], head[3], box[2], box[3] - 10), 16, colours, outline, 0.4)
        return inset

    def draw_body(self, face, rank, suit):
        width, ink, top = self.width, self.inks[suit], self.body_top * self.width

        def stamp(mask, x, y):
            face.paste(ink, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

        pip = self.pip(suit, self.pip_size)
        if self.has_scenery or (rank > 10 and random() < 0.9) or (rank == 1 and random() < 0.15):
            inset = self.draw_portrait(face, ink)
            if self.has_court_pip:
                x = choice(
                    [inset + pip.width * 0.6] * 3 + [width / 2, width - inset - pip.width * 0.6]
                )
                ImageDraw.Draw(face).ellipse(
                    (x - pip.width * 0.6, top + 2, x + pip.width * 0.6, top + 6 + pip.height),
                    self.paper,
                )
                stamp(pip, x, top + 4 + pip.height / 2)
        elif self.has_pips and rank in PIPS:
            first = top + pip.height / 2
            last = self.height - min(first, width * 0.35)
            for across, down in PIPS[rank]:
                mask = pip.rotate(180) if down > 0.5 else pip
                stamp(mask, width * (0.5 + across * self.pip_spread), first + down * (last - first))
        else:
            mask = self.pip(suit, self.large_pip)
            stamp(mask, width / 2, max(self.height / 2, top + width * 0.08 + mask.height / 2))

    def face(self, rank, suit):
        face = self.blank.copy()
        if self.dyes and self.dyes[suit]:
            face = ImageChops.lighter(face, Image.new("RGB", face.size, self.dyes[suit]))
        if self.has_wash:
            colours = [blend(self.paper, any_colour(), uniform(0.1, 0.4)) for _ in range(4)]
            scribble(face, (2, 4, self.width - 2, self.width), 12, colours)
        blank = face.copy()
        self.draw_body(face, rank, suit)
        marks = [(mask, round(x), round(y)) for mask, x, y in self.index(rank, suit)]
        for mask, x, y in marks:
            room = (x - 1, y - 1, x + mask.width + 1, y + mask.height + 1)
            face.paste(blank.crop(room), room)
        for mask, x, y in marks:
            if self.halo:
                wider = mask.crop((-1, -1, mask.width + 1, mask.height + 1))
                face.paste(self.halo, (x - 1, y - 1), wider.filter(ImageFilter.MaxFilter(3)))
            face.paste(self.inks[suit], (x, y), mask)
            if self.has_lower_index and self.rank_size < 0.33:
                opposite = (self.width - x - mask.width, self.height - y - mask.height)
                face.paste(self.inks[suit], opposite, mask.rotate(180))
        if random() < 0.05:
            # Programs tint a selected card, and dim those that cannot move.
            tint = choice([(255, 215, 60), (0, 0, 0), any_colour()])
            face = Image.blend(face, Image.new("RGB", face.size, tint), uniform(0.1, 0.35))
        return face
