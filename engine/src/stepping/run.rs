//! One execution of an algorithm, which can be paused at any step and looked into.

use std::cell::RefCell;
use std::mem::swap;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::chore::suspend;
use super::{Deadline, Watch};
use crate::number::Count;
use crate::settings::choices;

choices! {
    /// How big a step is. A step of one grain also counts as a step of each finer one.
    #[derive(PartialOrd, Ord)]
    pub enum Grain {
        Line = ("line", "By line"),
        Expansion = ("expansion", "By expansion"),
        Layer = ("layer", "By layer"),
    }
}

/// A number of steps in each grain.
pub type Counts = [u64; 3];

/// All that an algorithm works on. The default is a cheap stand-in for while it is lent out.
pub trait Process: Default + 'static {
    /// What happened in a step. The default is the step before anything has.
    type Event: Copy + Default;

    /// The figure that the timeline charts.
    fn gauge(&self) -> usize;
}

/// A running algorithm, as a catalogue's function pointers return it.
pub type Task<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// What the algorithm and its run hand each other.
struct Slot<P: Process> {
    state: P,
    event: P::Event,
    grain: Grain,
    allowed: Counts,
}

/// The algorithm's end of a [`Run`].
pub struct Watcher<P: Process> {
    pub(super) allowed: Counts,
    /// Lines that were allowed, and given up by [`Self::hurry`].
    forgone: u64,
    slot: Rc<RefCell<Slot<P>>>,
}

impl<P: Process> Watch for Watcher<P> {
    type State = P;

    #[inline(always)]
    fn count(&mut self, grain: Grain) -> bool {
        self.spend(Grain::Line)
            | (grain >= Grain::Expansion && self.spend(Grain::Expansion))
            | (grain == Grain::Layer && self.spend(Grain::Layer))
    }

    #[inline]
    fn count_lines(&mut self, lines: usize) -> bool {
        self.allowed[0] -= lines.wide();
        self.allowed[0] == 0
    }

    #[inline]
    fn lines_before_pause(&self) -> usize {
        self.allowed[0].try_into().unwrap_or(usize::MAX)
    }

    /// Lends out the state until the run is polled again: a paused future's locals cannot be read.
    async fn pause(&mut self, state: &mut P, grain: Grain, event: P::Event) {
        self.lend(state, grain, event);
        suspend().await;
        self.take_back(state);
    }
}

impl<P: Process> Watcher<P> {
    fn new(allowed: Counts) -> Self {
        let slot =
            Slot { state: P::default(), event: P::Event::default(), grain: Grain::Layer, allowed };
        Self { allowed, forgone: 0, slot: Rc::new(RefCell::new(slot)) }
    }

    /// One that allows more steps than any run has.
    pub(crate) fn idle() -> Self {
        Self::new([u64::MAX; 3])
    }

    #[inline(always)]
    fn spend(&mut self, grain: Grain) -> bool {
        self.allowed[grain as usize] -= 1;
        self.allowed[grain as usize] == 0
    }

    /// Pauses at the next step. After one that took a thousand times as long as most, the driver
    /// must look at its clock before it allows any more.
    pub(crate) fn hurry(&mut self) {
        self.forgone += std::mem::replace(&mut self.allowed[0], 1) - 1;
    }

    /// Lets the driver look at its clock in the middle of a step.
    pub(crate) async fn rest(&mut self, state: &mut P) {
        let (grain, event) = (self.slot.borrow().grain, self.slot.borrow().event);
        self.pause(state, grain, event).await;
    }

    #[cold]
    fn lend(&mut self, state: &mut P, grain: Grain, event: P::Event) {
        self.allowed[0] += std::mem::take(&mut self.forgone);
        let slot = &mut *self.slot.borrow_mut();
        swap(&mut slot.state, state);
        (slot.event, slot.grain, slot.allowed) = (event, grain, self.allowed);
    }

