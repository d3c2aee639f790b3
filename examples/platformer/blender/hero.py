"""The hero, who faces +Y. The body's mesh sets the size of the collider; the rest are children that scripts move."""
from kit import Model, place
from palette import BLACK, CREAM, LEAVES, NAVY, PINK, RED, WHITE

HEIGHT = 1.3


def face():
    model = Model("Face")
    model.ball(CREAM, (0.72, 0.6, 0.62), (0, 0.19, 0.8), sides=16)
    model.ball(BLACK, (0.14, 0.06, 0.07), (0, 0.445, 0.67), sides=8)
    for side in (-1, 1):
        model.ball(BLACK, (0.1, 0.08, 0.18), (side * 0.13, 0.445, 0.85), sides=8)
        model.ball(WHITE, (0.04, 0.03, 0.05), (side * 0.13 + 0.015, 0.478, 0.89), sides=6)
        model.ball(PINK, (0.13, 0.08, 0.09), (side * 0.22, 0.395, 0.72), sides=8)
    return model.finish()


def sprout():
    model = Model("Sprout").post(LEAVES, 0.03, 0.2)
    for side in (-1, 1):
        model.ball(LEAVES, (0.3, 0.16, 0.09), (side * 0.15, 0, 0.2), sides=8)
    return model.finish()


def hero(at):
    body = Model("Hero").ball(RED, (0.9, 0.86, HEIGHT), (0, 0, HEIGHT / 2), sides=20).finish()
    root = place("Hero", body, at, turn=(0, 0, 180), body="character", mass=50, tag="player", script="player, waddle")
    place("Face", face(), parent=root)
    place("Sprout", sprout(), (0, 0, HEIGHT - 0.02), parent=root)
    foot = Model("Foot").ball(NAVY, (0.28, 0.44, 0.22)).finish()
    hand = Model("Hand").ball(WHITE, (0.24, 0.24, 0.24)).finish()
    for name, side in (("Left", -1), ("Right", 1)):
        place(f"{name}Foot", foot, (side * 0.24, 0.06, 0.1), parent=root, swing=0.3 * side)
        place(f"{name}Hand", hand, (side * 0.55, 0, 0.56), parent=root, swing=-0.25 * side)
