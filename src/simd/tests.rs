//! Every operation gives the same bits on every back end.

use super::{Backend, Bits, Kernel, Vector};

struct Everything([Bits; 8]);

impl Kernel for Everything {
    type Output = Vec<(&'static str, Bits)>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let rows = self.0.each_ref().map(V::load);
        let ([a, b, c, ..], word) = (rows, self.0[3].0[0]);
        let (count, keep) = (word as u32 % 32, (word >> 8) as u8);
        let mut lanes = [0; 8];
        a.compress32(keep).store32(&mut lanes);
        lanes[keep.count_ones() as usize..].fill(0);
        let mut results = vec![
            ("and, or, xor", ((a & b) | c) ^ a),
            ("and_not", a.and_not(b)),
            (
                "is_zero",
                V::splat32(
                    (a & b & c & V::splat64(word & word >> 9 & 0xf_0000_000f))
                        .is_zero()
                        .into(),
                ),
            ),
            ("add32", a.add32(b)),
            ("sub32", a.sub32(b)),
            ("min32", a.min32(b)),
            ("max32", a.max32(b)),
            ("eq32", a.eq32(a.min32(b))),
            ("shl32", a.shl32(count)),
            ("shr32", a.shr32(count)),
            ("signs32", V::splat32(a.signs32().into())),
            ("compress32", V::load32(&lanes)),
            ("bit_planes", a.bit_planes()),
            ("sub64", a.sub64(V::splat64(word))),
            ("shr64_each", a.shr64_each(b & V::splat64(63))),
            ("count_ones8", a.count_ones8(count % 5)),
            ("bytes", V::load8(&a.bytes().map(u8::reverse_bits))),
            (
                "lookup8",
                (a & V::splat32(0x8f8f_8f8f)).lookup8(&b.bytes().as_chunks().0[0]),
            ),
        ];
        results.extend(
            [a.unzip32(b), a.unzip64(b), a.unzip128(b)]
                .as_flattened()
                .iter()
                .map(|&half| ("unzip", half)),
        );
        results.extend(V::transpose32(rows).map(|row| ("transpose32", row)));
        results
            .into_iter()
            .map(|(name, vector)| (name, vector.bits()))
            .collect()
    }
}

#[test]
fn every_back_end_agrees_with_the_portable_one() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..if cfg!(miri) { 3 } else { 2000 } {
        let rows = [(); 8].map(|()| Bits([(); 4].map(|()| rng.u64(..))));
        let expected = Backend::PORTABLE.run(Everything(rows));
        for backend in Backend::supported() {
            backend
                .run(Everything(rows))
                .iter()
                .zip(&expected)
                .for_each(|(found, expected)| assert_eq!(found, expected));
        }
    }
}

#[test]
fn the_environment_names_the_back_end_or_else_the_fastest_is_chosen() {
    let fastest = Backend::supported().last();
    assert_eq!(Backend::named("Portable".as_ref()), Backend::PORTABLE);
    assert_eq!(
        [
            Backend::named("".as_ref()),
            Backend::named("no such thing".as_ref())
        ]
        .map(Some),
        [fastest; 2]
    );
    if cfg!(target_arch = "aarch64") {
        assert_ne!(Backend::named("neon".as_ref()), Backend::PORTABLE);
    }
}
