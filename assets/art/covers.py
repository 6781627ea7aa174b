"""Dust covers, which keep a vehicle's shape and hide its colour."""

from __future__ import annotations

from dataclasses import dataclass

import bpy
import numpy as np

from coachwork import wheels
from kit import ball, fuse, hoop, normals, paint, parts, puff, top_of, tube, vertices
from liveries import LIVERIES, turned
from shapes import Array, arc, curve, mirrored, oval, ramp, resample, rounded
from vehicles import Vehicle, compact, sedan, suv, van


@dataclass(frozen=True)
class Fit:
    outline: Array  # of the hem
    hem: float  # its height
    axles: dict[float, float]  # how far out the wheels stand at each X
    centre: float  # of the question mark
    size: float
    straps: tuple[tuple[float, float], ...]  # X and half length


def stepped(*half: tuple[float, float]) -> Array:
    """An outline through corners listed from the nose to the tail."""
    return resample(rounded(mirrored(half), 0.1), 160)[:-1]


SUV_HEM = stepped((0.95, 0.24), (0.78, 0.46), (-0.66, 0.46), (-0.73, 0.22), (-0.96, 0.16))
VAN_HEM = stepped((0.965, 0.335), (0.53, 0.345), (0.47, 0.435), (-0.97, 0.435))
FITS: dict[Vehicle, Fit] = {
    compact: Fit(
        oval(0, 0, 0.45, 0.315, 2.2), 0.1, {0.19: 0.25, -0.19: 0.25}, -0.04, 0.215, ((0.32, 0.2), (-0.35, 0.18))
    ),
    sedan: Fit(
        oval(0, 0, 0.485, 0.295, 12), 0.1, {0.3: 0.265, -0.29: 0.265}, -0.04, 0.215, ((0.36, 0.26), (-0.39, 0.26))
    ),
    suv: Fit(SUV_HEM, 0.17, {0.56: 0.385, -0.42: 0.385}, -0.19, 0.275, ((0.6, 0.43),)),
    van: Fit(VAN_HEM, 0.15, {0.68: 0.28, -0.52: 0.375}, -0.245, 0.29, ((0.28, 0.4), (-0.77, 0.4))),
}
HOOK = resample(np.vstack([arc(0, 0.42, 0.44, 172, -42, 20), curve([(0.26, 0.07), (0, -0.06), (0, -0.24)])]), 50)


def covered(model: Vehicle, heading: int) -> None:
    fit = FITS[model]
    outline, hem, centre, size = fit.outline, fit.hem, fit.centre, fit.size
    length, width = outline.max(axis=0)
    model(LIVERIES["orange"], heading)
    # Wheels stay out of the cloth, so that they show beneath the hem.
    low = [part for part in parts() if vertices(part)[:, 2].mean() < hem + 0.005]
    bpy.data.batch_remove({*low, *(part for part in parts() if np.ptp(vertices(part), axis=0).max() < 0.13)})
    puff(outline, hem + 0.06, 0.075, "#ffffff", "matte", 4)
    cloth = fuse(parts(), "#ffffff", "matte", 0.014, 26)
    points, flat = vertices(cloth), normals(cloth)[:, 2]
    x, y, z = points.T
    around = np.arctan2(y / width, (x - centre) / length * 1.6)
    loose = np.clip(np.hypot(x - centre, y) / size - 0.9, 0, 1)
    folds = np.sin(around * 15 + 2.2 * np.sin(around * 4) + z * 9) * loose
    points[:, 2] += folds * 0.005
    cloth.data.vertices.foreach_set("co", points.ravel())
    tone: Array = 0.5 * z / z.max() + 0.5 * flat**3 + folds * 0.09
    paint(cloth, lambda _: ramp(tone, {0.15: "#48402c", 0.6: "#74684c", 1: "#968864"}), "matte")
    hoop(outline, hem + 0.03, 0.018, "#c8b884", "matte")
    for axle, track in fit.axles.items():
        wheels((axle,), track, hem * 0.95, "#8890a0")
    top = top_of(cloth)
    for along, reach in fit.straps:
        tube([top(along, y) for y in np.linspace(-reach, reach, 30)], 0.009 + 0.008 * length, "#3c3018", "matte")
    hook, dot = (turned(p - (0, 0.12), -heading) * size + (centre, 0) for p in (HOOK, np.array([(0, -0.8)])))
    level = max(top(*p)[2] for p in hook)
    for r, lift, colour in ((0.28, 0, "#2c2412"), (0.19, 0.17, "#fff4d4")):
        z_mark = level + lift * size
        tube(np.c_[hook, np.full(len(hook), z_mark)], r * size, colour, "gilt")
        ball((*dot[0], z_mark), (r + 0.02) * size, colour, "gilt")
