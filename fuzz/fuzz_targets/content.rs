//! Any bytes as a battle file. One that starts with `{` is JSON, and any other TOML.

#![no_main]

mod graft;

use fracas_content::Loader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let loader = Loader::new().file("battle", bytes).set("rules.max_units=48").set("rules.max_actions=300");
    fracas_fuzz::judge(loader.load_file("battle"));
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
