//! Photos as they are kept: upright, small, and with nothing in the file but the picture.

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};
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
    if picture.width().max(picture.height()) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&picture.into_rgb8())?;
    Ok(jpeg)
}

pub(crate) fn is_jpeg(file: &[u8]) -> bool {
    file.starts_with(&[0xff, 0xd8, 0xff])
}
