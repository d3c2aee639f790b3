"""Every colour in the game."""
from kit import paint

GRASS = [paint("Grass", "#6fae45"), paint("Meadow", "#69a842")]
ROCK = paint("Rock", "#8b8f98")
SNOW = paint("Snow", "#f2f6fb")
TARMAC = [paint("Tarmac", "#4b4e58"), paint("WornTarmac", "#484b55")]
SAND = paint("Sand", "#d2bb85")
NEEDLES = paint("Needles", "#256b46")
LEAVES = paint("Leaves", "#e0a030")
WOOD = paint("Wood", "#70492c")
WHITE = paint("White", "#f4f4f4")
BLACK = paint("Black", "#1c1c22")
RED = paint("Red", "#dc2f3c", roughness=0.6)
ORANGE = paint("Orange", "#ff7a1a")
NAVY = paint("Navy", "#27335f")
LACQUER = paint("Lacquer", "#e0173a", roughness=0.3)
GLASS = paint("Glass", "#16263c", roughness=0.15)
LAMP = paint("Lamp", "#fff3c4", glow=1)
TAIL_LAMP = paint("TailLamp", "#ff5a2a", glow=1)
NEON = paint("Neon", "#35e6ff", glow=1)
