"""Small tools for modelling from a script. Metres and degrees, in Blender's axes: +Y is ahead and +Z is up."""
import math

import bpy
from mathutils import Vector


def paint(name, color, roughness=0.9, glow=0.0):
    """A material of the colour "#rrggbb"."""
    channels = [(int(color[i:i + 2], 16) / 255) ** 2.2 for i in (1, 3, 5)]
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*channels, 1)
    inputs["Roughness"].default_value = roughness
    inputs["Emission"].default_value = (*(channel * glow for channel in channels), 1)
    return material


class Model:
    """One mesh, made of simple parts."""

    def __init__(self, name):
        self.name = name
        self.corners = {}
        self.faces = []

    def face(self, material, points):
        """Its front is the side from which the points go anticlockwise."""
        keys = [tuple(round(value, 4) for value in point) for point in points]
        self.faces.append((material, [self.corners.setdefault(key, len(self.corners)) for key in keys]))
        return self

    def prism(self, material, bottom, top):
        """Joins two rings of points, each anticlockwise as seen from the top."""
        for i in range(len(top)):
            self.face(material, [bottom[i - 1], bottom[i], top[i], top[i - 1]])
        return self.face(material, top).face(material, bottom[::-1])

    def box(self, material, size, at=(0, 0, 0), top=None, lean=0):
        """Stands on `at`. Its top may have another width and length, and be `lean` further ahead."""
        def ring(width, length, ahead, up):
            return [Vector(at) + Vector((x * width / 2, y * length / 2 + ahead, up))
                    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        return self.prism(material, ring(*size[:2], 0, 0), ring(*(top or size[:2]), lean, size[2]))

    def post(self, material, radius, height, at=(0, 0, 0), taper=1.0, sides=8):
        """Stands on `at`. Its top is `taper` times as wide."""
        def ring(reach, up):
            return [Vector(at) + Vector((x * reach, y * reach, up)) for x, y in circle(sides)]
        return self.prism(material, ring(radius, 0), ring(radius * taper, height))

    def disc(self, material, radius, width, sides=16):
        """Round the X axis."""
        def ring(x):
            return [(x, y * radius, z * radius) for y, z in circle(sides)]
        return self.prism(material, ring(-width / 2), ring(width / 2))

    def finish(self, smooth=False):
        mesh = bpy.data.meshes.new(self.name)
        mesh.from_pydata(list(self.corners), [], [corners for _, corners in self.faces])
        for polygon, (material, _) in zip(mesh.polygons, self.faces):
            if material.name not in mesh.materials:
                mesh.materials.append(material)
            polygon.material_index = mesh.materials.find(material.name)
            polygon.use_smooth = smooth
        return mesh


def circle(count):
    return [(math.cos(math.tau * i / count), math.sin(math.tau * i / count)) for i in range(count)]


def place(name, data=None, at=(0, 0, 0), turn=(0, 0, 0), scale=(1, 1, 1), parent=None, **properties):
    """Adds an object. The other keywords become the custom properties that the game reads."""
    obj = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(obj)
    obj.parent = parent
    obj.location = at
    obj.rotation_euler = [math.radians(angle) for angle in turn]
    obj.scale = scale
    for key, value in properties.items():
        obj[key] = value
    return obj


def clear():
    for obj in list(bpy.data.objects):
        bpy.data.objects.remove(obj)


def export(path):
    """Blender leaves out custom properties, cameras and lights unless asked for them."""
    bpy.ops.export_scene.gltf(filepath=str(path), export_extras=True, export_cameras=True, export_lights=True)
