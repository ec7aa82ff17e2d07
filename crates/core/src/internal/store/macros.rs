/// Stores a struct as one section for each field: `sections!(Sound { 1 name, 2 id })`.
///
/// Every field must be listed, or it does not compile. Those after `; skip` are not stored. Fields
/// are left out when they are at their defaults, or as they are in the value given after `over`.
/// Reports of differences call a field by its name, or by the text after `as`.
#[doc(hidden)]
#[macro_export]
macro_rules! sections {
    ($name:ident { $($fields:tt)* }) => {
        $crate::sections!($name over $name::default() => { $($fields)* });
    };
    ($name:ident over $blank:expr => {
        $($tag:literal $field:ident $(as $label:literal)?),* $(,)? $(; skip $($skipped:ident),+)?
    }) => {
        impl $crate::internal::store::Stored for $name {
            fn write(&self, sink: &mut impl $crate::internal::store::Sink) {
                let Self { $($field,)* $($($skipped: _),+)? } = self;
                let default = $blank;
                $($crate::write_field!(sink, $tag, $field $(as $label)?, default.$field);)*
            }

            #[deny(unreachable_patterns)]
            fn read(
                bytes: &[u8],
                allowance: &mut $crate::internal::store::Allowance,
            ) -> Result<Self, $crate::internal::store::Malformed> {
                let mut record = $blank;
                $crate::read_fields!($name, bytes, allowance, $($tag => record.$field),*);
                Ok(record)
            }
        }
    };
}

/// Stores an enum as one section, tagged for the variant, that holds the variant's one value or
/// its fields: `variants!(Command { 1 Spawn(spawn), 2 Remove { 1 actor } })`.
#[doc(hidden)]
#[macro_export]
macro_rules! variants {
    ($name:ident { $(
        $tag:literal $variant:ident $(($value:ident))? $({ $($field_tag:literal $field:ident),* })?
    ),* $(,)? }) => {
        impl $crate::internal::store::Stored for $name {
            fn write(&self, sink: &mut impl $crate::internal::store::Sink) {
                match self {$(
                    Self::$variant $(($value))? $({ $($field),* })? => {
                        let label = $crate::internal::store::Label::Variant(stringify!($variant));
                        sink.section($tag, label, |_sink| {
                            $($crate::internal::store::Stored::write($value, _sink);)?
                            $($($crate::write_field!(_sink, $field_tag, $field, Default::default());)*)?
                        })
                    }
                )*}
            }

            #[deny(unreachable_patterns)]
            fn read(
                bytes: &[u8],
                _allowance: &mut $crate::internal::store::Allowance,
            ) -> Result<Self, $crate::internal::store::Malformed> {
                match $crate::internal::store::Sections(bytes).only()? {
                    $(($tag, _content) => {
                        $(let $value = $crate::internal::store::Stored::read(_content, _allowance)?;)?
                        $(
                            $(let mut $field = Default::default();)*
                            $crate::read_fields!($name, _content, _allowance, $($field_tag => $field),*);
                        )?
                        Ok(Self::$variant $(($value))? $({ $($field),* })?)
                    })*
                    (tag, _) => {
                        Err($crate::internal::store::Malformed::UnknownSection { record: stringify!($name), tag })
                    }
                }
            }
        }
    };
}

/// Stores a type as one plain value, given the conversions each way, and what it means if that is
/// more than plain.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as {
    ($name:ty, $raw:ty, |$value:ident| $to_raw:expr, |$read:ident| $from_raw:expr) => {
        $crate::stored_as!(
            $name,
            $raw,
            |$value| $to_raw,
            |$read| $from_raw,
            $crate::internal::store::Meaning::Plain
        );
    };
    ($name:ty, $raw:ty, |$value:ident| $to_raw:expr, |$read:ident| $from_raw:expr, $meaning:expr) => {
        impl $crate::internal::store::Stored for $name {
            #[inline]
            fn write(&self, sink: &mut impl $crate::internal::store::Sink) {
                let $value = self;
                let raw: $raw = $to_raw;
                sink.meaningful_value(raw, self, || $meaning);
            }

            fn read(
                bytes: &[u8],
                _: &mut $crate::internal::store::Allowance,
            ) -> Result<Self, $crate::internal::store::Malformed> {
                let $read: $raw = $crate::internal::store::read_value(bytes)?;
                $from_raw.ok_or($crate::internal::store::Malformed::Invalid)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! write_field {
    ($sink:ident, $tag:literal, $field:ident, $default:expr) => {
        $crate::write_field!($sink, $tag, $field as stringify!($field), $default)
    };
    ($sink:ident, $tag:literal, $field:ident as $label:expr, $default:expr) => {
        $crate::internal::store::write_field($sink, $tag, $label, $field, &$default)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! read_fields {
    ($name:ident, $bytes:ident, $allowance:ident, $($tag:literal => $place:expr),*) => {
        for section in $crate::internal::store::Sections($bytes) {
            match section? {
                $(($tag, content) => $place = $crate::internal::store::Stored::read(content, $allowance)?,)*
                (tag, _) => {
                    let record = stringify!($name);
                    return Err($crate::internal::store::Malformed::UnknownSection { record, tag });
                }
            }
        }
    };
}
