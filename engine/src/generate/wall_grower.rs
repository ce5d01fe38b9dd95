//! Prim's algorithm on the posts, which grows walls where Prim grows passages.

use strength_reduce::StrengthReducedUsize as Divisor;

use super::growing_tree::{DROPPED, PICKED, grow, take_in};
use super::{BARE, Build, Generator, USUAL};
use crate::maze::{Cell, Face, Maze, Side};
use crate::random::Random;
use crate::stepping::Watcher;

pub const GENERATOR: Generator = Generator {
    name: "wall-grower",
    label: "Wall grower",
    about: "Starts with an empty room and grows walls in from the border. A wall never touches \
            another, so no part of the room is ever shut off.",
    needs_rectangle: true,
    legend: &[("frontier", "Active post")],
    pseudocode: &[
        ("active ← the posts of the border", BARE),
        ("while active is not empty:", ""),
        ("  post ← a random one of active", PICKED),
        ("  if a post beside it is bare:", ""),
        (
            "    wall up to it, add it to active",
            "Grew a wall from post *{0}* to *{1}*, which no wall touched yet.",
        ),
        ("  else: drop post from active", DROPPED),
    ],
    list: Some("Active posts"),
    prepare: |lattice| Build::new(Maze::open(lattice), lattice.posts()),
    run: |watcher, build, _, random| Box::pin(grow_walls(watcher, build, random)),
    ..USUAL
};

async fn grow_walls(watcher: &mut Watcher<Build>, build: &mut Build, random: Random) {
    let (width, height) = (build.sites.width(), build.sites.height());
    for y in 0..height {
        let stride = if y == 0 || y == height - 1 { 1 } else { width - 1 };
        (0..width).step_by(stride).for_each(|x| take_in(build, y * width + x));
    }
    let width = Divisor::new(width);
    grow(
        watcher,
        build,
        random,
        || 0,
        #[inline(always)]
        |build, post, along| raise_wall(build, width, post, along),
    )
    .await;
}

/// Builds a wall from one post to the next, and gives that. The post lies inside the border, or
/// the wall leads inwards, so there is a cell on both sides.
#[inline(always)]
fn raise_wall(build: &mut Build, posts_in_a_row: Divisor, post: Cell, along: Face) -> Cell {
    let next = build.sites.cross(post, along).0;
    let (corner, is_across) = (post.min(next), along.0 % 2 == 1);
    build.flip(corner - corner / posts_in_a_row, if is_across { Side::North } else { Side::West });
    next
}
