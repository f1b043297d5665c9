//! Where to find a word list in another language than English.

use std::path::{Path, PathBuf};

use parlour_words::Language;

/// Where Linux and macOS keep Hunspell dictionaries. `DICPATH` may name more, as it does for Hunspell.
const HUNSPELL_FOLDERS: [&str; 4] = [
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/local/share/hunspell",
    "/Library/Spelling",
];
const PLAIN_FOLDER: &str = "/usr/share/dict";
const MOST_NAMED: usize = 2;

/// A sentence or two that name the lists on this machine, and Debian's packages.
pub(super) fn advice(language: Language) -> String {
    let hunspell = (language != Language::Finnish).then(|| match language {
        Language::German => "hunspell-de-de".to_owned(),
        Language::Portuguese => "hunspell-pt-pt".to_owned(),
        _ => format!("hunspell-{language}"),
    });
    let (package, file) = plain_list(language).unzip();
    let packages = Vec::from_iter(hunspell.as_deref().into_iter().chain(package)).join(" or ");
    let plain = file.map(|file| Path::new(PLAIN_FOLDER).join(file));
    let mut found = dictionaries(language);
    found.truncate(MOST_NAMED);
    found.extend(plain.filter(|path| path.is_file()));
    let option = |path: &PathBuf| format!("--dictionary {}", path.display());
    let found = Vec::from_iter(found.iter().map(option)).join(" or ");
    match (found.is_empty(), packages.is_empty()) {
        (true, true) => "Give one with --dictionary: any file with a word on each line".to_owned(),
        (true, false) => format!(
            "Give one with --dictionary: install Debian's package {packages}, or use the .dic of a LibreOffice dictionary"
        ),
        (false, true) => format!("Use {found}, already installed"),
        (false, false) => {
            format!("Use {found}, already installed (Debian's package is {packages})")
        }
    }
}

/// Debian's package of a plain list, and the name of its file.
fn plain_list(language: Language) -> Option<(&'static str, &'static str)> {
    Some(match language {
        Language::Danish => ("wdanish", "danish"),
        Language::Dutch => ("wdutch", "dutch"),
        Language::French => ("wfrench", "french"),
        Language::German => ("wngerman", "ngerman"),
        Language::Italian => ("witalian", "italian"),
        Language::Norwegian => ("wnorwegian", "bokmaal"),
        Language::Polish => ("wpolish", "polish"),
        Language::Portuguese => ("wportuguese", "portuguese"),
        Language::Spanish => ("wspanish", "spanish"),
        Language::Swedish => ("wswedish", "swedish"),
        Language::Ukrainian => ("wukrainian", "ukrainian"),
        _ => return None,
    })
}

/// The language's `.dic` files in the first folder that has any. Links, which stand for other
/// regions, are left out if they can be.
fn dictionaries(language: Language) -> Vec<PathBuf> {
    let named = std::env::var_os("DICPATH").unwrap_or_default();
    let folders = std::env::split_paths(&named).chain(HUNSPELL_FOLDERS.map(PathBuf::from));
    let is_in_language = |path: &PathBuf| {
        let name = path.file_stem().and_then(|name| name.to_str());
        path.extension().is_some_and(|extension| extension == "dic")
            && name.is_some_and(|name| name.parse() == Ok(language))
    };
    let mut in_folders = folders.filter_map(|folder| {
        let paths = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
        Some(Vec::from_iter(paths.filter(is_in_language)))
    });
    let first = in_folders.find(|paths| !paths.is_empty());
    let mut paths = first.unwrap_or_default();
    if !paths.iter().all(|path| path.is_symlink()) {
        paths.retain(|path| !path.is_symlink());
    }
    paths.sort();
    paths
}
