//! `queens regions check`, `explain` and `grade`: the answers that are in words.

use super::input::Puzzles;
use super::print::AnswerFormat;
use crate::failure::{Failure, Outcome};
use crate::json;
use clap::Args;
use queens::{Regions, Rule, Step};
use std::io::{self, Write};

#[derive(Args)]
struct Question {
    /// How to print the answer
    #[arg(long, default_value = "text", ignore_case = true)]
    format: AnswerFormat,
    #[command(flatten)]
    puzzles: Puzzles,
}

struct Answer {
    lines: Vec<String>,
    json: String,
    /// What is wrong with the puzzle or its game, if anything. The exit status is then 1.
    fault: Option<&'static str>,
}

impl Question {
    fn ask(&self, mut answer: impl FnMut(&Regions) -> Outcome<Answer>) -> Outcome {
        let is_json = self.format == AnswerFormat::Json;
        let mut faulty = 0;
        let mut last_fault = None;
        let printed = self.puzzles.answer(is_json, |puzzle| {
            let answer = answer(puzzle)?;
            faulty += u64::from(answer.fault.is_some());
            last_fault = answer.fault.or(last_fault);
            let text = match is_json {
                true => answer.json,
                false => answer
                    .lines
                    .join(if self.puzzles.each { " " } else { "\n" }),
            };
            Ok(writeln!(io::stdout(), "{text}")?)
        });
        let verdict = last_fault.map_or(Ok(()), |fault| match self.puzzles.each {
            true => Err(Failure::Check(format!(
                "in {faulty} of the puzzles, {fault}"
            ))),
            false => Err(Failure::Check(fault.into())),
        });
        Failure::first_of(printed, verdict)
    }

    fn json_of(&self, steps: &[Step]) -> String {
        json::array(steps.iter().map(|step| step.json(self.puzzles.origin)))
    }
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    question: Question,
}

impl Check {
    pub fn run(self) -> Outcome {
        self.question.ask(|puzzle| {
            let faults = puzzle.check()?;
            let placed = puzzle.stars_placed();
            let wanted = puzzle.size() * puzzle.stars();
            let is_ok = faults.is_empty();
            let is_solved = is_ok && placed == wanted;
            let lines = match is_ok {
                true if is_solved => vec!["ok".into()],
                true => vec![format!("ok so far: {placed} of {wanted} stars")],
                false => Vec::from_iter(faults.iter().map(|fault| fault.sentence.clone())),
            };
            let faults = self.question.json_of(&faults);
            Ok(Answer {
                lines,
                json: format!(r#"{{"ok":{is_ok},"solved":{is_solved},"faults":{faults}}}"#),
                fault: (!is_ok).then_some("the game breaks the rules"),
            })
        })
    }
}

#[derive(Args)]
pub struct Explain {
    /// Give one hint for the game in progress, or name its mistake
    #[arg(long, alias = "hint")]
    next: bool,
    #[command(flatten)]
    question: Question,
}

impl Explain {
    pub fn run(self) -> Outcome {
        self.question.ask(|puzzle| {
            let steps = match self.next {
                true => Vec::from_iter(puzzle.hint()?),
                false => puzzle.explain()?,
            };
            let line = |(number, step): (u32, &Step)| {
                format!("{number}. [{}] {}", step.rule.name(), step.sentence)
            };
            let mut lines = Vec::from_iter((1..).zip(&steps).map(line));
            if lines.is_empty() {
                lines.push("The puzzle is solved.".into());
            }
            let is_mistake =
                |step: &Step| step.rule.grade().is_none() && step.rule != Rule::SeveralSolutions;
            Ok(Answer {
                lines,
                json: self.question.json_of(&steps),
                fault: steps
                    .iter()
                    .any(is_mistake)
                    .then_some("the game has a mistake"),
            })
        })
    }
}

#[derive(Args)]
pub struct Grade {
    #[command(flatten)]
    question: Question,
}

impl Grade {
    pub fn run(self) -> Outcome {
        self.question.ask(|puzzle| {
            let hardest = puzzle.hardest_rule()?;
            let rule = hardest.name();
            Ok(match hardest.grade().map(queens::Grade::name) {
                Some(grade) => Answer {
                    lines: vec![format!("{grade} {rule}")],
                    json: format!(r#"{{"grade":"{grade}","rule":"{rule}"}}"#),
                    fault: None,
                },
                None => Answer {
                    lines: vec!["several solutions".into()],
                    json: format!(r#"{{"grade":null,"rule":"{rule}"}}"#),
                    fault: Some(
                        "there are several solutions, so there is no grade; solve --two shows two",
                    ),
                },
            })
        })
    }
}
