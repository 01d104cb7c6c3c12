//! Vector instructions, chosen at run time. Nothing that is found depends on whether they are used.

#[cfg(all(vectors, target_arch = "x86_64"))]
use fearless_simd::Avx2 as Vectors;
#[cfg(all(vectors, target_arch = "aarch64"))]
use fearless_simd::Neon as Vectors;

/// The proof that the processor has them, unless `WHYDOKU_PORTABLE` is set.
#[cfg(vectors)]
#[inline]
pub(crate) fn available() -> Option<Vectors> {
    static FOUND: std::sync::LazyLock<Option<Vectors>> = std::sync::LazyLock::new(|| {
        let level = std::env::var_os("WHYDOKU_PORTABLE").is_none().then(fearless_simd::Level::new)?;
        #[cfg(target_arch = "x86_64")]
        return level.as_avx2();
        #[cfg(target_arch = "aarch64")]
        return level.as_neon();
    });
    *FOUND
}

/// Runs some work. It is compiled, with whatever is inlined into it, both with them and without.
macro_rules! with_vectors {
    ($work:expr) => {
        $crate::solver::vectors::run(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use with_vectors;

#[inline(always)]
pub(crate) fn run<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(vectors)]
    if let Some(vectors) = available() {
        return fearless_simd::Simd::vectorize(vectors, work);
    }
    work()
}
