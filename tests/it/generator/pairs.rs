//! The search for teaching pairs: two gardens that differ only by the rule that they teach.

use std::collections::HashSet;

use samon::cancel::Cancel;
use samon::generate::{FoundPair, PairKind, Proof, find_pairs};
use strum::VariantArray;

#[test]
fn a_pair_of_each_kind_is_found_and_holds_only_as_found() {
    let cancel = Cancel::default();
    for &kind in PairKind::VARIANTS {
        let pairs = find_pairs(kind, 1, 3, &HashSet::new(), &cancel).unwrap();
        assert_eq!(pairs.len(), 3, "{kind}");
        assert!(
            pairs.is_sorted_by_key(|pair| pair.second.sand_count()),
            "{kind}"
        );

        let FoundPair { first, second, .. } = &pairs[0];
        let proof = Proof::new(kind, first.as_ref(), second, &cancel).unwrap();
        assert!(proof.holds(), "{kind}");

        // These rules teach by breaking every par raking of the first half.
        if matches!(kind, PairKind::Ripple | PairKind::Band | PairKind::Wide) {
            assert!(!proof.old_par.is_empty(), "{kind}");
            assert!(
                proof.old_par.iter().all(|trial| trial.foul.is_some()),
                "{kind}"
            );
        }

        // With the new rule taken out of the second half, nothing is taught.
        let without_rule = kind.common(second).validate().unwrap();
        let spoiled = Proof::new(kind, first.as_ref(), &without_rule, &cancel).unwrap();
        assert!(!spoiled.holds(), "{kind}");
    }
}
