//! Work that has no steps to show, yet may take longer than a frame: reading, packing, writing.
//!
//! It is a plain `async fn` that calls [`breathe`] now and then. The page runs it as a [`Chore`],
//! a slice in each frame, and a script runs it [`unbroken`].

use std::cell::Cell;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use super::{Deadline, Task};

thread_local! {
    static DEADLINE: Cell<Deadline> = const { Cell::new(Deadline::NEVER) };
}

/// Dropping it stops the work.
pub struct Chore<T> {
    task: Option<Task<'static, T>>,
    pub outcome: Option<T>,
}

impl<T> Chore<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self { task: Some(Box::pin(work)), outcome: None }
    }

    /// Says whether it is done.
    pub fn work(&mut self, deadline: Deadline) -> bool {
        if let Some(task) = &mut self.task {
            self.outcome = poll(task.as_mut(), deadline);
        }
        self.task.take_if(|_| self.outcome.is_some());
        self.task.is_none()
    }
}

pub fn unbroken<T>(work: impl Future<Output = T>) -> T {
    poll(pin!(work), Deadline::NEVER).unwrap_or_else(|| unreachable!("it waits for nothing"))
}

pub fn done<T: 'static>(outcome: T) -> Task<'static, T> {
    Box::pin(std::future::ready(outcome))
}

/// Waits for the next slice, if this one is used up.
pub async fn breathe() {
    if slice().has_passed() {
        suspend().await;
    }
}

/// The end of the slice that the caller is running in.
pub(crate) fn slice() -> Deadline {
    DEADLINE.get()
}

/// Until it is polled again.
pub fn suspend() -> impl Future<Output = ()> {
    let mut is_resumed = false;
    std::future::poll_fn(move |_| {
        if std::mem::replace(&mut is_resumed, true) { Poll::Ready(()) } else { Poll::Pending }
    })
}

fn poll<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>, deadline: Deadline) -> Option<T> {
    let outer = DEADLINE.replace(deadline);
    let poll = work.poll(&mut Context::from_waker(Waker::noop()));
    DEADLINE.set(outer);
    if let Poll::Ready(outcome) = poll { Some(outcome) } else { None }
}
