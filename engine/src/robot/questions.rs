//! A quiz on a strategy: which way does the robot go?

use std::rc::Rc;

use super::strategies::Memory;
use super::{Event, Expedition, Mission};
use crate::maze::Side;
use crate::quiz::{Answer, Asking, ask};
use crate::stepping::Run;

impl Mission {
    pub(super) fn questions(self: &Rc<Self>, count: usize) -> Asking {
        ask(self.clone(), count, |mission, _, after| mission.pose(after))
    }

    fn pose(&self, run: &Run<Expedition>) -> Option<(String, Vec<Answer>)> {
        let (Event::Decide(_, taken), map) = (run.event(), &run.state().map) else { return None };
        let (kind, back) = (self.orders.strategy, map.came.map(Side::opposite));
        let answer = |side: Side| {
            let visits = map.visits(map.here, side)?;
            let could = kind.is_random && (kind.memory == Memory::Nothing || Some(side) != back);
            let chance =
                if could && side != taken { "Chance could have taken it there. " } else { "" };
            let label = format!(
                "{} {}: driven ×{visits}{}",
                side.arrow(),
                side.word(),
                if Some(side) == back { ", the way it came" } else { "" }
            );
            let reason = chance.to_owned() + &self.sentence(run.state(), run.event());
            Some(Answer {
                label,
                cell: Some(map.lattice.across(map.here, side)),
                is_offered: true,
                is_right: could || side == taken,
                reason,
            })
        };
        let answers: Vec<Answer> = Side::ALL.into_iter().filter_map(answer).collect();
        let rule = if kind.is_random {
            "Which way can it go?"
        } else {
            "Which way does it go? Where its rules leave a choice, it tries up, right, down, left."
        };
        (answers.len() > 2)
            .then(|| (format!("The robot is at *{}*. {rule}", map.lattice.name(map.here)), answers))
    }
}
