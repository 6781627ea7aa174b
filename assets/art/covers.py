"""Dust covers, which keep a vehicle's shape and hide its colour."""

from __future__ import annotations

import bpy
import numpy as np

from coachwork import wheels
from kit import ball, fuse, hoop, normals, paint, parts, puff, top_of, tube, vertices
from liveries import LIVERIES, turned
from shapes import Array, arc, curve, oval, ramp, resample
from vehicles import Vehicle, compact, sedan, suv, van

# Half length, half width and squareness of the hem; its height; the axles; the centre and size of the mark.
FITS: dict[Vehicle, tuple[float, float, float, float, tuple[float, float], float, float]] = {
    compact: (0.465, 0.255, 2.8, 0.1, (0.24, -0.24), -0.04, 0.215),
    sedan: (0.49, 0.26, 7, 0.1, (0.3, -0.29), -0.04, 0.215),
    suv: (0.93, 0.375, 6, 0.17, (0.55, -0.45), -0.22, 0.275),
    van: (0.945, 0.37, 7, 0.15, (0.6, -0.52), -0.28, 0.29),
}
HOOK = resample(np.vstack([arc(0, 0.42, 0.44, 172, -42, 20), curve([(0.26, 0.07), (0, -0.06), (0, -0.24)])]), 50)


def covered(model: Vehicle, heading: int) -> None:
    length, width, power, hem, axles, centre, size = FITS[model]
    model(LIVERIES["orange"], heading)
    # Wheels stay out of the cloth, so that they show beneath the hem.
    low = [part for part in parts() if vertices(part)[:, 2].mean() < hem + 0.005]
    bpy.data.batch_remove({*low, *(part for part in parts() if np.ptp(vertices(part), axis=0).max() < 0.13)})
    outline = oval(0, 0, length, width, power)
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
    wheels(axles, width - hem * 0.3, hem * 0.95, "#8890a0")
    top = top_of(cloth)
    for end in (0.74, -0.8):
        across = np.linspace(-0.9, 0.9, 30) * width * (1 - abs(end) ** power) ** (1 / power)
        tube([top(end * length, y) for y in across], 0.009 + 0.008 * length, "#3c3018", "matte")
    hook, dot = (turned(p - (0, 0.12), -heading) * size + (centre, 0) for p in (HOOK, np.array([(0, -0.8)])))
    level = max(top(*p)[2] for p in hook)
    for r, lift, colour in ((0.28, 0, "#2c2412"), (0.19, 0.17, "#fff4d4")):
        z_mark = level + lift * size
        tube(np.c_[hook, np.full(len(hook), z_mark)], r * size, colour, "gilt")
        ball((*dot[0], z_mark), (r + 0.02) * size, colour, "gilt")
