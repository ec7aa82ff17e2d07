//! Rustdoc's types, as a user would write them. Each is `None` if it mentions a hidden item.
//!
//! A form that no release has used is a panic, so that it cannot be left out in silence.

use rustdoc_types::{
    Abi, AssocItemConstraintKind, Crate, FunctionHeader, GenericArg, GenericArgs, GenericBound,
    GenericParamDefKind, Generics, Path, PreciseCapturingArg, Term, TraitBoundModifier, Type,
    WherePredicate,
};

use crate::release::Release;

#[derive(Clone, Copy)]
pub(crate) struct Syntax<'a> {
    pub(crate) release: &'a Release<'a>,
    pub(crate) docs: &'a Crate,
    /// What `Self` is written as.
    pub(crate) self_type: &'a str,
    /// What a lifetime that was left out is written as.
    pub(crate) elided: &'a str,
}

impl<'a> Syntax<'a> {
    pub(crate) fn new(release: &'a Release<'a>, docs: &'a Crate) -> Self {
        Self { release, docs, self_type: "Self", elided: "'_" }
    }

    pub(crate) fn type_(self, type_: &Type) -> Option<String> {
        Some(match type_ {
            Type::ResolvedPath(path) => self.path(path, Vec::new())?,
            Type::Generic(name) if name == "Self" => self.self_type.to_owned(),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::Tuple(parts) if parts.len() == 1 => format!("({},)", self.type_(&parts[0])?),
            Type::Tuple(parts) => format!("({})", self.list(parts)?),
            Type::Slice(item) => format!("[{}]", self.type_(item)?),
            Type::Array { type_, len } => format!("[{}; {len}]", self.type_(type_)?),
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)?),
            Type::DynTrait(object) => {
                let traits = object.traits.iter().map(|it| self.path(&it.trait_, Vec::new()));
                let lifetime = object.lifetime.as_deref().map(|it| Some(self.lifetime(it)));
                format!("(dyn {})", join(traits.chain(lifetime), " + ")?)
            }
            Type::RawPointer { is_mutable, type_ } => {
                format!("*{} {}", if *is_mutable { "mut" } else { "const" }, self.type_(type_)?)
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = self.lifetime(lifetime.as_deref().unwrap_or("'_")) + " ";
                let mutable = if *is_mutable { "mut " } else { "" };
                format!("&{}{mutable}{}", lifetime.trim_start_matches("'_ "), self.type_(type_)?)
            }
            Type::FunctionPointer(function) => {
                let inputs = function.sig.inputs.iter().map(|(_, type_)| type_);
                let call = self.call(inputs, function.sig.output.as_ref())?;
                format!("{}fn{call}", qualifiers(&function.header))
            }
            _ => panic!("{type_:?} cannot be written yet"),
        })
    }

    /// A type or a trait with its arguments, and then `more` of them.
    pub(crate) fn path(self, path: &Path, more: Vec<String>) -> Option<String> {
        let name = self.release.name(self.docs, path.id)?;
        let mut written = Vec::new();
        match path.args.as_deref() {
            None => {}
            Some(GenericArgs::Parenthesized { inputs, output }) => {
                return Some(name + &self.call(inputs, output.as_ref())?);
            }
            Some(GenericArgs::AngleBracketed { args, constraints }) => {
                for argument in args {
                    written.push(match argument {
                        GenericArg::Lifetime(lifetime) => self.lifetime(lifetime),
                        GenericArg::Type(type_) => self.type_(type_)?,
                        _ => panic!("{argument:?} cannot be written yet"),
                    });
                }
                for constraint in constraints {
                    let AssocItemConstraintKind::Equality(Term::Type(type_)) = &constraint.binding
                    else {
                        panic!("{constraint:?} cannot be written yet");
                    };
                    written.push(format!("{} = {}", constraint.name, self.type_(type_)?));
                }
            }
            Some(other) => panic!("{other:?} cannot be written yet"),
        }
        written.extend(more);
        Some(name + &angled(&written))
    }

    pub(crate) fn bounds(self, bounds: &[GenericBound]) -> Option<String> {
        let bound = |bound: &GenericBound| match bound {
            GenericBound::TraitBound { trait_, modifier, .. } => {
                let maybe = if *modifier == TraitBoundModifier::Maybe { "?" } else { "" };
                Some(format!("{maybe}{}", self.path(trait_, Vec::new())?))
            }
            GenericBound::Outlives(lifetime) => Some(self.lifetime(lifetime)),
            GenericBound::Use(captures) => {
                let captures = captures.iter().map(|capture| match capture {
                    PreciseCapturingArg::Lifetime(lifetime) => self.lifetime(lifetime),
                    PreciseCapturingArg::Param(name) => name.clone(),
                });
                Some(format!("use<{}>", captures.collect::<Vec<_>>().join(", ")))
            }
        };
        join(bounds.iter().map(bound), " + ")
    }

    pub(crate) fn parameters(self, generics: &Generics) -> Option<Parameters> {
        let mut found = Parameters::default();
        for parameter in generics.params.iter().filter(|it| it.name != "'_") {
            let name = parameter.name.clone();
            match &parameter.kind {
                GenericParamDefKind::Lifetime { outlives } => {
                    found.bounds.extend(outlives.iter().map(|other| format!("{name}: {other}")));
                    found.lifetimes.push(name);
                }
                GenericParamDefKind::Type { is_synthetic: true, .. } => {}
                GenericParamDefKind::Type { bounds, .. } => {
                    found.bounds.push(format!("{name}: {}", self.bounds(bounds)?));
                    found.types.push(name);
                }
                GenericParamDefKind::Const { .. } => panic!("{parameter:?} cannot be written yet"),
            }
        }
        for predicate in &generics.where_predicates {
            let WherePredicate::BoundPredicate { type_, bounds, .. } = predicate else {
                panic!("{predicate:?} cannot be written yet");
            };
            found.bounds.push(format!("{}: {}", self.type_(type_)?, self.bounds(bounds)?));
        }
        Some(found)
    }

    /// ` -> T`, or nothing.
    pub(crate) fn output(self, output: Option<&Type>) -> Option<String> {
        match output {
            Some(output) => Some(format!(" -> {}", self.type_(output)?)),
            None => Some(String::new()),
        }
    }

    /// The signature of a closure or a function pointer, whose elided lifetimes are its own.
    fn call<'t>(
        self,
        inputs: impl IntoIterator<Item = &'t Type>,
        output: Option<&Type>,
    ) -> Option<String> {
        let inner = Self { elided: "'_", ..self };
        Some(format!("({}){}", inner.list(inputs)?, inner.output(output)?))
    }

    fn list<'t>(self, types: impl IntoIterator<Item = &'t Type>) -> Option<String> {
        join(types.into_iter().map(|type_| self.type_(type_)), ", ")
    }

    fn lifetime(self, name: &str) -> String {
        if name == "'_" { self.elided } else { name }.to_owned()
    }
}

