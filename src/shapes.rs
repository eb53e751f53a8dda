//! The shapes of public data. Each macro derives reading, writing and the TypeScript type.
//!
//! Serde writes them, but does not read them: its derive loses the field's path inside tagged
//! enums, has no closed error codes, and weighs more than the download budget allows.

/// The name that a Rust identifier has in JSON.
macro_rules! json_name {
    ($name:ident) => {{
        const NAME: &$crate::shapes::CamelCase = &$crate::shapes::CamelCase::of(stringify!($name));
        const { NAME.as_str() }
    }};
}

/// A struct whose absent fields are left out of JSON.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$field_meta:meta])* pub $field:ident: $type:ty),* $(,)?
    }) => {
        $crate::shapes::report! {
            $(#[$meta])*
            #[cfg_attr(feature = "typescript", ts(optional_fields))]
            pub struct $name {$(
                $(#[$field_meta])*
                #[serde(skip_serializing_if = "crate::read::Read::is_absent")]
                pub $field: $type
            ),*}
        }
    };
}

/// A struct whose absent fields are `null` in JSON.
macro_rules! report {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$field_meta:meta])* pub $field:ident: $type:ty),* $(,)?
    }) => {
        $crate::shapes::output! {
            $(#[$meta])*
            pub struct $name { $($(#[$field_meta])* pub $field: $type),* }
        }

        impl $crate::read::Record for $name {
            const KEYS: &[&str] = &[$($crate::shapes::json_name!($field)),*];

            fn from_fields(fields: &mut $crate::read::Fields) -> Self {
                Self { $($field: fields.take()),* }
            }
        }
    };
}

/// A struct that is only ever written.
macro_rules! output {
    ($(#[$meta:meta])* pub struct $($rest:tt)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])*
        pub struct $($rest)*
    };
}

/// An enum that is one word in JSON.
macro_rules! words {
    ($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident),* $(,)?
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])*
        pub enum $name { $($(#[$variant_meta])* $variant),* }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            /// The JSON word of each value, in the same order.
            pub const WORDS: &[&str] = &[$($crate::shapes::json_name!($variant)),*];

            /// This value's JSON word.
            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl $crate::read::Read for $name {
            fn read(node: $crate::read::Node) -> $crate::Result<Self> {
                node.word(Self::WORDS).map(|index| Self::ALL[index])
            }

            fn stand_in() -> Self {
                Self::ALL[0]
            }
        }
    };
}

/// An enum that is one word in JSON, and that players may also type in their own words.
macro_rules! typed_words {
    ($(#[$meta:meta])* pub enum $name:ident {
        $(#[typed_as = $synonyms:literal] $variant:ident),* $(,)?
    }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $(#[$meta])*
        pub enum $name { $($variant),* }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                const MEANINGS: &[($name, &str, &str)] =
                    &[$(($name::$variant, $crate::shapes::json_name!($variant), $synonyms)),*];
                $crate::read::text::meaning(text, MEANINGS)
            }
        }

        impl $crate::read::Read for $name {
            fn read(node: $crate::read::Node) -> $crate::Result<Self> {
                node.text()?.parse()
            }

            fn stand_in() -> Self {
                [$(Self::$variant),*][0]
            }
        }
    };
}

/// An enum that is an object with a `type` in JSON. A variant has fields, or wraps one record.
macro_rules! tagged {
    ($(#[$meta:meta])* pub enum $name:ident {$(
        $(#[$variant_meta:meta])* $variant:ident
        $({ $($(#[$field_meta:meta])* $field:ident: $type:ty),* $(,)? })?
        $(($inner:ty))?
    ),* $(,)?}) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
        #[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
        $(#[$meta])*
        pub enum $name {$(
            $(#[$variant_meta])* $variant
            $({$(
                $(#[$field_meta])*
                #[serde(skip_serializing_if = "crate::read::Read::is_absent")]
                $field: $type
            ),*})?
            $(($inner))?
        ),*}

        const _: () = {
            use $crate::read::{Fields, Keys, Node, Read};

            const TYPES: &[&str] = &[$($crate::shapes::json_name!($variant)),*];
            const KEYS: &[Keys] = &[$(
                $([&[$($crate::shapes::json_name!($field)),*], &[]])?
                $([<$inner as $crate::read::Record>::KEYS, <$inner as $crate::read::Record>::SHARED_KEYS])?
            ),*];

            fn from_fields(variant: usize, _fields: &mut Fields) -> $name {
                enum Tag { $($variant),* }
                const TAGS: &[Tag] = &[$(Tag::$variant),*];
                match TAGS[variant] {$(
                    Tag::$variant => $name::$variant
                        $({ $($field: _fields.take()),* })?
                        $((<$inner as $crate::read::Record>::from_fields(_fields)))?
                ),*}
            }

            impl Read for $name {
                fn read(node: Node) -> $crate::Result<Self> {
                    let (variant, mut fields) = Fields::of_variant(node, TYPES, KEYS);
                    let value = from_fields(variant, &mut fields);
                    fields.finish(value)
                }

                fn stand_in() -> Self {
                    from_fields(0, &mut Fields::none())
                }
            }
        };
    };
}

pub(crate) use {json_name, output, record, report, tagged, typed_words, words};

/// An identifier in camelCase, worked out at compile time.
pub(crate) struct CamelCase {
    bytes: [u8; 24],
    length: usize,
}

impl CamelCase {
    pub(crate) const fn of(identifier: &str) -> Self {
        let mut rest = match identifier.as_bytes() {
            [b'r', b'#', rest @ ..] => rest,
            all => all,
        };
        let mut name = Self { bytes: [0; 24], length: 0 };
        loop {
            (name.bytes[name.length], rest) = match rest {
                [] => return name,
                [first, rest @ ..] if name.length == 0 => (first.to_ascii_lowercase(), rest),
                [b'_', next, rest @ ..] => (next.to_ascii_uppercase(), rest),
                [next, rest @ ..] => (*next, rest),
            };
            name.length += 1;
        }
    }

    pub(crate) const fn as_str(&self) -> &str {
        match std::str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(name) => name,
            Err(_) => panic!("identifiers are ASCII"),
        }
    }
}
