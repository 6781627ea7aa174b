"""The rivals with feathers."""

from __future__ import annotations

import numpy as np

from acting import THROAT, TONGUE, stroke
from kit import ball, decal, egg, group, hoop, lathe, move, puff, skin, tube
from ornaments import gold_star
from rival_kit import Eyes, Patch, blush, brows, coat, collar, eyes, lump, sculpt, shoulders, sparkle, tuft
from shapes import GOLD, arc, at_height, curve, fade, oval, resample, smooth, star


def rain_hat(sad: bool) -> None:
    red, around = "#f01c28", oval(0, 0, 1, 1)
    lathe(curve([(0, 0), (0.3, 0), (0.27, 0.2), (0.15, 0.27), (0, 0.27)]), red, "candy")
    lathe(curve([(0.28, 0.02), (0.31, 0.03), (0.3, 0.1), (0.27, 0.11)]), "#ffffff", "skin")
    x, z = around.T
    droop = (0.2 if sad else 0.13) * (1 - 1.3 * np.maximum(z, 0) ** 2)  # turned up in front, clear of the eyes
    section = curve([(0, 0.03), (1, 0.025), (1.1, 0), (1, -0.025), (0, -0.03)])[::-1]
    rings = [np.c_[x * (0.27 + 0.22 * t), y - droop * t**1.5, z * (0.27 + 0.09 * t)] for t, y in section]
    skin(np.array(rings)[:, ::-1], red, "candy")


def bill(sad: bool) -> None:
    orange, corner = "#ff7c08", -0.175 if sad else -0.085
    lip = curve([(-0.175, corner, 0.25), (-0.1, -0.13, 0.38), (0.1, -0.13, 0.38), (0.175, corner, 0.25)])
    upper = [tube(lip, (0.024, 0.042, 0.042, 0.024), orange, "satin"), lump((0, -0.085, 0.29), (0.105, 0.07, 0.11))]
    top = sculpt(upper, orange, 24)
    for side in (1, -1):
        egg(top(0.032 * side, -0.06), (0.009, 0.012, 0.005), "#a03c00", "matte")
    if sad:
        egg((0, -0.18, 0.28), (0.115, 0.04, 0.09), "#f06000", "skin")
    else:
        egg((0, -0.185, 0.25), (0.145, 0.1, 0.07), "#f86800", "skin")
        egg((0, -0.175, 0.29), (0.112, 0.076, 0.045), THROAT, "matte")
        egg((0, -0.215, 0.32), (0.055, 0.026, 0.018), TONGUE, "skin")


def duck(sad: bool) -> None:
    down = fade((0, 1, 0), {-0.3: "#ffc408", 0.1: "#ffe020"})
    mac = shoulders(fade((0, 1, 0), {-0.6: "#0880c8", -0.3: "#20c0f0"}), 0.35, "candy")
    collar("#60d8ff")
    for y in (-0.45, -0.53):
        ball(mac(0, y), 0.026, "#ffffff", "skin")
    with group((0, -0.03, 0.04), (0, 0, 6 if sad else -7)):
        lumps = [lump((0, 0.03, 0), (0.33, 0.33, 0.28)), lump((0, -0.11, 0), (0.375, 0.225, 0.27))]
        face = sculpt(lumps, coat(down, blush(0.255, -0.11, "#ff9040")), 60)
        eyes(face, Eyes(0.15, 0.055, 0.088, ("#38a8f8", "#083080"), "#f8b808"), sad)
        bill(sad)
        with group((0, 0.265, -0.01), (-6, 0, 0)):
            rain_hat(sad)
        for x in (-0.06, 0, 0.06):
            tuft([(x * 0.4, 0.28, 0.22), (x, 0.24, 0.29), (x * 1.3, 0.19, 0.28)], 0.03, "#ffdc20")


