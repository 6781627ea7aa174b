"""A small modelling kit.

One unit is one board cell. X is right, Y is up the screen, Z is towards the player.
Colour lives on the vertices, so a handful of finishes serve every model.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from math import pi, radians, tau
from typing import TypeAlias

import bpy
import numpy as np
from mathutils import Matrix
from mathutils.bvhtree import BVHTree
from numpy.typing import ArrayLike

from shapes import Array, Colour, at_height, curve, linear, oval, rectangle, squircle

Part: TypeAlias = bpy.types.Object
Point = Sequence[float] | Array
Model = Callable[[], None]
Surface = Callable[[float, float], Sequence[float]]

SOCKETS = ("Roughness", "Metallic", "Specular IOR Level", "Coat Weight", "Emission Strength")
FINISHES = {
    "glaze": (0.36, 0.8, 0, 1, 0.1),
    "paint": (0.4, 0.62, 0, 0.7, 0.04),
    "lacquer": (0.36, 0.78, 0, 0.9, 0.11),
    "brass": (0.3, 0.72, 0, 1, 0.17),
    "gold": (0.3, 0.66, 0, 0.7, 0.15),
    "gilt": (0.6, 0, 0, 0, 0.1),  # for flat faces, which a highlight would bleach
    "metal": (0.24, 0.9, 0.5, 0.5, 0.12),
    "candy": (0.3, 0, 0, 0.55, 0),
    "leaf": (0.36, 0.25, 0.25, 0, 0.05),
    "satin": (0.32, 0, 0.2, 0, 0),
    "matte": (0.7, 0, 0.12, 0, 0),
    "skin": (0.45, 0, 0.15, 0, 0.16),
    "snow": (0.8, 0, 0.05, 0, 0.24),
    "glass": (0.1, 0, 0.2, 0, 0.25),
    "lamp": (0.2, 0, 0.5, 0, 0.6),
    "fire": (0.4, 0, 0, 0, 1),
}


@cache
def material(finish: str) -> bpy.types.Material:
    result = bpy.data.materials.new(finish)
    result.use_nodes = True
    nodes, links = result.node_tree.nodes, result.node_tree.links
    shader, tint = nodes["Principled BSDF"], nodes.new("ShaderNodeVertexColor")
    if finish == "fire":  # unlit, so that it keeps its colour by day and by night
        shader.inputs["Base Color"].default_value = (0, 0, 0, 1)
    else:
        links.new(tint.outputs["Color"], shader.inputs["Base Color"])
    if finish == "snow":  # a blue glow keeps its shadows from going grey
        shader.inputs["Emission Color"].default_value = (0.2, 0.46, 1, 1)
    else:
        links.new(tint.outputs["Color"], shader.inputs["Emission Color"])
    for socket, value in zip(SOCKETS, FINISHES[finish], strict=True):
        shader.inputs[socket].default_value = value
    shader.inputs["Coat IOR"].default_value = 1.7
    result.cycles.emission_sampling = "NONE"
    return result


def vertices(part: Part) -> Array:
    points = np.empty(len(part.data.vertices) * 3, dtype=np.float32)
    part.data.vertices.foreach_get("co", points)
    return points.reshape(-1, 3).astype(float)


def normals(part: Part) -> Array:
    directions = np.empty(len(part.data.vertices) * 3, dtype=np.float32)
    part.data.vertex_normals.foreach_get("vector", directions)
    return directions.reshape(-1, 3).astype(float)


def paint(part: Part, colour: Colour, finish: str) -> Part:
    mesh, points = part.data, vertices(part)
    mesh.materials.clear()
    mesh.materials.append(material(finish))
    rgba = np.ones((len(points), 4), dtype=np.float32)
    rgba[:, :3] = linear(colour) if isinstance(colour, str) else colour(points)
    layer = mesh.color_attributes.get("Color") or mesh.color_attributes.new("Color", "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", rgba.ravel())
    mesh.color_attributes.render_color_index = 0
    return part


def solid(points: Array, faces: Sequence[Sequence[int]], colour: Colour, finish: str, faceted: bool = False) -> Part:
    mesh = bpy.data.meshes.new("part")
    mesh.from_pydata(points.tolist(), [], faces, shade_flat=faceted)
    part = bpy.data.objects.new("part", mesh)
    bpy.context.collection.objects.link(part)
    return paint(part, colour, finish)


def lattice(rows: int, columns: int) -> list[list[int]]:
    """The faces of a sheet whose points are listed row by row from the top left."""
    index = np.arange(rows * columns).reshape(rows, columns)
    return np.stack([index[1:, :-1], index[1:, 1:], index[:-1, 1:], index[:-1, :-1]], axis=-1).reshape(-1, 4).tolist()


def skin(rings: ArrayLike, colour: Colour, finish: str, faceted: bool = False, capped: bool = False) -> Part:
    """Stretch a mesh over a stack of closed rings."""
    grid = np.array(rings, dtype=float)
    index = np.arange(grid.size // 3).reshape(grid.shape[:2])
    beside = np.roll(index, -1, axis=1)
    faces = np.stack([index[:-1], beside[:-1], beside[1:], index[1:]], axis=-1).reshape(-1, 4).tolist()
    if capped:
        faces += [index[0, ::-1].tolist(), index[-1].tolist()]
    return solid(grid.reshape(-1, 3), faces, colour, finish, faceted)


def puff(outline: Array, z: float, half: float, colour: Colour, finish: str, power: float = 2) -> Part:
    """Inflate an outline into a cushion centred on `z`; a higher power is boxier."""
    centre = outline.mean(axis=0)
    profile = squircle(np.linspace(-pi / 2, pi / 2, 41), power)
    return skin([at_height(centre + (outline - centre) * r, z + half * h) for r, h in profile], colour, finish)


def slab(outline: Array, z: float, half: float, colour: Colour, finish: str, bevel: float = 0.02) -> Part:
    """Extrude an outline with rounded edges; unlike `puff`, it copes with deep hollows.

    Keep `bevel` under the radius of the tightest corner, or the face folds over.
    """
    along = np.roll(outline, -1, axis=0) - np.roll(outline, 1, axis=0)
    inward = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)
    quarter = np.radians([0, 3, 20, 37, 54, 71, 87, 90])
    front = [(bevel * (1 - np.cos(a)), half - bevel * (1 - np.sin(a))) for a in quarter]
    profile = [(inset, -h) for inset, h in front[::-1]] + front
    return skin([at_height(outline + inward * inset, z + h) for inset, h in profile], colour, finish, capped=True)


def box(at: Point, half: Point, colour: Colour, finish: str, bevel: float = 0.02) -> Part:
    bevel = min(bevel, min(half) * 0.7)
    return slab(rectangle(at[0], at[1], half[0], half[1], bevel * 1.4), at[2], half[2], colour, finish, bevel)


def egg(at: Point, radii: Point, colour: Colour, finish: str) -> Part:
    return puff(
        oval(at[0], at[1], radii[0], radii[1])[:: 1 if max(radii) > 0.1 else 3], at[2], radii[2], colour, finish
    )


def ball(at: Point, r: float, colour: Colour, finish: str) -> Part:
    return egg(at, (r, r, r), colour, finish)


def lathe(profile: ArrayLike, colour: Colour, finish: str) -> Part:
    """Spin (radius, y) pairs around the Y axis."""
    c, s = oval(0, 0, 1, 1).T
    return skin([np.c_[r * c, np.full(len(c), y), -r * s] for r, y in np.array(profile)], colour, finish)


def drum(r: float, low: float, high: float, colour: Colour, finish: str, cut: float = 0.12) -> Part:
    return lathe(curve([(0, low), (r, low), (r, high), (0, high)], cut), colour, finish)


def tube(path: ArrayLike, radius: ArrayLike, colour: Colour, finish: str, sides: int = 16) -> Part:
    """A round-ended rod along a path. Several radii taper it."""
    p, widths = np.array(path, dtype=float), np.atleast_1d(np.array(radius, dtype=float))
    radii = np.interp(np.linspace(0, 1, len(p)), np.linspace(0, 1, len(widths)), widths)
    along = np.gradient(p, axis=0)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    cap = np.linspace(0, pi / 2, sides // 2)[1:]
    stations = [(p[0] - along[0] * radii[0] * np.sin(a), along[0], radii[0] * np.cos(a)) for a in cap[::-1]]
    stations += zip(p, along, radii, strict=True)
    stations += [(p[-1] + along[-1] * radii[-1] * np.sin(a), along[-1], radii[-1] * np.cos(a)) for a in cap]
    centre, ahead, r = (np.array(column) for column in zip(*stations, strict=True))
    side = np.cross((0, 0, 1) if abs(ahead[:, 2]).max() < 0.99 else (0, 1, 0), ahead)
    side /= np.linalg.norm(side, axis=1, keepdims=True)
    angles = np.linspace(0, tau, sides, endpoint=False)[:, None]
    spokes = np.cos(angles) * side[:, None] + np.sin(angles) * np.cross(ahead, side)[:, None]
    return skin(centre[:, None] + r[:, None, None] * spokes, colour, finish)


def hoop(outline: Array, z: float, radius: float, colour: Colour, finish: str) -> Part:
    """Piping around a closed outline."""
    return tube(at_height(np.vstack([outline, outline[:2]]), z), radius, colour, finish)


def fuse(pieces: Sequence[Part], colour: Colour, finish: str, grain: float = 0.012, melt: int = 12) -> Part:
    """Melt closed solids into one, as snow or cloth would lie."""
    faces: list[list[int]] = []
    start = 0
    for piece in pieces:
        faces += [[start + i for i in face.vertices] for face in piece.data.polygons]
        start += len(piece.data.vertices)
    part = solid(np.vstack([vertices(piece) for piece in pieces]), faces, "#ffffff", finish)
    bpy.data.batch_remove(pieces)
    part.modifiers.new("unite", "REMESH").voxel_size = grain
    soften = part.modifiers.new("soften", "SMOOTH")
    soften.factor, soften.iterations = 0.9, melt
    part.data = bpy.data.meshes.new_from_object(part.evaluated_get(bpy.context.evaluated_depsgraph_get()))
    part.modifiers.clear()
    part.data.shade_smooth()
    return paint(part, colour, finish)


def top_of(*pieces: Part) -> Surface:
    """The surface of some parts that faces the player."""
    trees = [BVHTree.FromPolygons(vertices(p).tolist(), [f.vertices for f in p.data.polygons]) for p in pieces]

    def surface(x: float, y: float) -> Sequence[float]:
        hits = [tree.ray_cast((x + 1e-5, y + 2e-5, 5), (0, 0, -1))[0] for tree in trees]
        return x, y, max((hit.z for hit in hits if hit), default=0.1)

    return surface


def decal(outline: Array, surface: Surface, colour: Colour, finish: str, lift: float = 0.006) -> Part:
    """Lay a raised, soft-edged patch on a surface."""
    centre = outline.mean(axis=0)
    steps = [(1, 0), (0.99, 0.6), (0.96, 0.92)] + [(s, 1) for s in np.linspace(0.9, 0, 9)]
    rings = [
        np.array([surface(*uv) for uv in centre + (outline - centre) * scale]) + (0, 0, lift * rise)
        for scale, rise in steps
    ]
    return skin(rings, colour, finish)


def move(part: Part, to: Point = (0, 0, 0), turn: Point = (0, 0, 0), scale: float | Point = 1) -> Part:
    """Scale, turn (degrees about X, then Y, then Z) and shift a part."""
    matrix = Matrix.Diagonal([*np.broadcast_to(scale, 3), 1])
    for axis, degrees in zip("XYZ", turn, strict=True):
        matrix = Matrix.Rotation(radians(degrees), 4, axis) @ matrix
    part.data.transform(Matrix.Translation(to) @ matrix)
    return part


def parts() -> list[Part]:
    return [o for o in bpy.data.objects if o.type == "MESH"]


@contextmanager
def group(to: Point = (0, 0, 0), turn: Point = (0, 0, 0), scale: float | Point = 1) -> Iterator[None]:
    """Move everything modelled inside the block."""
    before = set(parts())
    yield
    for part in set(parts()) - before:
        move(part, to, turn, scale)


def pose(to: Point = (0, 0, 0), turn: Point = (0, 0, 0), scale: float | Point = 1) -> None:
    """Move everything modelled so far."""
    for part in parts():
        move(part, to, turn, scale)


def fit(width: float, height: float, floor: float | None = None) -> tuple[float, Array]:
    """Fill a frame with the model, centred or standing on `floor`; returns the scale and shift applied."""
    points = np.vstack([vertices(part) for part in parts()])
    low, high = points.min(axis=0), points.max(axis=0)
    scale = float(min(width / (high[0] - low[0]), height / (high[1] - low[1])))
    shift = -(low + high) / 2 * scale
    if floor is not None:
        shift[1] = floor - low[1] * scale
    pose(to=shift, scale=scale)
    return scale, shift
