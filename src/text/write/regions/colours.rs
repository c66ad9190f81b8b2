//! A colour for each region. Neighbours get different *shades*, or levels of lightness, so they
//! differ in grey and to the colour-blind too. Within a shade, regions get different hues.
//!
//! This is graph colouring in smallest-last order, which needs at most six shades for a flat map.
//! Regions in pieces can need more; then some neighbours differ in hue alone. O(n²).

use crate::board::LineSet;
use crate::regions::Regions;
use crate::square::Square;

const MAX_REGIONS: usize = Regions::MAX_SIZE as usize;

/// Each row is a shade. Their lightness in CIELAB is 95, 87, 79, 71, 63 and 55, and within 2.4 of
/// that to an eye without red or green cones.
const PALETTE: [[u32; 8]; 6] = [
    [
        0xfef1b7, 0xd2f7fe, 0xd1fccb, 0xffebfb, 0xfeeee3, 0xe9f1ff, 0xb6fff0, 0xffeded,
    ],
    [
        0xa9e9b9, 0xffd1ae, 0x9fe4fd, 0xeecfff, 0xe6db9a, 0xfeced2, 0x92e9e2, 0xcdd9ff,
    ],
    [
        0x8bcafa, 0xedb8a7, 0xb0ce89, 0xf7afd4, 0x7ed2cc, 0xe6bd7e, 0xc8bbfe, 0x7ed5aa,
    ],
    [
        0xd8a0a2, 0xa9a7f0, 0x58bfa1, 0xd5a577, 0x72b6d8, 0xe097cc, 0x99b871, 0x68bac2,
    ],
    [
        0x5aa3b1, 0xbd86c0, 0xc08e75, 0x71a56c, 0x6f9adb, 0xc48992, 0xa99854, 0x42a897,
    ],
    [
        0x6883bd, 0xab776f, 0x47926f, 0xae7097, 0x438ca8, 0x9b8048, 0x9478b1, 0x3b908f,
    ],
];
/// The darker shades are used only where these will not do.
const LIGHT_SHADES: usize = 4;

type RegionSet = LineSet<u32>;

impl Regions {
    /// A colour for each region, as `0xRRGGBB`, on which black is legible. Those of neighbours differ
    /// in lightness. Entries past the last region are 0.
    pub fn colours(&self) -> [u32; MAX_REGIONS] {
        let neighbours = neighbours(self);
        let mut in_shade = [RegionSet::EMPTY; PALETTE.len()];
        let mut colours = [0; MAX_REGIONS];
        let n = self.size() as usize;
        for &region in &smallest_last(&neighbours, n)[..n] {
            let drawback = |&shade: &usize| {
                let clashes = (in_shade[shade] & neighbours[region]).len();
                let darkness = shade.saturating_sub(LIGHT_SHADES - 1);
                let repeats_a_hue = in_shade[shade].len() >= PALETTE[shade].len();
                (clashes, repeats_a_hue, darkness, in_shade[shade].len())
            };
            let shade = (0..PALETTE.len()).min_by_key(drawback).unwrap_or(0);
            let hues = PALETTE[shade];
            colours[region] = hues[in_shade[shade].len() % hues.len()];
            in_shade[shade] = in_shade[shade].with(region);
        }
        colours
    }
}

/// For each region, those that share a side with it.
fn neighbours(puzzle: &Regions) -> [RegionSet; MAX_REGIONS] {
    let mut neighbours = [RegionSet::EMPTY; MAX_REGIONS];
    for square @ Square { row, col } in puzzle.squares() {
        for next in [Square::new(row, col + 1), Square::new(row + 1, col)] {
            if let Some((own, other)) = puzzle.region(square).zip(puzzle.region(next)) {
                let [own, other] = [own as usize, other as usize];
                neighbours[own] = neighbours[own].with(other);
                neighbours[other] = neighbours[other].with(own);
            }
        }
    }
    neighbours
}

/// An order in which each region has as few neighbours before it as can be.
fn smallest_last(neighbours: &[RegionSet; MAX_REGIONS], n: usize) -> [usize; MAX_REGIONS] {
    let mut order = [0; MAX_REGIONS];
    let mut left = RegionSet::below(n);
    for place in order[..n].iter_mut().rev() {
        let degree = |&region: &usize| (neighbours[region] & left.without(region)).len();
        *place = left.iter().min_by_key(degree).unwrap_or(0);
        left = left.without(*place);
    }
    order
}
