"""Small tools for modelling from a script. Metres and degrees, in Blender's axes: +Y is ahead and +Z is up."""
import math

import bmesh
import bpy
from mathutils import Euler, Matrix, Vector


def radians(angles):
    return [math.radians(angle) for angle in angles]


def rgb(code):
    """The red, green and blue of "#rrggbb", from 0 to 1."""
    return [int(code[i:i + 2], 16) / 255 for i in (1, 3, 5)]


def linear(code):
    return [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb(code)]


def paint(name, color, roughness=0.9, glow=0.0):
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*linear(color), 1)
    inputs["Roughness"].default_value = roughness
    inputs["Emission"].default_value = (*(c * glow for c in linear(color)), 1)
    return material


def pattern(name, color_at, metres, pixels=64, roughness=0.9):
    """A texture that repeats every `metres`. `color_at(u, v)` gives the "#rrggbb" of each point from 0 to 1."""
    image = bpy.data.images.new(name, pixels, pixels)
    points = [(i + 0.5) / pixels for i in range(pixels)]
    image.pixels = [c for v in points for u in points for c in (*rgb(color_at(u, v)), 1)]
    image.pack()
    material = paint(name, "#ffffff", roughness)
    material["metres"] = metres
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
    return material


class Model:
    """One mesh, made of simple parts."""

    def __init__(self, name, bones=()):
        self.mesh = bpy.data.meshes.new(name)
        self.parts = bmesh.new()
        self.bones = bones
        self.weights = self.parts.verts.layers.deform.new() if bones else None

    def box(self, material, size, at=(0, 0, 0)):
        return self._add(bmesh.ops.create_cube, material, at, size, size=1)

    def ball(self, material, size, at=(0, 0, 0), sides=12):
        return self._add(bmesh.ops.create_uvsphere, material, at, size, smooth=True,
                         u_segments=sides, v_segments=sides * 2 // 3, radius=0.5)

    def lump(self, material, size, at=(0, 0, 0)):
        return self._add(bmesh.ops.create_icosphere, material, at, size, subdivisions=1, radius=0.5)

    def post(self, material, radius, height, at=(0, 0, 0), taper=1.0, sides=8):
        """Stands on `at`. A taper of 0 makes a cone."""
        return self._add(bmesh.ops.create_cone, material, (at[0], at[1], at[2] + height / 2), (1, 1, 1),
                         cap_ends=True, segments=sides, radius1=radius, radius2=radius * taper, depth=height)

    def loft(self, rings, smooth=False):
        """Joins (material, points) rings, each anticlockwise, from the top down, and closes both ends."""
        loops = [[self.parts.verts.new(point) for point in points] for _, points in rings]
        self._paint([self.parts.faces.new(loops[0])], rings[0][0])
        for upper, lower, (material, _) in zip(loops, loops[1:], rings[1:]):
            sides = [(upper[i - 1], lower[i - 1], lower[i], upper[i]) for i in range(len(upper))]
            self._paint([self.parts.faces.new(side) for side in sides], material, smooth)
        self._paint([self.parts.faces.new(loops[-1][::-1])], rings[-1][0])
        return self

    def sheet(self, material, points):
        self._paint([self.parts.faces.new([self.parts.verts.new(point) for point in points])], material)
        return self

    def weigh(self, weights_at):
        """Ties the parts added since the last call to bones. `weights_at(point)` gives {bone: weight}."""
        for vert in self.parts.verts:
            if not vert[self.weights].keys():
                for bone, weight in weights_at(vert.co).items():
                    vert[self.weights][self.bones.index(bone)] = weight
        return self

    def stand_up(self):
        """Tips what was modelled lying down, so that its top faces the camera."""
        self.parts.transform(Matrix.Rotation(math.pi / 2, 4, "X"))
        return self

    def finish(self):
        if any("metres" in material for material in self.mesh.materials):
            self._project_textures()
        # Blender makes a sphere's faces in no fixed order, and the same script should export the same file.
        by_place = sorted(self.parts.faces, key=lambda face: sorted(vert.co[:] for vert in face.verts))
        self.parts.faces.sort(key={face: rank for rank, face in enumerate(by_place)}.get)
        self.parts.to_mesh(self.mesh)
        self.parts.free()
        return self.mesh

    def _add(self, create, material, at, scale, smooth=False, **shape):
        earlier = set(self.parts.faces)
        create(self.parts, matrix=Matrix.LocRotScale(at, None, scale), **shape)
        self._paint(set(self.parts.faces) - earlier, material, smooth)
        return self

    def _paint(self, faces, material, smooth=False):
        if material.name not in self.mesh.materials:
            self.mesh.materials.append(material)
        for face in faces:
            face.material_index = self.mesh.materials.find(material.name)
            face.smooth = smooth

    def _project_textures(self):
        uv = self.parts.loops.layers.uv.new()
        self.parts.normal_update()
        for face in self.parts.faces:
            metres = self.mesh.materials[face.material_index].get("metres", 1)
            facing = max(range(3), key=lambda axis: abs(face.normal[axis]))
            for corner in face.loops:
                corner[uv].uv = [corner.vert.co[axis] / metres + 0.5 for axis in range(3) if axis != facing]


def place(name, data=None, at=(0, 0, 0), turn=(0, 0, 0), scale=1, parent=None, **properties):
    """Adds an object. The other keywords become the custom properties that the game reads."""
    obj = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(obj)
    obj.parent = parent
    obj.location = at
    obj.rotation_euler = radians(turn)
    obj.scale = (scale,) * 3 if isinstance(scale, (int, float)) else scale
    for key, value in properties.items():
        obj[key] = value
    return obj


def armature(name, bones, parent=None):
    """`bones` is {name: (place, parent's name)}. They all point along +Y, so their axes are the armature's."""
    rig = place(name, bpy.data.armatures.new(name), parent=parent)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for bone_name, (at, above) in bones.items():
        bone = rig.data.edit_bones.new(bone_name)
        bone.head, bone.tail = at, Vector(at) + Vector((0, 0.2, 0))
        bone.parent = rig.data.edit_bones[above] if above else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def skin(obj, rig, bones):
    for bone in bones:
        obj.vertex_groups.new(name=bone)
    obj.modifiers.new("Armature", "ARMATURE").object = rig


def record(obj, name, seconds, key_at):
    """Makes a clip on an NLA track, which gives it its name. `key_at(t, frame)` sets the keys for t from 0 to 1."""
    animation = obj.animation_data or obj.animation_data_create()
    animation.action = bpy.data.actions.new(name)
    frames = round(seconds * bpy.context.scene.render.fps)
    for frame in range(frames + 1):
        key_at(frame / frames, frame)
    track = animation.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, animation.action)
    animation.action = None