def gold_chain() -> None:
    cord = resample(curve([(-0.27, -0.27, 0.12), (-0.2, -0.47, 0.2), (0.2, -0.47, 0.2), (0.27, -0.27, 0.12)]), 11)
    for i, (at, ahead) in enumerate(zip(cord, np.gradient(cord, axis=0), strict=True)):
        link = hoop(oval(0, 0, 0.044, 0.028)[::4], 0, 0.017, GOLD, "gold")
        move(link, at, (50 * (i % 2), 0, np.degrees(np.arctan2(ahead[1], ahead[0]))))
    egg((0, -0.5, 0.24), (0.095, 0.095, 0.03), GOLD, "gold")
    skin(
        [at_height(star(3, r, r) + (0, -0.5), z) for r, z in ((0.068, 0.26), (0.036, 0.3), (0, 0.3))],
        "#ff1850",
        "glass",
        True,
    )


def ring() -> None:
    hoop(oval(0, 0, 0.062, 0.062), 0, 0.017, GOLD, "gold")
    cut = ((0, 0.06), (0.075, 0.135), (0.045, 0.175), (0, 0.175))
    skin([[(x, y, -z) for x, z in star(4, r, r)] for r, y in cut], "#a0ecff", "glass", True)


def magpie(sad: bool) -> None:
    plumage = fade((0.35, 1, 0), {-0.3: "#141830", 0.1: "#202c60", 0.36: "#1c58c8", 0.6: "#10c8c0"})
    shoulders(coat("#ffffff", Patch("#181c40", 0, -0.22, 0.24, 0.17)), 0.38, "skin")
    for side in (1, -1):
        for x, colour in ((0.38, "#1448c8"), (0.32, "#10a0d8")):
            wing = [(0.25, -0.3, 0.02), (x + 0.02, -0.38, 0.08), (x + 0.03, -0.56, 0.1)]
            tube(curve(wing) * (side, 1, 1), (0.07, 0.07, 0.035), colour, "candy")
    gold_chain()
    with group((0.05, 0.02, 0.04), (0, -16, 9 if sad else -5)):
        lumps = [lump((0, 0.03, 0), (0.33, 0.33, 0.28)), lump((0, -0.1, 0), (0.35, 0.24, 0.26))]
        for root, tip in (((-0.1, 0.25), (0.1, 0.56)), ((0, 0.24), (0.3, 0.52)), ((0.1, 0.17), (0.45, 0.35))):
            end = (tip[0] + 0.1, tip[1] - 0.17) if sad else tip
            lumps.append(tuft([(*root, 0.03), (root[0] + 0.05, tip[1] - 0.05, 0.03), (*end, 0)], 0.115))
        for y in (-0.06, -0.18):
            lumps.append(tuft([(0.2, y + 0.04, 0), (0.34, y - 0.02, 0), (0.44, y, 0)], 0.085))
        face = sculpt(lumps, plumage, 20, "satin")
        look = Eyes(0.14, 0.07, 0.098, ("#ffd020", "#c06000"), "#3858b8", 0, -0.12)
        eyes(face, look, sad)
        brows(face, look, sad, "#90b8ff", 1.1)
        with group((0, -0.1, 0.22), (0, -36, 20 if sad else 0)):
            tube(curve([(0, 0.01, 0), (0, 0.03, 0.2), (0, -0.02, 0.44)]), (0.09, 0.062, 0.01), "#a8b4d4", "candy", 24)
            gape = -0.06 if sad else -0.19
            tube(np.linspace((0, -0.05, 0), (0, gape, 0.33), 8), (0.075, 0.048, 0.01), "#8490b8", "candy", 24)
            if not sad:
                tube([(0, -0.04, 0.02), (0, -0.085, 0.2)], (0.06, 0.026), TONGUE, "skin")
    if not sad:
        with group((-0.37, -0.11, 0.66), (0, 0, 38)):
            ring()
        sparkle((-0.46, 0.18, 0.3), 0.09)
        sparkle((0.09, -0.44, 0.34), 0.07)


