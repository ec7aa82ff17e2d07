//! All that follows from a command's row in the table.

/// Declares the commands. One either wraps a struct with optional parts, or has plain fields.
macro_rules! commands {
    ($(
        $(#[$doc:meta])*
        $tag:literal $variant:ident = $name:ident
        $(($value:ident: $wrapped:ty))?
        $({ $($(#[$field_doc:meta])* $field_tag:literal $field:ident: $type:ty,)* })?
        $(as $default:ident)?
        => $order:expr;
    )*) => {
        /// A change to a world. Every change is one, so a replay is a set-up plus its commands.
        ///
        /// Within a tick, commands apply by phase (the level; spawns and removals; poses and other
        /// changes to actors; noises; minds; cues) and then by subject. Two in one phase for one
        /// subject keep the order given. A bad one changes nothing and yields a `rejected` event.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Command {$(
            $(#[$doc])*
            $($variant($wrapped),)?
            $(#[non_exhaustive] $variant { $($(#[$field_doc])* $field: $type,)* },)?
        )*}

        variants!(Command { $($tag $variant $(($value))? $({ $($field_tag $field),* })?),* });

        $(constructor! { $(#[$doc])* $variant $name $(($wrapped))? $({ $($field: $type),* })? })*

        impl Command {
            /// Its kind, which has a name such as `set_door`.
            pub fn kind(&self) -> CommandKind {
                match self {
                    $(Self::$variant { .. } => CommandKind::$variant,)*
                }
            }

            /// The actor that it is about: for a noise its owner, and for damage its target.
            pub fn actor(&self) -> Option<ActorId> {
                self.order().actor()
            }

            #[allow(unused_variables)]
            pub(crate) fn order(&self) -> Order {
                match self {
                    $(Self::$variant $(($value))? $({ $($field),* })? => $order,)*
                }
            }
        }

        keywords! {
            /// A kind of [`Command`], without its values.
            pub enum CommandKind {$(
                #[doc = concat!("[`Command::", stringify!($variant), "`].")]
                $(#[$default])?
                $variant = stringify!($name),
            )*}
        }

        // A kind is stored as its position, and C knows it by its tag.
        const _: () = {
            $(assert!(CommandKind::$variant as u32 + 1 == $tag, "rows must be in order of tag");)*
        };

        /// A [`Command`] that another crate can match with no wildcard arm.
        #[derive(Clone, Copy, Debug)]
        #[allow(missing_docs)]
        pub enum ExhaustiveCommand<'a> {
            $($variant $((&'a $wrapped))? $({ $($field: &'a $type),* })?,)*
        }

        impl<'a> ExhaustiveCommand<'a> {
            /// The same command.
            pub fn of(command: &'a Command) -> Self {
                match command {$(
                    Command::$variant $(($value))? $({ $($field),* })? => {
                        Self::$variant $(($value))? $({ $($field),* })?
                    }
                )*}
            }
        }

        /// A [`CommandKind`] that another crate can match with no wildcard arm.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum ExhaustiveKind {
            $($variant = $tag,)*
        }

        impl ExhaustiveKind {
            /// The same kind. As a number, it is the command's stored tag.
            pub const fn of(kind: CommandKind) -> Self {
                match kind {
                    $(CommandKind::$variant => Self::$variant,)*
                }
            }
        }
    };
}

/// The way to make one command: `into` for a struct, and otherwise a function of its name.
macro_rules! constructor {
    ($(#[$doc:meta])* $variant:ident $name:ident ($wrapped:ty)) => {
        impl From<$wrapped> for Command {
            fn from(value: $wrapped) -> Self {
                Self::$variant(value)
            }
        }
    };
    ($(#[$doc:meta])* $variant:ident $name:ident { $($field:ident: $type:ty),* }) => {
        impl Command {
            $(#[$doc])*
            pub fn $name($($field: $type),*) -> Self {
                Self::$variant { $($field),* }
            }
        }
    };
}

pub(super) use {commands, constructor};
