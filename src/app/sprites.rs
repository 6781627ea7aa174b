//! Sprites at the size and in the tint that a screen asks for.
//!
//! The software renderer scales by dropping pixels and FemtoVG has no mipmaps, so a bitmap shown
//! at a fifth of its size would be jagged on both.

use std::cell::RefCell;
use std::collections::HashMap;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use include_dir::{Dir, include_dir};
use slint::{Color, ComponentHandle, Image, SharedPixelBuffer, SharedString};
use tinsel_traffic_ui::{AppWindow, Sprites};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// Resizing the window makes new sizes without end. Those on screen outlive a purge.
const MAX_CACHED_PIXELS: u32 = 8_000_000;

pub fn connect(window: &AppWindow) {
    let cache = RefCell::new(Cache::default());
    window
        .global::<Sprites>()
        .on_load(move |name, width, tint| cache.borrow_mut().get(name, width.round() as u32, tint));
}

#[derive(Default)]
struct Cache {
    images: HashMap<(SharedString, u32, u32), Image>,
    pixels: u32,
}

impl Cache {
    fn get(&mut self, name: SharedString, width: u32, tint: Color) -> Image {
        if name.is_empty() || width == 0 {
            return Image::default();
        }
        if self.pixels > MAX_CACHED_PIXELS {
            *self = Self::default();
        }
        let entry = self.images.entry((name, width, tint.as_argb_encoded()));
        let image = entry.or_insert_with_key(|(name, ..)| {
            let image = render(name, width, tint);
            debug_assert!(image.is_some(), "there is no sprite named {name}");
            let image = image.unwrap_or_default();
            self.pixels += image.size().area();
            image
        });
        image.clone()
    }
}

fn render(name: &str, width: u32, tint: Color) -> Option<Image> {
    let bytes = FILES.get_file(format!("{name}.webp"))?.contents();
    let mut pixels =
        image::load_from_memory_with_format(bytes, ImageFormat::WebP).ok()?.into_rgba8();
    // Premultiplied before shrinking, or the colour of clear pixels would fringe the edges.
    let scale = |value: u8, by: u8| (u16::from(value) * u16::from(by) / 255) as u8;
    for pixel in pixels.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let tinted = [scale(red, tint.red()), scale(green, tint.green()), scale(blue, tint.blue())];
        pixel.0[..3].copy_from_slice(&tinted.map(|value| scale(value, alpha)));
    }
    if width < pixels.width() {
        let height = (pixels.height() * width).div_ceil(pixels.width());
        let shrunk = DynamicImage::from(pixels).resize_exact(width, height, FilterType::CatmullRom);
        pixels = shrunk.into_rgba8();
        // The filter's overshoot can lift a colour above its alpha, which blending would overflow.
        for pixel in pixels.pixels_mut() {
            pixel.0 = pixel.0.map(|value| value.min(pixel.0[3]));
        }
    }
    let buffer = SharedPixelBuffer::clone_from_slice(&pixels, pixels.width(), pixels.height());
    Some(Image::from_rgba8_premultiplied(buffer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_shrunk_to_fit_but_never_enlarged() {
        let size = |name, width| {
            render(name, width, Color::default()).map(|image| image.size().to_tuple())
        };
        assert_eq!(size("scenery/garland", 120), Some((120, 20)));
        assert_eq!(size("items/coin", 5000), Some((240, 240)));
        assert_eq!(size("nothing", 50), None);
    }

    #[test]
    fn a_tint_colours_a_white_sprite() {
        let glow = render("effects/glow", 9, Color::from_rgb_u8(255, 0, 0)).unwrap();
        let centre = glow.to_rgba8().unwrap().as_slice()[40];
        assert!(centre.r > 240 && centre.a > 128 && (centre.g, centre.b) == (0, 0), "{centre:?}");
    }
}
