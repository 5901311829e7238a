import { existsSync, readFileSync } from "node:fs";
import { parseSettings, Settings } from "@aos/protocol";
import { applyEdits, createScanner, type Edit, findNodeAtLocation, modify, type Node, parseTree } from "jsonc-parser";
import writeFileAtomic from "write-file-atomic";

/** Sets roles in settings.json, and leaves the rest of the file as the user wrote it. Null clears one. */
export function writeRoles(path: string, roles: Record<string, string | null | undefined>): void {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  // A file that does not parse is refused, not rewritten.
  parseSettings(Settings, bytes, path);
  const [, mark = "", written = ""] = /^(\uFEFF?)(.*)$/s.exec(bytes.toString()) ?? [];
  const eol = written.includes("\r\n") ? "\r\n" : "\n";
  const indent = /^[ \t]+(?=")/m.exec(written)?.[0] ?? "  ";
  const formattingOptions = { eol, insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  let text = parseTree(written) ? written : `${written}${written && eol}{}${eol}`;
  for (const [role, model] of Object.entries(roles)) {
    const tree = parseTree(text);
    const section = spelledIn(tree, "roles");
    const location = [section, spelledIn(tree && findNodeAtLocation(tree, [section]), role)];
    const property = tree && findNodeAtLocation(tree, location)?.parent;
    if (model)
      text = applyEdits(text, modify(text, location, model, { formattingOptions, getInsertionIndex: () => 0 }));
    else if (model === null && property) text = withoutProperty(text, property);
  }
  writeFileAtomic.sync(path, mark + text, existsSync(path) ? {} : { mode: 0o600 });
}

/** Names in the settings may be in any letter case. */
function spelledIn(object: Node | undefined, name: string): string {
  const names = object?.children?.map(({ children }) => String(children?.[0]?.value));
  return names?.find((written) => written.toLowerCase() === name) ?? name;
}

/** The library's own removal takes the comments around a property with it. */
function withoutProperty(text: string, property: Node): string {
  const commaAfter = ({ offset, length }: Node): Edit | undefined => {
    const scanner = createScanner(text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    const at = scanner.getTokenOffset();
    return text[at] === "," ? { offset: at, length: 1, content: "" } : undefined;
  };
  const siblings = property.parent?.children ?? [];
  const earlier = siblings[siblings.indexOf(property) - 1];
  const comma = commaAfter(property) ?? (earlier && commaAfter(earlier));
  const indent = /(\r?\n[ \t]*)?$/.exec(text.slice(0, property.offset))?.[0].length ?? 0;
  const alone = /^,?[ \t]*\r?\n/.test(text.slice(property.offset + property.length));
  const extra = alone ? indent : 0;
  const removal = { offset: property.offset - extra, length: property.length + extra, content: "" };
  return applyEdits(text, comma ? [removal, comma] : [removal]);
}
