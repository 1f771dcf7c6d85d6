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
    ZipTooFull { files: usize, megabytes: usize },
    TooLarge { megabytes: usize },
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
    let path_at = |at| Some((at, archive.name_for_index(at)?.ok()?.replace('\\', "/")));
    let paths = (0..archive.len()).filter_map(path_at).filter(|(_, path)| !is_clutter(path));
    let paths: Vec<_> = paths.take(MOST_FILES + 1).collect();
    if paths.len() > MOST_FILES {
        return Err(TOO_FULL);
    }
    let mut room = MOST_UNZIPPED_BYTES;
    for (at, path) in paths {
        let mut read = || {
            let file = archive.by_index(at).map_err(|_| ZipFault::DamagedZip)?;
            let size = usize::try_from(file.size()).ok().filter(|&size| size <= MOST_BYTES);
            let size = size.ok_or(TOO_LARGE)?;
            room = room.checked_sub(size).ok_or(TOO_FULL)?;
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
        unzip(bytes, &mut |path, content| files.push((path, content.map(|all| all.len())))).unwrap();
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
    fn a_cut_or_crowded_zip_is_refused_whole() {
        let names: Vec<String> = (0..=MOST_FILES).map(|at| at.to_string()).collect();
        let zip = zipped(&names.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>());
        assert_eq!(unzip(&zip, &mut |_, _| panic!()), Err(TOO_FULL));
        assert_eq!(unzip(&zip[..1000], &mut |_, _| panic!()), Err(ZipFault::DamagedZip));
    }
}
