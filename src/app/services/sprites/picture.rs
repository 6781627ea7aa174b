//! The pixels of one sprite, from its file or from an SVG.

use std::io::Cursor;

use image_webp::WebPDecoder;
use resize::{PixelFormat, Type};
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{Options, Tree};
use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};
use tinsel_traffic_ui::Picture;

const WIDEST_DRAWING: u32 = 2560;
/// An alpha of no more than this cannot be seen.
const FAINTEST: u8 = 2;

/// Each is in the form that the software renderer draws quickest.
pub enum Pixels {
    /// It is copied, and not blended.
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    /// Its opaque pixels are copied, but any other costs more than a premultiplied one.
    MostlyOpaque(SharedPixelBuffer<Rgba8Pixel>),
    /// Premultiplied and without its clear margins, and the size that it had with them.
    Cropped(SharedPixelBuffer<Rgba8Pixel>, [u32; 2]),
}

impl From<Pixels> for Picture {
    fn from(pixels: Pixels) -> Self {
        let whole = |image: Image| Self { image, width: 1.0, height: 1.0 };
        match pixels {
            Pixels::Opaque(buffer) => whole(Image::from_rgb8(buffer)),
            Pixels::MostlyOpaque(buffer) => whole(Image::from_rgba8(buffer)),
            Pixels::Cropped(buffer, [width, height]) => Self {
                width: buffer.width() as f32 / width as f32,
                height: buffer.height() as f32 / height as f32,
                image: Image::from_rgba8_premultiplied(buffer),
            },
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
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(width, height);
    resvg::render(
        &tree,
        scale,
        &mut PixmapMut::from_bytes(pixels.make_mut_bytes(), width, height)?,
    );
    let opaque = pixels.as_slice().iter().filter(|pixel| pixel.a == u8::MAX).count();
    if 2 * opaque < pixels.as_slice().len() {
        return Some(Pixels::Cropped(pixels, [width, height]));
    }
    Image::from_rgba8_premultiplied(pixels).to_rgba8().map(Pixels::MostlyOpaque)
}

/// A file with no alpha stays opaque, whatever the tint.
pub fn decode(bytes: &[u8], width: u32, tint: Color) -> Option<Pixels> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).ok()?;
    let (full_width, full_height) = decoder.dimensions();
    let scale = |value: u8, by: u8| (u16::from(value) * u16::from(by) / 255) as u8;
    if !decoder.has_alpha() {
        let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(full_width, full_height);
        decoder.read_image(pixels.make_mut_bytes()).ok()?;
        let mut pixels = shrunk(pixels, width, resize::Pixel::RGB8)?;
        for Rgb8Pixel { r, g, b } in pixels.make_mut_slice() {
            [*r, *g, *b] = [scale(*r, tint.red()), scale(*g, tint.green()), scale(*b, tint.blue())];
        }
        return Some(Pixels::Opaque(pixels));
    }
    let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(full_width, full_height);
    decoder.read_image(pixels.make_mut_bytes()).ok()?;
    // Premultiplied before shrinking, or the colour of clear pixels would fringe the edges.
    for pixel in pixels.make_mut_slice() {
        let alpha = scale(pixel.a, tint.alpha());
        let tinted = |value: u8, by: u8| scale(scale(value, by), alpha);
        let (red, green) = (tinted(pixel.r, tint.red()), tinted(pixel.g, tint.green()));
        *pixel = Rgba8Pixel::new(red, green, tinted(pixel.b, tint.blue()), alpha);
    }
    let mut pixels = shrunk(pixels, width, resize::Pixel::RGBA8)?;
    // The filter's overshoot can lift a colour above its alpha, which blending would overflow.
    for Rgba8Pixel { r, g, b, a } in pixels.make_mut_slice() {
        [*r, *g, *b] = [*r, *g, *b].map(|value| value.min(*a));
    }
    Some(Pixels::Cropped(cropped(&pixels), [pixels.width(), pixels.height()]))
}

/// It is never enlarged.
fn shrunk<Pixel: Clone + Default + Send + Sync>(
    pixels: SharedPixelBuffer<Pixel>,
    width: u32,
    format: impl PixelFormat<InputPixel = Pixel, OutputPixel = Pixel>,
) -> Option<SharedPixelBuffer<Pixel>> {
    if width >= pixels.width() {
        return Some(pixels);
    }
    let height = (pixels.height() * width).div_ceil(pixels.width());
    let mut small = SharedPixelBuffer::new(width, height);
    let [from_width, from_height, width, height] =
        [pixels.width(), pixels.height(), width, height].map(|side| side as usize);
    let mut resizer =
        resize::new(from_width, from_height, width, height, format, Type::Catrom).ok()?;
    resizer.resize(pixels.as_slice(), small.make_mut_slice()).ok()?;
    Some(small)
}

