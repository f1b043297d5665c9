//! Jobs done on many threads, and delivered in the order that they came.
//!
//! The workers are never joined. If delivery fails, one may be waiting for input or deep in a hard
//! number, and the program must not wait for it.
//!
//! A signal that comes during a job is put off. The jobs in hand see it and stop, no more are
//! taken, and the program ends once what they found has been delivered.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::signals::{self, Deferral};

/// How many results each thread may get ahead of delivery, which bounds memory.
const LEAD_PER_THREAD: usize = 16;

/// Tells a job whether it is the one that delivery is waiting for.
pub(super) type IsNext<'a> = &'a (dyn Fn() -> bool + Sync);

pub(super) fn for_each<J, R: Send + 'static>(
    mut jobs: impl Iterator<Item = J> + Send + 'static,
    threads: usize,
    work: impl Fn(J, IsNext) -> R + Send + Sync + 'static,
    mut deliver: impl FnMut(R) -> io::Result<()>,
) -> io::Result<()> {
    if threads == 1 {
        return jobs.try_for_each(|job| {
            let deferral = Deferral::begin();
            let result = work(job, &|| true);
            deferral.heed_the_next();
            deliver(result)
        });
    }
    let (queue, promises) = mpsc::sync_channel(threads * LEAD_PER_THREAD);
    let shared = Arc::new((
        Mutex::new(jobs.fuse().enumerate()),
        work,
        AtomicUsize::new(0),
    ));
    for _ in 0..threads {
        let (shared, queue) = (Arc::clone(&shared), queue.clone());
        thread::Builder::new().spawn(move || {
            let (jobs, work, delivered) = &*shared;
            while let Some(((place, job), promise)) = take(jobs, &queue) {
                // Nobody is listening once delivery has failed, and then `take` ends the loop.
                let _ = promise.send(work(job, &|| delivered.load(Relaxed) == place));
            }
        })?;
    }
    drop(queue);
    let (.., delivered) = &*shared;
    let failed = |_| io::Error::other("a worker thread failed");
    for promise in &promises {
        let deferral = Deferral::begin();
        let result = promise.recv();
        deferral.heed_the_next();
        deliver(result.map_err(failed)?)?;
        if deferral.has_signal() {
            let mut in_hand = promises.try_iter();
            in_hand.try_for_each(|promise| deliver(promise.recv().map_err(failed)?))?;
        }
        delivered.fetch_add(1, Relaxed);
    }
    Ok(())
}

/// The next job, and where to send its result. That is queued under the same lock, so in order.
fn take<J, R>(
    jobs: &Mutex<impl Iterator<Item = J>>,
    queue: &SyncSender<Receiver<R>>,
) -> Option<(J, SyncSender<R>)> {
    let mut jobs = jobs.lock().ok()?;
    let job = jobs.next().filter(|_| !signals::is_pending())?;
    let (sender, receiver) = mpsc::sync_channel(1);
    queue.send(receiver).ok()?;
    Some((job, sender))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_though_the_first_is_finished_late() {
        let finished = AtomicUsize::new(0);
        let work = move |job, is_next: IsNext| {
            while job == 0 && finished.load(Relaxed) < 10 {
                assert!(is_next());
                thread::yield_now();
            }
            finished.fetch_add(1, Relaxed);
            job
        };
        let mut delivered = Vec::new();
        let deliver = |job| {
            delivered.push(job);
            Ok(())
        };
        for_each(0..500, 3, work, deliver).unwrap();
        assert_eq!(delivered, Vec::from_iter(0..500));
    }
}
