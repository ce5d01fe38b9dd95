//! A search tree with its frontier: all that one direction of a search keeps.

use std::collections::VecDeque;

use itertools::Itertools;

use super::ladder::{Ladder, Rank};
use super::{Cost, Event, Node, NodeId, Order, Problem, Repeats, Rules, Score, Status, Ties, Tree};

#[derive(Clone, Default)]
pub struct Front {
    pub tree: Tree,
    /// Entries in the frontier, not counting those that a newer one has replaced.
    pub waiting: usize,
    /// The node that was taken last.
    pub current: Option<NodeId>,
    /// The inner loop is handed a copy, so that where they are constant the compiler can see it.
    pub(crate) rules: Rules,

    /// The frontier when the order is by age.
    line: VecDeque<NodeId>,
    /// The frontier when the order is by score.
    ladder: Ladder,
}

impl Front {
    /// It keeps its memory.
    pub(super) fn clear(&mut self) {
        (self.current, self.waiting) = (None, 0);
        self.tree.clear();
        self.line.clear();
        self.ladder.reset();
    }

    pub(super) fn plant(&mut self, rules: Rules, problem: &(impl Problem + ?Sized)) {
        self.clear();
        (self.rules, self.tree.states) = (rules, problem.states());
        for (id, state) in problem.starts().into_iter().enumerate() {
            self.offer(Node { state, parent: id, g: 0 }, problem, rules);
        }
    }

    #[must_use]
    pub fn current_node(&self) -> Option<Node> {
        self.current.map(|id| self.tree.node(id))
    }

    /// Adds `node` to the tree and the frontier, unless the rules turn it away.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        node: Node,
        problem: &(impl Problem + ?Sized),
        rules: Rules,
    ) -> Event {
        let (status, known) = self.tree.look_up(node.state);
        let repeats = rules.repeats;
        // The known node is read only if its cost can matter.
        if !repeats.admits(status, || node.g < self.tree.node(known).g) {
            return Event::Reject(node.state);
        }
        let id = match repeats {
            Repeats::CheaperWithin(_) if status != Status::Unseen => self.tree.replace(known, node),
            _ => self.tree.add(node),
        };
        if matches!(repeats, Repeats::CheaperWithin(bound) if node.g + problem.estimate(node.state) > bound)
        {
            self.tree.mark(node.state, id, Status::SetAside);
            return Event::CutOff(id);
        }
        if status == Status::Unseen || repeats != Repeats::Always {
            self.tree.mark(node.state, id, Status::Open);
        }
        self.waiting += usize::from(status != Status::Open || repeats.keeps_older_entries());
        if let Order::Lowest(score) = rules.order {
            let h = if score == Score::G { 0 } else { problem.estimate(node.state) };
            let first_tie = if rules.ties == Ties::LowH { h } else { 0 };
            self.ladder.push(Rank::new(score.of(node.g, h), first_tie, rules.by_age(id)));
        } else {
            self.line.push_back(id);
        }
        Event::Push(id)
    }

    /// Takes the next node out of the frontier, with its score if the order has one.
    #[inline(always)]
    pub(super) fn pop(&mut self, rules: Rules) -> Option<(NodeId, Cost)> {
        loop {
            let (id, score) = match rules.order {
                Order::Oldest => (self.line.pop_front()?, 0),
                Order::Newest => (self.line.pop_back()?, 0),
                Order::Lowest(_) => {
                    let rank = self.ladder.pop()?;
                    (rules.by_age(rank.last_tie()), rank.priority())
                }
            };
            if self.is_live(id, rules) {
                self.waiting -= 1;
                return Some((id, score));
            }
        }
    }

    #[inline(always)]
    pub(super) fn close(&mut self, id: NodeId, rules: Rules) {
        self.current = Some(id);
        let node = self.tree.node(id);
        // A stale entry must not displace the cheaper node that has been found since.
        let is_stale =
            rules.repeats == Repeats::CheaperKeepingBoth && self.tree.find(node.state) != Some(id);
        if !is_stale {
            self.tree.mark(node.state, id, Status::Closed);
        }
    }

    /// The lowest score in a frontier that is ordered by score.
    pub(super) fn lowest(&mut self) -> Option<Cost> {
        loop {
            let rank = self.ladder.pop()?;
            if self.is_live(self.rules.by_age(rank.last_tie()), self.rules) {
                self.ladder.push(rank);
                return Some(rank.priority());
            }
        }
    }

    /// Keeps the `width` entries of a queue that have the lowest h, and says how many went.
    pub(super) fn narrow(&mut self, width: usize, problem: &dyn Problem) -> usize {
        let rank = |&id: &NodeId| {
            Rank::new(problem.estimate(self.tree.node(id).state), 0, self.rules.by_age(id))
        };
        let mut ranks = self.line.iter().map(rank).collect_vec();
        Rank::sort_lowest_last(&mut ranks);
        self.line = ranks.iter().rev().map(|rank| self.rules.by_age(rank.last_tie())).collect();
        self.waiting = self.waiting.min(width);
        for id in self.line.drain(self.waiting..) {
            self.tree.mark(self.tree.node(id).state, id, Status::SetAside);
        }
        ranks.len() - self.waiting
    }

    /// Which node leaves next, in words.
    #[must_use]
    pub fn order(&self) -> &'static str {
        match self.rules.order {
            Order::Oldest => "oldest",
            Order::Newest => "newest",
            Order::Lowest(Score::G) => "cheapest",
            Order::Lowest(Score::H) => "nearest",
            Order::Lowest(Score::F) => "best",
        }
    }

    /// The next `count` nodes that would leave the frontier, in order.
    #[must_use]
    pub fn next_up(&self, count: usize) -> Vec<NodeId> {
        let is_live = |id: &NodeId| self.is_live(*id, self.rules);
        let id_of = |rank: Rank| self.rules.by_age(rank.last_tie());
        match self.rules.order {
            Order::Oldest => self.line.iter().copied().filter(is_live).take(count).collect(),
            Order::Newest => {
                self.line.iter().rev().copied().filter(is_live).unique().take(count).collect()
            }
            Order::Lowest(_) => {
                let live = self.ladder.iter().filter(|&rank| self.is_live(id_of(rank), self.rules));
                live.k_smallest(count).map(id_of).collect()
            }
        }
    }

    #[inline(always)]
    fn is_live(&self, id: NodeId, rules: Rules) -> bool {
        rules.repeats.keeps_older_entries()
            || self.tree.look_up(self.tree.node(id).state) == (Status::Open, id)
    }
}
