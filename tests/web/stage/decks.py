"""A table over HTTP with a map laid: Ann plays Rik and Bob plays Tess, in a hall with a shut door to the east."""

from base64 import b64encode
from functools import cache
from io import BytesIO

from PIL import Image

from tests.campaign.battlefield.field import soldier, thug

DECK = """
    ###################
    #.......#.........#
    #.......+.....t...#
    #.......#.........#
    ####S##############
    #.......#----------
    #...x...#----------
    #########----------
"""
DOOR, SECRET_DOOR, BEYOND = "8.5,2.5", (4, 4), (14, 1)
PIXELS = 20
HALL_COLOUR, ROOM_COLOUR = (40, 90, 40), (255, 0, 255)


def drawn(cells=DECK, **fields):
    return {"kind": "interior", "name": "Deck", "cells": cells, **fields}


def painted(beyond=ROOM_COLOUR, secret_door=True, **fields):
    """The same hall on a picture, which is all of one colour `beyond` its walls."""
    image = Image.new("RGB", (19 * PIXELS, 8 * PIXELS), beyond)
    image.paste(HALL_COLOUR, (0, 0, 9 * PIXELS, 4 * PIXELS))
    image.save(saved := BytesIO(), "PNG")
    walls, doors = [[(9, 0), (9, 2)], [(9, 3), (9, 8)]], [{"ends": [(9, 2), (9, 3)]}]
    if secret_door:
        walls += [[(0, 4), (4, 4)], [(5, 4), (9, 4)]]
        doors.append({"ends": [(4, 4), (5, 4)], "kind": "secret"})
    else:
        walls.append([(0, 4), (9, 4)])
    size = {"width": 19, "height": 8, "image": b64encode(saved.getvalue()).decode()}
    return {"kind": "picture", "name": "Deck", "walls": walls, "doors": doors, **size, **fields}


@cache
def _character(name):
    return soldier("frontier", name).model_dump(mode="json")


class Deck:
    def __init__(self, server, chart=None):
        self.referee = referee = server.campaign()
        self.ann, self.bob = referee.invite("Ann"), referee.invite("Bob")
        self.rik = f"c{self.ann.do('bring', character=_character('Rik'))['number']}"
        self.tess = f"c{self.bob.do('bring', character=_character('Tess'))['number']}"
        chart = chart or drawn()
        self.door = DOOR if chart["kind"] == "interior" else "9,2.5"
        referee.do("lay-map", map=chart)
        # The party is first stood wherever there is room, and must forget what it saw there.
        referee.do("fog", fog="manual")
        referee.do("token", token=self.rik, at=(2, 2))
        referee.do("token", token=self.tess, at=(2, 1))
        referee.do("uncover", hide=True)
        referee.do("fog", fog="sight")

    def order(self, faces=None, **order):
        return self.referee.do("fight", faces, order=order)

    def fight(self, at=(6, 1), **foe):
        """Starts one with a thug, in which the party goes first."""
        self.referee.do("new-fight")
        self.order(do="add", opponent=thug(**foe), at=at)
        self.order("10 1", do="start")

    def open_door(self):
        return self.referee.do("door", door=self.door, state="open")

    def mark(self):
        """The number of a new event of which everyone is told."""
        return self.referee.do("say", text="Mark")["number"]
