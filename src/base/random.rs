//! Seeded chance that is the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::Value;

/// A stream of random choices. Saved games depend on it, so a test pins it.
#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg32);

impl Random {
    /// The stream that belongs to these numbers: a seed, then whatever sets this use of it apart.
    pub(crate) fn new(parts: &[u64]) -> Self {
        let mut state = 0;
        for &part in parts {
            state = Pcg32::new(state ^ part, part).next_u64();
        }
        Self(Pcg32::new(state, 0))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `0..count`. The bias is below `count` in 2^64.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.word()) * count as u128) >> 64) as usize
    }

    /// One of `items`, or `None` if there are none. Either way it takes one word from the stream.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One of `items`, each with its probability. Those add up to 1.
    pub(crate) fn pick_weighted<T: Copy>(
        &mut self,
        items: &[T],
        probabilities: &[Value],
    ) -> Option<T> {
        // A number from 0 up to 1, with as many bits as a float holds.
        let mut rest = (self.word() >> 11) as f64 / (1_u64 << 53) as f64;
        let mut picked = None;
        for (&item, probability) in items.iter().zip(probabilities) {
            if rest >= 0.0 && !probability.is_zero() {
                picked = Some(item);
                rest -= probability.to_f64();
            }
        }
        picked
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_never_changes() {
        let mut random = Random::new(&[1, 2]);
        assert_eq!([(); 4].map(|()| random.below(1000)), [300, 243, 698, 674]);
    }
}
