//! What an experiment has come to: means, charts, and a few sentences.

use serde::Serialize;
use serde::ser::SerializeMap;

use super::course::Course;
use super::entrant::Entrant;
use super::experiment::{COST_RATIO, EXPANDED, Heat, MEASURES, PEAK_FRONTIER, Record, TIME};
use super::findings::findings;
use super::setup::Setup;
use crate::chart::{Chart, Places, Series, Spread};
use crate::generate::Generator;
use crate::maze::Character;
use crate::number::Count;
use crate::settings::{Choice, Value};

/// One entrant over all the mazes.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub solver: String,
    pub(super) label: String,
    pub found: usize,
    pub gave_up: usize,
    /// In the order of the measures, over the runs that have each.
    pub means: Vec<Option<Spread>>,
}

impl Serialize for Row {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("solver", &self.solver)?;
        map.serialize_entry("found", &self.found)?;
        map.serialize_entry("gaveUp", &self.gave_up)?;
        for ([name, ..], mean) in MEASURES.into_iter().zip(&self.means) {
            map.serialize_entry(name, &mean.map(|it| it.value))?;
        }
        map.end()
    }
}

#[derive(Default)]
pub struct Results {
    pub rows: Vec<Row>,
    pub charts: Vec<Chart>,
    /// Stars cannot mark stress here, since A* has one. Each is a heading and a sentence.
    pub findings: Vec<(&'static str, String)>,
}

pub fn rows(setup: &Setup, heats: &[Heat]) -> Vec<Row> {
    let row = |(place, entrant): (usize, &Entrant)| {
        let count =
            |test: fn(&Record) -> bool| heats.iter().filter(|it| test(&it.records[place])).count();
        Row {
            solver: entrant.text(),
            label: entrant.label(),
            found: count(Record::has_path),
            gave_up: count(|record| record.has_given_up),
            means: (0..MEASURES.len())
                .map(|measure| mean(heats, place, measure, &|_| true))
                .collect(),
        }
    };
    setup.design.entrants.0.iter().enumerate().map(row).collect()
}

/// Over the mazes that pass `test`.
fn mean(
    heats: &[Heat],
    entrant: usize,
    measure: usize,
    test: &dyn Fn(usize) -> bool,
) -> Option<Spread> {
    let values = (0..heats.len())
        .filter(|&maze| test(maze))
        .filter_map(|maze| heats[maze].records[entrant].figures.get(measure));
    Spread::of_mean(&values.copied().collect::<Vec<_>>())
}

pub fn mean_trait(
    course: &Course,
    heats: &[Heat],
    generator: &Generator,
    figure: usize,
) -> Option<Spread> {
    let own = heats
        .iter()
        .zip(course.recipes().iter().cycle())
        .filter(|(_, recipe)| recipe.generator == generator);
    Spread::of_mean(&own.filter_map(|(heat, _)| heat.traits[figure]).collect::<Vec<_>>())
}

impl Results {
    pub(super) fn new(setup: &Setup, course: &Course, heats: &[Heat]) -> Self {
        let (rows, generators) = (
            rows(setup, heats),
            if course.recipes().is_empty() { &[][..] } else { &setup.design.generators.0 },
        );
        let bars = |title: &str, unit, series| Chart {
            title: title.into(),
            place_unit: "Solver",
            unit,
            places: Places::Named(setup.labels()),
            series,
        };
        let series = |name, value: &dyn Fn(&Row) -> Option<Spread>| {
            Series::new(name, rows.iter().map(value))
        };
        let share = |measure: usize| {
            let highest = rows
                .iter()
                .filter_map(|row| row.means[measure])
                .map(|it| it.value)
                .fold(f64::MIN_POSITIVE, f64::max);
            series(MEASURES[measure][1], &|row| {
                Some((100.0 * (row.means[measure]?.value / highest)).into())
            })
        };
        let mut charts = vec![bars(
            "All together, in % of the worst",
            "% of the highest mean",
            [EXPANDED, PEAK_FRONTIER, TIME, COST_RATIO].map(share).into(),
        )];
        charts.extend(growth(setup, course, heats));
        for (measure, [_, title, unit]) in MEASURES.into_iter().enumerate() {
            charts.push(bars(
                &format!("{title}: mean, lowest and highest"),
                unit,
                vec![series(title, &|row| row.means[measure])],
            ));
        }
        charts.push(bars(
            "Solved",
            "mazes",
            vec![series("Solved", &|row| Some(row.found.float().into()))],
        ));
        for (figure, [_, title, unit]) in
            Character::FIGURES.into_iter().enumerate().filter(|_| generators.len() > 1)
        {
            let places = Places::Named(generators.iter().map(|it| it.label().into()).collect());
            let means =
                generators.iter().map(|generator| mean_trait(course, heats, generator, figure));
            charts.push(Chart {
                title: format!("{title}, by generator"),
                place_unit: "Generator",
                unit,
                places,
                series: vec![Series::new(title, means)],
            });
        }
        let solvable =
            heats.iter().filter(|heat| heat.records.iter().any(Record::has_path)).count();
        let mut findings = findings(&rows, solvable, heats.len());
        if course.recipes().iter().any(|recipe| {
            recipe.loops.0 == 0
                && recipe.generator.takes_any_shape()
                && recipe.generator != Generator::EMPTY
        }) {
            findings.push(("No loops", "A perfect maze has only one path, so raise Loops and Mud to tell the solvers apart.".into()));
        }
        Self { rows, charts, findings }
    }
}

fn growth(setup: &Setup, course: &Course, heats: &[Heat]) -> Option<Chart> {
    let recipes = course.recipes();
    let cells = |maze: usize| recipes[maze % recipes.len()].size.cells();
    let mut sizes: Vec<usize> = (0..recipes.len()).map(cells).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let line = |(entrant, label): (usize, &String)| {
        Series::new(
            label,
            sizes.iter().map(|&size| mean(heats, entrant, EXPANDED, &|maze| cells(maze) == size)),
        )
    };
    (sizes.len() > 1).then(|| Chart {
        title: "Growth with the size of the maze".into(),
        place_unit: "Cells",
        unit: "mean nodes expanded",
        places: Places::Along(sizes.iter().map(|size| size.float()).collect()),
        series: setup.labels().iter().enumerate().map(line).collect(),
    })
}
