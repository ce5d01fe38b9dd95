//! Each part against an exhaustive search by the game's own rules, on small random levels.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::board::Board;
use super::course::Course;
use super::hauls::{Haul, Hauls, sides_in};
use super::meter::{Meter, Stop};
use super::style::STYLES;
use super::tables::Table;
use super::{find, narrow, tidy};
use crate::maze::{ALL_SIDES, Side};
use crate::random::Random;
use crate::sokoban::reach::Reach;
use crate::sokoban::routes::{Force, Routes};
use crate::sokoban::solve::{Method, replay};
use crate::sokoban::{Level, Plan, Position, Square};

fn level(rows: &str) -> Level {
    Level::new(Plan::from_rows(&rows.split('/').collect_vec()).unwrap()).unwrap()
}

fn metered<T>(work: impl FnOnce(&mut Meter) -> T) -> T {
    work(&mut Meter::new(&Method::default(), || 0.0, &mut |_| {}))
}

/// Rooms of 6 by 4. The boxes start away from the edge, or nearly every level would be lost at once.
fn levels(count: usize) -> impl Iterator<Item = Level> {
    let mut random = Random::new("levels", "test");
    let make = move || {
        let mut places = (0..24).map(|it| (it / 6 + 1) * 8 + it % 6 + 1).collect_vec();
        random.shuffle(&mut places);
        let (open, boxes) = (&places[2 + random.below(5)..], 2 + random.below(3));
        let is_inner = |it: &&usize| (2..4).contains(&(*it / 8)) && (2..6).contains(&(*it % 8));
        let starts = open.iter().filter(is_inner).take(boxes).collect_vec();
        let goals = &open[open.len() - starts.len()..];
        let player = open.iter().find(|it| !starts.contains(it));
        let letter = |cell| {
            let letters = if goals.contains(&cell) { ['.', '*', '+'] } else { [' ', '$', '@'] };
            let piece =
                usize::from(starts.contains(&&cell)) + 2 * usize::from(player == Some(&cell));
            if open.contains(&cell) { letters[piece] } else { '#' }
        };
        level(&(0..6).map(|row| (row * 8..row * 8 + 8).map(letter).join("")).join("/"))
    };
    std::iter::repeat_with(make).filter(|level| level.stranded.is_empty()).take(count)
}

/// Every position that can be reached, and every move between them.
struct Space {
    positions: Vec<Position>,
    moves: Vec<(usize, usize, Option<Haul>)>,
    is_winnable: Vec<bool>,
}

fn space(level: &Level) -> Space {
    let key = |it: &Position| (it.player, it.boxes().iter().copied().sorted().collect_vec());
    let (mut positions, mut moves) = (vec![level.start.clone()], Vec::new());
    let (mut numbers, mut before) = (BTreeMap::from([(key(&level.start), 0)]), 0);
    while before < positions.len() {
        for side in Side::ALL {
            let mut next = positions[before].clone();
            let Some(step) = next.step(level, side) else { continue };
            let [from, to] = [next.player, level.floor.beside(next.player, side)].map(narrow);
            let after = *numbers.entry(key(&next)).or_insert(positions.len());
            positions.extend((after == positions.len()).then_some(next));
            moves.push((before, after, step.is_push.then_some(Haul { from, to, player: from })));
        }
        before += 1;
    }
    let mut is_winnable = positions.iter().map(|it| level.is_solved(it)).collect_vec();
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &(before, after, _) in moves.iter().rev() {
            has_grown |= is_winnable[after] && !std::mem::replace(&mut is_winnable[before], true);
        }
    }
    Space { positions, moves, is_winnable }
}

fn count_regions(level: &Level, position: &Position) -> usize {
    let free = level.floor.squares().filter(|&square| position.is_free(square));
    let region = |player| {
        let position = Position::new(&level.floor, player, position.boxes().into());
        Reach::default().flood(&level.floor, &position).first()
    };
    free.map(region).unique().count()
}

