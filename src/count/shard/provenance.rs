//! What computed a shard, and at what cost. A shard that was resumed elsewhere has several answers.

use crate::error::Result;
use crate::memory::{self, Grow};
use crate::run::write_cpu_name;
use crate::simd::Backend;
use std::fmt::{self, Display};
use std::time::Duration;

/// A piece of text that needs no quoting in a checkpoint, in JSON or on a terminal: words of
/// printable ASCII without `"` or `\`, one space apart.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label(String);

impl Label {
    const MAX_BYTES: usize = 128;

    /// The nearest label to any text.
    pub(super) fn new(text: &str) -> Result<Self> {
        let is_plain = |letter: char| letter.is_ascii_graphic() && !matches!(letter, '"' | '\\');
        let words = text.split(|letter| !is_plain(letter));
        let mut label = String::new();
        label.try_reserve_exact(text.len().min(Self::MAX_BYTES))?;
        for word in words.filter(|word| !word.is_empty()) {
            let space = if label.is_empty() { "" } else { " " };
            if label.len() + space.len() + word.len() > Self::MAX_BYTES {
                break;
            }
            label.push_str(space);
            label.push_str(word);
        }
        Ok(Self(label))
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One release of the library on one kind of machine.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Platform {
    pub version: Label,
    pub instruction_set: Label,
    pub cpu: Label,
}

impl Platform {
    pub(super) fn here(backend: Backend) -> Result<Self> {
        let cpu = memory::to_string(fmt::from_fn(|f| write_cpu_name(f)))?;
        Ok(Self {
            version: Label::new(env!("CARGO_PKG_VERSION"))?,
            instruction_set: Label::new(backend.name())?,
            cpu: Label::new(&cpu)?,
        })
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            version: Label::new(&self.version.0)?,
            instruction_set: Label::new(&self.instruction_set.0)?,
            cpu: Label::new(&self.cpu.0)?,
        })
    }
}

/// An amount of work.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub steps: u64,
    /// That of all threads together.
    pub cpu_time: Duration,
}

impl Effort {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            steps: self.steps.saturating_add(other.steps),
            cpu_time: self.cpu_time.saturating_add(other.cpu_time),
        }
    }
}

/// A time as files and reports give it: seconds, with six decimals.
pub(super) struct Seconds(pub Duration);

impl Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:06}", self.0.as_secs(), self.0.subsec_micros())
    }
}

#[derive(Debug)]
pub(super) struct Contribution {
    pub platform: Platform,
    pub effort: Effort,
}

/// Each platform's contribution, in the order of their first work. The steps that a checkpoint of
/// format 1 had done are in none.
#[derive(Debug, Default)]
pub(super) struct Provenance(Vec<Contribution>);

impl Provenance {
    /// It keeps a checkpoint small. The work of any further platform goes unrecorded.
    pub(super) const MAX_PLATFORMS: usize = 1000;

    pub(super) fn add(&mut self, platform: &Platform, effort: Effort) -> Result<()> {
        if effort.steps == 0 {
            return Ok(());
        }
        if let Some(known) = self.0.iter_mut().find(|old| old.platform == *platform) {
            known.effort = known.effort.plus(effort);
        } else if self.0.len() < Self::MAX_PLATFORMS {
            let platform = platform.try_clone()?;
            self.0.try_push(Contribution { platform, effort })?;
        }
        Ok(())
    }

    pub(super) fn contributions(&self) -> &[Contribution] {
        &self.0
    }

    /// The work of all platforms together.
    pub(super) fn effort(&self) -> Effort {
        let efforts = self.0.iter().map(|contribution| contribution.effort);
        efforts.fold(Effort::default(), Effort::plus)
    }
}

#[cfg(test)]
mod tests {
    use super::Label;

    #[test]
    fn any_text_gives_a_plain_label_that_reads_back_as_itself() {
        let long = "word ".repeat(100);
        for (text, expected) in [
            ("  Xeon(R)  CPU\t@ 2.20GHz\n", "Xeon(R) CPU @ 2.20GHz"),
            ("a\"b\\c\u{1b}d™", "a b c d"),
            (&long, &long[..124]),
        ] {
            let label = Label::new(text).unwrap();
            assert_eq!(label.to_string(), expected);
            assert_eq!(Label::new(expected).unwrap(), label);
        }
    }
}
