"""Draws part of a table with an invented deck, and cuts from it what the networks learn from."""

import io
import math
from dataclasses import dataclass
from random import choice, randint, random, uniform

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from decks import Deck, any_colour, clouds, near, scribble
from shapes import lettering, log_uniform, random_font, sized

# These must agree with src/pictures/find-cards.ts and name-cards.ts.
CARD_ACROSS, CARD_DOWN, CELL = 24, 48, 4
STRIP, STRIP_SCALE, STRIP_MARGIN = (88, 48), 80, 0.05
VIEW = (96, 160)
NO_CARD = -1
WHOLE = 9
WORDS = "New Undo Hint Game Menu Score 0:00 Time 12:47 Moves 38 #10965 A K Q J 10 2 7 TIME MOVES Daily +".split()


@dataclass
class Placed:
    x: int
    y: int
    card: int
    #: How much of it shows, in card widths.
    shown: float


def background(size):
    felt = (randint(0, 70), randint(70, 170), randint(0, 110))
    colour = choice([felt, felt, any_colour(), any_colour(), any_colour(0, 70), any_colour(190)])
    cells = choice([(2, 2), (5, 5), (14, 14), (3, 60), (60, 3), (150, 150)])
    image = clouds(size, cells, colour, choice([0, 5, 12, 25, 45]), random() < 0.6)
    if random() < 0.3:
        colours = [near(colour, choice([25, 90])) for _ in range(6)]
        scribble(image, (-50, -50, size[0] + 50, size[1]), randint(10, 80), colours, None, 0.2)
    return image, colour


def add_furniture(image, width):
    """Bars, buttons and words, as a program or a desktop has around its table."""
    pen = ImageDraw.Draw(image)
    for _ in range(choice([0, 1, 3, 7])):
        x, y = uniform(-width, image.width), uniform(-width / 2, image.height)
        box = (x, y, x + width * log_uniform(0.4, 8), y + width * log_uniform(0.2, 2))
        fill = choice([near((240,) * 3, 15), any_colour(), any_colour(0, 60)])
        if random() < 0.5:
            pen.rounded_rectangle(box, choice([0, 6]), fill, choice([None, any_colour()]))
        font, height, ink = (
            random_font(),
            width * uniform(0.1, 0.3),
            any_colour(*choice([(0, 60), (0, 255), (220, 255)])),
        )
        for _ in range(randint(0, 4)):
            word = lettering(font, choice(WORDS))
            word = sized(word, word.width * height / word.height, height)
            image.paste(ink, (int(x + height), int(y + height / 2)), word)
            if random() < 0.3:
                scribble(image, (x, y - 2 * height, x + 3 * height, y - height), 3, [ink])
            x += word.width + height


