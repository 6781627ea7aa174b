"""The backdrops of the places out of doors.

A phone shows X 430 to 1170, above Y 500 and below Y 1180; a desktop shows Y 300 to 1300 on either side of that.
So horizons are high, and the middle, which the board covers, is left calm.
"""

from __future__ import annotations

import numpy as np

from brush import SIZE, X, Y, glint, glow, graded, mark, smudge, steam, swag, window
from canvas import blur, bump, ease, lay, noise, shine
from cutouts import Air, Placement, along, paste, stand
from landscape import Rock, aurora, clouds, hill, mountains, orb, specks, stars, wave, wobble
from shapes import FAIRY_LIGHTS, Array, blend, oval, ramp, rectangle, srgb


def fairy_lights(picture: Array, start: tuple[float, float], stop: tuple[float, float], sag: float) -> None:
    mark(picture, swag(start, stop, sag, 30), "#101830", 0.8, 2.5)
    for i, (x, y) in enumerate(swag(start, stop, sag, 11)[1:-1]):
        glow(picture, x, y + 6, 15, FAIRY_LIGHTS[i % 6], 0.7)
        mark(picture, oval(x, y + 6, 4.5, 6), blend(FAIRY_LIGHTS[i % 6], "#ffffff", 0.45))


def elf_village() -> Array:
    """Blue dusk on a hill of cottages."""
    picture, air = graded({0: "#0c1850", 230: "#24409c", 380: "#7868b8", 500: "#e8949c"}), Air("#b4bcf0", "#4454ac")
    stars(picture, 420, 380)
    clouds(picture, 330, 70, "#e898b8", 0.4)
    far, top = wave(500, 34, 130, 160), wave(545, 85, 300, 800)
    hill(picture, far, "#6c68bc", "#404ca4", "#ffb0b0")
    stand(picture, along(far, "fir", 44, 62), air, 0.6)
    hill(picture, top, "#7888d8", "#34469c")
    summit: list[Placement] = [
        ("workshop", 800, 492, 205), ("cottage-blue", 600, 505, 130), ("cottage", 1010, 508, 122),
        ("fir", 495, 520, 105), ("tree-lit", 1115, 530, 120), ("bakery", 330, 590, 130), ("fir", 190, 630, 130),
        ("cottage-blue", 1290, 592, -135), ("cottage", 80, 665, 130), ("fir", 1410, 630, 130),
        ("cottage", 1520, 660, 125),
    ]  # fmt: skip
    stand(picture, summit, air, 0.12)
    lane = wave(850, 50, 250, 0)
    hill(picture, lane, "#586cc4", "#283884")
    stand(picture, along(lane, "fir", 16, 150, 380), air, 0.25)
    stand(
        picture, [("cottage-blue", 130, 935, 215), ("bakery", 1460, 930, 210), ("lamp-post", 310, 945, 130)], air, 0.1
    )
    hill(picture, wave(1130, 30, 250, 1500), "#586cc4", "#344898")
    fairy_lights(picture, (560, 1225), (800, 1215), 40)
    fairy_lights(picture, (800, 1215), (1050, 1225), 40)
    green: list[Placement] = [
        ("cottage", 200, 1260, -260), ("workshop", 1390, 1270, 290), ("bakery", 545, 1385, 205),
        ("tree-lit", 800, 1395, 215), ("cottage-blue", 1065, 1390, -215), ("snowman", 690, 1405, 95),
        ("lamp-post", 920, 1400, 125), ("fir", 90, 1620, 340), ("fir", 1510, 1630, 340),
    ]  # fmt: skip
    stand(picture, green, air)
    return picture


