"""Every colour and texture in the game."""
import math

from kit import paint, pattern


def lawn(u, v):
    return "#74c24a" if (u < 0.5) == (v < 0.5) else "#68b542"


def strata(u, v):
    layers = ["#d9a066", "#cf9258", "#d9a066", "#e3b27a", "#c98a52", "#d49a60"]
    height = v + 0.02 * math.sin(u * math.tau) + 0.01 * math.sin((u * 3 + v) * math.tau)
    return layers[math.floor(height * len(layers)) % len(layers)]


def waves(u, v):
    across = math.sin((u * 2 + 0.2 * math.sin(v * 2 * math.tau)) * math.tau)
    crest = math.sin((v * 3 + 0.12 * math.sin(u * 4 * math.tau) + u) * math.tau) + 0.25 * across
    return "#5cc4e8" if crest > 1.17 else "#2fa5dc" if crest > 0.3 else "#2a9dd6"


def planks(u, v):
    return "#8a5a30" if u * 4 % 1 < 0.07 else "#d9a55e" if u * 2 % 1 < 0.5 else "#cf9952"


def braced_planks(u, v):
    frame = min(u, v, 1 - u, 1 - v) - 0.13
    brace = abs(u - v) - 0.1
    edge = min(frame, brace)
    return "#a8692f" if edge < 0 else "#6b421f" if edge < 0.025 else planks(u, v)


CRATE_SIZE = 1.3

GRASS = pattern("Grass", lawn, metres=3)
ROCK = pattern("Rock", strata, metres=4, pixels=128)
SEA = pattern("Sea", waves, metres=14, pixels=256, roughness=0.6)
DECK = pattern("Deck", planks, metres=2)
CRATE = pattern("Crate", braced_planks, metres=CRATE_SIZE, pixels=128)

TURF = paint("Turf", "#4f9e38")
LEAVES = paint("Leaves", "#2f8f52")
WOOD = paint("Wood", "#7d5230")
STONE = paint("Stone", "#a9adb8")
CLAY = paint("Clay", "#e8794a")
WHITE = paint("White", "#ffffff")
FOAM = paint("Foam", "#d8f4ff", glow=0.2)
BLACK = paint("Black", "#1d1b2a", roughness=0.3)
RED = paint("Red", "#e23a4e", roughness=0.5)
PINK = paint("Pink", "#ff9fb0")
CREAM = paint("Cream", "#ffe9c9")
NAVY = paint("Navy", "#34407a")
GOLD = paint("Gold", "#ffc21f", roughness=0.35, glow=0.35)
AMBER = paint("Amber", "#f59300", roughness=0.35, glow=0.3)
