"""The road's course, the road, and the valley round it."""
import math

from mathutils import Vector, kdtree, noise

from kit import Model, place
from palette import GRASS, RED, ROCK, SAND, SNOW, TARMAC, WHITE

# The road bends smoothly through these, from the start line on.
BENDS = [(110, -20), (110, 50), (98, 108), (50, 124), (18, 88), (-8, 52), (-44, 66), (-70, 108), (-116, 98),
         (-128, 40), (-126, -30), (-112, -92), (-68, -108), (-42, -66), (-8, -44), (24, -76), (56, -118), (102, -92)]
WIDTH = 13
PIECES_A_BEND = 14


def course():
    """Points along a Catmull-Rom spline."""
    bends = [Vector(bend) for bend in BENDS]
    for i in range(len(bends)):
        a, b, c, d = (bends[(i + offset) % len(bends)] for offset in (-1, 0, 1, 2))
        for t in (piece / PIECES_A_BEND for piece in range(PIECES_A_BEND)):
            yield b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t ** 2 + (3 * b - a - 3 * c + d) * t ** 3) / 2


COURSE = list(course())


def valley_floor(x, y):
    return 4 * math.sin(x / 47 + 0.4) + 3.5 * math.cos(y / 41 + 0.5)


def heading(piece):
    return (COURSE[(piece + 1) % len(COURSE)] - COURSE[(piece - 1) % len(COURSE)]).normalized()


def spot(piece, right=0.0, up=0.0):
    """A point on the road, or beside it."""
    ahead = heading(piece)
    x, y = COURSE[piece % len(COURSE)] + Vector((ahead.y, -ahead.x)) * right
    return Vector((x, y, valley_floor(x, y) + 0.1 + up))


def facing(piece):
    """The angles that point an object along the road, and tilt it with the road."""
    ahead, right = spot(piece + 1) - spot(piece - 1), spot(piece, 1) - spot(piece, -1)
    angles = math.atan2(ahead.z, ahead.xy.length), -math.atan2(right.z, 2), math.atan2(-ahead.x, ahead.y)
    return [math.degrees(angle) for angle in angles]


def road():
    surface, paintwork = Model("Road"), Model("Lines")
    edge = WIDTH / 2

    def strip(model, material, piece, left, right, up=(0, 0)):
        model.face(material, [spot(piece, left, up[0]), spot(piece, right, up[1]),
                              spot(piece + 1, right, up[1]), spot(piece + 1, left, up[0])])

    for piece in range(len(COURSE)):
        kerb = RED if piece % 2 else WHITE
        strip(surface, SAND, piece, -edge - 3, -edge - 1, up=(-0.15, 0))
        strip(surface, kerb, piece, -edge - 1, -edge)
        strip(surface, TARMAC[piece // 2 % 2], piece, -edge, 0)
        strip(surface, TARMAC[piece // 2 % 2], piece, 0, edge)
        strip(surface, kerb, piece, edge, edge + 1)
        strip(surface, SAND, piece, edge + 1, edge + 3, up=(0, -0.15))
        if piece % 3 == 1:
            strip(paintwork, WHITE, piece, -0.12, 0.12, up=(0.03, 0.03))
    place("Road", surface.finish(smooth=True), body="static", layer="road")
    place("Lines", paintwork.finish())


def valley():
    nearest = kdtree.KDTree(len(COURSE))
    for index, point in enumerate(COURSE):
        nearest.insert(point.to_3d(), index)
    nearest.balance()

    def ground(x, y):
        wild = min(max(nearest.find((x, y, 0))[2] - 22, 0) / 40, 1)
        rim = min(max(math.hypot(x, y) - 190, 0) / 130, 1)
        rough = noise.noise((x / 60, y / 60, 0.5))
        return Vector((x, y, valley_floor(x, y) + wild * (4 + 8 * rough) + rim ** 1.5 * (75 + 70 * rough)))

    # Fine where the road is, and coarse among the mountains.
    lines = [*range(-360, -152, 16), *range(-152, 152, 8), *range(152, 361, 16)]
    model = Model("Valley")
    for west, east in zip(lines, lines[1:]):
        for south, north in zip(lines, lines[1:]):
            a, b, c, d = ground(west, south), ground(east, south), ground(east, north), ground(west, north)
            for corners in ((a, b, c), (a, c, d)):
                middle = sum(corners, Vector()) / 3
                grass = GRASS[noise.noise(middle / 14) > 0]
                model.face(SNOW if middle.z > 72 else ROCK if middle.z > 34 else grass, corners)
    place("Valley", model.finish(smooth=True), body="static", friction=0.35)