def candy_cane_forest() -> Array:
    """Plum twilight among canes as tall as trees."""
    picture, air = graded({0: "#240838", 300: "#58145c", 620: "#b03c80", 800: "#d86c90"}), Air("#e0a8d0", "#883070")
    stars(picture, 300, 500)
    orb(picture, 800, 400, 46, "#ffdce8", "#ff88b8", 0.25)
    for level, height, count, haze in ((760, 330, 20, 0.78), (900, 460, 11, 0.58)):
        crest = wave(level, 24, 170, level)
        canes = along(crest, "cane", count, height)
        stand(picture, [(name, x, y, h * (-1) ** i) for i, (name, x, y, h) in enumerate(canes)], air, haze)
        hill(picture, crest, "#a04888", "#5c2064", "#ffa0c8")
    tall: list[Placement] = [
        ("cane", 540, 1130, -790), ("cane-green", 650, 1080, 620), ("cane", 1065, 1140, 790),
        ("cane-green", 960, 1070, -600),
    ]  # fmt: skip
    stand(picture, tall, air, 0.22)
    hill(picture, wave(1060, 22, 200, 300), "#a85494", "#58206c", "#ffa0c8")
    sides: list[Placement] = [
        ("cane", 150, 1230, -880), ("cane-green", 310, 1180, 600), ("lolly", 215, 1260, 330),
        ("cane", 1450, 1240, 860), ("cane-green", 1290, 1180, -620), ("lolly", 1385, 1270, -360),
    ]  # fmt: skip
    stand(picture, sides, air, 0.06)
    hill(picture, wave(1290, 22, 160, 520), "#b864a4", "#602474", "#ffa0c8")
    near: list[Placement] = [
        ("bakery", 800, 1395, 180), ("lolly", 625, 1390, 165), ("cane", 510, 1420, -220), ("gumdrop", 575, 1410, 42),
        ("lolly", 1090, 1415, -200), ("cane-green", 980, 1395, 170), ("gumdrop", 1030, 1412, 36),
        ("gumdrop", 330, 1290, 56), ("gumdrop", 1260, 1300, 52), ("lolly", 170, 1620, 300), ("cane", 1420, 1640, 330),
    ]  # fmt: skip
    stand(picture, near, air)
    return picture


def fence(picture: Array, crest: Array, left: int, right: int, height: float) -> None:
    feet = np.array([(x, crest[0, min(x, SIZE - 1)] + height / 2) for x in range(left, right, round(height * 1.2))])
    for rise in (0.35, 0.72):
        mark(picture, feet - (0, height * rise), "#54342c", width=height * 0.13)
        mark(picture, feet - (0, height * (rise + 0.08)), "#d8c8c0", 0.8, height * 0.05)
    for x, y in feet:
        mark(picture, rectangle(x, y - height / 2, height * 0.09, height / 2, 3), {y - height: "#7c4c34", y: "#402828"})
        mark(picture, oval(x, y - height, height * 0.13, height * 0.08), "#e8d8cc")


def reindeer_meadows() -> Array:
    """Sunrise over fenced pasture."""
    picture, air = graded({0: "#0c2444", 220: "#28486c", 350: "#a05c68", 470: "#f08c38"}), Air("#f0ccb8", "#80687c")
    clouds(picture, 300, 80, "#f89068", 0.45)
    orb(picture, 930, 432, 58, "#ffe8a8", "#ff9838")
    far, pasture = wave(468, 20, 150, 420), wave(520, 44, 260, 620)
    hill(picture, far, "#b87c74", "#5c5c80", "#ffc070")
    stand(picture, along(far, "fir", 40, 56, 260), air, 0.55)
    hill(picture, pasture, "#b88c84", "#30546c", "#ffc070")
    fence(picture, pasture, 0, SIZE + 40, 30)
    herd: list[Placement] = [
        ("barn", 570, 505, 150), ("deer", 770, 512, 128), ("deer", 1060, 548, -140), ("deer", 870, 522, 78),
        ("fir", 300, 560, 150), ("fir", 210, 580, 120), ("fir", 1400, 620, 160), ("deer", 1290, 640, -100),
    ]  # fmt: skip
    stand(picture, herd, air, 0.1)
    slope = wave(820, 55, 260, 1560)
    hill(picture, slope, "#948490", "#284c64", "#ffc070")
    fence(picture, slope, 0, 480, 56)
    stand(
        picture,
        [
            ("barn", 1440, 900, 240),
            ("deer", 190, 930, 190),
            ("fir", 40, 900, 260),
            ("deer", 1330, 1060, -150),
            ("deer", 1470, 1080, -100),
            ("deer", 300, 1080, 120),
        ],
        air,
        0.08,
    )
    near = wave(1200, 30, 240, 200)
    hill(picture, near, "#a08c94", "#305874", "#ffc070")
    fence(picture, near + 40, 0, SIZE + 80, 70)
    grazing: list[Placement] = [
        ("deer", 560, 1400, 190), ("deer", 700, 1405, 115), ("deer", 1050, 1400, -180), ("sleigh", 875, 1390, 100),
        ("deer", 1380, 1280, -240), ("sleigh", 200, 1285, 160), ("fir", 80, 1640, 330), ("fir", 1530, 1640, 330),
    ]  # fmt: skip
    stand(picture, grazing, air)
    return picture


