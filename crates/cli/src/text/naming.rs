//! What sources are called, and what a wrong name may have meant. All of it may hold a user's text as it is.

use fracas::lab::Source;

/// `attack`, `item bloodthirster`, `summon wolf: attack`
pub fn source_words(source: &Source<'_>) -> String {
    let summon = source.summon.map(|kind| format!("summon {kind}: ")).unwrap_or_default();
    let name = source.name.map(|name| format!(" {name}")).unwrap_or_default();
    format!("{summon}{}{name}", source.sort)
}

/// `did you mean "knight"?`, however far off the nearest is.
pub fn nearest_name<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let name = name.to_lowercase();
    let likeness = |known: &str| strsim::jaro_winkler(&name, &known.to_lowercase());
    let (_, nearest) = known.map(|known| (likeness(known), known)).min_by(|a, b| b.0.total_cmp(&a.0))?;
    Some(format!("did you mean \"{nearest}\"?"))
}
