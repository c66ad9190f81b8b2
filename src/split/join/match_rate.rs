//! Choosing between the medium and the sparse tally, by testing a sample of a join's pairs.
//!
//! Both take the same pivot. The sparse one pays for each match, and the medium one for each pivot
//! placement and streamed class. How many matches there are depends on how far apart the rows lie,
//! and differs tenfold between the joins of one pivot. The sample costs about a hundredth of a join.

use super::matches::Lookups;
use super::slices::Slices;
use super::stream::Octets;
use crate::simd::{MAX_WORDS, Register};

/// The two tallies cost the same when one pivot placement in so many has a match in a given class.
const BREAK_EVEN: usize = 40;

/// One vector in so many is sampled, but no more than so many in all.
const VECTOR_STEP: usize = 16;
const MOST_VECTORS: usize = 64;
/// Each is tested against as many octets as so many classes have.
const CLASSES_PER_VECTOR: usize = 4;

/// Whether the sparse tally should be the faster. `lookups` must be prepared for this join, whose
/// streamed placements have one word.
#[inline(always)]
pub(super) fn has_few_matches<R: Register>(
    pivot: &Slices,
    stream: Octets<'_>,
    lookups: &mut Lookups,
) -> bool {
    let vector_step = VECTOR_STEP.max(pivot.len() / MOST_VECTORS);
    let octet_step = (stream.classes_spanned() / CLASSES_PER_VECTOR).max(1);
    let mut placements = 0;
    let mut matches = 0;
    for (turn, vector) in (0..pivot.len()).step_by(vector_step).enumerate() {
        let planes = pivot.planes(vector);
        lookups.fill::<R>(planes);
        placements += sum_of_lanes(pivot.occupied_plane().read::<R>(planes).count_ones32());

        let mut by_word = R::zero();
        let octets = stream.words[0].iter().skip(turn % octet_step);
        for word in octets.step_by(octet_step).flat_map(|octet| &octet.0) {
            let matching: R = match lookups.in_use {
                3 => lookups.matcher::<R, 3>().test([word]),
                _ => lookups.matcher::<R, 4>().test([word]),
            };
            by_word = by_word.add32(matching.count_ones32());
        }
        matches += sum_of_lanes(by_word);
    }
    // One octet in `octet_step` was tested, which stands for that share of the classes.
    let classes_sampled = stream.classes_spanned() / octet_step;
    matches * BREAK_EVEN < placements * classes_sampled
}

#[inline(always)]
fn sum_of_lanes<R: Register>(register: R) -> usize {
    let mut lanes = [0; MAX_WORDS];
    register.write(&mut lanes);
    lanes.iter().map(|&lane| lane as usize).sum()
}
