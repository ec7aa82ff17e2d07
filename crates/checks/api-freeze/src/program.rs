//! For each thing that a user may rely on, a line of Rust that compiles only while it holds.
//!
//! The lines avoid coercions, which would let a changed type pass: a function must fit a function
//! pointer, and a field a raw pointer. A `#` in a line stands for a name that no other line has.

use std::collections::{BTreeMap, BTreeSet};

use rustdoc_types::{
    Attribute, Crate, Enum, Function, Generics, Id, Impl, Item, ItemEnum, StructKind, Trait, Type,
    VariantKind,
};

use crate::release::{Defined, Export, Release, documented, is_hidden};
use crate::syntax::{Parameters, Syntax, angled, join, qualifiers};

/// Traits that stable Rust cannot name, and one that is no promise.
const IGNORED_TRAITS: [&str; 5] = [
    "std::marker::Freeze",
    "std::marker::StructuralPartialEq",
    "std::marker::UnsafeUnpin",
    "std::clone::TrivialClone",
    "std::ops::Drop",
];

/// The program for one crate.
pub(crate) fn write(release: &Release, docs: &Crate) -> String {
    let mut lines = Vec::new();
    for Export { path, target } in release.exports(docs) {
        match target {
            Some(target) => lines.extend(or_panic(item(release, &path, target), &path)),
            None => lines.push(format!("use {path} as _;")),
        }
    }
    lines.extend(impls(Syntax::new(release, docs)));
    lines.iter().zip(1..).map(|(line, n)| line.replace('#', &format!("_{n}")) + "\n").collect()
}

fn or_panic<T>(written: Option<T>, path: &str) -> T {
    written.unwrap_or_else(|| panic!("{path} is documented, but mentions a hidden item"))
}

fn check(parameters: &Parameters, signature: &str, body: &str) -> String {
    format!("fn #{}{signature}{} {{ {body} }}", parameters.names(), parameters.where_clause())
}

fn item(release: &Release, path: &str, Defined { docs, item }: Defined) -> Option<Vec<String>> {
    let syntax = Syntax::new(release, docs);
    let name = release.name(docs, item.id)?;
    let is_same_as = |generics: &Generics, other: &dyn Fn(&str) -> String| {
        let parameters = syntax.parameters(generics)?;
        let names = parameters.names();
        let signature = format!("(it: *mut {path}{names}) -> *mut {}", other(&names));
        Some(vec![check(&parameters, &signature, "it")])
    };
    match &item.inner {
        ItemEnum::Struct(rustdoc_types::Struct { generics, .. })
        | ItemEnum::Enum(Enum { generics, .. })
            if name != path =>
        {
            is_same_as(generics, &|names| format!("{name}{names}"))
        }
        ItemEnum::TypeAlias(alias) => {
            let meaning = syntax.type_(&alias.type_)?;
            is_same_as(&alias.generics, &|_| meaning.clone())
        }
        ItemEnum::Struct(structure) => {
            let parameters = syntax.parameters(&structure.generics)?;
            let fields = Fields::of_struct(&structure.kind);
            Some(vec![fields.check(syntax, &parameters, path, path, item)?])
        }
        ItemEnum::Enum(enumeration) => variants(syntax, path, item, enumeration),
        ItemEnum::Trait(trait_) => implementations(syntax, path, trait_),
        ItemEnum::Function(it) => Some(vec![function(syntax, Parameters::default(), path, it)?]),
        ItemEnum::Constant { type_, .. } => Some(vec![constant(syntax, path, type_)?]),
        ItemEnum::Macro(_) => Some(vec![format!("use {path} as _;")]),
        other => panic!("{other:?} cannot be written yet"),
    }
}

fn constant(syntax: Syntax, path: &str, type_: &Type) -> Option<String> {
    let type_ = Syntax { elided: "'static", ..syntax }.type_(type_)?;
    Some(format!("const _: *const {type_} = &{path};"))
}

/// The fields of a struct or a variant.
struct Fields {
    public: Vec<Id>,
    has_private: bool,
    /// What follows the name in a pattern that only this kind of struct fits.
    shape: Option<&'static str>,
}

impl Fields {
    fn of_struct(kind: &StructKind) -> Self {
        match kind {
            StructKind::Unit => Self { public: Vec::new(), has_private: false, shape: Some("") },
            StructKind::Tuple(fields) => Self {
                public: fields.iter().flatten().copied().collect(),
                has_private: fields.contains(&None),
                shape: Some("(..)"),
            },
            StructKind::Plain { fields, has_stripped_fields } => {
                Self { public: fields.clone(), has_private: *has_stripped_fields, shape: None }
            }
        }
    }

    fn of_variant(kind: &VariantKind) -> Self {
        Self::of_struct(&match kind.clone() {
            VariantKind::Plain => StructKind::Unit,
            VariantKind::Tuple(fields) => StructKind::Tuple(fields),
            VariantKind::Struct { fields, has_stripped_fields } => {
                StructKind::Plain { fields, has_stripped_fields }
            }
        })
    }

