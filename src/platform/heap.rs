//! Tuning the system's allocator.

/// Mesa frees megabytes after each frame that it draws without a GPU. glibc would hand them back
/// to the kernel, and fault them in again page by page, which takes up to 3 ms a frame.
pub fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        const TRIM_THRESHOLD: c_int = -1;
        const MMAP_THRESHOLD: c_int = -3;
        unsafe extern "C" {
            safe fn mallopt(setting: c_int, value: c_int) -> c_int;
        }
        mallopt(TRIM_THRESHOLD, 16 << 20);
        mallopt(MMAP_THRESHOLD, 2 << 20);
    }
}
