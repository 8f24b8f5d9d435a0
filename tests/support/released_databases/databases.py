"""A small database for each released schema version, as `N.sql`. Each adds to the last."""

import sqlite3
from collections import namedtuple
from contextlib import closing
from pathlib import Path

ANN, BOB, CAT, DAN, EVE, FAY = range(101, 107)
CLUB, PORCH = -201, -202

Cast = namedtuple("Cast", "ann bob cat dan eve fay club porch")


def dump_of(version):
    return Path(__file__).with_name(f"{version}.sql")


def versions():
    return sorted(int(file.stem) for file in Path(__file__).parent.glob("*.sql"))


def restore(path, version=1):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump_of(version).read_text("utf-8"))


def cast(box):
    """Six people and two groups, under the ids that the databases know."""
    names = {ANN: "Ann", BOB: "Bob", CAT: "Cat", DAN: "Dan", EVE: "Eve", FAY: "Fay"}
    ann, bob, cat, dan, eve, fay = (box.user(name, id=id) for id, name in names.items())
    club = box.group("Club", bob, admins=[ann], id=CLUB)
    porch = box.group("Porch", dan, admins=[cat], id=PORCH)
    return Cast(ann, bob, cat, dan, eve, fay, club, porch)


def later_cast(box):
    """Three more people and their group, from version 2 on."""
    people = [box.user(name, id=id) for id, name in enumerate(("Gus", "Hal", "Ivy"), 107)]
    return box.group("League", *people[1:], admins=people[:1], id=-203), *people
