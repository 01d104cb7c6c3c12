//! Summaries of measurements. Each is 0 for none.

/// The value that this share of the others lies below.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    quantile_of(values.into_iter().collect(), share)
}

fn quantile_of(mut values: Vec<f32>, share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = ((values.len() as f32 * share) as usize).min(last);
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub(super) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

pub(super) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The place of the greatest value.
pub(super) fn best(values: &[f32]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}