def mirror_lake() -> Array:
    """Moonlight, with the far shore halfway down so that each band of a phone mirrors the other."""
    picture, air = graded({0: "#041428", 350: "#0c3c60", 760: "#2c84a0"}), Air("#88c0dc", "#246c8c")
    stars(picture, 700, 700)
    orb(picture, 800, 400, 50, "#e4f8ff", "#70c0e8", 0.3)
    rock = Rock("#103858", "#205c80", "#3c84b0", "#b0e4f4", "#2c7c9c")
    mountains(picture, [(820, 520), (290, 400), (1330, 380)], rock, 830, 0.45, 2)
    mountains(picture, [(570, 345), (1050, 365), (70, 440), (1540, 450)], rock, 830, 0, 7)
    shore: Array = 818.0 + 5 * wobble(9, 3, 1)
    stand(picture, along(shore - 14, "fir", 64, 90), air, 0.45)
    stand(picture, along(shore - 28, "fir", 18, 190, 400), air, 0.15)
    for x, height in ((220, 140), (1370, -130)):
        paste(picture, ("cottage", x, 832, height), air)
    ripple = noise(SIZE, SIZE - 830, (3, 70), 5, 2) * (2 + (Y[830:] - 830) / 90)
    columns = np.clip(X[830:] + ripple, 0, SIZE - 1).astype(int)
    picture[830:] = picture[(1659 - Y[830:]).astype(int), columns] * (0.72, 0.86, 0.92) + (0.01, 0.05, 0.08)
    clouds(picture, 1150, 160, "#60b8d8", 0.2)
    smudge(picture, 800, 832, 1400, "#90d0e8", 0.7, 0.005)
    t = np.linspace(0.3, 6.1, 120)
    for x, y, r in ((640, 1370, 150), (1010, 1290, 110), (230, 1080, 150), (1380, 1040, 140)):  # skaters' figures
        mark(picture, np.c_[x + r * np.sin(t), y + r * 0.16 * np.sin(2 * t) + t * 3], "#c0ecff", 0.4, 2.5)
    hill(picture, wave(1340, 105, 255, 0), "#5898b8", "#20507c", "#c0f0ff")
    bank: list[Placement] = [
        ("fir", 60, 1330, 340), ("fir", 1540, 1330, 360), ("lamp-post", 490, 1425, 170), ("snowman", 1115, 1420, 130),
        ("deer", 1360, 1310, -150), ("fir", 230, 1320, 190),
    ]  # fmt: skip
    stand(picture, bank, air)
    return picture


def pool(picture: Array, x: float, y: float, r: float, air: Air) -> None:
    """A basin of cocoa rimmed with cream, on a bank of layered chocolate."""
    ry = r * 0.2
    for step, colour in ((4, "#40201c"), (3, "#582c20"), (2, "#4c2418"), (1, "#703c24")):
        mark(picture, oval(x, y + step * r * 0.15, r * (1.04 + step * 0.06), ry * 1.5, 2.4), colour)
    for u, v in oval(x, y, r, ry)[::3]:
        size = r * (0.1 + 0.02 * np.sin(u * 7))
        mark(picture, oval(u, v, size, size * 0.66), {v - size * 0.5: "#f4dcc0", v + size * 0.7: "#b88470"})
    mark(picture, oval(x, y - 2, r * 0.93, ry * 0.8), {y - ry: "#48200c", y + ry: "#a85c28"})
    turn = np.linspace(0, 15, 120)
    mark(picture, np.c_[x + r * turn / 20 * np.cos(turn), y + ry * turn / 24 * np.sin(turn)], "#e8b078", 0.45, r / 60)
    for name, u, v in (("marshmallow", -0.66, 0.25), ("marshmallow-pink", 0.64, 0.3), ("marshmallow", 0.2, -0.1)):
        paste(picture, (name, x + u * r, y + v * ry, r * 0.24), air)
    for u in (-0.4, 0.42):
        steam(picture, x + u * r, y, r * 0.95, "#f8dcc8")


