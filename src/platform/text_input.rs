//! Tells the page when a text field is open. The other half is `web/text_input.js`.

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    fn ninefold_open_field(selection: *const u8, length: usize);
    safe fn ninefold_close_field();
}

#[derive(Default)]
pub struct TextInput {
    offered: Option<String>,
}

impl TextInput {
    /// `selection` is what copying would copy, or `None` if no field is open.
    pub fn offer(&mut self, selection: Option<&str>) {
        if self.offered.as_deref() == selection {
            return;
        }
        self.offered = selection.map(str::to_owned);
        #[cfg(target_arch = "wasm32")]
        match selection {
            // SAFETY: the page reads `text` only during the call.
            Some(text) => unsafe { ninefold_open_field(text.as_ptr(), text.len()) },
            None => ninefold_close_field(),
        }
    }
}
