//! The header's enums, structs, functions and commands as C#. It knows only the shapes that the
//! header has.

/// The types that the wrapper hides.
const INTERNAL: [&str; 6] =
    ["EwBytes", "EwFile", "EwGeometry", "EwProgress", "EwReader", "EwWorkers"];

/// The types that the wrapper's classes stand for. Each gets a safe handle.
const HANDLES: [&str; 6] =
    ["EwWorld", "EwTuning", "EwRecorder", "EwLevel", "EwReplica", "EwReplay"];

/// Parameters that the wrapper's methods call by another name, which callers may have written.
const RENAMED: [(&str, &str); 2] = [("equipment", "worn"), ("object", "thing")];

/// A declaration on one line, and the comment above it.
struct Item {
    doc: String,
    code: String,
}

pub(crate) fn translate(header: &str) -> String {
    let items = items(&header.replace("struct Ew", "Ew"));
    let mut text = "// Generated from earwitness.h by `just accept`; do not edit.\n\n\
        using System;\nusing System.Runtime.InteropServices;\n\nnamespace Earwitness\n{\n"
        .to_owned();
    let mut functions = String::new();
    for (index, item) in items.iter().enumerate() {
        if let Some(name) = item.code.strip_prefix("typedef uint32_t ") {
            text += &enumeration(item, name.trim_end_matches(';'), &items);
        } else if item.code.starts_with("typedef ") && item.code.ends_with('{') {
            text += &structure(&items[index..]);
        } else if let Some(name) = function_name(&item.code) {
            functions += &function(name, &item.code);
        }
    }
    text += &commands(&items);
    text += "    internal static partial class EwNative\n    {\n";
    format!("{text}{}\n    }}\n}}\n", functions.trim_end())
}

pub(crate) fn function_name(line: &str) -> Option<&str> {
    let name = line.split_once('(')?.0.rsplit([' ', '*']).next()?;
    (name.starts_with("ew_") && !line.contains("//")).then_some(name)
}

fn items(header: &str) -> Vec<Item> {
    let mut items = Vec::new();
    let mut doc = Vec::new();
    let mut code = String::new();
    for line in header.lines().map(str::trim) {
        if let Some(comment) = line.strip_prefix("// ") {
            doc.push(comment);
        } else if line.ends_with(',') {
            code += &format!("{line} ");
        } else {
            items.push(Item { doc: doc.join(" "), code: std::mem::take(&mut code) + line });
            doc.clear();
        }
    }
    items
}

fn summary(item: &Item, indent: usize) -> String {
    match item.doc.as_str() {
        "" => String::new(),
        doc => format!("{:indent$}/// <summary>{}</summary>\n", "", doc.replace('`', "")),
    }
}

fn pascal(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase()).collect()
}

fn screaming(name: &str) -> String {
    let parted =
        name.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it]));
    parted.skip(1).collect::<String>().to_uppercase()
}

fn enumeration(typedef: &Item, name: &str, items: &[Item]) -> String {
    let prefix = format!("#define {}_", screaming(name.trim_end_matches("Kind")));
    let mut members = String::new();
    // The statuses have no prefix of their own, and come first.
    let defines = items.iter().filter(|item| item.code.starts_with("#define EW_"));
    let statuses = defines.clone().take_while(|item| !item.code.starts_with("#define EW_ALERT_"));
    let (defines, prefix): (Vec<_>, _) = match name {
        "EwStatus" => (statuses.collect(), "#define EW_"),
        _ => (defines.collect(), &*prefix),
    };
    for item in defines {
        if let Some((word, number)) =
            item.code.strip_prefix(prefix).and_then(|it| it.split_once(' '))
        {
            members += &format!("{}        {} = {number},\n", summary(item, 8), pascal(word));
        }
    }
    if members.is_empty() {
        assert_ne!(plain(name), name, "{name} has no constants");
        return members;
    }
    format!("{}    public enum {name} : uint\n    {{\n{members}    }}\n\n", summary(typedef, 4))
}

