//! A mission’s steps in words.

use super::rover::Rule;
use super::{Event, Expedition, Mission, Outcome};
use crate::number::Count;
use crate::stepping::Listing;

impl Mission {
    #[must_use]
    pub fn listing(&self, event: Event) -> Listing {
        let lines = self.orders.strategy.rules.iter().map(|rule| rule.0.into()).collect();
        Listing { lines, lit: if let Event::Decide(rule, _) = event { Some(rule) } else { None } }
    }

    /// Stars mark what to stress.
    #[must_use]
    pub fn sentence(&self, trip: &Expedition, event: Event) -> String {
        let here = trip.map.lattice.name(trip.map.here);
        let steps = trip.effort(&self.orders).0.of("cell");
        let route = trip.notes().route.len();
        match event {
            Event::Start => {
                format!("The robot starts on *{here}* and looks round. It knows nothing more.")
            }
            Event::Decide(rule, side) => format!(
                "At *{here}* it goes *{}*: {}.",
                side.word(),
                self.orders.strategy.rules[rule].1
            ),
            Event::Drive if trip.map.is_node(trip.map.here) => {
                format!("Drove to *{here}*, a node of its map.")
            }
            Event::Drive => format!("Drove on to *{here}*, between two walls."),
            Event::End(Outcome::Done) if trip.arrival.is_none() => {
                format!("*Explored*: it drove every passage that it can reach, in {steps}.")
            }
            Event::End(Outcome::Done) if route > 0 => {
                format!(
                    "*Reached the goal* after {steps}. It went on to prove that the shortest route has *{}*, and ran it.",
                    (route - 1).of("step")
                )
            }
            Event::End(Outcome::Done) => format!("*Reached the goal*, after {steps}."),
            Event::End(Outcome::NoPath) => {
                "*No path.* Its map shows that no goal can be reached.".into()
            }
            Event::End(Outcome::Circling) => format!(
                "*Circling*: it is leaving {here} the same way again, so it would go round for ever. The wall that it follows does not touch what is left."
            ),
            Event::Tick => {
                Rule::ALL[trip.rover.as_ref().map_or(0, |rover| rover.rule as usize)].1.into()
            }
            Event::End(Outcome::Lost(mishap)) => format!(
                "*Stopped* after {steps}, believing that it is at {here}: {}.",
                mishap.reason()
            ),
            Event::End(Outcome::GaveUp) => {
                format!("*Gave up* after {steps}: it has used its budget.")
            }
        }
    }
}