def cascade(picture: Array, pools: list[tuple[int, int, int]], air: Air) -> None:
    """Pools from the highest down, each spilling into the next."""
    for x, y, r in pools:
        pool(picture, x, y, r, air)
    for (x, y, r), (next_x, foot, _) in zip(pools, pools[1:], strict=False):
        middle, top = (x + next_x) / 2, y + r * 0.1
        at = window(middle - r * 0.4, top, middle + r * 0.4, foot)
        down = np.maximum(Y[at] - top, 0) / (foot - top)
        streaks = noise(down.shape[1], down.shape[0], (14, 2), y, 2) + bump(down - 0.16, 0.07) * 0.7
        fall = ramp(streaks, {-1: "#683014", 0.3: "#9c5424", 1.4: "#e0a468"}, srgb)
        edge = abs(X[at] - middle) - r * (0.18 + 0.1 * np.sqrt(down))
        lay(picture[at], fall, ease(edge, 1, -1) * ease(down, 0, 0.06))
        for i, u in enumerate(np.linspace(-0.3, 0.3, 8)):
            mark(picture, oval(middle + u * r, foot - 5 * (i % 2), r * 0.07, r * 0.055), "#e8c49c")
        smudge(picture, middle, foot - 12, r * 0.36, "#f8dcc8", 0.5, 0.4)


def cocoa_springs() -> Array:
    """A copper sunset over terraces of steaming cocoa."""
    picture, air = graded({0: "#28101c", 220: "#5c2428", 380: "#b05430", 520: "#e08c40"}), Air("#f0c8ac", "#8c4830")
    clouds(picture, 270, 80, "#e88850", 0.4)
    rock = Rock("#401c14", "#68341c", "#b88468", "#f4d4ac", "#7c4028")
    mountains(picture, [(520, 340), (1100, 325), (130, 350), (1480, 340)], rock, 680, 0.15, 3)
    for crest in (wave(545, 60, 220, 800), wave(760, 50, 250, 0), wave(1130, 30, 200, 1400)):
        hill(picture, crest, "#b08474", "#604044", "#ffc088")
        stand(picture, along(crest, "fir", 18, 110, 400), air, 0.35)
    cascade(picture, [(800, 455, 170), (730, 660, 190), (860, 890, 200), (770, 1130, 190), (800, 1330, 235)], air)
    cascade(picture, [(150, 660, 130), (240, 860, 150), (150, 1100, 185)], air)
    cascade(picture, [(1450, 640, 130), (1370, 850, 150), (1450, 1090, 185)], air)
    sweets: list[Placement] = [
        ("mug", 515, 1420, -150), ("mug", 1090, 1420, 150), ("mug", 1070, 535, 120), ("marshmallow-pink", 555, 525, 66),
        ("marshmallow", 495, 540, 56), ("fir", 90, 1640, 320), ("fir", 1510, 1640, 320),
    ]  # fmt: skip
    stand(picture, sweets, air)
    return picture


