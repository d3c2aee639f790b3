"""Lays out the level and exports it into the game's folder:

    blender --background --factory-startup --python-exit-code 1 --python blender/level.py

Without --background, Blender stays open on it. The road has 252 pieces, of about 4 m each.
"""
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))
sys.dont_write_bytecode = True

from circuit import road, valley
from kit import clear, export
from pieces import arrow_boards, boost, car, checkpoint, cones, finish_line, forest, race_camera_and_sun, ramp, route

clear()
race_camera_and_sun()
valley()
road()
route()
forest()
car(-3)

for number, piece in enumerate((56, 122, 168, 210), 1):
    checkpoint(number, piece)
finish_line(5)

boost(6, right=3)
boost(125, right=-3)
ramp(130)
boost(246, right=-3.5)

arrow_boards(range(28, 48, 4), side=1)
arrow_boards(range(68, 82, 4), side=-1)
arrow_boards(range(98, 118, 4), side=1)
arrow_boards(range(154, 172, 4), side=1)
arrow_boards(range(190, 204, 4), side=-1)
arrow_boards(range(222, 242, 4), side=1)
cones(range(38, 46), right=-5.5)
cones(range(70, 78), right=5.5)
cones(range(192, 200), right=5.5)

export(HERE.parent / "scene.glb")