/// A C type, with no pointer, as C#.
fn plain(kind: &str) -> String {
    match kind {
        "uint8_t" => "byte".into(),
        "uint32_t" | "EwId" => "uint".into(),
        "uint64_t" | "EwActorId" => "ulong".into(),
        "size_t" => "UIntPtr".into(),
        // Marshalled as four bytes.
        "EwBool" => "bool".into(),
        _ if HANDLES.contains(&kind) => "EwHandleId".into(),
        _ => kind.into(),
    }
}

/// Flags become `bool` properties, and a field with a `has_` flag a nullable one. The fields behind
/// them stay plain numbers, so that a struct crosses over with no copy.
fn structure(items: &[Item]) -> String {
    let end = items.iter().position(|item| item.code.starts_with('}')).unwrap();
    let name = items[end].code.trim_matches(['}', ' ', ';']);
    if HANDLES.contains(&name) {
        return safe_handle(name);
    }
    let fields = &items[1..end];
    let has = |name: &str| fields.iter().any(|field| field.code.ends_with(&format!(" {name};")));
    let mut storage = String::new();
    let mut properties = String::new();
    for field in fields {
        let code = field.code.trim_end_matches(';');
        let (kind, name) = match code.split_once('*') {
            Some((_, rest)) => ("IntPtr", rest.split(')').next().unwrap()),
            None => code.split_once(' ').unwrap(),
        };
        let sharp = plain(kind);
        let public = pascal(name);
        let doc = summary(field, 8);
        if name.starts_with("reserved") || name.strip_prefix("has_").is_some_and(has) {
            storage += &format!("        uint {name};\n");
        } else if kind == "EwBool" {
            storage += &format!("        uint {name};\n");
            properties += &format!(
                "\n{doc}        public bool {public} {{ get => {name} != 0; set => {name} = value ? 1u : 0u; }}\n"
            );
        } else if has(&format!("has_{name}")) {
            storage += &format!("        {sharp} {name};\n");
            properties += &format!(
                "\n{doc}        public {sharp}? {public}\n        {{\n            \
                get => has_{name} != 0 ? {name} : ({sharp}?)null;\n            \
                set {{ {name} = value.GetValueOrDefault(); has_{name} = value.HasValue ? 1u : 0u; }}\n        }}\n"
            );
        } else {
            storage += &format!("{doc}        public {sharp} {public};\n");
        }
    }
    let access = if INTERNAL.contains(&name) { "internal" } else { "public" };
    format!(
        "{}    [StructLayout(LayoutKind.Sequential)]\n    {access} partial struct {}\n    {{\n{storage}{properties}    }}\n\n",
        summary(&items[0], 4),
        plain(name)
    )
}

fn safe_handle(name: &str) -> String {
    format!(
        "    internal sealed class {name}Handle : EwHandle\n    {{\n        \
        protected override bool ReleaseHandle() => EwNative.{}_destroy(Id) == EwStatus.Ok;\n    }}\n\n",
        screaming(name).to_lowercase()
    )
}

/// A parameter of a function in the header.
struct Parameter {
    /// Its C# type, after any `ref` or `out`.
    kind: String,
    name: String,
    /// The C type, if it is a handle or a place for one.
    handle: Option<String>,
}

fn parameter(given: &str, next: Option<&str>) -> Parameter {
    let (kind, name) = given.rsplit_once([' ', '*']).unwrap();
    let kind = kind.trim();
    let is_array = next.is_some_and(|next| {
        let counts = ["length", "count", "item_size", "capacity"];
        next.starts_with("size_t ") && counts.iter().any(|it| next.ends_with(it))
    });
    let sharp = match (kind.strip_prefix("const "), given.contains('*')) {
        (_, false) => plain(kind),
        (Some("char"), _) => "byte[]".into(),
        (Some("char *const"), _) => "IntPtr[]".into(),
        (Some(kind), _) if is_array => format!("{}[]", plain(kind)),
        (Some(kind), _) => format!("ref {}", plain(kind)),
        (None, _) if kind == "void" => "IntPtr".into(),
        (None, _) if is_array => format!("[Out] {}[]", plain(kind)),
        (None, _) => format!("out {}", plain(kind)),
    };
    let name = if name == "object" { "@object" } else { name };
    Parameter {
        kind: sharp,
        name: name.into(),
        handle: HANDLES.contains(&kind).then(|| kind.into()),
    }
}

