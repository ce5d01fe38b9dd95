//! The search tree, and the table of reached states that points into it.

use super::{Cost, State};
use crate::number::Count;

/// Nodes are numbered in the order in which they were made.
pub type NodeId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub state: State,
    /// A root is its own parent.
    pub parent: NodeId,
    pub g: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unseen,
    Open,
    Closed,
    /// Cut off by a bound, or dropped from a beam.
    SetAside,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
    /// For each state, the node that stands for it, above two bits of status.
    reached: Vec<usize>,
    /// As [`Problem::states`](super::Problem::states).
    pub(super) states: usize,
}

impl Tree {
    #[inline(always)]
    #[must_use]
    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id]
    }

    #[must_use]
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The node means nothing while the state is unseen.
    #[inline(always)]
    #[must_use]
    pub fn look_up(&self, state: State) -> (Status, NodeId) {
        self.reader()(state)
    }

    /// [`Self::look_up`] for a loop, which then finds the table only once.
    #[inline(always)]
    pub fn reader(&self) -> impl Fn(State) -> (Status, NodeId) {
        let reached = &self.reached[..];
        #[inline(always)]
        move |state| {
            let entry = reached.get(state).copied().unwrap_or(0);
            let status = match entry & 3 {
                0 => Status::Unseen,
                1 => Status::Open,
                2 => Status::Closed,
                _ => Status::SetAside,
            };
            (status, entry >> 2)
        }
    }

    #[inline]
    #[must_use]
    pub fn status(&self, state: State) -> Status {
        self.look_up(state).0
    }

    #[must_use]
    pub fn find(&self, state: State) -> Option<NodeId> {
        let (status, id) = self.look_up(state);
        (status != Status::Unseen).then_some(id)
    }

    /// The states from `id` up to its root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = State> {
        let parent = |&id: &NodeId| Some(self.nodes[id].parent).filter(|&parent| parent != id);
        std::iter::successors(Some(id), parent).map(|id| self.nodes[id].state)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, node: Node) -> NodeId {
        // As a loop, it lets the compiler drop the test in `push`.
        while self.nodes.len() == self.nodes.capacity() {
            self.make_room_for_nodes();
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Wasm never gives back an array that was outgrown. So a search that looks likely to reach
    /// most states gets room for all, and for some to be reached twice.
    #[cold]
    fn make_room_for_nodes(&mut self) {
        let count = self.nodes.len();
        let is_broad = (self.states / 16..self.states).contains(&count);
        self.nodes.reserve_exact(if is_broad {
            self.states / 4 * 5 + 4 - count
        } else {
            count + 4
        });
    }

    pub(super) fn replace(&mut self, id: NodeId, node: Node) -> NodeId {
        self.nodes[id] = node;
        id
    }

    /// Makes `id` the node that stands for `state`.
    #[inline(always)]
    pub(super) fn mark(&mut self, state: State, id: NodeId, status: Status) {
        while state >= self.reached.len() {
            self.make_room(state);
        }
        self.reached[state] = id << 2 | status as usize;
    }

    #[cold]
    fn make_room(&mut self, state: State) {
        self.reached.resize((state + 1).next_power_of_two(), 0);
    }

    /// Takes time in step with the nodes, not the states, and keeps the memory for the next search.
    pub(super) fn clear(&mut self) {
        if self.nodes.len() > self.reached.len() / 16 {
            self.reached.fill(0);
        } else {
            self.nodes.iter().for_each(|node| self.reached[node.state] = 0);
        }
        self.nodes.clear();
    }

    /// A bound on the memory held in wasm, with a frontier entry for each node and room to grow.
    pub(super) fn bytes(&self, per_state: usize) -> u64 {
        self.nodes.len().wide() * 32 + self.reached.len().wide() * (6 + per_state.wide())
    }
}
