//! Any text as a message that holds a code, and as the contents of one.

#![no_main]

use boutoir::{Shared, from_json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The checksum keeps the fuzzer from the contents, so it also writes them directly.
    for shared in [Shared::find(text), from_json(text)].into_iter().flatten() {
        let Ok(code) = shared.code() else { continue };
        let received = Shared::find(&code).unwrap();
        assert_eq!(received.character, shared.character);
        assert_eq!(received.code().unwrap(), code);
    }
});
