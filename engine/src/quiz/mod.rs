//! Questions on what an algorithm does next, with a score and an answer key.

mod key;

pub use key::answer_key;

use itertools::Itertools;

use crate::error::refuse;
use crate::maze::Cell;
use crate::random::fingerprint;
use crate::session::Session;
use crate::stepping::{Chore, Command, Deadline, Grain, Program, Run, Task, breathe, done, slice};
use crate::{Error, Result};

/// Questions come from this many lines at the start of a run.
const LINES_SEARCHED: u64 = 20_000;

#[derive(Clone, Debug)]
pub struct Question {
    /// Counted in lines. The next step shows the answer.
    pub step: u64,
    pub prompt: String,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub label: String,
    /// A tap on it gives this answer.
    pub cell: Option<Cell>,
    /// Whether it has a button.
    pub is_offered: bool,
    pub is_right: bool,
    /// Stars mark what to stress.
    pub reason: String,
}

/// Finds the questions, which on a large board may take many frames.
pub type Asking = Task<'static, Result<Vec<Question>>>;

/// `pose` sees the run before and after each line.
pub(crate) fn ask<G: Program + 'static>(
    program: G,
    count: usize,
    mut pose: impl FnMut(&G, &Run<G::State>, &Run<G::State>) -> Option<(String, Vec<Answer>)> + 'static,
) -> Asking {
    Box::pin(async move {
        let (mut before, mut after, mut questions) = (program.start(), program.start(), Vec::new());
        for step in 0..LINES_SEARCHED {
            if after.is_finished() || questions.len() == count {
                break;
            }
            while !(before.reach(Grain::Line, step, slice())
                && after.reach(Grain::Line, step + 1, slice()))
            {
                breathe().await;
            }
            let posed = pose(&program, &before, &after);
            questions.extend(posed.map(|(prompt, answers)| Question { step, prompt, answers }));
            breathe().await;
        }
        if questions.is_empty() {
            refuse!(
                "This run never has a choice to ask about. Try another seed, or other settings."
            );
        }
        Ok(questions)
    })
}

pub(crate) fn refusal(why: &str) -> Asking {
    done(Err(Error(why.into())))
}

/// A student's way through the questions.
pub struct Quiz {
    /// The link that they are about.
    problem: String,
    /// The [`Self::progress`] of a page before, for the first problem that comes.
    pub inherited: String,
    asking: Option<Chore<Result<Vec<Question>>>>,
    pub questions: Result<Vec<Question>>,
    /// The one on show, which is past the last when all is done.
    pub place: usize,
    given: Vec<usize>,
}

impl Default for Quiz {
    fn default() -> Self {
        Self {
            problem: String::new(),
            inherited: String::new(),
            asking: None,
            questions: Err(Error("Getting ready…".into())),
            place: 0,
            given: Vec::new(),
        }
    }
}

impl Quiz {
    /// Starts again if the session has moved on to another problem.
    pub fn follow(&mut self, session: &mut dyn Session, count: usize, deadline: Deadline) {
        let Some(mut pairs) = session.pairs() else { return };
        pairs.take("step");
        pairs.take("by");
        pairs.put("questions", count.to_string());
        let problem = pairs.link();
        if problem != self.problem {
            *self = Self {
                problem,
                inherited: std::mem::take(&mut self.inherited),
                asking: Some(Chore::new(session.questions(count))),
                ..Self::default()
            };
        }
        if let Some(questions) =
            self.asking.take_if(|it| it.work(deadline)).and_then(|it| it.outcome)
        {
            self.questions = questions;
            self.inherit();
            self.show(session);
        }
    }

    /// The problem's fingerprint, the place and the answers, to outlast a reload.
    #[must_use]
    pub fn progress(&self) -> String {
        format!("{} {} {}", self.fingerprint(), self.place, self.given.iter().join(" "))
    }

    fn inherit(&mut self) {
        let progress = std::mem::take(&mut self.inherited);
        if let Some(numbers) = progress.strip_prefix(&self.fingerprint()) {
            let mut numbers = numbers.split(' ').filter_map(|number| number.parse().ok());
            (self.place, self.given) = (numbers.next().unwrap_or(0), numbers.collect());
        }
    }

    fn fingerprint(&self) -> String {
        format!("{:016x}", fingerprint(self.problem.bytes()))
    }

    #[must_use]
    pub fn is_busy(&self) -> bool {
        self.asking.is_some()
    }

    #[must_use]
    pub fn question(&self) -> Option<&Question> {
        self.questions.as_ref().ok()?.get(self.place)
    }

    /// The answer that was given to the question on show.
    #[must_use]
    pub fn given(&self) -> Option<&Answer> {
        self.question()?.answers.get(*self.given.get(self.place)?)
    }

    /// How many were right, of how many answered, of how many in all.
    #[must_use]
    pub fn score(&self) -> [usize; 3] {
        let questions = self.questions.as_deref().unwrap_or_default();
        let right = questions.iter().zip(&self.given).filter(|&(question, &given)| {
            question.answers.get(given).is_some_and(|it| it.is_right)
        });
        [right.count(), self.given.len(), questions.len()]
    }

    /// Only the first answer counts.
    pub fn answer(&mut self, answer: usize, session: &mut dyn Session) {
        if self.given().is_none() && self.question().is_some_and(|it| answer < it.answers.len()) {
            self.given.push(answer);
            self.show(session);
        }
    }

    /// A cell can stand for several answers, with different keys held. A right one is taken.
    pub fn tap(&mut self, cell: Cell, session: &mut dyn Session) {
        let answers = self.question().map_or(&[][..], |question| &question.answers);
        let there = (0..answers.len()).filter(|&it| answers[it].cell == Some(cell));
        if let Some(answer) = there.max_by_key(|&it| answers[it].is_right) {
            self.answer(answer, session);
        }
    }

    /// A question that is skipped counts as wrong.
    pub fn go_on(&mut self, session: &mut dyn Session) {
        self.given.resize(self.place + 1, usize::MAX);
        self.place = self.given.len();
        self.show(session);
    }

    fn show(&self, session: &mut dyn Session) {
        if let Some(question) = self.question() {
            session.command(Command::By(Grain::Line));
            session.command(Command::Seek(question.step + u64::from(self.given().is_some())));
        }
    }
}
