//! Validates pointers that come from C, and keeps errors and panics from crossing into C.

use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub type CallResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Returns the error message of the last call that failed on this thread, or "" if none has.
///
/// The pointer is valid until another call fails on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn doom_last_error() -> *const c_char {
    LAST_ERROR.try_with(|error| error.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// Runs the `body` of an exported function. If it fails or panics, sets the last error and returns `None`.
pub fn catch_failure<T>(body: impl FnOnce() -> CallResult<T>) -> Option<T> {
    let message = match catch_unwind(AssertUnwindSafe(|| body().map_err(|error| error.to_string()))) {
        Ok(Ok(value)) => return Some(value),
        Ok(Err(message)) => message,
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
            format!("the engine panicked: {message}")
        }
    };
    // This fails only if the thread is exiting and `LAST_ERROR` has been destroyed.
    let _ = LAST_ERROR.try_with(|error| error.replace(to_c_string(&message)));
    None
}

/// Converts `text`, replacing each NUL with a question mark.
pub fn to_c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "?")).unwrap_or_default()
}

pub fn format_null_error(parameter: &str) -> String {
    format!("`{parameter}` is a null pointer")
}

/// Borrows a UTF-8 string, or returns `None` if `pointer` is null. Errors name it as `parameter`.
pub unsafe fn borrow_str<'a>(pointer: *const c_char, parameter: &str) -> CallResult<Option<&'a str>> {
    let text = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_str());
    Ok(text.transpose().map_err(|error| format!("`{parameter}` is not UTF-8: {error}"))?)
}

/// Borrows `count` items. `pointer` may be null only if `count` is 0.
pub unsafe fn borrow_slice<'a, T>(pointer: *const T, count: usize, parameter: &str) -> CallResult<&'a [T]> {
    validate_buffer(pointer, count, parameter)?;
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(pointer, count) } })
}

/// The mutable form of [`borrow_slice`].
pub unsafe fn borrow_slice_mut<'a, T>(
    pointer: *mut T,
    count: usize,
    parameter: &str,
) -> CallResult<&'a mut [T]> {
    validate_buffer(pointer, count, parameter)?;
    Ok(if count == 0 { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(pointer, count) } })
}

/// Writes `value` to an output parameter.
pub unsafe fn write_output<T>(pointer: *mut T, value: T, parameter: &str) -> CallResult {
    validate_buffer(pointer, 1, parameter)?;
    unsafe { pointer.write(value) };
    Ok(())
}

/// Writes the first `capacity` of `items` to `pointer`, and returns the number of all `items`.
pub unsafe fn write_array<T>(
    pointer: *mut T,
    capacity: usize,
    items: impl Iterator<Item = T>,
    parameter: &str,
) -> CallResult<usize> {
    let slots = unsafe { borrow_slice_mut(pointer.cast::<MaybeUninit<T>>(), capacity, parameter) }?;
    let mut count = 0;
    for item in items {
        if let Some(slot) = slots.get_mut(count) {
            slot.write(item);
        }
        count += 1;
    }
    Ok(count)
}

fn validate_buffer<T>(pointer: *const T, count: usize, parameter: &str) -> CallResult {
    if count > 0 && pointer.is_null() {
        return Err(format_null_error(parameter).into());
    }
    std::alloc::Layout::array::<T>(count)
        .map_err(|_| format!("the length of `{parameter}`, {count}, exceeds the address space"))?;
    Ok(())
}
