//! The boards, each family at several sizes.

use crate::families::{banded, blocked, blocked_where, confined, excluded, planted, thinned};
use crate::naive::Puzzle;
use fastrand::Rng;
use queens::{Diagonal, Square};

#[derive(Clone, Copy)]
pub enum Kind {
    Impossible,
    FewSolutions,
    ManySolutions,
    /// Too large to count, and constrained only here and there.
    NearlyEmpty,
}

pub struct Named {
    pub name: String,
    pub kind: Kind,
    pub puzzle: Puzzle,
}

pub fn all() -> Vec<Named> {
    let rng = &mut Rng::with_seed(1);
    let mut boards = Vec::new();
    let mut add = |kind, what: &str, puzzle: Puzzle| {
        let name = format!("n = {}, {what}", puzzle.n);
        boards.push(Named { name, kind, puzzle });
    };

    let kind = Kind::Impossible;
    for n in [18, 32, 64, 1000] {
        add(
            kind,
            "a column blocked",
            blocked_where(n, |at| at.col == n / 2),
        );
        let is_white = |at: Square| (at.row + at.col).is_multiple_of(2);
        add(kind, "one colour open", blocked_where(n, is_white));
        add(
            kind,
            "16 rows confined to 15 columns",
            confined(n, n - 16..n, 0..15),
        );
        add(
            kind,
            "3 rows confined to 3 columns",
            confined(n, n - 3..n, 5..8),
        );
        add(kind, "7 rows confined to 7 columns of one colour", {
            let is_theirs = |at: Square| at.col < 7 && is_white(at);
            blocked_where(n, |at| at.row >= n - 7 && !is_theirs(at))
        });
        let diagonals = Vec::from_iter((n / 2..3 * n / 2).map(Diagonal::Rising));
        add(
            kind,
            "the long rising diagonals excluded",
            Puzzle {
                diagonals,
                ..Puzzle::empty(n)
            },
        );
    }
    add(kind, "all but 230 squares blocked", blocked(40, 230, rng));
    add(kind, "24 diagonals excluded", excluded(19, 24, rng));
    add(
        kind,
        "a band of 15 diagonals excluded",
        banded(31, 15, true),
    );

    let kind = Kind::FewSolutions;
    for (n, open) in [(24, 130), (31, 220), (40, 230), (48, 290), (64, 380)] {
        add(
            kind,
            &format!("a solution among {open} squares"),
            planted(n, open, rng),
        );
    }
    for (n, free) in [(30, 15), (60, 19), (1000, 27)] {
        add(
            kind,
            &format!("a solution less {free} queens"),
            thinned(n, free, rng),
        );
    }
    for n in [24, 32, 64] {
        let given = thinned(n, 14, rng);
        let is_beside = |at: Square| {
            let in_her_row = |queen: &Square| queen.row == at.row && *queen != at;
            given.queens.iter().any(in_her_row)
        };
        add(
            kind,
            "all but 14 rows with one square",
            blocked_where(n, is_beside),
        );
    }

    let kind = Kind::ManySolutions;
    for n in [20, 32, 48, 64] {
        add(kind, "empty", Puzzle::empty(n));
        let is_blocked = |at: Square| at == Square::new(3, 5);
        add(kind, "one square blocked", blocked_where(n, is_blocked));
    }
    for n in [30, 60] {
        add(
            kind,
            "half the squares blocked",
            blocked(n, (n * n / 2) as usize, rng),
        );
        add(
            kind,
            "8 rows confined to 8 columns",
            confined(n, n - 8..n, n / 2..n / 2 + 8),
        );
    }
    for (n, width) in [(32, 9), (41, 11), (64, 13), (64, 19)] {
        add(
            kind,
            &format!("a band of {width} diagonals excluded"),
            banded(n, width, n % 2 == 1),
        );
    }
    for (n, count) in [(40, 20), (64, 37)] {
        add(
            kind,
            &format!("{count} diagonals excluded"),
            excluded(n, count, rng),
        );
    }
    for n in [20, 64] {
        let is_closed = |at: Square| [0, 4].contains(&at.col) && at.row % (n / 2) != 5 + at.col;
        add(
            kind,
            "two columns with two squares",
            blocked_where(n, is_closed),
        );
    }
    add(
        kind,
        "a corner blocked",
        blocked_where(28, |at| at.row < 12 && at.col < 12),
    );
    add(kind, "a solution less 60 queens", thinned(200, 60, rng));

    let kind = Kind::NearlyEmpty;
    for n in [60, 400] {
        let is_closed = |at: Square| [3, 9].contains(&at.row) && ![5, 50].contains(&at.col);
        add(
            kind,
            "2 rows confined to 2 columns",
            blocked_where(n, is_closed),
        );
        add(
            kind,
            "2 rows confined to 3 columns",
            confined(n, 20..22, 30..33),
        );
        add(
            kind,
            "8 rows confined to 8 columns",
            confined(n, 20..28, 30..38),
        );
        add(
            kind,
            "4 rows confined to 5 columns",
            confined(n, 20..24, 30..35),
        );
    }
    boards
}
