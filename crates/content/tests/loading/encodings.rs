//! Files that are not text in a known encoding. Those that are, `same_battle` plays.

use crate::verdict::*;
use fracas_content::Loader;

#[track_caller]
fn bytes_are_refused(bytes: &[u8], pattern: &str) {
    failed(Loader::new().file("a.toml", bytes).load_file("a.toml"), &[pattern]);
}

#[test]
fn a_legacy_code_page_is_named_with_its_line() {
    bytes_are_refused(b"[units.a]\r\n\r\n# caf\xe9\r\n", "a.toml:3:6 this line is not UTF-8* | save the file as UTF-8");
    bytes_are_refused(b"[units.\"\xf0\xfb\xf6\xe0\xf0\xfc\"]", "a.toml:1:9 this line is not UTF-8*");
}

#[test]
fn damaged_utf16_is_refused() {
    bytes_are_refused(b"\xff\xfe#\0\n\0\0\xd8#\0", "a.toml:2:1 *or is damaged*");
}

#[test]
fn an_empty_file_says_so() {
    for bytes in [&b""[..], b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe", b"\0\0\0\0"] {
        bytes_are_refused(bytes, "a.toml:1:1 the file is empty*");
    }
}

#[test]
fn a_document_from_a_word_processor_is_named() {
    bytes_are_refused(b"{\\rtf1\\ansi [units.a]}", "a.toml is rich text (RTF), not TOML or JSON*");
    bytes_are_refused(b"PK\x03\x04\x14\0", "a.toml is a zip archive or an office document*");
}

#[test]
fn text_after_a_nul_is_not_dropped() {
    bytes_are_refused(b"[units.a]\n\0\narmor = 1", "a.toml:2:1 this is a control character (U+0000)*");
}

#[test]
fn lines_are_counted_alike_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        bytes_are_refused(["[units.a]", "", "armr = 1"].join(end).as_bytes(), "a.toml:3:1 *");
    }
}
