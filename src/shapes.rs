//! Two derives that serde lacks. Every other public type takes serde's own.

/// Gives an enum of words its lists, `ALL` and `WORDS`.
macro_rules! Listed {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident),* $(,)? }) => {
        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// The JSON word of each value, in the same order.
            pub const WORDS: &[&str] = <Self as strum::VariantNames>::VARIANTS;

            /// This value's JSON word.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    };
}

/// Reads an enum that has `#[serde(tag = "type")]`. Serde's own derive would buffer the fields and
/// lose their paths, so this derives a twin with no tag, and [`by_type`] picks its variant.
///
/// [`by_type`]: crate::read::by_type
macro_rules! DeserializeByType {
    ($(#[$meta:meta])* pub enum $name:ident $variants:tt) => {
        const _: () = {
            use serde::{Deserialize, Deserializer};

            type Public = $name;

            #[derive(Deserialize)]
            #[serde(remote = "Public", deny_unknown_fields)]
            #[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
            enum Twin $variants

            impl $crate::read::Variants for $name {
                fn variant<'de, D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                    Twin::deserialize(input)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                    $crate::read::by_type(input)
                }
            }
        };
    };
}

pub(crate) use {DeserializeByType, Listed};