def white_scarf(sad: bool) -> None:
    silk = "#ffffff"
    for y, r in ((-0.3, 0.06), (-0.37, 0.05)):
        wrap = [(-0.33, y + 0.04, 0), (-0.24, y - 0.03, 0.24), (0.24, y - 0.03, 0.24), (0.33, y + 0.04, 0)]
        tube(curve(wrap), r, silk, "skin")
    for turn, length in ((-28, 0.23), (-80, 0.18)) if sad else ((10, 0.35), (-32, 0.25)):
        with group((0.19, -0.37, 0.26 - turn / 3000), (0, 0, turn)):
            tail = smooth([(0, -0.03), (length, -0.08), (length, 0.08), (0, 0.04)], 0.08)
            puff(tail, 0, 0.025, silk, "skin", 3)
            for y in np.linspace(-0.06, 0.06, 5):
                tube([(length - 0.02, y, 0), (length + 0.035, y * 1.15, 0)], 0.013, GOLD, "gold")
    ball((0.19, -0.37, 0.28), 0.065, silk, "skin")


def owl(sad: bool) -> None:
    brown, disc = "#883c28", "#ffe0a8"
    chest = shoulders(coat("#702c24", Patch("#e0a060", 0, -0.5, 0.24, 0.25, soft=0.2)), 0.44)
    with group(np.add(chest(-0.12, -0.505), (0, 0, 0.08))):
        gold_star(0.105)
    white_scarf(sad)
    with group((0, 0.04, 0.03), (0, 0, -5 if sad else 3)):
        lumps = [lump((0, 0.06, 0), (0.41, 0.33, 0.27)), lump((0, -0.08, 0), (0.44, 0.27, 0.26))]
        marks = Patch("#582018", 0.165, 0, 0.245, 0.265), Patch(disc, 0.16, -0.005, 0.22, 0.24)
        face = sculpt(lumps, coat(brown, *marks, Patch("#e09848", 0.17, 0.03, 0.175, 0.185, soft=0.3)), 40)
        eyes(face, Eyes(0.17, 0.03, 0.112, ("#ffc818", "#f06800"), "#a85430", 0), sad)
        for side in (1, -1):  # the brows sweep up into the ear tufts
            brow = (
                [(0.04, 0.26, 0.24), (0.25, 0.25, 0.22), (0.52, 0.12, 0.1)]
                if sad
                else [(0.04, 0.2, 0.26), (0.16, 0.3, 0.23), (0.34, 0.26, 0.2), (0.48, 0.45, 0.08)]
            )
            tube(curve(brow) * (side, 1, 1), (0.018, 0.05, 0.058, 0.012), "#fff4e0", "skin")
            for x, y in ((0.5, 0.27), (0.43, 0.36)) if sad else ((0.37, 0.53), (0.53, 0.35)):
                tuft(np.array([(0.22, 0.22, 0), (0.34, y * 0.6 + 0.1, 0), (x, y, 0)]) * (side, 1, 1), 0.1, brown)
        if not sad:
            decal(oval(0, -0.175, 0.075, 0.07), face, THROAT, "matte")
            decal(oval(0, -0.21, 0.042, 0.026), face, TONGUE, "skin", 0.01)
            stroke(face, arc(0, -0.17, 0.076, 180, 360, 20), (0.01, 0.018, 0.01), "#f09000", "skin")
        puff(smooth([(0, 0.01), (-0.085, -0.08), (0, -0.22), (0.085, -0.08)], 0.2), 0.29, 0.07, "#ffa408", "candy")
        hoop(oval(-0.175, 0.025, 0.146, 0.152), 0.28, 0.029, "#401808", "matte")
        hoop(oval(-0.175, 0.025, 0.146, 0.152), 0.31, 0.018, GOLD, "gold")
        for at in resample(
            curve([(-0.3, -0.06, 0.31), (-0.45, -0.2, 0.3), (-0.42, -0.42, 0.3), (-0.28, -0.38, 0.3)]), 18
        ):
            ball(at, 0.014, GOLD, "gold")
