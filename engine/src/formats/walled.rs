//! Walled text, as micromouse contests publish it: posts, with walls or gaps between them.

use super::lines::{Line, body, each, filled};
use super::sketch::{Sketch, Symbol};
use crate::Result;
use crate::maze::{Cell, Maze, Side};
use crate::stepping::breathe;

const POSTS: [char; 3] = ['+', 'o', 'O'];

pub async fn read(lines: &[Line<'_>]) -> Result<Option<Maze>> {
    let mut rows = filled(body(lines));
    let Some(mut last) = rows.clone().next() else { return Ok(None) };
    let (top, indent) =
        (last.text.trim(), last.text.len() - last.text.trim_start_matches([' ', '\t']).len());
    let pitch = top.strip_prefix(POSTS).and_then(|rest| rest.find(POSTS)).map_or(0, |gap| gap + 1);
    if pitch < 2 || !top.contains('-') {
        return Ok(None);
    }
    let count = rows.clone().count();
    let mut sketch = Sketch::new((top.len() - 1) / pitch, (count / 2).max(1))?;
    each(&mut rows, &mut |index, row| {
        last = row;
        let text = row.text.get(indent..).unwrap_or(row.text).trim_end();
        let text = &text.replace('\u{a0}', " ");
        let reader = Row { line: &row, text, pitch, indent, y: index / 2 };
        if index % 2 == 0 { reader.posts(&mut sketch) } else { reader.cells(&mut sketch) }
    })
    .await?;
    if count < 3 || count.is_multiple_of(2) {
        return Err(last.error("is the last, but a line of posts must follow"));
    }
    Ok(Some(sketch.finish_as_contest()))
}

struct Row<'a> {
    line: &'a Line<'a>,
    text: &'a str,
    /// The characters from one post to the next.
    pitch: usize,
    indent: usize,
    y: usize,
}

impl Row<'_> {
    fn posts(&self, sketch: &mut Sketch) -> Result<()> {
        for (x, part) in self.parts() {
            if !POSTS.contains(&char::from(part[0])) {
                return Err(self.unexpected(x, 0, "a post, + or o"));
            }
            let mut has_wall = false;
            for (place, letter) in part.iter().enumerate().skip(1) {
                match letter {
                    b' ' => {}
                    b'-' => has_wall = true,
                    _ => return Err(self.unexpected(x, place, "- or a space")),
                }
            }
            self.set_wall(sketch, x, Side::North, has_wall);
        }
        self.check_length(sketch, 0)
    }

    fn cells(&self, sketch: &mut Sketch) -> Result<()> {
        // A gap in the right border leaves a row short.
        self.check_length(sketch, self.pitch)?;
        for (x, part) in self.parts() {
            if !matches!(part[0], b' ' | b'|') {
                return Err(self.unexpected(x, 0, "| or a space"));
            }
            self.set_wall(sketch, x, Side::West, part[0] == b'|');
            for (place, letter) in part.iter().enumerate().skip(1) {
                match letter {
                    b' ' => {}
                    b'S' | b's' => sketch.put(x, self.y, Symbol::Start, self.line)?,
                    b'G' | b'g' => sketch.put(x, self.y, Symbol::Goal, self.line)?,
                    _ => return Err(self.unexpected(x, place, "S, G or a space")),
                }
            }
        }
        Ok(())
    }

    /// For each column of cells, the letters from its post up to the next.
    fn parts(&self) -> impl Iterator<Item = (usize, &[u8])> {
        self.text.as_bytes().chunks(self.pitch).enumerate()
    }

    /// Leaves the border as it is.
    #[inline(always)]
    fn set_wall(&self, sketch: &mut Sketch, x: usize, side: Side, is_wall: bool) {
        let (lattice, inwards) =
            (sketch.maze.lattice(), if side == Side::West { x } else { self.y });
        if inwards > 0 && x < lattice.width() && self.y < lattice.height() {
            sketch.maze.flip_wall_if(is_wall, self.y * lattice.width() + x, side.into());
        }
    }

    fn check_length(&self, sketch: &Sketch, slack: usize) -> Result<()> {
        let full = sketch.maze.lattice().width() * self.pitch + 1;
        let length = self.text.chars().count();
        let is_open_ended = slack > 0 && length % self.pitch != 1 || length + slack == full;
        if length == full || length < full && is_open_ended {
            return Ok(());
        }
        Err(self.line.error(format!("has {length} characters, and the maze needs {full}")))
    }

    /// All that comes before the letter has been read, and so is ASCII.
    fn unexpected(&self, x: usize, place: usize, wanted: &str) -> crate::Error {
        let before = x * self.pitch + place;
        let (letter, column) =
            (self.text[before..].chars().next().unwrap_or_default(), self.indent + before + 1);
        self.line.error(format!("has “{letter}” in column {column}, which should be {wanted}"))
    }
}

/// The walls, the start and the goals. A block is written as a cell with four walls.
pub async fn write(maze: &Maze) -> String {
    let (width, height) = (maze.lattice().width(), maze.lattice().height());
    let stride = 4 * width + 2;
    let border = ["+---".repeat(width), "+\n".into()].concat();
    let closed = ["|   ".repeat(width), "|\n".into(), border.clone()].concat();
    let mut text = border.into_bytes();
    text.reserve_exact(closed.len() * height);
    let centre = |cell| {
        let (x, y) = maze.lattice().xy(cell);
        (2 * y + 1) * stride + 4 * x + 2
    };
    for y in 0..height {
        text.extend_from_slice(closed.as_bytes());
        open_row(maze, y * width, &mut text[(2 * y + 1) * stride..]);
        breathe().await;
    }
    text[centre(maze.marks.start)] = b'S';
    for &goal in &maze.marks.goals {
        text[centre(goal) + usize::from(goal == maze.marks.start)] = b'G';
    }
    String::from_utf8(text).unwrap_or_default()
}

/// `lines` are those of a row's cells and of the posts below.
fn open_row(maze: &Maze, first: Cell, lines: &mut [u8]) {
    let (width, below) = (maze.lattice().width(), lines.len() / 2);
    for x in (0..width).filter(|x| !maze.is_block(first + x)) {
        if maze.passage(first + x, Side::East).is_some() {
            lines[4 * x + 4] = b' ';
        }
        if maze.passage(first + x, Side::South).is_some() {
            lines[below + 4 * x + 1..][..3].copy_from_slice(b"   ");
        }
    }
}
