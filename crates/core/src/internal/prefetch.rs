/// Asks the processor to bring the start of a value into its cache, and does not wait for it.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    safe_arch::prefetch_t0(_value);
}
