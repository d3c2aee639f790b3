"""The sea, the islands and what grows on them. Pieces of one kind share a mesh, which keeps the level's file small."""
import math
import random
from functools import cache

import bpy
from kit import Model, linear, place
from palette import CREAM, FOAM, GOLD, GRASS, LEAVES, PINK, ROCK, SEA, STONE, TURF, WHITE, WOOD

SEA_LEVEL = -2.0


def outline(width, depth, z, grow=0.0, corner=1.0):
    """A rectangle with round corners, anticlockwise."""
    points = []
    for quarter, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        for step in range(4):
            angle = math.radians(quarter * 90 + step * 30)
            points.append((x * (width / 2 - corner) + math.cos(angle) * (corner + grow),
                           y * (depth / 2 - corner) + math.sin(angle) * (corner + grow), z))
    return points


@cache
def island_meshes(width, depth, height, corner):
    shore = SEA_LEVEL - height
    rings = [(GRASS, 0, -0.12), (TURF, -0.1, 0), (TURF, -0.45, 0), (ROCK, shore - 1, 0)]
    rings = [(material, outline(width, depth, z, grow, corner)) for material, z, grow in rings]
    land = Model("Island").loft(rings, smooth=True)
    foam = Model("Foam").sheet(FOAM, outline(width, depth, shore + 0.06, 0.4, corner))
    return land.finish(), foam.finish()


def island(name, at, width, depth, corner=1.0, flowers=0):
    """`at` is the middle of its top."""
    land, foam = island_meshes(width, depth, at[2], corner)
    place(name, land, at, body="static")
    place("Foam", foam, at)
    chance = random.Random(name)
    for _ in range(flowers):
        x, y = (chance.uniform(-1, 1) * (side / 2 - 0.6) for side in (width, depth))
        place("Flowers", flower_mesh(chance.choice((WHITE, PINK, CREAM))), (at[0] + x, at[1] + y, at[2]),
              turn=(0, 0, chance.randrange(360)))


@cache
def flower_mesh(petals):
    model = Model("Flowers")
    for x, y, height in ((0, 0, 0.22), (0.28, 0.14, 0.13)):
        model.post(TURF, 0.09, height, (x, y, 0), taper=0, sides=3)
        model.post(petals, 0.12, 0.03, (x, y, height), sides=5)
        model.post(GOLD, 0.05, 0.06, (x, y, height), taper=0, sides=4)
    return model.finish()


@cache
def tree_mesh():
    model = Model("Tree").post(WOOD, 0.22, 1.5, taper=0.8, sides=6)
    for radius, z in ((1.15, 1.4), (0.9, 2.2), (0.62, 2.95)):
        model.post(LEAVES, radius, radius * 1.55, (0, 0, z), taper=0, sides=7)
    return model.finish()


def tree(at, scale=1.0):
    place("Tree", tree_mesh(), at, turn=(0, 0, at[0] * 50), scale=scale, body="static")


@cache
def reef_mesh():
    model = Model("Reef").lump(STONE, (2.4, 2, 2.6)).lump(STONE, (1.4, 1.5, 1.3), (1.1, -0.6, 0))
    return model.post(FOAM, 1.7, 0.06, (0.35, -0.15, 0), sides=10).finish()


def reef(x, y, scale=1.0):
    place("Reef", reef_mesh(), (x, y, SEA_LEVEL), turn=(0, 0, y * 40), scale=scale)


def far_island(x, y, height):
    island("FarIsland", (x, y, height), 9, 8, corner=3.5)
    tree((x - 1.8, y, height), 1.2)
    tree((x + 1.4, y + 1.6, height), 0.9)


def sea_and_sun(color, energy, turn):
    place("Sea", Model("Sea").box(SEA, (1400, 1400, 1), (0, 0, -0.5)).finish(), (0, 0, SEA_LEVEL), script="swell")
    sun = bpy.data.lights.new("Sun", "SUN")
    sun.energy = energy
    sun.color = linear(color)
    place("Sun", sun, (0, 0, 30), turn=turn)