def clip(rig, name, seconds, pose_at):
    """`pose_at(t)` gives {bone: {"move": ..., "turn": ..., "scale": ...}}. What it leaves out is at rest."""
    def key_at(t, frame):
        for bone in rig.pose.bones:
            pose = pose_at(t).get(bone.name, {})
            bone.location = pose.get("move", (0, 0, 0))
            bone.rotation_quaternion = Euler(radians(pose.get("turn", (0, 0, 0)))).to_quaternion()
            bone.scale = pose.get("scale", (1, 1, 1))
            for path in ("location", "rotation_quaternion", "scale"):
                bone.keyframe_insert(path, frame=frame)

    record(rig, name, seconds, key_at)


def route(obj, name, seconds, place_at):
    """A clip that takes an object to `place_at(t)`."""
    def key_at(t, frame):
        obj.location = place_at(t)
        obj.keyframe_insert("location", frame=frame)

    record(obj, name, seconds, key_at)


def spread(start, end, count, arch=0.0):
    """Evenly spaced points from start to end, raised by `arch` in the middle."""
    steps = [i / (count - 1) for i in range(count)]
    return [Vector(start).lerp(end, t) + Vector((0, 0, arch * 4 * t * (1 - t))) for t in steps]


def circle(centre, radius, count):
    angles = [math.tau * i / count for i in range(count)]
    return [Vector(centre) + Vector((math.cos(angle), math.sin(angle), 0)) * radius for angle in angles]


def clear():
    for obj in list(bpy.data.objects):
        bpy.data.objects.remove(obj)
    for action in list(bpy.data.actions):
        bpy.data.actions.remove(action)
    bpy.context.scene.frame_set(0)


def export(path):
    """Blender leaves out custom properties, cameras and lights unless asked for them."""
    bpy.ops.export_scene.gltf(filepath=str(path), export_extras=True, export_cameras=True, export_lights=True)
