//! Lines of columns, written from a table with no branch on the length of a number.

use super::{CHUNK, reserve};
use std::io::{self, Write};

/// The longest word: three digits and a space.
const WORD_BYTES: usize = 4;

pub(super) static FROM_ZERO: ColumnWords = ColumnWords::counting_from(0);
pub(super) static FROM_ONE: ColumnWords = ColumnWords::counting_from(1);

/// A number in decimal, with a space after it.
#[derive(Clone, Copy)]
struct Word {
    bytes: [u8; WORD_BYTES],
    len: u8,
}

impl Word {
    const fn of(number: usize) -> Self {
        let digits = if number < 10 {
            1
        } else {
            number.ilog10() as usize + 1
        };
        let mut bytes = [b' '; WORD_BYTES];
        let mut place = digits;
        let mut rest = number;
        while place > 0 {
            place -= 1;
            bytes[place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        Self {
            bytes,
            len: digits as u8 + 1,
        }
    }
}

/// The word for each column that a byte can hold.
pub(super) struct ColumnWords([Word; 256]);

impl ColumnWords {
    const fn counting_from(origin: usize) -> Self {
        let mut words = [Word::of(0); 256];
        let mut col = 0;
        while col < words.len() {
            words[col] = Word::of(col + origin);
            col += 1;
        }
        Self(words)
    }

    /// Stores four bytes for every column, and steps on by as many as its word takes.
    pub(super) fn write(
        &self,
        n: usize,
        placements: &[u8],
        room: &mut Vec<u8>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let columns_at_once = CHUNK / (3 * n) * n;
        reserve(room, WORD_BYTES * columns_at_once)?;
        room.resize(WORD_BYTES * columns_at_once, 0);
        let text = &mut room[..];
        for run in placements.chunks(columns_at_once) {
            let mut len = 0;
            for placement in run.chunks_exact(n) {
                for &col in placement {
                    let word = &self.0[usize::from(col)];
                    text[len..len + WORD_BYTES].copy_from_slice(&word.bytes);
                    len += usize::from(word.len);
                }
                text[len - 1] = b'\n';
            }
            out.write_all(&text[..len])?;
        }
        Ok(())
    }
}
