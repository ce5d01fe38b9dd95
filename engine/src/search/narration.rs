//! Puts the steps of a search into words. Stars mark what to stress.

use super::{
    Cost, Event, Limit, Node, Order, Outcome, Repeats, Score, Search, State, Status, cost_text,
};
use crate::number::Count;

/// Which steps light a line of pseudocode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Start,
    Pass,
    Take,
    Skip,
    Test,
    Expand,
    Reject,
    Push,
    SetAside,
    Meet,
    Fill,
    NoPath,
    Trace,
    Plain,
    /// For steps that no line stands for.
    Unlisted,
}

impl Line {
    pub const ENDINGS: [(Self, &str); 2] =
        [(Self::NoPath, "return no path"), (Self::Trace, "found: follow the parents back")];

    pub fn of(event: Event) -> Self {
        match event {
            Event::Start => Self::Start,
            Event::Pass(_) => Self::Pass,
            Event::Take => Self::Take,
            Event::Skip(_) => Self::Skip,
            Event::Expand => Self::Expand,
            Event::Push(_) => Self::Push,
            Event::Reject(_) => Self::Reject,
            Event::CutOff(_) | Event::Narrow(_) => Self::SetAside,
            Event::Meet(..) => Self::Meet,
            Event::Survey | Event::Fill(_) => Self::Fill,
            Event::Goal => Self::Test,
            Event::Trace | Event::End(Outcome::Found) => Self::Trace,
            Event::PassEnd(_) | Event::End(Outcome::NoPath | Outcome::GaveUp(Limit::BeamWidth)) => {
                Self::NoPath
            }
            Event::End(Outcome::GaveUp(_)) => Self::Unlisted,
        }
    }
}

impl Limit {
    #[must_use]
    pub fn reason(self) -> &'static str {
        match self {
            Self::Budget => "it has used its budget of expansions. Raise the budget to go on",
            Self::Time => "it has run out of time. Raise the limit to go on",
            Self::Memory => "to go on could take more than the limit of 1 GB of memory",
            Self::BeamWidth => {
                "the beam died out after dropping cells, so a wider one may get through"
            }
        }
    }
}

pub struct Narrator<'a> {
    pub search: &'a Search,
    /// What the problem calls a state.
    pub noun: &'a str,
    pub name: &'a dyn Fn(State) -> String,
    /// Filling rules out a cell in every state that has it.
    pub name_cell: &'a dyn Fn(usize) -> String,
    /// The heuristic of the direction that is being expanded.
    pub estimate: &'a dyn Fn(State) -> Cost,
}

impl Narrator<'_> {
    pub fn sentence(&self, event: Event) -> String {
        let (search, noun) = (self.search, self.noun);
        let tree = &search.front().tree;
        let name = |state| format!("*{}*", (self.name)(state));
        let current = || search.current_node().map_or_default(|node| name(node.state));
        match event {
            Event::Survey => "Nothing is filled in yet.".into(),
            Event::Start if search.fronts[1].waiting > 0 => {
                "One frontier holds only the start, and the other only the goal.".into()
            }
            Event::Start => {
                format!("The frontier holds only the start, {}.", name(tree.node(0).state))
            }
            Event::Pass(bound) => format!(
                "Pass *{}* starts again from the start, with the limit raised to *{}*.",
                search.passes,
                cost_text(bound)
            ),
            Event::PassEnd(bound) => format!(
                "Pass *{}* found no goal within the limit of *{}*, but cut some ways off.",
                search.passes,
                cost_text(bound)
            ),
            Event::Take => format!(
                "Took {} from the {}frontier: {}.",
                current(),
                if search.direction == 1 { "goal’s " } else { "" },
                search.current_node().map_or_default(|node| self.why_next(node))
            ),
            Event::Skip(state) => {
                format!("Popped {} again and skipped it: it is closed.", name(state))
            }
            Event::Expand => {
                format!("Expanding {}: each way out of it is tried in turn.", current())
            }
            Event::Push(id) => format!(
                "Added {} to the frontier, with g = *{}* by way of {}.",
                name(tree.node(id).state),
                cost_text(tree.node(id).g),
                current()
            ),
            Event::Reject(state) => {
                format!("Passed over {}: {}.", name(state), self.why_not(state))
            }
            Event::CutOff(id) => {
                format!("Cut off {}: it lies past the limit.", name(tree.node(id).state))
            }
            Event::Narrow(0) => {
                "The level is done, and all of the next one fits in the beam.".into()
            }
            Event::Narrow(dropped) => format!(
                "The level is done. The beam keeps the *{}* with the lowest h, and drops *{dropped}*.",
                search.front().waiting.of(noun)
            ),
            Event::Meet(state, cost) => format!(
                "The two searches meet at {}, for a total of *{}*: the best so far.",
                name(state),
                cost_text(cost)
            ),
            Event::Fill(cell) => {
                format!("Filled in *{}*: it has at most one way out.", (self.name_cell)(cell))
            }
            Event::Goal if !search.fronts[1].tree.nodes().is_empty() => {
                "Nothing left in the frontiers can beat the best meeting, so it is proven.".into()
            }
            Event::Goal => format!("{} is the goal.", current()),
            Event::Trace => format!(
                "Tracing the path back along the arrows, as far as {}.",
                search.traced.last().map_or_default(|&state| name(state))
            ),
            Event::End(Outcome::Found) => "*Found a path.*".into(),
            Event::End(Outcome::NoPath) => {
                format!("*No path.* Every {noun} that can be reached has been tried.")
            }
            Event::End(Outcome::GaveUp(limit)) => format!("*Gave up*: {}.", limit.reason()),
        }
    }

    fn why_next(&self, node: Node) -> String {
        let h = (self.estimate)(node.state);
        let [f, g, h] = [node.g + h, node.g, h].map(cost_text);
        let noun = self.noun;
        match self.search.front().rules.order {
            Order::Oldest => "it has waited longest".into(),
            Order::Newest => "it was added last".into(),
            Order::Lowest(Score::G) => format!("no waiting {noun} has a lower g than its *{g}*"),
            Order::Lowest(Score::H) => {
                format!("no waiting {noun} looks closer than its h of *{h}*")
            }
            Order::Lowest(Score::F) => {
                format!("no waiting {noun} has a lower f than its *{f}* = {g} walked + {h} guessed")
            }
        }
    }

    fn why_not(&self, state: State) -> &'static str {
        let front = self.search.front();
        let by_cost = matches!(
            front.rules.repeats,
            Repeats::Cheaper | Repeats::CheaperWithin(_) | Repeats::CheaperKeepingBoth
        );
        match front.tree.status(state) {
            Status::Closed if !by_cost => "it is closed already",
            Status::Open if !by_cost && front.rules.repeats == Repeats::Never => {
                "it is in the frontier already"
            }
            _ => "it was reached before, at no higher cost",
        }
    }
}