#[test]
fn hauls_go_where_routes_do_and_know_the_regions_that_they_leave() {
    for (level, force) in
        levels(300).flat_map(|it| [(it.plan.clone(), Force::Push), (it.plan, Force::Pull)])
    {
        let level = Level::new(level).unwrap();
        let (floor, mut position, mut reach) =
            (&level.floor, level.start.clone(), Reach::default());
        reach.flood(floor, &position);
        let (mut hauls, live) = (Hauls::new(&level), vec![ALL_SIDES; floor.size()]);
        hauls.list((floor, force, &live), &position, usize::MAX, &|square| {
            sides_in(&reach, floor, square)
        });
        assert_eq!(usize::from(hauls.islands.clutter.regions), count_regions(&level, &position));
        let mut found = BTreeSet::new();
        for landing in &hauls.found {
            let (haul, mut after) = (landing.haul, position.clone());
            haul.apply(&mut after);
            assert_eq!(usize::from(landing.clutter.regions), count_regions(&level, &after));
            let sides = Side::ALL.into_iter().filter(|side| landing.sides & side.bit() != 0);
            found.extend(
                sides.map(|side| {
                    (haul.from.into(), haul.to.into(), side.bit(), landing.pushes.into())
                }),
            );
        }
        let (mut expected, mut routes) =
            (BTreeSet::<(Square, Square, u8, usize)>::new(), Routes::default());
        for &from in level.start.boxes() {
            position.without(from, |rest| routes.survey(floor, rest));
            routes.explore(floor, force, &[from], Some(position.player));
            for stand in floor.squares().cartesian_product(Side::ALL) {
                let pushes = routes.pushes(stand).filter(|&pushes| pushes > 0);
                expected.extend(pushes.map(|pushes| (from, stand.0, stand.1.bit(), pushes)));
            }
        }
        assert_eq!(found, expected, "{}", level.plan.text());
    }
}

#[test]
fn no_deadlock_test_rejects_a_position_that_can_be_won() {
    let mut catches = [0; 6];
    for level in levels(250) {
        let Space { positions, moves, is_winnable } = space(&level);
        let [forth, back] = [Force::Push, Force::Pull]
            .map(|it| metered(|meter| Course::new(&level, it, meter)).ok().unwrap());
        let tables = [(&forth, &back), (&back, &forth)].map(|(it, other)| {
            metered(|meter| Table::new(it, other, meter)).ok().flatten().unwrap()
        });
        let mut board = Board::new(&level);
        for (before, after, haul) in moves {
            let Some(haul) = haul else { continue };
            let (position, to) = (&positions[after], usize::from(haul.to));
            board.position.clone_from(position);
            board.reach.flood(&level.floor, position);
            let verdicts = [
                forth.live[to] & sides_in(&board.reach, &level.floor, to) == 0,
                board.is_frozen(&forth, haul),
                board.is_jammed(&forth, haul),
                board.is_unmatched(&forth, haul),
                board.is_walled_off(&forth, haul),
                tables[0].is_lost(position, to),
            ];
            for (test, _) in verdicts.into_iter().enumerate().filter(|it| it.1) {
                assert!(!is_winnable[after], "test {test}:\n{}", level.plan_at(position).text());
                catches[test] += 1;
            }
            // Pulls only come to positions that can be won, and must keep those that the start leads to.
            if !is_winnable[after] {
                continue;
            }
            let (position, from) = (&positions[before], usize::from(haul.from));
            let undone = Haul { from: haul.to, to: haul.from, player: narrow(position.player) };
            board.position.clone_from(position);
            board.reach.flood(&level.floor, position);
            let is_lost = back.live[from] & sides_in(&board.reach, &level.floor, from) == 0
                || board.is_lost(&back, undone)
                || tables[1].is_lost(position, from);
            assert!(!is_lost, "pulling:\n{}", level.plan_at(position).text());
        }
    }
    assert!(catches.iter().all(|&count| count > 100), "{catches:?}");
}

#[test]
fn each_style_alone_gives_the_verdict_of_exhaustive_search() {
    let mut solved = 0;
    for level in levels(400) {
        let is_winnable = space(&level).is_winnable[0];
        // The hasty style leaves the later rounds to the others, so it cannot race alone.
        let alone = STYLES.chunks(1).filter(|styles| !styles[0].is_hasty());
        for styles in alone.chain([&STYLES[..]]) {
            match metered(|meter| find(&level, styles, meter)) {
                Ok(pushes) => assert!(replay(&level, &pushes.unwrap()).is_some()),
                Err(stop) => assert!(
                    matches!(stop, Stop::Exhausted) && !is_winnable,
                    "{}",
                    level.plan.text()
                ),
            }
        }
        solved += usize::from(is_winnable);
    }
    assert!(solved > 40, "{solved}");
}

#[test]
fn a_detour_is_tidied_away() {
    let level = level("#######/#     #/#     #/#@$ . #/#     #/#######");
    let square = |x: usize, y: usize| narrow(level.floor.square(y * 7 + x).unwrap());
    let stops = [((2, 3), (2, 2), (2, 3)), ((2, 2), (4, 2), (3, 2)), ((4, 2), (4, 3), (4, 2))];
    let haul = |(from, to, player): ((_, _), (_, _), (_, _))| Haul {
        from: square(from.0, from.1),
        to: square(to.0, to.1),
        player: square(player.0, player.1),
    };
    let pushes = metered(|meter| tidy::pushes(&level, stops.map(haul).into(), meter)).unwrap();
    assert_eq!(replay(&level, &pushes).map(|steps| steps.len()), Some(2));
}