def clocktower_market() -> Array:
    """A violet evening in a square full of lanterns."""
    picture, air = graded({0: "#140c34", 300: "#38206c", 600: "#8c4488", 900: "#c06878"}), Air("#c8acd8", "#54347c")
    stars(picture, 380, 520)
    clouds(picture, 380, 90, "#a060a8", 0.35)
    houses = ("townhouse", "townhouse-teal")
    for foot, height, step, haze in ((760, 330, 165, 0.62), (1130, 470, 250, 0.3)):
        mark(picture, rectangle(800, foot + 400, 820, 460, 1), {foot - 60: "#54347c", foot + 300: "#2c1c4c"})
        if foot > 1000:  # a desktop's board hides the tower in the middle
            paste(picture, ("clocktower", 1425, 1100, 740), air, 0.2)
        for i, x in enumerate(range(50, SIZE + 60, step)):
            paste(picture, (houses[i % 2], x, foot, height * (1 + 0.12 * np.sin(i * 2.4))), air, haze)
    mark(picture, rectangle(800, 1360, 820, 250, 1), {1110: "#40285c", 1600: "#241438"})
    for row in range(17):
        y, r = 1122 + row * 14 + row**2, 15 + row * 1.7
        for u in np.arange(-r * (row % 2), SIZE + r, r * 2.15):
            mark(picture, oval(u, y, r, r * 0.4, 3), "#7c5c94", 0.26 + 0.1 * np.sin(u * y))
    for start, stop in (((715, 400), (-20, 330)), ((885, 400), (1620, 330))):
        mark(picture, swag(start, stop, 60, 40), "#1c1028", width=3)
        for x, y in swag(start, stop, 60, 9)[1:-1]:
            glow(picture, x, y + 22, 44, "#ff7830", 0.35)
            paste(picture, ("lantern", x, y + 42, 42), air)
    stand(picture, [("clocktower", 800, 1200, 1030)], air)
    market: list[Placement] = [
        ("stall", 555, 1400, 185), ("stall-green", 1045, 1400, 185), ("tree-lit", 800, 1410, 185),
        ("lamp-post", 695, 1390, 140), ("lamp-post", 905, 1390, 140), ("stall-green", 170, 1270, 240),
        ("stall", 1430, 1270, 240), ("lamp-post", 355, 1260, 230), ("lamp-post", 1245, 1260, 230),
    ]  # fmt: skip
    stand(picture, market, air)
    return picture


def aurora_valley() -> Array:
    """Midnight, lit green by the aurora, which the river repeats."""
    picture, air = graded({0: "#040818", 450: "#082434", 800: "#0c4848"}), Air("#84d0c4", "#145454")
    stars(picture, 900, 800)
    aurora(picture, 290, 0.16, 3.6, 150, 0.6)
    aurora(picture, 600, 0.02, 1.6, 170, 0.7)
    aurora(picture, 450, -0.08, 4.6, 170, 0.95)
    rock = Rock("#08202c", "#10404c", "#24687c", "#78dcc0", "#145454")
    mountains(picture, [(690, 740), (960, 720)], rock, 960, 0.4, 1)
    mountains(picture, [(400, 640), (1210, 630), (70, 570), (1550, 560)], rock, 960, 0, 6)
    floor = wave(900, 34, 255, 0)
    hill(picture, floor, "#308080", "#103848", "#70ffc8")
    stand(picture, along(floor, "fir", 36, 120, 120), air, 0.4)
    hill(picture, wave(1130, 60, 255, 0), "#38888c", "#143c54", "#70ffc8")
    at = window(0, 1185, SIZE, SIZE)
    down = Y[at] - 1185
    off = abs(X[at] - 800 - 75 * np.sin(down / 52)) - (28 + down * 0.42)
    streaks = noise(SIZE, len(down), (26, 2), 4, 2) + 0.4 * noise(SIZE, len(down), (8, 50), 5, 1)
    lay(picture[at], "#78d0c4", ease(off, 9, 0) * ease(down, 0, 14) * 0.7)
    water = ramp(streaks, {-1: "#102c54", 0: "#0c6868", 1.2: "#38d8a0"}, srgb)
    lay(picture[at], water, ease(off, 1, -1) * ease(down, 0, 14))
    camp: list[Placement] = [
        ("igloo", 555, 1385, -150), ("igloo", 1075, 1350, 120), ("deer", 985, 1410, -105), ("fir", 1165, 1420, 190),
        ("igloo", 210, 1240, -200), ("igloo", 1400, 1230, 180), ("fir", 40, 1200, 280), ("fir", 1570, 1200, 300),
        ("fir", 150, 1640, 330), ("fir", 1450, 1650, 340),
    ]  # fmt: skip
    stand(picture, camp, air)
    return picture


