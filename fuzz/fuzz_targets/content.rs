//! Any bytes as a battle file. One that starts with `{` is JSON, and any other TOML.

#![no_main]

mod graft;

use fracas_content::Loader;
use libfuzzer_sys::Corpus;
use std::sync::LazyLock;

/// Files that are refused soon crowd out the others, and with them the core.
static KEEPS_ONLY_BATTLES: LazyLock<bool> = LazyLock::new(|| std::env::var_os("ONLY_BATTLES").is_some());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    let loader = Loader::new().file("battle", bytes).set("rules.max_units=48").set("rules.max_actions=300");
    let result = loader.load_file("battle");
    let verdict = if result.is_err() && *KEEPS_ONLY_BATTLES { Corpus::Reject } else { Corpus::Keep };
    fracas_fuzz::judge(result);
    verdict
});

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let grafted = (seed & 3 != 0).then(|| graft::graft(&bytes[..size], seed)).flatten();
    match grafted.filter(|grafted| grafted.len() <= max_size) {
        Some(grafted) => {
            bytes[..grafted.len()].copy_from_slice(&grafted);
            grafted.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(bytes, size, max_size),
    }
});