    /// Matches every field, with no `..` if a user needs none.
    fn check(
        &self,
        syntax: Syntax,
        parameters: &Parameters,
        owner: &str,
        path: &str,
        item: &Item,
    ) -> Option<String> {
        let owner = format!("{owner}{}", parameters.names());
        let syntax = Syntax { self_type: &owner, ..syntax };
        let mut patterns = Vec::new();
        let mut body = String::new();
        for (field, n) in documented(syntax.docs, &self.public).zip(0..) {
            let ItemEnum::StructField(type_) = &field.inner else { unreachable!() };
            patterns.push(format!("{}: f{n}", field.name.as_ref().unwrap()));
            body += &format!("let _: *const {} = f{n}; ", syntax.type_(type_)?);
        }
        // C's structs grow at the end, and the test of the released header says which may.
        let is_for_c = path.starts_with("earwitness_ffi::");
        let has_hidden = self.has_private || patterns.len() < self.public.len();
        let is_open = has_hidden || is_non_exhaustive(item) || is_for_c;
        match self.shape {
            _ if is_open => patterns.push("..".to_owned()),
            Some(shape) => body += &format!("matches!(it, {path}{shape}); "),
            None => {}
        }
        let body = format!("if let {path} {{ {} }} = it {{ {body}}}", patterns.join(", "));
        Some(check(parameters, &format!("(it: &{owner})"), &body))
    }
}

fn is_non_exhaustive(item: &Item) -> bool {
    item.attrs.contains(&Attribute::NonExhaustive)
}

fn variants(syntax: Syntax, path: &str, item: &Item, enumeration: &Enum) -> Option<Vec<String>> {
    let parameters = syntax.parameters(&enumeration.generics)?;
    let mut lines = Vec::new();
    let mut patterns = Vec::new();
    let mut numbers = Vec::new();
    let mut number = 0;
    for variant in documented(syntax.docs, &enumeration.variants) {
        let ItemEnum::Variant(inner) = &variant.inner else { unreachable!() };
        let name = format!("{path}::{}", variant.name.as_ref().unwrap());
        number = inner.discriminant.as_ref().map_or(number, |it| it.value.parse().unwrap());
        if inner.kind == VariantKind::Plain && !is_non_exhaustive(variant) {
            numbers.push(format!("const _: () = assert!({name} as i64 == {number});"));
        }
        number += 1_i64;
        lines.push(Fields::of_variant(&inner.kind).check(
            syntax,
            &parameters,
            path,
            &name,
            variant,
        )?);
        patterns.push(format!("{name} {{ .. }}"));
    }
    // A user may cast an enum with no fields, and so relies on the order of its variants.
    if numbers.len() == enumeration.variants.len() {
        lines = numbers;
    }
    if !is_non_exhaustive(item) && patterns.len() == enumeration.variants.len() {
        let body = format!("match it {{ {} => {{}} }}", patterns.join(" | "));
        lines.push(check(&parameters, &format!("(it: &{path}{})", parameters.names()), &body));
    }
    Some(lines)
}

/// Implements a trait with all of its methods, and with only those that it requires.
fn implementations(syntax: Syntax, path: &str, trait_: &Trait) -> Option<Vec<String>> {
    let mut all = String::new();
    let mut required = String::new();
    for item in documented(syntax.docs, &trait_.items) {
        let ItemEnum::Function(method) = &item.inner else {
            panic!("{item:?} cannot be written yet")
        };
        let parameters = syntax.parameters(&method.generics)?;
        let inputs = method.sig.inputs.iter().map(|(name, type_)| {
            Some(format!("{}: {}", if name == "self" { "self" } else { "_" }, syntax.type_(type_)?))
        });
        let written = format!(
            "{}fn {}{}({}){}{} {{ loop {{}} }} ",
            qualifiers(&method.header),
            item.name.as_ref().unwrap(),
            parameters.names(),
            join(inputs, ", ")?,
            syntax.output(method.sig.output.as_ref())?,
            parameters.where_clause(),
        );
        all += &written;
        if !method.has_body {
            required += &written;
        }
    }
    // The pointer keeps the type from being `Send` or `Sync`, unless the trait asks that of a user's.
    let supertraits = syntax.bounds(&trait_.bounds)?;
    let asked = supertraits.split(" + ").filter(|it| ["Send", "Sync"].contains(it));
    let markers = asked.fold(String::new(), |text, it| text + "unsafe impl " + it + " for # {} ");
    let implement =
        |methods| format!("struct #(*const ()); {markers}impl {path} for # {{ {methods}}}");
    let mut lines = vec![implement(all), implement(required)];
    lines.dedup();
    lines.extend(trait_.is_dyn_compatible.then(|| format!("fn #(_: &dyn {path}) {{}}")));
    Some(lines)
}

