//! What every search works on, and the steps that they all share.

use std::convert::identity;

use fixedbitset::FixedBitSet;

use super::{Cost, Front, Move, Node, NodeId, Problem, Rules, State};
use crate::number::Count;
use crate::stepping::{Process, Run, Watcher};

/// Half of a gigabyte, since a growing array is held twice for a moment.
const MOST_BYTES: u64 = 500_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found,
    NoPath,
    GaveUp(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Budget,
    Time,
    Memory,
    BeamWidth,
}

/// How an algorithm returns, so that `?` can give up.
pub(crate) type Ending = Result<Outcome, Limit>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Start,
    /// A new pass, with its bound.
    Pass(Cost),
    PassEnd(Cost),
    Take,
    Skip(State),
    Expand,
    Push(NodeId),
    Reject(State),
    CutOff(NodeId),
    /// A beam's level is over, and this many were dropped.
    Narrow(usize),
    /// The two directions touch at this state, for this total.
    Meet(State, Cost),
    /// Dead-end filling is about to begin.
    Survey,
    /// It has filled in this cell.
    Fill(usize),
    Goal,
    Trace,
    End(Outcome),
}

#[derive(Clone, Default)]
pub struct Search {
    /// Forwards, and for a bidirectional search backwards.
    pub fronts: [Front; 2],
    /// Whose turn it is.
    pub direction: usize,
    pub expanded: u64,
    pub generated: u64,
    pub peak_frontier: usize,
    pub passes: u64,
    /// Cells that dead-end filling has ruled out.
    pub filled: FixedBitSet,
    /// From the goal back towards the start, as far as it has been traced.
    pub traced: Vec<State>,
    pub outcome: Option<Outcome>,
    budget: u64,
    /// The number of expansions at which the limits are next looked at.
    audit: u64,
    bytes_per_state: usize,
}

impl Process for Search {
    type Event = Event;

    #[inline]
    fn gauge(&self) -> usize {
        self.fronts[0].waiting + self.fronts[1].waiting
    }
}

impl Search {
    /// Starts an algorithm with `budget` expansions, in this search's memory.
    pub(crate) fn launch(
        self,
        budget: u64,
        algorithm: impl AsyncFnOnce(&mut Watcher<Self>, &mut Self) -> Ending + 'static,
    ) -> Run<Self> {
        Run::new(self.recycled(budget), async |watcher, search| {
            let outcome = algorithm(watcher, search).await.unwrap_or_else(Outcome::GaveUp);
            search.outcome = Some(outcome);
            Event::End(outcome)
        })
    }

    /// A fresh search in this one's memory.
    pub(crate) fn recycled(mut self, budget: u64) -> Self {
        self.fronts
            .iter_mut()
            .filter(|front| !front.tree.nodes().is_empty())
            .for_each(Front::clear);
        Self { fronts: self.fronts, budget, ..Self::default() }
    }

    pub(super) fn unlimited() -> Self {
        Self { budget: u64::MAX, ..Self::default() }
    }

    /// The front whose turn it is.
    #[inline(always)]
    #[must_use]
    pub fn front(&self) -> &Front {
        &self.fronts[self.direction % 2]
    }

    /// The rules say which, so that where they are constant it is found for free.
    #[inline(always)]
    pub(super) fn front_under(&mut self, rules: Rules) -> &mut Front {
        &mut self.fronts[usize::from(rules.is_backwards)]
    }

    #[must_use]
    pub fn current_node(&self) -> Option<Node> {
        self.front().current_node()
    }

    /// Gives the turn to the front that the rules are for, with only the problem's starts in it.
    pub(super) fn plant(&mut self, rules: Rules, problem: &(impl Problem + ?Sized)) {
        self.direction = rules.is_backwards.into();
        self.front_under(rules).plant(rules, problem);
        self.bytes_per_state = problem.bytes_per_state();
        self.generated += self.front().waiting.wide();
        self.peak_frontier = self.peak_frontier.max(self.gauge());
    }

    /// Pays for one expansion.
    #[inline(always)]
    pub(crate) fn spend(&mut self) -> Result<(), Limit> {
        if self.expanded >= self.audit {
            self.check_limits()?;
        }
        self.expanded += 1;
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn check_limits(&mut self) -> Result<(), Limit> {
        let bytes = self.fronts.iter().map(|front| front.tree.bytes(self.bytes_per_state));
        if self.expanded == self.budget {
            return Err(Limit::Budget);
        } else if bytes.sum::<u64>() > MOST_BYTES {
            return Err(Limit::Memory);
        }
        // An expansion with large states can add megabytes.
        let interval = if self.bytes_per_state == 0 { 1024 } else { 16 };
        self.audit = self.budget.min(self.expanded + interval);
        Ok(())
    }

    /// Offers the frontier each child of `parent` that `moves` hands over, and tells what became of the last.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        parent: NodeId,
        problem: &(impl Problem + ?Sized),
        rules: Rules,
        moves: impl FnOnce(&mut dyn FnMut(Move)),
    ) -> Event {
        let front = &mut self.fronts[usize::from(rules.is_backwards)];
        let g = front.tree.node(parent).g;
        let mut last = Event::Expand;
        // A closure can carry an attribute only as an argument.
        moves(&mut identity(
            #[inline(always)]
            |step: Move| {
                last =
                    front.offer(Node { state: step.to, parent, g: g + step.cost }, problem, rules);
                if let Event::Push(_) = last {
                    self.generated += 1;
                }
            },
        ));
        self.peak_frontier = self.peak_frontier.max(self.gauge());
        last
    }
}
