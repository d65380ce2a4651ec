//! Keeping saved files short by leaving out the fields that have their default value.

/// The test for serde's `skip_serializing_if`.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
