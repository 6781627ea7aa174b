//! The pixels of one sprite, from its file or from an SVG.

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{Options, Tree};
use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

const WIDEST_DRAWING: u32 = 2560;

pub enum Pixels {
    Premultiplied(SharedPixelBuffer<Rgba8Pixel>),
    /// The software renderer copies these, which for a whole backdrop is far quicker than blending.
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
}

impl From<Pixels> for Image {
    fn from(pixels: Pixels) -> Self {
        match pixels {
            Pixels::Premultiplied(buffer) => Self::from_rgba8_premultiplied(buffer),
            Pixels::Opaque(buffer) => Self::from_rgb8(buffer),
        }
    }
}

/// Slint's software renderer would do this again for every frame.
pub fn rasterise(svg: &str, width: u32) -> Option<Pixels> {
    let tree = Tree::from_str(svg, &Options::default()).ok()?;
    let width = width.min(WIDEST_DRAWING);
    let size = tree.size();
    let height = (size.height() * width as f32 / size.width()).round().max(1.0) as u32;
    let scale = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
    let mut pixels = SharedPixelBuffer::new(width, height);
    resvg::render(
        &tree,
        scale,
        &mut PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?,
    );
    Some(Pixels::Premultiplied(pixels))
}

pub fn decode(bytes: &[u8], width: u32, tint: Color) -> Option<Pixels> {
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
    let (width, height) = pixels.dimensions();
    Some(if pixels.pixels().all(|pixel| pixel.0[3] == u8::MAX) {
        let colors = DynamicImage::from(pixels).into_rgb8();
        Pixels::Opaque(SharedPixelBuffer::clone_from_slice(&colors, width, height))
    } else {
        Pixels::Premultiplied(SharedPixelBuffer::clone_from_slice(&pixels, width, height))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(name: &str, width: u32, tint: Color) -> Option<Pixels> {
        if name.starts_with("<svg") {
            return rasterise(name, width);
        }
        decode(
            &std::fs::read(format!("assets/sprites/{name}.webp")).unwrap_or_default(),
            width,
            tint,
        )
    }

    fn clear_in_part(name: &str, width: u32, tint: Color) -> SharedPixelBuffer<Rgba8Pixel> {
        let Some(Pixels::Premultiplied(buffer)) = render(name, width, tint) else { panic!() };
        buffer
    }

    #[test]
    fn backdrops_are_opaque() {
        for name in ["scenery/night", "scenery/city"] {
            assert!(matches!(render(name, 90, Color::default()), Some(Pixels::Opaque(_))));
        }
    }

    #[test]
    fn a_sprite_is_shrunk_to_fit_but_never_enlarged() {
        let size = |name, width| {
            render(name, width, Color::default()).map(|it| Image::from(it).size().to_tuple())
        };
        assert_eq!(size("scenery/garland", 120), Some((120, 20)));
        assert_eq!(size("items/coin", 5000), Some((240, 240)));
        assert_eq!(size("nothing", 50), None);
    }

    #[test]
    fn an_svg_is_drawn_at_the_width_asked_for() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M1 0h1v1H1z" fill="red"/></svg>"#;
        let pixels = clear_in_part(svg, 4, Color::default());
        let reds: Vec<u8> = pixels.as_slice().iter().map(|pixel| pixel.r).collect();
        assert_eq!(reds, [0, 0, 255, 255, 0, 0, 255, 255]);
    }

    #[test]
    fn a_tint_colours_a_white_sprite() {
        let glow = clear_in_part("effects/glow", 9, Color::from_rgb_u8(255, 0, 0));
        let centre = glow.as_slice()[40];
        assert!(
            centre.r == centre.a && centre.a > 128 && (centre.g, centre.b) == (0, 0),
            "{centre:?}"
        );
    }
}
