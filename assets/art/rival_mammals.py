"""The rivals with fur."""

from __future__ import annotations

import numpy as np

from acting import THROAT, TONGUE, stroke
from kit import Surface, ball, box, decal, egg, group, hoop, lathe, move, puff, top_of, tube
from ornaments import fluff
from rival_kit import Eyes, Patch, blush, brows, coat, collar, eyes, lump, mouth, nose, sculpt, shoulders, tuft
from shapes import GOLD, RED, Array, at_height, curve, fade, oval, ramp, rectangle, resample, smooth


def nightcap(sad: bool) -> None:
    tip = [(0.44, 0.42), (0.47, 0.13)] if sad else [(0.42, 0.44), (0.52, 0.22)]
    spine = resample(at_height(curve([(0, 0.18), (-0.02, 0.35), (0.16, 0.46), *tip]), -0.02), 120)

    def stripes(points: Array) -> Array:
        phase = (np.arange(len(points)) // 32 / 26) % 1
        return ramp(phase, {0: "#e4d4ff", 0.06: "#8440f0", 0.58: "#8440f0", 0.64: "#e4d4ff"})

    move(tube(spine, (0.3, 0.2, 0.12, 0.07, 0.03), stripes, "satin", 32), scale=(1, 1, 0.72))
    around = np.radians(np.linspace(-115, 115, 30))
    cuff = np.c_[0.32 * np.sin(around), 0.17 + 0.11 * np.cos(around), 0.22 * np.cos(around)]
    tube(cuff, 0.058, "#9858ff", "satin")
    fluff(at_height(oval(spine[-1, 0], spine[-1, 1], 0.042, 0.042)[::8] - (0, 0.03), 0.06), 0.042, "#ffe060")


def sloth(sad: bool) -> None:
    fur, patch = "#a87848", "#5c3418"
    shoulders(fade((0, 1, 0), {-0.6: "#6430c8", -0.3: "#9c68f8"}))
    collar("#e4d4ff")
    with group((0, -0.47, 0.22), (0, 0, -7)):  # a learner's plate
        box((0, 0, 0), (0.105, 0.105, 0.015), "#ffffff", "skin")
        box((-0.03, 0, 0.015), (0.021, 0.07, 0.01), RED, "skin")
        box((0.004, -0.05, 0.016), (0.055, 0.021, 0.01), RED, "skin")
    with group((-0.03, -0.02, 0.03), (0, 0, -5 if sad else 7)):
        lumps = [lump((0, 0, 0), (0.38, 0.32, 0.28)), lump((0, -0.08, 0), (0.41, 0.25, 0.26))]
        lumps.append(lump((0, -0.11, 0.18), (0.16, 0.12, 0.13)))
        for side in (1, -1):
            for x, y in ((0.44, 0), (0.465, -0.13), (0.41, -0.25)):
                lumps.append(tuft([(0.28 * side, y + 0.1, 0), (0.38 * side, y + 0.08, 0), (x * side, y, 0)], 0.085))
        mask = Patch("#ffe8c0", 0.07, -0.04, 0.285, 0.255)
        face = sculpt(lumps, coat(fur, mask, blush(0.22, -0.17), Patch(patch, 0.215, -0.005, 0.175, 0.1, -28)), 20)
        eyes(face, Eyes(0.165, 0.025, 0.078, ("#e09030", "#5c2808"), "#b88050", 0.46), sad)
        nose(face(0, -0.07), 0.062)
        mouth(face, -0.175, 0.15, 0.075, sad)
        nightcap(sad)


def trucker_cap() -> None:
    crown = lathe(curve([(0, 0), (0.32, 0), (0.31, 0.2), (0.15, 0.27), (0, 0.27)]), "#1470f0", "satin")
    front = top_of(move(crown, scale=(1, 1, 0.8)))
    decal(oval(0, 0.135, 0.16, 0.085, 3), front, "#ffffff", "skin")
    for outline in (rectangle(-0.03, 0.15, 0.06, 0.04, 0.01), rectangle(0.066, 0.136, 0.028, 0.028, 0.012)):
        decal(outline, front, RED, "skin", 0.012)
    for x in (-0.055, 0.06):
        decal(oval(x, 0.102, 0.021, 0.021), front, "#202030", "matte", 0.018)
    ball((0, 0.275, 0), 0.035, "#0c48b8", "satin")
    peak = egg((0, 0, 0), (0.35, 0.028, 0.2), "#0838a8", "candy")
    move(peak, (0, 0.04, 0.2), (22, 0, 0))


def bulldog(sad: bool) -> None:
    fur, cream = "#dc9448", "#fff0dc"
    vest = shoulders("#ff7410", 0.56)
    for side in (1, -1):
        decal(oval(0.34 * side, -0.45, 0.04, 0.105, 6), vest, "#fff8b0", "skin")
    decal(oval(0, -0.43, 0.2, 0.155, 3), vest, "#1458d0", "satin")
    with group((0, -0.03, 0.08), (0, 0, -6 if sad else 4)):
        lumps = [lump((0, 0.04, 0), (0.37, 0.3, 0.26)), lump((0, -0.12, 0), (0.44, 0.27, 0.26))]
        marks = Patch(cream, 0, 0.05, 0.065, 0.3), Patch(cream, 0, -0.25, 0.36, 0.22)
        face = sculpt(lumps, coat(fur, Patch("#a05c28", 0.2, 0.06, 0.14, 0.14, soft=0.5), *marks))
        look = Eyes(0.185, 0.07, 0.078, ("#d08028", "#502008"), "#c07838")
        eyes(face, look, sad)
        brows(face, look, sad, "#5c2c10", 1.5)
        egg((0, -0.29, 0.19), (0.2, 0.115, 0.13), cream, "skin")
        egg((0, -0.205, 0.25), (0.17, 0.06 if sad else 0.1, 0.075), THROAT, "matte")
        jowls = []
        for side in (1, -1):
            flew = [(0.05, -0.095, 0.27), (0.21, -0.09, 0.23), (0.27, -0.29 if sad else -0.2, 0.19)]
            jowls.append(tube(curve(flew) * (side, 1, 1), (0.085, 0.1, 0.105), cream, "skin"))
            ear = (
                [(0.24, 0.24, 0), (0.44, 0.24, 0), (0.47, 0, 0.08)]
                if sad
                else [(0.24, 0.2, 0), (0.44, 0.38, 0), (0.51, 0.17, 0.08)]
            )
            tube(curve(ear) * (side, 1, 1), (0.07, 0.09, 0.085, 0.04), "#7c4018", "skin")
            root = -0.245 if sad else -0.275
            tube(
                np.linspace((0.115 * side, root, 0.33), (0.125 * side, root + 0.075, 0.37), 6),
                (0.03, 0.026, 0.01),
                "#ffffff",
                "candy",
            )
        muzzle = sculpt(jowls, coat(cream, Patch("#c8a088", 0, -0.09, 0.17, 0.12, soft=0.8)), 8)
        for x, y in ((0.16, -0.11), (0.21, -0.135), (0.215, -0.09)):
            for side in (1, -1):
                ball(muzzle(x * side, y), 0.008, "#a07050", "matte")
        nose((0, -0.045, 0.35), 0.082)
        jaw = [(-0.17, -0.3), (0, -0.21), (0.17, -0.3)] if sad else [(-0.18, -0.25), (0, -0.35), (0.18, -0.25)]
        tube(at_height(curve(jaw), 0.31), (0.035, 0.045, 0.035), cream, "skin")
        if not sad:
            egg((0.005, -0.3, 0.36), (0.066, 0.078, 0.03), TONGUE, "skin")
            tube([(0.005, -0.25, 0.385), (0.005, -0.31, 0.388)], 0.005, "#d83850", "matte")
        with group((0, 0.285, 0.01), (0, 0, -4)):
            trucker_cap()


def goggles(head: Surface, y: float) -> None:
    tube([head(x, y - x * x * 0.5) for x in np.linspace(-0.285, 0.285, 24)], 0.032, "#302838", "satin")
    for side in (1, -1):
        with group(head(0.115 * side, y), (-18, 14 * side, 0)):
            lens = fade((0.4, 1, 0), {-0.08: "#70f0ff", 0.08: "#0880f0"})
            glass = top_of(egg((0, 0, 0.04), (0.095, 0.078, 0.03), lens, "glass"))
            stroke(glass, [(-0.045, -0.005), (-0.01, 0.04)], 0.011, "#ffffff", "fire")
            hoop(oval(0, 0, 0.1, 0.083), 0.04, 0.023, GOLD, "gold")


def hare_ear(spine: Array, fur: str) -> None:
    path, widths = at_height(resample(spine, 40), 0), np.array((0.05, 0.085, 0.105, 0.09, 0.04))

    def tipped(points: Array) -> Array:
        return ramp(np.linspace(0, 1, len(points)), {0.66: fur, 0.74: "#584048"})

    move(tube(path, widths, tipped, "skin", 20), scale=(1, 1, 0.5))
    move(tube(path[4:-7], widths * 0.52, "#ff98a8", "skin"), (0, 0, 0.04), scale=(1, 1, 0.35))


def hare(sad: bool) -> None:
    fur = "#d4c0b4"
    jacket = shoulders("#e81424", 0.38)
    for column in range(-4, 4):
        for row in (0, 1):
            check = rectangle(column * 0.07 + 0.035, -0.465 - row * 0.06, 0.035, 0.03, 0.004)
            decal(check, jacket, "#ffffff" if (column + row) % 2 else "#181420", "skin", 0.003)
    with group((0, -0.13, 0.06), (0, 0, 4 if sad else -5)):
        lumps = [lump((0, 0.07, 0), (0.28, 0.29, 0.24)), lump((0, -0.09, 0), (0.335, 0.2, 0.23))]
        for side in (1, -1):
            for y in (-0.05, -0.15):
                lumps.append(tuft([(0.2 * side, -0.08, 0), (0.3 * side, y - 0.01, 0), (0.385 * side, y, 0)], 0.07))
        face = sculpt(lumps, coat(fur, Patch("#ffffff", 0.08, -0.19, 0.27, 0.15, 15, 0.3), blush(0.225, -0.1)), 24)
        eyes(face, Eyes(0.128, 0.035, 0.08, ("#40b8ff", "#0838a0"), "#b8a094"), sad)
        mouth(face, -0.15, 0.14, 0.105, sad)
        for side in (1, -1):
            egg(face(0.052 * side, -0.11), (0.07, 0.048, 0.04), "#ffffff", "skin")
            box((0.023 * side, -0.17, 0.235), (0.022, 0.04, 0.012), "#ffffff", "skin")
        nose((0, -0.068, 0.28), 0.038, "#ff6084")
        helmet = lathe(curve([(0, 0.165), (0.305, 0.165), (0.28, 0.3), (0.14, 0.385), (0, 0.385)]), "#e81424", "candy")
        goggles(top_of(move(helmet, scale=(1, 1, 0.85))), 0.245)
        up = [(0.12, 0.3), (0.18, 0.52), (0.33, 0.69)], [(-0.12, 0.3), (-0.17, 0.54), (-0.31, 0.64), (-0.48, 0.54)]
        down = (
            [(0.12, 0.3), (0.28, 0.54), (0.47, 0.4), (0.5, 0.1)],
            [(-0.12, 0.3), (-0.26, 0.56), (-0.45, 0.46), (-0.5, 0.2)],
        )
        for spine in down if sad else up:
            hare_ear(curve(spine), fur)


def flat_cap() -> None:
    def tweed(points: Array) -> Array:
        lines = (np.cos(points[:, 0] * 62) > 0.8) * 0.5 + (np.cos((points[:, 1] - points[:, 2] * 0.6) * 62) > 0.8) * 0.5
        return ramp(lines, {0: "#187848", 1: "#88c868"})

    sculpt([lump((0, 0.07, 0.04), (0.31, 0.105, 0.26)), lump((0, 0.02, 0), (0.26, 0.1, 0.22))], tweed, 10, "satin")
    move(egg((0, 0, 0), (0.26, 0.026, 0.16), "#0c5434", "satin"), (0, -0.01, 0.2), (14, 0, 0))
    ball((0, 0.175, 0.08), 0.028, "#0c5434", "satin")


def fox(sad: bool) -> None:
    fur, cream = "#ff6c0c", "#fff4e4"
    shoulders(fade((0, 1, 0), {-0.6: "#0c5038", -0.3: "#208858"}), 0.38)
    puff(smooth([(-0.17, -0.25), (0, -0.62), (0.17, -0.25)], 0.15), 0.13, 0.04, cream, "skin")
    for side in (1, -1):
        lapel = smooth([(0.03, -0.57), (0.25, -0.42), (0.2, -0.28), (0.12, -0.36)], 0.12)
        puff((lapel * (side, 1))[::side], 0.15, 0.03, "#38a868", "satin")
    with group((0, -0.02, 0.06), (0, 0 if sad else -8, 5 if sad else -6)):
        lumps = [lump((0, 0.03, 0), (0.33, 0.28, 0.25)), lump((0, -0.1, 0), (0.34, 0.2, 0.22))]
        lumps.append(tube(np.linspace((0, -0.08, 0.12), (0, -0.1, 0.34), 5), (0.14, 0.06), fur, "skin"))
        for side in (1, -1):
            for x, y in ((0.55, -0.03), (0.48, -0.19)):
                tip = (x * side, y - 0.06 * sad, 0)
                lumps.append(tuft([(0.18 * side, -0.07, 0), (0.34 * side, y - 0.03, 0), tip], 0.125))
            with group((0.21 * side, 0.17, -0.03), (0, 0, (-62 if sad else -20) * side)):
                ear = smooth([(-0.17, -0.06), (0.17, -0.06), (0.13, 0.2), (0, 0.44), (-0.13, 0.2)], 0.14)
                shell = top_of(puff(ear, 0, 0.06, fade((0, 1, 0), {0.24: fur, 0.29: "#48201c"}), "skin"))
                decal(ear * 0.52 + (0, 0.045), shell, cream, "skin", 0.003)
        face = sculpt(lumps, coat(fur, Patch(cream, 0.24, -0.19, 0.42, 0.145, 17, 0.06)), 24)
        look = Eyes(0.155, 0.045, 0.088, ("#b8e030", "#287810"), "#d84c08", 0.3, 0.2)
        eyes(face, look, sad)
        brows(face, look, sad, "#582008")
        nose(face(0, -0.09), 0.052)
        if sad:
            mouth(face, -0.195, 0.13, 0.07, sad)
        else:  # a lopsided grin
            grin = smooth([(-0.14, -0.165), (-0.04, -0.27), (0.14, -0.245), (0.23, -0.105), (0.04, -0.2)], 0.15)
            decal(grin, face, "#ffffff", "skin", 0.004)
            stroke(face, np.vstack([grin, grin[:2]]), 0.009, THROAT)
            for x, top, foot in ((0.03, -0.195, -0.255), (0.115, -0.17, -0.235)):
                stroke(face, np.linspace((x, top), (x + 0.005, foot), 6), 0.006, "#b08880")
        with group((0.01, 0.285, 0.02), (4, 0, -7), 0.92):
            flat_cap()
