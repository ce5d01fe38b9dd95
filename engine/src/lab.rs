//! The script interface and the worker: settings in, a result out, with no page.

use std::rc::Rc;

use serde::{Serialize, Serializer};

pub use crate::compare::lab::Report as CompareReport;
use crate::frame::Frame;
use crate::number::Count;
pub use crate::playground::lab::{Line, Report as MazeReport};
pub use crate::queens::lab::{Board as QueensBoard, Report as QueensReport};
use crate::quiz::answer_key;
pub use crate::robot::lab::Report as RobotReport;
use crate::session::{NoStorage, Session};
use crate::settings::{Pairs, Settings};
pub use crate::sokoban::lab::Report as SokobanReport;
use crate::stepping::{Clock, unbroken};
use crate::view::View;
use crate::{Result, compare, playground, queens, robot, sokoban};

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Report {
    Maze(MazeReport),
    Compare(CompareReport),
    Robot(RobotReport),
    Sokoban(SokobanReport),
    Queens(QueensReport),
    AnswerKey { text: String },
}

impl Report {
    /// Settings for its link that only the run could tell: where it ended.
    #[must_use]
    pub fn ending(&self) -> Pairs {
        let limit = match self {
            Self::Sokoban(report) => Some(("budget", report.budget)),
            Self::Queens(report) => report.board.as_ref().map(|board| ("stop", board.stop)),
            _ => None,
        };
        let mut pairs = Pairs::default();
        if let Some((name, Some(count))) = limit {
            pairs.put(name, count.to_string());
        }
        pairs
    }
}

/// # Errors
/// If a setting or a file is faulty, or the algorithm does not apply.
pub fn run(pairs: Pairs, clock: Clock) -> Result<Report> {
    let (view, frame, mut pairs) = route(pairs)?;
    if let Some(students) = take_students(&mut pairs) {
        let key = unbroken(answer_key(pairs, frame, students, String::new(), clock));
        return key.map(|text| Report::AnswerKey { text });
    }
    match view {
        View::Maze => playground::lab::run(pairs).map(Report::Maze),
        View::Compare => compare::lab::run(pairs, clock).map(Report::Compare),
        View::Robot => robot::lab::run(pairs).map(Report::Robot),
        View::Sokoban => sokoban::lab::run(pairs, clock).map(Report::Sokoban),
        View::Queens => queens::lab::run(pairs, clock).map(Report::Queens),
    }
}

/// The fragment that opens the same run in the page.
///
/// # Errors
/// If a setting or a file is faulty.
pub fn link(pairs: Pairs) -> Result<String> {
    let (view, frame, mut pairs) = route(pairs)?;
    take_students(&mut pairs);
    let pairs = match view {
        View::Maze => playground::lab::link(pairs),
        View::Compare => compare::lab::link(pairs),
        View::Robot => robot::lab::link(pairs),
        View::Sokoban => sokoban::lab::link(pairs),
        View::Queens => queens::lab::link(pairs),
    };
    Ok(frame.added_to(pairs?).link())
}

/// Does a session's job, and sends it messages on the way.
pub fn work(job: &str, clock: Clock, send: &dyn Fn(&[u8])) {
    fn tell<T: Serialize>(send: &dyn Fn(&[u8]), news: std::result::Result<&T, &str>) {
        send(&postcard::to_vec(&news).unwrap_or_default());
    }
    let outcome = Pairs::from_link(job).and_then(route).and_then(|(view, _, pairs)| match view {
        View::Maze => Ok(()),
        View::Compare => compare::lab::work(pairs, clock, &mut |news| tell(send, Ok(&news))),
        View::Robot => robot::lab::work(pairs, &mut |news| tell(send, Ok(&news))),
        View::Sokoban => sokoban::lab::work(pairs, clock, &mut |news| tell(send, Ok(&news))),
        View::Queens => queens::lab::work(pairs, clock, &mut |news| tell(send, Ok(&news))),
    });
    if let Err(why) = outcome {
        tell::<()>(send, Err(&why.0));
    }
}

/// Their seeds, if an answer key is asked for.
fn take_students(pairs: &mut Pairs) -> Option<String> {
    pairs.get("export").filter(|export| export.trim().eq_ignore_ascii_case("key"))?;
    pairs.take("export");
    Some(pairs.take("students").unwrap_or_default())
}

/// A saved `file` names its view. Where no maze is laid over it, it stands for its settings.
fn route(mut pairs: Pairs) -> Result<(View, Frame, Pairs)> {
    if let Some(saved) = pairs.get("file").map(Pairs::from_saved).transpose()?.flatten() {
        match View::of(&saved)? {
            view @ (View::Maze | View::Robot) => pairs.fill_from(view.pairs()),
            View::Compare | View::Sokoban | View::Queens => {
                pairs.take("file");
                pairs.fill_from(saved);
            }
        }
    }
    let (view, frame) = (View::of(&pairs)?, Frame::take(&mut pairs)?);
    if !frame.locks.0.is_empty() {
        frame.check_locks(&*fresh_session(view))?;
    }
    Ok((view, frame, pairs))
}

fn fresh_session(view: View) -> Box<dyn Session> {
    match view {
        View::Maze => Box::<playground::Playground>::default(),
        View::Compare => Box::<compare::stadium::Stadium>::default(),
        View::Robot => Box::<robot::arena::Arena>::default(),
        View::Sokoban => Box::new(sokoban::warehouse::Warehouse::new(Rc::new(NoStorage))),
        View::Queens => Box::<queens::salon::Salon>::default(),
    }
}

/// A path as pairs of 32-bit numbers, which `lab.js` turns into arrays ten times sooner than serde can.
#[expect(clippy::ref_option, reason = "serde gives the field by reference")]
pub(crate) fn flatten<S: Serializer>(
    path: &Option<Vec<(usize, usize)>>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    let Some(path) = path else { return serializer.serialize_none() };
    let words = |&(x, y): &(usize, usize)| (y.wide() << 32 | x.wide()).to_le_bytes();
    serializer.serialize_bytes(path.iter().map(words).collect::<Vec<_>>().as_flattened())
}