/// Opposite sides lose as much as each other, so that the middle stays where it was.
fn cropped(pixels: &SharedPixelBuffer<Rgba8Pixel>) -> SharedPixelBuffer<Rgba8Pixel> {
    let (width, height) = (pixels.width() as usize, pixels.height() as usize);
    let (mut left, mut top) = ((width - 1) / 2, (height - 1) / 2);
    for (y, row) in pixels.as_slice().chunks(width).enumerate() {
        for x in (0..width).filter(|&x| row[x].a > FAINTEST) {
            (left, top) = (left.min(x).min(width - 1 - x), top.min(y).min(height - 1 - y));
        }
    }
    let (kept_width, kept_height) = (width - 2 * left, height - 2 * top);
    let mut kept = SharedPixelBuffer::new(kept_width as u32, kept_height as u32);
    let rows = pixels.as_slice().chunks(width).skip(top);
    for (kept_row, row) in kept.make_mut_slice().chunks_mut(kept_width).zip(rows) {
        kept_row.copy_from_slice(&row[left..width - left]);
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(name: &str, width: u32, tint: Color) -> Option<Pixels> {
        decode(
            &std::fs::read(format!("assets/sprites/{name}.webp")).unwrap_or_default(),
            width,
            tint,
        )
    }

    #[test]
    fn backdrops_are_opaque_and_take_a_tint() {
        for name in ["scenery/night", "scenery/city"] {
            let [plain, tinted] = [255, 0].map(|red| {
                let tint = Color::from_rgb_u8(red, 255, 255);
                let Some(Pixels::Opaque(pixels)) = render(name, 90, tint) else { panic!() };
                pixels.as_slice()[pixels.as_slice().len() / 2]
            });
            assert!(plain.r > 0 && tinted == Rgb8Pixel { r: 0, ..plain }, "{plain:?} {tinted:?}");
        }
    }

    #[test]
    fn a_sprite_is_shrunk_to_fit_but_never_enlarged() {
        let size = |name, width| match render(name, width, Color::default())? {
            Pixels::Cropped(_, [width, height]) => Some((width, height)),
            Pixels::Opaque(_) | Pixels::MostlyOpaque(_) => None,
        };
        assert_eq!(size("scenery/garland", 120), Some((120, 20)));
        assert_eq!(size("items/coin", 5000), Some((240, 240)));
        assert_eq!(size("nothing", 50), None);
    }

    #[test]
    fn an_svg_is_drawn_at_the_width_asked_for() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M1 0h1v1H1z" fill="red"/></svg>"#;
        let Some(Pixels::MostlyOpaque(pixels)) = rasterise(svg, 4) else { panic!() };
        let reds: Vec<u8> = pixels.as_slice().iter().map(|pixel| pixel.r).collect();
        assert_eq!(reds, [0, 0, 255, 255, 0, 0, 255, 255]);
        let mostly_clear = rasterise(&svg.replace("0 0 2 1", "0 0 4 1"), 4);
        assert!(matches!(mostly_clear, Some(Pixels::Cropped(it, [4, 1])) if it.width() == 4));
    }

    #[test]
    fn a_tint_colours_a_white_sprite_and_fades_it() {
        let centre = |alpha| {
            let tint = Color::from_argb_u8(alpha, 255, 0, 0);
            let Some(Pixels::Cropped(glow, _)) = render("effects/glow", 9, tint) else { panic!() };
            glow.as_slice()[glow.as_slice().len() / 2]
        };
        let (full, half) = (centre(255), centre(128));
        assert!(full.r == full.a && full.a > 128 && (full.g, full.b) == (0, 0), "{full:?}");
        assert!(half.r == half.a && half.a.abs_diff(full.a / 2) <= 1, "{half:?}");
    }

    #[test]
    fn cropping_keeps_the_middle_and_all_that_can_be_seen() {
        let mut pixels = SharedPixelBuffer::<Rgba8Pixel>::new(7, 6);
        assert_eq!(cropped(&pixels).size().to_tuple(), (1, 2));
        pixels.make_mut_slice()[0].a = FAINTEST;
        pixels.make_mut_slice()[4 * 7 + 2].a = 99;
        let alphas: Vec<u8> = cropped(&pixels).as_slice().iter().map(|pixel| pixel.a).collect();
        assert_eq!(alphas, [0, 0, 0, 0, 0, 0, 0, 0, 0, 99, 0, 0]);
    }
}