fn function(name: &str, code: &str) -> String {
    let (result, list) = code.trim_end_matches(");").split_once(&format!("{name}(")).unwrap();
    let result = if result.contains('*') { "IntPtr".into() } else { plain(result.trim()) };
    let list: Vec<_> = list.split(", ").filter(|&it| it != "void").collect();
    let parameters: Vec<_> =
        (0..list.len()).map(|index| parameter(list[index], list.get(index + 1).copied())).collect();
    let declared: Vec<_> = parameters.iter().map(|it| format!("{} {}", it.kind, it.name)).collect();
    format!(
        "        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\n        \
        internal static extern {result} {name}({});\n{}\n",
        declared.join(", "),
        with_safe_handles(name, &parameters)
    )
}

/// An overload that keeps each safe handle from the collector until the call is over. The marshaller
/// would do that itself, but it passes a pointer, and an id has 64 bits on every platform.
fn with_safe_handles(name: &str, parameters: &[Parameter]) -> String {
    if name.ends_with("_destroy") || parameters.iter().all(|it| it.handle.is_none()) {
        return String::new();
    }
    let mut declared = Vec::new();
    let mut passed = Vec::new();
    let mut kept = String::new();
    for Parameter { kind, name, handle } in parameters {
        let mode = ["ref ", "out "].into_iter().find(|mode| kind.starts_with(mode)).unwrap_or("");
        if let Some(handle) = handle {
            declared.push(format!("{handle}Handle {name}"));
            passed.push(format!("{mode}{name}.Id"));
            kept += &format!(".Keeping({name})");
        } else {
            declared.push(format!("{} {name}", kind.trim_start_matches("[Out] ")));
            passed.push(format!("{mode}{name}"));
        }
    }
    format!(
        "        internal static EwStatus {name}({}) => {name}({}){kept};\n",
        declared.join(", "),
        passed.join(", ")
    )
}

/// The methods of `EwWorld` that give commands: one for each `EW_COMMAND_` constant.
fn commands(items: &[Item]) -> String {
    let constants = items.iter().filter_map(|item| item.code.strip_prefix("#define EW_COMMAND_"));
    let methods = constants.map(|constant| {
        let name = constant.split(' ').next().unwrap().to_lowercase();
        let function = format!("ew_{name}");
        let item = items.iter().find(|item| function_name(&item.code) == Some(&function));
        command(&name, item.unwrap_or_else(|| panic!("the header has no {function}")))
    });
    let methods = methods.collect::<Vec<_>>().join("\n");
    format!("    public sealed partial class EwWorld\n    {{\n{methods}    }}\n\n")
}

/// A pointer takes the next parameter with it: the `size` of a struct, or the `count` of an array.
fn command(name: &str, function: &Item) -> String {
    let list = function.code.trim_end_matches(");").split_once('(').unwrap().1;
    let mut after_world = list.split(", ").skip(1);
    let mut parameters = Vec::new();
    let mut arguments = vec!["handle".to_owned()];
    while let Some(given) = after_world.next() {
        let (kind, name) = given.rsplit_once([' ', '*']).unwrap();
        let kind = plain(kind.trim().trim_start_matches("const "));
        let name = RENAMED.iter().find(|row| row.0 == name).map_or(name, |row| row.1);
        if !given.contains('*') {
            parameters.push(format!("{kind} {name}"));
            arguments.push(name.to_owned());
            continue;
        }
        match after_world.next() {
            Some("size_t size") => {
                parameters.push(format!("{kind} {name}"));
                arguments.push(format!("ref {name}, EwSize<{kind}>.Bytes"));
            }
            Some("size_t count") => {
                parameters.push(format!("params {kind}[] {name}"));
                arguments.push(format!("{name}, EwNative.Count({name})"));
            }
            _ => panic!("`{given}` must be followed by its `size` or `count`"),
        }
    }
    format!(
        "{}        public void {}({}) => EwNative.ew_{name}({}).Check();\n",
        summary(function, 8),
        pascal(name),
        parameters.join(", "),
        arguments.join(", ")
    )
}
