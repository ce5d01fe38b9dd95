use engine::compare::Sorting;
use engine::compare::stadium::{Activity, Stadium, Study};
use engine::lab::{self, CompareReport, Report};
use engine::number::Count;
use engine::session::Session;
use engine::settings::Pairs;
use engine::view::View;
use itertools::{Itertools, iproduct};

use crate::support::{assert_says, link_of, on_grid, open_files, pairs, run, settle, try_run};

fn experiment(pairs: Pairs) -> engine::Result<CompareReport> {
    match lab::run(pairs, || 0.0)? {
        Report::Compare(report) => Ok(report),
        other => panic!("{other:?}"),
    }
}

fn open(link: &str) -> Stadium {
    let mut stadium = Stadium::default();
    stadium.open_link(pairs(&format!("view=compare&{link}"))).unwrap();
    settle(&mut stadium);
    stadium
}

fn study(stadium: &mut Stadium) -> &mut Study {
    let Activity::Studying(study) = &mut stadium.activity else { panic!("no experiment") };
    study
}

#[test]
fn the_means_are_those_of_the_same_mazes_run_one_by_one() {
    let board = "loops=60&mud=20&keys=1&moves=8";
    let entrants = ["dfs", "bi-bfs", "greedy", "astar:weight=3", "beam:width=2:order=wsen"];
    let link = format!(
        "view=compare&seed=s&mazes=5&sizes=9x7,12x12&gens=prim,backtracker&{board}&solvers={}",
        entrants.join(",")
    );
    let rows = experiment(pairs(&link)).unwrap().rows;
    for (entrant, row) in entrants.iter().zip(&rows) {
        let alone = |(generator, size, maze)| {
            let with = |solver: &str| {
                run(&format!("{board}&gen={generator}&size={size}&seed=s-{maze}&solver={solver}"))
                    .search
                    .unwrap()
            };
            let (own, best) = (with(&entrant.replace(':', "&")), with("ucs").cost.unwrap());
            let counts =
                [own.expanded, own.generated, own.peak_frontier.wide()].map(|it| Some(it.float()));
            [
                &counts[..],
                &[None, own.steps.map(Count::float), own.cost, own.cost.map(|it| it / best)],
            ]
            .concat()
        };
        let runs =
            iproduct!(["prim", "backtracker"], ["9x7", "12x12"], 1..=5).map(alone).collect_vec();
        for measure in [0, 1, 2, 4, 5, 6] {
            let values = runs.iter().filter_map(|it| it[measure]).collect_vec();
            let mean = values.iter().sum::<f64>() / values.len().float();
            assert!(
                (row.means[measure].unwrap().value - mean).abs() < 1e-9,
                "{entrant}, measure {measure}"
            );
        }
        assert_eq!(row.found, runs.iter().filter(|it| it[5].is_some()).count());
    }
    assert!(rows[4].gave_up > 0);
}

#[test]
fn a_solver_that_gave_up_is_not_ranked() {
    let mut stadium = open("solvers=beam:width=1,bfs,astar&loops=20");
    let findings = &study(&mut stadium).results.findings;
    assert_says(&findings[0].1, "A*, with a mean");
    assert_eq!(
        findings.iter().filter(|it| it.1.contains("Beam")).map(|it| it.0).collect_vec(),
        ["Not ranked"]
    );
}

#[test]
fn each_run_opens_in_the_maze_view_with_the_same_count() {
    let mut own = on_grid("S..#./.#.../...#G", "view=compare&solvers=bfs,greedy");
    own.put("scenarios", "version 1\n0 m 5 3 0 0 2 2 4\n0 m 5 3 4 0 0 2 6\n");
    let own = lab::link(own).unwrap().replace("#v=1&view=compare&", "");
    for link in ["solvers=bfs,astar:weight=4&mazes=3&sizes=6x6,9x9&keys=2&mud=30", &own] {
        let mut stadium = open(link);
        study(&mut stadium).sort(1, Sorting { column: 3, is_descending: true, page: 0 });
        let rows = study(&mut stadium).tables[1].rows.clone();
        let expanded =
            |run| try_run(stadium.link_to_run(run).unwrap()).unwrap().search.unwrap().expanded;
        assert!(
            rows.len() >= 4 && rows.iter().map(|row| expanded(row.0)).is_sorted_by(|a, b| a >= b)
        );
        assert!(rows.iter().all(|(run, cells)| cells[3] == expanded(*run).grouped()));
    }
}

#[test]
fn opened_mazes_travel_in_the_link_and_their_names_stay_text() {
    let mut stadium = Stadium::default();
    open_files(&mut stadium, View::Compare, &[("=1+1", "S..G"), ("a, \"b\"", "S#G")]).unwrap();
    let csv = experiment(pairs(&(link_of(&stadium) + "&export=runs"))).unwrap().text.unwrap();
    let lines = csv.lines().collect_vec();
    assert_eq!(lines[1], "'=1+1,bfs,found,3,4,1,0,3,3,1");
    assert_eq!(lines[5], "\"a, \"\"b\"\"\",bfs,no-path,1,1,1,0,,,");
}

#[test]
fn a_race_goes_to_the_first_expansion_that_differs() {
    let link =
        lab::link(on_grid("S.../###./.../G...", "view=compare&mode=race&solvers=bfs,dfs&goal=0,3"))
            .unwrap();
    let mut stadium = open(&link.replace("#v=1&view=compare&", ""));
    stadium.seek_split();
    settle(&mut stadium);
    assert_eq!(stadium.timeline().unwrap().playback.step.0, 7);
    stadium.set("solvers", "bfs,bfs").unwrap();
    stadium.seek_split();
    assert_says(
        &stadium.work(0.0, engine::stepping::Deadline::NEVER).unwrap_err().0,
        "never differ",
    );
}

#[test]
fn faulty_experiments_are_refused() {
    let faults = [
        ("solvers=", "at least one"),
        ("solvers=bfs:width=2", "solvers cannot be"),
        ("mazes=100000&sizes=2x2,3x3", "limit of 100,000"),
        ("solvers=jps", "thin walls"),
    ];
    for (link, words) in faults {
        assert_says(&experiment(pairs(&format!("view=compare&{link}"))).unwrap_err().0, words);
    }
}
