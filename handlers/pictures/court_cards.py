"""The upper halves of the jack, queen and king. The waist is at y = 70, the spine at x = 0."""

from games.cards import Card, Rank, Suit
from handlers.pictures.colours import (
    BLACK,
    BLUE,
    BRASS,
    CREAM,
    PAPER,
    RED,
    SKIN,
    Colour,
    suit_colour,
)
from handlers.pictures.vector import PIPS, Outline, Pen, mirrored, trace

_SILVER = (222, 224, 232)
_CHESTNUT = (140, 78, 38)
_BLUSH = (247, 184, 164)


def figure(pen: Pen, card: Card) -> None:
    robe, trim = (RED, BLUE) if suit_colour(card.suit) == RED else (BLUE, RED)
    {Rank.JACK: _jack, Rank.QUEEN: _queen, Rank.KING: _king}[card.rank](pen, robe, trim)
    _outlined(pen, mirrored("M0 68 L38 68 L38 72 L0 72"), BRASS)
    _outlined_dot(pen, 0, 70, 5, BRASS)
    _outlined_dot(pen, 0, 70, 2.4, robe)


def _king(pen: Pen, robe: Colour, trim: Colour) -> None:
    _outlined(pen, trace("M29 54 L29 18 L32 11 L35 18 L35 54"), _SILVER)
    pen.line(trace("M32 18 L32 50"), BLACK, 0.4)
    _body(pen, robe, trim)
    _outlined(pen, trace("M30.5 49 L33.5 49 L33.5 63 L30.5 63"), BRASS)
    _outlined(pen, trace("M24 47 L40 47 L40 50.5 L24 50.5"), BRASS)
    _hand(pen, 32, 56)
    _outlined(pen, mirrored("M0 22 L12 22 C16 29 14 35 17 41 C19 47 11 49 8 45 L0 45"), _SILVER)
    _face(pen)
    _outlined(pen, mirrored("M0 41 C5 41 9 40 10.5 35 C13 47 6 54 0 58"), _SILVER)
    _outlined(pen, mirrored("M0 39 C3 37.5 6 41 9 40 C7 44 2 43.5 0 41.5"), PAPER)
    pen.line(trace("M-2 44.6 L2 44.6"), RED, 1)
    _outlined(pen, mirrored("M0 11 C7 11 12 14 12 22 L0 22"), robe)
    _outlined(pen, mirrored("M0 8 L6 18 L16 11 L12.5 25 L0 25"), BRASS)
    for x, y in ((-16, 10.5), (0, 7.5), (16, 10.5)):
        _outlined_dot(pen, x, y, 1.7, BRASS)
    for x in (-7, 0, 7):
        pen.dot((x, 21.7), 1.5, trim if x else robe)


def _queen(pen: Pen, robe: Colour, trim: Colour) -> None:
    _body(pen, robe, trim)
    hair = BRASS if robe == RED else _CHESTNUT
    _outlined(pen, mirrored("M0 18 C16 18 15 32 17 40 C22 50 15 56 8 53 L0 50"), hair)
    _outlined(pen, mirrored("M0 42 L4 42 C4 49 7 50 10 51 C8 57 3 59 0 59"), SKIN)
    for x, y in ((-5.4, 51), (-3, 53.2), (0, 54), (3, 53.2), (5.4, 51)):
        _outlined_dot(pen, x, y, 0.9, PAPER)
    _face(pen)
    _outlined(pen, mirrored("M0 19 C11 19 14 27 11.5 35 C9 29 3 29 0 24.5"), hair)
    pen.fill(mirrored("M0 41 C1 39.8 2 40.6 3.2 41.4 C2 43.4 1 43.4 0 43.4"), RED)
    _outlined(pen, mirrored("M0 8 L3.5 15 L8 10.5 L9 17 L15 14 L11 23 C7 21 3 20.5 0 20.5"), BRASS)
    for x, y in ((-15, 13.5), (-8, 10), (0, 7.5), (8, 10), (15, 13.5)):
        _outlined_dot(pen, x, y, 1.3, PAPER)
    pen.dot((0, 17), 1.6, robe)
    pen.line(trace("M31 60 C30 50 33 42 32 33"), BLACK, 0.9)
    _outlined(pen, trace("M31.6 48 C33 42 37 41 40 41 C39 46 36 48 31.6 48"), (52, 140, 92))
    for x, y in ((32, 25.5), (36.3, 28.6), (34.6, 33.6), (29.4, 33.6), (27.7, 28.6)):
        _outlined_dot(pen, x, y, 3, RED)
    _outlined_dot(pen, 32, 30, 2.2, BRASS)
    _hand(pen, 31, 57)


