//! The tools for making and painting a maze, which the views of mazes share.

use engine::Result;
use engine::board::Desk;
use engine::generate::{Mask, Recipe};
use engine::maze::{Brush, DEEPEST_MUD};
use engine::playground::Picture;
use engine::settings::Field;
use engine::view::View as Name;
use yew::prelude::*;

use super::{Controls, Handle, Tool, View};
use crate::browser::fresh_seed;
use crate::canvas::Gesture;
use crate::widgets::panels::{fold, group, note, when};
use crate::widgets::{Button, Icon, setting};

/// In the order of [`Easel::brushes`].
const TOOLS: [Tool; 6] = [
    ("Wall", "Drag along the lines, or tap one (W)", Icon::WALL, "w"),
    ("Block", "Paint solid cells (B)", Icon::BLOCK, "b"),
    ("Mud", "Paint cells that cost more (M)", Icon::MUD, "m"),
    ("Key", "Place or remove a key (K)", Icon::KEY, "k"),
    ("Erase", "Rub out walls, blocks, mud and keys (E)", Icon::ERASE, "e"),
    ("Inspect", "Tap a cell to pin it, drag to pan (I)", Icon::INSPECT, "i"),
];

const MASKS: &str = "Paint blocks where the maze should not go. New mazes then keep to the rest.";

/// Which tools a view offers. Each kit has those of the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kit {
    /// Walls and blocks, on squares.
    Walls,
    /// Also mud, keys and other shapes.
    Costs,
    Inspection,
}

pub struct Easel {
    /// With none, the pointer inspects and pans.
    pub brush: Option<Brush>,
    mud_cost: u8,
    kit: Kit,
}

impl Easel {
    pub fn new(kit: Kit) -> Self {
        Self { brush: Some(Brush::Wall), mud_cost: 5, kit }
    }

    fn brushes(&self) -> impl Iterator<Item = (Option<Brush>, Tool)> {
        let brushes =
            [Brush::Wall, Brush::Block, Brush::Mud(self.mud_cost), Brush::Key, Brush::Erase];
        let all = brushes.map(Some).into_iter().chain([None]).zip(TOOLS);
        all.filter(|(brush, _)| match brush {
            Some(Brush::Mud(_) | Brush::Key) => self.kit >= Kit::Costs,
            Some(_) => true,
            None => self.kit == Kit::Inspection,
        })
    }

    /// Says whether the key was a brush's.
    pub fn press(&mut self, key: &str) -> bool {
        let chosen = self.brushes().find(|(_, tool)| tool.3 == key);
        chosen.map(|(brush, _)| self.brush = brush).is_some()
    }

    pub fn paint(&self, desk: &mut Desk, controls: &Controls, gesture: Gesture) -> Result<()> {
        match gesture {
            Gesture::Press(point)
                if controls.is_locked("painting") || !desk.begin_stroke(self.brush, point) =>
            {
                controls.pan_instead();
            }
            Gesture::Drag(point) => desk.extend_stroke(point),
            Gesture::Cancel => desk.cancel_stroke(),
            Gesture::Release { .. } => return desk.end_stroke(),
            _ => {}
        }
        Ok(())
    }

    pub fn reaches_walls(&self) -> bool {
        matches!(self.brush, Some(Brush::Wall | Brush::Erase))
    }

    pub fn tools<V: OfMaze>(&self, handle: &Handle<V>) -> Vec<Html> {
        let tool = |(brush, tool)| handle.tool(tool).pressed(self.brush == brush).into();
        let costs = (1..=DEEPEST_MUD.into()).map(|cost: usize| (cost, cost.to_string()));
        let set = handle.on(|view, text: String| {
            let easel = view.parts().0;
            easel.mud_cost = text.parse().unwrap_or(easel.mud_cost);
            easel.brush = Some(Brush::Mud(easel.mud_cost));
        });
        let cost = setting(Field::menu("cost", "Cost", costs, self.mud_cost.into()), set);
        let tools =
            self.brushes().map(tool).chain([when(matches!(self.brush, Some(Brush::Mud(_))), cost)]);
        tools.filter(|_| !handle.is_locked("painting")).collect()
    }

    /// The recipe's controls. `beside` goes next to New maze.
    pub fn recipe<V: OfMaze>(
        &self,
        handle: &Handle<V>,
        view: &V,
        recipe: &Recipe,
        beside: Html,
    ) -> Vec<Html> {
        let fields = |names: &[&'static str]| handle.fields(view.session(), names);
        let new_maze =
            Button::new("New maze", handle.on(|view, _| view.parts().1.new_maze(fresh_seed())));
        let fill =
            Button::new("Fill it", handle.try_on(|view, _| view.parts().1.fill_around_blocks()));
        let clear = handle.setter("Clear it", "mask", "none");
        vec![
            handle.field(view.session(), "gen"),
            handle.field(view.session(), recipe.generator.setting),
            when(self.kit >= Kit::Costs, handle.field(view.session(), "shape")),
            group("pair", fields(&["size", "seed"])),
            handle.field(view.session(), "loops"),
            group(
                "pair",
                vec![new_maze.icon(Icon::AGAIN).enabled(!handle.is_locked("seed")).into(), beside],
            ),
            when(self.kit >= Kit::Costs, fold("Mud and keys", fields(&["mud", "keys"]))),
            fold(
                "Fill a drawn shape",
                vec![
                    note(MASKS),
                    group(
                        "pair",
                        vec![
                            fill.enabled(!handle.is_locked("mask")).into(),
                            when(recipe.mask != Mask::default(), clear),
                        ],
                    ),
                ],
            ),
        ]
    }
}

/// A view with a maze to paint on.
pub trait OfMaze: View + 'static {
    fn parts(&mut self) -> (&mut Easel, &mut Desk);
}

/// A button that takes the maze to another view.
pub fn send_to<V: OfMaze>(handle: &Handle<V>, label: &'static str, icon: Icon, name: Name) -> Html {
    let link = move |view: &mut V, _| Ok(name.with(view.parts().1.board_pairs()));
    when(!handle.is_embedded(), Button::new(label, handle.go(link)).icon(icon))
}

pub fn describe(picture: &dyn Picture, x: usize, y: usize) -> String {
    picture.maze().lattice().cell(x, y).map_or_default(|cell| picture.describe(cell))
}
