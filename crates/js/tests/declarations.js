// Lists what a package's types declare. Each key, parameter and choice has a line of its own, so an
// addition changes no other line.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "../../viewer/node_modules/typescript/lib/typescript.js";

function linesOf(node, path) {
  if (ts.isUnionTypeNode(node)) return node.types.flatMap((type) => linesOf(type, path));
  if (ts.isTypeNode(node) && !ts.isTypeLiteralNode(node))
    return [`${path}: ${node.getText().replace(/\s+/g, " ")}`];
  if (node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword)) return [];
  const name = ts.isParameter(node)
    ? node.parent.parameters.indexOf(node)
    : (node.name?.getText() ?? (ts.isConstructorDeclaration(node) ? "new" : ""));
  const own =
    [path, name].filter((part) => part !== "").join(".") + (node.questionToken ? "?" : "");
  const parts = [node.members, node.parameters, node.type].flatMap((part) => part ?? []);
  return parts.flatMap((part) => linesOf(part, own));
}

/** Each file's declarations, but for the generated loader's, which `init` hides. */
export function declarations(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".d.ts"));
  const statements = files.flatMap((name) => {
    const text = readFileSync(join(folder, name), "utf8");
    return ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true).statements;
  });
  const isLoader = ({ name }) => /Init|^initSync$|^__wbg/.test(name?.text);
  return new Set(statements.filter((it) => !isLoader(it)).flatMap((it) => linesOf(it, "")));
}