def _jack(pen: Pen, robe: Colour, trim: Colour) -> None:
    _body(pen, robe, trim)
    _outlined(pen, trace("M31 66 L31 18 L33 18 L33 66"), BRASS)
    _outlined(pen, trace("M29.5 19 L32 8 L34.5 19"), _SILVER)
    _outlined(
        pen, trace("M33 25 C37 25 39 23 40 21 C44 26 44 32 40 37 C39 33 37 31 33 31"), _SILVER
    )
    _hand(pen, 32, 56)
    _outlined(pen, mirrored("M0 22 L12 22 C15 28 13 33 16 38 C18 44 11 46 8 42 L0 42"), _CHESTNUT)
    _outlined(pen, mirrored("M0 43 L8 43 L14 50 L6 55 L0 50"), PAPER)
    _face(pen)
    pen.line(trace("M-3 41 C-1 42.6 1 42.6 3 41"), RED, 0.9)
    _outlined(pen, trace("M4 19 C5 9 14 4 25 6 C22 13 15 19 4 19"), CREAM)
    _outlined(pen, trace("M-12 24 C-24 16 -10 10 2 12 C14 13 21 19 12 24"), robe)
    _outlined(pen, mirrored("M0 21.5 L12.5 22.5 L12 27 L0 26"), BRASS)
    _outlined_dot(pen, 7, 24, 2, trim)


def _body(pen: Pen, robe: Colour, trim: Colour) -> None:
    _outlined(pen, mirrored("M0 45 C12 45 20 49 28 53 C35 57 38 63 38 72 L0 72"), robe)
    _outlined(pen, mirrored("M0 45 L11 45.5 L22 50 C22 58 20 65 20 72 L0 72"), BRASS)
    _outlined(pen, mirrored("M0 45 L9 45 L15 47 C15 56 13 64 13 72 L0 72"), trim)
    for side in (-1, 1):
        for x, y in ((18.4, 53), (17.7, 58.5), (16.9, 64)):
            pen.dot((side * x, y), 1.1, BLACK)
        for x, y in ((26, 59), (25, 66), (32, 66)):
            pen.shape(PIPS[Suit.DIAMONDS], (side * x, y), 4, CREAM)


def _face(pen: Pen) -> None:
    _outlined(pen, mirrored("M0 23 L10 23 C11.5 36 9 46.5 0 47"), SKIN)
    for side in (-1, 1):
        pen.dot((side * 6, 37.6), 2, _BLUSH)
        pen.dot((side * 4.4, 33), 1.15, BLACK)
        pen.line(((side * 2.4, 30.4), (side * 4.6, 29.8), (side * 6.8, 30.6)), BLACK, 0.6)
    pen.line(trace("M0.4 33.5 L1.4 37.6 L-0.6 38"), _CHESTNUT, 0.5)


def _hand(pen: Pen, x: float, y: float) -> None:
    _outlined_dot(pen, x, y, 3.2, SKIN)


def _outlined(pen: Pen, outline: Outline, colour: Colour) -> None:
    pen.fill(outline, colour)
    pen.line((*outline, outline[0]), BLACK, 0.6)


def _outlined_dot(pen: Pen, x: float, y: float, radius: float, colour: Colour) -> None:
    pen.dot((x, y), radius + 0.5, BLACK)
    pen.dot((x, y), radius, colour)
