//! Photos as they are kept: upright, small, and with nothing in the file but the picture.

use image::codecs::jpeg::JpegEncoder;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, Rgba, RgbaImage, imageops,
};
use std::io::Cursor;

/// In pixels. It is enough for the width of a printed page.
const LONGEST_SIDE: u32 = 1400;
const QUALITY: u8 = 78;
/// A photo of 64 megapixels, unpacked.
const MOST_UNPACKED: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoFault {
    #[error("That is not a whole JPEG or PNG picture. Choose another, or save it as a JPEG first.")]
    Unreadable,
    #[error("That photo is past the limit of 16 MiB and 64 megapixels. Save a smaller copy first.")]
    TooLarge,
}

/// A JPEG made afresh from the pixels, so that no location, date or camera's name comes with it.
pub fn prepare(file: &[u8]) -> Result<Vec<u8>, PhotoFault> {
    if file.len() > crate::MOST_BYTES {
        return Err(PhotoFault::TooLarge);
    }
    redraw(file).map_err(|fault| match fault {
        ImageError::Limits(_) => PhotoFault::TooLarge,
        _ => PhotoFault::Unreadable,
    })
}

fn redraw(file: &[u8]) -> Result<Vec<u8>, ImageError> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_UNPACKED);
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if picture.has_alpha() {
        picture = on_white(&picture);
    }
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&picture.into_rgb8())?;
    Ok(jpeg)
}

/// A JPEG has no transparency, and what lies under a clear pixel is most often black.
fn on_white(picture: &DynamicImage) -> DynamicImage {
    let mut paper = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([255; 4]));
    imageops::overlay(&mut paper, picture, 0, 0);
    paper.into()
}

/// A photo from an export or a backup. One that holds nothing but its picture is kept as it is, so
/// that it is no worse for each journey, and any other is made afresh. It is none if it is no JPEG.
pub(crate) fn admit(file: Vec<u8>) -> Option<Vec<u8>> {
    let segments = file.strip_prefix(&[0xff, 0xd8])?;
    if holds_only_a_picture(segments) { Some(file) } else { prepare(&file).ok() }
}

/// Whether a JPEG's segments are only those that [`prepare`] writes, with nothing after its end.
fn holds_only_a_picture(mut segments: &[u8]) -> bool {
    const PLAIN_HEADER: (u8, usize) = (0xe0, 16);
    const TABLES_AND_SIZE: [u8; 3] = [0xdb, 0xc4, 0xc0];
    const PIXELS: u8 = 0xda;
    while let &[0xff, marker, high, low, ..] = segments {
        let length = usize::from(u16::from_be_bytes([high, low]));
        let Some(rest) = segments.get(2 + length..) else { break };
        if marker == PIXELS {
            let next = rest.windows(2).position(|it| it[0] == 0xff && it[1] != 0);
            return next.is_some_and(|at| rest[at..] == [0xff, 0xd9]);
        } else if (marker, length) != PLAIN_HEADER && !TABLES_AND_SIZE.contains(&marker) {
            break;
        }
        segments = rest;
    }
    false
}
