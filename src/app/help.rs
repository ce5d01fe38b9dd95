//! The list of shortcuts.

use yew::Html;

use crate::widgets::tables::table;

const SHORTCUTS: [[&str; 2]; 14] = [
    ["Space", "Play or pause"],
    ["← →", "Step back or forward"],
    ["Home, End", "Go to either end"],
    ["Esc", "Stop whatever is running"],
    ["+ − 0", "Zoom in, zoom out, fit"],
    ["W B M K E I", "Wall, block, mud, key, erase, inspect"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo"],
    [
        "Enter on a board",
        "Take up a cursor. Arrows move it, Enter taps, Shift and an arrow drags, Esc puts it down.",
    ],
    ["T", "List the board as text"],
    ["Arrows or W A S D", "Walk a maze, or play Sokoban"],
    ["H, R, N", "Hint, restart, next level"],
    ["F", "Present: large type, for a projector"],
    ["Page Up, Page Down", "Step while presenting, as a clicker does. Its blank key plays."],
    ["?", "This list"],
];

pub fn shortcuts() -> Html {
    table(
        &["Keys", "What they do"],
        SHORTCUTS.iter().map(|row| row.map(String::from).to_vec().into()).collect(),
    )
}
