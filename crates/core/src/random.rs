//! The random number generators. Their exact bits are part of the product.

use crate::number::Amount;

/// Which generator a battle uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GeneratorKind {
    /// Marsaglia's xorshift128, with shifts 11, 8 and 19.
    #[default]
    Xorshift128,
    /// Marsaglia's xorshift32, with shifts 13, 17 and 5.
    Xorshift32,
}

/// Spreads a seed, so that neighbouring seeds are unrelated.
pub(crate) struct SplitMix64(u64);

impl SplitMix64 {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }
}

/// A generator and its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    kind: GeneratorKind,
    words: [u32; 4],
}

impl Generator {
    /// Takes the place of a state of 0, which would stay 0 for ever.
    const NOT_ZERO: u32 = 0x9E37_79B9;

    /// Fills the state from SplitMix64, the low half of each output first.
    pub fn from_seed(kind: GeneratorKind, seed: u64) -> Self {
        let mut spreader = SplitMix64::new(seed);
        let (first, second) = (spreader.next_u64(), spreader.next_u64());
        match kind {
            GeneratorKind::Xorshift32 => Self::xorshift32(first as u32),
            GeneratorKind::Xorshift128 => {
                Self::xorshift128([first, first >> 32, second, second >> 32].map(|word| word as u32))
            }
        }
    }

    /// From the raw state `[x, y, z, w]`. If all are 0, `x` becomes `0x9E3779B9`.
    pub fn xorshift128(state: [u32; 4]) -> Self {
        let words = if state == [0; 4] { [Self::NOT_ZERO, 0, 0, 0] } else { state };
        Self { kind: GeneratorKind::Xorshift128, words }
    }

    /// From a raw state. A state of 0 becomes `0x9E3779B9`.
    pub fn xorshift32(state: u32) -> Self {
        Self { kind: GeneratorKind::Xorshift32, ..Self::xorshift128([state, 0, 0, 0]) }
    }

    /// Which generator it is.
    pub fn kind(&self) -> GeneratorKind {
        self.kind
    }

    /// The raw state, as its constructor takes it: four words for xorshift128, and one for xorshift32.
    pub fn state(&self) -> &[u32] {
        &self.words[..if self.kind == GeneratorKind::Xorshift32 { 1 } else { 4 }]
    }

    /// The next output.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        let [mut x, y, z, w] = self.words;
        match self.kind {
            GeneratorKind::Xorshift128 => {
                x ^= x << 11;
                self.words = [y, z, w, w ^ (w >> 19) ^ x ^ (x >> 8)];
                self.words[3]
            }
            GeneratorKind::Xorshift32 => {
                x ^= x << 13;
                x ^= x >> 17;
                self.words[0] = x ^ (x << 5);
                self.words[0]
            }
        }
    }

    /// 64 bits that stand for the whole state: XXH3 of its words, little-endian.
    pub fn fingerprint(&self) -> u64 {
        let bytes = self.words.map(u32::to_le_bytes);
        xxhash_rust::xxh3::xxh3_64(bytes[..self.state().len()].as_flattened())
    }

    /// One of `0..count`, each equally likely. A pick among one draws nothing.
    #[inline]
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        if count <= 1 {
            return 0;
        }
        loop {
            let scaled = u64::from(self.next_u32()) * u64::from(count);
            // The few outputs that would make some results likelier than others are drawn again.
            if scaled as u32 >= count || scaled as u32 >= count.wrapping_neg() % count {
                return (scaled >> 32) as u32;
            }
        }
    }

    /// A chance of 0 or of 1 draws nothing.
    #[inline(always)]
    pub(crate) fn chance(&mut self, chance: Amount) -> bool {
        chance > Amount::ZERO
            && (chance >= Amount::ONE || i64::from(self.below(Amount::SCALE as u32)) < chance.millionths())
    }

    /// Any amount from one bound to the other, both included.
    pub(crate) fn between(&mut self, a: Amount, b: Amount) -> Amount {
        let span = a.millionths().abs_diff(b.millionths());
        let offset = match u32::try_from(span + 1) {
            Ok(count) => self.below(count).into(),
            Err(_) => loop {
                let bits = (u64::from(self.next_u32()) << 32 | u64::from(self.next_u32())) >> span.leading_zeros();
                if bits <= span {
                    break bits;
                }
            },
        };
        Amount::from_millionths(a.min(b).millionths() + offset as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_three(mut generator: Generator) -> [u32; 3] {
        [(); 3].map(|()| generator.next_u32())
    }

    #[test]
    fn the_generators_match_their_published_vectors() {
        let marsaglia = Generator::xorshift128([123456789, 362436069, 521288629, 88675123]);
        assert_eq!(first_three(marsaglia), [3701687786, 458299110, 2500872618]);
        assert_eq!(first_three(Generator::xorshift32(2463534242)), [723471715, 2497366906, 2064144800]);
        let mut spreader = SplitMix64::new(0);
        assert_eq!([spreader.next_u64(), spreader.next_u64()], [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]);
    }

    #[test]
    fn a_seed_is_spread_and_a_state_of_zero_replaced() {
        let spread = Generator::xorshift128([0x7B1DCDAF, 0xE220A839, 0xA1B965F4, 0x6E789E6A]);
        assert_eq!(Generator::from_seed(GeneratorKind::Xorshift128, 0), spread);
        assert_eq!(Generator::from_seed(GeneratorKind::Xorshift32, 0), Generator::xorshift32(0x7B1DCDAF));
        assert_eq!(Generator::xorshift32(0), Generator::xorshift32(0x9E3779B9));
        assert_ne!(first_three(Generator::xorshift128([0; 4])), [0; 3]);
    }

    #[test]
    fn what_is_certain_draws_nothing() {
        let mut generator = Generator::xorshift32(7);
        let before = generator.fingerprint();
        assert!(generator.chance(Amount::ONE) && !generator.chance(Amount::ZERO));
        assert_eq!((generator.below(1), generator.between(Amount::ONE, Amount::ONE)), (0, Amount::ONE));
        assert_eq!(generator.fingerprint(), before);
        generator.below(2);
        assert_ne!(generator.fingerprint(), before);
    }

    #[test]
    fn a_range_that_does_not_divide_the_outputs_is_still_even() {
        let mut generator = Generator::from_seed(GeneratorKind::Xorshift128, 1);
        // Without redrawing, multiples of 3 would come half of the time.
        let multiples = (0..30_000).filter(|_| generator.below(3 << 30).is_multiple_of(3)).count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
        let negative = (0..10_000).filter(|_| generator.between(Amount::MAX, Amount::MIN) < Amount::ZERO).count();
        assert!((4_800..5_200).contains(&negative), "{negative}");
    }
}
