"""A photo studio on Blender's Cycles: lights, camera and retouching."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Sequence
from math import cos, radians, sin
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image, ImageEnhance, ImageFilter

from canvas import alpha, blur, ease, stack, wash
from kit import Model, material, parts, vertices
from shapes import linear

Light = tuple[tuple[float, float, float], tuple[float, float], float, str]  # position, size, watts, tint
Catalogue = dict[str, Callable[[], Image.Image]]

CELL = 192  # pixels per cell in a finished sprite
MARGIN = 24  # pixels on each side for overhang and shadow
SPRITE = CELL + 2 * MARGIN
HEADINGS = {"e": 0, "n": 90, "w": 180, "s": 270}  # degrees by which a model that faces +X is turned
OVERSAMPLE = 2
SAMPLES = 8
VIEW = "Khronos PBR Neutral"  # Filmic and AgX drain the colour; Standard clips gold to lemon

TILE_LIGHTS: list[Light] = [
    ((-2.4, 3.1, 4.4), (3, 1.9), 330, "#fff8ee"),
    ((2.4, -3.6, 3), (7, 5), 100, "#ffeedd"),
    ((4.5, 2, -0.8), (3, 3), 170, "#cfe6ff"),
]


def open_studio() -> None:
    """Start an empty scene with a camera and a graded sky."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    material.cache_clear()
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.film_transparent = True
    scene.cycles.samples = SAMPLES
    scene.cycles.seed = 0
    scene.cycles.max_bounces = 4
    scene.cycles.denoising_quality = "BALANCED"
    scene.cycles.caustics_reflective = scene.cycles.caustics_refractive = False
    scene.cycles.denoising_prefilter = "FAST"
    scene.cycles.filter_width = 1.2
    scene.render.dither_intensity = 0
    scene.view_settings.view_transform = VIEW
    scene.view_settings.exposure = 0.1

    scene.camera = bpy.data.objects.new("camera", bpy.data.cameras.new("camera"))
    scene.camera.data.type = "ORTHO"
    scene.collection.objects.link(scene.camera)

    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    scene.world.cycles.sampling_method = "NONE"
    nodes, links = scene.world.node_tree.nodes, scene.world.node_tree.links
    dot, grade = nodes.new("ShaderNodeVectorMath"), nodes.new("ShaderNodeMapRange")
    dot.operation = "DOT_PRODUCT"
    dot.inputs[1].default_value = (-0.3, 0.6, 0.74)
    for socket, value in (("From Min", -0.5), ("To Min", 0.08), ("To Max", 0.5)):
        grade.inputs[socket].default_value = value
    links.new(nodes.new("ShaderNodeTexCoord").outputs["Generated"], dot.inputs[0])
    links.new(dot.outputs["Value"], grade.inputs["Value"])
    links.new(grade.outputs["Result"], nodes["Background"].inputs["Color"])


def hang(lights: Sequence[Light], distance: float) -> None:
    """Hang the lights at a multiple of their distance, without changing the exposure."""
    for position, size, watts, code in lights:
        light = bpy.data.lights.new("light", "AREA")
        light.shape, light.energy, light.color = "ELLIPSE", watts * distance**2, linear(code)
        light.size, light.size_y = size[0] * distance, size[1] * distance
        lamp = bpy.data.objects.new("light", light)
        lamp.location = Vector(position) * distance
        lamp.rotation_euler = Vector(position).to_track_quat("Z", "Y").to_euler()
        bpy.context.collection.objects.link(lamp)


def skip_empty_edges(size: tuple[int, int], unit: float, angle: float, aim: float) -> None:
    """Render only the model's bounds: denoising an empty pixel costs as much as any other."""
    x, y, z = np.vstack([vertices(part) for part in parts()]).T
    seen = np.c_[x, y + (z - aim) * sin(angle)] * unit
    low, high = np.clip(np.array([seen.min(axis=0) - 4, seen.max(axis=0) + 4]) / size + 0.5, 0, 1)
    render = bpy.context.scene.render
    render.border_min_x, render.border_min_y = low
    render.border_max_x, render.border_max_y = high
    render.use_border = True


