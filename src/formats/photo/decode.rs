//! JPEG, PNG and WebP files as pixels: upright, on white, and no larger than reading needs.

use std::fmt::Display;
use std::io::Cursor;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::raster::Colour;

/// The largest phone cameras have 200 million.
pub(super) const MAX_PIXELS: u64 = 250_000_000;
/// A phone's screenshot is kept whole, and a 12-megapixel photo is halved.
const WORKING_PIXELS: usize = 5_000_000;
/// No grid can be read in less.
const LEAST_SIDE: usize = 48;

pub(super) enum Fault {
    OtherKind,
    /// In the decoder's words.
    Damaged(String),
    TooLarge([usize; 2]),
    TooSmall([usize; 2]),
}

fn damaged(cause: impl Display) -> Fault {
    Fault::Damaged(cause.to_string().trim().trim_matches('"').to_owned())
}

pub(super) struct Decoded {
    pub colour: Colour,
    /// How many of the file's pixels make the side of one of these.
    pub reduction: usize,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, Fault> {
    match bytes {
        [0xff, 0xd8, 0xff, ..] => jpeg(bytes),
        [0x89, b'P', b'N', b'G', ..] => png(bytes),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => webp(bytes),
        _ => Err(Fault::OtherKind),
    }
}

/// By how much to shrink a picture of this size, if it is to be decoded at all.
fn reduction_for(width: usize, height: usize) -> Result<usize, Fault> {
    if width as u64 * height as u64 > MAX_PIXELS {
        return Err(Fault::TooLarge([width, height]));
    }
    let mut reduction = 1;
    while (width / reduction) * (height / reduction) > WORKING_PIXELS {
        reduction *= 2;
    }
    if width.min(height) / reduction < LEAST_SIDE {
        Err(Fault::TooSmall([width, height]))
    } else {
        Ok(reduction)
    }
}

fn upright(colour: Colour, reduction: usize, exif: Option<&[u8]>) -> Decoded {
    let orientation = |exif: &[u8]| {
        // Some WebP writers keep the prefix that the data has in a JPEG.
        let (fields, _) = exif::parse_exif(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif)).ok()?;
        let is_it =
            |field: &&exif::Field| field.tag == exif::Tag::Orientation && field.ifd_num == exif::In::PRIMARY;
        fields.iter().find(is_it)?.value.get_uint(0)
    };
    Decoded { colour: colour.oriented(exif.and_then(orientation).unwrap_or(1)), reduction }
}

fn jpeg(bytes: &[u8]) -> Result<Decoded, Fault> {
    let any_side = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_max_width(any_side).set_max_height(any_side);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let reduction = reduction_for(width, height)?;
    let scale = match reduction {
        1 => None,
        2 => Some(JpegScale::Half),
        4 => Some(JpegScale::Quarter),
        _ => Some(JpegScale::Eighth),
    };
    // Cameras break small rules, so the decoder is lenient. It would also fill in a file that was cut short.
    let scans = decoder.inner_reader().position().ok().and_then(|start| bytes.get(start as usize..));
    let has_end = scans.is_some_and(|scans| memchr::memmem::find(scans, &[0xff, 0xd9]).is_some());
    decoder.set_options(options.jpeg_set_scale(scale).set_strict_mode(!has_end));
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let mut pixels = vec![[0; 3]; width * height];
    decoder.decode_into(pixels.as_flattened_mut()).map_err(damaged)?;
    Ok(upright(Colour { width, height, pixels }, reduction, decoder.exif().map(Vec::as_slice)))
}

fn png(bytes: &[u8]) -> Result<Decoded, Fault> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut shrinker = Shrinker::new(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    if reader.info().interlaced {
        let mut whole = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut whole).map_err(damaged)?;
        whole.chunks_exact(frame.line_size.max(1)).for_each(|row| shrinker.add(row, channels));
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            shrinker.add(row.data(), channels);
        }
    }
    Ok(shrinker.finish(reader.info().exif_metadata.as_deref()))
}

fn webp(bytes: &[u8]) -> Result<Decoded, Fault> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    // This bounds the Exif chunk, which is allocated at the length that it claims.
    decoder.set_memory_limit(bytes.len());
    let (width, height) = decoder.dimensions();
    let mut shrinker = Shrinker::new(width as usize, height as usize)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    let mut whole = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder.read_image(&mut whole).map_err(damaged)?;
    whole.chunks_exact(width as usize * channels).for_each(|row| shrinker.add(row, channels));
    Ok(shrinker.finish(decoder.exif_metadata().ok().flatten().as_deref()))
}

/// Averages squares of pixels as their rows arrive.
struct Shrinker {
    colour: Colour,
    reduction: usize,
    sums: Vec<[u32; 3]>,
    rows: usize,
}

impl Shrinker {
    fn new(width: usize, height: usize) -> Result<Self, Fault> {
        let reduction = reduction_for(width, height)?;
        let (width, height) = (width / reduction, height / reduction);
        let colour = Colour { width, height, pixels: Vec::with_capacity(width * height) };
        Ok(Self { colour, reduction, sums: vec![[0; 3]; width], rows: 0 })
    }

    fn add(&mut self, row: &[u8], channels: usize) {
        let on_white = |value: u8, alpha: u8| 255 - u32::from(255 - value) * u32::from(alpha) / 255;
        for (sum, run) in self.sums.iter_mut().zip(row.chunks_exact(channels * self.reduction)) {
            for pixel in run.chunks_exact(channels) {
                let [red, green, blue] = match *pixel {
                    [red, green, blue] => [red.into(), green.into(), blue.into()],
                    [red, green, blue, alpha] => {
                        [on_white(red, alpha), on_white(green, alpha), on_white(blue, alpha)]
                    }
                    [grey, alpha] => [on_white(grey, alpha); 3],
                    _ => [pixel[0].into(); 3],
                };
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
            }
        }
        self.rows += 1;
        if self.rows.is_multiple_of(self.reduction) {
            let shift = 2 * self.reduction.ilog2();
            let average = |sum: &mut [u32; 3]| std::mem::take(sum).map(|total| (total >> shift) as u8);
            self.colour.pixels.extend(self.sums.iter_mut().map(average));
        }
    }

    fn finish(mut self, exif: Option<&[u8]>) -> Decoded {
        // The first frame of an animation may be smaller than the picture.
        self.colour.pixels.resize(self.colour.width * self.colour.height, [255; 3]);
        upright(self.colour, self.reduction, exif)
    }
}
