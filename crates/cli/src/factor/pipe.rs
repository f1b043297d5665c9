//! Lines that stay whole when several programs write to one pipe.
//!
//! The system never mixes a write of up to `PIPE_BUF` bytes with another's.

use std::io::{self, Write};

#[cfg(target_os = "linux")]
const PIPE_BUF: usize = rustix::pipe::PIPE_BUF;
/// The least that POSIX allows.
#[cfg(not(target_os = "linux"))]
const PIPE_BUF: usize = 512;

/// The most bytes of whole lines that one write to standard output should hold.
pub(super) fn write_limit() -> usize {
    #[cfg(unix)]
    {
        use std::os::{fd::AsFd, unix::fs::FileTypeExt};
        let copy = io::stdout().as_fd().try_clone_to_owned();
        let metadata = copy.and_then(|copy| std::fs::File::from(copy).metadata());
        if metadata.is_ok_and(|metadata| !metadata.file_type().is_fifo()) {
            return usize::MAX;
        }
    }
    PIPE_BUF
}

/// Writes and flushes as many whole lines at a time as fit `limit`. A longer line goes alone.
pub(super) fn write_lines(mut lines: &[u8], limit: usize, out: &mut impl Write) -> io::Result<()> {
    let is_end = |&byte: &u8| byte == b'\n';
    while !lines.is_empty() {
        let fitting = lines[..limit.min(lines.len())].iter().rposition(is_end);
        let end = fitting.or_else(|| lines.iter().position(is_end));
        let whole;
        (whole, lines) = lines.split_at(end.map_or(lines.len(), |end| end + 1));
        out.write_all(whole)?;
        out.flush()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Writes(Vec<String>);

    impl Write for Writes {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(String::from_utf8_lossy(bytes).into());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn each_write_is_whole_lines_within_the_limit_or_one_long_line() {
        let mut writes = Writes(Vec::new());
        write_lines(b"ab\ncd\ne\nfghijklm\nn\n", 6, &mut writes).unwrap();
        assert_eq!(writes.0, ["ab\ncd\n", "e\n", "fghijklm\n", "n\n"]);
    }
}
