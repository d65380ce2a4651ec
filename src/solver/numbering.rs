//! The hash table that numbers a layer's nodes while it is built, so that equal ones are merged.

/// A slot that holds no key's number.
const VACANT: u32 = u32::MAX;

const FEWEST_SLOTS: usize = 16;

/// 2⁶⁴ divided by the golden ratio. Multiplying by it stirs all the bits of a key into the top bits
/// of the product, which is known as Fibonacci hashing.
const GOLDEN_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Numbers distinct keys from 0, in their order of arrival.
///
/// This is the solver's innermost loop. It is a table with open addressing and linear probing.
/// Unlike a general map it stores only a number in each slot, never grows, and is emptied without
/// touching its keys.
#[derive(Default)]
pub(super) struct Numbering<K> {
    /// The number of a key, or [`VACANT`]. The length is a power of two.
    slots: Vec<u32>,
    /// How far a hash is shifted down to leave just enough of its top bits to name a slot.
    shift: u32,
    /// The key that has each number.
    keys: Vec<K>,
}

impl<K: Copy + Default + Eq + Into<u64>> Numbering<K> {
    /// Starts afresh, with room for `most` keys.
    pub fn reset(&mut self, most: usize) {
        let slots = (most + 1).next_power_of_two().max(FEWEST_SLOTS);
        self.slots.clear();
        self.slots.resize(slots, VACANT);
        self.shift = u64::BITS - slots.trailing_zeros();
        self.keys.clear();
    }

    /// The number of a key. A key that has not been seen gets the next one.
    #[inline]
    pub fn number(&mut self, key: K) -> usize {
        let mut slot = self.first_slot(key);
        loop {
            match self.slots[slot] {
                VACANT => {
                    let number = self.keys.len();
                    self.slots[slot] = number as u32;
                    self.keys.push(key);
                    return number;
                }
                number if self.keys[number as usize] == key => return number as usize,
                _ => slot = self.slot_after(slot),
            }
        }
    }

    #[inline]
    fn first_slot(&self, key: K) -> usize {
        let bits: u64 = key.into();
        (bits.wrapping_mul(GOLDEN_MULTIPLIER) >> self.shift) as usize
    }

    /// The next slot, wrapping round. The length is a power of two, so a mask takes the remainder.
    #[inline]
    fn slot_after(&self, slot: usize) -> usize {
        (slot + 1) & (self.slots.len() - 1)
    }

    /// Moves the keys into `keys`, in the order of their numbers, and keeps that list's old memory
    /// for reuse. A reset must come before any more numbering.
    pub fn take_keys(&mut self, keys: &mut Vec<K>) {
        std::mem::swap(keys, &mut self.keys);
    }

    /// Sorts the keys just taken by their kind, which must be below `KINDS`, and returns the new
    /// number of each, indexed by its old one.
    ///
    /// This is a stable counting sort. The table's own memory is its scratch space, so a reset must
    /// come before any more numbering.
    pub fn group<const KINDS: usize>(
        &mut self,
        keys: &mut Vec<K>,
        kind: impl Fn(K) -> usize,
    ) -> &[u32] {
        let mut counts = [0_u32; KINDS];
        for &key in keys.iter() {
            counts[kind(key)] += 1;
        }

        // The keys of each kind start where those of the kind before it end.
        let mut next_places = [0_u32; KINDS];
        let mut start = 0;
        for (place, count) in next_places.iter_mut().zip(counts) {
            *place = start;
            start += count;
        }

        self.keys.resize(keys.len(), K::default());
        for (&key, new_number) in keys.iter().zip(&mut self.slots) {
            let place = &mut next_places[kind(key)];
            self.keys[*place as usize] = key;
            *new_number = *place;
            *place += 1;
        }
        self.take_keys(keys);
        &self.slots[..keys.len()]
    }
}
