//! Getting bytes out quickly, above all through a pipe.

use std::io::{self, Write};

/// `io::Stdout` cuts every write at its last line end, which costs a second system call.
pub(crate) fn unbuffered_stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        use std::os::unix::fs::FileTypeExt;
        let file = std::fs::File::from(copy);
        return match file.metadata().is_ok_and(|file| file.file_type().is_fifo()) {
            true => Box::new(Pipe(file)),
            false => Box::new(file),
        };
    }
    Box::new(io::stdout())
}

/// If standard output is a pipe, asks for it to hold a megabyte, so that each end waits far less.
pub(crate) fn widen() {
    // A refusal leaves the pipe as it was, which is only slower.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), crate::input::MEGABYTE);
}

/// Writes a little at a time. Linux locks a pipe for the whole of a write, so its reader can work
/// beside the writer only between short ones.
#[cfg(unix)]
struct Pipe(std::fs::File);

#[cfg(unix)]
impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(8 * 1024)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