def empty_slot(deck, ground):
    """An outline or a pane, perhaps with a suit or a letter in it."""
    size = (deck.width, deck.height)
    slot = Image.new("RGBA", size)
    tone = choice([(255,) * 3, (0,) * 3, near(ground, 70)])
    fill, line = (
        (*tone, choice([0, randint(15, 110)])),
        (*choice([tone, any_colour()]), randint(50, 255)),
    )
    box = (0, 0, size[0] - 1, size[1] - 1)
    ImageDraw.Draw(slot).rounded_rectangle(box, uniform(0, 10), fill, line, randint(0, 4))
    if random() < 0.3:
        gloss = (2, 2, size[0] - 3, size[1] * uniform(0.2, 0.5))
        ImageDraw.Draw(slot).rectangle(gloss, (255, 255, 255, randint(50, 130)))
    if random() < 0.6:
        mark = choice([choice(deck.suits), lettering(deck.font, choice("AAK"))])
        mark = sized(mark, *[deck.width * uniform(0.4, 0.65)] * 2)
        corner = ((size[0] - mark.width) // 2, (size[1] - mark.height) // 2)
        slot.paste(choice([line, (*choice(deck.inks), 255)]), corner, mark)
    return slot


def shadow_of(deck):
    blur = deck.width * log_uniform(0.008, 0.05)
    strength = uniform(0.2, 0.7) if not deck.has_edge or random() < 0.4 else 0
    mask = Image.new("L", (deck.width + 24, deck.height + 24))
    offset = choice([0, 0, uniform(0, blur)]) * (1 if deck.has_edge else 0.4)
    mask.paste(int(255 * strength), (12 + round(offset), 12 + round(offset)), deck.outline)
    return mask.filter(ImageFilter.GaussianBlur(blur)) if strength else None


def deal_out(image, deck, ground):
    """Lays piles on the image. Gives the cards, and the corners of the empty slots."""
    width, shadow = deck.width, shadow_of(deck)
    pitch = width * choice([uniform(1, 1.08), uniform(1.03, 1.25), uniform(1.1, 1.7)])
    usual = max(
        deck.least_step, choice([uniform(0.2, 0.45), uniform(0.25, 0.6), log_uniform(0.2, 1.45)])
    )
    usual = min(usual, deck.height / width - 0.15)
    first_top = width * uniform(-0.8, 0.9)
    has_top_row, row_gap = random() < 0.35, width * log_uniform(0.04, 0.6)
    placed, slots = [], []

    def lay(x, y, card):
        if shadow:
            image.paste((0, 0, 0), (x - 12, y - 12), shadow)
        image.paste(deck.face(card // 4 + 1, card % 4), (x, y), deck.outline)

    def pile(x, top, count, step):
        if count == 0:
            slot = empty_slot(deck, ground)
            if random() < 0.8:
                image.paste(slot, (x, round(top)), slot)
            slots.append((x, round(top)))
        if count == 1 and random() < 0.15:
            # A foundation shows the edges of the cards under its top.
            for depth in (2, 1):
                lay(x + choice([0, depth]), round(top) + choice([-depth, depth]), 0)
        for depth in range(count):
            y, card = round(top + depth * step * width), randint(0, 51)
            if y < image.height:
                lay(x, y, card)
                placed.append(Placed(x, y, card, step if depth < count - 1 else WHOLE))

    start, shift = width * uniform(-0.3, 0.4), choice([0, uniform(-0.5, 0.5) * width])
    for column in range(math.ceil((image.width - start) / pitch)):
        x, top = round(start + column * pitch), first_top
        if has_top_row:
            pile(round(x + shift), top, randint(0, 1), 0)
            top += deck.height + row_gap
        step = max(deck.least_step, usual * choice([1, 1, uniform(0.6, 1)]))
        pile(x, top, choice([0, 1, 1, 2, 3, 4, 5, 7, 9, 12]), step)
    return placed, slots


def degrade(image, width):
    """Scales and compresses the image as screens and messengers do. Gives it with its scale."""
    scale = choice([1, min(1, log_uniform(40, 110) / width)])
    size = (round(image.width * scale), round(image.height * scale))
    image = image.resize(size, choice([Image.BILINEAR, Image.BICUBIC, Image.BOX]))
    if random() < 0.5:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=randint(35, 95))
        image = Image.open(file)
    return image, scale


def strip_of(image, x, y, width, shown):
    """The top of a card, cut a little out of true, and grey from where the next card lies."""
    x, y = x + width * uniform(-0.035, 0.035), y + width * uniform(-0.03, 0.03)
    width *= uniform(0.95, 1.05)
    left, top, unit = x - STRIP_MARGIN * width, y - STRIP_MARGIN * width, width / STRIP_SCALE
    box = (left, top, left + STRIP[0] * unit, top + STRIP[1] * unit)
    if min(left, top) < 0 or box[2] > image.width or box[3] > image.height:
        return None
    strip = np.array(image.resize(STRIP, Image.BILINEAR, box))
    strip[round((STRIP_MARGIN + shown + uniform(-0.02, 0.03)) * STRIP_SCALE) :] = 128
    return strip


def finder_targets(placed, width, across, down):
    """For each cell: is a card's top here, its offsets, its width, and is one near."""
    targets = np.zeros((5, VIEW[1] // CELL, VIEW[0] // CELL), np.float32)
    for card in placed:
        x, y = (card.x + width / 2) * across / CELL, card.y * down / CELL
        size = math.log(width * across / CARD_ACROSS)
        for row in range(max(0, int(y) - 1), min(targets.shape[1], int(y) + 2)):
            for column in range(max(0, int(x) - 1), min(targets.shape[2], int(x) + 2)):
                dx, dy = x - column - 0.5, y - row - 0.5
                distance = max(abs(dx), abs(dy))
                if distance < 1:
                    targets[:, row, column] = (distance <= 0.5, dx, dy, size, 1)
    return targets


def draw_scene():
    """Gives a view and its targets for the finder, and strips with their cards for the namer."""
    deck = Deck(randint(64, 112))
    zoom = log_uniform(0.68, 1.47)
    size = (
        round(VIEW[0] / CARD_ACROSS * deck.width / zoom),
        round(VIEW[1] / CARD_DOWN * deck.width / zoom),
    )
    image, ground = background(size)
    add_furniture(image, deck.width)
    placed, slots = deal_out(image, deck, ground) if random() < 0.92 else ([], [])
    image, scale = degrade(image, deck.width)
    view = np.array(image.resize(VIEW, Image.BILINEAR))
    targets = finder_targets(placed, deck.width, VIEW[0] / size[0], VIEW[1] / size[1])

    others = slots + [(uniform(0, size[0]), uniform(0, size[1])) for _ in range(0 if placed else 5)]
    others += [
        (card.x, card.y + deck.width * uniform(0.2, 1.45))
        for card in placed
        if card.shown == WHOLE and random() < 0.6
    ]
    wanted = placed + [Placed(x, y, NO_CARD, choice([WHOLE, uniform(0.2, 0.6)])) for x, y in others]
    strips = [
        (strip_of(image, one.x * scale, one.y * scale, deck.width * scale, one.shown), one.card)
        for one in wanted
    ]
    return view, targets, [(strip, card) for strip, card in strips if strip is not None]