def photograph(
    size: tuple[int, int] = (SPRITE, SPRITE),
    unit: float = CELL,
    lights: Sequence[Light] = TILE_LIGHTS,
    distance: float = 1,
    sky: float = 1,
    tilt: float = 0,
    aim: float = 0,
    tight: bool = False,
) -> Image.Image:
    """Render the model, oversampled, at `unit` finished pixels per unit, and clear the stage.

    A wide model needs its lights at a greater `distance` to be lit evenly.
    Y is stretched to undo the foreshortening of a `tilt`, so ground cells stay square.
    Height `aim` lands on the centre of the sprite.
    A `tight` shot is the same picture made sooner, for a model that leaves much of the frame empty.
    """
    scene, angle = bpy.context.scene, radians(tilt)
    scene.render.resolution_x, scene.render.resolution_y = (n * OVERSAMPLE for n in size)
    scene.camera.data.ortho_scale = max(size) / unit
    scene.camera.location = (0, -10 * sin(angle), aim + 10 * cos(angle))
    scene.camera.rotation_euler = (angle, 0, 0)
    scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = sky
    for part in parts():
        part.scale.y = 1 / cos(angle)
    hang(lights, distance)
    scene.render.use_border = False
    if tight:
        skip_empty_edges(size, unit, angle, aim)
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder, "shot.png"))
        bpy.ops.render.render(write_still=True)
        shot = Image.open(scene.render.filepath).convert("RGBA")
    bpy.data.batch_remove([*bpy.data.meshes, *bpy.data.lights])
    return shot


def retouch(shot: Image.Image, keyline: str, drop: int = 6, shadow: float = 1, line: float = 1.2) -> Image.Image:
    """Lift the colour, add a keyline and a soft shadow `drop` pixels down, and reduce to final size."""
    edge = shot.getchannel("A").filter(ImageFilter.GaussianBlur(line * OVERSAMPLE)).point(lambda a: min(255, a * 5))
    result = Image.new("RGBA", shot.size)
    layers = (("black", 5, drop, 0.55 * shadow), ("black", 2, drop // 2, 0.5 * shadow), (keyline, 0, 0, 1))
    for colour, softness, offset, opacity in layers:
        mask = Image.new("L", shot.size)
        mask.paste(edge, (offset * OVERSAMPLE // 3, offset * OVERSAMPLE))
        layer = Image.new("RGBA", shot.size, colour)
        layer.putalpha(
            mask.filter(ImageFilter.GaussianBlur(softness * OVERSAMPLE)).point([round(a * opacity) for a in range(256)])
        )
        result.alpha_composite(layer)
    result.alpha_composite(ImageEnhance.Brightness(ImageEnhance.Color(shot).enhance(1.08)).enhance(1.05))
    return result.resize((shot.width // OVERSAMPLE, shot.height // OVERSAMPLE), Image.Resampling.LANCZOS)


def frame(length: int, heading: int) -> tuple[int, int]:
    """The size of a sprite that is `length` cells long."""
    long = length * CELL + 2 * MARGIN
    return (SPRITE, long) if heading % 180 else (long, SPRITE)


def outlined(shot: Image.Image, colour: str, width: float) -> Image.Image:
    """Put a crisp border, `width` finished pixels wide, round a shot that must show on any background."""
    spread = blur(alpha(shot), width * OVERSAMPLE / 1.75)
    return stack(wash(colour, ease(spread, 0.03, 0.05)), shot)


def shoot(model: Model, keyline: str, shadow: float = 1) -> Image.Image:
    """A finished one-cell sprite."""
    model()
    return retouch(photograph(), keyline, shadow=shadow)
