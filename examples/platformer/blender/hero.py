"""The hero, who faces +Y: an unseen body for the collider, and under it an armature with its clips and a skinned mesh."""
import math

from kit import Model, armature, clip, place, skin
from palette import BLACK, CREAM, LEAVES, NAVY, PINK, RED, WHITE

HEIGHT = 1.3
SIDES = (("Left", -1), ("Right", 1))
# Each bone's place and parent.
BONES = {
    "Hips": ((0, 0, 0.2), None),
    "Head": ((0, 0, 0.6), "Hips"),
    "Sprout": ((0, 0, HEIGHT), "Head"),
    **{f"{name}Hand": ((side * 0.3, 0, 0.8), "Hips") for name, side in SIDES},
    **{f"{name}Foot": ((side * 0.24, 0, 0.55), None) for name, side in SIDES},
}


def spine(point):
    head = min(max((point.z - 0.3) / 0.5, 0), 1)
    return {"Hips": 1 - head, "Head": head}


def figure():
    model = Model("Figure", bones=list(BONES))
    model.ball(RED, (0.9, 0.86, HEIGHT - 0.1), (0, 0, HEIGHT / 2 + 0.05), sides=20)
    model.ball(CREAM, (0.72, 0.6, 0.62), (0, 0.19, 0.8), sides=16)
    model.ball(BLACK, (0.14, 0.06, 0.07), (0, 0.445, 0.67), sides=8)
    for _, side in SIDES:
        model.ball(BLACK, (0.1, 0.08, 0.18), (side * 0.13, 0.445, 0.85), sides=8)
        model.ball(WHITE, (0.04, 0.03, 0.05), (side * 0.13 + 0.015, 0.478, 0.89), sides=6)
        model.ball(PINK, (0.13, 0.08, 0.09), (side * 0.22, 0.395, 0.72), sides=8)
    model.weigh(spine)

    model.post(LEAVES, 0.03, 0.2, (0, 0, HEIGHT - 0.02))
    for _, side in SIDES:
        model.ball(LEAVES, (0.3, 0.16, 0.09), (side * 0.15, 0, HEIGHT + 0.18), sides=8)
    model.weigh(lambda _: {"Sprout": 1})

    for name, side in SIDES:
        model.ball(NAVY, (0.28, 0.44, 0.22), (side * 0.24, 0.06, 0.1)).weigh(lambda _: {f"{name}Foot": 1})
        model.ball(WHITE, (0.24, 0.24, 0.24), (side * 0.55, 0, 0.52)).weigh(lambda _: {f"{name}Hand": 1})
    return model.finish()


# Each clip gives the pose at `t`, from 0 to 1. A turn about X swings a limb forward, and one about Y sideways.

def idle(t):
    breath = math.sin(t * math.tau)
    return {"Hips": {"scale": (1 - 0.02 * breath, 1 - 0.02 * breath, 1 + 0.04 * breath)},
            "Head": {"turn": (0, 0, 10 * math.cos(t * math.tau))},
            "Sprout": {"turn": (0, 12 * breath, 0)},
            **{f"{name}Hand": {"turn": (0, -side * 6 * breath, 0)} for name, side in SIDES}}


def run(t):
    stride = math.sin(t * math.tau)
    return {"Hips": {"move": (0, 0, 0.1 * abs(stride)), "turn": (-9, 5 * stride, 10 * stride)},
            "Head": {"turn": (-4, 0, -10 * stride)},
            "Sprout": {"turn": (28 + 14 * math.cos(2 * t * math.tau), 0, 0)},
            **{f"{name}Foot": {"turn": (side * 60 * stride, 0, 0)} for name, side in SIDES},
            **{f"{name}Hand": {"turn": (-side * 70 * stride, 0, 0)} for name, side in SIDES}}


def jump(t):
    stretch = 0.18 * (1 - t)
    return {"Hips": {"scale": (1 - stretch / 2, 1 - stretch / 2, 1 + stretch)},
            "Head": {"turn": (12 - 20 * t, 0, 0)},
            "Sprout": {"turn": (35 - 55 * t, 0, 0)},
            **{f"{name}Foot": {"turn": (side * (50 - 20 * t), 0, 0)} for name, side in SIDES},
            **{f"{name}Hand": {"turn": (0, -side * (50 + 40 * t), 0)} for name, side in SIDES}}


def cheer(t):
    hop = (0, 0, 0.3 * abs(math.sin(t * math.tau)))
    wave = math.sin(t * math.tau)
    return {"Hips": {"move": hop, "turn": (0, 8 * wave, 0)},
            "Sprout": {"turn": (0, -25 * wave, 0)},
            **{f"{name}Foot": {"move": hop} for name, _ in SIDES},
            **{f"{name}Hand": {"turn": (0, -side * 80 + 20 * wave, 0)} for name, side in SIDES}}


def hero(at):
    body = Model("Hero").ball(RED, (0.9, 0.86, HEIGHT), (0, 0, HEIGHT / 2), sides=12).finish()
    root = place("Hero", body, at, turn=(0, 0, 180), body="character", color="#00000000", mass=50, tag="player",
                 script="player, gait")
    rig = armature("Armature", BONES, parent=root)
    skin(place("Figure", figure(), parent=rig), rig, BONES)
    for pose_at, seconds in ((idle, 2.5), (run, 0.5), (jump, 0.5), (cheer, 1)):
        clip(rig, pose_at.__name__, seconds, pose_at)
