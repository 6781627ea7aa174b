"""Render the app's icon in the forms that Android, browsers and desktop menus want."""

from __future__ import annotations

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from app_icon import SIZE, layers
from canvas import stack
from studio import open_studio

ROOT = Path(__file__).resolve().parents[2]
ANDROID = "android/app/src/main/res"
# 108 dp at the highest density.
ANDROID_SIZE = 432
# Android's round mask is tighter than the 66% square that the toys fill.
ANDROID_SHRINK = 0.8


def shrunk(layer: Image.Image) -> Image.Image:
    side = round(SIZE * ANDROID_SHRINK)
    padded = Image.new("RGBA", layer.size)
    padded.paste(layer.resize((side, side), Image.Resampling.LANCZOS), ((SIZE - side) // 2,) * 2)
    return padded


def outline(bauble: Image.Image, car: Image.Image) -> Image.Image:
    """One colour, for themed icons. The toys' light and shade become its opacity."""
    behind, front = (toy.getchannel("A").point(lambda alpha: 255 * (alpha > 200)) for toy in (bauble, car))
    shape = ImageChops.lighter(ImageChops.subtract(behind, front.filter(ImageFilter.MaxFilter(15))), front)
    shade = stack(bauble, car).convert("HSV").getchannel("V").point(lambda value: min(255, 2 * max(0, value - 70)))
    picture = Image.new("RGBA", bauble.size, "white")
    picture.putalpha(ImageChops.multiply(shape, shade))
    return picture


def rounded(icon: Image.Image) -> Image.Image:
    mask = Image.new("L", icon.size)
    ImageDraw.Draw(mask).rounded_rectangle((16, 16, SIZE - 16, SIZE - 16), radius=SIZE // 5, fill=255)
    return Image.composite(icon, Image.new("RGBA", icon.size), mask)


def main() -> None:
    open_studio()
    scenery, bauble, car = layers()
    whole = stack(scenery, bauble, car)
    pictures = {
        f"{ANDROID}/mipmap-xxxhdpi/icon_scenery.webp": (scenery, ANDROID_SIZE),
        f"{ANDROID}/mipmap-xxxhdpi/icon_toys.webp": (shrunk(stack(bauble, car)), ANDROID_SIZE),
        f"{ANDROID}/mipmap-xxxhdpi/icon_outline.webp": (shrunk(outline(bauble, car)), ANDROID_SIZE),
        "web/site/icon-48.png": (rounded(whole), 48),
        "web/site/icon-192.png": (whole.convert("RGB"), 192),
        "web/site/icon-512.png": (whole.convert("RGB"), 512),
        "linux/tinsel-traffic.png": (rounded(whole), 256),
    }
    for name, (picture, side) in pictures.items():
        path = ROOT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.resize((side, side), Image.Resampling.LANCZOS).save(path, quality=92, optimize=True)


if __name__ == "__main__":
    main()
