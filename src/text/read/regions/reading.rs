//! Joins each puzzle with the stars and the size that are stated for it, and hands it over.

use crate::error::{Error, ErrorKind, Result};
use crate::regions::Regions;
use crate::text::read::lex::source::{Place, Source};
use crate::text::read::note::{Note, Remark};
use crate::text::read::options::Options;

/// A number that the text gives.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub value: u32,
    pub at: Place,
}

/// A puzzle as one form gives it.
pub(super) struct Found {
    pub puzzle: Regions,
    pub at: Place,
    /// What the form itself says, which outranks any title.
    pub stars: Option<Stated>,
}

impl Found {
    pub(super) fn new(source: Source<'_>, text: &str, puzzle: Regions) -> Self {
        Self {
            puzzle,
            at: source.place(text),
            stars: None,
        }
    }
}

/// A puzzle that is held back, as its game may follow.
struct Latest {
    found: Found,
    has_game: bool,
}

pub(in crate::text::read) type Visit<'v> = &'v mut dyn FnMut(Regions) -> Result<()>;

pub(super) struct Reading<'s, 'v> {
    pub source: Source<'s>,
    pub options: &'s Options,
    pub note: Note,
    takes_many: bool,
    visit: Visit<'v>,
    latest: Option<Latest>,
    puzzles: u64,
    /// What words have stated since the latest puzzle.
    stars: Option<Stated>,
    size: Option<Stated>,
    /// The stars of a header such as `10 10 2`, which is about one puzzle only.
    pub header_stars: Option<Stated>,
    /// What words stated earlier. It holds until others are stated.
    standing_stars: Option<Stated>,
}

impl<'s, 'v> Reading<'s, 'v> {
    pub(super) fn new(
        source: Source<'s>,
        options: &'s Options,
        takes_many: bool,
        visit: Visit<'v>,
    ) -> Self {
        Self {
            source,
            options,
            note: Note::default(),
            takes_many,
            visit,
            latest: None,
            puzzles: 0,
            stars: None,
            size: None,
            header_stars: None,
            standing_stars: None,
        }
    }

    pub(super) fn stated(&self, value: u32, text: &str) -> Stated {
        let at = self.source.place(text);
        Stated { value, at }
    }

    pub(super) fn pass_over(&mut self, text: &str) {
        self.note.passed_over(self.source, text);
    }

    pub(super) fn state_stars(&mut self, stars: Stated) -> Result<()> {
        self.agree("stars", self.stars, stars)?;
        self.stars = Some(stars);
        Ok(())
    }

    pub(super) fn state_size(&mut self, size: Stated) -> Result<()> {
        self.agree("rows", self.size, size)?;
        self.size = Some(size);
        Ok(())
    }

    /// Reads words whose number of stars is not to hold for later puzzles.
    pub(super) fn about_next_only(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let lasting = self.stars;
        read(self)?;
        self.header_stars = std::mem::replace(&mut self.stars, lasting).or(self.header_stars);
        Ok(())
    }

    /// Whether anything says how many stars the next puzzle has.
    pub(super) fn knows_stars(&self) -> bool {
        self.options.stars.is_some() || self.stars.or(self.standing_stars).is_some()
    }

    fn agree(&self, things: &str, earlier: Option<Stated>, later: Stated) -> Result<()> {
        match earlier {
            Some(earlier) if earlier.value != later.value => Err(self.source.error(
                later.at,
                format_args!(
                    "the number of {things} is {} here, and {} at {}",
                    later.value,
                    earlier.value,
                    self.source.location(earlier.at)
                ),
            )),
            _ => Ok(()),
        }
    }

    pub(super) fn latest(&self) -> Option<&Regions> {
        self.latest.as_ref().map(|latest| &latest.found.puzzle)
    }

    pub(super) fn puzzle_without_game(&mut self) -> Option<&mut Regions> {
        let latest = self.latest.as_mut().filter(|latest| !latest.has_game)?;
        Some(&mut latest.found.puzzle)
    }

    pub(super) fn end_game(&mut self) {
        if let Some(latest) = &mut self.latest {
            latest.has_game = true;
        }
    }

    pub(super) fn add(&mut self, mut found: Found) -> Result<()> {
        if self.puzzles > 0 && !self.takes_many {
            let several = "expected one puzzle, found a second here; --each reads several";
            return Err(self.source.error(found.at, format_args!("{several}")));
        }
        self.hand_over()?;
        self.check_size(&found)?;
        for stated in [self.header_stars.take(), self.stars].into_iter().flatten() {
            self.agree("stars", Some(stated), *found.stars.get_or_insert(stated))?;
        }
        self.standing_stars = self.stars.take().or(self.standing_stars);
        found.stars = found.stars.or(self.standing_stars);
        self.puzzles += 1;
        self.latest = Some(Latest {
            has_game: found.puzzle.has_game(),
            found,
        });
        Ok(())
    }

    fn check_size(&mut self, found: &Found) -> Result<()> {
        let size = Stated {
            value: found.puzzle.size(),
            at: found.at,
        };
        if let Some(asked) = self.options.size.filter(|&asked| asked != size.value) {
            let rows = size.value;
            let differs = format_args!("this puzzle has {rows} rows, and {asked} were asked for");
            return Err(self.source.error(size.at, differs));
        }
        let stated = self.size.take();
        self.agree("rows", stated, size)
    }

    fn hand_over(&mut self) -> Result<()> {
        let Some(Latest { found, .. }) = self.latest.take() else {
            return Ok(());
        };
        let mut puzzle = found.puzzle;
        match (self.options.stars, found.stars) {
            (Some(asked), stated) => {
                if stated.is_some_and(|stated| stated.value != asked) {
                    self.note.remark(Remark::StarsAreReplaced);
                }
                puzzle.set_stars(asked)?;
            }
            (None, Some(Stated { value, at })) => {
                let set = puzzle.set_stars(value);
                set.map_err(|error| located(self.source, at, error))?;
            }
            (None, None) => {}
        }
        (self.visit)(puzzle)
    }

    /// Hands over the last puzzle, and returns the note. Words below a lone puzzle are about it.
    pub(super) fn finish(mut self) -> Result<String> {
        let Some(mut latest) = self.latest.take() else {
            let wanted = "a region puzzle: a grid of letters, JSON or a puzz.link address";
            return Err(self.source.expected(wanted, self.source.text().trim()));
        };
        self.check_size(&latest.found)?;
        if let Some(stars) = self.header_stars.or(self.stars) {
            if self.puzzles > 1 && latest.found.stars.is_none() {
                let late = "the number of stars comes after the puzzles; put it above them";
                return Err(self.source.error(stars.at, format_args!("{late}")));
            }
            self.agree("stars", latest.found.stars, stars)?;
            latest.found.stars = Some(stars);
        }
        self.latest = Some(latest);
        self.hand_over()?;
        self.note.written(self.source)
    }
}

/// Makes a puzzle's own complaint one about a place in the text.
pub(super) fn located(source: Source<'_>, at: Place, error: Error) -> Error {
    match error.kind() {
        ErrorKind::InvalidArgument => source.error(at, format_args!("{}", error.cause())),
        _ => error,
    }
}
