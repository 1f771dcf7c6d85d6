//! The files in a zip, as learning platforms give a class's work.

use crate::MOST_BYTES;
use serde::Serialize;
use std::io::{Cursor, Read};
use tsify::Tsify;
use zip::ZipArchive;

const MOST_FILES: usize = 4_000;
const MOST_UNZIPPED_BYTES: usize = 256 << 20;

/// Why a zip, or one of its files, is left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ZipFault {
    /// Or protected by a password, or compressed in an unusual way.
    DamagedZip,
    ZipTooFull {
        files: usize,
        megabytes: usize,
    },
    TooLarge {
        megabytes: usize,
    },
}

const TOO_FULL: ZipFault =
    ZipFault::ZipTooFull { files: MOST_FILES, megabytes: MOST_UNZIPPED_BYTES >> 20 };
const TOO_LARGE: ZipFault = ZipFault::TooLarge { megabytes: MOST_BYTES >> 20 };

/// Folders, and what macOS and Windows leave in them.
fn is_clutter(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    path.split('/').any(|folder| folder == "__MACOSX")
        || name.starts_with("._")
        || ["", ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Shows `visit` each file with its path. One that cannot be read does not stop the others.
pub fn unzip(
    bytes: &[u8],
    visit: &mut dyn FnMut(String, Result<Vec<u8>, ZipFault>),
) -> Result<(), ZipFault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ZipFault::DamagedZip)?;
    // A name that is not UTF-8 is read in the code page of older Windows tools.
    let entry_at = |at| {
        let path = archive.name_for_index(at)?.ok()?.replace('\\', "/");
        let size = usize::try_from(archive.by_index_data(at).ok()?.size()).ok();
        (!is_clutter(&path)).then_some((at, path, size.filter(|&size| size <= MOST_BYTES)))
    };
    let entries: Vec<_> = (0..archive.len()).filter_map(entry_at).take(MOST_FILES + 1).collect();
    let total = entries.iter().filter_map(|entry| entry.2).fold(0, usize::saturating_add);
    if entries.len() > MOST_FILES || total > MOST_UNZIPPED_BYTES {
        return Err(TOO_FULL);
    }
    for (at, path, size) in entries {
        let mut read = || {
            let size = size.ok_or(TOO_LARGE)?;
            let file = archive.by_index(at).map_err(|_| ZipFault::DamagedZip)?;
            // The declared size may be a lie. Reading to the end also checks the checksum.
            let mut content = Vec::new();
            match file.take(size as u64 + 1).read_to_end(&mut content) {
                Ok(found) if found == size => Ok(content),
                _ => Err(ZipFault::DamagedZip),
            }
        };
        visit(path, read());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use zip::write::SimpleFileOptions;
    use zip::{CompressionMethod, ZipWriter};

    fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (path, content) in files {
            zip.start_file(*path, stored).unwrap();
            zip.write_all(content).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn listed(bytes: &[u8]) -> Vec<(String, Result<usize, ZipFault>)> {
        let mut files = Vec::new();
        unzip(bytes, &mut |path, content| files.push((path, content.map(|all| all.len()))))
            .unwrap();
        files
    }

    #[test]
    fn folders_and_system_files_are_passed_over() {
        let zip = zipped(&[
            ("Élève 1_7_assignsubmission_file/", b""),
            ("Élève 1_7_assignsubmission_file/学生.json", b"{}"),
            ("__MACOSX/Élève 1_7_assignsubmission_file/._学生.json", b"fork"),
            ("Pupil 2\\Version 1\\.DS_Store", b"view"),
            ("Pupil 2\\Version 1\\work.json", b"[1]"),
        ]);
        let expected = [
            ("Élève 1_7_assignsubmission_file/学生.json".to_owned(), Ok(2)),
            ("Pupil 2/Version 1/work.json".to_owned(), Ok(3)),
        ];
        assert_eq!(listed(&zip), expected);
    }

    #[test]
    fn a_damaged_or_oversized_file_does_not_stop_the_next() {
        let mut zip = zipped(&[("a", b"spoilt"), ("b", &vec![0; MOST_BYTES + 1]), ("c", b"whole")]);
        let at = zip.windows(6).position(|bytes| bytes == b"spoilt").unwrap();
        zip[at] ^= 1;
        let outcomes: Vec<_> = listed(&zip).into_iter().map(|(_, outcome)| outcome).collect();
        assert_eq!(outcomes, [Err(ZipFault::DamagedZip), Err(TOO_LARGE), Ok(5)]);
    }

    #[test]
    fn names_are_read_in_utf_8_or_else_in_the_old_code_page() {
        for (name, read) in [(&b"Zo\x82e"[..], "Zoée"), ("Zoé".as_bytes(), "Zoé")] {
            let mut zip = zipped(&[("NAME", b"")]);
            while let Some(at) = zip.windows(4).position(|bytes| bytes == b"NAME") {
                zip[at..at + 4].copy_from_slice(name);
            }
            assert_eq!(listed(&zip), [(read.to_owned(), Ok(0))]);
        }
    }

    #[test]
    fn a_zip_that_would_inflate_too_far_is_refused_before_any_file_is_read() {
        let mut zip = zipped(&["a", "b", "c", "d", "e"].map(|name| (name, &b"x"[..])));
        for at in 0..zip.len() {
            if zip[at..].starts_with(b"PK\x01\x02") {
                zip[at + 24..at + 28].copy_from_slice(&(MOST_BYTES as u32).to_le_bytes());
            }
        }
        assert_eq!(unzip(&zip, &mut |_, _| panic!()), Err(TOO_FULL));
    }

    #[test]
    fn a_cut_or_crowded_zip_is_refused_whole() {
        let names: Vec<String> = (0..=MOST_FILES).map(|at| at.to_string()).collect();
        let zip = zipped(&names.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>());
        assert_eq!(unzip(&zip, &mut |_, _| panic!()), Err(TOO_FULL));
        assert_eq!(unzip(&zip[..1000], &mut |_, _| panic!()), Err(ZipFault::DamagedZip));
    }
}