def cloud_bank(picture: Array, level: float, r: float, lit: str, deep: str) -> None:
    rng, x = np.random.default_rng(int(level)), X[:1]
    billows = [
        rng.uniform(0, r * 0.5) + np.sqrt(np.maximum((r * rng.uniform(0.7, 1.3)) ** 2 - (x - centre) ** 2, 0))
        for centre in np.arange(0, SIZE + r, r * 1.2)
    ]
    at = window(0, level - r * 1.3, SIZE, SIZE)
    depth = Y[at] - level + 0.65 * np.max(billows, axis=0)
    soft = np.maximum(Y[at] - level + r * 0.75, 0)  # shading that followed each billow would leave upright creases
    lay(picture[at], ramp(soft + 0.2 * np.minimum(depth, 30), {0: lit, r * 1.8: deep}, srgb), ease(depth, -5, 9))


def silent_night_summit() -> Array:
    """A chapel above the clouds, under the Milky Way and one great star."""
    picture, air = graded({0: "#050520", 450: "#14144c", 950: "#38307c"}), Air("#b8b4ec", "#403c88")
    band = bump(Y - 440 + (X - 800) * 0.28, 150)
    dust = noise(SIZE, SIZE, (8, 8), 3)
    shine(picture, ramp(dust, {-1: "#2838b0", 1: "#a868c8"}, srgb), band * (0.36 + 0.16 * dust))
    shine(picture, "#e8e4ff", specks(5000, 4, 0.9) * blur(band, 20) * 0.7)
    stars(picture, 600, 1000)
    rock = Rock("#1c1c54", "#34347c", "#5858ac", "#c4c4f0", "#4c4898")
    mountains(picture, [(170, 690), (1440, 660)], rock, 1020, 0.2, 8)
    sky = picture.copy()
    mountains(picture, [(800, 400)], rock._replace(shade="#4c4ca0", lit="#9090d4"), 1020, 0, 3)
    mountains(picture, [(590, 700), (1020, 670)], rock, 1020, 0.1, 5)
    lay(picture, sky, ease(Y - ((X - 800) / 34) ** 2, 484, 482) * ease(Y, 560, 558))  # levels the top for the chapel
    smudge(picture, 800, 512, 130, "#b0b0e8", 0.9, 0.16)
    cloud_bank(picture, 960, 70, "#7870b8", "#38347c")
    stand(picture, [("chapel", 800, 514, 160), ("fir", 700, 515, 85), ("tree-lit", 900, 516, 95)], air)
    orb(picture, 210, 480, 44, "#f0ecff", "#8880e0", 0.3)
    glow(picture, 1050, 410, 110, "#c8a870", 0.45)
    glint(picture, 1050, 410, 95, "#fff0c0")
    for x, y, r in ((340, 370, 18), (1420, 470, 40), (1290, 340, 14), (680, 220, 16)):
        glint(picture, x, y, r)
    for name, x, y, height in (("sleigh", 490, 480, 52), ("deer", 565, 457, 56), ("deer", 625, 435, 56)):
        paste(picture, (name, x, y, height), air, turn=16)
    mark(picture, [(515, 451), (565, 436), (628, 413)], "#e8c060", 0.8, 1.5)
    cloud_bank(picture, 1130, 90, "#6c64b0", "#302c70")
    cloud_bank(picture, 1290, 100, "#7c74bc", "#343078")
    hill(picture, wave(1310, 55, 255, 0), "#7878c4", "#2c2c74")
    path: list[Placement] = [
        ("sleigh", 735, 1412, 120), ("sack", 715, 1345, 80), ("deer", 890, 1412, 140), ("lamp-post", 560, 1400, 160),
        ("lamp-post", 1050, 1400, 160), ("fir", 90, 1300, 300), ("fir", 1510, 1300, 320), ("tree-lit", 290, 1305, 180),
        ("lamp-post", 1320, 1300, 190),
    ]  # fmt: skip
    stand(picture, path, air)
    return picture