/// Generic parameters, and what is asked of them.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Parameters {
    pub(crate) lifetimes: Vec<String>,
    pub(crate) types: Vec<String>,
    pub(crate) bounds: Vec<String>,
}

impl Parameters {
    pub(crate) fn extend(&mut self, more: &Self) {
        self.lifetimes.extend_from_slice(&more.lifetimes);
        self.types.extend_from_slice(&more.types);
        self.bounds.extend_from_slice(&more.bounds);
    }

    /// `<'a, T>`, or nothing.
    pub(crate) fn names(&self) -> String {
        angled(&[&self.lifetimes[..], &self.types].concat())
    }

    /// ` where T: Clone`, or nothing.
    pub(crate) fn where_clause(&self) -> String {
        if self.bounds.is_empty() {
            String::new()
        } else {
            format!(" where {}", self.bounds.join(", "))
        }
    }
}

pub(crate) fn angled(parts: &[String]) -> String {
    if parts.is_empty() { String::new() } else { format!("<{}>", parts.join(", ")) }
}

/// What comes before `fn` in a function's type.
pub(crate) fn qualifiers(header: &FunctionHeader) -> String {
    let safety = if header.is_unsafe { "unsafe " } else { "" };
    match header.abi {
        Abi::Rust if !header.is_async => safety.to_owned(),
        Abi::C { unwind: false } => format!("{safety}extern \"C\" "),
        _ => panic!("{header:?} cannot be written yet"),
    }
}

pub(crate) fn join(parts: impl Iterator<Item = Option<String>>, between: &str) -> Option<String> {
    Some(parts.collect::<Option<Vec<_>>>()?.join(between))
}