    #[cold]
    fn take_back(&mut self, state: &mut P) {
        let slot = &mut *self.slot.borrow_mut();
        swap(&mut slot.state, state);
        self.allowed = slot.allowed;
    }
}

/// Runs an algorithm that has an idle watcher to its end. Unlike a [`Run`], it may borrow.
#[inline(always)]
pub(crate) fn at_once<T>(algorithm: impl Future<Output = T>) -> T {
    match std::pin::pin!(algorithm).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("no run has 2^64 steps"),
    }
}

pub struct Run<P: Process> {
    task: Option<Task<'static, ()>>,
    slot: Rc<RefCell<Slot<P>>>,
    state: P,
    counts: Counts,
}

impl<P: Process> Run<P> {
    /// Runs `algorithm` to the first step that it reports, which is step 0. What it returns is the
    /// last step.
    pub(crate) fn new(
        state: P,
        algorithm: impl AsyncFnOnce(&mut Watcher<P>, &mut P) -> P::Event + 'static,
    ) -> Self {
        let mut watcher = Watcher::new(Counts::default());
        let slot = watcher.slot.clone();
        let task = Box::pin(async move {
            let mut state = P::default();
            watcher.take_back(&mut state);
            let last = algorithm(&mut watcher, &mut state).await;
            watcher.count(Grain::Layer);
            watcher.lend(&mut state, Grain::Layer, last);
        });
        let mut run = Self { task: Some(task), slot, state, counts: Counts::default() };
        run.advance(Grain::Line, 1, 1);
        // Every grain counts from here.
        (run.counts, run.slot.borrow_mut().grain) = (Counts::default(), Grain::Layer);
        run
    }

    pub fn state(&self) -> &P {
        &self.state
    }

    pub fn event(&self) -> P::Event {
        self.slot.borrow().event
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    pub fn count(&self, grain: Grain) -> u64 {
        self.counts[grain as usize]
    }

    pub fn is_finished(&self) -> bool {
        self.task.is_none()
    }

    /// Whether the run is paused on a step of this grain, and not between two.
    pub(super) fn is_on(&self, grain: Grain) -> bool {
        self.slot.borrow().grain >= grain
    }

    /// Goes forward by `steps` of `grain`, or by `most_lines` if those run out first, or less
    /// if the algorithm is in a hurry. If it rests, that may be no step at all.
    pub fn advance(&mut self, grain: Grain, steps: u64, most_lines: u64) {
        let Some(task) = self.task.as_mut().filter(|_| steps > 0) else { return };
        let mut allowed = [most_lines, u64::MAX, u64::MAX];
        allowed[grain as usize] = steps.min(allowed[grain as usize]);
        self.slot.borrow_mut().allowed = allowed;
        swap(&mut self.slot.borrow_mut().state, &mut self.state);
        if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.task = None;
        }
        let slot = &mut *self.slot.borrow_mut();
        swap(&mut slot.state, &mut self.state);
        for (grain, count) in self.counts.iter_mut().enumerate() {
            *count += allowed[grain] - slot.allowed[grain];
        }
    }

    /// Works towards step `target`, and says whether it got there, or to the end, in time.
    pub fn reach(&mut self, grain: Grain, target: u64, deadline: Deadline) -> bool {
        deadline.in_slices(|lines| {
            self.advance(grain, target.saturating_sub(self.count(grain)), lines);
            self.is_finished() || self.count(grain) >= target
        })
    }

    /// Works towards the end, and says whether it got there in time.
    pub fn finish_by(&mut self, deadline: Deadline) -> bool {
        self.reach(Grain::Line, u64::MAX, deadline)
    }

    pub fn into_state(self) -> P {
        self.state
    }

    /// Runs to the end at full speed.
    pub fn finish(mut self) -> P {
        while !self.is_finished() {
            self.advance(Grain::Line, u64::MAX, u64::MAX);
        }
        self.state
    }
}
