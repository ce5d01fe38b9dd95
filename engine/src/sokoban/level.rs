//! A plan that has been found playable, with what follows from its walls and goals.

use super::floor::Floor;
use super::routes::{Force, Routes};
use super::{Piece, Plan, Position, Square};
use crate::Result;
use crate::error::refuse;
use crate::maze::Cell;
use crate::number::Count;
use crate::stepping::{breathe, unbroken};

pub struct Level {
    pub plan: Plan,
    pub(super) floor: Floor,
    pub start: Position,
    pub(super) goals: Vec<Square>,
    pub(super) is_goal: Vec<bool>,
    /// From these a box can reach no goal, even with the floor to itself. A wall counts too.
    pub(super) is_dead: Vec<bool>,
    /// Boxes and goals that are walled off from the player and from each other.
    pub(super) stranded: Vec<Cell>,
}

impl Level {
    /// # Errors
    /// Unless there is one player, walled in, and a goal for each box.
    pub fn new(plan: Plan) -> Result<Self> {
        unbroken(Self::build(plan))
    }

    /// As [`Self::new`], over several frames if need be.
    pub(super) async fn build(plan: Plan) -> Result<Self> {
        let [players, boxes, goals] =
            [Piece::Player, Piece::Box, Piece::Goal].map(|it| plan.all(it).collect::<Vec<_>>());
        let [player] = players[..] else {
            refuse!("The level has {}, and needs exactly one.", players.len().of("player"));
        };
        if boxes.len() != goals.len() || boxes.is_empty() {
            let (boxes, goals) = (boxes.len().of("box"), goals.len().of("goal"));
            refuse!("The level has {boxes}, {goals}. It needs a box or more, and a goal for each.");
        }
        check_enclosed(&plan, player)?;
        breathe().await;
        let floor = Floor::new(&plan, player, |_| false);
        let inside = |cells: &[Cell]| cells.iter().filter_map(|&it| floor.square(it)).collect();
        let is_stranded = |&cell: &Cell| {
            floor.square(cell).is_none()
                && plan.has(cell, Piece::Box) != plan.has(cell, Piece::Goal)
        };
        let stranded = boxes.iter().chain(&goals).copied().filter(is_stranded).collect();
        let start = Position::new(&floor, floor.square(player).unwrap_or_default(), inside(&boxes));
        let goals: Vec<Square> = inside(&goals);
        let mut is_goal = vec![false; floor.size()];
        for &goal in &goals {
            is_goal[goal] = true;
        }
        let is_dead = dead_squares(&floor, start.player, &goals, &is_goal).await;
        Ok(Self { plan, floor, start, goals, is_goal, is_dead, stranded })
    }

    #[must_use]
    pub fn cell(&self, square: Square) -> Cell {
        self.floor.cell(square)
    }

    #[must_use]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.floor.square(cell).is_some()
    }

    #[must_use]
    pub fn is_dead(&self, cell: Cell) -> bool {
        self.floor.square(cell).is_some_and(|square| self.is_dead[square])
    }

    /// "(3, 4)".
    #[must_use]
    pub fn name(&self, square: Square) -> String {
        self.plan.lattice().name(self.cell(square))
    }

    /// How many boxes are on goals.
    #[must_use]
    pub fn packed(&self, position: &Position) -> usize {
        position.boxes().iter().filter(|&&square| self.is_goal[square]).count()
    }

    #[must_use]
    pub fn is_solved(&self, position: &Position) -> bool {
        self.stranded.is_empty() && self.packed(position) == position.boxes().len()
    }

    /// The plan with the player and the boxes where `position` has them.
    #[must_use]
    pub fn plan_at(&self, position: &Position) -> Plan {
        let mut plan = self.plan.clone();
        for &square in self.start.boxes() {
            plan.remove(self.cell(square), Piece::Box);
        }
        plan.put(self.cell(position.player), Some(Piece::Player));
        for &square in position.boxes() {
            plan.put(self.cell(square), Some(Piece::Box));
        }
        plan
    }
}

/// Some levels use boxes on goals as their outer wall.
fn check_enclosed(plan: &Plan, player: Cell) -> Result<()> {
    let room = Floor::new(plan, player, |it| plan.has(it, Piece::Box) && plan.has(it, Piece::Goal));
    let borders = plan.lattice().borders();
    match room.squares().map(|square| room.cell(square)).find(|&cell| borders[cell] != 0) {
        Some(gap) => {
            refuse!("The level is not walled in: it is open at {}.", plan.lattice().name(gap))
        }
        None => Ok(()),
    }
}

async fn dead_squares(
    floor: &Floor,
    player: Square,
    goals: &[Square],
    is_goal: &[bool],
) -> Vec<bool> {
    let mut routes = Routes::default();
    breathe().await;
    routes.survey(floor, &Position::new(floor, player, Vec::new()));
    breathe().await;
    routes.explore(floor, Force::Pull, goals, None);
    (0..floor.size()).map(|square| !is_goal[square] && routes.best(square).is_none()).collect()
}
