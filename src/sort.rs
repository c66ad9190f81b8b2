//! A sort for lists of up to some thousands of items, or whose time does not matter.
//!
//! The standard library's is faster on long lists, but is compiled to 7 KB for each type and key that
//! it is used with. This is Shell's method: insertion sort of every `gap`-th item, with ever smaller
//! gaps. It takes O(len^1.5) at worst, and allocates nothing.

/// Up to so many items are sorted by plain insertion.
const FEW: usize = 20;

/// Items with equal keys end in an order that is the same on every machine.
pub(crate) fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut gap = 1;
    while gap * FEW < items.len() {
        gap = 3 * gap + 1;
    }
    while gap > 0 {
        for mut at in gap..items.len() {
            while at >= gap && key(&items[at]) < key(&items[at - gap]) {
                items.swap(at, at - gap);
                at -= gap;
            }
        }
        gap /= 3;
    }
}

#[test]
fn agrees_with_the_standard_sort() {
    let mut random = fastrand::Rng::with_seed(1);
    for len in (0..100).chain([300]) {
        let mut items = Vec::from_iter((0..len).map(|_| random.u8(..50)));
        let mut expected = items.clone();
        expected.sort_unstable();
        sort_by_key(&mut items, |&item| item);
        assert_eq!(items, expected);
    }
}
