//! The small convolutional network that looks at one cell. scripts/photos/train.py makes its weights.

use std::sync::LazyLock;

use ndarray::{Array1, Array2};

/// The side of a patch, in samples.
pub(super) const SIDE: usize = 32;

/// A cell and a little around it, with 0 for the ground and about 1 for ink.
pub(super) type Patch = [f32; SIDE * SIDE];

const WEIGHTS: &[u8] = include_bytes!("weights.bin");
/// For each layer: the side of its kernel, its outputs, and whether it then halves the picture.
const SHAPES: [(usize, usize, bool); 6] =
    [(3, 16, true), (3, 32, true), (3, 64, true), (3, 64, false), (4, 96, false), (1, 25, false)];

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(load);

/// What a cell may hold. The chances add up to 1.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    pub empty: f32,
    /// For the digits from 1 to 9.
    pub printed: [f32; 9],
    pub written: [f32; 9],
    /// Pencil marks or a scribble.
    pub small: f32,
    /// A printed digit that is not upright.
    pub turned: f32,
    /// Apart from those: the chances of a cage, of a sign or dot on a side, and of a line through it.
    pub extras: [f32; 3],
}

impl Guess {
    /// The chance of each digit, in print or by hand.
    pub fn digits(&self) -> [f32; 9] {
        std::array::from_fn(|index| self.printed[index] + self.written[index])
    }

    pub fn any_digit(&self) -> f32 {
        self.digits().iter().sum()
    }
}

struct Layer {
    kernel: usize,
    pools: bool,
    /// A column for each output.
    weights: Array2<f32>,
    biases: Array1<f32>,
}

fn load() -> Vec<Layer> {
    let (mut rest, mut inputs) = (WEIGHTS, 1);
    let layer = |(kernel, outputs, pools): (usize, usize, bool)| {
        let count = kernel * kernel * std::mem::replace(&mut inputs, outputs);
        let own;
        (own, rest) = rest.split_at(outputs * (8 + count));
        let row = |output: usize| &own[output * (8 + count)..];
        let float = |output: usize, index: usize| f32::from_le_bytes(row(output).as_chunks().0[index]);
        let weight =
            |(input, output): (usize, usize)| float(output, 0) * f32::from(row(output)[8 + input] as i8);
        let biases = Array1::from_shape_fn(outputs, |output| float(output, 1));
        Layer { kernel, pools, weights: Array2::from_shape_fn((count, outputs), weight), biases }
    };
    SHAPES.map(layer).into()
}

impl Layer {
    /// Takes and gives square pictures one after another, with the channels of each pixel together.
    fn apply(&self, input: &[f32], side: usize) -> (Vec<f32>, usize) {
        let (kernel, (count, outputs)) = (self.kernel, self.weights.dim());
        let (channels, padding) = (count / (kernel * kernel), usize::from(kernel == 3));
        let out_side = side + 2 * padding + 1 - kernel;
        let mut windows = vec![0.0; input.len() / (side * side * channels) * out_side * out_side * count];
        for (index, window) in windows.chunks_exact_mut(count).enumerate() {
            let (picture, y, x) =
                (index / (out_side * out_side), index / out_side % out_side, index % out_side);
            let (left, right) = (x.saturating_sub(padding), (x + kernel - padding).min(side));
            for row in y.saturating_sub(padding)..(y + kernel - padding).min(side) {
                let from =
                    &input[((picture * side + row) * side + left) * channels..][..(right - left) * channels];
                let start = ((row + padding - y) * kernel + left + padding - x) * channels;
                window[start..][..from.len()].copy_from_slice(from);
            }
        }
        let windows = Array2::from_shape_vec((windows.len() / count, count), windows).expect("whole windows");
        let (mut sums, _) = windows.dot(&self.weights).into_raw_vec_and_offset();
        if self.pools {
            sums = pooled(&sums, out_side, outputs);
        }
        for pixel in sums.chunks_exact_mut(outputs) {
            pixel.iter_mut().zip(&self.biases).for_each(|(sum, bias)| *sum += bias);
        }
        (sums, if self.pools { out_side / 2 } else { out_side })
    }
}

/// The greatest of each square of four pixels.
fn pooled(values: &[f32], side: usize, channels: usize) -> Vec<f32> {
    let mut halved = Vec::with_capacity(values.len() / 4);
    for rows in values.chunks_exact(2 * side * channels) {
        let (upper, lower) = rows.split_at(side * channels);
        for (upper, lower) in upper.chunks_exact(2 * channels).zip(lower.chunks_exact(2 * channels)) {
            let greatest =
                |at: usize| upper[at].max(upper[at + channels]).max(lower[at].max(lower[at + channels]));
            halved.extend((0..channels).map(greatest));
        }
    }
    halved
}

fn chances(scores: &[f32]) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
    // Nothing is quite impossible, so that every chance has a logarithm.
    scores.iter().map(|score| ((score - top).exp() / total).max(1e-12)).collect()
}

pub(super) fn guess(patches: &[Patch]) -> Vec<Guess> {
    let mut guesses = vec![];
    // A few at a time stay in the processor's cache.
    for batch in patches.chunks(8) {
        let (mut values, mut side) = LAYERS[0].apply(batch.as_flattened(), SIDE);
        for layer in &LAYERS[1..] {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            (values, side) = layer.apply(&values, side);
        }
        guesses.extend(values.chunks_exact(25).map(|scores| {
            let (content, extras) = (chances(&scores[..21]), chances(&scores[21..]));
            Guess {
                empty: content[0],
                printed: std::array::from_fn(|index| content[1 + index]),
                written: std::array::from_fn(|index| content[10 + index]),
                small: content[19],
                turned: content[20],
                extras: std::array::from_fn(|index| extras[1 + index]),
            }
        }));
    }
    guesses
}
