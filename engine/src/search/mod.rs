//! Search algorithms for any [`Problem`]. Nothing here knows what a maze is.

mod beam;
mod bidirectional;
mod deepening;
mod family;
mod front;
mod graph;
mod ladder;
mod narration;
mod problem;
mod rules;
mod state;
mod tree;
mod visit;

pub(crate) use beam::{BEAM_LINES, beam};
pub(crate) use bidirectional::{Meeting, bidirectional};
pub(crate) use deepening::{Deepen, deepening};
pub use family::{Family, Relative};
pub use front::Front;
pub use graph::{Explorer, Turn};
pub(crate) use graph::{cheapest_path, graph_search, search_unseen};
pub(crate) use narration::{Line, Narrator};
pub use problem::{Cost, UNIT, cost_text, cost_value};
pub(crate) use problem::{Move, Problem, State, StepCounting};
pub(crate) use rules::{Order, Repeats, Rules};
pub use rules::{Score, Textbook, Ties};
pub(crate) use state::Ending;
pub use state::{Event, Limit, Outcome, Search};
pub use tree::{Node, NodeId, Status, Tree};
