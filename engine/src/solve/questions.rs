//! A quiz on a search: which cell leaves the frontier next?

use std::rc::Rc;

use super::Trip;
use crate::number::Count;
use crate::quiz::{Answer, Asking, ask};
use crate::random::Random;
use crate::search::{
    Event, Front, NodeId, Order, Score, Search, Status, Textbook, Ties, cost_text,
};

const OFFERED: usize = 5;
/// Choices are passed over between questions, so that each shows a new frontier.
const STRIDE: usize = 3;

impl Trip {
    pub(crate) fn questions(self: &Rc<Self>, count: usize) -> Asking {
        let mut choices = 0_usize;
        ask(self.clone(), count, move |trip, before, after| {
            let search = (after.event() == Event::Take).then(|| after.state())?;
            let mut is_asked = || {
                choices += 1;
                choices % STRIDE == 1
            };
            let answers =
                trip.answers(&before.state().fronts[search.direction], search, &mut is_asked)?;
            let frontier =
                if search.direction == 1 { "the goal’s frontier" } else { "the frontier" };
            let ties = trip.rule_for_ties(search.front());
            Some((format!("Which cell is taken from {frontier} next?{ties}"), answers))
        })
    }

    /// Whether only one of the cells that tie is right.
    fn is_strict(&self) -> bool {
        self.method.textbook != Textbook::Default || self.method.ties.is_some()
    }

    fn rule_for_ties(&self, front: &Front) -> &'static str {
        match (front.rules.order, front.rules.ties) {
            (Order::Lowest(_), Ties::First) if self.is_strict() => {
                " In a tie, the first one pushed wins."
            }
            (Order::Lowest(_), Ties::Last) if self.is_strict() => {
                " In a tie, the last one pushed wins."
            }
            (Order::Lowest(_), Ties::LowH) => {
                " In a tie, the lower h wins, and then the first one pushed."
            }
            _ => "",
        }
    }

    /// `front` is as it was just before `search` took its current node. If some answer is wrong,
    /// `is_asked` decides whether to word them all.
    fn answers(
        &self,
        front: &Front,
        search: &Search,
        is_asked: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<Answer>> {
        let (taken, node) = (search.front().current?, |id| front.tree.node(id));
        let is_waiting = |&id: &NodeId| {
            node(id).state != node(taken).state
                && front.tree.look_up(node(id).state) == (Status::Open, id)
        };
        let mut waiting: Vec<NodeId> = [taken]
            .into_iter()
            .chain(front.next_up(front.waiting).into_iter().filter(is_waiting))
            .collect();
        let h = |id| self.guess(search.direction, self.place(node(id).state));
        let depth = |id| front.tree.ancestry(id).count() - 1;
        let rank = |id| match front.rules.order {
            Order::Oldest => depth(id).wide(),
            Order::Newest => node(id).parent.wide(),
            Order::Lowest(score) => score.of(node(id).g, h(id)),
        };
        let is_strict = self.is_strict();
        let facts = |id: NodeId| {
            let (g, pushed) = (cost_text(node(id).g), format!(", push number {}", id + 1));
            let tie_break = if is_strict { &pushed } else { "" };
            match front.rules.order {
                Order::Lowest(Score::G) => format!("g = {g}{tie_break}"),
                Order::Lowest(_) => format!("g = {g}, h = {}{tie_break}", cost_text(h(id))),
                _ => format!("depth {}{pushed}", depth(id)),
            }
        };
        // Buttons go to the one that is taken, and to wrong ones from all through the frontier.
        let is_right = |id| id == taken || rank(id) == rank(taken) && !is_strict;
        let wrong: Vec<NodeId> = waiting.iter().copied().filter(|&id| !is_right(id)).collect();
        if wrong.is_empty() || !is_asked() {
            return None;
        }
        let (why, stride) = (self.sentence(search, Event::Take), wrong.len().div_ceil(OFFERED - 1));
        // So that the order gives nothing away.
        Random::new("", "quiz").branch(taken).shuffle(&mut waiting);
        let mut answers: Vec<Answer> = Vec::new();
        for &id in &waiting {
            let (at, ties) = (self.place(node(id).state), rank(id) == rank(taken));
            let reason = match (id == taken, ties, is_strict) {
                (false, true, false) => format!("It ties with the one that this run takes. {why}"),
                (false, true, true) => {
                    format!("It ties, and the rule for ties goes against it. {why}")
                }
                (false, false, _) => {
                    format!("{} has {}, so it must wait. {why}", self.name(at), facts(id))
                }
                (true, ..) => why.clone(),
            };
            let (label, is_right) = (format!("{}: {}", self.name(at), facts(id)), is_right(id));
            let is_offered =
                id == taken || wrong.iter().step_by(stride).any(|&offered| offered == id);
            answers.push(Answer { label, cell: Some(at.cell), is_offered, is_right, reason });
        }
        Some(answers)
    }
}
