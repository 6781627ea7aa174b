"""The backdrops of the lamplit rooms, laid out for the same bands as those out of doors."""

from __future__ import annotations

import numpy as np

from brush import SIZE, X, glint, glow, graded, mark, plank, swag
from canvas import ease, lay, noise
from cutouts import Air, Placement, paste, stand
from shapes import Array, arc, oval, rectangle


def boarded_wall(colours: dict[float, str], width: int) -> Array:
    picture = graded(colours)
    tone = np.random.default_rng(width).uniform(0.88, 1.08, SIZE)[X.astype(int) // width]
    picture *= (tone + 0.04 * noise(SIZE, SIZE, (90, 4), 1, 2))[..., None]
    lay(picture, "#100408", ease(abs((X + width / 2) % width - width / 2), 4, 0) * 0.55)
    return picture


def night_window(picture: Array, x: float, y: float, air: Air) -> None:
    outline = np.vstack([arc(x, y - 70, 115, 180, 360), [(x + 115, y + 150), (x - 115, y + 150)]])
    mark(picture, outline, {y - 180: "#0c1850", y + 110: "#3860b8"})
    mark(picture, rectangle(x, y + 130, 115, 20, 1), "#90a8e0")
    for dx, height in ((-55, 130), (50, 95)):
        paste(picture, ("fir", x + dx, y + 135, height), Air("#8098e0", air.mist))
    for dx, dy in ((-55, -105), (45, -60), (60, -120), (-30, -45)):
        glint(picture, x + dx, y + dy, 9)
    for bar in ([(x, y - 185), (x, y + 150)], [(x - 115, y - 20), (x + 115, y - 20)]):
        mark(picture, bar, "#7c4824", width=10)
    mark(picture, np.vstack([outline, outline[:2]]), "#945828", width=20)
    plank(picture, x, y + 160, 145, 12, "#b87838", "#70401c")


def lamp(picture: Array, x: float, y: float, shade: str) -> None:
    glow(picture, x, y + 70, 210, "#ff9830", 0.34)
    mark(picture, [(x, 0), (x, y - 40)], "#180c08", width=4)
    mark(picture, oval(x, y + 2, 19, 19), "#fff0b8")
    mark(picture, arc(x, y, 52, 180, 360), {y - 52: shade, y + 30: "#180c08"})
    mark(picture, [(x - 54, y), (x + 54, y)], "#e8b040", width=6)
    glow(picture, x, y + 16, 40, "#ffd880", 0.6)


def counter(picture: Array, front: str) -> None:
    mark(picture, rectangle(800, 1500, 820, 110, 1), {1390: front, 1700: "#100408"})
    for x in range(100, SIZE, 280):
        mark(picture, rectangle(x, 1525, 110, 60, 10), "#100408", 0.3)
    mark(picture, rectangle(800, 1370, 820, 36, 1), {1334: "#5c3018", 1406: "#a86830"})
    plank(picture, 800, 1418, 820, 14, "#b87838", "#70401c")


def santas_toy_workshop() -> Array:
    picture, air = boarded_wall({0: "#28100c", 450: "#582814", 1400: "#38180c"}, 100), Air("#f4d0a4", "#482010")
    for x, y, height in ((700, 330, 170), (835, 290, 115), (925, 345, 90), (120, 400, 150), (1490, 390, 160)):
        paste(picture, ("cog", x, y, height), air, 0.55)
    plank(picture, 800, 120, 820, 34, "#68381c", "#40200c")
    for x in (200, 1400):
        night_window(picture, x, 660, air)
        plank(picture, x, 1100, 190, 12, "#b87838", "#70401c")
    plank(picture, 800, 490, 400, 13, "#b87838", "#70401c")
    for x in (490, 1110):
        lamp(picture, x, 290, "#28a050")
    glow(picture, 800, 1290, 420, "#ff8828", 0.24, 0.4)
    counter(picture, "#6c2014")
    toys: list[Placement] = [
        ("blocks", 500, 480, 100), ("teddy", 635, 480, 135), ("horse", 800, 480, 150), ("drum", 960, 480, 105),
        ("gift", 1095, 480, 110), ("teddy", 120, 1090, 160), ("drum", 280, 1090, 120), ("horse", 1350, 1090, -180),
        ("blocks", 1515, 1090, 110), ("engine", 940, 1392, 145), ("wagon", 760, 1390, 108), ("wagon", 605, 1390, 108),
        ("gift", 470, 1392, 110), ("teddy", 1110, 1394, -140), ("sack", 200, 1395, 230), ("tree-lit", 1420, 1395, 260),
    ]  # fmt: skip
    stand(picture, toys, air)
    return picture


def pigeonholes(picture: Array, air: Air) -> None:
    rng = np.random.default_rng(2)
    mark(picture, rectangle(800, 745, 820, 450, 1), {300: "#245c58", 1200: "#143838"})
    for y in range(360, 1190, 110):
        for x in range(20, SIZE + 60, 130):
            mark(picture, rectangle(x, y, 57, 47, 8), {y - 47: "#041014", y + 47: "#10302c"})
            haze = 0.72 if abs(x - 800) < 380 and y > 520 else 0.42  # calm behind the board
            if rng.random() < 0.25:
                paste(picture, ("parcel", x, y + 48, 68), air, haze)
            elif rng.random() < 0.8:
                for dx in (-8, 6)[: rng.integers(1, 3)]:
                    paste(picture, ("letter", x + dx, y + 48, 54), air, haze, rng.uniform(-20, 20))
    for y in (292, 1200):
        plank(picture, 800, y, 820, 13, "#b88840", "#70481c")


def polar_post_office() -> Array:
    picture, air = boarded_wall({0: "#081c20", 400: "#144040", 1400: "#10302c"}, 64), Air("#ecdcb8", "#0c2828")
    pigeonholes(picture, air)
    for left in range(-130, SIZE, 620):
        mark(picture, swag((left, 170), (left + 620, 170), 50, 30), "#c8a870", width=3)
        for x, y in swag((left, 170), (left + 620, 170), 50, 7)[1:-1]:
            paste(picture, ("letter", x, y + 52, 48), air, 0.1, 9 * np.sin(x))
    for x in (200, 800, 1400):
        lamp(picture, x, 380, "#e02828")
    glow(picture, 800, 1300, 420, "#ff9830", 0.2, 0.35)
    counter(picture, "#7c1c1c")
    post: list[Placement] = [
        ("post-box", 800, 1402, 205), ("parcel", 610, 1390, 105), ("parcel", 495, 1394, -80), ("sack", 1075, 1396, 150),
        ("parcel", 955, 1392, -72), ("post-box", 190, 1400, 400), ("parcel", 1400, 1392, 190),
    ]  # fmt: skip
    stand(picture, post, air)
    for parcel in (("parcel", 600, 1300, -68), ("parcel", 1410, 1228, -130), ("gift", 1400, 1116, 110)):
        paste(picture, parcel, air)
    return picture
