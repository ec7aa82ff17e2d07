/// Stores a struct as one section for each field: `sections!(Sound { 1 name, 2 id })`.
///
/// Every field must be listed, or it does not compile. Those after `; skip` are not stored. Fields
/// are left out when they are at their defaults, or as they are in the value given after `over`.
#[doc(hidden)]
#[macro_export]
macro_rules! sections {
    ($name:ident { $($fields:tt)* }) => {
        $crate::sections!($name over $name::default() => { $($fields)* });
    };
    ($name:ident over $blank:expr => {
        $($tag:literal $field:ident),* $(,)? $(; skip $($skipped:ident),+)?
    }) => {
        impl $crate::store::Stored for $name {
            fn write(&self, sink: &mut impl $crate::store::Sink) {
                let Self { $($field,)* $($($skipped: _),+)? } = self;
                let default = $blank;
                $($crate::write_field!(sink, $tag, $field, default.$field);)*
            }

            #[deny(unreachable_patterns)]
            fn read(
                bytes: &[u8],
                allowance: &mut $crate::store::Allowance,
            ) -> Result<Self, $crate::store::Malformed> {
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
        impl $crate::store::Stored for $name {
            fn write(&self, sink: &mut impl $crate::store::Sink) {
                match self {$(
                    Self::$variant $(($value))? $({ $($field),* })? => {
                        let label = $crate::store::Label::Name(stringify!($variant));
                        sink.section($tag, label, |_sink| {
                            $($crate::store::Stored::write($value, _sink);)?
                            $($($crate::write_field!(_sink, $field_tag, $field, Default::default());)*)?
                        })
                    }
                )*}
            }

            #[deny(unreachable_patterns)]
            fn read(
                bytes: &[u8],
                _allowance: &mut $crate::store::Allowance,
            ) -> Result<Self, $crate::store::Malformed> {
                match $crate::store::Sections(bytes).only()? {
                    $(($tag, _content) => {
                        $(let $value = $crate::store::Stored::read(_content, _allowance)?;)?
                        $(
                            $(let mut $field = Default::default();)*
                            $crate::read_fields!($name, _content, _allowance, $($field_tag => $field),*);
                        )?
                        Ok(Self::$variant $(($value))? $({ $($field),* })?)
                    })*
                    (tag, _) => {
                        Err($crate::store::Malformed::UnknownSection { record: stringify!($name), tag })
                    }
                }
            }
        }
    };
}

/// Stores a type as one plain value, given the conversions each way.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as {
    ($name:ty, $raw:ty, |$value:ident| $to_raw:expr, |$read:ident| $from_raw:expr) => {
        impl $crate::store::Stored for $name {
            #[inline]
            fn write(&self, sink: &mut impl $crate::store::Sink) {
                let $value = self;
                let raw: $raw = $to_raw;
                sink.value(raw, self);
            }

            fn read(
                bytes: &[u8],
                _: &mut $crate::store::Allowance,
            ) -> Result<Self, $crate::store::Malformed> {
                let $read: $raw = $crate::store::read_value(bytes)?;
                $from_raw.ok_or($crate::store::Malformed::Invalid)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! write_field {
    ($sink:ident, $tag:literal, $field:ident, $default:expr) => {
        $crate::store::write_field($sink, $tag, stringify!($field), $field, &$default)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! read_fields {
    ($name:ident, $bytes:ident, $allowance:ident, $($tag:literal => $place:expr),*) => {
        for section in $crate::store::Sections($bytes) {
            match section? {
                $(($tag, content) => $place = $crate::store::Stored::read(content, $allowance)?,)*
                (tag, _) => {
                    let record = stringify!($name);
                    return Err($crate::store::Malformed::UnknownSection { record, tag });
                }
            }
        }
    };
}