fn function(
    syntax: Syntax,
    mut parameters: Parameters,
    path: &str,
    function: &Function,
) -> Option<String> {
    let own = syntax.parameters(&function.generics)?;
    parameters.extend(&own);
    let path = if own.types.is_empty() {
        path.to_owned()
    } else {
        format!("{path}::{}", angled(&own.types))
    };

    // An elided lifetime needs a name if the result has it from `self`, or hides it in an `impl`.
    let output = function.sig.output.as_ref();
    let is_opaque = syntax.output(output)?.contains("impl ");
    let inputs = &function.sig.inputs;
    let borrows_self = matches!(&inputs[..], [(name, Type::BorrowedRef { lifetime: None, .. }), ..] if name == "self");
    let mut tied = syntax;
    if borrows_self || is_opaque {
        tied.elided = "'this";
        parameters.lifetimes.push(tied.elided.to_owned());
    }

    let mut types = Vec::new();
    for ((name, type_), n) in inputs.iter().zip(0..) {
        types.push(match type_ {
            Type::ImplTrait(bounds) => {
                parameters.types.push(format!("Impl{n}"));
                parameters.bounds.push(format!("Impl{n}: {}", syntax.bounds(bounds)?));
                format!("Impl{n}")
            }
            _ if name == "self" || is_opaque => tied.type_(type_)?,
            _ => syntax.type_(type_)?,
        });
    }
    let pointer = format!("{}fn({})", qualifiers(&function.header), types.join(", "));
    let output = tied.output(output)?;
    if !is_opaque && !function.header.is_const {
        return Some(check(&parameters, &format!("() -> {pointer}{output}"), &path));
    }

    // A pointer can be neither `const` nor return an `impl`, so make the call as well.
    let arguments: Vec<_> = (0..types.len()).map(|n| format!("a{n}")).collect();
    let inputs: Vec<_> =
        arguments.iter().zip(&types).map(|(a, type_)| format!("{a}: {type_}")).collect();
    let exact = if is_opaque { " -> _" } else { &output };
    let body = format!("let _: {pointer}{exact} = {path}; {path}({})", arguments.join(", "));
    let line = check(&parameters, &format!("({}){output}", inputs.join(", ")), &body);
    Some(if function.header.is_const { format!("const {line}") } else { line })
}

/// The methods and constants of each documented type, and then its traits.
fn impls(syntax: Syntax) -> Vec<String> {
    let mut members = BTreeMap::new();
    let mut traits: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for item in syntax.docs.index.values().filter(|item| item.crate_id == 0 && !is_hidden(item)) {
        let ItemEnum::Impl(block @ Impl { blanket_impl: None, is_negative: false, .. }) =
            &item.inner
        else {
            continue;
        };
        if block.trait_.as_ref().is_some_and(|it| !is_promised(syntax, it.id)) {
            continue;
        }
        let named = Syntax { elided: "'it", ..syntax };
        let Some(self_type) = named.type_(&block.for_) else { continue };
        let syntax = Syntax { self_type: &self_type, ..syntax };
        let Some(mut parameters) = syntax.parameters(&block.generics) else { continue };
        parameters.lifetimes.extend(self_type.contains("'it").then(|| "'it".to_owned()));
        if block.trait_.is_some() {
            if let Some(bound) = trait_bound(syntax, block) {
                traits.entry((self_type, parameters)).or_default().insert(bound);
            }
            continue;
        }
        for member in documented(syntax.docs, &block.items) {
            let path = format!("<{self_type}>::{}", member.name.as_ref().unwrap());
            let line = match &member.inner {
                ItemEnum::Function(it) => function(syntax, parameters.clone(), &path, it),
                ItemEnum::AssocConst { type_, .. } => constant(syntax, &path, type_),
                other => panic!("{other:?} cannot be written yet"),
            };
            members.insert(path.clone(), or_panic(line, &path));
        }
    }
    let traits = traits.into_iter().map(|((type_, parameters), bounds)| {
        let bounds = Vec::from_iter(bounds).join(" + ");
        check(&parameters, &format!("(it: {type_}) -> impl {bounds}"), "it")
    });
    members.into_values().chain(traits).collect()
}

fn is_promised(syntax: Syntax, trait_: Id) -> bool {
    let name = syntax.release.name(syntax.docs, trait_);
    name.is_some_and(|name| !IGNORED_TRAITS.contains(&name.as_str()))
}

/// The trait of an `impl`, with its associated types. `None` if it mentions a hidden item.
fn trait_bound(syntax: Syntax, block: &Impl) -> Option<String> {
    let trait_ = block.trait_.as_ref()?;
    let mut types = Vec::new();
    for item in documented(syntax.docs, &block.items) {
        if let ItemEnum::AssocType { type_: Some(type_), .. } = &item.inner {
            types.push(format!("{} = {}", item.name.as_ref().unwrap(), syntax.type_(type_)?));
        }
    }
    syntax.path(trait_, types)
}
